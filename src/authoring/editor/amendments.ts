import type { Work } from '../../core/shared/work.js';
import type { Fact, Puzzle } from '../../core/zebra/puzzle.js';
import { readPuzzle, type ClueReading } from '../reader/index.js';
import { meanTheSame } from './meaning.js';
import { spanOfLine } from './plain-text.js';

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
  yield;
  const isRight = meanTheSame(readPuzzle(amended).puzzle, { ...puzzle, clues: wanted });
  return isRight ? { text: amended, line: clues[chosen[0]].line } : undefined;
}
