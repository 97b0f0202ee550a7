import type { Problem } from './problem.js';

export function columnCount({ primary, secondary }: Problem): number {
  return primary.length + secondary.length;
}

export function columnName({ primary, secondary }: Problem, column: number): string {
  return primary[column] ?? secondary[column - primary.length];
}

/** A row without a name goes by its number, counted from 1. */
export function rowName({ rows }: Problem, row: number): string {
  return rows[row].name || `${row + 1}`;
}

/** The columns of a row, each with its colour if it has one: `A`, `x (red)`. */
export function onesOf(problem: Problem, row: number, written = (name: string) => name): string[] {
  const { columns, colors } = problem.rows[row];
  return columns.map(
    (column, i) => written(columnName(problem, column)) + (colors?.[i] ? ` (${colors[i]})` : ''),
  );
}

/** A, B, … Z, AA, AB, …, as a spreadsheet names its columns. */
export function columnLetters(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : columnLetters(Math.floor(column / 26) - 1) + last;
}
