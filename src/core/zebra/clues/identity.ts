import type { NumberedFact } from '../puzzle.js';
import type { Kind } from './kind.js';

/** The kinds that say who is who. */
export const IDENTITY_KINDS = {
  same: { arity: 2, holds: ([a, b]) => a === b },
  either: { arity: 3, affirmative: true, holds: ([a, b, c]) => (a === b) !== (a === c) },
  neither: { arity: 3, affirmative: true, parts: allApart },
  pairs: {
    arity: 4,
    affirmative: true,
    holds: ([a, b, c, d]) => a !== b && ((a === c && b === d) || (a === d && b === c)),
  },
  'all-different': { arity: 'many', affirmative: true, parts: allApart },
} satisfies Record<string, Kind>;

function allApart(values: readonly number[]): NumberedFact[] {
  const parts: NumberedFact[] = [];
  values.forEach((a, i) => {
    for (const b of values.slice(i + 1)) parts.push({ kind: 'same', values: [a, b], not: true });
  });
  return parts;
}
