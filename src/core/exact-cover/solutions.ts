import { checkProblem } from './check-problem.js';
import type { Problem } from './problem.js';
import { Search } from './search.js';
import type { Step } from './step.js';

/**
 * Every step of Algorithm X, as it is asked for. The search branches on the column with the fewest
 * rows, the leftmost on a tie, and tries rows in the order in which they are given.
 */
export function steps(problem: Problem): IterableIterator<Step> {
  return stepsOf(new Search(checkProblem(problem)));
}

/** Every solution, as it is asked for: the numbers of its rows, in the order of their choosing. */
export function solutions(problem: Problem): IterableIterator<number[]> {
  return solutionsOf(new Search(checkProblem(problem)));
}

// The generators stand apart so that bad input throws at the call, and not at the first step.

function* stepsOf(search: Search): Generator<Step, void, void> {
  for (let step; (step = search.next());) yield step;
}

function* solutionsOf(search: Search): Generator<number[], void, void> {
  for (let step; (step = search.next());) {
    if (step.type === 'solution') yield [...step.rows];
  }
}
