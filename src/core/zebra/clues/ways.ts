import { range } from '../../shared/range.js';
import type { Bits } from '../bits.js';
import { NUMBER_FIELDS } from '../facts.js';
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

const knownWays = new WeakMap<Frame, { form: Form; arity: number; ways: Ways }[]>();

/** They are listed once for each form, and shared by all the facts that have it. */
export function waysOf(frame: Frame, form: Form, arity: number): Ways {
  const known = knownWays.get(frame) ?? [];
  for (const each of known) if (each.arity === arity && areAlike(each.form, form)) return each.ways;
  const kind = KINDS[form.kind];
  if (!('holds' in kind)) throw new Error(`"${form.kind}" is defined by its parts.`);
  const positions = positionsIn(frame, kind.ordered ? (form.by ?? 0) : undefined);
  const ways = listWays(positions, arity, (at) => kind.holds(at, form) === !form.not);
  known.push({ form, arity, ways });
  knownWays.set(frame, known);
  return ways;
}

function areAlike(a: Form, b: Form): boolean {
  return (
    a.kind === b.kind &&
    !a.not === !b.not &&
    (a.by ?? 0) === (b.by ?? 0) &&
    NUMBER_FIELDS.every((field) => a[field] === b[field])
  );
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
  const place = (column: number): void => {
    if (column < arity) {
      for (const position of positions) {
        at[column] = position;
        place(column + 1);
      }
    } else if (holds(at)) {
      for (const position of at) ways.push(1 << positions.indexOf(position));
      for (const [i, j] of COUPLES[arity]) ways.push(at[i] === at[j] ? TOGETHER : APART);
    }
  };
  place(0);
  return ways;
}
