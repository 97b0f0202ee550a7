// Where one block is in sight and a hint lights cells in several, those take the place of the map.
import { range } from '../../../core/shared/range.js';
import type { Cell } from '../../../core/zebra/cell.js';
import { FINGER, wantedRoom, withTexts, type Box, type GridSizes } from './grid-sizes.js';
import type { GridPosition, Staircase } from './staircase.js';

/** Some rows and columns of the staircase, in its order, and their sizes side by side. */
export interface Excerpt {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  readonly sizes: GridSizes;
}

const LEAST_CELL = 24;
const SHORT_SIDE = 90;

/** The cells that one beat lights, and that all of its hint does. */
export interface HintCells {
  readonly beat: readonly Cell[];
  readonly all: readonly Cell[];
  /** Some beat speaks of a clue. */
  readonly quotes: boolean;
}

/**
 * The blocks to show together, unless one block will do. They are the same for all the beats of a
 * hint where there is room for that, so that the grid stands still while the player reads.
 */
export function excerptFor(
  stairs: Staircase,
  sizes: GridSizes,
  { beat, all, quotes }: HintCells,
): Excerpt | undefined {
  const above = (quotes && sizes.quote) || 0;
  // A quoted clue takes the map's room, even over a single block.
  const isCalledFor = (cells: readonly Cell[]): boolean =>
    new Set(cells.map((cell) => stairs.blockIndexOf(stairs.positionOf(cell)))).size >
    (above ? 0 : 1);
  if (!sizes.map || !isCalledFor(all)) return undefined;
  const box = roomIn(stairs, sizes, above);
  const fit = (cells: readonly Cell[], span: number): Excerpt | undefined =>
    fitted(
      stairs,
      sizes,
      box,
      linesThrough(stairs, cells, 'row', span),
      linesThrough(stairs, cells, 'column', span),
    );
  const steady = fit(all, stairs.size);
  if (steady || !isCalledFor(beat)) return steady;
  // Where whole blocks do not fit, the rows and columns of the cells alone are shown.
  return fit(beat, stairs.size) ?? fit(beat, 1);
}

/** The rows or the columns that hold some cells, in runs of `span`. */
function linesThrough(
  stairs: Staircase,
  cells: readonly Cell[],
  axis: keyof GridPosition,
  span: number,
): number[] {
  const runs = cells.map((cell) => Math.floor(stairs.positionOf(cell)[axis] / span));
  return range(stairs.columns.length).filter((line) => runs.includes(Math.floor(line / span)));
}

export function shows({ rows, columns }: Excerpt, at: GridPosition): boolean {
  return rows.includes(at.row) && columns.includes(at.column);
}

/** The map's empty corner may hold a button of the game's, which stays. */
function roomIn({ span }: Staircase, { width, height, map }: GridSizes, above: number): Box {
  const tile = map?.tile ?? { width: 0, height: 0 };
  return map?.isBeside
    ? { width: width - Math.ceil(span / 2) * tile.width, height }
    : { width, height: height - above - Math.floor(span / 2) * tile.height };
}

function fitted(
  stairs: Staircase,
  sizes: GridSizes,
  box: Box,
  rows: readonly number[],
  columns: readonly number[],
): Excerpt | undefined {
  const { needs } = sizes;
  const values = {
    rows: rows.map((row) => stairs.rows[row]),
    columns: columns.map((column) => stairs.columns[column]),
  };
  // Short labels, such as prices, are not worth wrapping.
  const unwrapped = Math.min(wantedRoom(needs, LEAST_CELL, values).side, SHORT_SIDE);
  for (let cell = sizes.cell; cell >= LEAST_CELL; cell--) {
    const wrapped = wantedRoom(needs, cell, values);
    // The labels' corner holds the button that brings the map back.
    const room = {
      ...wrapped,
      side: Math.max(wrapped.side, unwrapped, FINGER + 2),
      top: Math.max(wrapped.top, FINGER + 2),
    };
    const [width, height] = [room.side + cell * columns.length, room.top + cell * rows.length];
    if (width <= box.width && height <= box.height) {
      return { rows, columns, sizes: { ...sizes, ...withTexts(needs, cell, room) } };
    }
  }
  return undefined;
}
