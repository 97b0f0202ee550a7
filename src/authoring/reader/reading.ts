import type { InputProblem } from '../../core/shared/input-error.js';
import type { Assumption, Category, Fact, Puzzle } from '../../core/zebra/puzzle.js';
import type { Passage } from './text/passages.js';

/** All that the reader made of a text, whether or not it amounts to a puzzle. */
export interface Reading {
  /** Present when there are no problems. Its clues are those of `clues`, in the same order. */
  readonly puzzle?: Puzzle;
  /** As in the puzzle, with the houses first. Empty while the lists themselves have faults. */
  readonly categories: readonly Category[];
  readonly street?: boolean;
  readonly clues: readonly ClueReading[];
  /** Every fault, those of single clues included, in the order of the text. */
  readonly problems: readonly ReadingProblem[];
  readonly assumptions: readonly Assumption[];
  /** What `feedback` chose. */
  readonly choices: readonly Choice[];
  /** The source with those choices written in. Present when there are choices. */
  readonly qualifiedText?: string;
}

/** One clue: it has either facts or a problem. */
export interface ClueReading {
  readonly line: number;
  readonly text: string;
  /** The sentence of its "(means: …)", which was read in place of the text. */
  readonly meaning?: string;
  /** Where it stands in the source. Absent for JSON. */
  readonly passage?: Passage;
  readonly facts?: readonly Fact[];
  /** The indices of the facts that came from a bare "left of" or "right of". */
  readonly bareSides?: readonly number[];
  readonly problem?: ReadingProblem;
}

export interface ReadingProblem extends InputProblem {
  readonly topic:
    'no-lists' | 'no-clues' | 'limit' | 'list' | 'clue' | 'ambiguous' | 'assumption' | 'json';
}

/** A word that fits two categories, and the one that gives the puzzle a single solution. */
export interface Choice {
  readonly line: number;
  /** As the author wrote it: "red". */
  readonly word: string;
  readonly category: string;
  /** The wording that needs no choice: "red (Hair)". */
  readonly qualified: string;
}
