import type { Fact, Puzzle } from '../puzzle.js';
import { restate } from '../wording/restate.js';

/** Facts as English that reads back to them. */
export function plainSentences(
  puzzle: Pick<Puzzle, 'categories' | 'street'>,
  facts: readonly Fact[],
): string {
  return restate(puzzle, facts, false);
}
