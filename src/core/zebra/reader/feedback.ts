import type { Puzzle } from '../puzzle.js';
import { solve } from '../solve.js';
import { keyOf, type Picks } from './ambiguity.js';
import type { Mention } from './values/sentence.js';

const MOST_READINGS = 400;
const TRIES_IN_ALL = 100_000;

/**
 * Tries each category for each open phrase, and gives the one reading with exactly one solution.
 * `puzzleWith` leaves out the clues that are still open, so a clash among the rest ends a branch.
 */
export function pickByUniqueness(
  open: readonly Mention[],
  puzzleWith: (picks: Picks) => Puzzle,
): Picks | undefined {
  const phrases = [...new Map(open.map((mention) => [keyOf(mention), mention.options]))];
  const winners: { picks: Picks; answer: string }[] = [];
  let readings = 0;
  let budget = TRIES_IN_ALL;

  /** Whether the branch was searched to its end. */
  const search = (picks: Picks): boolean => {
    if (++readings > MOST_READINGS) return false;
    const { status, rows, tries } = solve(puzzleWith(picks), { budget: Math.max(budget, 0) });
    budget -= tries;
    if (status === 'undecided') return false;
    if (status === 'none') return true;
    if (picks.size < phrases.length) {
      const [key, options] = phrases[picks.size];
      return options.every((value) => search(new Map([...picks, [key, value]])));
    }
    if (status === 'unique') winners.push({ picks, answer: JSON.stringify(rows) });
    return true;
  };

  // Readings that end in the same answer are no rivals: each of them is true of it.
  const isSettled =
    search(new Map()) && winners.every(({ answer }) => answer === winners[0].answer);
  return isSettled ? winners[0]?.picks : undefined;
}
