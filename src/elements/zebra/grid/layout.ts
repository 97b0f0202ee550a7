import { range } from '../../../core/shared/range.js';
import type { Cast } from '../play/cast.js';

/** A place in the staircase, counted in cells from its top left. */
export interface Spot {
  readonly row: number;
  readonly column: number;
}

/**
 * The standard staircase. The first category heads the top band, against all the others; below it
 * the others follow from the last backwards, each band a block shorter than the one above.
 */
export class Staircase {
  /** The value of each column and of each row. */
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  /** The number of blocks along the top, and of bands. */
  readonly span: number;
  readonly size: number;
  /** The letters in the longest word of any label. */
  readonly longestWord: number;

  constructor(cast: Cast) {
    const { categories, size } = cast;
    const [first, ...others] = categories;
    this.columns = others.flat();
    this.rows = [first, ...others.slice(1).reverse()].flat();
    this.span = others.length;
    this.size = size;
    const words = categories.flat().flatMap((value) => cast.label(value).split(' '));
    this.longestWord = Math.max(...words.map(({ length }) => length));
  }

  lengthOf(row: number): number {
    return (this.span - Math.floor(row / this.size)) * this.size;
  }

  has({ row, column }: Spot): boolean {
    return row >= 0 && column >= 0 && column < this.lengthOf(row);
  }

  /** The top left spot of every block, in reading order. */
  get blocks(): Spot[] {
    const { span, size } = this;
    return range(span).flatMap((band) =>
      range(span - band).map((block) => ({ row: band * size, column: block * size })),
    );
  }

  blockOf({ row, column }: Spot): Spot {
    return { row: row - (row % this.size), column: column - (column % this.size) };
  }

  /** Where the cell of two values is. */
  spotOf([a, b]: readonly number[]): Spot {
    const spot = { row: this.rows.indexOf(a), column: this.columns.indexOf(b) };
    return this.has(spot) ? spot : { row: this.rows.indexOf(b), column: this.columns.indexOf(a) };
  }
}

export interface Layout {
  /** The whole staircase is in sight. Otherwise one block is, with a map of the rest. */
  readonly isWhole: boolean;
  /** In pixels: a cell's side, and the width of the row labels. */
  readonly cell: number;
  readonly labels: number;
  /** The row labels have no room for their icons. */
  readonly isTight: boolean;
  /** The column labels fit without being turned. */
  readonly isLevel: boolean;
  /** How many columns of the one block are in sight. */
  readonly shownColumns: number;
  /** The map stands beside the one block. */
  readonly mapIsBeside: boolean;
  /** The street's room in the staircase's empty corner, in blocks, if it fits there. */
  readonly corner?: { readonly wide: number; readonly high: number };
}

/** Below this, the game is laid out for a phone. */
export const NARROW = 520;

const FINGER = 44;
const MOUSE = 24;
const LARGEST = { whole: 38, block: 64 };
const LABELS = { least: 58, beside: 96, most: 124 };
/** Roughly: a letter of a label, and the tab, icon and padding around a row's label. */
const LETTER = 7.3;
const AROUND_LABEL = 46;
const MAP_TILE = 36;
/** More would take too long to draw, and nobody could take them in. */
const MOST_COLUMNS = 40;

/** The least width at which the clues may stand beside this grid. */
export function widthWanted({ size, span }: Staircase): number {
  const whole = size * span * 27 + LABELS.most;
  return size * span > 25 ? 720 : Math.max(whole, NARROW + 60);
}

export function layoutFor(stairs: Staircase, width: number): Layout {
  const word = Math.ceil(stairs.longestWord * LETTER);
  const sizes = sizesFor(stairs, width, Math.min(word + AROUND_LABEL, LABELS.most + 20));
  return { ...sizes, isTight: sizes.labels < word + AROUND_LABEL, isLevel: word <= sizes.cell };
}

function sizesFor(
  { size, span }: Staircase,
  width: number,
  wanted: number,
): Omit<Layout, 'isTight' | 'isLevel'> {
  const isTouch = matchMedia('(pointer: coarse)').matches;
  const columns = size * span;
  const least = isTouch || width < NARROW ? FINGER : MOUSE;
  const largest = columns > 9 ? Math.max(least, LARGEST.whole) : FINGER + 4;
  const fitting = (labels: number): number => Math.floor((width - labels - 1) / columns);
  const cell = Math.min(
    largest,
    Math.max(fitting(wanted), Math.min(least, fitting(LABELS.beside))),
  );
  if (cell >= least && columns <= MOST_COLUMNS) {
    const [wide, high] = [Math.ceil(span / 2), Math.floor(span / 2)];
    const fits = wide * cell >= 58 && high * size * cell >= 76 + span * (isTouch ? FINGER : 36);
    const labels = Math.min(wanted + 8, width - cell * columns - 1);
    const corner = fits ? { wide, high } : undefined;
    return { isWhole: true, cell, labels, shownColumns: size, mapIsBeside: false, corner };
  }

  const map = 30 + span * Math.max(MAP_TILE, isTouch ? FINGER : 0, 220 / span);
  const mapIsBeside = width - map >= size * FINGER + LABELS.least + 16;
  const room = (mapIsBeside ? width - map - 16 : width) - 1;
  // Where a whole row of finger-sized cells does not fit, the block is shown in pages.
  const pages = Math.ceil(size / Math.max(1, Math.floor((room - LABELS.least) / FINGER)));
  const shownColumns = Math.ceil(size / pages);
  const share = Math.floor((room - wanted) / shownColumns);
  const blockCell = Math.max(FINGER, Math.min(size > 5 ? FINGER + 4 : LARGEST.block, share));
  const labels = Math.min(wanted + 8, room - blockCell * shownColumns);
  return { isWhole: false, cell: blockCell, labels, shownColumns, mapIsBeside };
}

/** The rows and columns in sight, given the spot that has to be among them. */
export function windowAt(
  stairs: Staircase,
  layout: Layout,
  spot: Spot,
): { rows: number[]; columns: number[] } {
  const { size } = stairs;
  if (layout.isWhole)
    return { rows: range(stairs.rows.length), columns: range(stairs.columns.length) };
  const block = stairs.blockOf(spot);
  const { shownColumns } = layout;
  const start = Math.floor((spot.column - block.column) / shownColumns) * shownColumns;
  return {
    rows: range(size).map((i) => block.row + i),
    columns: range(Math.min(shownColumns, size - start)).map((i) => block.column + start + i),
  };
}
