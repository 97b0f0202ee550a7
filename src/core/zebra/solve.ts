import { InputError } from '../shared/input-error.js';
import { finish, type Work } from '../shared/work.js';
import { compile } from './compile.js';
import type { PuzzleInput } from './puzzle.js';
import { solvingModel, type Solved } from './solve-model.js';

export type { Solved };

export interface SolveOptions {
  /** How many rows Algorithm X may try before the answer is `undecided`. */
  readonly budget?: number;
}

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
