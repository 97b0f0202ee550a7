import type { Problem, Row } from '../problem.js';

/** The problem with a 0 turned into a 1, or a 1 into a 0. */
export function withToggled(problem: Problem, row: number, column: number): Problem {
  const before = problem.rows[row];
  const ones = onesOf(before);
  if (!ones.delete(column)) ones.set(column, null);
  return {
    ...problem,
    rows: problem.rows.map((each, i) => (i === row ? rowOf(before, [...ones]) : each)),
  };
}

export function withNewRow(problem: Problem): Problem {
  return { ...problem, rows: [...problem.rows, { columns: [] }] };
}

export function withoutRow(problem: Problem, row: number): Problem {
  return { ...problem, rows: problem.rows.filter((_, i) => i !== row) };
}

/** Adds an empty primary column, under the first of A, B, … Z, A2, B2, … that is free. */
export function withNewColumn({ primary, secondary, rows }: Problem): Problem {
  let name = 'A';
  for (let i = 1; primary.includes(name) || secondary.includes(name); i++) {
    name = String.fromCharCode(65 + (i % 26)) + (i < 26 ? '' : Math.floor(i / 26) + 1);
  }
  const shifted = (column: number): number => column + (column < primary.length ? 0 : 1);
  return {
    primary: [...primary, name],
    secondary,
    rows: rows.map((row) => ({ ...row, columns: row.columns.map(shifted) })),
  };
}

export function withoutColumn({ primary, secondary, rows }: Problem, gone: number): Problem {
  return {
    primary: primary.filter((_, i) => i !== gone),
    secondary: secondary.filter((_, i) => i + primary.length !== gone),
    rows: rows.map((row) =>
      rowOf(
        row,
        [...onesOf(row)]
          .filter(([column]) => column !== gone)
          .map(([column, color]) => [column - (column > gone ? 1 : 0), color]),
      ),
    ),
  };
}

function onesOf({ columns, colors }: Row): Map<number, string | null> {
  return new Map(columns.map((column, i) => [column, colors?.[i] ?? null]));
}

function rowOf(before: Row, ones: [column: number, color: string | null][]): Row {
  ones.sort(([a], [b]) => a - b);
  const columns = ones.map(([column]) => column);
  return { ...before, columns, ...(before.colors && { colors: ones.map(([, color]) => color) }) };
}
