import { InputError } from '../shared/input-error.js';
import { KINDS } from './clues/kinds.js';
import { speakerOf, type NumberField } from './facts.js';
import type { Category, Fact, NumberedFact } from './puzzle.js';
import { shortestName, valuesNamed } from './value-names.js';

/** A fact by names, as an author would write it: no longer than it has to be. */
export function nameFact(categories: readonly Category[], fact: NumberedFact): Fact {
  const values = fact.values.map((value) => shortestName(categories, value));
  const of = fact.of?.map((part) => nameFact(categories, part));
  return {
    ...restated(fact, values, fact.by ? categories[fact.by].name : undefined, of),
    ...speakerOf(fact, (value) => shortestName(categories, value)),
  };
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
