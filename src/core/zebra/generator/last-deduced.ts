import type { Work } from '../../shared/work.js';
import type { Constraint } from '../clues/constraint.js';
import { SWEEPS, type Finding } from '../deduce/techniques.js';
import type { Grid } from '../grid.js';

/** Two values that belong together. */
export type Pairing = readonly [number, number];

/**
 * Those of some true pairings that are found last, when the easiest technique that finds anything
 * always goes first. Where only a supposition would go on, they are all that are still open.
 */
export function* lastDeduced(
  blank: Grid,
  constraints: readonly Constraint[],
  pairings: readonly Pairing[],
): Work<readonly Pairing[]> {
  const grid = blank.copy();
  const { categoryOf } = grid.frame;
  const mark = ({ value, category, keep }: Finding): void => grid.narrow(value, category, keep);
  const isOpen = ([a, b]: Pairing): boolean =>
    !grid.tick(a, categoryOf[b]) && !(grid.tick(a, 0) && grid.tick(b, 0));
  const { outright, ...others } = SWEEPS;
  const sweeps = Object.values(others);
  const seen = sweeps.map(() => 0);
  outright(grid, constraints, 0, mark);
  for (let open = pairings; ;) {
    const left = open.filter(isOpen);
    const next = seen.findIndex((clock) => clock < grid.clock);
    if (left.length === 0 || next < 0) return left.length > 0 ? left : open;
    open = left;
    const since = seen[next];
    seen[next] = grid.clock;
    sweeps[next](grid, constraints, since, mark);
    if (next > 1) yield;
  }
}
