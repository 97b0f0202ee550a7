/**
 * An exact-cover problem, as plain JSON data. A solution is a set of rows that has each primary
 * column exactly once, and each secondary column at most once or always in the same colour.
 */
export interface Problem {
  /** The names of the primary columns. They are numbered from 0. */
  readonly primary: readonly string[];
  /** The names of the secondary columns. Their numbers follow those of the primary ones. */
  readonly secondary: readonly string[];
  readonly rows: readonly Row[];
}

export interface Row {
  readonly name?: string;
  /** The numbers of the columns in which this row has a 1. */
  readonly columns: readonly number[];
  /** The colour that the row gives each of its `columns`, in the same order; `null` for none. */
  readonly colors?: readonly (string | null)[];
}

export const FORMATS = ['dlx', 'matrix', 'sets', 'sudoku', 'polyomino'] as const;

/** The ways in which a problem can be written as text. */
export type ProblemFormat = (typeof FORMATS)[number];
