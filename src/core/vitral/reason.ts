// Names the plainest reason for a strike that the reasoner has made. Nothing here finds a strike.
import { range } from '../shared/range.js';
import type { BoardState, Strike } from './candidate-board.js';
import { diceIn, diceMarked, markOf, markOfColor, marksOf, type DieSet } from './die.js';
import { faultsIn, type Group } from './group.js';
import { reach } from './reach.js';

/** A *mark* is a number of pips or a colour, whichever the rule reads: see `markOf`. */
export type Reason =
  /** The dice would break the rule at once. */
  | { readonly type: 'seen' }
  /** Other cells share as many marks as they are, and none may repeat. */
  | { readonly type: 'reserved'; readonly marks: readonly number[] }
  /** The other cells of a rising or falling line need room. */
  | { readonly type: 'order' }
  /** Other cells make up the count of a colour, or too many of them cannot help with it. */
  | { readonly type: 'count-full' | 'count-short' }
  /** Other cells of a one-colour line have only these colours in common. */
  | { readonly type: 'same-color'; readonly marks: readonly number[] }
  /** The empty cells must make `needed`, and the others make `total` at most, or at least. */
  | { readonly type: 'sum-most' | 'sum-least'; readonly needed: number; readonly total: number }
  /** The other empty cells make one of `totals`, and none of those is the rest of `needed`. */
  | { readonly type: 'sum-gap'; readonly needed: number; readonly totals: readonly number[] }
  /** With one of the dice here, those left over cannot complete the rule. */
  | { readonly type: 'left-over' };

export interface Grounds {
  readonly reason: Reason;
  /** The other cells that a strike rests on: their dice, or what they can still take. */
  readonly from: readonly number[];
}

/** How hard each reason is to follow. Of two proofs, the one with the lower total is given. */
export const EFFORT: Readonly<Record<Reason['type'], number>> = {
  seen: 1,
  'count-full': 5,
  'count-short': 5,
  'same-color': 5,
  order: 5,
  reserved: 5,
  'sum-most': 6,
  'sum-least': 6,
  'sum-gap': 7,
  'left-over': 9,
};

export function groundsOf(strike: Required<Strike>, before: BoardState): Grounds {
  const { group, cell, dice } = strike;
  const others = group.cells.filter((other) => other !== cell);
  if (!strike.reach) {
    const faults = diceIn(dice).flatMap((die) => {
      const tried = before.board.map((placed, at) => (at === cell ? die : placed));
      return faultsIn(group, tried);
    });
    return { reason: { type: 'seen' }, from: others.filter((other) => faults.includes(other)) };
  }
  return plainGrounds(strike, others, before) ?? { reason: { type: 'left-over' }, from: others };
}

function plainGrounds(
  { group, dice }: Required<Strike>,
  others: readonly number[],
  before: BoardState,
): Grounds | undefined {
  const { kind, terms, cells } = group;
  const { candidates } = before;
  const struck = marksOf(dice, kind.trait);
  const marksAt = (cell: number): number[] => marksOf(candidates[cell], kind.trait);
  switch (kind.family) {
    case 'order':
      return { reason: { type: 'order' }, from: others };
    case 'sum':
      return sumGrounds(group, struck, others, before);
    case 'count': {
      const colored = diceMarked(markOfColor(terms.color), 'color');
      const [type, alike, count] =
        dice & colored
          ? (['count-full', colored, terms.count] as const)
          : (['count-short', ~colored, cells.length - terms.count] as const);
      const from = others.filter((other) => !(candidates[other] & ~alike)).slice(0, count);
      return from.length === count && !(dice & ~alike) ? { reason: { type }, from } : undefined;
    }
    case 'same':
      for (const from of subsetsOf(others)) {
        const marks = marksAt(from[0]).filter((mark) =>
          from.every((other) => marksAt(other).includes(mark)),
        );
        if (marks.length > 0 && !struck.some((mark) => marks.includes(mark)))
          return { reason: { type: 'same-color', marks }, from };
      }
      return undefined;
    case 'different':
      for (const from of subsetsOf(others)) {
        const marks = marksOf(unionOf(from, candidates), kind.trait);
        if (marks.length === from.length && struck.every((mark) => marks.includes(mark)))
          return { reason: { type: 'reserved', marks }, from };
      }
      return undefined;
    case 'each-die':
      return undefined;
  }
}

function sumGrounds(
  group: Group,
  struck: readonly number[],
  from: readonly number[],
  { board, candidates, tray }: BoardState,
): Grounds | undefined {
  const cells = from.filter((cell) => board[cell] === null);
  const needed = from.reduce(
    (rest, cell) => rest - markOf(board[cell], 'value'),
    group.terms.value,
  );
  const totals = range(6 * cells.length + 1).filter(
    (value) =>
      reach({ ...group, cells, terms: { ...group.terms, value } }, board, candidates, tray)[0],
  );
  const rests = struck.map((pips) => needed - pips);
  if (totals.length === 0 || rests.some((rest) => totals.includes(rest))) return undefined;
  const [least, most] = [Math.min(...totals), Math.max(...totals)];
  if (rests.every((rest) => rest > most))
    return { reason: { type: 'sum-most', needed, total: most }, from };
  if (rests.every((rest) => rest < least))
    return { reason: { type: 'sum-least', needed, total: least }, from };
  return { reason: { type: 'sum-gap', needed, totals }, from };
}

/** All but the empty one, the smallest first. */
function subsetsOf(cells: readonly number[]): number[][] {
  return range(1 << cells.length)
    .map((bits) => cells.filter((_, i) => bits & (1 << i)))
    .sort((a, b) => a.length - b.length)
    .slice(1);
}

export function unionOf(cells: readonly number[], candidates: readonly DieSet[]): DieSet {
  return cells.reduce((all, cell) => all | candidates[cell], 0);
}
