import type { Row } from '../../exact-cover/problem.js';
import type { Bits } from '../bits.js';
import type { Frame } from '../frame.js';
import type { Labels, Seat } from './labels.js';

/** The seats of every value outside the first category, in the houses that are open to it. */
export function seatsOf({ size, values }: Frame, houses?: readonly Bits[]): Seat[] {
  const seats: Seat[] = [];
  for (let value = size; value < values.length; value++) {
    for (let house = 0; house < size; house++) {
      if (!houses || houses[value] & (1 << house)) seats.push({ value, house });
    }
  }
  return seats;
}

/** A seat covers two columns: that of its value, and that of its house in the value's category. */
export function seatColumns(frame: Frame, { value, house }: Seat): Row['columns'] {
  const { size, values, categoryOf } = frame;
  return [value - size, values.length - size + (categoryOf[value] - 1) * size + house];
}

export function seatColumnNames({ size, values, categoryOf }: Frame, labels: Labels): string[] {
  const seated = values.slice(size);
  return [
    ...seated.map(labels.value),
    ...seated.map((value) => labels.line(value % size, categoryOf[value])),
  ];
}
