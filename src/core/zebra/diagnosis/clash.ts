import type { Work } from '../../shared/work.js';
import type { Placement } from '../cell.js';
import { isImpossible, type Inquiry } from './inquiry.js';

/** Clues that cannot all be true. */
export interface Clash {
  readonly clues: readonly number[];
  /**
   * What the budget was enough to show. `smallest`: no fewer clues clash. `irreducible`: each of
   * these is needed, though fewer others may clash. `clashing`: only that they do clash.
   */
  readonly proven: 'smallest' | 'irreducible' | 'clashing';
}

type Clues = readonly number[];

/**
 * A smallest clash in a puzzle that has no solution.
 *
 * The clues that some placement makes false are a *remedy*: without them, the rest can be true.
 * Every clash has a clue of every remedy. So the smallest set that meets all the known remedies
 * either clashes, and then nothing smaller does, or it has a solution, which gives a new remedy.
 */
export function* findingClash(inquiry: Inquiry): Work<Clash> {
  const known = yield* whittling(inquiry);
  const remedies: Clues[] = [];
  for (let size = 1; size < known.clues.length;) {
    const suspects = yield* meetingAll(inquiry, remedies, size);
    if (inquiry.isSpent) return known;
    if (!suspects) {
      size++;
      continue;
    }
    const { placements, spent } = yield* inquiry.solutions(suspects, 1);
    if (spent) return known;
    if (placements.length === 0) {
      return { clues: [...suspects].sort((a, b) => a - b), proven: 'smallest' };
    }
    remedies.push(yield* remedyFrom(inquiry, placements[0]));
  }
  return { ...known, proven: 'smallest' };
}

/** Drops each clue in turn, if the rest still clash. */
function* whittling(inquiry: Inquiry): Work<Clash> {
  let { clues } = inquiry;
  let isIrreducible = true;
  for (const clue of inquiry.clues) {
    const rest = clues.filter((other) => other !== clue);
    const answer = yield* inquiry.solutions(rest, 1);
    if (isImpossible(answer)) clues = rest;
    isIrreducible &&= !answer.spent;
  }
  return { clues, proven: isIrreducible ? 'irreducible' : 'clashing' };
}

/** Makes as many clues true as it can, since a short remedy says more than a long one. */
function* remedyFrom(inquiry: Inquiry, start: Placement): Work<Clues> {
  const falseOf = (placement: Placement, clues: Clues): Clues =>
    clues.filter((clue) => !inquiry.areTrueOf([clue], placement));
  let remedy = falseOf(start, inquiry.clues);
  for (const clue of remedy) {
    if (!remedy.includes(clue)) continue;
    const { placements } = yield* inquiry.solutions([...inquiry.cluesBut(...remedy), clue], 1);
    if (placements.length > 0) remedy = falseOf(placements[0], remedy);
  }
  return remedy;
}

/** At most `size` clues, among which is one of each remedy. */
function* meetingAll(
  inquiry: Inquiry,
  remedies: readonly Clues[],
  size: number,
): Work<Clues | undefined> {
  if (remedies.length === 0) return [];
  if (size === 0 || inquiry.isSpent) return undefined;
  inquiry.spend(1);
  yield;
  const shortest = remedies.reduce((a, b) => (b.length < a.length ? b : a));
  let left = remedies;
  for (const clue of shortest) {
    const unmet = left.filter((remedy) => !remedy.includes(clue));
    const others = yield* meetingAll(inquiry, unmet, size - 1);
    if (others) return [clue, ...others];
    // Every set with this clue has now been tried.
    left = left.map((remedy) => remedy.filter((other) => other !== clue));
  }
  return undefined;
}
