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

export function negationOf<Value, By>({ not, ...fact }: Fact<Value, By>): Fact<Value, By> {
  return not ? fact : { ...fact, not: true };
}
