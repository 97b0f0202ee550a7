import { InputError } from '../../core/shared/input-error.js';
import type { Work } from '../../core/shared/work.js';
import type { Placement } from '../../core/zebra/cell.js';
import type { Puzzle } from '../../core/zebra/puzzle.js';
import { solving } from '../../core/zebra/solve.js';
import { ValueLabels } from './value-labels.js';

/** Refuses a puzzle that has no solution or several. `undefined` where the solver spent its budget. */
export function* onlySolution(puzzle: Puzzle): Work<Placement | undefined> {
  const { status, placements } = yield* solving(puzzle);
  const place = 'the clues';
  if (status === 'none') {
    throw new InputError({ place, cause: 'They contradict each other, so there is no solution.' });
  }
  if (status === 'many') {
    const labels = new ValueLabels(puzzle);
    const loose = placements[0].findIndex((house, value) => house !== placements[1][value]);
    const [one, other] = placements.map((placement) => labels.name(placement[loose]));
    const cause = `They allow more than one solution: ${labels.name(loose)} can go with ${one} or with ${other}. Add a clue.`;
    throw new InputError({ place, cause });
  }
  return status === 'unique' ? placements[0] : undefined;
}
