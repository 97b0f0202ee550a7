import { range } from '../../shared/range.js';
import type { Problem } from '../problem.js';
import { clashIn } from './clashes.js';

/**
 * A node of a column's ring and the rows that it points to. The head is row -1. A node that is out
 * of the ring still points to the neighbours that it had when it left.
 */
export interface Link {
  readonly row: number;
  readonly up: number;
  readonly down: number;
}

/** Each column's ring, head first, as it stands when these rows are chosen. For small matrices. */
export function columnRings(
  { primary, secondary, rows }: Problem,
  chosen: readonly number[],
): Link[][] {
  const members = range(primary.length + secondary.length).map((column) =>
    range(rows.length).filter((row) => rows[row].columns.includes(column)),
  );
  const trail = chosen.flatMap((row) => [
    row,
    ...rows[row].columns.flatMap((column) =>
      members[column].filter((other) => clashIn(column, rows[row], rows[other])),
    ),
  ]);
  const leftAt = (row: number): number => (trail.includes(row) ? trail.indexOf(row) : Infinity);
  return members.map((column) =>
    [-1, ...column].map((row) => {
      const ring = column.filter((other) => leftAt(other) >= leftAt(row));
      const above = row < 0 ? ring : ring.filter((other) => other < row);
      const down = ring.find((other) => other > row) ?? -1;
      return { row, up: above.at(-1) ?? -1, down };
    }),
  );
}
