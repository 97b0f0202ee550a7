import { cellOf, type Cell } from '../../../core/zebra/cell.js';
import { valuesNamed } from '../../../core/zebra/value-names.js';
import type { FactKind, Puzzle } from '../../../core/zebra/puzzle.js';
import { litCells } from '../../../language/zebra/hints/lights.js';
import { shownBeat } from '../../../play/shared/advice.js';
import type { ZebraChange } from '../../../play/zebra/state.js';

/** The facts that say who has what. The others compare by a list. */
const UNORDERED: FactKind[] = ['same', 'either', 'neither', 'pairs', 'all-different', 'among'];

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
function cellOfClue({ categories, clues }: Puzzle, clue: number): Cell | undefined {
  let fact = clues[clue].facts.at(0);
  while (fact?.of) fact = fact.of.at(0);
  if (!fact) return undefined;
  const { kind, values, by = categories[0].name } = fact;
  const size = categories[0].values.length;
  // A comparison is worked out against the list that it compares by.
  const against = UNORDERED.includes(kind)
    ? []
    : [categories.findIndex(({ name }) => name === by) * size];
  const named = values.flatMap((name) => valuesNamed(categories, name));
  const [first, ...others] = [...against, ...named, 0, size];
  const second = others.find((value) => Math.floor(value / size) !== Math.floor(first / size));
  return second === undefined ? undefined : cellOf(first, second);
}
