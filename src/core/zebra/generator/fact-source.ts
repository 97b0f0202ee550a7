import type { Random } from '../../shared/random.js';
import { range } from '../../shared/range.js';
import { highest } from '../bits.js';
import type { Placement } from '../cell.js';
import { KINDS } from '../clues/kinds.js';
import { waysOf, widthOf } from '../clues/ways.js';
import type { Frame } from '../frame.js';
import type { NumberedFact } from '../puzzle.js';
import type { ClueChoice } from './clue-mix.js';

/** An all-different of more values than this is tiresome to read. */
const LONGEST_LIST = 4;
/** Gaps are rounded to six decimals, to shed the noise of subtracting fractions. */
const GAP_UNIT = 1e6;
/** A tiny grid can run out of new values to speak of. After this many draws, it repeats some. */
const MOST_MISSES = 100;

/** Draws a random answer, and then facts that are true of it and worth a sentence. */
export class FactSource {
  readonly placement: Placement;

  /** For each category, its value in each house. */
  readonly #valueIn: readonly (readonly number[])[];
  readonly #categories: readonly number[];
  readonly #given: NumberedFact[] = [];

  constructor(
    private readonly frame: Frame,
    private readonly mix: readonly ClueChoice[],
    private readonly random: Random,
  ) {
    this.#categories = range(frame.categories);
    this.#valueIn = this.#categories.map((category) =>
      category === 0 ? frame.valuesIn(0) : random.shuffled(frame.valuesIn(category)),
    );
    this.placement = frame.values.map((value) =>
      this.#valueIn[frame.categoryOf[value]].indexOf(value),
    );
  }

  /** A true fact about at least one value that is still open. */
  next(isOpen: (value: number) => boolean): NumberedFact {
    for (let misses = 0; ; misses++) {
      const fact = this.#draw();
      if (!fact?.values.some(isOpen)) continue;
      // Two clues about the very same values read like one clue cut in half.
      const isRepeat = this.#given.some(
        ({ values }) =>
          values.length === fact.values.length &&
          values.every((value) => fact.values.includes(value)),
      );
      if (isRepeat && misses < MOST_MISSES) continue;
      this.#given.push(fact);
      return fact;
    }
  }

  /** A true fact, or nothing where this draw would have made a silly one. */
  #draw(): NumberedFact | undefined {
    const choice = this.random.pick(this.mix);
    const { kind, not } = choice.type;
    const gap = choice.type.gap && this.#drawGap(choice.by);
    // A gap of one house is "next to".
    if (gap === 0 || (gap === 1 && choice.isStreet)) return undefined;
    const fact = { kind, values: [] as number[], by: choice.by || undefined, gap, not };
    const houses = this.#drawHouses(fact);
    const homes = houses && this.#drawCategories(choice, houses);
    if (!houses || !homes) return undefined;
    fact.values = houses.map((house, i) => this.#valueIn[homes[i]][house]);
    return fact;
  }

  #drawGap(category: number): number {
    const [a, b] = this.random.shuffled(this.frame.amounts[category] ?? []);
    return Math.round(Math.abs(a - b) * GAP_UNIT) / GAP_UNIT;
  }

  /** The houses of the owners that a fact will be about: one of the ways in which it is true. */
  #drawHouses(form: NumberedFact): number[] | undefined {
    const { frame, random } = this;
    const kind = KINDS[form.kind];
    const longest = Math.min(LONGEST_LIST, frame.size, frame.categories);
    const arity = typeof kind.arity === 'number' ? kind.arity : longest;
    if ('counts' in kind) return random.shuffled(range(frame.size)).slice(0, arity);
    const ways = waysOf(frame, form, arity);
    if (ways.length === 0) return undefined;
    const way = random.below(ways.length / widthOf(arity)) * widthOf(arity);
    const scale = (form.by ?? 0) * frame.size;
    const houses = ways.slice(way, way + arity).map((bit) => this.placement[scale + highest(bit)]);
    // "Not next to" is true of one and the same owner too, but no reader would take it so.
    return kind.ordered && houses[0] === houses[1] ? undefined : houses;
  }

  /** The category by which the sentence calls each of those owners. */
  #drawCategories({ type, by }: ClueChoice, houses: number[]): number[] | undefined {
    const { random } = this;
    const categories = this.#categories;
    const anyBut = (barred: number): number =>
      (barred + 1 + random.below(categories.length - 1)) % categories.length;
    if (KINDS[type.kind].ordered) return houses.map(() => anyBut(by));
    if (type.kind === 'all-different') return random.shuffled(categories);
    const subjects = type.kind === 'pairs' ? [anyBut(0), anyBut(0)] : [anyBut(0)];
    if (type.house) return [subjects[0], 0];
    // The two sides of an "is" never share a category, or the answer would be plain without it.
    const rest = categories.filter(
      (home) => !subjects.includes(home) && (home > 0 || type.kind !== 'same'),
    );
    if (rest.length === 0) return undefined;
    const first = random.pick(rest);
    if (type.kind === 'same') return [subjects[0], first];
    return [...subjects, first, random.below(2) === 0 ? first : random.pick(rest)];
  }
}
