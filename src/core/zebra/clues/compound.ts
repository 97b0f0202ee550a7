import { negationOf } from '../facts.js';
import { LIMITS, type CompoundKind } from '../puzzle.js';
import { allOf, anyOf, type Kind } from './kind.js';

const OF_FACTS = { isCompound: true, arity: [1, LIMITS.parts] } as const;

/** The kinds that are about other facts. */
export const COMPOUND_KINDS = {
  all: { ...OF_FACTS, counts: ({ of = [] }) => allOf(of) },
  any: { ...OF_FACTS, counts: ({ of = [] }) => anyOf(of) },
  if: { ...OF_FACTS, arity: 2, counts: ({ of: [p, q] = [] }) => anyOf([negationOf(p), q]) },
  count: {
    ...OF_FACTS,
    takes: ['min', 'max'],
    counts: ({ of = [], min = 0, max = of.length }) => ({ parts: of, min, max }),
  },
} satisfies Record<CompoundKind, Kind>;
