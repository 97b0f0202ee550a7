import { range } from '../../shared/range.js';
import type { Example } from './example.js';

/**
 * A row writes one digit in one cell. The matrix is the same for every sudoku of its size, and
 * the given digits (`.` for an empty cell) are a side condition that rules out their rivals.
 */
export function sudoku(givens: string): Example {
  const cells = givens.length;
  const n = Math.sqrt(cells);
  const side = Math.sqrt(n);
  const boxOf = (cell: number): number =>
    Math.floor(cell / n / side) * side + Math.floor((cell % n) / side);
  const pairs = ([first, second]: string): string[] =>
    range(cells).map((i) => `${first}${Math.floor(i / n) + 1}${second}${(i % n) + 1}`);
  const primary = ['rc', 'r#', 'c#', 'b#'].flatMap(pairs);
  const rows = range(cells).flatMap((cell) =>
    range(n).map((digit) => {
      const units = [Math.floor(cell / n), cell % n, boxOf(cell)];
      return {
        name: `${primary[cell]}#${digit + 1}`,
        columns: [cell, ...units.map((unit, kind) => (kind + 1) * cells + unit * n + digit)],
      };
    }),
  );
  const fits = (row: number): boolean =>
    ['.', `${(row % n) + 1}`].includes(givens[rows[row].columns[0]]);
  return {
    problem: { primary, secondary: [], rows },
    pure: { primary, secondary: [], rows: rows.filter((_, row) => fits(row)) },
    *conditions({ chosen }) {
      if (chosen.length > 0) return;
      yield {
        type: 'rule-out',
        condition: 0,
        rows: range(rows.length).filter((row) => !fits(row)),
      };
    },
    picture: (chosen) => ({
      width: n,
      tiles: [...givens].map((given, cell) => {
        const row = chosen.find((each) => rows[each].columns[0] === cell);
        const region = boxOf(cell);
        if (given !== '.')
          return { region, text: given, shaded: true, hue: row === undefined ? row : 0 };
        return row === undefined ? { region } : { region, text: `${(row % n) + 1}`, hue: 1 };
      }),
    }),
  };
}
