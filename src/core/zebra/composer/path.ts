// What it is like to solve some clues: where one starts, where it gets hard, and what comes last.
import { DIFFICULTIES, type Difficulty } from '../../shared/difficulty.js';
import type { Work } from '../../shared/work.js';
import type { Constraint } from '../clues/constraint.js';
import { easiestStep } from '../deduce/easiest-step.js';
import { applyStep } from '../deduce/statements.js';
import { refute, suppositions } from '../deduce/suppose.js';
import { findAll, SWEEPS, type Finding } from '../deduce/techniques.js';
import { addClues, close, type DirectLevel } from '../generator/closure.js';
import type { Pairing } from '../generator/last-deduced.js';
import type { Grid } from '../grid.js';

/** Whether some clue allows a mark on the empty grid. */
export function hasOpening(blank: Grid, constraints: readonly Constraint[]): boolean {
  return findAll(SWEEPS.outright, blank, constraints).length > 0;
}

/** Whether one step of this level is enough, with easier ones before and after it. */
export function* needingOneStep(
  blank: Grid,
  constraints: readonly Constraint[],
  level: Exclude<Difficulty, 'easy'>,
): Work<boolean> {
  const easier = DIFFICULTIES[DIFFICULTIES.indexOf(level) - 1] as DirectLevel;
  const stuck = blank.copy();
  addClues(stuck, constraints, constraints, easier);
  const isSolvedAfter = (step: (grid: Grid) => void): boolean => {
    const grid = stuck.copy();
    step(grid);
    close(grid, constraints, easier, stuck.clock);
    return grid.solved;
  };
  if (level === 'expert') {
    for (const [a, b] of suppositions(stuck, constraints)) {
      if (refute(stuck, constraints, a, b) && isSolvedAfter((grid) => grid.part(a, b))) return true;
      yield;
    }
    return false;
  }
  const sweeps = level === 'hard' ? [SWEEPS.pair, SWEEPS['no-overlap']] : [SWEEPS['clue-options']];
  const findings = sweeps.flatMap((sweep) => findAll(sweep, stuck, constraints));
  // A pair is one step, with a finding for each of its two options.
  const areOneStep = (one: Finding, other: Finding): boolean =>
    one === other ||
    (one.technique === 'pair' && one.category === other.category && one.keep === other.keep);
  return findings.some((first) =>
    isSolvedAfter((grid) => {
      for (const each of findings)
        if (areOneStep(first, each)) grid.narrow(each.value, each.category, each.keep);
    }),
  );
}

/** Some true pairings, in the order in which the easiest steps find them. */
export function* ordering(
  blank: Grid,
  constraints: readonly Constraint[],
  pairings: readonly Pairing[],
): Work<Pairing[]> {
  const grid = blank.copy();
  const isKnown = ([a, b]: Pairing): boolean =>
    !!(grid.tick(a, grid.frame.categoryOf[b]) || (grid.tick(a, 0) && grid.tick(b, 0)));
  const found = new Set<Pairing>();
  for (let step; (step = yield* easiestStep(grid, constraints));) {
    applyStep(grid, step);
    for (const pairing of pairings) if (isKnown(pairing)) found.add(pairing);
  }
  return [...found];
}
