import type { Work } from '../shared/work.js';
import type { Clue, Fact, Puzzle } from '../zebra/puzzle.js';
import { readPuzzle } from '../zebra/reader/read-puzzle.js';
import type { ClueReading } from '../zebra/reader/reading.js';
import { describeFact } from '../zebra/wording/describe-fact.js';
import { restate } from '../zebra/wording/restate.js';
import { capitalised } from '../zebra/wording/template.js';
import { meanTheSame } from './meaning.js';
import { asTyped, isJson, spanOfLine } from './plain-text.js';

/** A text that reads as a puzzle. */
export interface PuzzleText {
  readonly text: string;
  readonly puzzle: Puzzle;
  readonly clues: readonly ClueReading[];
}

/** The text with a change that has been read back, and is known to mean what it should. */
export interface Amendment {
  readonly text: string;
  /** The first line that changed. */
  readonly line: number;
}

export interface Addition {
  readonly sentences: readonly string[];
  /** Absent if the reader would not take the sentences as they are meant. */
  readonly amendment?: Amendment;
}

/** A clue may be wrapped over so many lines. */
const MOST_LINES = 4;

/** From the plainest to the most explicit. */
const WORDINGS: readonly ((puzzle: Puzzle, fact: Fact) => string)[] = [
  (puzzle, fact) => capitalised(describeFact(puzzle, fact).replace(/[“”]/g, '')),
  (puzzle, fact) => restate(puzzle, [fact], false),
  (puzzle, fact) => restate(puzzle, [fact], true),
];

/** New clues after the last one, in the first wording that the reader understands. */
export function* adding(parsed: PuzzleText, facts: readonly Fact[]): Work<Addition> {
  const { puzzle } = parsed;
  const wordings = WORDINGS.map((word) => facts.map((fact) => word(puzzle, fact)));
  for (const sentences of wordings) {
    const added = facts.map((fact, index): Clue => ({ text: sentences[index], facts: [fact] }));
    const wanted = { ...puzzle, clues: [...puzzle.clues, ...added] };
    const drafts = isJson(parsed.text)
      ? [{ text: `${JSON.stringify(wanted, null, 2)}\n`, line: 1 }]
      : withSentences(parsed, sentences.map(asTyped));
    for (const amendment of drafts) {
      if (yield* readsAs(amendment.text, wanted)) return { sentences, amendment };
    }
  }
  return { sentences: wordings[0] };
}

/** The text with "directly" before each bare "left of" or "right of" in these clues. */
export function* makingDirect(
  { text, puzzle, clues }: PuzzleText,
  chosen: readonly number[],
): Work<Amendment | undefined> {
  let amended = text;
  for (const clue of chosen) {
    const { line } = clues[clue];
    const [start] = spanOfLine(amended, line);
    const [, end] = spanOfLine(amended, Math.max(line, (clues[clue + 1]?.line ?? Infinity) - 1));
    const passage = amended
      .slice(start, end)
      .replace(/\b(?:(?:to|on|at)\s+the\s+)?(?:left|right)\s+of\b/gi, 'directly $&');
    amended = amended.slice(0, start) + passage + amended.slice(end);
  }
  const direct = (fact: Fact): Fact => ({
    ...fact,
    kind: fact.kind === 'before' ? 'just-before' : 'just-after',
  });
  const wanted = puzzle.clues.map((clue, index) => {
    const bare = chosen.includes(index) ? clues[index].bareSides : undefined;
    return {
      ...clue,
      facts: clue.facts.map((fact, at) => (bare?.includes(at) ? direct(fact) : fact)),
    };
  });
  const isRight = yield* readsAs(amended, { ...puzzle, clues: wanted });
  return isRight ? { text: amended, line: clues[chosen[0]].line } : undefined;
}

function* readsAs(text: string, wanted: Puzzle): Work<boolean> {
  yield;
  return meanTheSame(readPuzzle(text).puzzle, wanted);
}

/** The places where the last clue may end, each with the sentences put there and marked like it. */
function* withSentences(
  { text, clues }: PuzzleText,
  sentences: readonly string[],
): Iterable<Amendment> {
  const { line } = clues[clues.length - 1];
  const [start, lineEnd] = spanOfLine(text, line);
  const splice = (at: number, added: string): string => text.slice(0, at) + added + text.slice(at);
  const lastItem = Math.max(start, text.lastIndexOf('<li'));
  const listEnd = text.slice(lastItem).search(/<\/[ou]l>/);
  if (listEnd >= 0) {
    const items = sentences.map((sentence) => `<li>${sentence}</li>\n`);
    yield { text: splice(lastItem + listEnd, items.join('')), line };
  }

  const [, before = '', number, after = ''] =
    /^(\s*(?:clue |[(#[])?)(\d+)([.):\]]+ +| [-–] )/i.exec(text.slice(start, lineEnd)) ??
    /^(\s*(?:[-*+•] +)?)/.exec(text.slice(start, lineEnd)) ??
    [];
  const lines = sentences.map(
    (sentence, index) =>
      `\n${before}${number ? Number(number) + index + 1 : ''}${after}${sentence}`,
  );
  const isWrapped = (at: number): boolean =>
    !/[.!>"”)]\s*$/.test(text.slice(...spanOfLine(text, at))) &&
    /^\n *\p{Ll}/u.test(text.slice(spanOfLine(text, at)[1]));
  let last = line;
  while (last < line + MOST_LINES && isWrapped(last)) last++;
  for (const at of [last, last + 1]) {
    yield { text: splice(spanOfLine(text, at)[1], lines.join('')), line: at + 1 };
  }
}
