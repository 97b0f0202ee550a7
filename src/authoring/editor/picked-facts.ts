import { range } from '../../core/shared/range.js';
import { KINDS } from '../../core/zebra/clues/kinds.js';
import { compoundOf, simpleFactsIn, type NumberField } from '../../core/zebra/facts.js';
import { nameFact, numberFact } from '../../core/zebra/naming.js';
import type {
  Category,
  CompoundKind,
  Fact,
  FactKind,
  NumberedFact,
  Puzzle,
} from '../../core/zebra/puzzle.js';
import type { Reading } from '../reader/index.js';
import { doubtfulClues } from './doubts.js';

export type SimpleKind = Exclude<FactKind, CompoundKind>;

export const JOININGS = ['all', 'any', 'one', 'if'] as const;

/** What an author has picked in the form: some simple facts, and how many of them are true. */
export interface PickedFacts {
  readonly joining: (typeof JOININGS)[number];
  readonly facts: readonly NumberedFact[];
}

export interface Lists extends Pick<Puzzle, 'categories' | 'street'> {
  /** The list that the certain clues compare by, if there is just one. */
  readonly usualOrder?: number;
}

/** The place of a value or an order that has not been picked yet. */
export const UNPICKED = -1;

/** The reader adds the houses once a clue speaks of them, so the form must offer them before. */
export function listsToPickFrom(reading: Reading): Lists {
  const { categories, street, clues } = reading;
  const doubtful = doubtfulClues(reading);
  const orders = clues
    .flatMap(({ facts = [] }, clue) =>
      doubtful.includes(clue) ? [] : facts.flatMap(simpleFactsIn),
    )
    .flatMap((fact) => (KINDS[fact.kind].ordered ? (numberFact(categories, fact).by ?? 0) : []));
  const amounts = placesOf(categories[0]);
  const hasPlaces = street || categories.some((list) => list.amounts?.join() === amounts.join());
  const houses = hasPlaces ? [] : [{ name: 'House', values: amounts.map(String), amounts }];
  return {
    categories: [...houses, ...categories],
    street: street || !hasPlaces,
    usualOrder: new Set(orders).size === 1 ? houses.length + orders[0] : undefined,
  };
}

/** The lists that the picks compare by, and that the text does not yet give an order. */
export function newOrders({ categories }: Lists, { facts }: PickedFacts): Category[] {
  return categories.filter(({ amounts }, list) => !amounts && facts.some(({ by }) => by === list));
}

/** The lists as they will be once those are orders, each in the order in which it is listed. */
export function withNewOrders(lists: Lists, picked: PickedFacts): Lists {
  const added = newOrders(lists, picked);
  const categories = lists.categories.map((list) =>
    added.includes(list) ? { ...list, amounts: placesOf(list) } : list,
  );
  return { ...lists, categories };
}

function placesOf({ values }: Category): number[] {
  return values.map((_, index) => index + 1);
}

export function kindsFor({ categories }: Lists): SimpleKind[] {
  const isOffered = (kind: FactKind): kind is SimpleKind =>
    !KINDS[kind].isCompound && (kind !== 'opposite' || categories.some(({ ring }) => ring));
  return (Object.keys(KINDS) as FactKind[]).filter(isOffered);
}

/** The form starts from the clue as it was read, or else from the values that its sentence names. */
export function firstPicks(
  { categories, usualOrder = UNPICKED }: Lists,
  reading: Reading,
  clue: number,
): PickedFacts {
  const { text, facts = [] } = reading.clues[clue];
  const names = categories.flatMap(({ values }) => values);
  if (facts.length === 0) {
    const places = names.map((name) => text.toLowerCase().indexOf(name.toLowerCase()));
    const [a = UNPICKED, b = UNPICKED] = range(names.length)
      .filter((value) => places[value] >= 0)
      .sort((a, b) => places[a] - places[b]);
    return { joining: 'all', facts: [{ kind: 'same', values: [a, b] }] };
  }
  const added = categories.length - reading.categories.length;
  const shift = added * categories[0].values.length;
  const simple = facts.flatMap((fact) => simpleFactsIn(numberFact(reading.categories, fact)));
  const { kind } = facts[0];
  // The houses of a guess may be the reader's invention, so the author is asked.
  const hasGuessedHouses = reading.street && doubtfulClues(reading).includes(clue);
  const orderOf = ({ by = 0 }: NumberedFact): number =>
    by === 0 && hasGuessedHouses ? usualOrder : by + added;
  return {
    joining: kind === 'count' ? 'one' : kind === 'any' || kind === 'if' ? kind : 'all',
    facts: simple.map((fact) => ({
      ...fact,
      values: fact.values.map((value) => value + shift),
      ...(KINDS[fact.kind].ordered && { by: orderOf(fact) }),
    })),
  };
}

/** The fact as another kind, with as many of its values as that takes. */
export function asKind(
  { usualOrder = UNPICKED }: Lists,
  fact: NumberedFact,
  kind: SimpleKind,
): NumberedFact {
  const { arity, ordered } = KINDS[kind];
  const count = typeof arity === 'number' ? arity : arity[0] + 1;
  return {
    kind,
    values: range(count).map((index) => fact.values[index] ?? UNPICKED),
    not: fact.not,
    ...(ordered && { by: fact.by ?? usualOrder }),
  };
}

export function numberFieldsOf({ kind }: NumberedFact): readonly NumberField[] {
  return KINDS[kind].takes ?? [];
}

/** The facts by name, once everything that they need has been picked. */
export function factsOf(
  { categories }: Lists,
  { joining, facts }: PickedFacts,
): Fact[] | undefined {
  if (!facts.every(isComplete)) return undefined;
  const named = facts.map((fact) => nameFact(categories, fact));
  if (named.length === 1) return named;
  switch (joining) {
    case 'all':
      return named;
    case 'any':
      return [compoundOf('any', named)];
    case 'one':
      return [compoundOf('count', named, { min: 1, max: 1 })];
    case 'if': {
      const [condition, ...rest] = named;
      return [compoundOf('if', [condition, rest.length > 1 ? compoundOf('all', rest) : rest[0]])];
    }
  }
}

function isComplete(fact: NumberedFact): boolean {
  const hasNumber = numberFieldsOf(fact).some((field) => fact[field] !== undefined);
  return (
    ![...fact.values, fact.by].includes(UNPICKED) && (hasNumber || !KINDS[fact.kind].needsNumber)
  );
}
