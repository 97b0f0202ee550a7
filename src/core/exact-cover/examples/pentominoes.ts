import { range } from '../../shared/range.js';
import type { Row } from '../problem.js';
import { squareName, type Example, type Tile } from './example.js';

type Shape = readonly (readonly number[])[];

/** The five squares of each piece, as pairs of digits x and y. */
const PIECES = {
  F: '10 20 01 11 12',
  I: '00 01 02 03 04',
  L: '00 01 02 03 13',
  N: '00 01 11 12 13',
  P: '00 10 01 11 02',
  T: '00 10 20 11 12',
  U: '00 20 01 11 21',
  V: '00 01 02 12 22',
  W: '00 01 11 12 22',
  X: '10 01 11 21 12',
  Y: '00 01 11 02 03',
  Z: '00 10 11 12 22',
};

/** The twelve pentominoes in a box of 60 squares. A row is one piece in one place. */
export function pentominoes(height: number): Example {
  const width = 60 / height;
  const names = Object.keys(PIECES);
  // Squares are numbered along the short side, which gives the leftmost rule a fair chance.
  const squares = range(60).map((square) => [Math.floor(square / height), square % height]);
  const rows: Row[] = Object.values(PIECES).flatMap((drawing, piece) =>
    orientations(drawing.split(' ').map((square) => [...square].map(Number)))
      .flatMap((shape) => squares.map(([left, top]) => shape.map(([x, y]) => [x + left, y + top])))
      .filter((placed) => placed.every(([x, y]) => x < width && y < height))
      .map((placed, index) => ({
        name: names[piece] + (index + 1),
        columns: [piece, ...placed.map(([x, y]) => 12 + x * height + y)],
      })),
  );
  return {
    problem: {
      primary: [...names, ...squares.map(([x, y]) => squareName(x, y))],
      secondary: [],
      rows,
    },
    picture(chosen) {
      const tiles = range(60).map((): Tile => ({}));
      for (const row of chosen) {
        const [piece, ...covered] = rows[row].columns;
        for (const column of covered) {
          const [x, y] = squares[column - 12];
          const text = column === covered[2] ? names[piece] : '';
          tiles[y * width + x] = { hue: piece, region: piece, text };
        }
      }
      return { width, tiles };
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
