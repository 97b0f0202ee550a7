import { html, nothing, type TemplateResult } from 'lit';
import { valuesOf, type Cell } from '../../../core/zebra/cell.js';
import { sizeOf, valuesIn } from '../../../core/zebra/game.js';
import type { Puzzle } from '../../../core/zebra/puzzle.js';
import { valueIcon, valuePaint } from '../icons.js';

const HUES = 9;
const HOUSE_COLOURS = ['purple', 'teal', 'orange', 'blue', 'pink', 'green', 'yellow', 'red'];

/** What the values of a puzzle are called and how they look, by their numbers. */
export class Cast {
  readonly size: number;
  /** For each category, its values. */
  readonly categories: readonly (readonly number[])[];

  private readonly labels: readonly string[];
  private readonly pictureKeys: readonly string[];

  constructor(readonly puzzle: Puzzle) {
    this.size = sizeOf(puzzle);
    this.categories = puzzle.categories.map((_, category) => valuesIn(category, this.size));
    this.labels = puzzle.categories.flatMap(({ values }) => values);
    this.pictureKeys = puzzle.categories.flatMap(
      ({ icons, values }) => icons ?? values.map((value) => value.toLowerCase()),
    );
  }

  categoryOf(value: number): number {
    return Math.floor(value / this.size);
  }

  categoryName(category: number): string {
    return this.puzzle.categories[category].name;
  }

  /** The class that gives a category its pastel. */
  hue(category: number): string {
    return `hue-${category % HUES}`;
  }

  /** "zebra" */
  label(value: number): string {
    return this.labels[value];
  }

  /** "Pet zebra" */
  name(value: number): string {
    return `${this.categoryName(this.categoryOf(value))} ${this.labels[value]}`;
  }

  /** "House 2, Pet zebra" */
  cellName(cell: Cell): string {
    return valuesOf(cell)
      .map((value) => this.name(value))
      .join(', ');
  }

  /** A house takes the colour that is placed in it. Where there are no colours to find, it has its own. */
  housePaint(house: number, tenants: readonly (number | undefined)[]): string | undefined {
    const colours = this.categories.findIndex((values) =>
      values.every((value) => this.paint(value)),
    );
    if (colours < 0) return valuePaint(HOUSE_COLOURS[house % HOUSE_COLOURS.length]);
    const tenant = [house, ...tenants][colours];
    return tenant === undefined ? undefined : this.paint(tenant);
  }

  private paint(value: number): string | undefined {
    return valuePaint(this.pictureKeys[value]);
  }

  /** A dab of paint, a drawing, or nothing. */
  picture(value: number): TemplateResult | typeof nothing {
    const paint = this.paint(value);
    if (!paint) return valueIcon(this.pictureKeys[value]) ?? nothing;
    return html`<svg class="icon dab" viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="9" fill=${paint} />
    </svg>`;
  }
}
