import { MOST_NAMED } from '../../../core/exact-cover/timeline/step-parts.js';
import {
  FONTS,
  LINE,
  ROW_MARK,
  sized,
  type Box,
  type MatrixExtent,
  type MatrixGeometry,
} from '../drawing/geometry.js';

/** The line under a matrix in focus, which says how much of it is shown. */
const CAPTION_HEIGHT = 18;
/** A sentence may name a row and some that it removes. */
const FEWEST_ROWS = MOST_NAMED.rows + 1;
/** A step is seldom about more rows than this, so any further room makes them higher. */
const ENOUGH_ROWS = 10;
/** In ems. */
const SHORT_NAME = 3;
/** The room after a row in focus, for the count of its 1s that are out of sight. */
const REST_WIDTH = 1.7;

/** How to draw a part of a matrix that does not fit its box. */
export function focusGeometryOf(extent: MatrixExtent, box: Box): MatrixGeometry {
  // A row that is tried should show all its columns, and a larger type should show some more.
  const focused = [false, true].flatMap((turned) =>
    FONTS.map((font) => inFocus(extent, box, font, turned)),
  );
  const spare = (font: number): number => Math.max(0, font - 13);
  const hasRoom = ({ rows, columns, font }: MatrixGeometry): boolean =>
    rows >= FEWEST_ROWS + 2 * spare(font) &&
    columns >= Math.min(extent.ones + spare(font), extent.columns);
  // A solution should show every primary column, which is worth turning short names for.
  const showsCover = ({ columns, turned }: MatrixGeometry): boolean =>
    columns >= extent.primary && (!turned || extent.columnName <= SHORT_NAME);
  const roomy = focused.filter(hasRoom);
  return withHighRows(roomy.find(showsCover) ?? roomy[0] ?? squeezed(extent, box), extent, box);
}

/** Rows in focus take any room to spare, and as many lines as their names need to be whole. */
function withHighRows(geometry: MatrixGeometry, extent: MatrixExtent, box: Box): MatrixGeometry {
  const { font, labelWidth, headHeight } = geometry;
  const height = box.height - CAPTION_HEIGHT - headHeight;
  const lines = Math.min(3, Math.ceil(extent.rowName / (labelWidth / font - ROW_MARK)));
  const spare = Math.min(2.4 * font, height / ENOUGH_ROWS);
  const rowHeight = Math.floor(Math.max(geometry.rowHeight, spare, lines * LINE * font + 3));
  return { ...geometry, rowHeight, rows: Math.max(1, Math.floor(height / rowHeight)) };
}

/** The densest drawing, for scrolling over the whole of a large matrix. */
export function scrollingGeometryOf(extent: MatrixExtent, box: Box): MatrixGeometry {
  const turned = inFocus(extent, box, 12, true);
  return extent.columnName > 1.5 && turned.rows >= FEWEST_ROWS
    ? turned
    : inFocus(extent, box, 12, false);
}

function inFocus(
  extent: MatrixExtent,
  { width, height }: Box,
  font: number,
  turned: boolean,
): MatrixGeometry {
  const thumbnailWidth = Math.round(Math.max(48, Math.min(96, width / 7)));
  const rest = {
    width: width - thumbnailWidth - REST_WIDTH * font,
    height: height - CAPTION_HEIGHT,
  };
  return { ...sized(extent, rest, font, turned), thumbnailWidth };
}

/** Where no type leaves room, names take three lines, in columns as narrow as their longest word. */
function squeezed(extent: MatrixExtent, box: Box): MatrixGeometry {
  const upright = inFocus(extent, box, 12, false);
  if (upright.columns >= extent.ones) return upright;
  const { thumbnailWidth, rowHeight } = upright;
  const labelWidth = Math.min(upright.labelWidth, Math.floor(box.width * 0.38));
  const width = box.width - thumbnailWidth - labelWidth - REST_WIDTH * 12;
  const cellWidth = Math.min(
    upright.cellWidth,
    Math.max(20, Math.ceil(extent.columnWord * 12) + 2, Math.floor(width / extent.ones)),
  );
  const headHeight = upright.headHeight + (cellWidth < upright.cellWidth ? 12 : 0);
  const rows = Math.max(1, Math.floor((box.height - CAPTION_HEIGHT - headHeight) / rowHeight));
  return {
    ...upright,
    labelWidth,
    cellWidth,
    headHeight,
    rows,
    columns: Math.max(1, Math.floor(width / cellWidth)),
  };
}
