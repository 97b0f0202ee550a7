import { range } from '../../shared/range.js';
import type { Row } from '../problem.js';
import { coordinates, tokenAt, type Board, type Example, type Tile } from './board.js';

const UNITS = ['digitInRow', 'digitInColumn', 'digitInBox'] as const;

/**
 * A row writes one digit in one cell. `givens` has a character for each cell, `.` for an empty one.
 * A cell with a given digit has only that digit's row.
 */
export function sudoku(givens: string): Example {
  const { primary, rows } = emptyGrid(givens.length);
  const fitting = rows.filter((row) => fits(row, givens));
  return { problem: { primary, secondary: [], rows: fitting }, board: boardOf(givens, fitting) };
}

/** The same on the matrix of an empty grid, whose first step rules out the rivals of the givens. */
export function sudokuOnEmptyGrid(givens: string): Example {
  const { primary, rows } = emptyGrid(givens.length);
  return {
    problem: { primary, secondary: [], rows },
    pure: sudoku(givens).problem,
    *conditions({ chosen }) {
      if (chosen.length > 0) return;
      const rivals = range(rows.length).filter((row) => !fits(rows[row], givens));
      yield { type: 'rule-out', condition: 0, rows: rivals };
    },
    board: boardOf(givens, rows),
  };
}

/** The columns: each cell, and then each digit in each grid row, grid column and box. */
function emptyGrid(cells: number): { primary: string[]; rows: Row[] } {
  const n = Math.sqrt(cells);
  const pairs = ([first, second]: string): string[] =>
    range(cells).map((i) => `${first}${Math.floor(i / n) + 1}${second}${(i % n) + 1}`);
  const primary = ['rc', 'r#', 'c#', 'b#'].flatMap(pairs);
  const rows = range(cells).flatMap((cell) =>
    range(n).map((digit) => ({
      name: `${primary[cell]}#${digit + 1}`,
      columns: [
        cell,
        ...unitsOf(cell, n).map((unit, kind) => (kind + 1) * cells + unit * n + digit),
      ],
    })),
  );
  return { primary, rows };
}

/** The grid row, the grid column and the box of a cell. */
export function unitsOf(cell: number, n: number): [number, number, number] {
  const side = Math.sqrt(n);
  const [y, x] = [Math.floor(cell / n), cell % n];
  return [y, x, Math.floor(y / side) * side + Math.floor(x / side)];
}

function digitOf({ columns }: Row, givens: string): number {
  return (columns[1] % Math.sqrt(givens.length)) + 1;
}

function fits(row: Row, givens: string): boolean {
  return ['.', `${digitOf(row, givens)}`].includes(givens[row.columns[0]]);
}

function boardOf(givens: string, rows: readonly Row[]): Board {
  const cells = givens.length;
  const n = Math.sqrt(cells);
  const digits = range(n).map((i) => `${i + 1}`);
  const cellName = (cell: number): string => `r${digits[Math.floor(cell / n)]}c${digits[cell % n]}`;
  const digit = (row: number): number => digitOf(rows[row], givens);
  const isGiven = (row: number): boolean => givens[rows[row].columns[0]] === `${digit(row)}`;
  /** For a column after those of the cells: the kind of its unit, that unit, and its digit less 1. */
  const partsOf = (column: number): number[] => [
    Math.floor(column / cells) - 1,
    Math.floor((column % cells) / n),
    column % n,
  ];
  const squares = [...givens].map((given, cell): Tile => {
    const [y, x, region] = unitsOf(cell, n);
    return { kind: 'square', x, y, region, column: cell, ...(given !== '.' && { text: given }) };
  });
  return {
    kind: 'sudoku',
    tiles: [
      ...squares,
      ...digits.map((text, i) => ({ ...tokenAt(i, n, n), text })),
      ...coordinates(
        digits.map((x) => `c${x}`),
        digits.map((y) => `r${y}`),
      ),
    ],
    tilesOfColumn(column) {
      if (column < cells) return [column];
      const [kind, unit, token] = partsOf(column);
      return [...range(cells).filter((cell) => unitsOf(cell, n)[kind] === unit), cells + token];
    },
    tilesOfRow: (row) => [rows[row].columns[0], cells + digit(row) - 1],
    symbolOf: (row) => ({ text: `${digit(row)}`, hue: isGiven(row) ? undefined : 1 }),
    meaningOfColumn(column) {
      if (column < cells) return ['cell', cellName(column)];
      const [kind, unit, token] = partsOf(column);
      return [UNITS[kind], digits[token], digits[unit]];
    },
    meaningOfRow: (row) => [
      isGiven(row) ? 'given' : 'digit',
      `${digit(row)}`,
      cellName(rows[row].columns[0]),
    ],
    givens: new Set(range(rows.length).filter(isGiven)),
  };
}
