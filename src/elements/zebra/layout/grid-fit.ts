// Whether a box holds the whole staircase or one block, and with cells of what size, in pixels.
import { range } from '../../../core/shared/range.js';
import type { Staircase } from './staircase.js';

export interface Box {
  readonly width: number;
  readonly height: number;
}

export interface GridFit {
  /** The whole staircase, or one block with a map of the others. */
  readonly mode: 'whole' | 'map-below' | 'map-beside';
  readonly cell: number;
}

/** The room of the row labels and of the column labels. The styles get these too. */
const LABELS = { side: 120, leastSide: 84, top: 100 };
/** Stands in for a box that is hidden, as in a tab in the background. */
export const UNMEASURED: Box = { width: 660, height: 650 };

const FINGER = 44;
/** More would take too long to draw, and nobody could take them in. */
const MOST_COLUMNS = 48;
/** What a block and its labels leave for each line of the map. */
const MAP_LINE = 36;

export function isTouch(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

export function fitGrid(stairs: Staircase, box: Box): GridFit {
  return fitWhole(stairs, box) ?? fitBlock(stairs, box);
}

export function fitWhole({ columns }: Staircase, { width, height }: Box): GridFit | undefined {
  const count = columns.length;
  const least = isTouch() ? FINGER : 20;
  const cellBeside = (side: number): number =>
    Math.floor(Math.min(width - side, height - LABELS.top) / count);
  if (count > MOST_COLUMNS || cellBeside(LABELS.leastSide) < least) return undefined;
  const cell = Math.max(least, Math.min(cellBeside(LABELS.side), count > 9 ? 40 : 52));
  return { mode: 'whole', cell };
}

export function wholeSize({ columns }: Staircase, { cell }: GridFit): Box {
  return { width: LABELS.side + columns.length * cell, height: LABELS.top + columns.length * cell };
}

function fitBlock({ size, span }: Staircase, { width, height }: Box): GridFit {
  const isBeside = width >= Math.min(560, height * 1.2);
  const room = isBeside
    ? Math.min(width - LABELS.side - (span + 1) * FINGER, height - LABELS.top)
    : Math.min(width - LABELS.side, height - LABELS.top - span * MAP_LINE);
  // A phone on its side has no room for cells of a finger's size.
  const least = size > 5 || height < LABELS.top + size * FINGER ? 32 : FINGER;
  const cell = Math.max(least, Math.min(Math.floor(room / size), 60));
  return { mode: isBeside ? 'map-beside' : 'map-below', cell };
}

/**
 * The largest rectangle of `box` that the whole staircase leaves empty, if that is enough.
 * It is named by how many bands of blocks stand to its left: with none, it is under the grid.
 */
export function freeCorner(
  { size, span }: Staircase,
  { mode, cell }: GridFit,
  box: Box,
  isEnough: (corner: Box) => boolean,
): number | undefined {
  if (mode !== 'whole') return undefined;
  const areas = range(span + 1).map((bands) => {
    const width = box.width - (bands && LABELS.side + bands * size * cell);
    const height = box.height - LABELS.top - (span - bands) * size * cell;
    return isEnough({ width, height }) ? width * height : 0;
  });
  const largest = Math.max(...areas);
  return largest > 0 ? areas.indexOf(largest) : undefined;
}

/** Whether a street's names can be read in a box, and its rooms pressed. Narrow rooms need more lines. */
export function holdsStreet({ size, span }: Staircase, { width, height }: Box): boolean {
  const room = isTouch() || width < size * 100 ? FINGER + 4 : 36;
  return width >= size * 64 && height >= 56 + span * room;
}

/** What the styles need to draw the staircase, and to find its empty corner. */
export function staircaseProperties({ size, span }: Staircase, fit: GridFit, corner = 0): string {
  return `--size:${size};--span:${span};--cell:${fit.cell}px;--corner:${corner};--row-labels:${LABELS.side}px;--column-labels:${LABELS.top}px`;
}
