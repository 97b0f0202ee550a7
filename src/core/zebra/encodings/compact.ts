import type { Encoding } from '../../exact-cover/encoding.js';
import type { Problem } from '../../exact-cover/problem.js';
import type { SideConditions } from '../../exact-cover/step.js';
import { freeLines, supported, type Constraint } from '../clues/constraint.js';
import { Grid } from '../grid.js';
import { modelOf, type Model } from '../model.js';
import type { Puzzle } from '../puzzle.js';
import { clueConditions, type Strength } from './conditions.js';
import { distinct, labelsOf, type Assignment } from './labels.js';
import { baseColumnNames, columnsOf, assignmentsOf } from './assignments.js';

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
  const { assignments, problem, conditions } = matrix;
  const labels = labelsOf(model, lang);
  return {
    problem: {
      primary: distinct(baseColumnNames(frame, labels)),
      secondary: [],
      rows: problem.rows.map((row, index) => ({
        name: labels.assignment(assignments[index]),
        ...row,
      })),
    },
    conditions,
    conditionName: labels.clue,
    answer: (chosen) => labels.answer(chosen.map((row) => assignments[row])),
  };
}

const assignmentsByPuzzle = new WeakMap<Puzzle, readonly Assignment[]>();

/** What each row of `compactEncoding` means. */
export function compactAssignments(puzzle: Puzzle): readonly Assignment[] {
  const assignments =
    assignmentsByPuzzle.get(puzzle) ?? compactMatrix(modelOf(puzzle), 'forward').assignments;
  assignmentsByPuzzle.set(puzzle, assignments);
  return assignments;
}

export interface CompactMatrix {
  /** Its names are blank. */
  readonly problem: Problem;
  readonly conditions: SideConditions;
  /** What each row means. */
  readonly assignments: readonly Assignment[];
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
  const assignments = assignmentsOf(frame, houses);
  const primary = Array<string>(2 * (frame.values.length - frame.size)).fill('');
  const rows = assignments.map((assignment) => ({ columns: columnsOf(frame, assignment) }));
  return {
    problem: { primary, secondary: [], rows },
    conditions: clueConditions(blank, beside, assignments, strength),
    assignments,
  };
}
