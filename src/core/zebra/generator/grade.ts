import { DIFFICULTIES, type Difficulty } from '../../shared/difficulty.js';
import type { Work } from '../../shared/work.js';
import type { Constraint } from '../clues/constraint.js';
import type { Grid } from '../grid.js';
import { close, addClues } from './closure.js';
import type { Supposing } from './supposing.js';

/** The lowest level, up to `most`, whose techniques solve the grid; at expert, by short chains. */
export function* grading(
  blank: Grid,
  constraints: readonly Constraint[],
  most: Difficulty,
  supposing: Supposing | undefined,
): Work<Difficulty | undefined> {
  const grid = blank.copy();
  addClues(grid, constraints, constraints, 'easy');
  for (const level of DIFFICULTIES) {
    yield;
    if (level === 'expert') {
      if (!supposing) throw new Error('Grading at the expert level needs `supposing`.');
      yield* supposing.followShortChains(grid, constraints);
    } else if (level !== 'easy') close(grid, constraints, level);
    if (grid.solved) return level;
    if (level === most) break;
  }
  return undefined;
}
