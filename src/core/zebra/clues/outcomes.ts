import type { Bits } from '../bits.js';
import type { Amount, Formula, Leaf, Total } from './formula.js';
import { supportedBy } from './ways.js';

/**
 * Whether a formula can still be true, and whether false, with each column within `allowed`.
 *
 * Each option of each column is also tried in turn, as a person would: "if Ada did it, two of them
 * are lying". Beyond that one column, the parts are judged apart. So an outcome that is ruled out
 * is impossible, and one that is left may not be possible, until every line has one option.
 */
export interface Outcomes {
  /** For each column, the options with which it can be true. All 0 if it cannot be. */
  readonly ifTrue: Bits[];
  readonly ifFalse: Bits[];
}

export function outcomesOf(formula: Formula, allowed: readonly Bits[]): Outcomes {
  return formula.type === 'leaf' ? leafOutcomes(formula, allowed) : totalOutcomes(formula, allowed);
}

function leafOutcomes({ columns, trueWays, falseWays }: Leaf, allowed: readonly Bits[]): Outcomes {
  const own = columns.map((column) => allowed[column]);
  const inTrue = supportedBy(trueWays, own);
  const inFalse = supportedBy(falseWays, own);
  // What fits no way at all is ruled out by the marks and not by the clue, so it is left open here.
  const canBeTrue = inTrue[0] !== 0 || inFalse[0] === 0;
  const canBeFalse = inFalse[0] !== 0 || inTrue[0] === 0;
  const ifTrue = allowed.map((bits) => (canBeTrue ? bits : 0));
  const ifFalse = allowed.map((bits) => (canBeFalse ? bits : 0));
  columns.forEach((column, i) => {
    ifTrue[column] &= inTrue[i] | ~inFalse[i];
    ifFalse[column] &= inFalse[i] | ~inTrue[i];
  });
  return { ifTrue, ifFalse };
}

function totalOutcomes({ terms, min, max, not }: Total, allowed: readonly Bits[]): Outcomes {
  const parts = terms.map((term) => (term.type === 'amount' ? term : outcomesOf(term, allowed)));
  /** `INSIDE`, `OUTSIDE` or both: where the total can lie if `column` is narrowed to `options`. */
  const reach = (column: number, options: Bits): number => {
    let least = 0;
    let most = 0;
    for (const part of parts) {
      if ('amounts' in part) {
        const open = amountsOf(part, part.column === column ? options : allowed[part.column]);
        least += Math.min(...open);
        most += Math.max(...open);
      } else {
        if (!(part.ifFalse[column] & options)) least++;
        if (part.ifTrue[column] & options) most++;
      }
    }
    return (least <= max && most >= min ? INSIDE : 0) | (least < min || most > max ? OUTSIDE : 0);
  };

  const inside: Bits[] = [];
  const outside: Bits[] = [];
  allowed.forEach((options, column) => {
    inside[column] = outside[column] = 0;
    for (let rest = options; rest; rest &= rest - 1) {
      const option = rest & -rest;
      const where = reach(column, option);
      if (where & INSIDE) inside[column] |= option;
      if (where & OUTSIDE) outside[column] |= option;
    }
  });
  for (const kept of [inside, outside]) if (kept.includes(0)) kept.fill(0);
  const [ifTrue, ifFalse] = not ? [outside, inside] : [inside, outside];
  return { ifTrue, ifFalse };
}

const INSIDE = 1;
const OUTSIDE = 2;

function amountsOf({ amounts }: Amount, options: Bits): number[] {
  return amounts.filter((_, index) => options & (1 << index));
}
