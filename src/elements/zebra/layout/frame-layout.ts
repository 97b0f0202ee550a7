// Where each part of a whole game stands in its frame. It depends on the puzzle and the frame's size
// alone, so nothing moves during play. All lengths are in pixels.
import { range } from '../../../core/shared/range.js';
import {
  FINGER,
  gridSizes,
  MAP,
  wholeSizes,
  type Box,
  type GridNeeds,
  type GridSizes,
} from './grid-sizes.js';
import { Staircase } from './staircase.js';
import { easeOf, naturalHeight, streetLayout } from './street-layout.js';
import { countLines } from './text-fit.js';

export interface Rect extends Box {
  readonly x: number;
  readonly y: number;
}

export interface FrameLayout {
  /** The clue, or advice, or the win. */
  readonly bar: Rect;
  readonly controls: Rect;
  /** The grid and what stands around it. A panel takes this place. */
  readonly board: Rect;
  readonly grid: Rect;
  readonly sizes: GridSizes;
  /** Each of these is absent where it has no room, and then opens as a panel. */
  readonly clues?: Rect;
  readonly street?: Rect;
  /** The list has smaller type. */
  readonly isCompact: boolean;
  /** Where the button that opens the street stands. */
  readonly streetButton: Rect;
}

type BoardLayout = Omit<FrameLayout, 'bar' | 'controls' | 'isCompact'>;

const GAP = 5;
/** What a room of the street leaves free between itself and the next. */
const ROOM_GAP = 2;
/** A narrow bar has its buttons on two levels. */
const BAR = { low: 58, high: 2 * FINGER + 2 };
/** From this width the clues, the bar and the controls stand in a column beside the board. */
const WIDE = 780;
/** The line above the street, with its name and its tally. */
const STREET_HEADING = 19;
/** A row of the list in the labels' font, and how much larger the list is where it has room. */
const LIST = { line: 16, padding: 8, number: 42, heading: 22, leastWidth: 190, roomy: 1.3 };
/** A quoted clue, whose type is a little larger than the labels'. */
const QUOTE = { line: 18, padding: 22, scale: 14 / 13, mostLines: 5 };

export function frameLayout(needs: GridNeeds, clues: readonly string[], frame: Box): FrameLayout {
  const { width, height } = frame;
  const row = needs.isTouch ? FINGER : 36;
  // The board is about as wide as it is high, and the column has the rest.
  const column = width >= WIDE ? Math.min(480, Math.max(300, width - height - 80)) : width;
  const controls = { x: 0, y: height - row, width: column, height: row };
  if (width >= WIDE) {
    const bar = { ...controls, y: controls.y - GAP - BAR.high, height: BAR.high };
    const board = { x: column + 3 * GAP, y: 0, width: width - column - 3 * GAP, height };
    const list = { x: 0, y: 0, width: column, height: bar.y - GAP };
    const isCompact = listHeight(needs, clues, column / 1.15) * LIST.roomy > list.height;
    return { ...withStreet(needs, board), clues: list, isCompact, bar, controls };
  }
  const bar = { x: 0, y: 0, width, height: width < 520 ? BAR.high : BAR.low };
  const board = { x: 0, y: bar.height + GAP, width, height: controls.y - bar.height - 2 * GAP };
  const plain = withStreet(needs, board);
  const layout =
    withList(needs, clues, board) ?? (plain.street ? plain : withScrollingList(needs, plain));
  const isAlone = !layout.clues && !layout.street && layout.sizes.map?.isBeside === false;
  const sizes = isAlone
    ? { ...layout.sizes, quote: quoteHeight(needs, clues, width) }
    : layout.sizes;
  return { ...layout, sizes, isCompact: width >= 520, bar, controls };
}

/** Enough for the longest clue, up to a limit, so that the grid stands still from hint to hint. */
function quoteHeight({ measure }: GridNeeds, clues: readonly string[], width: number): number {
  const lines = clues.map((text) =>
    countLines(`000 ${text}`, (width - QUOTE.padding) / QUOTE.scale, measure),
  );
  return Math.min(Math.max(1, ...lines), QUOTE.mostLines) * QUOTE.line + QUOTE.padding;
}

/** The board while the solver is shown: its view, and the street under it. */
export function solverLayout(board: Rect, rooms: number): { view: Rect; street: Rect } {
  const height = Math.round(Math.min(board.height * 0.34, 44 + rooms * 30));
  return {
    view: { ...board, height: board.height - height - GAP },
    street: { ...board, y: board.y + board.height - height, height },
  };
}

/** The whole staircase with the whole list of clues beside it, if there is room for both. That is worth smaller cells. */
function withList(
  needs: GridNeeds,
  clues: readonly string[],
  board: Rect,
): BoardLayout | undefined {
  const fitsList = ({ width, height }: Rect): boolean =>
    width >= LIST.leastWidth && listHeight(needs, clues, width) <= height;
  let sizes = wholeSizes(needs, board);
  for (; sizes; sizes = wholeSizes(needs, board, sizes.cell - 1)) {
    const grid = { ...board, width: sizes.width, height: sizes.height };
    const list = freeRects(needs, sizes, grid, board).find(fitsList);
    if (!list) continue;
    const street = streetIn(
      needs,
      freeRects(needs, sizes, grid, { ...board, width: list.x - board.x - GAP }),
    );
    return {
      board,
      grid,
      sizes,
      clues: list,
      street,
      streetButton: streetButtonOf(needs, sizes, grid),
    };
  }
  return undefined;
}

/** A list too long to be seen whole still stands beside a grid that leaves it a column. */
function withScrollingList(needs: GridNeeds, layout: BoardLayout): BoardLayout {
  const { board, sizes } = layout;
  const grid = { ...layout.grid, x: board.x };
  const [clues] = freeRects(needs, sizes, grid, board);
  if (clues.width < LIST.leastWidth) return layout;
  return { board, grid, sizes, clues, streetButton: streetButtonOf(needs, sizes, grid) };
}

function listHeight(
  { measure, isTouch }: GridNeeds,
  clues: readonly string[],
  width: number,
): number {
  const rows = clues.map(
    (text) => countLines(text, width - LIST.number, measure) * LIST.line + LIST.padding,
  );
  return rows.reduce((sum, row) => sum + Math.max(isTouch ? FINGER : 0, row), LIST.heading);
}

/** The grid stands in the middle, unless the street gains by its standing aside. */
function withStreet(needs: GridNeeds, board: Rect): BoardLayout {
  const sizes = gridSizes(needs, board);
  const [width, height] = [
    Math.min(sizes.width, board.width),
    Math.min(sizes.height, board.height),
  ];
  const [centred, aside] = [Math.floor((board.width - width) / 2), 0].map((offset) => {
    const grid = { x: board.x + offset, y: board.y, width, height };
    const street = streetIn(needs, freeRects(needs, sizes, grid, board));
    return { board, grid, sizes, street, streetButton: streetButtonOf(needs, sizes, grid) };
  });
  return (aside.street?.width ?? 0) > (centred.street?.width ?? 0) ? aside : centred;
}

/** The rectangles of `area` that the grid leaves empty, from the top right to the bottom left. */
function freeRects(needs: GridNeeds, sizes: GridSizes, grid: Rect, area: Rect): Rect[] {
  const { size, span } = new Staircase(needs.labels);
  const from = (x: number, y: number): Rect => {
    const [left, top] = [grid.x + x + (x > 0 ? 2 * GAP : 0), grid.y + y + (y > 0 ? GAP : 0)];
    return {
      x: left,
      y: top,
      width: area.x + area.width - left,
      height: area.y + area.height - top,
    };
  };
  const block = size * sizes.cell;
  const steps = sizes.map ? [] : range(span).slice(1);
  return [
    from(sizes.width, 0),
    ...steps.map((band) => from(sizes.side + (span - band) * block, sizes.top + band * block)),
    from(0, sizes.height),
  ];
}

/** The best of these places for the street, at the size that it needs. */
function streetIn({ labels, isTouch }: GridNeeds, places: readonly Rect[]): Rect | undefined {
  const fits = places
    .filter(({ width, height }) => width > 0 && height > STREET_HEADING)
    .map((place) => {
      const width = Math.min(place.width, labels.size * 110);
      const height = Math.min(place.height, STREET_HEADING + naturalHeight(labels, width) * 1.25);
      const { room, table } = streetLayout(labels, { width, height: height - STREET_HEADING });
      const rect = { ...place, y: place.y + place.height - height, width, height };
      // A ring that would have to stand in a row here is better seen as a table, in a panel.
      return {
        rect,
        ease:
          labels.isRing && !table ? 0 : easeOf(room, isTouch ? FINGER + ROOM_GAP : table ? 24 : 30),
      };
    });
  return fits.filter(({ ease }) => ease >= 1).sort((a, b) => b.ease - a.ease)[0]?.rect;
}

/** In the map's empty corner, or in that of the labels. */
function streetButtonOf({ labels }: GridNeeds, { map, side, top }: GridSizes, grid: Rect): Rect {
  const span = labels.categories.length - 1;
  if (!map || span < 2) return { ...grid, width: side - GAP, height: top - GAP };
  const tiles = Math.floor(span / 2);
  const [width, height] = [
    Math.ceil(span / 2) * map.tile.width - MAP.gap,
    tiles * map.tile.height - MAP.gap,
  ];
  return { x: grid.x + grid.width - width, y: grid.y + grid.height - height, width, height };
}
