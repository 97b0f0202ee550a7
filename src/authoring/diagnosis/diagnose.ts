import type { Difficulty } from '../../core/shared/difficulty.js';
import type { Work } from '../../core/shared/work.js';
import type { Placement } from '../../core/zebra/cell.js';
import { deducing } from '../../core/zebra/deduce/deduce.js';
import { compile } from '../../core/zebra/compile.js';
import type { Puzzle } from '../../core/zebra/puzzle.js';
import type { Solved } from '../../core/zebra/solve.js';
import { findingClash, type Clash } from './clash.js';
import { ClueSolver, isUnique } from './clue-solver.js';
import { findingOpenValues, type OpenValues } from './open-values.js';
import { findingDirectSides, SAMPLE, settling, type BareSides, type Settlement } from './settle.js';

/** What an author needs to know of a puzzle. Clues go by their index, and values by their number. */
export type Diagnosis =
  | { readonly status: 'none'; readonly clash: Clash }
  | Loose
  | Sound
  | { readonly status: 'undecided' };

export interface Loose {
  readonly status: 'many';
  /** How many solutions were found, and whether that is all of them. */
  readonly count: number;
  readonly isAll: boolean;
  readonly open: OpenValues;
  readonly settlement: Settlement;
  /** Each of these sets of clues leaves one solution if its bare "left of" means "directly". */
  readonly directSides: readonly (readonly number[])[];
}

export interface Sound {
  readonly status: 'unique';
  readonly difficulty: Difficulty;
  /** The techniques that the hints know are enough to solve it. */
  readonly isDeducible: boolean;
  /** Any one of these clues can go, though not always two of them. */
  readonly spare: readonly number[];
  /** Otherwise the budget ran out, and more clues may be spare. */
  readonly isComplete: boolean;
}

export interface DiagnoseOptions {
  readonly bareSides?: BareSides;
  /** The solution that the author means. A clue that is suggested is true of it. */
  readonly answer?: Placement;
  /** How many rows Algorithm X may try, in all the searches that the diagnosis takes. */
  readonly budget?: number;
}

const DEFAULT_BUDGET = 100_000;

/** Explains what `solve` found. Whatever it says is proven, however small the budget. */
export function* diagnosing(
  puzzle: Puzzle,
  solved: Solved,
  { bareSides = [], answer, budget = DEFAULT_BUDGET }: DiagnoseOptions = {},
): Work<Diagnosis> {
  const solver = new ClueSolver(compile(puzzle), budget);
  yield;
  switch (solved.status) {
    case 'none':
      return { status: 'none', clash: yield* findingClash(solver) };
    case 'many':
      return yield* diagnosingLoose(solver, solved, bareSides, answer);
    case 'unique':
      return yield* diagnosingSound(solver, puzzle);
    case 'undecided':
      return { status: 'undecided' };
  }
}

function* diagnosingLoose(
  solver: ClueSolver,
  solved: Solved,
  bareSides: BareSides,
  answer?: Placement,
): Work<Loose> {
  const { placements, spent } = yield* solver.solutions(solver.clues, SAMPLE);
  const sample = placements.length > 1 ? placements : solved.placements;
  const isAll = !spent && sample.length < SAMPLE;
  return {
    status: 'many',
    count: sample.length,
    isAll,
    settlement: yield* settling(solver, sample, answer),
    directSides: yield* findingDirectSides(solver, bareSides, answer),
    open: yield* findingOpenValues(solver, sample, isAll),
  };
}

function* diagnosingSound(solver: ClueSolver, puzzle: Puzzle): Work<Sound> {
  const { solved: isDeducible, difficulty } = yield* deducing(puzzle);
  const spare: number[] = [];
  let isComplete = true;
  for (const clue of solver.clues.filter((each) => puzzle.clues[each].facts.length > 0)) {
    const answer = yield* solver.solutions(solver.cluesBut(clue), 2);
    if (isUnique(answer)) spare.push(clue);
    isComplete &&= !answer.spent;
  }
  return { status: 'unique', difficulty, isDeducible, spare, isComplete };
}
