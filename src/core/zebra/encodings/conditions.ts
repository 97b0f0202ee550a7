import type { MatrixState, SideConditions, Verdict } from '../../exact-cover/step.js';
import { highest, isSingle, membersOf, type Bits } from '../bits.js';
import { supported, type Constraint } from '../clues/constraint.js';
import { outcomesOf } from '../clues/outcomes.js';
import type { Frame } from '../frame.js';
import type { Grid } from '../grid.js';
import type { Assignment } from './assignments.js';

/** `forward` applies the clues about the value just placed, once. `fixpoint` applies all, until none narrows. */
export type Strength = 'forward' | 'fixpoint';

/** A constraint, and what is remembered of it from one step of the search to the next. */
interface Check {
  readonly constraint: Constraint;
  readonly allowed: Bits[];
  readonly watched: readonly number[];
  /** The houses of the watched values when it last had nothing more to rule out. */
  checkedAt: Bits[] | undefined;
  /** It could no longer be false then, so it rules out nothing for as long as they only narrow. */
  isSettled: boolean;
}

/** The clues as side conditions on a matrix whose rows are `assignments`. */
export function clueConditions(
  blank: Grid,
  constraints: readonly Constraint[],
  assignments: readonly Assignment[],
  strength: Strength,
): SideConditions {
  const { frame } = blank;
  const { size, values, bitOf } = frame;
  const rowOf: number[][] = values.map(() => []);
  assignments.forEach(({ value, house }, row) => (rowOf[value][house] = row));
  const checks = constraints.map((constraint): Check => ({
    constraint,
    allowed: blank.allowed(constraint),
    watched: watchedBy(frame, constraint),
    checkedAt: undefined,
    isSettled: false,
  }));

  const start = values.map((value) => (value < size ? bitOf[value] : 0));

  const housesLeft = (matrix: MatrixState): Bits[] => {
    const houses = start.slice();
    for (let row = 0; row < assignments.length; row++) {
      const state = matrix.rowState(row);
      const { value, house } = assignments[row];
      if (state === 'live' || state === 'chosen') houses[value] |= 1 << house;
    }
    return houses;
  };

  return function* (matrix: MatrixState): Generator<Verdict, void, void> {
    const houses = housesLeft(matrix);
    // A value with no row left is a dead end of the matrix's own, and no clue's doing.
    if (houses.includes(0)) return;
    const placed = assignments[matrix.chosen.at(-1) ?? assignments.length]?.value;
    const applied =
      strength === 'fixpoint'
        ? checks
        : checks.filter(({ watched }) =>
            placed ? watched.includes(placed) : watched.length === 0,
          );

    for (let again = true; again;) {
      again = false;
      for (let at = nextDue(applied, houses, 0); at >= 0; at = nextDue(applied, houses, at + 1)) {
        const check = applied[at];
        const { constraint, allowed, watched } = check;
        const before = watched.map((value) => houses[value]);
        readHouses(frame, constraint, houses, allowed);
        const outcomes = constraint.formula && outcomesOf(constraint.formula, allowed);
        const kept = outcomes?.ifTrue ?? supported(constraint, allowed);
        if (!narrowHouses(frame, constraint, kept, houses)) {
          yield { type: 'broken', condition: constraint.clue };
          return;
        }
        if (standAt(houses, watched, before)) {
          check.checkedAt = before;
          check.isSettled = outcomes?.ifFalse[0] === 0;
          continue;
        }
        const rows: number[] = [];
        watched.forEach((value, i) => {
          for (const house of membersOf(before[i] & ~houses[value])) rows.push(rowOf[value][house]);
        });
        // Listed ways of houses are exact: applying them again at once would rule out nothing more.
        if (!outcomes && constraint.axes[0] === 0) {
          check.checkedAt = watched.map((value) => houses[value]);
        }
        again = strength === 'fixpoint';
        yield { type: 'rule-out', condition: constraint.clue, rows };
      }
    }
  };
}

/** The index of the first check, from `first` on, that may have something to rule out, or -1. */
function nextDue(checks: readonly Check[], houses: readonly Bits[], first: number): number {
  for (let at = first; at < checks.length; at++) {
    const { watched, checkedAt, isSettled } = checks[at];
    if (!checkedAt) return at;
    if (isSettled ? !standWithin(houses, watched, checkedAt) : !standAt(houses, watched, checkedAt))
      return at;
  }
  return -1;
}

/** The values whose houses a constraint reads: its own, and those of the categories it compares by. */
function watchedBy(frame: Frame, { values, axes }: Constraint): number[] {
  const watched: number[] = [];
  const watch = (value: number): void => {
    if (value >= frame.size && !watched.includes(value)) watched.push(value);
  };
  values.forEach((value, column) => frame.categoryOf[value] !== axes[column] && watch(value));
  for (const axis of axes) if (axis > 0) frame.valuesIn(axis).forEach(watch);
  return watched;
}

function standAt(
  houses: readonly Bits[],
  watched: readonly number[],
  then: readonly Bits[],
): boolean {
  for (let i = 0; i < watched.length; i++) if (houses[watched[i]] !== then[i]) return false;
  return true;
}

function standWithin(
  houses: readonly Bits[],
  watched: readonly number[],
  then: readonly Bits[],
): boolean {
  return watched.every((value, i) => (houses[value] & ~then[i]) === 0);
}

/** Writes into `allowed` what the houses that are open to each value leave of a constraint's lines. */
export function readHouses(
  frame: Frame,
  { values, axes }: Constraint,
  houses: readonly Bits[],
  allowed: Bits[],
): void {
  // On another axis than the houses, a value can have any amount that it can share a house with.
  values.forEach((value, column) => {
    const axis = axes[column];
    const start = axis * frame.size;
    if (axis === 0) allowed[column] = houses[value];
    else if (frame.categoryOf[value] !== axis) {
      allowed[column] = 0;
      for (let i = 0; i < frame.size; i++) {
        if (houses[start + i] & houses[value]) allowed[column] |= 1 << i;
      }
    }
  });
}

/** Takes from each value the houses that a constraint's `kept` options deny it. False if none is left. */
export function narrowHouses(
  frame: Frame,
  { values, axes }: Constraint,
  kept: readonly Bits[],
  houses: Bits[],
): boolean {
  if (!kept[0]) return false;
  return values.every((value, column) => {
    const keep = kept[column];
    if (axes[column] === 0) return (houses[value] &= keep);
    const start = axes[column] * frame.size;
    let reach = 0;
    for (let i = 0; i < frame.size; i++) {
      if (keep & (1 << i)) reach |= houses[start + i];
      else if (isSingle(houses[value]) && !(houses[start + i] &= ~houses[value])) return false;
    }
    houses[value] &= reach;
    if (isSingle(keep)) houses[start + highest(keep)] &= houses[value];
    return houses[value];
  });
}
