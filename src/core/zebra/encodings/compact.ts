import type { Encoding } from '../../exact-cover/encoding.js';
import type { Problem } from '../../exact-cover/problem.js';
import type { SideConditions } from '../../exact-cover/step.js';
import { freeLines, supported, type Constraint } from '../clues/constraint.js';
import { Grid } from '../grid.js';
import { modelOf, type Model } from '../model.js';
import type { Puzzle } from '../puzzle.js';
import { clueConditions, type Strength } from './conditions.js';
import { distinct, labelsOf, type Seat } from './labels.js';
import { seatColumnNames, seatColumns, seatsOf } from './seats.js';

/** Up to this many values, checking forward leaves backtracks to watch, and not too many. */
const MOST_FOR_FORWARD = 25;

/** A row for each value in each house. The clues stand beside the matrix, as side conditions. */
export function compactEncoding(
  puzzle: Puzzle,
  { strength, lang }: { readonly strength?: Strength; readonly lang?: string } = {},
): Encoding {
  const model = modelOf(puzzle);
  const { frame } = model;
  const isSmall = frame.values.length - frame.size <= MOST_FOR_FORWARD;
  const matrix = compactMatrix(model, strength ?? (isSmall ? 'forward' : 'fixpoint'));
  const { seats, problem, conditions } = matrix;
  const labels = labelsOf(model, lang);
  return {
    problem: {
      primary: distinct(seatColumnNames(frame, labels)),
      secondary: [],
      rows: problem.rows.map((row, index) => ({ name: labels.seat(seats[index]), ...row })),
    },
    conditions,
    conditionName: labels.clue,
    answer: (chosen) => labels.answer(chosen.map((row) => seats[row])),
  };
}

const seatsByPuzzle = new WeakMap<Puzzle, readonly Seat[]>();

/** What each row of `compactEncoding` means. */
export function compactSeats(puzzle: Puzzle): readonly Seat[] {
  const seats = seatsByPuzzle.get(puzzle) ?? compactMatrix(modelOf(puzzle), 'forward').seats;
  seatsByPuzzle.set(puzzle, seats);
  return seats;
}

export interface CompactMatrix {
  /** Its names are blank. */
  readonly problem: Problem;
  readonly conditions: SideConditions;
  /** What each row means. */
  readonly seats: readonly Seat[];
}

export function compactMatrix(
  { frame, constraints }: Pick<Model, 'frame' | 'constraints'>,
  strength: Strength,
): CompactMatrix {
  const blank = Grid.of(frame);
  const houses = frame.values.map(() => frame.all);
  const beside: Constraint[] = [];
  for (const constraint of constraints.flat()) {
    const free = freeLines(frame, constraint);
    // A clue about the house of a single value needs no condition: its rows are just left out.
    if (constraint.axes.every((axis) => axis === 0) && free.length === 1) {
      const [column] = free;
      houses[constraint.values[column]] &= supported(constraint, blank.allowed(constraint))[column];
    } else {
      beside.push(constraint);
    }
  }
  const seats = seatsOf(frame, houses);
  const primary = Array<string>(2 * (frame.values.length - frame.size)).fill('');
  const rows = seats.map((seat) => ({ columns: seatColumns(frame, seat) }));
  return {
    problem: { primary, secondary: [], rows },
    conditions: clueConditions(blank, beside, seats, strength),
    seats,
  };
}
