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
  /** How many values it is about; `many` is two or more. */
  readonly arity: number | 'many';
  /** It compares amounts. The other kinds only ask who is who, which any category can tell. */
  readonly ordered?: boolean;
  readonly gap?: 'optional' | 'needed';
  /** It cannot take `not`. */
  readonly affirmative?: boolean;
} & (
  | { holds(positions: readonly Position[], gap?: number): boolean }
  /** Simpler facts that say the same together, where a single table would be too large. */
  | { parts(values: readonly number[]): NumberedFact[] }
);
