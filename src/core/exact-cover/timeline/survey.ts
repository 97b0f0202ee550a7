import type { Work } from '../../shared/work.js';
import type { Problem } from '../problem.js';
import { Search } from '../search.js';
import type { TimelineOptions } from './timeline.js';

export interface Survey {
  readonly steps: number;
  /** The search came to its end. If not, it takes more than `steps`. */
  readonly complete: boolean;
}

const MOST_STEPS = 100_000;
/** A step costs more in a larger matrix, which therefore gets fewer. */
const MOST_ROW_STEPS = 250_000_000;

/** Runs the search ahead of its reader, within a budget, to learn how long it is. */
export function* survey(problem: Problem, options: TimelineOptions): Work<Survey> {
  const search = new Search(problem, options);
  const budget = Math.min(MOST_STEPS, MOST_ROW_STEPS / problem.rows.length);
  for (;;) {
    yield;
    search.next();
    const complete = search.done || (!!options.firstOnly && search.solutions > 0);
    if (complete || search.steps >= budget) return { steps: search.steps, complete };
  }
}
