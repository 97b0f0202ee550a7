import { range } from '../../shared/range.js';
import { coordinates, type Example, type Tile } from './board.js';

/** Two each of 1 to n in a line, with k other numbers between the two ks. */
export function langford(n: number): Example {
  const rows = range(n).flatMap((pair) =>
    range(2 * n - pair - 2).map((place) => ({
      name: `${pair + 1}@${place + 1}`,
      columns: [pair, n + place, n + place + pair + 2],
    })),
  );
  const pairs = range(n).map((pair) => `${pair + 1}`);
  const places = range(2 * n).map((place) => `${place + 1}`);
  // A token or a square has the number of its column.
  const tiles = [
    ...pairs.map((text, pair): Tile => ({
      kind: 'token',
      x: n / 2 + pair,
      y: 1.4,
      text,
      column: pair,
    })),
    ...places.map((_, x): Tile => ({ kind: 'square', x, y: 0, column: n + x })),
    ...coordinates(places, []),
  ];
  return {
    problem: { primary: [...pairs, ...places.map((place) => `@${place}`)], secondary: [], rows },
    board: {
      kind: 'langford',
      tiles,
      tilesOfColumn: (column) => [column],
      tilesOfRow: (row) => rows[row].columns,
      symbolOf: (row) => ({ text: pairs[rows[row].columns[0]], hue: rows[row].columns[0] }),
      meaningOfColumn: (column) =>
        column < n ? ['pair', pairs[column]] : ['place', places[column - n]],
      meaningOfRow(row) {
        const [pair, first, second] = rows[row].columns;
        return ['pair', pairs[pair], places[first - n], places[second - n]];
      },
    },
  };
}
