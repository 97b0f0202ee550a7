import { DIFFICULTIES, type Difficulty } from '../../shared/difficulty.js';
import type { Work } from '../../shared/work.js';
import { valuesOf } from '../cell.js';
import type { Constraint } from '../clues/constraint.js';
import type { refutations } from '../deduce/chain.js';
import type { Grid } from '../grid.js';
import { close, addClues } from './closure.js';

/** A hint with more steps than this is too much to hold in the head. */
const LONGEST_CHAIN = 6;

/** Passed in, so that a page loads the code of proofs only if it has an expert puzzle to make. */
export type Refutations = typeof refutations;

/** The lowest level, up to `most`, whose techniques solve the grid; at expert, by short chains. */
export function* grading(
  blank: Grid,
  constraints: readonly Constraint[],
  most: Difficulty,
  refuting: Refutations | undefined,
): Work<Difficulty | undefined> {
  const grid = blank.copy();
  addClues(grid, constraints, constraints, 'easy');
  for (const level of DIFFICULTIES) {
    yield;
    if (level === 'expert') {
      if (!refuting) throw new Error('Grading at the expert level needs `refutations`.');
      yield* supposing(grid, constraints, refuting);
    } else if (level !== 'easy') close(grid, constraints, level);
    if (grid.solved) return level;
    if (level === most) break;
  }
  return undefined;
}

/** Follows the very suppositions that `deduce` gives, for as long as they are short. */
function* supposing(
  grid: Grid,
  constraints: readonly Constraint[],
  refuting: Refutations,
): Work<void> {
  while (!grid.solved) {
    const [step] = yield* refuting(grid, constraints);
    if (!step || step.chain.length > LONGEST_CHAIN) return;
    const since = grid.clock;
    grid.part(...valuesOf(step.no[0]));
    close(grid, constraints, 'hard', since);
  }
}
