import * as v from 'valibot';
import { KINDS } from './clues/kinds.js';
import { NUMBER_FIELDS, type NumberField } from './facts.js';
import { shortestName, valuesNamed } from './value-names.js';
import {
  LIMITS,
  type Category,
  type Fact,
  type FactInput,
  type FactKind,
  type ValueName,
} from './puzzle.js';

export const VALUE_NAME = v.union(
  [v.string(), v.strictTuple([v.string(), v.string()])],
  'Expected the name of a value, or ["category", "value"].',
);

/** Reports a fault in a field. */
export type Complain = (field: string, cause: string) => void;

export function within(path: string, complain: Complain): Complain {
  return (field, cause) => complain(`${path}.${field}`, cause);
}

const NUMBER = v.optional(v.number());

/** Each level has a schema of its own, so that data nested without end is never walked to its end. */
function factShape(depth: number): v.GenericSchema<FactInput> {
  const tooDeep = `Compound facts can be nested at most ${LIMITS.depth} deep.`;
  return v.strictObject({
    kind: v.picklist(Object.keys(KINDS) as FactKind[]),
    values: v.optional(v.array(VALUE_NAME)),
    of: v.optional(depth < LIMITS.depth ? v.array(factShape(depth + 1)) : v.never(tooDeep)),
    by: v.optional(v.string()),
    ...v.entriesFromList(NUMBER_FIELDS, NUMBER),
    not: v.optional(v.boolean()),
    saidBy: v.optional(VALUE_NAME),
    deniedBy: v.optional(VALUE_NAME),
  }) as v.GenericSchema<FactInput>;
}

export const FACT_SHAPE = factShape(0);

/** How many simple facts these are, or hold. */
export function simpleCountOf(facts: readonly FactInput[]): number {
  return facts.reduce((sum, { of }) => sum + (of ? simpleCountOf(of) : 1), 0);
}

export function checkFact(
  categories: readonly Category[],
  fact: FactInput,
  complain: Complain,
): void {
  const { kind, values, of } = fact;
  checkArity(categories, fact, complain);
  if (KINDS[kind].isCompound) {
    of?.forEach((part, index) => checkFact(categories, part, within(`of[${index}]`, complain)));
  } else {
    if (of) complain('of', `"${kind}" is about values, and takes no facts.`);
    values?.forEach((name, index) => {
      const cause = faultInName(categories, name, kind === 'among' && index > 0);
      if (cause) complain(`values[${index}]`, cause);
    });
  }
  for (const field of ['saidBy', 'deniedBy'] as const) {
    const cause = fact[field] !== undefined && faultInName(categories, fact[field], false);
    if (cause) complain(field, cause);
  }
  checkOrder(categories, fact, complain);
  checkNumbers(fact, complain);
}

/** A checked fact with its groups written out, and with the values that a compound one mentions. */
export function completed(categories: readonly Category[], fact: FactInput): Fact {
  const { kind, values = [], of } = fact;
  if (!of) {
    if (kind !== 'among') return fact as Fact;
    const written = values.flatMap((name) =>
      valuesNamed(categories, name).length > 0 ? [name] : groupsNamed(categories, name)[0],
    );
    return { ...fact, values: written } as Fact;
  }
  const parts = of.map((part) => completed(categories, part));
  const mentions = parts.flatMap((part) => part.values);
  const numbers = new Set(mentions.map((name) => valuesNamed(categories, name)[0]));
  const names = [...numbers].map((value) => shortestName(categories, value));
  return { ...fact, values: names, of: parts };
}

function checkArity(categories: readonly Category[], fact: FactInput, complain: Complain): void {
  const { kind } = fact;
  const { arity, isCompound } = KINDS[kind];
  const [field, noun] = isCompound ? (['of', 'fact'] as const) : (['values', 'value'] as const);
  const [least, limit] = typeof arity === 'number' ? [arity, arity] : arity;
  const most = kind === 'all-different' ? categories[0].values.length : limit;
  const count = fact[field]?.length;
  const simpleCount = simpleCountOf([fact]);
  if (count === undefined) complain(field, 'This is missing.');
  else if (count < least || count > most) {
    const wanted = `${least === most ? least : `${least} to ${most}`} ${noun}${most > 1 ? 's' : ''}`;
    complain(field, `"${kind}" takes ${wanted}, and this has ${count}.`);
  } else if (simpleCount > LIMITS.parts) {
    const cause = `A fact can hold at most ${LIMITS.parts} others, and this holds ${simpleCount}.`;
    complain(field, cause);
  }
}

function faultInName(
  categories: readonly Category[],
  name: ValueName,
  mayBeGroup: boolean,
): string | undefined {
  const quoted = JSON.stringify(name);
  const groups = (): number => groupsNamed(categories, name).length;
  const meanings = valuesNamed(categories, name).length || (mayBeGroup ? groups() : 0);
  if (meanings > 1 && typeof name === 'string') {
    return `${quoted} stands in several categories: write ["category", ${quoted}].`;
  }
  if (meanings > 0) return undefined;
  if (mayBeGroup) return `There is no value or group ${quoted}.`;
  return groups() > 0
    ? `${quoted} is a group, which can only follow the first value of an "among".`
    : `There is no value ${quoted}.`;
}

/** The values of each group that a name could mean. */
function groupsNamed(categories: readonly Category[], name: ValueName): ValueName[][] {
  const [home, wanted] = typeof name === 'string' ? [undefined, name] : name;
  return categories.flatMap(({ name: own, groups = {} }) => {
    if ((home ?? own) !== own || !Object.hasOwn(groups, wanted)) return [];
    const nameOf = (member: string): ValueName =>
      valuesNamed(categories, member).length === 1 ? member : [own, member];
    return [groups[wanted].map(nameOf)];
  });
}

function checkOrder(categories: readonly Category[], fact: FactInput, complain: Complain): void {
  const { kind, by } = fact;
  const { ordered } = KINDS[kind];
  const axis = by === undefined ? categories[0] : categories.find(({ name }) => name === by);
  if (!axis) complain('by', `There is no category "${by}".`);
  else if (!ordered && by !== undefined) complain('by', `"${kind}" compares nothing.`);
  else if (kind === 'opposite' && !axis.ring) {
    complain('by', `"opposite" needs a ring, and "${axis.name}" is not one.`);
  } else if (kind === 'opposite' && axis.values.length % 2 === 1) {
    const ring = `"${axis.name}" is a ring of ${axis.values.length}`;
    complain('kind', `${ring}, and in an odd ring no two places are opposite.`);
  } else if (ordered && !axis.amounts) {
    complain('by', `"${kind}" needs an ordered category, and "${axis.name}" has no amounts.`);
  }
}

type NumberRule = readonly [isAllowed: (number: number) => boolean, cause: string];

const GAP: NumberRule = [(gap) => gap > 0 && gap < Infinity, 'A gap must be a number above 0.'];
const COUNT: NumberRule = [
  (count) => Number.isInteger(count) && count >= 0,
  'A count must be a whole number, 0 or more.',
];

const NUMBER_RULES: Readonly<Record<NumberField, NumberRule>> = {
  gap: GAP,
  minGap: GAP,
  maxGap: GAP,
  min: COUNT,
  max: COUNT,
  amount: [Number.isFinite, 'An amount must be finite.'],
  factor: [(factor) => factor > 0 && factor < Infinity, 'A factor must be a number above 0.'],
};

function checkNumbers(fact: FactInput, complain: Complain): void {
  const { kind, of = [], gap, minGap, maxGap, min = 0, max } = fact;
  const { takes = [], needsNumber } = KINDS[kind];
  const given = NUMBER_FIELDS.filter((field) => fact[field] !== undefined);
  for (const field of given) {
    const [isAllowed, cause] = NUMBER_RULES[field];
    if (!takes.includes(field)) complain(field, `"${kind}" takes no ${field}.`);
    else if (!isAllowed(fact[field] ?? 0)) complain(field, cause);
  }
  if (needsNumber && !takes.some((field) => given.includes(field))) {
    const [field] = takes;
    complain(field, `"${kind}" needs ${field === 'amount' ? 'an' : 'a'} ${field}.`);
  }
  if (gap !== undefined && (minGap ?? maxGap) !== undefined) {
    complain('gap', 'An exact gap cannot go with minGap or maxGap.');
  } else if ((minGap ?? 0) > (maxGap ?? Infinity) && minGap !== undefined) {
    complain('minGap', `minGap is ${minGap}, which is above maxGap, ${maxGap}.`);
  }
  if (kind !== 'count' || fact.min === undefined) return;
  if (min > (max ?? Infinity)) complain('min', `min is ${min}, which is above max, ${max}.`);
  else if (min > of.length) complain('min', `min is ${min}, and "of" has only ${of.length}.`);
}
