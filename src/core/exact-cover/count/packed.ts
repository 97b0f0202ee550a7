import type { Problem } from '../problem.js';
import { zeros } from './zeros.js';

export const NO_COLOR = 0;

/** A problem as numbers alone. The 1s of all rows lie side by side, and are numbered so. */
export interface Packed {
  readonly primaries: number;
  readonly columns: number;
  readonly rows: number;
  /** A row's 1s are those from `firstOne[row]` up to the next row's. */
  readonly firstOne: Int32Array;
  readonly columnOf: Int32Array;
  readonly sizes: Int32Array;
  /** A *column colour* is one colour in one column. Their numbers follow those of the columns. */
  readonly colorOf: Int32Array;
  readonly colors: number;
}

export function pack({ primary, secondary, rows }: Problem): Packed {
  const width = primary.length + secondary.length;
  let ones = 0;
  for (let row = 0; row < rows.length; row++) ones += rows[row].columns.length;
  const firstOne = zeros(rows.length + 1);
  const columnOf = zeros(ones);
  const colorOf = zeros(ones);
  const sizes = zeros(width);
  const colorNumbers = new Map<string, number>();

  for (let row = 0, start = 0; row < rows.length; row++) {
    const { columns, colors } = rows[row];
    for (let i = 0; i < columns.length; i++) sizes[(columnOf[start + i] = columns[i])]++;
    for (let i = 0; colors && i < colors.length; i++) {
      if (colors[i] === null) continue;
      const key = `${columns[i]}:${colors[i]}`;
      colorOf[start + i] = colorNumbers.get(key) ?? width + colorNumbers.size;
      colorNumbers.set(key, colorOf[start + i]);
    }
    firstOne[row + 1] = start += columns.length;
  }
  return {
    primaries: primary.length,
    columns: width,
    rows: rows.length,
    firstOne,
    columnOf,
    sizes,
    colorOf,
    colors: colorNumbers.size,
  };
}
