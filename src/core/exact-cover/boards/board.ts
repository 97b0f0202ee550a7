import type { Problem } from '../problem.js';
import type { SideConditions } from '../step.js';

/** A problem to learn from, and the board that it is about. */
export interface Example {
  readonly problem: Problem;
  readonly conditions?: SideConditions;
  /** The same puzzle with no side conditions, for solvers that know none. */
  readonly pure?: Problem;
  readonly board?: Board;
}

/** What the rows and columns of a problem stand for. Tiles go by their index in `tiles`. */
export interface Board {
  /** The puzzle that it is the board of, if any. */
  readonly kind?: 'queens' | 'sudoku' | 'langford' | 'polyomino';
  readonly tiles: readonly Tile[];
  tilesOfColumn(column: number): readonly number[];
  /** The squares that a row fills, and the token that it uses. */
  tilesOfRow(row: number): readonly number[];
  /** What a row puts on its squares. Those with the same `hue` get the same colour, and the rest grey. */
  symbolOf(row: number): { readonly text: string; readonly hue?: number };
  meaningOfColumn?(column: number): Meaning<ColumnKind>;
  meaningOfRow?(row: number): Meaning<RowKind>;
  /** The rows that write a sudoku's given digits. */
  readonly givens?: ReadonlySet<number>;
}

export interface Tile {
  /** A square of the board, a label at its edge, or a digit or piece that is kept beside it. */
  readonly kind: 'square' | 'coordinate' | 'token';
  /** Its top left corner, in squares. */
  readonly x: number;
  readonly y: number;
  /** Its side, where that is not one square. */
  readonly size?: number;
  readonly text?: string;
  /** The column that a press on it chooses. */
  readonly column?: number;
  readonly shaded?: boolean;
  /** A heavy line parts squares of different regions. */
  readonly region?: number;
  /** A piece's squares, as x and y. */
  readonly shape?: readonly (readonly number[])[];
}

/** A row or a column in the problem's own terms: a kind, and the names that a sentence needs. */
export type Meaning<Kind> = readonly [kind: Kind, ...names: string[]];

export type ColumnKind =
  | 'rank'
  | 'file'
  | 'diagonal'
  | 'cell'
  | 'digitInRow'
  | 'digitInColumn'
  | 'digitInBox'
  | 'pair'
  | 'place'
  | 'piece'
  | 'square';

export type RowKind = 'queen' | 'digit' | 'given' | 'pair' | 'piece';

/** The labels above a board and to its left. */
export function coordinates(across: readonly string[], down: readonly string[]): Tile[] {
  return [
    ...across.map((text, x): Tile => ({ kind: 'coordinate', x, y: -1, text })),
    ...down.map((text, y): Tile => ({ kind: 'coordinate', x: -1, y, text })),
  ];
}

/** Where token number `index` lies: under a long board, and to the right of any other. */
export function tokenAt(index: number, width: number, height: number, size = 1): Tile {
  const isLong = width > 1.5 * height;
  const inLine = Math.max(1, Math.floor((isLong ? width : height) / size));
  const along = (index % inLine) * size;
  const out = Math.floor(index / inLine) * size + 0.4;
  const [x, y] = isLong ? [along, height + out] : [width + out, along];
  return { kind: 'token', x, y, size };
}
