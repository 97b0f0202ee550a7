import { cellOf, type Cell } from '../../../core/zebra/cell.js';
import { KINDS } from '../../../core/zebra/clues/kinds.js';
import { modelOf } from '../../../core/zebra/model.js';
import type { NumberedFact, Puzzle } from '../../../core/zebra/puzzle.js';

/** A cell of the block in which a clue is first put to use. */
export function cellOfClue(puzzle: Puzzle, clue: number): Cell | undefined {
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
