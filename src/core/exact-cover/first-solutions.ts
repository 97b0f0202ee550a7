import type { Work } from '../shared/work.js';
import type { Problem } from './problem.js';
import { Search } from './search.js';
import type { SideConditions } from './step.js';

export interface Findings {
  readonly solutions: readonly (readonly number[])[];
  /** The budget ran out first, so there may be further solutions. */
  readonly spent: boolean;
  readonly tries: number;
}

const STEPS_A_SLICE = 32;

/** Searches until it has `limit` solutions, has tried `budget` rows, or is exhausted. */
export function* firstSolutions(
  problem: Problem,
  { conditions, limit = Infinity, budget = Infinity }: Limits = {},
): Work<Findings> {
  const search = new Search(problem, { conditions });
  const solutions: (readonly number[])[] = [];
  while (solutions.length < limit && !search.done) {
    if (search.tries >= budget && search.awaiting === 'row') {
      return { solutions, spent: true, tries: search.tries };
    }
    const step = search.next();
    if (step?.type === 'solution') solutions.push(step.rows);
    // Side conditions can make one step as dear as a whole slice of plain ones.
    if (conditions || search.steps % STEPS_A_SLICE === 0) yield;
  }
  return { solutions, spent: false, tries: search.tries };
}

interface Limits {
  readonly conditions?: SideConditions;
  readonly limit?: number;
  readonly budget?: number;
}
