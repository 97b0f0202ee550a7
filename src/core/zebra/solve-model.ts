import { firstSolutions } from '../exact-cover/first-solutions.js';
import type { Work } from '../shared/work.js';
import type { Placement } from './cell.js';
import { placementOf } from './encodings/assignments.js';
import { compactMatrix } from './encodings/compact.js';
import type { Model } from './model.js';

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
