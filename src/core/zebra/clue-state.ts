import { membersOf, type Bits } from './bits.js';
import type { Marks, Placement } from './cell.js';
import { canFail, supported, type Constraint } from './clues/constraint.js';
import type { Frame } from './frame.js';
import { Grid } from './grid.js';
import { modelOf } from './model.js';
import type { NumberedFact, Puzzle } from './puzzle.js';

export type ClueState = 'open' | 'satisfied' | 'broken';

/** Every clue is asked about after each move, so the marks are read once. They must not change. */
const grids = new WeakMap<Marks, Grid>();

/** `broken` if the marks leave a clue no way to be true; `satisfied` if they leave it no other. */
export function clueState(puzzle: Puzzle, marks: Marks, clue: number): ClueState {
  const { frame, gridConstraints } = modelOf(puzzle);
  if (puzzle.clues[clue].facts.length === 0) return 'open';
  const known = grids.get(marks);
  const grid = known?.frame === frame ? known : Grid.of(frame, marks);
  grids.set(marks, grid);
  return stateOf(grid, gridConstraints[clue]);
}

/** How the constraints of one clue or fact stand on a grid. */
export function stateOf(grid: Grid, constraints: readonly Constraint[]): ClueState {
  // A part can have a constraint for each of several axes, and any one of them can settle it.
  const settled = new Set<NumberedFact>();
  for (const constraint of constraints) {
    const allowed = allowedBy(grid, constraint);
    if (supported(constraint, allowed)[0] === 0) return 'broken';
    if (!canFail(grid.frame, constraint, allowed)) settled.add(constraint.part);
  }
  return constraints.every(({ part }) => settled.has(part)) ? 'satisfied' : 'open';
}

/** Whether an answer puts each category in the houses one to one, and makes every clue true. */
export function satisfiesClues(puzzle: Puzzle, placement: Placement): boolean {
  const { frame, constraints } = modelOf(puzzle);
  return holdFor(frame, constraints.flat(), placement);
}

export function holdFor(
  frame: Frame,
  constraints: readonly Constraint[],
  placement: Placement,
): boolean {
  const grid = Grid.of(frame);
  for (const value of frame.values.slice(frame.size)) {
    if (!(placement[value] >= 0 && placement[value] < frame.size)) return false;
    grid.join(value, placement[value]);
  }
  return (
    !grid.broken &&
    constraints.every((constraint) => supported(constraint, allowedBy(grid, constraint))[0] !== 0)
  );
}

/** A player who fills in the street alone has said how old each owner is, without marking that. */
function allowedBy(grid: Grid, constraint: Constraint): Bits[] {
  const allowed = grid.allowed(constraint);
  constraint.values.forEach((value, column) => {
    const [house] = membersOf(grid.tick(value, 0));
    if (house !== undefined) allowed[column] &= grid.open(house, constraint.axes[column]);
  });
  return allowed;
}
