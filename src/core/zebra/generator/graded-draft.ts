import type { Difficulty } from '../../shared/difficulty.js';
import type { Work } from '../../shared/work.js';
import { gridConstraintsOf, type Constraint } from '../clues/constraint.js';
import type { Grid } from '../grid.js';
import { close, addClues } from './closure.js';
import type { FactSource } from './fact-source.js';
import { prune, type Candidate } from './prune.js';
import type { Supposing } from './supposing.js';

/** Clues that the techniques of a level can solve, and could not without any one of them. */
export function* gradedDraft(
  blank: Grid,
  source: FactSource,
  difficulty: Difficulty,
  supposing: Supposing | undefined,
): Work<Candidate[]> {
  // The harder techniques cost too much to run after every clue: they only have the last word.
  const level = difficulty === 'easy' ? 'easy' : 'medium';
  const grid = blank.copy();
  const clues: Candidate[] = [];
  const active: Constraint[] = [];
  while (!grid.solved) {
    const fact = source.next((value) => !grid.tick(value, 0));
    const constraints = gridConstraintsOf(grid.frame, fact, clues.length);
    clues.push({ fact, constraints });
    active.push(...constraints);
    addClues(grid, constraints, active, level);
    if (clues.length % grid.frame.size === 0) yield;
  }

  function* solvesByHarder(halted: Grid, constraints: readonly Constraint[]): Work<boolean> {
    close(halted, constraints, 'hard');
    if (difficulty === 'expert' && supposing)
      yield* supposing.closeBySupposing(halted, constraints, source.placement);
    return halted.solved;
  }
  return yield* prune(blank, clues, level, difficulty === level ? undefined : solvesByHarder);
}
