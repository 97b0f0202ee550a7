import { plainSpacing } from '../../core/shared/text.js';
import { meaningsIn } from '../../core/zebra/answer.js';
import { without, type Span } from '../../core/zebra/public-text.js';
import type { Category, Puzzle } from '../../core/zebra/puzzle.js';
import { answerSectionOf } from './answer/answer-section.js';
import { findLists } from './lists/list-lines.js';
import { bareLabel, isList } from './lists/typed-list.js';
import { readPuzzle } from './read-puzzle.js';
import type { ClueReading } from './reading.js';
import { escaped, hasBlocks } from './text/markup.js';
import { linesOf, meaningsOf, offsetAfter } from './text/passages.js';
import { wordsOf } from './text/tokens.js';

type Answer = NonNullable<Puzzle['answer']>;

/** At the end of a text that stops at its first clue: that clue's line, with any heading over it. */
const START_OF_CLUES = /^(\W*(clues|hints)\W*\n)?.*$(?![^])|<(p|[uo]l)\b(?![^]*<(p|[uo]l)\b)/im;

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

/** Where a clue stands in the source, with its meanings and without its number. */
export function spanOfClue({ passage }: ClueReading, source: string): Span | undefined {
  if (!passage) return undefined;
  const ends = meaningsOf(passage).map(({ end }) => end);
  const end = Math.max(offsetAfter(passage, passage.text.length - 1, source), ...ends);
  return { start: passage.points[0].offset, end };
}

/** The text with one of its lists declared to be in order. */
export function withOrder(text: string, name: string): string {
  const source = plainSpacing(text);
  const lists = findLists(linesOf(answerSectionOf(source).body)).filter(isList);
  const list = lists.find(({ label }) => [label, bareLabel(label)].includes(name));
  if (list && !list.isTold) {
    const { head, label, line } = list;
    const startOfLine = source.split('\n', line - 1).join('\n').length;
    const end = head?.text.startsWith(label)
      ? offsetAfter(head, label.length - 1, source)
      : source.indexOf(label, startOfLine) + label.length;
    if (end < label.length) return text;
    return label.endsWith(')') && label !== name
      ? `${source.slice(0, end - 1)}, in order${source.slice(end - 1)}`
      : `${source.slice(0, end)} (in order)${source.slice(end)}`;
  }
  // A list from the story has no label to add to, so it gets a line of its own.
  const { categories, clues } = readPuzzle(source);
  const values = categories.find((category) => category.name === name)?.values;
  if (!values) return text;
  const line = escaped(`${name} (in order): ${listed(values)}`);
  const first = clues.at(0)?.passage?.points[0].offset ?? source.length;
  const at = Math.max(source.slice(0, first).search(START_OF_CLUES), 0);
  const added = hasBlocks(source) ? `<p>${line}</p>\n` : `${line}\n\n`;
  return source.slice(0, at) + added + source.slice(at);
}

/** The text with its answer set or replaced. The author's notes stay under it. */
export function withAnswer(text: string, answer: Answer): string {
  const source = plainSpacing(text);
  const { heading } = answerSectionOf(source);
  const { categories, answerSpans = [] } = readPuzzle(source);
  const lines = answerLines(categories, answer);
  const section = hasBlocks(source)
    ? `<p>${lines.map(escaped).join('<br>\n')}</p>`
    : lines.map(escaped).join('\n');
  const old = [
    { start: 0, end: heading?.end ?? source.length },
    ...answerSpans.map(wholeLine(source)),
  ];
  const notes = without(source, old)
    .replace(/^[\s*_]*\n|^[|: -]*-[|: -]*\n/gm, '')
    .trimStart()
    .trimEnd();
  const hasNotes = linesOf(notes).length > 0;
  return `${[source.slice(0, heading?.start).trimEnd(), section, ...(hasNotes ? [notes] : [])].join('\n\n')}\n`;
}

/** The text without its answer, its notes and any "(Answer: Ada)". */
export function withoutAnswer(text: string): string {
  const source = plainSpacing(text);
  const { heading, hidden } = answerSectionOf(source);
  return heading
    ? `${without(source.slice(0, heading.start), hidden).trimEnd()}\n`
    : without(source, hidden);
}

/** The text with the rows of its answer, and nothing else that players may not see but meanings. */
export function withoutNotes(text: string): string {
  const { puzzle, answerSpans } = readPuzzle(text);
  const rest = withoutAnswer(text);
  return answerSpans && puzzle?.answer ? withAnswer(rest, puzzle.answer) : rest;
}

/** An answer as text. A value that stands in two lists names its own. */
export function answerLines(categories: readonly Category[], answer: Answer): string[] {
  const all = categories.flatMap(({ values }) => values.map((value) => wordsOf(value).join()));
  const size = categories[0].values.length;
  const written = (value: number): string => {
    const { name, values } = categories[Math.floor(value / size)];
    const isShared = all.filter((other) => other === all[value]).length > 1;
    return isShared ? `${values[value % size]} (${name})` : values[value % size];
  };
  return [
    'Answer:',
    ...answer.map((row) => listed(meaningsIn(categories, row).map(([value]) => written(value)))),
  ];
}

export function listed(values: readonly string[]): string {
  return values.join(values.some((value) => value.includes(',')) ? '; ' : ', ');
}

/** A row takes its bullet, its number and its line break with it. */
function wholeLine(source: string): (span: Span) => Span {
  return ({ start, end }) => ({
    start:
      start -
      (/(?<=\n)[^\p{L}\n<>]*$/u.exec(source.slice(Math.max(0, start - 12), start))?.[0].length ??
        0),
    end: end + (/^[^\p{L}\d\n<]*(<br ?\/?>)?\n?/u.exec(source.slice(end))?.[0].length ?? 0),
  });
}
