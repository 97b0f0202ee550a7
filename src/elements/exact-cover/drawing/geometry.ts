import { columnCount, rowName } from '../../../core/exact-cover/names.js';
import type { Problem } from '../../../core/exact-cover/problem.js';

/** What decides how large a matrix is drawn. Each width is that of the widest name, in ems. */
export interface MatrixExtent {
  readonly rows: number;
  readonly columns: number;
  readonly primary: number;
  /** The most 1s in one row. */
  readonly ones: number;
  readonly rowName: number;
  readonly columnName: number;
  /** The same, where a column's name may break once at a space. */
  readonly columnLine: number;
  /** The same, where it may break at every space. */
  readonly columnWord: number;
  readonly colorName: number;
}

/** How a matrix is drawn in its box, in pixels. */
export interface MatrixGeometry {
  /** All of it fits. If not, it is drawn in focus, beside a thumbnail. */
  readonly fits: boolean;
  /** The names of the columns run upwards. */
  readonly turned: boolean;
  readonly font: number;
  readonly labelWidth: number;
  readonly headHeight: number;
  readonly cellWidth: number;
  readonly rowHeight: number;
  readonly thumbnailWidth: number;
  /** How many rows and columns there is room for. */
  readonly rows: number;
  readonly columns: number;
}

export interface Box {
  readonly width: number;
  readonly height: number;
}

export const FONTS = [17, 15, 13, 12];
const LARGEST_CELL = { width: 72, height: 36 };
/** The height of a line of a name, in ems. */
export const LINE = 1.15;
/** The room beside a row's name, for its mark, in ems. */
export const ROW_MARK = 1.9;
const MOST_MEASURED = 3000;

const extents = new WeakMap<Problem, MatrixExtent>();

export function extentOf(problem: Problem): MatrixExtent {
  const extent = extents.get(problem) ?? measured(problem);
  extents.set(problem, extent);
  return extent;
}

/** The height that shows a matrix whole at its largest. */
export function fullHeight(extent: MatrixExtent): number {
  return headHeight(extent, 17, extent.columnLine > 3) + extent.rows * LARGEST_CELL.height;
}

/** The largest type in which the matrix fits its box, with upright names if it can. If none does, the smallest. */
export function geometryOf(extent: MatrixExtent, box: Box): MatrixGeometry {
  const whole = [false, true]
    .flatMap((turned) => FONTS.map((font) => sized(extent, box, font, turned)))
    .find(({ rows, columns }) => rows >= extent.rows && columns >= extent.columns);
  if (!whole) return sized(extent, box, 12, false);
  const width = Math.min(LARGEST_CELL.width, (box.width - whole.labelWidth) / extent.columns);
  const height = Math.min(LARGEST_CELL.height, (box.height - whole.headHeight) / extent.rows);
  const cellWidth = Math.max(whole.cellWidth, Math.floor(width));
  return { ...whole, fits: true, cellWidth, rowHeight: Math.floor(height) };
}

/** How many lines a row has for its name. */
export function linesInRow({ rowHeight, font }: MatrixGeometry): number {
  return Math.floor(rowHeight / font / LINE);
}

export function scaled(geometry: MatrixGeometry, scale: number): MatrixGeometry {
  const { font, labelWidth, headHeight, cellWidth, rowHeight, thumbnailWidth } = geometry;
  return {
    ...geometry,
    font: font * scale,
    labelWidth: labelWidth * scale,
    headHeight: headHeight * scale,
    cellWidth: cellWidth * scale,
    rowHeight: rowHeight * scale,
    thumbnailWidth: thumbnailWidth * scale,
  };
}

/** About how wide a name is, in ems of a wide sans-serif. Measuring it would force a layout. */
export function textWidth(text: string): number {
  let width = 0;
  for (const character of text) {
    if (/[ iljtfrI.,:;'·|()-]/.test(character)) width += 0.36;
    else
      width += /[@#%mwMW\u2e80-\u{10ffff}]/u.test(character)
        ? 0.98
        : /[A-Z]/.test(character)
          ? 0.73
          : 0.64;
  }
  return width;
}

/** The tightest drawing in one type, with the rows and columns that it has room for. */
export function sized(
  extent: MatrixExtent,
  { width, height }: Box,
  font: number,
  turned: boolean,
): MatrixGeometry {
  const labelWidth = Math.ceil(Math.min((extent.rowName + ROW_MARK) * font, width * 0.48));
  const count = `${extent.rows}`.length * 0.5;
  const written = turned
    ? 0
    : Math.max(
        Math.min(extent.columnLine, 8),
        Math.min(extent.colorName, 3.6),
        Math.min(count, 1.7),
      );
  const cellWidth = Math.ceil(Math.max(font + 8, written * font + 5));
  const head = headHeight(extent, font, turned);
  const rowHeight = font + (font > 13 ? 10 : 7);
  const rows = Math.max(1, Math.floor((height - head) / rowHeight));
  const columns = Math.max(1, Math.floor((width - labelWidth) / cellWidth));
  return {
    fits: false,
    turned,
    font,
    labelWidth,
    headHeight: head,
    cellWidth,
    rowHeight,
    thumbnailWidth: 0,
    rows,
    columns,
  };
}

/** A head holds the column's name, and the count of its rows. */
function headHeight(
  { columnName, columnLine }: MatrixExtent,
  font: number,
  turned: boolean,
): number {
  const name = turned ? Math.min(columnName, 10) + 0.4 : columnLine < columnName ? 2.4 : 1.4;
  return Math.ceil((name + 1.3) * font);
}

function measured(problem: Problem): MatrixExtent {
  const most = <Item>(
    items: readonly Item[],
    size: (item: Item, index: number) => number,
  ): number => items.reduce((most, item, index) => Math.max(most, size(item, index)), 0);
  /** Of half a million names, an even sample is measured. */
  const widest = (names: readonly string[], widthOf = textWidth): number => {
    const stride = Math.ceil(names.length / MOST_MEASURED);
    return most(
      names.filter((_, i) => (names.length - 1 - i) % stride === 0),
      (name) => widthOf(name),
    );
  };
  const names = [...problem.primary, ...problem.secondary];
  const { rows } = problem;
  return {
    rows: rows.length,
    columns: columnCount(problem),
    primary: problem.primary.length,
    ones: most(rows, ({ columns }) => columns.length),
    rowName: widest(rows.map((_, row) => rowName(problem, row))),
    columnName: widest(names),
    columnLine: widest(names, widerLine),
    columnWord: widest(names, (name) => most(name.split(' '), (word) => textWidth(word))),
    colorName: widest(
      [...new Set(rows.flatMap(({ colors = [] }) => colors))].map((color) => color ?? ''),
    ),
  };
}

/** The width of the wider line, when a name is broken at the space nearest its middle. */
function widerLine(name: string): number {
  const middle = name.length >> 1;
  const breaks = [name.lastIndexOf(' ', middle), name.indexOf(' ', middle)].filter((at) => at > 0);
  const broken = breaks.map((at) =>
    Math.max(textWidth(name.slice(0, at)), textWidth(name.slice(at + 1))),
  );
  return Math.min(textWidth(name), ...broken);
}
