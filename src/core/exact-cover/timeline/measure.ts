import type { Work } from '../../shared/work.js';
import type { Problem } from '../problem.js';
import { Search, type SearchOptions } from '../search.js';
import type { Step } from '../step.js';

export interface TimelineOptions extends SearchOptions {
  /** End at the first solution. */
  readonly firstOnly?: boolean;
}

export interface SearchLength {
  readonly steps: number;
  /** The search came to its end. If not, it takes more than `steps`. */
  readonly complete: boolean;
  /** The time that those steps took, with nothing drawn. */
  readonly milliseconds: number;
}

const MOST_STEPS = 100_000;
/** A step costs more in a larger matrix, which therefore gets fewer. */
const MOST_ROW_STEPS = 250_000_000;
const STEPS_A_YIELD = 8;

/** Runs the search ahead of its reader, within a budget, to learn how long it is. */
export function* measureSearch(
  problem: Problem,
  options: TimelineOptions,
  onStep?: (step: Step, search: Search) => void,
): Work<SearchLength> {
  yield;
  const search = new Search(problem, options);
  const budget = Math.min(MOST_STEPS, MOST_ROW_STEPS / problem.rows.length);
  let [complete, milliseconds] = [false, 0];
  while (!complete && search.steps < budget) {
    yield;
    const start = performance.now();
    for (let i = 0; i < STEPS_A_YIELD && !complete; i++) {
      const step = search.next();
      if (step) onStep?.(step, search);
      complete = search.done || (!!options.firstOnly && search.solutions > 0);
    }
    milliseconds += performance.now() - start;
  }
  return { steps: search.steps, complete, milliseconds };
}
