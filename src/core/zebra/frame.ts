import { range } from '../shared/range.js';
import { membersOf, type Bits } from './bits.js';

/** The shape of a puzzle without its names and clues: what the numbers of its values mean. */
export class Frame {
  /** How many categories there are, the first included. */
  readonly categories: number;
  /** Every value's number. */
  readonly values: readonly number[];
  readonly categoryOf: readonly number[];
  /** Each value's bit within its own category. */
  readonly bitOf: readonly Bits[];
  /** A whole category. */
  readonly all: Bits;

  constructor(
    readonly size: number,
    /** For each category, its amounts if it is ordered. */
    readonly amounts: readonly (readonly number[] | undefined)[],
    /** The categories that are rings. */
    readonly rings: readonly number[] = [],
  ) {
    this.categories = amounts.length;
    this.values = range(size * amounts.length);
    this.categoryOf = this.values.map((value) => Math.floor(value / size));
    this.bitOf = this.values.map((value) => 1 << (value % size));
    this.all = (1 << size) - 1;
  }

  valuesIn(category: number, bits: Bits = this.all): number[] {
    return membersOf(bits, category * this.size);
  }
}
