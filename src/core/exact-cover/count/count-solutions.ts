import { checkOptions, type CountOptions } from '../check-options.js';
import { checkProblem } from '../check-problem.js';
import type { Problem } from '../problem.js';
import { counterFor } from './choose-counter.js';
import { CountCache } from './count-cache.js';
import { pack } from './packed.js';
import { Tally } from './tally.js';

/**
 * The number of solutions, or `limit` if there are more.
 *
 * This is Algorithm X by the fewest-rows rule, as `steps` is, with nothing kept for a reader, and
 * with a cache for the branches that it meets again.
 *
 * @throws BudgetError if the answer takes more tries than `budget`.
 * @throws RangeError if the answer is above `Number.MAX_SAFE_INTEGER`.
 */
export function countSolutions(problem: Problem, options: CountOptions = {}): number {
  const packed = pack(checkProblem(problem));
  const { limit = Infinity, budget } = checkOptions(options, ['limit', 'budget']);
  const tally = new Tally(packed, budget, new CountCache(packed));
  const counter = counterFor(packed, tally);
  // The total only grows, so every count that goes into the cache before this point is exact.
  const stop = Math.min(limit, Number.MAX_SAFE_INTEGER + 1);
  while (tally.solutions < stop && counter.next());
  const count = Math.min(tally.solutions, limit);
  if (Number.isSafeInteger(count)) return count;
  throw new RangeError(
    `The problem has more than ${Number.MAX_SAFE_INTEGER} solutions, too many for a number to hold exactly.`,
  );
}
