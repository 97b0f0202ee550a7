import type { Work } from '../../shared/work.js';
import { countOf } from '../bits.js';
import { constraintsOf } from '../clues/constraint.js';
import { findAll, SWEEPS } from '../deduce/techniques.js';
import { simpleFactsIn } from '../facts.js';
import type { Frame } from '../frame.js';
import { Grid } from '../grid.js';
import { denialOf, type CellClaim, type Grounds } from './proof.js';

/** How many cells a search may try. A claim that would take more counts as not following. */
const MOST_TRIES = 1000;

/**
 * Whether a claim holds in every answer that fits the grounds, however hard that is to see. Only
 * the values that they mention are placed: the others can then go anywhere.
 */
export function* follows(frame: Frame, { facts, marks }: Grounds, claim: CellClaim): Work<boolean> {
  const constraints = facts.flatMap(({ clue, fact }) => constraintsOf(frame, fact, clue));
  const leaves = facts.flatMap(({ fact }) => simpleFactsIn(fact));
  const cells = [...marks, denialOf(claim)];
  const values = new Set([
    ...leaves.flatMap((fact) => fact.values),
    ...cells.flatMap(({ value, other }) => [value, other]),
  ]);
  const categories = new Set([
    0,
    ...leaves.map(({ by = 0 }) => by),
    ...[...values].map((value) => frame.categoryOf[value]),
  ]);
  const lines = [...values].flatMap((value) =>
    [...categories].map((each) => [value, each] as const),
  );
  let tries = 0;

  function* isImpossible(grid: Grid, since: number): Work<boolean> {
    for (let seen = since; seen < grid.clock && !grid.broken;) {
      const sweeps = [SWEEPS['last-cell'], SWEEPS.link, SWEEPS['clue-options']];
      const findings = sweeps.flatMap((sweep) => findAll(sweep, grid, constraints, seen));
      seen = grid.clock;
      for (const { value, category, keep } of findings) grid.narrow(value, category, keep);
    }
    if (grid.broken) return true;
    const [line] = lines
      .filter((each) => !grid.tick(...each))
      .sort((a, b) => countOf(grid.open(...a)) - countOf(grid.open(...b)));
    if (!line) return false;
    for (const other of frame.valuesIn(line[1], grid.open(...line))) {
      const tried = grid.copy();
      tried.join(line[0], other);
      if (++tries % 10 === 0) yield;
      if (tries > MOST_TRIES || !(yield* isImpossible(tried, grid.clock))) return false;
    }
    return true;
  }

  const start = Grid.of(frame);
  for (const { value, category, keep } of findAll(SWEEPS.outright, start, constraints)) {
    start.narrow(value, category, keep);
  }
  for (const { value, other, isTrue } of cells) start[isTrue ? 'join' : 'part'](value, other);
  return yield* isImpossible(start, 0);
}
