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

/** The rows that the last chosen row removed: those that clash with it, and with no earlier one. */
export function lastRemoved({ rows }: Problem, matrix: MatrixState): number[] {
  const last = matrix.chosen.at(-1);
  const removed: number[] = [];
  rows.forEach((row, index) => {
    const survivedEarlier = (column: number): boolean => {
      const coverer = matrix.coveredBy(column);
      return coverer < 0 || coverer === last || !clashIn(column, row, rows[coverer]);
    };
    if (matrix.rowState(index) === 'removed' && row.columns.every(survivedEarlier)) {
      removed.push(index);
    }
  });
  return removed;
}
