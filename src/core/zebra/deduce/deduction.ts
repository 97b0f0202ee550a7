import type { Difficulty } from '../../shared/difficulty.js';
import type { Cell } from '../cell.js';
import type { NumberedFact } from '../puzzle.js';

/** The techniques from the easiest to the hardest, each with the level that first needs it. */
export const TECHNIQUE_LEVELS = {
  outright: 'easy',
  'last-cell': 'easy',
  'clue-placed': 'easy',
  link: 'easy',
  'clue-options': 'medium',
  pair: 'hard',
  'no-overlap': 'hard',
  suppose: 'expert',
} as const satisfies Record<string, Difficulty>;

export type Technique = keyof typeof TECHNIQUE_LEVELS;

/** Something true of one line of the grid: "the cat is not in House 1 or House 4". */
export interface Statement {
  readonly value: number;
  readonly relation: 'is' | 'is-not' | 'is-one-of';
  /** Values of one other category, ascending: one for `is`, two or more for `is-one-of`. */
  readonly others: readonly number[];
}

/** One step of reasoning: the `clues` and the `premises` give the `conclusions`. */
export type Deduction = Reasoning & Grounds;

export interface Reasoning {
  /** The indices of the clues that it uses. */
  readonly clues: readonly number[];
  /** The marks that it rests on. Where a ✓ implies a ✗, this has the ✓. */
  readonly because: readonly Cell[];
  /** What those marks say. */
  readonly premises: readonly Statement[];
  /** What follows. There is one, save that `outright` and `pair` can have several. */
  readonly conclusions: readonly Statement[];
  /** The move: the new marks that the conclusions call for, one at least. */
  readonly yes: readonly Cell[];
  readonly no: readonly Cell[];
}

export type Grounds =
  /** `fact`, of clue `clues[0]`, says so on an empty grid. There is no premise. */
  | { readonly technique: 'outright'; readonly fact: NumberedFact }
  /** The premise crosses out all of a line but one cell, and the conclusion ticks that. */
  | { readonly technique: 'last-cell' }
  /** `fact` is held against ✓ marks alone: each premise is an `is`. */
  | { readonly technique: 'clue-placed'; readonly fact: NumberedFact }
  /** Two premises: a value is `via`, and something of `via`. The same then holds of the value. */
  | { readonly technique: 'link'; readonly via: number }
  /** `fact` is held against what is left: the premises are of any relation. */
  | { readonly technique: 'clue-options'; readonly fact: NumberedFact }
  /** Two `values` of one category have only the same two `options`, so no other value has them. */
  | {
      readonly technique: 'pair';
      readonly values: readonly [number, number];
      readonly options: readonly [number, number];
    }
  /** The two premises leave two values no option in common in `category`, so they are apart. */
  | { readonly technique: 'no-overlap'; readonly category: number }
  /**
   * If `supposed` (an `is`) held, the steps of `chain` would follow, and end in `contradiction`.
   * The chain may be empty, and never supposes. The premises are left to its steps.
   */
  | {
      readonly technique: 'suppose';
      readonly supposed: Statement;
      readonly chain: readonly Deduction[];
      readonly contradiction: Contradiction;
    };

export type Contradiction =
  /** Nothing in `category` is left for `value`. */
  | { readonly type: 'empty-line'; readonly value: number; readonly category: number }
  /** `fact`, of clue number `clue`, can no longer be true. */
  | { readonly type: 'broken-clue'; readonly clue: number; readonly fact: NumberedFact }
  /** The last step of the chain concludes what cannot be, given `known`, which stood before it. */
  | { readonly type: 'clash'; readonly known: Statement };

export interface Deduced {
  /** Every value has its ✓ against the first category. */
  readonly solved: boolean;
  /** The level of the hardest technique needed; `expert` where even that falls short. */
  readonly difficulty: Difficulty;
  /** From the empty grid. Where they solve the puzzle, each of them is needed by a later one. */
  readonly steps: readonly Deduction[];
}
