import { checkOptions, type CountOptions } from '../check-options.js';
import { checkProblem } from '../check-problem.js';
import type { Problem } from '../problem.js';
import { CrowdedCounter, wordsPerRemoval } from './crowded-counter.js';
import { isShort, ShortCounter } from './short-counter.js';
import { SparseCounter } from './sparse-counter.js';
import { pack, type Packed } from './packed.js';
import { Tally } from './tally.js';

/** Roughly where the counters draw level, in words per removal. */
const SHORT_WINS_ABOVE = 2;
const SPARSE_WINS_ABOVE = 16;

/**
 * The number of solutions, or `limit` if there are more.
 *
 * This is Algorithm X by the fewest-rows rule, as `steps` is, with nothing kept for a reader. The
 * shape of the matrix decides which of three counters does the work.
 *
 * @throws BudgetError if the answer takes more tries than `budget`.
 */
export function countSolutions(problem: Problem, options: CountOptions = {}): number {
  const packed = pack(checkProblem(problem));
  const { limit = Infinity, budget = Infinity } = checkOptions(options, ['limit', 'budget']);
  const tally = new Tally(limit, budget);
  counterFor(packed, tally).count();
  return tally.solutions;
}

function counterFor(packed: Packed, tally: Tally): { count(): void } {
  const words = wordsPerRemoval(packed);
  if (words > SHORT_WINS_ABOVE && isShort(packed)) return new ShortCounter(packed, tally);
  if (words <= SPARSE_WINS_ABOVE) return new CrowdedCounter(packed, tally);
  return new SparseCounter(packed, tally);
}
