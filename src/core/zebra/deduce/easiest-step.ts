import type { Work } from '../../shared/work.js';
import { countOf, isSingle } from '../bits.js';
import type { Constraint } from '../clues/constraint.js';
import type { Grid } from '../grid.js';
import { refutations } from './chain.js';
import type { Deduction } from './deduction.js';
import { explain, explainOutright } from './explain.js';
import { findAll, SWEEPS, type Finding } from './techniques.js';

/** More conclusions than this in one step are too many to take in. */
const MOST_CONCLUSIONS = 3;

/**
 * The easiest step from a grid. There is none when the puzzle is solved, when it is beyond the
 * techniques, or when the marks leave a line with no cell.
 */
export function* easiestStep(
  grid: Grid,
  constraints: readonly Constraint[],
): Work<Deduction | undefined> {
  if (grid.solved || grid.broken) return undefined;
  for (const sweep of Object.values(SWEEPS)) {
    const findings = findAll(sweep, grid, constraints);
    // Only wrong marks, or clues that contradict each other, can make a technique empty a line.
    if (findings.some((finding) => optionsLeft(grid, finding) === 0)) return undefined;
    if (findings.length > 0) {
      const best = findings.reduce((a, b) => (distance(grid, b) < distance(grid, a) ? b : a));
      if (best.technique !== 'outright') return explain([grid], best);
      return explainOutright(grid, best.constraint, [best, ...findings], MOST_CONCLUSIONS);
    }
    yield;
  }

  const [shortest] = yield* refutations(grid, constraints);
  return shortest;
}

function optionsLeft(grid: Grid, { value, category, keep }: Finding): number {
  return countOf(grid.open(value, category) & keep);
}

/** How far a finding leaves its line from a ✓ against the first category, which is the goal. */
function distance(grid: Grid, finding: Finding): number {
  const isOnStreet = finding.category === 0 || finding.value < grid.frame.size;
  return (isSingle(finding.keep) ? 0 : optionsLeft(grid, finding)) + (isOnStreet ? 0 : 2.5);
}
