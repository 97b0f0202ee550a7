import { range } from '../../shared/range.js';
import type { Bits } from '../bits.js';
import type { Frame } from '../frame.js';
import type { Form, Position } from './kind.js';
import { KINDS } from './kinds.js';

/**
 * The ways in which a simple fact can be true, one after another, with one bit in each column.
 *
 * There is a column for each of its values: where that value's owner stands in some category. Then
 * there is a column for each two of them: whether they are `TOGETHER` or `APART`.
 */
export type Ways = readonly Bits[];

export const TOGETHER = 1;
export const APART = 2;

/** Two values, by their columns. */
export type Couple = readonly [number, number];

/** For each number of values, up to four, the couples that follow their columns. */
export const COUPLES = range(5).map((arity) =>
  range(arity).flatMap((j) => range(j).map((i): Couple => [i, j])),
);

export function widthOf(arity: number): number {
  return arity + COUPLES[arity].length;
}

/** For each column, the bits of the ways that stay within `allowed`. All 0 if no way does. */
export function supportedBy(ways: Ways, allowed: readonly Bits[]): Bits[] {
  const width = allowed.length;
  const found: Bits[] = [];
  for (let column = 0; column < width; column++) found.push(0);
  for (let way = 0; way < ways.length; way += width) {
    let column = 0;
    while (column < width && ways[way + column] & allowed[column]) column++;
    if (column < width) continue;
    for (column = 0; column < width; column++) found[column] |= ways[way + column];
  }
  return found;
}

/** The ways that stay within `allowed`, each with a bit for each column. */
export function waysWithin(ways: Ways, allowed: readonly Bits[]): Bits[][] {
  const width = allowed.length;
  const within: Bits[][] = [];
  for (let way = 0; way < ways.length; way += width) {
    let column = 0;
    while (column < width && ways[way + column] & allowed[column]) column++;
    if (column === width) within.push(ways.slice(way, way + width));
  }
  return within;
}

interface KnownWays {
  readonly kind: Form['kind'];
  readonly by: number;
  readonly not: boolean;
  readonly arity: number;
  readonly form: Form;
  readonly ways: Ways;
}

const knownWays = new WeakMap<Frame, KnownWays[]>();

/** They are listed once for each form, and shared by all the facts that have it. */
export function waysOf(frame: Frame, form: Form, arity: number): Ways {
  const { kind, by = 0, not = false } = form;
  const definition = KINDS[kind];
  const known = knownWays.get(frame) ?? [];
  for (const each of known) {
    if (each.kind !== kind || each.by !== by || each.not !== not || each.arity !== arity) continue;
    if (!definition.takes?.some((field) => each.form[field] !== form[field])) return each.ways;
  }
  if (!('holds' in definition)) throw new Error(`"${kind}" is defined by its parts.`);
  const positions = positionsIn(frame, definition.ordered ? by : undefined);
  const ways = listWays(positions, arity, (at) => definition.holds(at, form) !== not);
  known.push({ kind, by, not, arity, form, ways });
  knownWays.set(frame, known);
  return ways;
}

function positionsIn(frame: Frame, category = -1): Position[] {
  const amounts = frame.amounts[category] ?? range(frame.size);
  const ringSize = frame.rings.includes(category) ? frame.size : undefined;
  return amounts.map((amount) => {
    const rank = amounts.filter((other) => other < amount).length;
    return { rank, amount, isLast: rank === frame.size - 1, ringSize };
  });
}

function listWays(
  positions: readonly Position[],
  arity: number,
  holds: (at: readonly Position[]) => boolean,
): Bits[] {
  const ways: Bits[] = [];
  const at: Position[] = [];
  const bits: Bits[] = [];
  const place = (column: number): void => {
    if (column < arity) {
      for (let index = 0; index < positions.length; index++) {
        at[column] = positions[index];
        bits[column] = 1 << index;
        place(column + 1);
      }
    } else if (holds(at)) {
      for (const bit of bits) ways.push(bit);
      for (const couple of COUPLES[arity])
        ways.push(at[couple[0]] === at[couple[1]] ? TOGETHER : APART);
    }
  };
  place(0);
  return ways;
}
