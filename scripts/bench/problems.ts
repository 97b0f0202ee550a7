import { pentominoes } from '../../src/core/exact-cover/boards/pentominoes.js';
import { polyomino, type Shape } from '../../src/core/exact-cover/boards/polyomino.js';
import { range } from '../../src/core/shared/range.js';
import type { Problem } from '../../src/define/exact-cover.js';

const squaresOf = (width: number, height: number): Shape =>
  range(width * height).map((square) => [square % width, Math.floor(square / width)]);

function plain(columns: number, rows: readonly (readonly number[])[]): Problem {
  const primary = range(columns).map(String);
  return { primary, secondary: [], rows: rows.map((columns) => ({ columns })) };
}

/** The tilings of a box by any number of one piece, whose squares are pairs of digits x and y. */
export function tilings(width: number, height: number, piece = '00 01'): Problem {
  const shape = piece.split(' ').map((square) => [...square].map(Number));
  const { rows } = polyomino(squaresOf(width, height), [{ name: 'piece', shape }]).problem;
  // The first column of each row is the piece's own, which would allow only one of it.
  const squares = rows.map(({ columns }) => columns.slice(1).map((column) => column - 1));
  return plain(width * height, squares);
}

/** The ways to part a set into subsets. */
export function setPartitions(size: number): Problem {
  const subsets = range(2 ** size).map((bits) => range(size).filter((i) => bits & (1 << i)));
  return plain(size, subsets.slice(1));
}

/** The ways to part a set into pairs. */
export function pairings(size: number): Problem {
  return plain(
    size,
    range(size).flatMap((a) => range(a).map((b) => [b, a])),
  );
}

/** Scott's problem: the twelve pentominoes on a chessboard without its middle four squares. */
export function pentominoesAroundHole(): Problem {
  const { primary, rows } = pentominoes(6).problem;
  const pieces = primary.slice(0, 12).map((name, piece) => {
    const squares = rows.find(({ columns }) => columns[0] === piece)?.columns.slice(1) ?? [];
    return { name, shape: squares.map((column) => [Math.floor(column / 6) - 2, column % 6]) };
  });
  const board = squaresOf(8, 8).filter((square) => square.some((at) => at < 3 || at > 4));
  return polyomino(board, pieces).problem;
}
