import { firstSolutions } from '../exact-cover/first-solutions.js';
import { InputError } from '../shared/input-error.js';
import type { Work } from '../shared/work.js';
import { coverOf } from './cover.js';
import { dieOf, type Board } from './die.js';
import type { Level, Setup } from './level.js';

/** Generated levels take a few dozen tries. One that takes more than this is left undecided. */
const BUDGET = 2000;

/** A winning board that keeps the `given` dice where they are. */
export function* completion(setup: Setup, given?: Board): Work<Board | 'none' | 'undecided'> {
  const { problem, conditions, boardOf } = coverOf(setup, { given });
  const found = yield* firstSolutions(problem, { conditions, limit: 1, budget: BUDGET });
  if (found.solutions.length > 0) return boardOf(found.solutions[0]);
  return found.spent ? 'undecided' : 'none';
}

/** A winning board, unless the budget runs out. A level that has none is refused. */
export function* solutionOf(level: Level): Work<Board | undefined> {
  const solution = level.solution?.map(dieOf) ?? (yield* completion(level));
  if (solution !== 'none') return solution === 'undecided' ? undefined : solution;

  // The fault is laid on the first rule that cannot be kept together with those before it.
  let [possible, impossible] = [0, level.rules.length];
  while (impossible - possible > 1) {
    const middle = (possible + impossible) >> 1;
    const found = yield* completion({ ...level, rules: level.rules.slice(0, middle) });
    if (found === 'none') impossible = middle;
    else possible = middle;
  }
  const others = possible > 0 ? ' and those before it' : '';
  throw new InputError({
    place: `rules[${possible}]`,
    cause: `The level cannot be solved: no arrangement of the dice keeps this rule${others}.`,
  });
}
