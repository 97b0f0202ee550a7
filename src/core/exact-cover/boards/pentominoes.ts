import { range } from '../../shared/range.js';
import type { Example } from './board.js';
import { polyomino } from './polyomino.js';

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

/** The twelve pentominoes in a box of 60 squares. */
export function pentominoes(height: number): Example {
  return polyomino(
    range(60).map((square) => [Math.floor(square / height), square % height]),
    Object.entries(PIECES).map(([name, squares]) => ({
      name,
      shape: squares.split(' ').map((square) => [...square].map(Number)),
    })),
  );
}
