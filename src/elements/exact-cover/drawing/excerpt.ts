import { range } from '../../../core/shared/range.js';
import { columnCount } from '../../../core/exact-cover/names.js';
import type { Problem } from '../../../core/exact-cover/problem.js';
import type { StepParts } from '../../../core/exact-cover/timeline/step-parts.js';
import type { Timeline } from '../../../core/exact-cover/timeline/timeline.js';

/** Some rows and columns of a matrix, in the order in which they are drawn. */
export interface Excerpt {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

/** As many rows and columns as there is room for, from a corner on. */
export function stretchOf(
  problem: Problem,
  corner: { row: number; column: number },
  room: { rows: number; columns: number },
): Excerpt {
  const stretch = (first: number, most: number, count: number): number[] =>
    range(Math.min(most, count)).map((i) => Math.max(0, Math.min(first, count - most)) + i);
  return {
    rows: stretch(corner.row, room.rows, problem.rows.length),
    columns: stretch(corner.column, room.columns, columnCount(problem)),
  };
}

/** What is left when covered columns and removed rows fold away, one step after they are struck out. */
export function unfolded({ problem, search: { matrix } }: Timeline, parts: StepParts): Excerpt {
  const recent = new Set([parts.row, ...parts.rows]);
  return {
    rows: range(problem.rows.length).filter(
      (row) => recent.has(row) || matrix.rowState(row) === 'live',
    ),
    columns: range(columnCount(problem)).filter((column) => {
      const coverer = matrix.coveredBy(column);
      return coverer < 0 || recent.has(coverer) || matrix.size(column) > 0;
    }),
  };
}
