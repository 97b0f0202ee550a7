// What only the expert level needs: to suppose a mark, and find that it fails.
import type { Work } from '../../shared/work.js';
import { valuesOf, type Placement } from '../cell.js';
import type { Constraint } from '../clues/constraint.js';
import { refutations } from '../deduce/chain.js';
import { refute, suppositions } from '../deduce/suppose.js';
import type { Grid } from '../grid.js';
import { close } from './closure.js';

/** The generator is given this, so that a page loads it only if it has an expert puzzle to make. */
export const supposing = { closeBySupposing, followShortChains };

export type Supposing = typeof supposing;

/** A hint with more steps than this is too much to hold in the head. */
const LONGEST_CHAIN = 6;
const SUPPOSITIONS_A_SLICE = 8;

/** Goes on from a grid that is closed at the hard level. What is true of `answer` cannot be refuted. */
function* closeBySupposing(
  grid: Grid,
  constraints: readonly Constraint[],
  answer: Placement,
): Work<void> {
  const { categoryOf, bitOf } = grid.frame;
  let tried = 0;
  for (let before = 0; before < grid.clock && !grid.solved;) {
    before = grid.clock;
    for (const [value, other] of suppositions(grid, constraints)) {
      if (answer[value] === answer[other] || !(grid.open(value, categoryOf[other]) & bitOf[other]))
        continue;
      if (refute(grid, constraints, value, other)) {
        const since = grid.clock;
        grid.part(value, other);
        close(grid, constraints, 'hard', since);
      }
      if (++tried % SUPPOSITIONS_A_SLICE === 0) yield;
    }
  }
}

/** Follows the very suppositions that `deduce` gives, for as long as they are short. */
function* followShortChains(grid: Grid, constraints: readonly Constraint[]): Work<void> {
  while (!grid.solved) {
    const [step] = yield* refutations(grid, constraints);
    if (!step || step.chain.length > LONGEST_CHAIN) return;
    const since = grid.clock;
    grid.part(...valuesOf(step.no[0]));
    close(grid, constraints, 'hard', since);
  }
}
