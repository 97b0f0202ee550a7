import type { Work } from '../../core/shared/work.js';
import { countOf, membersOf } from '../../core/zebra/bits.js';
import type { Placement } from '../../core/zebra/cell.js';
import type { Answer, ClueSolver } from './clue-solver.js';

/** A value that the clues do not place. */
export interface OpenValue {
  readonly value: number;
  /** The values of the first category that it goes with in some solution. */
  readonly partners: readonly number[];
}

export interface OpenValues {
  readonly values: readonly OpenValue[];
  /** Otherwise the budget ran out, and more may be open. */
  readonly isComplete: boolean;
}

/** What is still open, given a sample of the solutions, and whether that is all of them. */
export function* findingOpenValues(
  solver: ClueSolver,
  sample: Answer['placements'],
  isAll: boolean,
): Work<OpenValues> {
  const { values, size, all } = solver.model.frame;
  const seen = values.map(() => 0);
  const note = (placement: Placement): void =>
    placement.forEach((house, value) => (seen[value] |= 1 << house));
  sample.forEach(note);

  let isComplete = true;
  for (const value of isAll ? [] : values.slice(size)) {
    for (const house of membersOf(all & ~seen[value])) {
      if (seen[value] & (1 << house)) continue;
      const { placements, spent } = yield* placing(solver, sample[0], value, house);
      placements.forEach(note);
      isComplete &&= !spent;
    }
  }
  const open = values.filter((value) => countOf(seen[value]) > 1);
  return { values: open.map((value) => ({ value, partners: membersOf(seen[value]) })), isComplete };
}

/** A solution with `value` in `house`. In a loose puzzle, one swap often gives it with no search. */
function* placing(
  solver: ClueSolver,
  known: Placement,
  value: number,
  house: number,
): Work<Answer> {
  const { frame } = solver.model;
  const [holder] = frame.valuesIn(frame.categoryOf[value]).filter((at) => known[at] === house);
  const swapped = [...known];
  [swapped[value], swapped[holder]] = [house, known[value]];
  yield;
  if (solver.areTrueOf(solver.clues, swapped)) return { placements: [swapped], spent: false };
  return yield* solver.solutions(solver.clues, 1, [{ kind: 'same', values: [value, house] }]);
}
