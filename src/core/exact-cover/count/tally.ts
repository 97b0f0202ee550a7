import { BudgetError } from '../../shared/budget-error.js';
import type { CountCache } from './count-cache.js';
import type { Packed } from './packed.js';
import { zeros } from './zeros.js';

/**
 * Algorithm X with nothing kept for a reader. Each counter makes the tries of `Search` under the
 * fewest-rows rule, in the same order, but for the branches that its tally recalls.
 */
export interface Counter {
  /** Goes on to the next solution or recalled branch, and returns `false` if there is none. */
  next(): boolean;
}

/** Where a counter stands, and what it has found and spent so far. */
export class Tally {
  solutions = 0;
  tries = 0;
  /** The number of chosen rows. A counter backtracks by lowering it. */
  depth = 0;
  private readonly path: Int32Array;

  constructor(
    { primaries }: Packed,
    private readonly budget = Infinity,
    private readonly cache?: CountCache,
  ) {
    this.path = zeros(primaries);
  }

  chosenRows(): number[] {
    const rows = Array<number>(this.depth);
    for (let i = 0; i < rows.length; i++) rows[i] = this.path[i];
    return rows;
  }

  addTry(row: number): void {
    if (++this.tries > this.budget) throw new BudgetError(this.budget);
    this.path[this.depth++] = row;
  }

  /** Returns `true`, for `Counter.next` to pass on. */
  addSolution(): true {
    this.solutions++;
    return true;
  }

  /**
   * Call this before branching. If the same branch was counted before, its solutions are added and
   * the result is `true`. Otherwise call `remember`, at the same depth, after the branch's last row.
   */
  recall(): boolean {
    const known = this.cache?.enter(this.path, this.depth, this.solutions, this.tries) ?? -1;
    if (known > 0) this.solutions += known;
    return known >= 0;
  }

  remember(): void {
    this.cache?.leave(this.path, this.depth, this.solutions, this.tries);
  }
}
