import { cellOf, valuesOf, type Cell } from '../../../core/zebra/cell.js';
import { rivalsOf } from '../../../core/zebra/game.js';
import type { Words } from '../words/words.js';
import type { Cast } from './cast.js';
import type { Picture } from './picture.js';

/** The game in sentences, for a player who listens. */
export class Speech {
  constructor(
    private readonly cast: Cast,
    private readonly words: Words,
  ) {}

  get streetTitle(): string {
    return this.cast.puzzle.street ? this.words.street : this.words.answers;
  }

  /** "House 2, Pet zebra, ruled out" */
  cell(cell: Cell, picture: Picture): string {
    return `${this.cast.cellName(cell)}, ${this.words.looks[picture.lookOf(cell)]}`;
  }

  /** A new mark, what it crossed out, and how the street stands if that has changed. */
  change(cell: Cell, before: Picture, after: Picture): string {
    const { cast, words } = this;
    const crossed = rivalsOf(cell, cast.size).filter(
      (rival) => before.lookOf(rival) === 'blank' && after.lookOf(rival) === 'crossed',
    );
    const lines = valuesOf(cell).flatMap((value) => {
      const others = crossed.map(valuesOf).filter((pair) => pair.includes(value));
      const labels = others.map(([a, b]) => cast.label(a === value ? b : a));
      return labels.length > 0 ? `${cast.name(value)}: ${labels.join(', ')}` : [];
    });
    const tally = this.tally(after);
    return [
      `${this.cell(cell, after)}.`,
      lines.length > 0 && words.alsoCrossedOut(lines.join('; ')),
      tally !== this.tally(before) && `${this.streetTitle}: ${tally}.`,
    ]
      .filter(Boolean)
      .join(' ');
  }

  tally(picture: Picture): string {
    const placed = this.cast.categories[0].flatMap((house) => this.placedIn(house, picture));
    return this.words.placed(placed.length, this.cast.size * (this.cast.categories.length - 1));
  }

  street(picture: Picture): string {
    const { cast, words } = this;
    const houses = cast.categories[0].map((house) => {
      const labels = this.placedIn(house, picture).map((value) => cast.label(value));
      return `${cast.name(house)}: ${labels.join(', ') || words.nothingYet}.`;
    });
    return `${this.streetTitle}: ${this.tally(picture)}. ${houses.join(' ')}`;
  }

  private placedIn(house: number, picture: Picture): number[] {
    return this.cast.categories
      .slice(1)
      .flatMap((values) => tenantOf(house, values, picture) ?? []);
  }
}

/** The one of `values` that has a ✓ in this house. With two, the house has none. */
export function tenantOf(
  house: number,
  values: readonly number[],
  picture: Picture,
): number | undefined {
  const ticked = values.filter((value) => picture.lookOf(cellOf(house, value)) === 'yes');
  return ticked.length === 1 ? ticked[0] : undefined;
}
