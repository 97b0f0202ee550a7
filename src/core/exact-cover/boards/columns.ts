import { range } from '../../shared/range.js';
import { columnCount, columnName } from '../names.js';
import type { Problem } from '../problem.js';
import type { Board } from './board.js';

const MOST_TILES = 100;

/** A problem that stands for nothing else is pictured by its columns, a square for each. */
export function columnBoard(problem: Problem): Board {
  const count = Math.min(MOST_TILES, columnCount(problem));
  const width = Math.ceil(Math.sqrt(2 * count));
  const drawn = (columns: readonly number[]): number[] =>
    columns.filter((column) => column < count);
  return {
    tiles: range(count).map((column) => ({
      kind: 'square',
      x: column % width,
      y: Math.floor(column / width),
      text: columnName(problem, column),
      column,
    })),
    tilesOfColumn: (column) => drawn([column]),
    tilesOfRow: (row) => drawn(problem.rows[row].columns),
    symbolOf: (row) => ({ text: '', hue: row }),
  };
}
