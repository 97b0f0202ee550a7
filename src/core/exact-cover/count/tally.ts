import { BudgetError } from '../../shared/budget-error.js';

/** What a count has found and spent so far. */
export class Tally {
  solutions = 0;
  /** The limit is reached, and the search is to stop. */
  isFull: boolean;
  private tries = 0;

  constructor(
    private readonly limit: number,
    private readonly budget: number,
  ) {
    this.isFull = limit === 0;
  }

  addTry(): void {
    if (++this.tries > this.budget) throw new BudgetError(this.budget);
  }

  addSolution(): void {
    this.isFull = ++this.solutions >= this.limit;
  }
}
