// How large a grid's cells and labels are in a given box. All lengths are in pixels.
import type { ValueLabels } from '../../../core/zebra/value-labels.js';
import { Staircase } from './staircase.js';
import { countLines, shortened, widthFor, type MeasureText } from './text-fit.js';

export interface Box {
  readonly width: number;
  readonly height: number;
}

export interface GridNeeds {
  readonly labels: ValueLabels;
  readonly hasPicture: (category: number) => boolean;
  /** In the labels' font. */
  readonly measure: MeasureText;
  readonly isTouch: boolean;
}

export interface GridSizes extends Box {
  readonly needs: GridNeeds;
  readonly cell: number;
  /** Of the labels. */
  readonly fontSize: number;
  /** The room of the row labels and of the column labels, each with its category's tab. */
  readonly side: number;
  readonly top: number;
  /** The column labels fit without being turned. */
  readonly isLevel: boolean;
  /** Each value's text at the head of its row, and of its column. */
  readonly rowTexts: readonly string[];
  readonly columnTexts: readonly string[];
  /** The height of a hint's clue, where that is quoted over the grid. */
  readonly quote?: number;
  /** Present where one block is in sight: a block's size in the map, and where the map stands. */
  readonly map?: { readonly tile: Box; readonly isBeside: boolean };
}

export const FINGER = 44;
/** The strip with a category's name, and the map's labels and gaps. The styles get these too. */
export const TAB = 18;
export const MAP = { side: 54, top: 16, gap: 4 };

const WHOLE_CELL = { least: 20, most: 40 };
const BLOCK_CELL = { least: 32, most: 60 };
/** What `measure` goes by. */
export const FONT_SIZE = 13;
const LINE = 14;
const PICTURE = 18;
const PADDING = 8;
/** The least and the most room for a label's text, along its line. */
const TEXT = { least: 44, side: 130, top: 92 };
/** More would take too long to draw, and nobody could take them in. */
const MOST_COLUMNS = 48;

/** The whole staircase where its cells are large enough, else one block with a map. */
export function gridSizes(needs: GridNeeds, box: Box): GridSizes {
  return wholeSizes(needs, box) ?? blockSizes(needs, box);
}

export function wholeSizes(needs: GridNeeds, box: Box, most = Infinity): GridSizes | undefined {
  const count = new Staircase(needs.labels).columns.length;
  const least = needs.isTouch ? FINGER : WHOLE_CELL.least;
  const fitting = Math.floor((Math.min(box.width, box.height) - TAB) / count);
  const largest = Math.min(most, fitting, count > 9 ? Math.max(least, WHOLE_CELL.most) : 52);
  for (let cell = largest; cell >= least && count <= MOST_COLUMNS; cell--) {
    const room = { width: box.width - cell * count, height: box.height - cell * count };
    const wanted = wantedRoom(needs, cell);
    // Only the smallest cells are worth cutting a label for.
    const needed = cell > least ? wanted : leastRoom(wanted);
    if (room.width < needed.side || room.height < needed.top) continue;
    const [side, top] = [Math.min(wanted.side, room.width), Math.min(wanted.top, room.height)];
    return {
      ...withTexts(needs, cell, { ...wanted, side, top }),
      width: side + cell * count,
      height: top + cell * count,
    };
  }
  return undefined;
}

/** The staircase's empty corner, if a street would fit there. */
export function cornerOf(
  { size, span }: Staircase,
  { cell, map }: GridSizes,
): number[] | undefined {
  const [width, height] = [Math.ceil(span / 2), Math.floor(span / 2)].map(
    (blocks) => blocks * size * cell - 8,
  );
  return !map && width >= size * 56 && height >= 68 + span * 36 ? [width, height] : undefined;
}

function blockSizes(needs: GridNeeds, box: Box): GridSizes {
  const { size, span } = new Staircase(needs.labels);
  const least = size > 5 ? BLOCK_CELL.least : FINGER;
  const mapOf = (tile: number): Box => ({
    width: MAP.side + span * tile,
    height: MAP.top + span * tile,
  });
  const isBeside =
    box.width >= wantedRoom(needs, FINGER).side + size * FINGER + mapOf(FINGER).width;
  const fits = (cell: number): boolean => {
    const { side, top } = wantedRoom(needs, cell);
    // Cells larger than a finger come after a map that a finger can use.
    const map = mapOf(cell > FINGER ? FINGER + 4 : 26);
    const [across, down] = isBeside ? [map.width, 0] : [0, map.height];
    return (
      side + size * cell + across + MAP.gap <= box.width &&
      top + size * cell + down + MAP.gap <= box.height
    );
  };
  let cell = BLOCK_CELL.most;
  while (cell > least && !fits(cell)) cell--;

  const wanted = wantedRoom(needs, cell);
  const side = Math.max(
    leastRoom(wanted).side - 24,
    Math.min(wanted.side, box.width - size * cell),
  );
  const block = { width: side + size * cell, height: wanted.top + size * cell };
  const room = isBeside
    ? { width: box.width - block.width - MAP.gap, height: Math.min(box.height, block.height) }
    : { width: box.width, height: box.height - block.height - MAP.gap };
  const [across, down] = [(room.width - MAP.side) / span, (room.height - MAP.top) / span];
  const height = Math.floor(Math.max(16, Math.min(down, across * 1.2, 72)));
  const width = Math.floor(Math.min(across, Math.max(FINGER + 12, height * 1.3)));
  const map = { width: MAP.side + span * width, height: MAP.top + span * height };
  return {
    ...withTexts(needs, cell, { ...wanted, side }),
    map: { tile: { width, height }, isBeside },
    width: isBeside ? block.width + MAP.gap + map.width : Math.max(block.width, map.width),
    height: isBeside ? Math.max(block.height, map.height) : block.height + MAP.gap + map.height,
  };
}

type LabelRoom = Pick<GridSizes, 'side' | 'top' | 'isLevel'>;

/** The room that the labels need beside cells of this size, up to a limit. */
export function wantedRoom(
  needs: GridNeeds,
  cell: number,
  { rows, columns }: Pick<Staircase, 'rows' | 'columns'> = new Staircase(needs.labels),
): LabelRoom {
  const { labels, hasPicture } = needs;
  const measure = measureBeside(needs, cell);
  const picture = (value: number): number => (hasPicture(labels.categoryOf(value)) ? PICTURE : 0);
  const along = (values: readonly number[], most: number): number => {
    const lengths = values.map((value) => {
      const length = widthFor(textOf(labels, value), linesBeside(cell), measure);
      return Math.min(length + 1, most) + picture(value);
    });
    return TAB + PADDING + Math.max(...lengths);
  };
  const isLevel = columns.every((value) => widthFor(textOf(labels, value), 2, measure) < cell - 1);
  const levelHeights = columns.map(
    (value) => countLines(textOf(labels, value), cell - 2, measure) * LINE + picture(value),
  );
  const top = isLevel ? TAB + PADDING + Math.max(...levelHeights) : along(columns, TEXT.top);
  return { side: along(rows, TEXT.side), top, isLevel };
}

function leastRoom({ side, top, isLevel }: LabelRoom): LabelRoom {
  const least = TAB + PADDING + PICTURE + TEXT.least;
  return { side: Math.min(side, least), top: Math.min(top, least), isLevel };
}

export function withTexts(
  needs: GridNeeds,
  cell: number,
  room: LabelRoom,
): Omit<GridSizes, keyof Box> {
  const { labels, hasPicture } = needs;
  const measure = measureBeside(needs, cell);
  const textsIn = (length: number): string[] =>
    labels.categories.flatMap((values, category) => {
      const width = length - TAB - PADDING - (hasPicture(category) ? PICTURE : 0);
      const fits = (text: string): boolean => countLines(text, width, measure) <= linesBeside(cell);
      return shortened(
        values.map((value) => textOf(labels, value)),
        fits,
      );
    });
  return {
    ...room,
    needs,
    cell,
    fontSize: fontSizeBeside(cell),
    rowTexts: textsIn(room.side),
    columnTexts: textsIn(room.isLevel ? Infinity : room.top),
  };
}

/** Beside the smallest cells, smaller type keeps more labels whole. */
function fontSizeBeside(cell: number): number {
  return cell > WHOLE_CELL.least ? FONT_SIZE : 11;
}

function linesBeside(cell: number): number {
  return Math.max(1, Math.floor((cell - 2) / LINE));
}

function measureBeside({ measure }: GridNeeds, cell: number): MeasureText {
  return (text) => (measure(text) * fontSizeBeside(cell)) / FONT_SIZE;
}

function textOf(labels: ValueLabels, value: number): string {
  return labels.label(value) + labels.groupNote(value);
}
