import { NUMBER_FIELDS } from '../../core/zebra/facts.js';
import { KINDS } from '../../core/zebra/clues/kinds.js';
import { numberFact } from '../../core/zebra/naming.js';
import type { Category, Fact, FactKind, NumberedFact, Puzzle } from '../../core/zebra/puzzle.js';

/** The order of their values makes no difference. */
const SYMMETRIC: readonly FactKind[] = ['same', 'next-to', 'apart', 'opposite', 'all-different'];

/** Whether two puzzles have the same lists and, clue for clue, the same facts. */
export function meanTheSame(one: Puzzle | undefined, other: Puzzle): boolean {
  const keyOf = ({ street = false, categories, clues }: Puzzle): string =>
    JSON.stringify([
      street,
      categories.map(({ name, values }) => [name, values]),
      clues.map(({ facts }) => keyOfFacts(categories, facts)),
    ]);
  return one !== undefined && keyOf(one) === keyOf(other);
}

/** Facts in a form to compare, which does not depend on the order of the lists. */
export function keyOfFacts(categories: readonly Category[], facts: readonly Fact[]): string {
  const names = categories.flatMap(({ name, values }) => values.map((value) => [name, value]));
  const keyOf = (fact: NumberedFact): unknown => {
    const { kind, of, by = 0, not = false } = fact;
    const values = fact.values.map((value) => names[value]);
    if (SYMMETRIC.includes(kind)) values.sort();
    const numbers = NUMBER_FIELDS.map((field) => fact[field]);
    const { name, amounts = [], ring = false } = categories[by];
    const ranks = amounts.map((amount) => amounts.filter((other) => other < amount).length);
    const order = KINDS[kind].ordered && [name, ring, numbers.some(Boolean) ? amounts : ranks];
    return [kind, not, of?.map(keyOf) ?? values, numbers, order];
  };
  return facts
    .map((fact) => JSON.stringify(keyOf(numberFact(categories, fact))))
    .sort()
    .join();
}
