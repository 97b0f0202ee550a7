import type { Kind, Position } from './kind.js';

/** The kinds that compare, by house number, age, price or any other amount. */
export const ORDER_KINDS = {
  before: { ...ordered(2, ([a, b], gap) => precedes(a, b, gap)), gap: 'optional' },
  after: { ...ordered(2, ([a, b], gap) => precedes(b, a, gap)), gap: 'optional' },
  apart: {
    ...ordered(2, ([a, b], gap) => precedes(a, b, gap) || precedes(b, a, gap)),
    gap: 'needed',
  },
  'just-before': ordered(2, ([a, b]) => b.rank - a.rank === 1),
  'just-after': ordered(2, ([a, b]) => a.rank - b.rank === 1),
  'next-to': ordered(2, ([a, b]) => Math.abs(a.rank - b.rank) === 1),
  first: ordered(1, ([a]) => a.rank === 0),
  last: ordered(1, ([a]) => a.isLast),
  'at-end': ordered(1, ([a]) => a.rank === 0 || a.isLast),
  between: ordered(3, ([a, b, c]) => (a.rank - b.rank) * (c.rank - a.rank) > 0),
  'between-in-order': ordered(3, ([a, b, c]) => b.rank < a.rank && a.rank < c.rank),
} satisfies Record<string, Kind>;

function ordered(arity: number, holds: (at: readonly Position[], gap?: number) => boolean): Kind {
  return { arity, ordered: true, holds };
}

/** Decimal amounts do not subtract exactly: 0.3 - 0.1 is not 0.2. */
const ROUNDING = 1e-13;

function precedes(a: Position, b: Position, gap?: number): boolean {
  if (a.rank >= b.rank) return false;
  const tolerance = ROUNDING * (Math.abs(a.amount) + Math.abs(b.amount));
  return gap === undefined || Math.abs(b.amount - a.amount - gap) <= tolerance;
}
