import { firstSolutions } from '../../core/exact-cover/first-solutions.js';
import { range } from '../../core/shared/range.js';
import type { Work } from '../../core/shared/work.js';
import type { Placement } from '../../core/zebra/cell.js';
import { holdFor } from '../../core/zebra/clue-state.js';
import { constraintsOf } from '../../core/zebra/clues/constraint.js';
import { placementOf } from '../../core/zebra/encodings/assignments.js';
import { compactMatrix } from '../../core/zebra/encodings/compact.js';
import type { Model } from '../../core/zebra/model.js';
import type { NumberedFact } from '../../core/zebra/puzzle.js';

export interface Answer {
  readonly placements: readonly Placement[];
  /** The budget ran out first, so there may be solutions that were not found. */
  readonly spent: boolean;
}

/** No one question may take more than this share of what is left, so that others get their turn. */
const SHARE = 0.25;
/** Building a matrix costs about as much as trying one row for each so many of its rows. */
const ROWS_A_TRY = 8;

/** Puts questions about a puzzle to Algorithm X, all out of one budget of rows to try. */
export class ClueSolver {
  /** The index of every clue. */
  readonly clues: readonly number[];

  constructor(
    readonly model: Model,
    private budget: number,
  ) {
    this.clues = range(model.constraints.length);
  }

  get isSpent(): boolean {
    return this.budget <= 0;
  }

  spend(tries: number): void {
    this.budget -= tries;
  }

  /** Up to `limit` solutions of some of the clues, with `extra` facts beside them. */
  *solutions(
    clues: readonly number[],
    limit: number,
    extra: readonly NumberedFact[] = [],
  ): Work<Answer> {
    if (this.isSpent) return { placements: [], spent: true };
    const { frame, constraints } = this.model;
    const constraintsInUse = [
      ...clues.map((clue) => constraints[clue]),
      ...extra.map((fact) => constraintsOf(frame, fact, constraints.length)),
    ];
    const matrix = compactMatrix({ frame, constraints: constraintsInUse }, 'fixpoint');
    const { problem, conditions, assignments } = matrix;
    yield;
    const budget = Math.ceil(this.budget * SHARE);
    const found = yield* firstSolutions(problem, { conditions, budget, limit });
    this.spend(1 + found.tries + Math.floor(assignments.length / ROWS_A_TRY));
    const placements = found.solutions.map((rows) => placementOf(frame, assignments, rows));
    return { placements, spent: found.spent };
  }

  areTrueOf(clues: readonly number[], placement: Placement): boolean {
    const { frame, constraints } = this.model;
    const constraintsInUse = clues.flatMap((clue) => constraints[clue]);
    return holdFor(frame, constraintsInUse, placement);
  }

  cluesBut(...others: readonly number[]): number[] {
    return this.clues.filter((clue) => !others.includes(clue));
  }
}

export function isImpossible({ placements, spent }: Answer): boolean {
  return placements.length === 0 && !spent;
}

/** Of an answer to a question for two solutions or more. */
export function isUnique({ placements, spent }: Answer): boolean {
  return placements.length === 1 && !spent;
}
