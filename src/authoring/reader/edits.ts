import { plainSpacing } from '../../core/shared/text.js';
import type { Assumption } from '../../core/zebra/puzzle.js';
import { findLists, isList } from './lists/list-lines.js';
import { plainSentences } from './plain-sentences.js';
import { readPuzzle } from './read-puzzle.js';
import { escaped } from './text/markup.js';
import { linesOf, meaningsOf, offsetAfter } from './text/passages.js';

/** The text with a clue's "(means: …)" set, replaced or, without a sentence, removed. */
export function withMeaning(text: string, clue: number, sentence: string | undefined): string {
  const source = plainSpacing(text);
  const passage = readPuzzle(source).clues.at(clue)?.passage;
  if (!passage) return text;
  const end = offsetAfter(passage, passage.text.length - 1, source);
  const removals = meaningsOf(passage).map((old) => ({
    start: source[old.start - 1] === ' ' ? old.start - 1 : old.start,
    end: old.end,
    added: '',
  }));
  const addition = { start: end, end, added: sentence ? ` (means: ${escaped(sentence)})` : '' };
  return [...removals, addition]
    .sort((a, b) => b.end - a.end)
    .reduce((kept, edit) => kept.slice(0, edit.start) + edit.added + kept.slice(edit.end), source);
}

/** The text with an assumption confirmed: "Pet (walks): …", or else by a meaning on its clue. */
export function withVerb(text: string, { clue, words, lists }: Assumption): string {
  const source = plainSpacing(text);
  const { head, label = '' } =
    findLists(linesOf(source))
      .filter(isList)
      .find((list) => [list.label, list.label.replace(/ ?\([^()]*\)$/, '')].includes(lists[1])) ??
    {};
  if (head?.text.startsWith(label)) {
    const joinsBracket = label.endsWith(')') && label !== lists[1];
    const at = offsetAfter(head, label.length - (joinsBracket ? 2 : 1), source);
    const added = joinsBracket ? `, ${escaped(words)}` : ` (${escaped(words)})`;
    return source.slice(0, at) + added + source.slice(at);
  }
  const { puzzle, categories, clues } = readPuzzle(source, { feedback: true });
  const facts = clues.at(clue)?.facts;
  return facts ? withMeaning(text, clue, plainSentences(puzzle ?? { categories }, facts)) : text;
}
