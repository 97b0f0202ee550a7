// The rooms of the street: what the marks say of each, how it is lit, and how the keys move among them.
import { cellOf, valuesOf } from '../../core/zebra/cell.js';
import { lightOf, litCells, type Lights } from '../../language/zebra/hints/lights.js';
import type { ShownMarks } from './selectors.js';
import type { ZebraState } from './state.js';
import type { ValueLabels } from '../../core/zebra/value-labels.js';
import { wordsFor } from '../../language/zebra/game-words.js';

/** The place of one category in one house. */
export interface Room {
  readonly house: number;
  readonly category: number;
}

/** What the marks say of a room. */
export interface RoomState {
  /** Its one value with a ✓, in ink or else in pencil. */
  readonly placed?: number;
  readonly kind: 'taken' | 'pencilled' | 'open' | 'stuck';
  /** The values that ink has not ruled out, and those of them that pencil has. */
  readonly options: readonly number[];
  readonly doubted: readonly number[];
}

export function roomState(
  { labels }: ZebraState,
  marks: ShownMarks,
  { house, category }: Room,
): RoomState {
  const values = labels.categories[category];
  const having = (...wanted: string[]): number[] =>
    values.filter((value) => wanted.includes(marks.at(cellOf(house, value))));
  const inked = marks.tenantOf(house, values);
  const guesses = having('pencil-yes');
  const placed = inked ?? (guesses.length === 1 ? guesses[0] : undefined);
  const options = having('blank', 'yes', 'pencil-yes', 'pencil-no');
  const ifEmpty = options.length > 0 ? 'open' : 'stuck';
  return {
    placed,
    kind: inked !== undefined ? 'taken' : placed !== undefined ? 'pencilled' : ifEmpty,
    options,
    doubted: having('pencil-no'),
  };
}

/**
 * How each value of a room is lit, as the names of classes. The street has no place for a cell that
 * is in no house, such as "the doctor has the fox", so both of its values are `named` in every house.
 */
export function roomLights(
  { categories, size }: ValueLabels,
  lights: Lights,
  { house, category }: Room,
): string[] {
  const pairs = litCells(lights).map(valuesOf);
  const named = [lights.values, ...pairs.filter((pair) => Math.min(...pair) >= size)].flat();
  return categories[category].map((value) => {
    const cell = cellOf(house, value);
    const light = lightOf(lights, cell, []) || (named.includes(value) ? 'named' : '');
    const ghost = lights.supposed?.find(([other]) => other === cell)?.[1];
    return ghost ? `${light} ghost-${ghost}` : light;
  });
}

/** "zebra", "zebra, pencilled in", or "could be fox, zebra (pencilled out)". */
export function describeRoom({ labels, language }: ZebraState, room: RoomState): string {
  const { looks, oneOf } = wordsFor(language);
  const { placed, kind, options, doubted } = room;
  if (placed !== undefined)
    return labels.label(placed) + (kind === 'pencilled' ? `, ${looks['pencil-yes']}` : '');
  const note = (value: number): string =>
    doubted.includes(value) ? ` (${looks['pencil-no']})` : '';
  return oneOf(options.map((value) => labels.label(value) + note(value)));
}

/** The room that a key leads to, if it is one that moves. A ring has no ends to stop at. */
export function roomAfterKey(
  { size, categories, isRing }: ValueLabels,
  { house, category }: Room,
  key: string,
): Room | undefined {
  const along = (by: number): number =>
    isRing ? (house + by + size) % size : Math.min(size - 1, Math.max(0, house + by));
  const moves: Partial<Record<string, Room>> = {
    ArrowLeft: { house: along(-1), category },
    ArrowRight: { house: along(1), category },
    ArrowUp: { house, category: Math.max(1, category - 1) },
    ArrowDown: { house, category: Math.min(categories.length - 1, category + 1) },
    Home: { house: 0, category },
    End: { house: size - 1, category },
  };
  return moves[key];
}
