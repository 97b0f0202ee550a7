import { membersOf, type Bits } from '../bits.js';
import type { CountNode, Formula, Leaf, SumNode } from './formula.js';
import { supportedBy } from './ways.js';

/**
 * For each column, the options with which a formula can still be true, and those with which it can
 * be false. All 0 if it cannot be.
 *
 * Each option is tried as a person would: "if Ada did it, two of them are lying". Beyond that one
 * column, the parts are judged apart. So what is ruled out is impossible, and what is left may be
 * impossible too, until each line is down to one option.
 */
export interface Outcomes {
  readonly ifTrue: Bits[];
  readonly ifFalse: Bits[];
}

export function outcomesOf(formula: Formula, allowed: readonly Bits[]): Outcomes {
  if (formula.type === 'leaf') return leafOutcomes(formula, allowed);
  const { ifTrue, ifFalse } =
    formula.type === 'count' ? countOutcomes(formula, allowed) : sumOutcomes(formula, allowed);
  if (ifTrue.includes(0)) ifTrue.fill(0);
  if (ifFalse.includes(0)) ifFalse.fill(0);
  return formula.not ? { ifTrue: ifFalse, ifFalse: ifTrue } : { ifTrue, ifFalse };
}

function leafOutcomes({ columns, trueWays, falseWays }: Leaf, allowed: readonly Bits[]): Outcomes {
  const own = columns.map((column) => allowed[column]);
  const inTrue = supportedBy(trueWays, own);
  const inFalse = supportedBy(falseWays, own);
  // What fits no way at all is ruled out by the marks and not by the clue, so it is left open here.
  const ifTrue = inTrue[0] || !inFalse[0] ? allowed.slice() : allowed.map(() => 0);
  const ifFalse = inFalse[0] || !inTrue[0] ? allowed.slice() : allowed.map(() => 0);
  for (let i = 0; i < columns.length; i++) {
    ifTrue[columns[i]] &= inTrue[i] | ~inFalse[i];
    ifFalse[columns[i]] &= inFalse[i] | ~inTrue[i];
  }
  return { ifTrue, ifFalse };
}

function countOutcomes({ parts, min, max }: CountNode, allowed: readonly Bits[]): Outcomes {
  const outcomes = parts.map((part) => outcomesOf(part, allowed));
  const ifTrue = allowed.slice();
  const ifFalse = allowed.slice();
  // For each part, the options of one column with which it may be true, and with which it must.
  const may = parts.map(() => 0);
  const must = parts.map(() => 0);
  for (let column = 0; column < allowed.length; column++) {
    for (let part = 0; part < parts.length; part++) {
      may[part] = outcomes[part].ifTrue[column];
      must[part] = ~outcomes[part].ifFalse[column];
    }
    ifTrue[column] &= inAtLeast(min, may) & ~inAtLeast(max + 1, must);
    ifFalse[column] &= ~inAtLeast(min, must) | inAtLeast(max + 1, may);
  }
  return { ifTrue, ifFalse };
}

/** The members that are in at least `count` of the sets. */
function inAtLeast(count: number, sets: readonly Bits[]): Bits {
  if (count > sets.length) return 0;
  // `seen[n]` holds the members that were in at least n of the sets so far.
  seen[0] = ~0;
  for (let n = 1; n <= count; n++) seen[n] = 0;
  for (const set of sets) for (let n = count; n > 0; n--) seen[n] |= seen[n - 1] & set;
  return seen[count];
}

/** Reused, since this is the solver's innermost loop. */
const seen: Bits[] = [];

/** A long sum goes by bounds alone: the least and the most that the other values can add. */
function sumOutcomes({ columns, amounts, min, max }: SumNode, allowed: readonly Bits[]): Outcomes {
  const open = columns.map((column) => membersOf(allowed[column]).map((index) => amounts[index]));
  const [lows, highs] = [Math.min, Math.max].map((end) => open.map((each) => end(...each)));
  const canReach = (least: number, most: number): boolean => least <= max && most >= min;
  const canMiss = (least: number, most: number): boolean => least < min || most > max;
  /** The sum of `ends`, with `amount` in place of each that is of `column`. */
  const total = (ends: readonly number[], column = -1, amount = 0): number =>
    ends.reduce((sum, end, i) => sum + (columns[i] === column ? amount : end), 0);

  const [ifTrue, ifFalse] = [canReach, canMiss].map((can) => {
    const kept = can(total(lows), total(highs)) ? allowed.slice() : allowed.map(() => 0);
    for (const column of columns) {
      for (const index of membersOf(kept[column])) {
        const [least, most] = [lows, highs].map((ends) => total(ends, column, amounts[index]));
        if (!can(least, most)) kept[column] ^= 1 << index;
      }
    }
    return kept;
  });
  return { ifTrue, ifFalse };
}
