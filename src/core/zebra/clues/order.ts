import { LIMITS } from '../puzzle.js';
import type { Form, Kind, Position } from './kind.js';

const GAPS = ['gap', 'minGap', 'maxGap'] as const;

/** The kinds that compare, by house number, age, price or any other amount. */
export const ORDER_KINDS = {
  before: { ...ordered(2, ([a, b], form) => precedes(a, b, form)), takes: GAPS },
  after: { ...ordered(2, ([a, b], form) => precedes(b, a, form)), takes: GAPS },
  apart: { ...ordered(2, ([a, b], form) => areApart(a, b, form)), takes: GAPS, needsNumber: true },
  'just-before': ordered(2, ([a, b]) => steps(a, b) === 1),
  'just-after': ordered(2, ([a, b]) => steps(b, a) === 1),
  'next-to': ordered(2, ([a, b]) => steps(a, b) === 1 || steps(b, a) === 1),
  opposite: ordered(2, ([a, b]) => 2 * steps(a, b) === a.ringSize),
  first: ordered(1, ([a]) => a.rank === 0),
  last: ordered(1, ([a]) => a.isLast),
  'at-end': ordered(1, ([a]) => a.rank === 0 || a.isLast),
  between: ordered(3, ([a, b, c]) => (a.rank - b.rank) * (c.rank - a.rank) > 0),
  'between-in-order': ordered(3, ([a, b, c]) => b.rank < a.rank && a.rank < c.rank),
  sum: {
    ...ordered([1, LIMITS.values], (at, { amount = 0 }) =>
      cancelOut([-amount, ...at.map((each) => each.amount)]),
    ),
    takes: ['amount'],
    needsNumber: true,
  },
  ratio: {
    ...ordered(2, ([a, b], { factor = 1 }) => cancelOut([a.amount, -factor * b.amount])),
    takes: ['factor'],
    needsNumber: true,
  },
} satisfies Record<string, Kind>;

function ordered(
  arity: Kind['arity'],
  holds: (at: readonly Position[], form: Form) => boolean,
): Kind {
  return { arity, ordered: true, holds };
}

/** How far from true a sum of these may come out: 0.3 - 0.1 is not exactly 0.2. */
export function roundingOf(amounts: readonly number[]): number {
  return 1e-13 * amounts.reduce((sum, amount) => sum + Math.abs(amount), 0);
}

function cancelOut(amounts: readonly number[]): boolean {
  return Math.abs(amounts.reduce((sum, amount) => sum + amount)) <= roundingOf(amounts);
}

/** How many places further on `to` is. In a ring, every place is further on. */
function steps(from: Position, to: Position): number {
  const ahead = to.rank - from.rank;
  return ahead < 0 && from.ringSize ? ahead + from.ringSize : ahead;
}

/** Without a gap this goes by the numbers even in a ring, where it would else be true of any two. */
function precedes(a: Position, b: Position, { gap, minGap = gap, maxGap = gap }: Form): boolean {
  if (minGap === undefined && maxGap === undefined) return a.rank < b.rank;
  const difference = a.ringSize ? steps(a, b) : b.amount - a.amount;
  const rounding = a.ringSize ? 0 : roundingOf([a.amount, b.amount]);
  return (
    difference > 0 &&
    difference >= (minGap ?? 0) - rounding &&
    difference <= (maxGap ?? Infinity) + rounding
  );
}

/** In a ring, the gap is measured the short way round. */
function areApart(a: Position, b: Position, form: Form): boolean {
  const isAhead = a.ringSize ? steps(a, b) <= steps(b, a) : a.rank < b.rank;
  return isAhead ? precedes(a, b, form) : precedes(b, a, form);
}
