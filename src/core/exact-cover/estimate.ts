import { Random } from '../shared/random.js';
import type { Seed } from '../shared/seed.js';
import type { Work } from '../shared/work.js';
import type { Problem } from './problem.js';
import { Search, type SearchOptions } from './search.js';

/** The size of a whole search, judged from random paths. The figures are means, and not rounded. */
export interface Estimate {
  readonly tries: number;
  readonly solutions: number;
}

export interface EstimateByLevel extends Estimate {
  /** The tries of a first row, of a second row, and so on. They add up to `tries`. */
  readonly triesByLevel: readonly number[];
}

interface Sampling extends SearchOptions {
  /** The number of paths. */
  readonly samples?: number;
  readonly seed?: Seed;
}

const DEFAULT_SAMPLES = 2000;

/**
 * Knuth's estimate of the size of a search tree. A path goes down from the root by a random row of
 * each branch. If its branches had 3, 4 and 2 rows, it stands for a tree with 3 tries at the first
 * level, 3 × 4 at the second and 3 × 4 × 2 at the third. The mean over all paths, each as often as
 * chance takes it, is the true size.
 */
export function* estimating(
  problem: Problem,
  { samples = DEFAULT_SAMPLES, seed = 0, ...options }: Sampling = {},
): Work<EstimateByLevel> {
  const search = new Search(problem, options);
  const random = new Random(seed);
  const totals: number[] = [];
  let solutions = 0;
  for (let sample = 0; sample < samples; sample++) {
    search.resume();
    for (let level = 0, width = 1; ;) {
      yield sample / samples;
      const step = search.next();
      if (step?.type === 'choose') {
        width *= step.rows.length;
        totals[level] = (totals[level] ?? 0) + width;
        level++;
        search.next(random.pick(step.rows));
      } else if (step?.type !== 'rule-out') {
        if (step?.type === 'solution') solutions += width;
        break;
      }
    }
  }
  return {
    tries: totals.reduce((sum, total) => sum + total, 0) / samples,
    solutions: solutions / samples,
    triesByLevel: totals.map((total) => total / samples),
  };
}
