import type { CompoundKind, Fact } from './puzzle.js';

/** The fields of a fact that hold a number. Each kind says which of them it takes. */
export const NUMBER_FIELDS = ['gap', 'minGap', 'maxGap', 'min', 'max', 'amount', 'factor'] as const;

export type NumberField = (typeof NUMBER_FIELDS)[number];

/** A fact about other facts. Its `values` are theirs, each once. */
export function compoundOf<Value, By>(
  kind: CompoundKind,
  of: readonly Fact<Value, By>[],
  rest: Pick<Fact, 'min' | 'max' | 'not'> = {},
): Fact<Value, By> {
  const mentions = of.flatMap(({ values }) => values);
  const values = new Map(mentions.map((value) => [JSON.stringify(value), value]));
  return { kind, values: [...values.values()], of, ...rest };
}

/** The fact itself if it is simple, or else the simple facts inside it, at any depth. */
export function simpleFactsIn<Value, By>(fact: Fact<Value, By>): Fact<Value, By>[] {
  return fact.of ? fact.of.flatMap(simpleFactsIn) : [fact];
}

/** The opposite of what somebody says is what they deny. */
export function negationOf<Value, By>(given: Fact<Value, By>): Fact<Value, By> {
  const { not, saidBy, deniedBy, ...fact } = given;
  return {
    ...fact,
    ...(!not && { not: true }),
    ...(saidBy !== undefined && { deniedBy: saidBy }),
    ...(deniedBy !== undefined && { saidBy: deniedBy }),
  };
}

/** The fields of a fact that name its speaker, with the name in another form. */
export function speakerOf<Value, Other>(
  { saidBy, deniedBy }: Fact<Value, unknown>,
  convert: (speaker: Value) => Other,
): Pick<Fact<Other>, 'saidBy' | 'deniedBy'> | undefined {
  if (saidBy !== undefined) return { saidBy: convert(saidBy) };
  return deniedBy === undefined ? undefined : { deniedBy: convert(deniedBy) };
}

/** The kinds in which the order of the values makes no difference. */
const SYMMETRIC = /^(same|next-to|apart|opposite|all-different|sum)$/;

/**
 * A text that is the same for facts that say the same, in whatever order. The caller says what
 * makes two values the same, and two orders.
 */
export function keyOfFacts<Value, By>(
  facts: readonly Fact<Value, By>[],
  nameOf: (value: Value) => string,
  orderOf: (fact: Fact<Value, By>) => unknown = ({ by }) => by,
): string {
  const keyOf = (fact: Fact<Value, By>): unknown => {
    const { kind, values, of, not } = fact;
    const names = values.map(nameOf);
    if (SYMMETRIC.test(kind)) names.sort();
    const numbers = NUMBER_FIELDS.map((field) => fact[field]);
    return [kind, !not, of?.map(keyOf) ?? names, numbers, orderOf(fact)];
  };
  return [...new Set(facts.map((fact) => JSON.stringify(keyOf(fact))))].sort().join();
}
