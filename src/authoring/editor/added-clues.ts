// Adds the clues that leave a puzzle one solution. They are worded as `compose` words its own.
import type { Work } from '../../core/shared/work.js';
import { numberFact } from '../../core/zebra/naming.js';
import type { Fact } from '../../core/zebra/puzzle.js';
import { castOf, composedClueText } from '../../language/composed/cast.js';
import { knownLists } from '../../language/composed/subjects.js';
import { notesIn } from '../compose/read-draft.js';
import { plainSentences, readPuzzle } from '../reader/index.js';
import type { Addition, PuzzleText } from './amendments.js';
import { meanTheSame } from './meaning.js';
import { asJson, asTyped, isJson, spanOfLine } from './plain-text.js';

/** A clue may be wrapped over so many lines. */
const MOST_LINES = 4;

/** New clues after the last one, each with a "(means: …)" if its own words are not read for certain. */
export function* adding(parsed: PuzzleText, facts: readonly Fact[]): Work<Addition> {
  const sentences: string[] = [];
  let amended = parsed;
  let line: number | undefined;
  for (const fact of facts) {
    const next = yield* addingOne(amended, fact);
    if (!next) return { sentences: facts.map((each) => plainSentences(parsed.puzzle, [each])) };
    amended = next;
    const clue = next.clues[next.clues.length - 1];
    sentences.push(clue.text);
    line ??= clue.line;
  }
  return { sentences, amendment: { text: amended.text, line: line ?? 1 } };
}

function* addingOne(parsed: PuzzleText, fact: Fact): Work<PuzzleText | undefined> {
  const { puzzle } = parsed;
  const cast = castOf(puzzle, knownLists(puzzle, notesIn(parsed.text, puzzle)), 'en');
  const text = composedClueText(cast, numberFact(puzzle.categories, fact), 0);
  const meanings = [false, true].map((isQualified) => plainSentences(puzzle, [fact], isQualified));
  const wanted = { ...puzzle, clues: [...puzzle.clues, { text, facts: [fact] }] };
  for (const written of [text, ...meanings.map((meaning) => `${text} (means: ${meaning})`)]) {
    const typed = asTyped(written);
    for (const draft of isJson(parsed.text) ? [asJson(wanted)] : withSentence(parsed, typed)) {
      yield;
      const reading = readPuzzle(draft);
      const isCertain = reading.clues.findLast((clue) => clue.text === text)?.guesses.length === 0;
      if (isCertain && reading.puzzle && meanTheSame(reading.puzzle, wanted)) {
        return { text: draft, puzzle: reading.puzzle, clues: reading.clues };
      }
    }
  }
  return undefined;
}

/** The places where the last clue may end, each with the sentence put there and marked like it. */
function* withSentence({ text, clues }: PuzzleText, sentence: string): Iterable<string> {
  const { line } = clues[clues.length - 1];
  const [start, lineEnd] = spanOfLine(text, line);
  const splice = (at: number, added: string): string => text.slice(0, at) + added + text.slice(at);
  const lastItem = Math.max(start, text.lastIndexOf('<li'));
  const listEnd = text.slice(lastItem).search(/<\/[ou]l>/);
  if (listEnd >= 0) yield splice(lastItem + listEnd, `<li>${sentence}</li>\n`);

  const [, before = '', number, after = ''] =
    /^(\s*(?:clue |[(#[])?)(\d+)([.):\]]+ +| [-–] )/i.exec(text.slice(start, lineEnd)) ??
    /^(\s*(?:[-*+•] +)?)/.exec(text.slice(start, lineEnd)) ??
    [];
  const added = `\n${before}${number ? Number(number) + 1 : ''}${after}${sentence}`;
  const isWrapped = (at: number): boolean =>
    !/[.!>"”)]\s*$/.test(text.slice(...spanOfLine(text, at))) &&
    /^\n *\p{Ll}/u.test(text.slice(spanOfLine(text, at)[1]));
  let last = line;
  while (last < line + MOST_LINES && isWrapped(last)) last++;
  for (const at of [last, last + 1]) yield splice(spanOfLine(text, at)[1], added);
}
