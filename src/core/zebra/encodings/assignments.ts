import type { Row } from '../../exact-cover/problem.js';
import type { Bits } from '../bits.js';
import type { Placement } from '../cell.js';
import type { Frame } from '../frame.js';

/** "This value is in that house": a row of both encodings. The house is an index. */
export interface Assignment {
  readonly value: number;
  readonly house: number;
}

/** The assignments of every value outside the first category, in the houses that are open to it. */
export function assignmentsOf({ size, values }: Frame, houses?: readonly Bits[]): Assignment[] {
  const assignments: Assignment[] = [];
  for (let value = size; value < values.length; value++) {
    for (let house = 0; house < size; house++) {
      if (!houses || houses[value] & (1 << house)) assignments.push({ value, house });
    }
  }
  return assignments;
}

/** An assignment covers two columns: that of its value, and that of its house in the value's category. */
export function columnsOf(frame: Frame, { value, house }: Assignment): Row['columns'] {
  const { size, values, categoryOf } = frame;
  return [value - size, values.length - size + (categoryOf[value] - 1) * size + house];
}

/** The answer that some chosen rows make, where `assignments` says what each row means. */
export function placementOf(
  frame: Frame,
  assignments: readonly Assignment[],
  rows: readonly number[],
): Placement {
  const placement = [...frame.values];
  for (const row of rows) placement[assignments[row].value] = assignments[row].house;
  return placement;
}
