import { range } from '../../shared/range.js';
import { squareName, type Example } from './example.js';

/** Each rank and file needs a queen, so they are primary. A diagonal may stay empty. */
export function queens(n: number): Example {
  const diagonals = 2 * n - 1;
  const squares = range(n * n).map((square) => [square % n, Math.floor(square / n)]);
  return {
    problem: {
      primary: [...range(n).map((y) => `${y + 1}`), ...range(n).map((x) => squareName(x, 0)[0])],
      secondary: ['SE', 'NE'].flatMap((way) => range(diagonals).map((i) => way + (i + 1))),
      rows: squares.map(([x, y]) => ({
        name: squareName(x, y),
        columns: [y, n + x, 2 * n + x + y, 2 * n + diagonals + (x - y + n - 1)],
      })),
    },
    picture: (chosen) => ({
      width: n,
      // The first rank is at the bottom of a chessboard.
      tiles: squares.map(([x, fromTop]) => {
        const y = n - 1 - fromTop;
        return chosen.includes(y * n + x) ? { text: '♛', hue: 1 } : { shaded: (x + y) % 2 === 0 };
      }),
    }),
  };
}
