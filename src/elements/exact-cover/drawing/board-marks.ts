import type { Board } from '../../../core/exact-cover/boards/board.js';
import type { MatrixLine } from '../../../core/exact-cover/timeline/choosing.js';
import {
  MOST_NAMED,
  triedRows,
  type StepParts,
} from '../../../core/exact-cover/timeline/step-parts.js';
import type { Timeline } from '../../../core/exact-cover/timeline/timeline.js';

/** What a tile of a board shows of the search. */
export type TileMark =
  /** In the column at work. */
  | 'active'
  /** In the column that no row is left for. */
  | 'stuck'
  /** In a row that is yet to be tried for the column at work. */
  | 'candidate'
  /** In a row that was tried for that column, and taken back. */
  | 'tried'
  /** In the row that this step tried or took back. */
  | 'current'
  /** In a column that the row tried covers. */
  | 'covered'
  /** In an open column of the row at work, or in a row that this step put back. */
  | 'reached'
  /** An empty square that no live row can fill. */
  | 'attacked'
  /** In a row that this step removed, where the sentence names those, or in a column with fewer rows. */
  | 'removed'
  | 'pointed';

export interface TileState {
  readonly marks: TileMark[];
  /** The chosen row that fills this tile. */
  row?: number;
  /** The rows that would fill it, for the column at work. */
  readonly candidates: number[];
}

export function tileStates(
  timeline: Timeline,
  board: Board,
  parts: StepParts,
  marksAttacked: boolean,
  pointed?: MatrixLine,
): TileState[] {
  const { problem, search, step } = timeline;
  const { matrix } = search;
  const states = board.tiles.map((): TileState => ({ marks: [], candidates: [] }));
  const mark = (name: TileMark, tiles: readonly number[]): void => {
    for (const tile of new Set(tiles)) states[tile].marks.push(name);
  };
  const ofRows = (rows: readonly number[]): number[] =>
    rows.flatMap((row) => board.tilesOfRow(row));

  for (const row of matrix.chosen) for (const tile of board.tilesOfRow(row)) states[tile].row = row;
  if (parts.column !== undefined)
    mark(step?.type === 'dead-end' ? 'stuck' : 'active', board.tilesOfColumn(parts.column));
  if (parts.row !== undefined) mark('current', board.tilesOfRow(parts.row));
  if (parts.row !== undefined && step?.type !== 'broken') {
    const tiles = problem.rows[parts.row].columns.flatMap((column) => board.tilesOfColumn(column));
    mark(step?.type === 'try' ? 'covered' : 'reached', tiles);
  }
  if (step?.type !== 'try') {
    mark('candidate', ofRows(parts.untried));
    for (const row of parts.untried)
      for (const tile of board.tilesOfRow(row)) states[tile].candidates.push(row);
  }
  if (parts.rows.length <= MOST_NAMED.rows) {
    if (step?.type === 'try' || step?.type === 'rule-out') mark('removed', ofRows(parts.rows));
    if (step?.type === 'backtrack') mark('reached', ofRows(parts.rows));
  }
  mark('tried', ofRows(triedRows(timeline, parts)));
  if (parts.better !== undefined) mark('removed', board.tilesOfColumn(parts.better));
  if (pointed) mark('pointed', tilesOfLine(board, pointed));
  if (!marksAttacked) return states;

  const fillable = new Set<number>();
  problem.rows.forEach((_, row) => {
    if (matrix.rowState(row) === 'live')
      for (const tile of board.tilesOfRow(row)) fillable.add(tile);
  });
  board.tiles.forEach(({ kind }, tile) => {
    if (kind === 'square' && states[tile].row === undefined && !fillable.has(tile))
      mark('attacked', [tile]);
  });
  return states;
}

/** What a tile stands for: the chosen row on it, its own column, or the one row that could fill it. */
export function lineOfTile(
  { problem, search }: Timeline,
  board: Board,
  tile: number,
): MatrixLine | undefined {
  const { kind, column } = board.tiles[tile];
  const fills = (row: number): boolean => board.tilesOfRow(row).includes(tile);
  const chosen = kind === 'square' ? search.matrix.chosen.find(fills) : undefined;
  if (chosen !== undefined) return { kind: 'row', index: chosen };
  if (column !== undefined) return { kind: 'column', index: column };
  const index = kind === 'square' ? problem.rows.findIndex((_, row) => fills(row)) : -1;
  return index < 0 ? undefined : { kind: 'row', index };
}

function tilesOfLine(board: Board, { kind, index }: MatrixLine): readonly number[] {
  return kind === 'row' ? board.tilesOfRow(index) : board.tilesOfColumn(index);
}
