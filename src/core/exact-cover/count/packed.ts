import type { Problem } from '../problem.js';

/** A problem as numbers alone. The 1s of all rows lie side by side, and are numbered so. */
export interface Packed {
  readonly primaries: number;
  readonly columns: number;
  readonly rows: number;
  /** A row's 1s are those from `firstOne[row]` up to the next row's. */
  readonly firstOne: Int32Array;
  readonly columnOf: Int32Array;
  /** A *shade* is one colour in one column. They are numbered from 1, and 0 is no colour. */
  readonly shadeOf: Int32Array;
  readonly shades: number;
}

export function pack({ primary, secondary, rows }: Problem): Packed {
  let ones = 0;
  for (const row of rows) ones += row.columns.length;
  const [firstOne, columnOf, shadeOf] = allocate([rows.length + 1, ones, ones]);
  const shades = new Map<string, number>();

  let one = 0;
  for (let row = 0; row < rows.length; row++) {
    const { columns, colors } = rows[row];
    for (let i = 0; i < columns.length; i++, one++) {
      columnOf[one] = columns[i];
      if (!colors?.[i]) continue;
      const key = `${columns[i]}:${colors[i]}`;
      shadeOf[one] = shades.get(key) ?? shades.size + 1;
      shades.set(key, shadeOf[one]);
    }
    firstOne[row + 1] = one;
  }
  return {
    primaries: primary.length,
    columns: primary.length + secondary.length,
    rows: rows.length,
    firstOne,
    columnOf,
    shadeOf,
    shades: shades.size,
  };
}

/** Arrays of zeros that share one buffer: to get a buffer costs as much as a small search. */
export function allocate(lengths: readonly number[]): Int32Array[] {
  const buffer = new ArrayBuffer(4 * lengths.reduce((sum, length) => sum + length));
  let end = 0;
  return lengths.map((length) => {
    end += length;
    return new Int32Array(buffer, 4 * (end - length), length);
  });
}
