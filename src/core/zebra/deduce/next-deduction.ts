import type { Work } from '../../shared/work.js';
import { countOf, isSingle } from '../bits.js';
import type { Marks } from '../cell.js';
import type { Constraint } from '../clues/constraint.js';
import { Grid } from '../grid.js';
import { modelOf } from '../model.js';
import type { Puzzle } from '../puzzle.js';
import { explainRefutation } from './chain.js';
import type { Deduction, Statement } from './deduction.js';
import { conclusionOf, explain } from './explain.js';
import { reasoningOf } from './statements.js';
import { refute, suppositions } from './suppose.js';
import { findAll, SWEEPS, type Finding } from './techniques.js';

/** More conclusions than this in one step are too many to take in. */
const MOST_CONCLUSIONS = 3;

/**
 * The easiest step from the player's marks. There is none when the puzzle is solved, when it is
 * beyond the techniques, or when the marks leave a line with no cell.
 */
export function* nextDeduction(puzzle: Puzzle, marks: Marks): Work<Deduction | undefined> {
  const model = modelOf(puzzle);
  return yield* easiestStep(Grid.of(model.frame, marks), model.gridConstraints.flat());
}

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
      return best.technique === 'outright' ? outright(grid, best, findings) : explain([grid], best);
    }
    yield;
  }

  const [shortest] = yield* refutations(grid, constraints);
  return shortest;
}

/** Every supposition that soon fails, on a grid where nothing simpler is left. The shortest comes first. */
export function* refutations(grid: Grid, constraints: readonly Constraint[]): Work<Deduction[]> {
  const steps: Deduction[] = [];
  for (const [value, other] of suppositions(grid, constraints)) {
    const waves = refute(grid, constraints, value, other);
    if (waves) steps.push(explainRefutation(grid, value, other, waves));
    yield;
  }
  return steps.sort((a, b) => lengthOf(a) - lengthOf(b));
}

function optionsLeft(grid: Grid, { value, category, keep }: Finding): number {
  return countOf(grid.open(value, category) & keep);
}

/** How far a finding leaves its line from a ✓ against the first category, which is the goal. */
function distance(grid: Grid, finding: Finding): number {
  const isOnStreet = finding.category === 0 || finding.value < grid.frame.size;
  return (isSingle(finding.keep) ? 0 : optionsLeft(grid, finding)) + (isOnStreet ? 0 : 2.5);
}

function lengthOf(step: Deduction): number {
  return step.technique === 'suppose' ? step.chain.length : 0;
}

/** What one fact says outright comes as one step, so that the player reads it once. */
function outright(
  grid: Grid,
  first: Finding & { constraint: Constraint },
  all: Finding[],
): Deduction {
  const { fact, clue } = first.constraint;
  const marked = grid.copy();
  const conclusions: Statement[] = [];
  for (const finding of [first, ...all]) {
    const { value, category, keep } = finding;
    const isNews =
      'constraint' in finding &&
      finding.constraint.fact === fact &&
      marked.gains(value, category, keep);
    if (!isNews || conclusions.length === MOST_CONCLUSIONS) continue;
    conclusions.push(conclusionOf(marked, finding));
    marked.narrow(value, category, keep);
  }
  const reasoning = reasoningOf([grid], [clue], [], conclusions);
  return { technique: 'outright', fact, ...reasoning, no: [...new Set(reasoning.no)] };
}
