import { negationOf } from '../facts.js';
import type { Frame } from '../frame.js';
import type { NumberedFact } from '../puzzle.js';
import { KINDS } from './kinds.js';
import { roundingOf } from './order.js';
import { COUPLES, waysOf, type Couple, type Ways } from './ways.js';

/**
 * A fact that has too many ways to list them, as a tree. Simple facts are its leaves, and the nodes
 * above them count how many of their parts are true: "any of these" is a count of 1 or more.
 */
export type Formula = Leaf | CountNode | SumNode;

export interface Leaf {
  readonly type: 'leaf';
  /** The formula's columns, in the order of the columns of its ways. */
  readonly columns: readonly number[];
  readonly trueWays: Ways;
  readonly falseWays: Ways;
}

/** True if a total is from `min` to `max`, or with `not`, if it is outside them. */
export interface Bounds {
  readonly min: number;
  readonly max: number;
  readonly not: boolean;
}

export interface CountNode extends Bounds {
  readonly type: 'count';
  readonly parts: readonly Formula[];
}

export interface SumNode extends Bounds {
  readonly type: 'sum';
  readonly columns: readonly number[];
  /** What each option of those columns adds. */
  readonly amounts: readonly number[];
}

/** What a formula, or a list of ways, speaks of: first some lines, and then some couples. */
export interface Columns {
  /** Column i is where the owner of `values[i]` stands in the category `axes[i]`. */
  readonly values: readonly number[];
  readonly axes: readonly number[];
  /** Each further column is whether two of those values are `TOGETHER` or `APART`. */
  readonly couples: readonly Couple[];
}

/** A longer sum has too many ways to list. */
const LONGEST_LISTED_SUM = 3;

/** Whether a fact's ways are few enough to list. */
export function isListed({ kind, values }: NumberedFact): boolean {
  return 'holds' in KINDS[kind] && (kind !== 'sum' || values.length <= LONGEST_LISTED_SUM);
}

/** The category in which a fact is read. `axis` serves one that compares nothing. */
export function axisOf({ kind, by = 0 }: NumberedFact, axis: number): number {
  return KINDS[kind].ordered ? by : axis;
}

/** Parts that speak of the same line or couple share its column, so each limits the others. */
export function formulaOf(
  frame: Frame,
  whole: NumberedFact,
  axis: number,
): Columns & { formula: Formula } {
  const values: number[] = [];
  const axes: number[] = [];
  const couples: Couple[] = [];
  const linesOf = (fact: NumberedFact): number[] => {
    const own = axisOf(fact, axis);
    return fact.values.map((value) => {
      const known = values.findIndex((each, i) => each === value && axes[i] === own);
      if (known >= 0) return known;
      axes.push(own);
      return values.push(value) - 1;
    });
  };
  const coupleColumn = (i: number, j: number): number => {
    const isIt = (a: number, b: number): boolean =>
      values[a] === values[i] && values[b] === values[j];
    const known = couples.findIndex(([a, b]) => isIt(a, b) || isIt(b, a));
    return values.length + (known >= 0 ? known : couples.push([i, j]) - 1);
  };
  const addLines = (fact: NumberedFact): void => {
    const kind = KINDS[fact.kind];
    if ('counts' in kind) kind.counts(fact).parts.forEach(addLines);
    else linesOf(fact);
  };
  const build = (fact: NumberedFact): Formula => {
    const kind = KINDS[fact.kind];
    if ('counts' in kind) {
      const { parts, min, max } = kind.counts(fact);
      return { type: 'count', parts: parts.map(build), min, max, not: fact.not ?? false };
    }
    const lines = linesOf(fact);
    if (!isListed(fact)) return sumOf(frame, fact, lines);
    const paired = COUPLES[lines.length].map(([i, j]) => coupleColumn(lines[i], lines[j]));
    return {
      type: 'leaf',
      columns: [...lines, ...paired],
      trueWays: waysOf(frame, fact, lines.length),
      falseWays: waysOf(frame, negationOf(fact), lines.length),
    };
  };
  // The couples are numbered after the lines, so all the lines are needed first.
  addLines(whole);
  return { values, axes, couples, formula: build(whole) };
}

function sumOf(frame: Frame, fact: NumberedFact, columns: readonly number[]): SumNode {
  const { by = 0, amount = 0, not = false } = fact;
  const amounts = frame.amounts[by] ?? [];
  const rounding = roundingOf([amount, ...amounts]);
  return { type: 'sum', columns, amounts, min: amount - rounding, max: amount + rounding, not };
}
