import type { Problem, Row } from '../problem.js';
import type { MatrixState } from '../step.js';

/** The colour that a row gives a column, if it gives one. */
export function colorIn({ columns, colors }: Row, column: number): string | undefined {
  return colors?.[columns.indexOf(column)] ?? undefined;
}

/** Whether two rows that share `column` cannot both be chosen for that. */
export function clashIn(column: number, one: Row, other: Row): boolean {
  const color = colorIn(one, column);
  return !color || color !== colorIn(other, column);
}

/** Why a row is not live: the first chosen row that clashes with it, and the column that they share. */
export function clashOf(
  { rows }: Problem,
  matrix: MatrixState,
  row: number,
): { readonly row: number; readonly column: number } | undefined {
  const [first] = rows[row].columns
    .map((column) => ({ row: matrix.coveredBy(column), column }))
    .filter((clash) => clash.row >= 0 && clashIn(clash.column, rows[row], rows[clash.row]))
    .sort((a, b) => matrix.chosen.indexOf(a.row) - matrix.chosen.indexOf(b.row));
  return first;
}
