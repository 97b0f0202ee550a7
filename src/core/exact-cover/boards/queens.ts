import { range } from '../../shared/range.js';
import { columnLetters, columnName } from '../names.js';
import { coordinates, type Example, type Tile } from './board.js';

/** Each rank and file needs a queen, so they are primary. A diagonal may stay empty. */
export function queens(n: number): Example {
  const diagonals = 2 * n - 1;
  const ranks = range(n).map((y) => `${y + 1}`);
  const files = range(n).map((x) => columnLetters(x).toLowerCase());
  const squares = range(n * n).map((square) => [square % n, Math.floor(square / n)]);
  const rows = squares.map(([x, y]) => ({
    name: files[x] + ranks[y],
    columns: [y, n + x, 2 * n + x + y, 2 * n + diagonals + (x - y + n - 1)],
  }));
  const problem = {
    primary: [...ranks, ...files],
    secondary: ['SE', 'NE'].flatMap((way) => range(diagonals).map((i) => way + (i + 1))),
    rows,
  };
  // A square has the number of its row. The first rank is at the bottom of a chessboard.
  const tiles = [
    ...squares.map(([x, y]): Tile => ({
      kind: 'square',
      x,
      y: n - 1 - y,
      shaded: (x + y) % 2 === 0,
    })),
    ...coordinates(files, [...ranks].reverse()).map((tile) => ({
      ...tile,
      column: problem.primary.indexOf(tile.text ?? ''),
    })),
  ];
  return {
    problem,
    board: {
      kind: 'queens',
      tiles,
      tilesOfColumn: (column) =>
        range(tiles.length).filter(
          (i) => rows[i]?.columns.includes(column) ?? tiles[i].column === column,
        ),
      tilesOfRow: (row) => [row],
      symbolOf: () => ({ text: '♛', hue: 1 }),
      meaningOfColumn: (column) => [
        column < n ? 'rank' : column < 2 * n ? 'file' : 'diagonal',
        columnName(problem, column),
      ],
      meaningOfRow: (row) => ['queen', rows[row].name],
    },
  };
}
