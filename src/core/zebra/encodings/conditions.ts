import type { MatrixState, SideConditions, Verdict } from '../../exact-cover/step.js';
import { highest, isSingle, membersOf, type Bits } from '../bits.js';
import { supported, type Table } from '../clues/table.js';
import type { Frame } from '../frame.js';
import { Grid } from '../grid.js';
import type { Seat } from './labels.js';

/** `forward` hears the clues about the value just placed, once. `fixpoint` hears all, until quiet. */
export type Strength = 'forward' | 'fixpoint';

/** The clues as side conditions on a matrix whose rows are `seats`. */
export function clueConditions(
  frame: Frame,
  tables: readonly Table[],
  seats: readonly Seat[],
  strength: Strength,
): SideConditions {
  const { size, values, categoryOf, bitOf } = frame;
  const blank = Grid.of(frame);
  const rowOf: number[][] = values.map(() => []);
  seats.forEach(({ value, house }, row) => (rowOf[value][house] = row));
  const checks = tables.map((table) => ({
    table,
    allowed: blank.allowed(table),
    watched: table.axis
      ? [...new Set([...table.values, ...frame.valuesIn(table.axis)])]
      : table.values,
    /** The houses of the watched values when the table last had nothing to say. */
    quietAt: [] as Bits[],
  }));

  return function* (matrix: MatrixState): Generator<Verdict, void, void> {
    const houses = values.map((value) => (value < size ? bitOf[value] : 0));
    seats.forEach(({ value, house }, row) => {
      const state = matrix.rowState(row);
      if (state === 'live' || state === 'chosen') houses[value] |= 1 << house;
    });
    // A value with no row left is a dead end of the matrix's own, and no clue's doing.
    if (houses.includes(0)) return;
    const placed =
      matrix.chosen.length > 0 ? seats[matrix.chosen[matrix.chosen.length - 1]] : undefined;
    const isHeard = (watched: readonly number[]): boolean =>
      strength === 'fixpoint' ||
      (placed ? watched.includes(placed.value) : watched.every((value) => !categoryOf[value]));

    for (let again = true; again;) {
      again = false;
      for (const check of checks) {
        const { table, allowed, watched, quietAt } = check;
        if (!isHeard(watched) || watched.every((value, i) => houses[value] === quietAt[i]))
          continue;
        const before = watched.map((value) => houses[value]);
        if (!narrowHouses(frame, table, allowed, houses)) {
          yield { type: 'broken', condition: table.clue };
          return;
        }
        const rows: number[] = [];
        watched.forEach((value, i) => {
          if (watched.indexOf(value) < i) return;
          for (const house of membersOf(before[i] & ~houses[value])) rows.push(rowOf[value][house]);
        });
        if (rows.length === 0) {
          check.quietAt = before;
        } else {
          again = strength === 'fixpoint';
          yield { type: 'rule-out', condition: table.clue, rows };
        }
      }
    }
  };
}

/** Takes from each value the houses in which it could not satisfy the table. False if none can. */
export function narrowHouses(frame: Frame, table: Table, allowed: Bits[], houses: Bits[]): boolean {
  const { values, axis } = table;
  // On another axis than the houses, a value can have any amount that it can share a house with.
  const start = axis * frame.size;
  values.forEach((value, column) => {
    if (axis === 0) allowed[column] = houses[value];
    else if (frame.categoryOf[value] !== axis) {
      allowed[column] = 0;
      for (let i = 0; i < frame.size; i++) {
        if (houses[start + i] & houses[value]) allowed[column] |= 1 << i;
      }
    }
  });
  const kept = supported(table, allowed);
  if (!kept[0]) return false;
  return values.every((value, column) => {
    const keep = kept[column];
    if (axis === 0) return (houses[value] &= keep);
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
