import type { Problem } from '../../exact-cover/problem.js';
import type { SideConditions } from '../../exact-cover/step.js';
import { freeLines, supported, type Constraint } from '../clues/constraint.js';
import { Grid } from '../grid.js';
import { modelOf, type Model } from '../model.js';
import type { Puzzle } from '../puzzle.js';
import { clueConditions, type Strength } from './conditions.js';
import { assignmentsOf, columnsOf, type Assignment } from './assignments.js';

const assignmentsByPuzzle = new WeakMap<Puzzle, readonly Assignment[]>();

/** What each row of `compactMatrix` means. */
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

/** A row for each value in each house. The clues stand beside the matrix, as side conditions. */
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
