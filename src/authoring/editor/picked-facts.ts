import { range } from '../../core/shared/range.js';
import { KINDS } from '../../core/zebra/clues/kinds.js';
import { compoundOf, simpleFactsIn, type NumberField } from '../../core/zebra/facts.js';
import { nameFact, numberFact } from '../../core/zebra/naming.js';
import type {
  CompoundKind,
  Fact,
  FactKind,
  NumberedFact,
  Puzzle,
} from '../../core/zebra/puzzle.js';
import type { Reading } from '../reader/index.js';

export type SimpleKind = Exclude<FactKind, CompoundKind>;

export const JOININGS = ['all', 'any', 'one', 'if'] as const;

/** What an author has picked in the form: some simple facts, and how many of them are true. */
export interface PickedFacts {
  readonly joining: (typeof JOININGS)[number];
  readonly facts: readonly NumberedFact[];
}

export interface Lists extends Pick<Puzzle, 'categories' | 'street'> {
  /** The houses are only on offer: the text has none so far. */
  readonly isStreetUnused?: boolean;
}

/** The place of a value that has not been picked yet. */
export const UNPICKED = -1;

/** The reader adds the houses once a clue speaks of them, so the form must offer them before. */
export function listsToPickFrom({ categories, street }: Reading): Lists {
  const amounts = range(categories[0].values.length).map((index) => index + 1);
  const values = amounts.map(String);
  if (street || categories.some((list) => list.amounts?.join() === amounts.join())) {
    return { categories, street };
  }
  return {
    categories: [{ name: 'House', values, amounts }, ...categories],
    street: true,
    isStreetUnused: true,
  };
}

export function kindsFor({ categories }: Lists): SimpleKind[] {
  const isOffered = (kind: FactKind): kind is SimpleKind =>
    !KINDS[kind].isCompound && (kind !== 'opposite' || categories.some(({ ring }) => ring));
  return (Object.keys(KINDS) as FactKind[]).filter(isOffered);
}

/** The form starts from the clue as it was read, or else from the values that its sentence names. */
export function firstPicks({ categories }: Lists, reading: Reading, clue: number): PickedFacts {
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
  return {
    joining: kind === 'count' ? 'one' : kind === 'any' || kind === 'if' ? kind : 'all',
    facts: simple.map((fact) => ({
      ...fact,
      values: fact.values.map((value) => value + shift),
      ...(KINDS[fact.kind].ordered && { by: (fact.by ?? 0) + added }),
    })),
  };
}

/** The fact as another kind, with as many of its values as that takes. */
export function asKind(
  { categories, isStreetUnused }: Lists,
  fact: NumberedFact,
  kind: SimpleKind,
): NumberedFact {
  const { arity, ordered } = KINDS[kind];
  const count = typeof arity === 'number' ? arity : arity[0] + 1;
  const own = categories.findIndex(
    ({ amounts }, list) => amounts && !(isStreetUnused && list === 0),
  );
  return {
    kind,
    values: range(count).map((index) => fact.values[index] ?? UNPICKED),
    not: fact.not,
    ...(ordered && { by: fact.by ?? Math.max(0, own) }),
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
  return !fact.values.includes(UNPICKED) && (hasNumber || !KINDS[fact.kind].needsNumber);
}
