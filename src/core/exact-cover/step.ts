/** One thing that Algorithm X does. Rows, columns and side conditions go by their numbers. */
export type Step =
  /** Branch on `column`, which these rows can still cover. */
  | { readonly type: 'choose'; readonly column: number; readonly rows: readonly number[] }
  /** Add `row` to the partial solution, cover its columns and remove the rows that clash. */
  | { readonly type: 'try'; readonly row: number }
  /** No row is left for `column`. */
  | { readonly type: 'dead-end'; readonly column: number }
  /** Every primary column is covered, by `rows`. */
  | { readonly type: 'solution'; readonly rows: readonly number[] }
  /** Take `row` out again, and put back all that went with it. */
  | { readonly type: 'backtrack'; readonly row: number }
  | Verdict;

/** What a side condition has to say about the matrix as it stands. */
export type Verdict =
  | { readonly type: 'rule-out'; readonly condition: number; readonly rows: readonly number[] }
  | { readonly type: 'broken'; readonly condition: number };

/** `removed` rows clash with a chosen one; `ruled-out` rows fail a side condition. */
export type RowState = 'live' | 'chosen' | 'removed' | 'ruled-out';

/** What side conditions and views may know of the matrix in mid-search. */
export interface MatrixState {
  /** The partial solution, in the order in which it was chosen. */
  readonly chosen: readonly number[];
  rowState(row: number): RowState;
  /** The first chosen row that has this column, or -1 while it is open. */
  coveredBy(column: number): number;
  /** The number of live rows in this column. */
  size(column: number): number;
  liveRows(column: number): number[];
}

/**
 * Rules that stand beside the matrix. They are asked at the start and after every try. Each
 * verdict is carried out before the next is read, may rule out live rows only, and must follow
 * from the matrix alone: nothing tells the conditions about a backtrack.
 */
export type SideConditions = (matrix: MatrixState) => Iterator<Verdict, void, void>;
