import type { Work } from '../../../core/shared/work.js';
import { solving } from '../../../core/zebra/solve.js';
import { keyOf, openMentions, type Picks } from './ambiguity.js';
import { puzzleOf, type PuzzleDraft } from './puzzle-draft.js';
import { Refusal } from './refusal.js';

const MOST_READINGS = 400;
const TRIES_IN_ALL = 100_000;

/**
 * Tries each list for each word that fits two, and gives the one reading with exactly one solution.
 * A clue that is still open has no facts, so a clash among the rest ends a branch.
 */
export function* pickingByUniqueness(whole: PuzzleDraft): Work<Picks | undefined> {
  const open = whole.drafts.flatMap((draft) =>
    draft instanceof Refusal ? [] : openMentions(draft),
  );
  if (open.length === 0 || whole.drafts.some((draft) => draft instanceof Refusal)) return undefined;
  const phrases = [...new Map(open.map((mention) => [keyOf(mention), mention.options]))];
  const winners: { picks: Picks; answer: string }[] = [];
  let readings = 0;
  let budget = TRIES_IN_ALL;

  /** Whether the branch was searched to its end. */
  function* search(picks: Picks): Work<boolean> {
    if (++readings > MOST_READINGS) return false;
    const puzzle = puzzleOf({ ...whole, picks });
    const { status, rows, tries } = yield* solving(puzzle, {
      budget: Math.max(budget, 0),
    });
    budget -= tries;
    if (status === 'undecided') return false;
    if (status === 'none') return true;
    if (picks.size < phrases.length) {
      const [key, options] = phrases[picks.size];
      for (const value of options) {
        if (!(yield* search(new Map([...picks, [key, value]])))) return false;
      }
      return true;
    }
    if (status === 'unique') winners.push({ picks, answer: JSON.stringify(rows) });
    return true;
  }

  // Readings that end in the same answer are no rivals: each of them is true of it.
  const isSettled =
    (yield* search(new Map())) && winners.every(({ answer }) => answer === winners[0].answer);
  return isSettled ? winners[0]?.picks : undefined;
}
