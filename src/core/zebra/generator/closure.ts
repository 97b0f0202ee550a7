import type { Difficulty } from '../../shared/difficulty.js';
import type { Constraint } from '../clues/constraint.js';
import { SWEEPS, type Finding, type Sweep } from '../deduce/techniques.js';
import type { Grid } from '../grid.js';

/** The levels that need no supposing. */
export type DirectLevel = Exclude<Difficulty, 'expert'>;

/** Cheapest first. From medium up, `clue-options` finds all that `clue-placed` would. */
function sweepsOf(level: DirectLevel): Sweep[] {
  const sweeps = [SWEEPS['last-cell'], SWEEPS.link];
  if (level === 'easy') return [...sweeps, SWEEPS['clue-placed']];
  sweeps.push(SWEEPS['clue-options']);
  return level === 'hard' ? [...sweeps, SWEEPS.pair, SWEEPS['no-overlap']] : sweeps;
}

/** How many of those are cheap enough to run in every pass. */
const CHEAP = 3;

/**
 * Marks what the techniques of a level find, without a thought for explaining it, until they stop or
 * the grid is solved. They had nothing to find when the clock stood at `since`.
 */
export function close(
  grid: Grid,
  constraints: readonly Constraint[],
  level: DirectLevel,
  since = 0,
): void {
  const mark = ({ value, category, keep }: Finding): void => grid.narrow(value, category, keep);
  const sweeps = sweepsOf(level);
  const seen = sweeps.map(() => since);
  for (let before = 0; before < grid.clock && !grid.solved;) {
    before = grid.clock;
    for (let i = 0; i < sweeps.length && (i < CHEAP || before === grid.clock); i++) {
      const last = seen[i];
      seen[i] = grid.clock;
      if (last < grid.clock) sweeps[i](grid, constraints, last, mark);
    }
  }
}

/** Brings `added` into a grid that is closed under the rest of `constraints`. */
export function addClues(
  grid: Grid,
  added: readonly Constraint[],
  constraints: readonly Constraint[],
  level: DirectLevel,
): void {
  const since = grid.clock;
  SWEEPS.outright(grid, added, 0, ({ value, category, keep }) =>
    grid.narrow(value, category, keep),
  );
  for (const { values, isPlain } of added) if (!isPlain) grid.touch(values[0]);
  close(grid, constraints, level, since);
}
