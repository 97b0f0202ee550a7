import { InputError } from '../shared/input-error.js';
import { KINDS } from './clues/kinds.js';
import { speakerOf, type NumberField } from './facts.js';
import type { Category, Fact, NumberedFact, Puzzle, ValueName } from './puzzle.js';

/** A fact by names, as an author would write it: no longer than it has to be. */
export function nameFact(categories: readonly Category[], fact: NumberedFact): Fact {
  const values = fact.values.map((value) => shortestName(categories, value));
  const of = fact.of?.map((part) => nameFact(categories, part));
  return {
    ...restated(fact, values, fact.by ? categories[fact.by].name : undefined, of),
    ...speakerOf(fact, (value) => shortestName(categories, value)),
  };
}

export function shortestName(categories: readonly Category[], value: number): ValueName {
  const size = categories[0].values.length;
  const category = categories[Math.floor(value / size)];
  const name = category.values[value % size];
  return valuesNamed(categories, name).length === 1 ? name : [category.name, name];
}

/** A fact by numbers. Its names must be those of the categories, as `checkPuzzle` makes sure. */
export function numberFact(categories: readonly Category[], fact: Fact): NumberedFact {
  const values = fact.values.map((name) => valuesNamed(categories, name)[0]);
  const by = fact.by === undefined ? 0 : categories.findIndex(({ name }) => name === fact.by);
  if (by < 0 || values.some((value) => value === undefined)) {
    throw new InputError({ place: JSON.stringify(fact), cause: 'A name in it is unknown.' });
  }
  const of = fact.of?.map((part) => numberFact(categories, part));
  return {
    ...restated(fact, values, by || undefined, of),
    ...speakerOf(fact, (name) => valuesNamed(categories, name)[0]),
  };
}

/** The numbers of all the values that a name could mean. */
export function valuesNamed(categories: readonly Category[], name: ValueName): number[] {
  const [home, wanted] = typeof name === 'string' ? [undefined, name] : name;
  const found: number[] = [];
  categories.forEach((category, number) => {
    const index = category.values.indexOf(wanted);
    if (index >= 0 && (home ?? category.name) === category.name) {
      found.push(number * category.values.length + index);
    }
  });
  return found;
}

/** The numbers of the values that a clue mentions. */
export function clueValues({ categories, clues }: Puzzle, clue: number): number[] {
  const names = clues[clue].facts.flatMap(({ values }) => values);
  return [...new Set(names.map((name) => valuesNamed(categories, name)[0]))];
}

function restated<Value, By>(
  fact: Fact<unknown, unknown>,
  values: Value[],
  by: By | undefined,
  of: Fact<Value, By>[] | undefined,
): Fact<Value, By> {
  const numbers: Partial<Record<NumberField, number>> = {};
  for (const field of KINDS[fact.kind].takes ?? [])
    if (fact[field] !== undefined) numbers[field] = fact[field];
  return {
    kind: fact.kind,
    values,
    ...(of && { of }),
    ...(by !== undefined && { by }),
    ...numbers,
    ...(fact.not && { not: true }),
  };
}
