import { DIFFICULTIES } from '../../shared/difficulty.js';
import { finish, type Work } from '../../shared/work.js';
import { valuesOf } from '../cell.js';
import { holdFor } from '../clue-state.js';
import { Grid } from '../grid.js';
import { compile } from '../compile.js';
import type { PuzzleInput } from '../puzzle.js';
import { stepsBehind } from './chain.js';
import { TECHNIQUE_LEVELS, type Deduced, type Deduction } from './deduction.js';
import { easiestStep } from './easiest-step.js';
import { applyStep } from './statements.js';

/** Solves a puzzle as a person would, always by the easiest step, and grades it by the hardest. */
export function deduce(puzzle: PuzzleInput): Deduced {
  return finish(deducing(puzzle));
}

export function* deducing(puzzle: PuzzleInput): Work<Deduced> {
  const model = compile(puzzle);
  const { size, values } = model.frame;
  const constraints = model.gridConstraints.flat();
  const grid = Grid.of(model.frame);
  const steps: Deduction[] = [];
  for (let step; (step = yield* easiestStep(grid, constraints));) {
    steps.push(step);
    applyStep(grid, step);
    yield values.filter((value) => grid.tick(value, 0)).length / values.length;
  }
  // Clues that contradict each other can still lead to a full street before the clash comes up.
  const solved = grid.solved && holdFor(model.frame, constraints, grid.placement());
  if (!solved) return { solved, difficulty: 'expert', steps };

  const levels = steps.map(({ technique }) => DIFFICULTIES.indexOf(TECHNIQUE_LEVELS[technique]));
  const goals = steps.flatMap(({ yes }) => yes).filter((cell) => valuesOf(cell)[0] < size);
  const difficulty = DIFFICULTIES[Math.max(...levels)];
  return { solved, difficulty, steps: stepsBehind(steps, goals) };
}
