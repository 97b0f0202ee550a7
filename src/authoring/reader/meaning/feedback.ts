import type { Work } from '../../../core/shared/work.js';
import type { Puzzle } from '../../../core/zebra/puzzle.js';
import { solving } from '../../../core/zebra/solve.js';
import type { Choice } from '../reading.js';
import { hasBlocks } from '../text/markup.js';
import { offsetInSource } from '../text/passages.js';
import { Refusal, type Mention } from '../values/sentence.js';
import { keyOf, openMentions, type Picks } from './ambiguity.js';
import { choiceOf, cluesOf, puzzleOf, type PuzzleDraft } from './puzzle-draft.js';

/** What uniqueness chose for the words that fit two categories. */
export interface Feedback {
  readonly picks: Picks;
  readonly choices: readonly Choice[];
  readonly qualifiedText: string;
}

const MOST_READINGS = 400;
const TRIES_IN_ALL = 100_000;

/** Uniqueness only ever chooses a category: directions and negations are settled before this. */
export function* feedbackOn(whole: PuzzleDraft, source: string): Work<Feedback | undefined> {
  const { drafts, sections, known } = whole;
  const open = drafts.flatMap((draft, index) =>
    draft instanceof Refusal
      ? []
      : openMentions(draft).map((mention) => ({ mention, passage: sections.clues[index] })),
  );
  if (open.length === 0 || drafts.some((draft) => draft instanceof Refusal)) return undefined;
  const picks = yield* pickByUniqueness(
    open.map(({ mention }) => mention),
    (each) => puzzleOf(whole, cluesOf(whole, each)),
  );
  if (!picks) return undefined;

  const choices = open.map(({ mention, passage }) =>
    choiceOf(mention, picks.get(keyOf(mention)) ?? 0, passage, known),
  );
  const isHtml = hasBlocks(source);
  const qualifiedText = open.reduceRight((text, { mention, passage }, index) => {
    const end = offsetInSource(passage, mention.end, source);
    const { category } = choices[index];
    const name = isHtml ? category.replaceAll('&', '&amp;').replaceAll('<', '&lt;') : category;
    return `${text.slice(0, end)} (${name})${text.slice(end)}`;
  }, source);
  return { picks, choices, qualifiedText };
}

/**
 * Tries each category for each open phrase, and gives the one reading with exactly one solution.
 * `puzzleWith` leaves out the clues that are still open, so a clash among the rest ends a branch.
 */
function* pickByUniqueness(
  open: readonly Mention[],
  puzzleWith: (picks: Picks) => Puzzle,
): Work<Picks | undefined> {
  const phrases = [...new Map(open.map((mention) => [keyOf(mention), mention.options]))];
  const winners: { picks: Picks; answer: string }[] = [];
  let readings = 0;
  let budget = TRIES_IN_ALL;

  /** Whether the branch was searched to its end. */
  function* search(picks: Picks): Work<boolean> {
    if (++readings > MOST_READINGS) return false;
    const { status, rows, tries } = yield* solving(puzzleWith(picks), {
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
