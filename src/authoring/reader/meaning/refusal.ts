import type { REFUSAL_WORDS } from '../causes/refusal-words.js';
import type { Word } from '../grammar/lexicon.js';

type Words = typeof REFUSAL_WORDS;

/** A kind of fault, and what its sentence quotes. Only `causes` has the sentences, and no game loads it. */
export type Cause =
  | { [Kind in keyof Words]: [Kind, ...Parameters<Words[Kind]>] }[keyof Words]
  /** No parse covers the sentence. `reach` is the first word that none of them got past. */
  | ['unplaced', words: readonly Word[], reach: number]
  /** A part of a parse names no value. The words are added once every parse has failed so. */
  | ['unnamed', words?: readonly Word[]];

/** Why a clue cannot be read. */
export class Refusal extends Error {
  constructor(
    override readonly cause: Cause,
    readonly details: {
      /** If not, it only rules out one parse, and costlier parses are still tried. */
      readonly isFinal?: boolean;
      /** Knowing the author's `Usage` may settle it. */
      readonly isOfUsage?: boolean;
    } = {},
  ) {
    super(cause[0]);
  }
}

/** A part of the sentence names no value, so this parse is none. Another may do. */
export const unnamed = (): Refusal => new Refusal(['unnamed'], { isFinal: false });

/** What `read` gives, or why it refuses. */
export function attempt<Result>(read: () => Result): Result | Refusal {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
