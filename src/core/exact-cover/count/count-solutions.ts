import { InputError, refuseIfAny } from '../../shared/input-error.js';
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

export interface CountOptions {
  /** Stop at this many solutions. 2 is enough to tell none, one and many apart. */
  readonly limit?: number;
  /** Try this many rows at most. */
  readonly budget?: number;
}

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
  const { limit, budget } = checkOptions(options);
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

export function checkOptions(options: CountOptions): Required<CountOptions> {
  if (typeof options !== 'object' || options === null) {
    throw new InputError({ place: 'the options', cause: 'Expected an object: { limit, budget }.' });
  }
  const { limit = Infinity, budget = Infinity } = options;
  const isCount = (value: number): boolean =>
    value === Infinity || (Number.isInteger(value) && value >= 0);
  const cause = 'Expected a whole number, 0 or more.';
  refuseIfAny([
    ...(isCount(limit) ? [] : [{ place: 'limit', cause }]),
    ...(isCount(budget) ? [] : [{ place: 'budget', cause }]),
  ]);
  return { limit, budget };
}
