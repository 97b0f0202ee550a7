// The rooms of the street: what the marks say of each, and how the keys move among them.
import { cellOf } from '../../core/zebra/cell.js';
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
