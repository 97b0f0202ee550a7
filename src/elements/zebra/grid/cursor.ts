import { cellOf, type Cell } from '../../../core/zebra/cell.js';
import { KINDS } from '../../../core/zebra/clues/kinds.js';
import { modelOf } from '../../../core/zebra/model.js';
import type { NumberedFact, Puzzle } from '../../../core/zebra/puzzle.js';
import { litCells } from '../../../language/zebra/hints/lights.js';
import { shownBeat } from '../../../play/shared/advice.js';
import type { ZebraChange } from '../../../play/zebra/state.js';

/** Where a change takes the cursor, and so its block: to what advice lights, or to a chosen clue. */
export function cursorAfter({ action, before, after }: ZebraChange): Cell | undefined {
  if (action.type === 'choose-clue' || action.type === 'strike') {
    return cellOfClue(after.puzzle, action.clue);
  }
  const beat = shownBeat(after.advice);
  if (!beat || beat === shownBeat(before.advice)) return undefined;
  const [clue] = beat.lights.clues ?? [];
  return litCells(beat.lights)[0] ?? (clue === undefined ? clue : cellOfClue(after.puzzle, clue));
}

/** A cell of the block in which a clue is first put to use. */
function cellOfClue(puzzle: Puzzle, clue: number): Cell | undefined {
  const { frame, facts } = modelOf(puzzle);
  let fact: NumberedFact | undefined = facts[clue][0];
  while (fact?.of) fact = fact.of[0];
  if (!fact) return undefined;
  // A comparison is worked out against the category that it compares by.
  const against = KINDS[fact.kind].ordered ? [(fact.by ?? 0) * frame.size] : [];
  const [first, ...others] = [...against, ...fact.values, 0, frame.size];
  const second = others.find((value) => frame.categoryOf[value] !== frame.categoryOf[first]);
  return second === undefined ? undefined : cellOf(first, second);
}
