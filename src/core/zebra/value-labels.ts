import { valuesOf, type Cell } from './cell.js';
import { sizeOf, valuesIn } from './game.js';
import type { Puzzle } from './puzzle.js';

/** What the values of a puzzle are called, by their numbers. */
export class ValueLabels {
  readonly size: number;
  /** For each category, its values. */
  readonly categories: readonly (readonly number[])[];

  readonly #labels: readonly string[];

  constructor(private readonly puzzle: Puzzle) {
    this.size = sizeOf(puzzle);
    this.categories = puzzle.categories.map((_, category) => valuesIn(category, this.size));
    this.#labels = puzzle.categories.flatMap(({ values }) => values);
  }

  /** The first category is a row of houses. */
  get isStreet(): boolean {
    return this.puzzle.street === true && !this.isRing;
  }

  /** The first category is the seats of a round table. */
  get isRing(): boolean {
    return this.puzzle.categories[0].ring === true;
  }

  categoryOf(value: number): number {
    return Math.floor(value / this.size);
  }

  categoryName(category: number): string {
    return this.puzzle.categories[category].name;
  }

  /** "zebra" */
  label(value: number): string {
    return this.#labels[value];
  }

  /** The author's emoji or image, if the value has one. */
  picture(value: number): string | undefined {
    return (
      this.puzzle.categories[this.categoryOf(value)].pictures?.[value % this.size] || undefined
    );
  }

  /** The names of the groups that a value is in. */
  groups(value: number): string[] {
    const { groups = {} } = this.puzzle.categories[this.categoryOf(value)];
    return Object.keys(groups).filter((name) => groups[name].includes(this.label(value)));
  }

  /** " (girl)", or nothing for a value that is in no group. */
  groupNote(value: number): string {
    const names = this.groups(value);
    return names.length > 0 ? ` (${names.join(', ')})` : '';
  }

  /** "Pet zebra" */
  name(value: number): string {
    return `${this.categoryName(this.categoryOf(value))} ${this.#labels[value]}`;
  }

  /** "House 2, Pet zebra" */
  cellName(cell: Cell): string {
    return valuesOf(cell)
      .map((value) => this.name(value))
      .join(', ');
  }
}
