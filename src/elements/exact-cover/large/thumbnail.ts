import { range } from '../../../core/shared/range.js';
import { columnCount } from '../../../core/exact-cover/names.js';
import type { Timeline } from '../../../core/exact-cover/timeline/timeline.js';
import type { Excerpt } from '../drawing/excerpt.js';

/** A thumbnail has no more lines of pixels than this, so it draws a sample of the rows. */
const MOST_ROWS = 150;
const MOST_ONES = 30;

/** The paths of a whole matrix in small: its live 1s, the others, and a line through each row and column shown. */
export function thumbnailOf(
  { problem, search }: Timeline,
  { rows, columns }: Excerpt,
): Record<'viewBox' | 'live' | 'gone' | 'shown', string> {
  const [width, height] = [columnCount(problem), problem.rows.length];
  const count = Math.min(MOST_ROWS, height);
  const sample = range(count).map((i) => Math.floor((i * height) / count));
  const dots = (isLive: boolean): string =>
    sample
      .filter((row) => (search.matrix.rowState(row) === 'live') === isLive)
      .flatMap((row) =>
        problem.rows[row].columns.slice(0, MOST_ONES).map((x) => `M${x} ${row}h.01`),
      )
      .join('');
  const lines = [
    ...rows.map((row) => `M-.5 ${row}h${width}`),
    ...columns.map((column) => `M${column} -.5v${height}`),
  ];
  return {
    viewBox: `-.5 -.5 ${width} ${height}`,
    live: dots(true),
    gone: dots(false),
    shown: lines.join(''),
  };
}
