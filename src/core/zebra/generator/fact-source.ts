import { DIFFICULTIES, type Difficulty } from '../../shared/difficulty.js';
import type { Random } from '../../shared/random.js';
import { range } from '../../shared/range.js';
import { highest } from '../bits.js';
import type { Placement } from '../cell.js';
import { KINDS } from '../clues/kinds.js';
import { tablesOf } from '../clues/table.js';
import type { Frame } from '../frame.js';
import type { NumberedFact } from '../puzzle.js';
import { RECIPES, type Recipe } from './recipes.js';

/** An all-different of more values than this is tiresome to read. */
const LONGEST_LIST = 4;
/** Gaps are rounded to six decimals, to shed the noise of subtracting fractions. */
const GAP_UNIT = 1e6;

/** Draws a random answer, and then facts that are true of it and worth a sentence. */
export class FactSource {
  readonly placement: Placement;

  /** For each category, its value in each house. */
  private readonly tenants: readonly (readonly number[])[];
  /** Each recipe with the category that it compares by, as often as its weight says. */
  private readonly deck: (readonly [Recipe, number])[] = [];

  constructor(
    private readonly frame: Frame,
    private readonly street: boolean,
    difficulty: Difficulty,
    private readonly random: Random,
  ) {
    this.tenants = range(frame.categories).map((category) =>
      category === 0 ? frame.valuesIn(0) : random.shuffled(frame.valuesIn(category)),
    );
    this.placement = frame.values.map((value) =>
      this.tenants[frame.categoryOf[value]].indexOf(value),
    );
    const level = DIFFICULTIES.indexOf(difficulty);
    const scales = range(frame.categories).filter((category) => frame.amounts[category]);
    for (const recipe of RECIPES) {
      const axes = KINDS[recipe.kind].ordered ? scales : [0];
      const fitting = axes.filter(
        (axis) => recipe.only !== (this.isStreet(axis) ? 'amounts' : 'street'),
      );
      for (let i = 0; i < recipe.weights[level] && fitting.length > 0; i++) {
        this.deck.push([recipe, fitting[i % fitting.length]]);
      }
    }
  }

  /** A true fact, or nothing where this draw would have made a silly one. */
  draw(): NumberedFact | undefined {
    const [recipe, axis] = this.random.pick(this.deck);
    const { kind, not } = recipe;
    const gap = recipe.gap && this.drawGap(axis);
    // A gap of one house is "next to".
    if (gap === 0 || (gap === 1 && this.isStreet(axis))) return undefined;
    const form = { kind, ...(axis > 0 && { by: axis }), ...(gap && { gap }), ...(not && { not }) };
    const houses = this.drawHouses(form, axis);
    const homes = houses && this.drawCategories(recipe, axis, houses);
    if (!houses || !homes) return undefined;
    return { ...form, values: houses.map((house, i) => this.tenants[homes[i]][house]) };
  }

  private isStreet(axis: number): boolean {
    return this.street && axis === 0;
  }

  private drawGap(axis: number): number {
    const [a, b] = this.random.shuffled(this.frame.amounts[axis] ?? []);
    return Math.round(Math.abs(a - b) * GAP_UNIT) / GAP_UNIT;
  }

  /** The houses of the owners that a fact will be about: one of the ways in which it is true. */
  private drawHouses(form: Omit<NumberedFact, 'values'>, axis: number): number[] | undefined {
    const { frame, random } = this;
    const kind = KINDS[form.kind];
    const arity =
      kind.arity === 'many' ? Math.min(LONGEST_LIST, frame.size, frame.categories) : kind.arity;
    if ('parts' in kind) return random.shuffled(range(frame.size)).slice(0, arity);
    const [{ ways, width }] = tablesOf(frame, { ...form, values: range(arity) }, 0);
    if (ways.length === 0) return undefined;
    const way = random.below(ways.length / width) * width;
    const houses = range(arity).map(
      (i) => this.placement[axis * frame.size + highest(ways[way + i])],
    );
    // "Not next to" is true of one and the same owner too, but no reader would take it so.
    return kind.ordered && new Set(houses).size < arity ? undefined : houses;
  }

  /** The category by which the sentence calls each of those owners. */
  private drawCategories(recipe: Recipe, axis: number, houses: number[]): number[] | undefined {
    const { frame, random } = this;
    const all = range(frame.categories);
    if (KINDS[recipe.kind].ordered) {
      const others = all.filter((category) => category !== axis);
      return houses.map(() => random.pick(others));
    }
    if (recipe.kind === 'all-different') return random.shuffled(all).slice(0, houses.length);
    // The two sides of an "is" never share a category, or the answer would be plain without it.
    const subjects = houses
      .slice(0, recipe.kind === 'pairs' ? 2 : 1)
      .map(() => random.pick(all.slice(1)));
    if (recipe.house) return [...subjects, 0];
    const rest = all
      .slice(recipe.kind === 'same' ? 1 : 0)
      .filter((home) => !subjects.includes(home));
    if (rest.length === 0) return undefined;
    const shared = random.below(2) === 0 ? random.pick(rest) : undefined;
    return [...subjects, ...houses.slice(subjects.length).map(() => shared ?? random.pick(rest))];
  }
}
