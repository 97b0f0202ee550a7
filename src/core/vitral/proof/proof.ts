import type { Die, DieSet } from '../die.js';

/**
 * A hint as data. At first every empty cell can take any die in the tray. Each step strikes some
 * out, by one rule and what the steps before it have left, until the conclusion is plain to see.
 */
export interface Proof {
  readonly steps: readonly ProofStep[];
  readonly conclusion: Conclusion;
}

export interface ProofStep {
  /** The rule's number. A step without one only counts the dice in the tray. */
  readonly rule?: number;
  readonly reason: Reason;
  readonly strikes: readonly ProofStrike[];
}

export interface ProofStrike {
  readonly cell: number;
  readonly dice: DieSet;
  /** The other cells that it rests on: their dice, or what they can still take. */
  readonly from: readonly number[];
}

/** A *mark* is a number of pips or a colour, whichever the rule reads: see `markOf`. */
export type Reason =
  /** The cell's own rule asks for another colour or number. */
  | { readonly type: 'glass' }
  /** The rule forbids these dice, whatever stands beside them. */
  | { readonly type: 'forbidden' }
  /** A placed die has the mark already. */
  | { readonly type: 'repeat' }
  /** So many empty cells share as many marks, and none may repeat. */
  | { readonly type: 'reserved'; readonly marks: readonly number[] }
  /** Another cell of a rising or falling line is at least, or at most, `pips`. */
  | { readonly type: 'order-least' | 'order-most'; readonly pips: number }
  /** Other cells make up the count of a colour, or too many of them cannot help with it. */
  | { readonly type: 'count-full' | 'count-short' }
  /** Another cell of a one-colour line can only have these colours. */
  | { readonly type: 'same-color'; readonly marks: readonly number[] }
  /** The tray has too few dice of these colours for the empty cells of a one-colour line. */
  | { readonly type: 'too-few'; readonly marks: readonly number[] }
  /** One cell is left to make up a sum. */
  | { readonly type: 'sum-last'; readonly needed: number }
  /** The other empty cells add up to `total` at most, or at least. */
  | { readonly type: 'sum-most' | 'sum-least'; readonly needed: number; readonly total: number }
  /** The other empty cells cannot make up the rest of the sum. */
  | { readonly type: 'sum-gap'; readonly needed: number }
  /** With this die here, the dice left over cannot complete the rule. */
  | { readonly type: 'left-over' }
  /** The die has only as many cells as copies, so those cells take nothing else. */
  | { readonly type: 'last-cells'; readonly die: Die }
  /** Every copy of the die is the only choice of some other cell. */
  | { readonly type: 'taken'; readonly die: Die };

export type Conclusion =
  | { readonly type: 'only-die'; readonly cell: number; readonly die: Die }
  /** The die has these cells left, one for each copy. */
  | { readonly type: 'only-cells'; readonly cells: readonly number[]; readonly die: Die }
  /** The window cannot be finished: a cell has no die left, or a die has too few cells. */
  | { readonly type: 'no-die'; readonly cell: number }
  | { readonly type: 'no-cell'; readonly cells: readonly number[]; readonly die: Die };

/** How hard each reason is to follow. Of two proofs, the one with the lower total is given. */
export const EFFORT: Readonly<Record<Reason['type'], number>> = {
  glass: 1,
  forbidden: 2,
  repeat: 2,
  'sum-last': 2,
  'count-full': 2,
  'count-short': 3,
  'same-color': 2,
  'too-few': 3,
  'order-least': 3,
  'order-most': 3,
  reserved: 3,
  'sum-most': 4,
  'sum-least': 4,
  'last-cells': 4,
  taken: 3,
  'sum-gap': 6,
  'left-over': 9,
};
