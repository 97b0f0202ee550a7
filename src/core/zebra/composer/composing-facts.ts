// The composer. It makes a draft, and then swaps a clue or two at a time, keeping each change that
// leaves the draft no worse, until `review.ts` finds no fault in it. The longer that takes, the
// more slight faults it accepts, and at the end of its budget it gives the best draft that it saw.
import { DIFFICULTIES, type Difficulty } from '../../shared/difficulty.js';
import type { Work } from '../../shared/work.js';
import { grading } from '../generator/grade.js';
import { supposing } from '../generator/supposing.js';
import type { Pairing } from '../generator/last-deduced.js';
import { constraintsIn } from '../generator/prune.js';
import type { NumberedFact } from '../puzzle.js';
import { Drafter, type Draft, type Order } from './draft.js';
import { ordering } from './path.js';
import { pairingsOf, reviewing, SLIGHT_PENALTY, type Review } from './review.js';

export interface ComposedFacts {
  /** One for each clue that is added. */
  readonly facts: readonly NumberedFact[];
  readonly statements: readonly NumberedFact[];
  /** The level that was reached. */
  readonly difficulty: Difficulty;
  /** Each value with its owner, in the order in which a player finds them. */
  readonly found: readonly Pairing[];
}

const EMPTY: Draft = { statements: [], clues: [] };
/** The drafts of a puzzle, times the square of its values: a large one costs that much more. */
const BUDGET = 400_000;
const DRAFTS = { least: 40, most: 2000 };
/** For each time that the drafts, times the values, come to this, one point of penalty is let pass. */
const PATIENCE = { author: 1000, player: 200 };
/** After so many drafts in a row that came to nothing, the kinds are taken to be too weak. */
const MOST_FAILURES = 12;
/** After so many changes that gained nothing, a fresh draft is the better bet. */
const MOST_IDLE = 120;

/**
 * Facts that complete a puzzle. It is harder than was asked only if the author's clues already are,
 * or the forms allow nothing easier. There are none if the forms cannot tell the answer at all.
 */
export function* composingFacts(order: Order): Work<ComposedFacts | undefined> {
  for (const difficulty of DIFFICULTIES.slice(DIFFICULTIES.indexOf(order.difficulty))) {
    // Among three values, two pairs always overlap, and a pair leaves a last cell: nothing is hard.
    const isTooSmall = difficulty === 'hard' && order.lists.frame.size <= 3;
    const drafter = new Drafter({ ...order, difficulty: isTooSmall ? 'medium' : difficulty });
    const best = (yield* asItStands(drafter)) ?? (yield* improving(drafter));
    if (!best) continue;
    return {
      facts: best.draft.clues.map(({ fact }) => fact),
      statements: best.draft.statements.map(({ fact }) => fact),
      difficulty: best.difficulty,
      found: yield* ordering(drafter.blank, drafter.constraintsOf(best.draft), pairingsOf(order)),
    };
  }
  return undefined;
}

/** Where the author's clues are enough, any other would be spare. */
function* asItStands({ blank, own, order }: Drafter): Work<Review | undefined> {
  if (own.length === 0 || order.replaced) return undefined;
  const difficulty = yield* grading(blank, constraintsIn(own), 'expert', supposing);
  return difficulty && { draft: EMPTY, difficulty, penalty: 0, faulty: [] };
}

function* improving(drafter: Drafter): Work<Review | undefined> {
  const values = drafter.blank.frame.values.length;
  const drafts = Math.min(DRAFTS.most, Math.max(DRAFTS.least, BUDGET / values ** 2));
  const patience = drafter.order.statements ? PATIENCE.player : PATIENCE.author;
  let best: Review | undefined;
  let current: Review | undefined;
  for (let made = 0, idle = 0; made < drafts; made++, idle++) {
    const tolerated = Math.min(SLIGHT_PENALTY, (made * values) / patience);
    if (best && best.penalty <= tolerated) break;
    if (!best && made === MOST_FAILURES) break;
    if (idle === MOST_IDLE) current = undefined;
    const draft = yield* drafter.completing(current ? loosened(drafter, current) : EMPTY);
    const review = draft && (yield* reviewing(drafter, draft, current?.penalty ?? Infinity));
    if (!review) continue;
    if (!current || review.penalty < current.penalty) idle = 0;
    current = review;
    if (!best || review.penalty < best.penalty) best = review;
  }
  return best;
}

/** The draft without one of its faulty clues, if it has any, and without one or two others. */
function loosened(drafter: Drafter, { draft, faulty }: Review): Draft {
  const { random } = drafter.order;
  const dropped = [
    ...random.shuffled(faulty).slice(0, 1),
    ...random.shuffled([...draft.clues, ...draft.statements]).slice(0, 1 + random.below(2)),
  ];
  return draft.statements.reduce<Draft>(
    (changed, statement, at) =>
      dropped.includes(statement) ? drafter.restated(changed, at) : changed,
    { ...draft, clues: draft.clues.filter((clue) => !dropped.includes(clue)) },
  );
}
