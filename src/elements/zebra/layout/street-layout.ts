// Where the houses of a street, or the seats of a round table, stand in a box. Lengths are in pixels.
import { range } from '../../../core/shared/range.js';
import type { ValueLabels } from '../../../core/zebra/value-labels.js';
import type { Rect } from './frame-layout.js';
import type { Box } from './grid-sizes.js';

type Corner = Pick<Rect, 'x' | 'y'>;

export interface StreetLayout {
  /** The top left corner of each house or seat, and the size of them all. */
  readonly corners: readonly Corner[];
  readonly house: Box;
  /** The height of a house's roof or label. Its rooms are under that, so many `across`. */
  readonly top: number;
  readonly across: number;
  readonly room: Box;
  /** The round table, whose edge runs under the seats. */
  readonly table?: Rect;
}

/** A house's walls on each side, and the gap between two houses. */
const WALL = 1;
const GAP = 3;
const LARGEST_ROOM: Box = { width: 124, height: 76 };
const SEAT_LABEL = 16;
const LOWEST_SEAT_ROOM = 16;
/** Seats are kept further apart than houses, so that the table shows between them. */
const SEAT_GAP = 8;
/** The middle of the table stays bare, for the arrow that shows which way the numbers go. */
const MIDDLE = 36;

/** A ring stands in a row too, where its box is too small for a table whose rooms can be read. */
export function streetLayout(labels: ValueLabels, box: Box): StreetLayout {
  return (labels.isRing ? roundTable(labels, box) : undefined) ?? rowOfHouses(labels, box);
}

/** How high a street likes to be where its page gives it a width alone. */
export function naturalHeight({ isRing, categories }: ValueLabels, width: number): number {
  const rooms = categories.length - 1;
  return isRing ? Math.min(width * 1.3, 240 + rooms * 90) : 44 + rooms * 50;
}

/** How comfortable a room of this size is. Below 1, it is too small to play in. */
export function easeOf({ width, height }: Box, leastHeight: number): number {
  return Math.min(width / 40, height / leastHeight);
}

function rowOfHouses({ size, categories, isStreet }: ValueLabels, box: Box): StreetLayout {
  const rooms = categories.length - 1;
  const width = Math.floor(Math.min((box.width + GAP) / size - GAP, LARGEST_ROOM.width + 2 * WALL));
  const top = Math.floor(
    Math.max(16, Math.min(box.height / (rooms + 1.5), isStreet ? width / 2 : 28, 48)),
  );
  const room = {
    width: width - 2 * WALL,
    height: Math.floor(Math.min((box.height - top - 2 * WALL) / rooms, LARGEST_ROOM.height)),
  };
  const house = { width, height: top + rooms * room.height + 2 * WALL };
  const x = Math.floor((box.width + GAP - size * (width + GAP)) / 2);
  const y = Math.floor((box.height - house.height) / 2);
  const corners = range(size).map((index) => ({ x: x + index * (width + GAP), y }));
  return { corners, house, top, across: 1, room };
}

/** Tries rooms of a few shapes in each number of columns, on a circle and on ever flatter ovals. */
function roundTable(labels: ValueLabels, box: Box): StreetLayout | undefined {
  const rooms = labels.categories.length - 1;
  const tries = [1, 1.25, 1.6, 4].flatMap((flatness) =>
    range(Math.min(rooms, 4)).flatMap((index) =>
      [1.3, 1.7, 2.2].flatMap((aspect) => {
        const across = index + 1;
        const layout = largestSeats(labels, box, { flatness, across, aspect });
        if (!layout) return [];
        // A rounder table, and rooms in fewer columns with no gap among them, are worth some size.
        const fullness = rooms / (across * Math.ceil(rooms / across));
        const side = Math.sqrt(layout.room.width * layout.room.height);
        return { layout, score: (side * fullness) / (flatness ** 0.15 * across ** 0.3) };
      }),
    ),
  );
  return tries.sort((a, b) => b.score - a.score).at(0)?.layout;
}

interface TableShape {
  /** The most that one of the table's diameters may be of the other. */
  readonly flatness: number;
  readonly across: number;
  /** A room's width over its height. */
  readonly aspect: number;
}

function largestSeats(labels: ValueLabels, box: Box, shape: TableShape): StreetLayout | undefined {
  const highest = Math.floor(Math.min(LARGEST_ROOM.height, LARGEST_ROOM.width / shape.aspect));
  for (let height = highest; height >= LOWEST_SEAT_ROOM; height -= 2) {
    const layout = seatsAround(labels, box, shape, height);
    if (layout.table.width <= 0 || layout.table.height <= 0 || !areClear(layout, box)) continue;
    // The table reaches well beyond the seats' centres, so that its round edge shows between them.
    const { house, table } = layout;
    const rim = Math.min(house.width, house.height) * 0.3;
    const [x, y] = [table.x - rim, table.y - rim];
    return { ...layout, table: { x, y, width: box.width - 2 * x, height: box.height - 2 * y } };
  }
  return undefined;
}

/** The first seat is at the top, and the others follow clockwise. */
function seatsAround(
  { size, categories }: ValueLabels,
  box: Box,
  { flatness, across, aspect }: TableShape,
  roomHeight: number,
): StreetLayout & { table: Rect } {
  const room = { width: Math.round(roomHeight * aspect), height: roomHeight };
  const down = Math.ceil((categories.length - 1) / across);
  const house = {
    width: across * room.width + 2 * WALL,
    height: SEAT_LABEL + down * room.height + 2 * WALL,
  };
  const [freeX, freeY] = [box.width - house.width, box.height - house.height];
  // More than this would only put an empty table between seats that are as large as they get.
  const most = (Math.max(house.width, house.height) * Math.max(size, 6)) / 2.4;
  const width = Math.min(freeX, freeY * flatness, most);
  const height = Math.min(freeY, freeX * flatness, most);
  const table = { x: (box.width - width) / 2, y: (box.height - height) / 2, width, height };
  const corners = range(size).map((seat) => {
    const angle = (2 * Math.PI * seat) / size;
    return {
      x: Math.round((freeX + width * Math.sin(angle)) / 2),
      y: Math.round((freeY - height * Math.cos(angle)) / 2),
    };
  });
  return { corners, house, top: SEAT_LABEL, across, room, table };
}

/** No two seats touch, and none covers the middle of the table. */
function areClear({ corners, house }: StreetLayout, box: Box): boolean {
  const middle = { x: (box.width - house.width) / 2, y: (box.height - house.height) / 2 };
  const areApart = (a: Corner, b: Corner, width: number, height: number): boolean =>
    Math.abs(a.x - b.x) >= width || Math.abs(a.y - b.y) >= height;
  return corners.every(
    (corner, i) =>
      areApart(corner, middle, (house.width + MIDDLE) / 2, (house.height + MIDDLE) / 2) &&
      corners
        .slice(0, i)
        .every((other) => areApart(corner, other, house.width + SEAT_GAP, house.height + SEAT_GAP)),
  );
}
