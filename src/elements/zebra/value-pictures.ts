import { html, type TemplateResult } from 'lit';
import type { Puzzle } from '../../core/zebra/puzzle.js';
import type { ZebraState } from '../../play/zebra/state.js';
import { ownPicture } from './own-picture.js';
import { loadIcons, valueIcon } from './value-icons.js';
import { HUES } from './part.styles.js';
import { valuePaint } from './value-paints.js';

const HOUSE_COLOURS = ['purple', 'teal', 'orange', 'blue', 'pink', 'green', 'yellow', 'red'];

/** How the values of a puzzle look, by their numbers. A category has a look for all, or for none. */
interface ValuePictures {
  /** A dab of paint, or a drawing. */
  readonly pictures: readonly (TemplateResult | undefined)[];
  readonly paints: readonly (string | undefined)[];
}

const known = new WeakMap<Puzzle, ValuePictures>();

/** Call this before a puzzle is first drawn. */
export function loadPictures(puzzle: Puzzle): Promise<void> {
  return loadIcons(keysOf(puzzle).flat());
}

/** A value's picture: the author's, or else one of ours. Every part draws it through here. */
export function valuePicture(
  { puzzle, labels }: Pick<ZebraState, 'puzzle' | 'labels'>,
  value: number,
): TemplateResult | undefined {
  return ownPicture(labels, value) ?? valuePictures(puzzle).pictures[value];
}

/** The colour that a value names, if it names one. */
export function paintOf(puzzle: Puzzle, value: number): string | undefined {
  return valuePictures(puzzle).paints[value];
}

function valuePictures(puzzle: Puzzle): ValuePictures {
  const found = known.get(puzzle) ?? findPictures(puzzle);
  known.set(puzzle, found);
  return found;
}

/** The class that gives a category its pastel. */
export function hueOf(category: number): string {
  return `hue-${category % HUES.length}`;
}

/** A house takes the colour that is placed in it. Where there are no colours to find, it has its own. */
export function housePaint(
  puzzle: Puzzle,
  house: number,
  tenants: readonly (number | undefined)[],
): string | undefined {
  const { paints } = valuePictures(puzzle);
  if (!paints.some(Boolean)) return valuePaint(HOUSE_COLOURS[house % HOUSE_COLOURS.length]);
  const colours = paints.findIndex(Boolean) / puzzle.categories[0].values.length;
  const tenant = [house, ...tenants][colours];
  return tenant === undefined ? undefined : paints[tenant];
}

/** For each category, the words that its values' pictures go by. */
function keysOf({ categories }: Puzzle): (readonly string[])[] {
  return categories.map(({ icons, values }) => icons ?? values.map((value) => value.toLowerCase()));
}

function findPictures(puzzle: Puzzle): ValuePictures {
  const keys = keysOf(puzzle);
  const eachOrNone = <Look>(look: (key: string) => Look | undefined): (Look | undefined)[] =>
    keys.flatMap((list) => {
      const looks = list.map(look);
      return looks.every(Boolean) ? looks : looks.map(() => undefined);
    });
  const paints = eachOrNone(valuePaint);
  const icons = eachOrNone(valueIcon);
  return { paints, pictures: paints.map((paint, value) => (paint ? dab(paint) : icons[value])) };
}

function dab(paint: string): TemplateResult {
  return html`<svg class="icon dab" viewBox="0 0 24 24" aria-hidden="true">
    <circle cx="12" cy="12" r="9" fill=${paint} />
  </svg>`;
}
