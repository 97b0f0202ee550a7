import { resolveSeed } from '../shared/seed.js';
import { finish } from '../shared/work.js';
import { checkOptions, type EstimateOptions, type StepOptions } from './check-options.js';
import { checkProblem } from './check-problem.js';
import { counterFor } from './count/choose-counter.js';
import { pack, type Packed } from './count/packed.js';
import { Tally } from './count/tally.js';
import { estimating, type Estimate } from './estimate.js';
import type { Problem } from './problem.js';
import { Search } from './search.js';
import type { Step } from './step.js';

/**
 * Every step of Algorithm X, as it is asked for. By default the search branches on the column with
 * the fewest rows, the leftmost on a tie. It tries rows in the order in which they are given.
 */
export function steps(problem: Problem, options: StepOptions = {}): IterableIterator<Step> {
  const { rule } = checkOptions(options, ['rule']);
  return stepsOf(new Search(checkProblem(problem), { rule }));
}

/** About how many tries and solutions `steps` would give, by Knuth's estimate from random paths. */
export function estimate(problem: Problem, options: EstimateOptions = {}): Estimate {
  const { rule, samples, seed } = checkOptions(options, ['rule', 'samples', 'seed']);
  const work = estimating(checkProblem(problem), { rule, samples, seed: resolveSeed(seed) });
  const { tries, solutions } = finish(work);
  return { tries, solutions };
}

/**
 * Every solution, as it is asked for: the numbers of its rows, in the order of their choosing. They
 * are those of `steps` under the fewest-rows rule, in the same order.
 */
export function solutions(problem: Problem): IterableIterator<number[]> {
  return solutionsOf(pack(checkProblem(problem)));
}

// The generators stand apart so that bad input throws at the call, and not at the first step.

function* stepsOf(search: Search): Generator<Step, void, void> {
  for (let step; (step = search.next());) yield step;
}

function* solutionsOf(packed: Packed): Generator<number[], void, void> {
  const tally = new Tally(packed);
  const counter = counterFor(packed, tally);
  while (counter.next()) yield tally.chosenRows();
}
