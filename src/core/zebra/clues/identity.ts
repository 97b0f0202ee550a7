import { LIMITS, type NumberedFact } from '../puzzle.js';
import { allOf, anyOf, type Count, type Kind } from './kind.js';

/** The kinds that say who is who. */
export const IDENTITY_KINDS = {
  same: { arity: 2, holds: ([a, b]) => a === b },
  either: { arity: 3, holds: ([a, b, c]) => (a === b) !== (a === c) },
  neither: { arity: 3, counts: allApart },
  pairs: {
    arity: 4,
    holds: ([a, b, c, d]) => a !== b && ((a === c && b === d) || (a === d && b === c)),
  },
  'all-different': { arity: [2, LIMITS.values], counts: allApart },
  among: {
    arity: [2, LIMITS.parts],
    counts: ({ values: [a, ...others] }) =>
      anyOf(others.map((other) => ({ kind: 'same', values: [a, other] }))),
  },
} satisfies Record<string, Kind>;

function allApart({ values }: NumberedFact): Count {
  const parts: NumberedFact[] = [];
  values.forEach((a, i) => {
    for (const b of values.slice(i + 1)) parts.push({ kind: 'same', values: [a, b], not: true });
  });
  return allOf(parts);
}
