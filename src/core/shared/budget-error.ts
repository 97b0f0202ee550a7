/** A search tried as many rows as it was allowed to, and still has no answer. */
export class BudgetError extends Error {
  override readonly name = 'BudgetError';

  constructor(readonly budget: number) {
    super(`The search spent its budget of ${budget} tries.`);
  }
}
