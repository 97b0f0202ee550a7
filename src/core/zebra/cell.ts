/**
 * A cell of the grid: the question whether two values of different categories belong together.
 * Values go by their numbers, `category * size + index`.
 */
export type Cell = number;

/** More than the values of the largest puzzle, so that a cell's number is the same at any size. */
const STRIDE = 128;

export function cellOf(a: number, b: number): Cell {
  return a < b ? a * STRIDE + b : b * STRIDE + a;
}

/** The two values of a cell, the smaller first. */
export function valuesOf(cell: Cell): [number, number] {
  return [Math.floor(cell / STRIDE), cell % STRIDE];
}

/** The ✓ and ✗ marks on a grid. A ✓ also stands for a ✗ in the rest of its two lines. */
export type Marks = ReadonlyMap<Cell, 'yes' | 'no'>;

/** An answer: for each value, by its number, the index of its partner in the first category. */
export type Placement = readonly number[];
