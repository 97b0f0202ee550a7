import type { Bits } from '../bits.js';
import { negationOf } from '../facts.js';
import type { Frame } from '../frame.js';
import type { NumberedFact } from '../puzzle.js';
import { axisOf, formulaOf, isListed, type Columns, type Formula } from './formula.js';
import { KINDS } from './kinds.js';
import { outcomesOf } from './outcomes.js';
import { COUPLES, supportedBy, waysOf, type Ways } from './ways.js';

/**
 * A fact, or one part of it, that has to be true. Matrix rows, propagation, hints and live state
 * all read constraints and nothing else, so they cannot disagree.
 */
export interface Constraint extends Columns {
  readonly clue: number;
  readonly fact: NumberedFact;
  /** The fact itself, unless that only says that several others are all true. */
  readonly part: NumberedFact;
  /** It says all that it has to say on an empty grid, about one line or one cell. */
  readonly isPlain: boolean;
  /** Its ways, if they are few enough to list. Otherwise there are none here, and it has a formula. */
  readonly ways: Ways;
  readonly formula?: Formula;
}

/** The constraints that all hold just when `fact` does. */
export function constraintsOf(frame: Frame, fact: NumberedFact, clue: number): Constraint[] {
  return conjunctsOf(fact).map((part) => constraintOf(frame, part, fact, clue, 0));
}

/**
 * The constraints of a fact for reasoning on the grid. "The cat drinks tea or milk" is best seen
 * among the drinks, so a category that a fact names twice serves as a further axis.
 */
export function gridConstraintsOf(frame: Frame, fact: NumberedFact, clue: number): Constraint[] {
  const constraints = constraintsOf(frame, fact, clue);
  for (const { part, isPlain } of constraints.slice()) {
    if (isPlain || !asksWhoIsWho(part)) continue;
    const homes = part.values.map((value) => frame.categoryOf[value]);
    const axes = new Set(homes.filter((home, i) => home > 0 && homes.indexOf(home) < i));
    for (const axis of axes) constraints.push(constraintOf(frame, part, fact, clue, axis));
  }
  return constraints;
}

/** For each column, the options within `allowed` with which it can hold. All 0 if it cannot. */
export function supported({ ways, formula }: Constraint, allowed: readonly Bits[]): Bits[] {
  return formula ? outcomesOf(formula, allowed).ifTrue : supportedBy(ways, allowed);
}

/** Whether it can still turn out false, with each column within `allowed`. */
export function canFail(frame: Frame, constraint: Constraint, allowed: readonly Bits[]): boolean {
  const { part, values, formula } = constraint;
  if (formula) return outcomesOf(formula, allowed).ifFalse[0] !== 0;
  return supportedBy(waysOf(frame, negationOf(part), values.length), allowed)[0] !== 0;
}

/** Those of some columns that are lines, each once, but for a value against its own category. */
export function freeLines(
  { categoryOf }: Frame,
  { values, axes }: Columns,
  columns: Iterable<number> = values.keys(),
): number[] {
  const free: number[] = [];
  for (const column of columns) {
    const value = values[column];
    const axis = axes[column];
    if (column >= values.length || categoryOf[value] === axis) continue;
    if (!free.some((each) => values[each] === value && axes[each] === axis)) free.push(column);
  }
  return free;
}

/** Takes a fact apart for as long as it only says that all its parts are true, or all false. */
function conjunctsOf(fact: NumberedFact): NumberedFact[] {
  const kind = KINDS[fact.kind];
  if (!('counts' in kind)) return [fact];
  const { parts, min, max } = kind.counts(fact);
  const count = parts.length;
  const areAllTrue = fact.not ? min === 0 && max === count - 1 : min === count;
  const areAllFalse = fact.not ? min === 1 && max >= count : max === 0;
  if (areAllTrue) return parts.flatMap(conjunctsOf);
  return areAllFalse ? parts.map(negationOf).flatMap(conjunctsOf) : [fact];
}

function asksWhoIsWho({ kind, of }: NumberedFact): boolean {
  return of ? of.some(asksWhoIsWho) : !KINDS[kind].ordered;
}

function constraintOf(
  frame: Frame,
  part: NumberedFact,
  fact: NumberedFact,
  clue: number,
  axis: number,
): Constraint {
  if (!isListed(part)) {
    const { values, axes, couples, formula } = formulaOf(frame, part, axis);
    return { clue, fact, part, values, axes, couples, isPlain: false, ways: [], formula };
  }
  const { values } = part;
  const own = axisOf(part, axis);
  return {
    clue,
    fact,
    part,
    values,
    axes: values.map(() => own),
    couples: COUPLES[values.length],
    isPlain: values.length === 1 || part.kind === 'same',
    ways: waysOf(frame, part, values.length),
    formula: undefined,
  };
}
