// How a room of the street shows its value, or those that it can still have. Lengths are in pixels.
import { range } from '../../../core/shared/range.js';
import type { Box } from './grid-sizes.js';
import { shortened, type MeasureText } from './text-fit.js';

/** The size of type that a `MeasureText` measures, and how much wider a placed value's type is. */
const MEASURED = 13;
const HEAVIER = 1.05;
const LINE = 1.1;
const SMALLEST_TYPE = 9;
const SMALLEST_PICTURE = 9;
/** Inside a room's own edges. */
const PADDING = 4;

/** One of a category's labels on one line: smaller first, and then cut. `size` is that of its type. */
export function fitLabel(
  labels: readonly string[],
  index: number,
  { width, height }: Box,
  measure: MeasureText,
): { readonly text: string; readonly size: number } {
  const widthAt = (label: string, size: number): number =>
    (measure(label) * HEAVIER * size) / MEASURED;
  const fitting = (width - PADDING) / widthAt(labels[index], 1);
  const size = Math.floor(Math.max(SMALLEST_TYPE, Math.min(15, height * 0.7, width / 4, fitting)));
  return {
    size,
    text: shortened(labels, (label) => widthAt(label, size) <= width - PADDING)[index],
  };
}

/** How to draw what is still possible, in so many `columns`, each at the `size` of its type or picture. */
export type FittedOptions = { readonly columns: number; readonly size: number } & (
  | { readonly as: 'pictures' }
  | { readonly as: 'words'; readonly texts: readonly string[] }
  /** There is room for neither, so each is a dot. */
  | { readonly as: 'dots' }
);

/** Fits `count` of a category's values in a room: the fewer are left, the more each one shows. */
export function fitOptions(
  labels: readonly string[],
  hasPictures: boolean,
  count: number,
  room: Box,
  measure: MeasureText,
): FittedOptions {
  const grids = range(Math.max(1, count)).map((index) => ({
    columns: index + 1,
    width: (room.width - PADDING) / (index + 1),
    height: (room.height - PADDING) / Math.ceil(Math.max(1, count) / (index + 1)),
  }));
  const sideOf = ({ width, height }: Box): number =>
    Math.floor(Math.min(width - 1, height - 1, 22));
  // Of two grids that are as good, the one with fewer rows is the tidier.
  const square = grids.reduce((a, b) =>
    sideOf(b) > sideOf(a) || (b.columns === count && sideOf(b) === sideOf(a)) ? b : a,
  );
  if (hasPictures && sideOf(square) >= SMALLEST_PICTURE) {
    return { as: 'pictures', columns: square.columns, size: sideOf(square) };
  }

  const worded = grids.flatMap(({ columns, width, height }) =>
    [12, 10, SMALLEST_TYPE].flatMap((size) => {
      const space = columns > 1 ? 3 : 0;
      const fits = (text: string): boolean => (measure(text) * size) / MEASURED + space <= width;
      const texts = size * LINE <= height && abbreviated(labels, fits);
      return texts ? { as: 'words' as const, columns, size, texts } : [];
    }),
  );
  const merit = ({ texts, size }: (typeof worded)[number]): number =>
    Math.sqrt(texts.join('').length) * size;
  if (worded.length > 0) return worded.reduce((a, b) => (merit(b) > merit(a) ? b : a));
  return {
    as: 'dots',
    columns: square.columns,
    size: Math.max(2, Math.min(5, sideOf(square) - 1)),
  };
}

/** The labels in a form that fits and tells them apart: whole, as numbers, cut, or as initials. */
function abbreviated(
  labels: readonly string[],
  fits: (text: string) => boolean,
): readonly string[] | undefined {
  if (labels.every(fits)) return labels;
  const starts = (length: number): string[] =>
    labels.map((label) => (label.match(/\P{M}\p{M}*/gu) ?? []).slice(0, length).join(''));
  const areGood = (texts: readonly string[]): boolean =>
    new Set(texts).size === texts.length && texts.every((text) => text !== '' && fits(text));
  // Of "$40" or "7 pm" the number is enough, and a part of it would be another number.
  const numbers = labels.map((label) => /-?\d[\d.,:]*/.exec(label)?.[0] ?? '');
  if (!numbers.includes('')) return areGood(numbers) ? numbers : undefined;
  const cut = starts(4).every((start) => fits(`${start}…`)) ? shortened(labels, fits) : [''];
  return [cut, starts(2), starts(1)].find(areGood);
}
