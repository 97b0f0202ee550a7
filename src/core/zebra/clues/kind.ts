import type { NumberedFact } from '../puzzle.js';

/** Where the owner of a value stands in one category. Owners in the same rank are one owner. */
export interface Position {
  /** From 0 for the smallest amount. */
  readonly rank: number;
  readonly amount: number;
  readonly isLast: boolean;
}

/** All that the engine knows of one kind of fact. */
export type Kind = {
  /** It compares amounts. The other kinds only ask who is who, which any category can tell. */
  readonly ordered?: boolean;
  readonly gap?: 'optional' | 'needed';
  /** It cannot take `not`. */
  readonly affirmative?: boolean;
} & (
  | { readonly arity: number; holds(positions: readonly Position[], gap?: number): boolean }
  /** It comes apart into simpler facts, since one table would be too large. `many` is two or more. */
  | { readonly arity: number | 'many'; parts(values: readonly number[]): NumberedFact[] }
);
