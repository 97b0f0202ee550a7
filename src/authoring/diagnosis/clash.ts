import type { Work } from '../../core/shared/work.js';
import type { Placement } from '../../core/zebra/cell.js';
import { isImpossible, type ClueSolver } from './clue-solver.js';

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
 * The clues that some placement makes false are a *correction*: without them, the rest can be true.
 * Every clash has a clue of every correction. So the smallest set that meets all the known corrections
 * either clashes, and then nothing smaller does, or it has a solution, which gives a new correction.
 */
export function* findingClash(solver: ClueSolver): Work<Clash> {
  const known = yield* droppingSpare(solver);
  const corrections: Clues[] = [];
  for (let size = 1; size < known.clues.length;) {
    const candidates = yield* meetingAll(solver, corrections, size);
    if (solver.isSpent) return known;
    if (!candidates) {
      size++;
      continue;
    }
    const { placements, spent } = yield* solver.solutions(candidates, 1);
    if (spent) return known;
    if (placements.length === 0) {
      return { clues: [...candidates].sort((a, b) => a - b), proven: 'smallest' };
    }
    corrections.push(yield* correctionFrom(solver, placements[0]));
  }
  return { ...known, proven: 'smallest' };
}

/** Drops each clue in turn, if the rest still clash. */
function* droppingSpare(solver: ClueSolver): Work<Clash> {
  let { clues } = solver;
  let isIrreducible = true;
  for (const clue of solver.clues) {
    const rest = clues.filter((other) => other !== clue);
    const answer = yield* solver.solutions(rest, 1);
    if (isImpossible(answer)) clues = rest;
    isIrreducible &&= !answer.spent;
  }
  return { clues, proven: isIrreducible ? 'irreducible' : 'clashing' };
}

/** Makes as many clues true as it can, since a short correction says more than a long one. */
function* correctionFrom(solver: ClueSolver, start: Placement): Work<Clues> {
  const falseOf = (placement: Placement, clues: Clues): Clues =>
    clues.filter((clue) => !solver.areTrueOf([clue], placement));
  let correction = falseOf(start, solver.clues);
  for (const clue of correction) {
    if (!correction.includes(clue)) continue;
    const { placements } = yield* solver.solutions([...solver.cluesBut(...correction), clue], 1);
    if (placements.length > 0) correction = falseOf(placements[0], correction);
  }
  return correction;
}

/** At most `size` clues, among which is one of each correction. */
function* meetingAll(
  solver: ClueSolver,
  corrections: readonly Clues[],
  size: number,
): Work<Clues | undefined> {
  if (corrections.length === 0) return [];
  if (size === 0 || solver.isSpent) return undefined;
  solver.spend(1);
  yield;
  const shortest = corrections.reduce((a, b) => (b.length < a.length ? b : a));
  let left = corrections;
  for (const clue of shortest) {
    const unmet = left.filter((correction) => !correction.includes(clue));
    const others = yield* meetingAll(solver, unmet, size - 1);
    if (others) return [clue, ...others];
    // Every set with this clue has now been tried.
    left = left.map((correction) => correction.filter((other) => other !== clue));
  }
  return undefined;
}
