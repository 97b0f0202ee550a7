import { highest, isSingle, type Bits } from './bits.js';
import { valuesOf, type Marks, type Placement } from './cell.js';
import type { Columns } from './clues/formula.js';
import { APART, TOGETHER } from './clues/ways.js';
import type { Frame } from './frame.js';

/** Which marks a clue is held against. */
export type View = 'no-marks' | 'ticks' | 'all-marks';

/**
 * The player's grid, as the engine reads it. A *line* is one value against one category; each cell
 * lies on two. Against its own category, a value is ticked with itself.
 */
export class Grid {
  /** Counts changes, so that a technique can pass over the values that it has seen as they are. */
  clock = 1;
  /** Some line has no cell left. */
  broken = false;

  private constructor(
    readonly frame: Frame,
    private readonly openBits: Bits[],
    private readonly tickBits: Bits[],
    /** For each value, the clock at the last change to one of its lines. */
    readonly changedAt: number[],
  ) {}

  static of(frame: Frame, marks: Marks = new Map()): Grid {
    const { values, categories, categoryOf, bitOf, all } = frame;
    const [open, ticks]: Bits[][] = [[], []];
    for (const value of values) {
      for (let category = 0; category < categories; category++) {
        const own = category === categoryOf[value] ? bitOf[value] : 0;
        open.push(own || all);
        ticks.push(own);
      }
    }
    const grid = new Grid(
      frame,
      open,
      ticks,
      values.map(() => 1),
    );
    for (const [cell, mark] of marks) {
      if (mark === 'yes') grid.join(...valuesOf(cell));
      else grid.part(...valuesOf(cell));
    }
    return grid;
  }

  copy(): Grid {
    const { frame, openBits, tickBits, changedAt } = this;
    const copy = new Grid(frame, openBits.slice(), tickBits.slice(), changedAt.slice());
    copy.clock = this.clock;
    copy.broken = this.broken;
    return copy;
  }

  /** The cells of a line that are not crossed out. */
  open(value: number, category: number): Bits {
    return this.openBits[value * this.frame.categories + category];
  }

  /** The ✓ of a line, or 0. */
  tick(value: number, category: number): Bits {
    return this.tickBits[value * this.frame.categories + category];
  }

  /** Every value has its ✓ against the first category. */
  get solved(): boolean {
    return !this.broken && this.frame.values.every((value) => this.tick(value, 0));
  }

  /** The answer on a solved grid. */
  placement(): Placement {
    return this.frame.values.map((value) => highest(this.tick(value, 0)));
  }

  /** Whether `narrow` would change anything. */
  gains(value: number, category: number, keep: Bits): boolean {
    const line = value * this.frame.categories + category;
    return (this.openBits[line] & ~keep) !== 0 || (!this.tickBits[line] && isSingle(keep));
  }

  /** Crosses out a line but for `keep`. If that is a single cell, it gets a ✓. */
  narrow(value: number, category: number, keep: Bits): void {
    this.#cross(value, category, ~keep);
    if (!isSingle(keep)) return;
    const { size, categories, categoryOf, bitOf } = this.frame;
    const partner = category * size + highest(keep);
    this.#cross(partner, categoryOf[value], ~bitOf[value]);
    this.tickBits[value * categories + category] = keep;
    this.tickBits[partner * categories + categoryOf[value]] = bitOf[value];
    this.touch(value);
    this.touch(partner);
  }

  /** Marks a ✓. */
  join(a: number, b: number): void {
    this.narrow(a, this.frame.categoryOf[b], this.frame.bitOf[b]);
  }

  /** Marks a ✗. */
  part(a: number, b: number): void {
    this.#cross(a, this.frame.categoryOf[b], this.frame.bitOf[b]);
  }

  hasChanged(values: readonly number[], since: number): boolean {
    for (const value of values) if (this.changedAt[value] > since) return true;
    return false;
  }

  touch(value: number): void {
    this.changedAt[value] = ++this.clock;
  }

  /** What the grid allows in each column of a constraint. */
  allowed({ values, axes, couples }: Columns, view: View = 'all-marks'): Bits[] {
    const { categoryOf, bitOf, all } = this.frame;
    const allowed: Bits[] = [];
    for (let column = 0; column < values.length; column++) {
      const value = values[column];
      const axis = axes[column];
      if (view === 'all-marks' || categoryOf[value] === axis) allowed.push(this.open(value, axis));
      else allowed.push((view === 'ticks' && this.tick(value, axis)) || all);
    }
    for (const couple of couples) {
      const a = values[couple[0]];
      const b = values[couple[1]];
      const sees = categoryOf[a] === categoryOf[b] ? 'all-marks' : view;
      if (sees !== 'no-marks' && this.tick(a, categoryOf[b]) === bitOf[b]) allowed.push(TOGETHER);
      else if (sees === 'all-marks' && !(this.open(a, categoryOf[b]) & bitOf[b]))
        allowed.push(APART);
      else allowed.push(TOGETHER | APART);
    }
    return allowed;
  }

  #cross(value: number, category: number, bits: Bits): void {
    const { openBits } = this;
    const { size, categories, categoryOf, bitOf } = this.frame;
    const line = value * categories + category;
    let lost = openBits[line] & bits;
    if (!lost) return;
    openBits[line] ^= lost;
    if (!openBits[line]) this.broken = true;
    this.touch(value);
    for (; lost; lost &= lost - 1) {
      const other = category * size + highest(lost & -lost);
      const across = other * categories + categoryOf[value];
      openBits[across] &= ~bitOf[value];
      if (!openBits[across]) this.broken = true;
      this.touch(other);
    }
  }
}
