import type { Work } from '../../shared/work.js';
import type { Constraint } from '../clues/constraint.js';
import type { Grid } from '../grid.js';
import type { NumberedFact } from '../puzzle.js';
import { addClues, type DirectLevel } from './closure.js';

/** A fact on its way to being a clue. */
export interface Candidate {
  readonly fact: NumberedFact;
  readonly constraints: readonly Constraint[];
}

/** Whether some clues are enough after all, given the grid on which they have come to a halt. */
export type LastResort = (grid: Grid, constraints: readonly Constraint[]) => Work<boolean>;

/**
 * Drops clues, the latest first, for as long as the rest still solve `blank`.
 *
 * Testing each clue from an empty grid would repeat nearly all the work every time. So the list is
 * halved again and again, and all the tests in one half start from the grid that the other gives.
 */
export function* prune(
  blank: Grid,
  clues: readonly Candidate[],
  level: DirectLevel,
  lastResort?: LastResort,
): Work<Candidate[]> {
  let decided = 0;

  function* neededOf(
    grid: Grid,
    active: readonly Constraint[],
    rest: readonly Candidate[],
  ): Work<Candidate[]> {
    if (grid.solved || rest.length === 1) {
      const isSpare = grid.solved || (lastResort && (yield* lastResort(grid, active)));
      decided += rest.length;
      yield decided / clues.length;
      return isSpare ? [] : [...rest];
    }
    const given = (more: readonly Candidate[]): [Grid, Constraint[]] => {
      const added = constraintsIn(more);
      const constraints = active.concat(added);
      const fuller = grid.copy();
      addClues(fuller, added, constraints, level);
      return [fuller, constraints];
    };
    const early = rest.slice(0, rest.length >> 1);
    const late = yield* neededOf(...given(early), rest.slice(early.length));
    return [...(yield* neededOf(...given(late), early)), ...late];
  }

  return yield* neededOf(blank.copy(), [], clues);
}

export function constraintsIn(clues: readonly Candidate[]): Constraint[] {
  const all: Constraint[] = [];
  for (const { constraints } of clues) all.push(...constraints);
  return all;
}
