import { range } from '../../shared/range.js';
import { checkCount } from '../formats/limits.js';
import { columnLetters } from '../names.js';
import type { Row } from '../problem.js';
import { coordinates, tokenAt, type Example, type Tile } from './board.js';

/** Squares as x and y, with 0 as the least of each. */
export type Shape = readonly (readonly number[])[];

export interface Piece {
  readonly name: string;
  readonly shape: Shape;
}

const TOKEN_SIZE = 1.5;

/** Each piece once, turned or flipped, to fill a board. A row is one piece in one place. */
export function polyomino(board: Shape, pieces: readonly Piece[]): Example {
  const [width, height] = [0, 1].map(
    (axis) => Math.max(...board.map((square) => square[axis])) + 1,
  );
  // Squares are numbered along the short side, which gives the leftmost rule a fair chance.
  const [slow, fast] = width >= height ? [0, 1] : [1, 0];
  const squares = [...board].sort((a, b) => a[slow] - b[slow] || a[fast] - b[fast]);
  const columns = new Map(squares.map(([x, y], i) => [x * height + y, pieces.length + i]));
  const columnAt = (x: number, y: number): number =>
    y < 0 || y >= height ? -1 : (columns.get(x * height + y) ?? -1);
  const files = range(width).map((x) => columnLetters(x).toLowerCase());
  const ranks = range(height).map((y) => `${y + 1}`);
  const primary = [
    ...pieces.map(({ name }) => name),
    ...squares.map(([x, y]) => files[x] + ranks[y]),
  ];

  const rows: Row[] = [];
  let ones = 0;
  pieces.forEach(({ name, shape }, piece) => {
    const before = rows.length;
    for (const turned of orientations(shape)) {
      const [left, top] = turned[0];
      for (const [x, y] of squares) {
        const under = (square: Shape[number]): number =>
          columnAt(x + square[0] - left, y + square[1] - top);
        // The square that is furthest from the first is the likeliest to be off the board.
        if (turned.findLast((square) => under(square) < 0)) continue;
        checkCount('1s from ranges or pieces', (ones += 1 + turned.length));
        rows.push({
          name: name + (rows.length - before + 1),
          columns: [piece, ...turned.map(under)],
        });
      }
    }
  });

  // A token or a square has the number of its column.
  const tiles = [
    ...pieces.map(({ name, shape }, i) => ({
      ...tokenAt(i, width, height, TOKEN_SIZE),
      text: name,
      shape,
    })),
    ...squares.map(([x, y]): Tile => ({ kind: 'square', x, y })),
  ].map((tile, column) => ({ ...tile, column }));
  return {
    problem: { primary, secondary: [], rows },
    board: {
      kind: 'polyomino',
      tiles: [...tiles, ...coordinates(files, ranks)],
      tilesOfColumn: (column) => [column],
      tilesOfRow: (row) => rows[row].columns,
      symbolOf: (row) => ({ text: primary[rows[row].columns[0]], hue: rows[row].columns[0] }),
      meaningOfColumn: (column) => [column < pieces.length ? 'piece' : 'square', primary[column]],
      meaningOfRow: (row) => ['piece', ...rows[row].columns.map((column) => primary[column])],
    },
  };
}

/** The different ways in which a shape can lie: four quarter turns, on either face. */
function orientations(shape: Shape): Shape[] {
  const distinct = new Map<string, Shape>();
  for (const turn of range(8)) {
    const bottom = Math.max(...shape.map(([, y]) => y));
    shape = shape
      .map(([x, y]) => [turn === 4 ? y : bottom - y, x])
      .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    distinct.set(shape.join(), shape);
  }
  return [...distinct.values()];
}
