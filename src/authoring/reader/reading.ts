import type { InputProblem } from '../../core/shared/input-error.js';
import type { Span } from '../../core/zebra/public-text.js';
import type { Category, Fact, Puzzle } from '../../core/zebra/puzzle.js';
import type { Passage } from './text/passages.js';

/** All that the reader made of a text, whether or not it amounts to a puzzle. */
export interface Reading {
  /**
   * Present when there are no `problems`, whatever became of the clues, which are those of `clues`.
   * It has the guesses' facts, so only `checking` may say what a game can judge by.
   */
  readonly puzzle?: Puzzle;
  /** The puzzle as far as it was read, where there are `problems` but the lists are sound. */
  readonly draft?: Puzzle;
  /** As in the puzzle, with the houses first. Empty while the lists themselves have faults. */
  readonly categories: readonly Category[];
  readonly street?: boolean;
  readonly clues: readonly ClueReading[];
  /** The faults that stop a game, in the order of the text. Those of clues are on the clues. */
  readonly problems: readonly ReadingProblem[];
  /** Why the lines under "Answer" were all taken for notes, although they name values. */
  readonly answerProblem?: ReadingProblem;
  /** Where the rows of the answer stand in the source. */
  readonly answerSpans?: readonly Span[];
}

/** A clue is not understood if it has a `problem`, guessed if it has `guesses`, and else certain. */
export interface ClueReading {
  readonly line: number;
  readonly text: string;
  /** The sentence of its "(means: …)", which was read in place of the text. */
  readonly meaning?: string;
  /** Where it stands in the source. Absent for JSON. */
  readonly passage?: Passage;
  readonly fromStory?: boolean;
  /** Absent if it has a `problem`. Empty for a sentence of the story that is guessed to say nothing. */
  readonly facts?: readonly Fact[];
  /** The indices of the facts that came from a bare "left of" or "right of". */
  readonly bareSides?: readonly number[];
  readonly guesses: readonly Guess[];
  readonly problem?: ReadingProblem;
}

/** Words of a clue that the reader could not account for. */
export interface Guess {
  readonly words: string;
  /** Where they stand in the source, after `plainSpacing`. Both are 0 for JSON. */
  readonly start: number;
  readonly end: number;
  /** A sentence for the author. */
  readonly cause: string;
}

export interface ReadingProblem extends InputProblem {
  readonly topic:
    'no-lists' | 'no-clues' | 'limit' | 'list' | 'answer' | 'clue' | 'ambiguous' | 'json';
}
