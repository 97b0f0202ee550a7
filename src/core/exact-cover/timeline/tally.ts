import type { Work } from '../../shared/work.js';
import type { Problem } from '../problem.js';
import { Search } from '../search.js';
import type { FoundSolution } from './timeline.js';

export interface SolutionTally {
  readonly count: number;
  /** The search came to its end, so there are no others. */
  readonly complete: boolean;
  /** The first solution beyond those that were expected. */
  readonly extra?: FoundSolution;
}

/** A step costs more in a larger matrix, which therefore gets fewer. */
const GLANCE = { steps: 200_000, rowSteps: 250_000_000 };
/** An expected count is worth a search that is this many times as long. */
const PATIENCE = 100;

/** Counts a problem's solutions within a budget, up to one more than are `expected`. */
export function* tallySolutions(problem: Problem, expected?: number): Work<SolutionTally> {
  const search = new Search(problem);
  const glance = Math.min(GLANCE.steps, GLANCE.rowSteps / problem.rows.length);
  const budget = expected === undefined ? glance : glance * PATIENCE;
  while (!search.done && search.steps < budget) {
    if (search.steps % 8 === 0) yield;
    const step = search.next();
    if (step?.type === 'solution' && search.solutions > (expected ?? Infinity)) {
      const extra = { number: search.solutions, step: search.steps, rows: step.rows };
      return { count: search.solutions, complete: search.done, extra };
    }
  }
  return { count: search.solutions, complete: search.done };
}
