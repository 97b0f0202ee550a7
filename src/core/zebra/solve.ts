import { firstSolutions } from '../exact-cover/first-solutions.js';
import { InputError } from '../shared/input-error.js';
import { finish, type Work } from '../shared/work.js';
import type { Placement } from './cell.js';
import { placementOf } from './encodings/assignments.js';
import { compactMatrix } from './encodings/compact.js';
import { compile, type Model } from './model.js';
import type { PuzzleInput } from './puzzle.js';

export interface SolveOptions {
  /** How many rows Algorithm X may try before the answer is `undecided`. */
  readonly budget?: number;
}

export interface Solved {
  readonly status: 'unique' | 'many' | 'none' | 'undecided';
  /** The first solution, if one was found: for each value of the first category, its partners. */
  readonly rows?: string[][];
  /** The solutions that were found, two at most. */
  readonly placements: readonly Placement[];
  /** How many rows Algorithm X tried. */
  readonly tries: number;
}

const DEFAULT_BUDGET = 50_000;

/** Says whether a puzzle has exactly one solution, and gives it. */
export function solve(puzzle: PuzzleInput, options?: SolveOptions): Solved {
  return finish(solving(puzzle, options));
}

export function* solving(puzzle: PuzzleInput, { budget }: SolveOptions = {}): Work<Solved> {
  if (budget !== undefined && !(typeof budget === 'number' && budget >= 0)) {
    throw new InputError({ place: 'budget', cause: 'A budget must be a number, 0 or more.' });
  }
  const model = compile(puzzle);
  yield;
  const solved = yield* solvingModel(model, budget);
  if (solved.placements.length === 0) return solved;
  const { size, categoryOf } = model.frame;
  const names = model.puzzle.categories.flatMap(({ values }) => values);
  const rows = names.slice(0, size).map((): string[] => []);
  solved.placements[0].forEach((house, value) => (rows[house][categoryOf[value]] = names[value]));
  return { ...solved, rows };
}

/** Algorithm X on the compact encoding, until it has a second solution or knows there is none. */
export function* solvingModel(model: Model, budget = DEFAULT_BUDGET): Work<Solved> {
  const { problem, conditions, assignments } = compactMatrix(model, 'fixpoint');
  const found = yield* firstSolutions(problem, { conditions, budget, limit: 2 });
  const placements = found.solutions.map((rows) => placementOf(model.frame, assignments, rows));
  const status = found.spent
    ? 'undecided'
    : (['none', 'unique', 'many'] as const)[placements.length];
  return { status, placements, tries: found.tries };
}
