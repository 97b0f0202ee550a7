import { keyOfFacts as keyOf, NUMBER_FIELDS } from '../../core/zebra/facts.js';
import { KINDS } from '../../core/zebra/clues/kinds.js';
import { numberFact } from '../../core/zebra/naming.js';
import type { Category, Fact, NumberedFact, Puzzle } from '../../core/zebra/puzzle.js';

/** Whether two puzzles have the same lists and, clue for clue, the same facts. */
export function meanTheSame(one: Puzzle | undefined, other: Puzzle): boolean {
  const outlineOf = ({ street = false, categories, clues }: Puzzle): string =>
    JSON.stringify([
      street,
      categories.map(({ name, values }) => [name, values]),
      clues.map(({ facts }) => keyOfFacts(categories, facts)),
    ]);
  return one !== undefined && outlineOf(one) === outlineOf(other);
}

/** Facts in a form to compare, which does not depend on the order of the lists. */
export function keyOfFacts(categories: readonly Category[], facts: readonly Fact[]): string {
  const names = categories.flatMap(({ name, values }) => values.map((value) => [name, value]));
  const orderOf = (fact: NumberedFact): unknown => {
    const { name, amounts = [], ring = false } = categories[fact.by ?? 0];
    const ranks = amounts.map((amount) => amounts.filter((other) => other < amount).length);
    const hasNumber = NUMBER_FIELDS.some((field) => fact[field]);
    return KINDS[fact.kind].ordered && [name, ring, hasNumber ? amounts : ranks];
  };
  const numbered = facts.map((fact) => numberFact(categories, fact));
  return keyOf(numbered, (value) => JSON.stringify(names[value]), orderOf);
}
