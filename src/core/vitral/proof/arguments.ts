// The arguments that a person makes from one rule. Together they strike all that `reach` does.
import { range } from '../../shared/range.js';
import { diceIn, diceMarked, diceWith, markOf, markOfColor, marksOf, type DieSet } from '../die.js';
import type { Group } from '../group.js';
import type { RuleType } from '../level.js';
import { reach } from '../reach.js';
import { cellsFor, emptyCells, unionOf, without, type Candidates } from './candidates.js';
import type { Reason } from './proof.js';

export interface Finding {
  readonly reason: Reason;
  readonly dice: DieSet;
  readonly from: readonly number[];
}

/** One way to strike dice from one cell. It can be tried on any candidates of the same board. */
export type Argument = (candidates: Candidates) => Finding | undefined;

/** An empty cell, and the rest of its group. */
interface Subject {
  readonly group: Group;
  readonly cell: number;
  readonly others: readonly number[];
  /** Those of the others that are empty too. */
  readonly open: readonly number[];
  readonly inTray: DieSet;
}

export function argumentsOf(type: RuleType, subject: Subject): Argument[] {
  switch (type) {
    case 'cell-color':
    case 'cell-value':
    case 'value-none':
    case 'values-below':
    case 'values-above':
      return [forbidden(subject), ...byLeftOver(subject, 0)];
    case 'color-count':
      if (subject.group.terms.count === 0) return [forbidden(subject), ...byLeftOver(subject, 0)];
      return [...byCount(subject), ...byLeftOver(subject)];
    case 'colors-same':
      return [...bySameColor(subject), ...byLeftOver(subject, 1)];
    case 'sum':
      return [...bySum(subject), ...byLeftOver(subject)];
    case 'ascending':
    case 'descending':
      return byOrder(subject, type === 'ascending' ? 1 : -1);
    case 'colors-unique':
    case 'values-unique':
    case 'adjacent-colors-differ':
    case 'adjacent-values-differ':
    case 'lines-colors-unique':
    case 'lines-values-unique':
      return byDifference(subject);
  }
}

/** What follows for a cell from counting the copies of each die. */
export function trayArguments(cell: number, first: Candidates): Argument[] {
  return diceIn(first.dice[cell]).flatMap((die): Argument[] => [
    (candidates) => {
      const cells = cellsFor(candidates, die);
      if (cells.length !== first.tray[die] || !cells.includes(cell)) return undefined;
      const from = emptyCells(first.board).filter((other) => !cells.includes(other));
      return { reason: { type: 'last-cells', die }, dice: ~(1 << die), from };
    },
    ({ board, dice }) => {
      const from = emptyCells(board).filter((other) => other !== cell && dice[other] === 1 << die);
      if (from.length !== first.tray[die]) return undefined;
      return { reason: { type: 'taken', die }, dice: 1 << die, from };
    },
  ]);
}

function forbidden({ group: { kind, terms } }: Subject): Argument {
  const marks = marksOf(~0, kind.trait).filter((mark) => kind.blames([mark], 0, terms));
  const type = kind.scope === 'cell' ? 'glass' : 'forbidden';
  return () => ({ reason: { type }, dice: diceWith(marks, kind.trait), from: [] });
}

function byDifference({ group, others, open }: Subject): Argument[] {
  const { trait } = group.kind;
  const placed = others.filter((other) => !open.includes(other));
  const subsets = range(1 << open.length).map((bits) => open.filter((_, i) => bits & (1 << i)));
  return [...placed.map((other) => [other]), ...subsets.slice(1)].map((from) => ({ dice }) => {
    const marks = marksOf(unionOf(from, dice), trait);
    if (marks.length !== from.length) return undefined;
    const reason: Reason = open.includes(from[0])
      ? { type: 'reserved', marks }
      : { type: 'repeat' };
    return { reason, dice: diceWith(marks, trait), from };
  });
}

function byOrder({ group: { cells }, cell, others }: Subject, direction: number): Argument[] {
  return others.map((other) => ({ dice }) => {
    const rise = (cells.indexOf(cell) - cells.indexOf(other)) * direction;
    const pips = (rise > 0 ? Math.min : Math.max)(...marksOf(dice[other], 'value'));
    return {
      reason: { type: rise > 0 ? 'order-least' : 'order-most', pips },
      dice: showing((mark) => (rise > 0 ? mark < pips + rise : mark > pips + rise)),
      from: [other],
    };
  });
}

function byCount({ group: { cells, terms }, others }: Subject): Argument[] {
  const colored = diceWith([markOfColor(terms.color)], 'color');
  const when =
    (type: 'count-full' | 'count-short', struck: DieSet, count: number): Argument =>
    ({ dice }) => {
      const from = others.filter((other) => !(dice[other] & ~struck));
      if (from.length < count) return undefined;
      return { reason: { type }, dice: struck, from: from.slice(0, count) };
    };
  return [
    when('count-full', colored, terms.count),
    when('count-short', ~colored, cells.length - terms.count),
  ];
}

function bySameColor({ others, open }: Subject): Argument[] {
  const likeOthers = others.map((other): Argument => ({ dice }) => {
    const marks = marksOf(dice[other], 'color');
    return {
      reason: { type: 'same-color', marks },
      dice: ~diceWith(marks, 'color'),
      from: [other],
    };
  });
  const tooFew: Argument = ({ tray }) => {
    const inTray = tray.flatMap((copies, die) => range(copies).fill(markOf(die, 'color')));
    const marks = [...new Set(inTray)].filter(
      (mark) => inTray.filter((other) => other === mark).length <= open.length,
    );
    return { reason: { type: 'too-few', marks }, dice: diceWith(marks, 'color'), from: [] };
  };
  return [...likeOthers, tooFew];
}

function bySum({ group, cell, others: from, open }: Subject): Argument[] {
  const neededOn = ({ board }: Candidates): number =>
    from.reduce((rest, other) => rest - markOf(board[other], 'value'), group.terms.value);
  const last: Argument = (candidates) => {
    const needed = neededOn(candidates);
    return { reason: { type: 'sum-last', needed }, dice: showing((pips) => pips !== needed), from };
  };
  if (open.length === 0) return [last];

  const totals = range(5 * open.length + 1).map((extra) => open.length + extra);
  const canMake = ({ board, dice, tray }: Candidates, value: number): boolean =>
    reach({ ...group, cells: open, terms: { ...group.terms, value } }, board, dice, tray)[0] !== 0;
  const bound =
    (type: 'sum-most' | 'sum-least', tried: readonly number[], sign: number): Argument =>
    (candidates) => {
      const needed = neededOn(candidates);
      const total = tried.find((value) => canMake(candidates, value));
      if (total === undefined) return undefined;
      const dice = showing((pips) => (needed - total - pips) * sign > 0);
      return { reason: { type, needed, total }, dice, from };
    };
  const gaps = marksOf(~0, 'value').map((pips): Argument => (candidates) => {
    const needed = neededOn(candidates);
    const dice = diceMarked(pips, 'value');
    const rest = needed - pips;
    if (!(dice & candidates.dice[cell]) || canMake(candidates, rest)) return undefined;
    // What is too much or too little is better said by a bound.
    const reaches = (side: number): boolean =>
      totals.some((total) => (total - rest) * side > 0 && canMake(candidates, total));
    if (!reaches(1) || !reaches(-1)) return undefined;
    return { reason: { type: 'sum-gap', needed }, dice, from };
  });
  return [bound('sum-most', [...totals].reverse(), 1), bound('sum-least', totals, -1), ...gaps];
}

/** `placedRead` is how many of the group's placed dice the rule needs to know. */
function byLeftOver(
  { group, cell, others, open, inTray }: Subject,
  placedRead = Infinity,
): Argument[] {
  const from = [...open, ...others.filter((other) => !open.includes(other)).slice(0, placedRead)];
  return (open.length > 0 ? diceIn(inTray) : []).map((die) => (candidates) => {
    const { board, dice, tray } = without(candidates, cell, ~(1 << die));
    if (dice[cell] === 0 || reach(group, board, dice, tray)[0] !== 0) return undefined;
    return { reason: { type: 'left-over' }, dice: 1 << die, from };
  });
}

function showing(test: (pips: number) => boolean): DieSet {
  return diceWith(marksOf(~0, 'value').filter(test), 'value');
}
