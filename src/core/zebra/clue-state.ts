import { membersOf, type Bits } from './bits.js';
import type { Marks, Placement } from './cell.js';
import { APART, COUPLES, supported, TOGETHER, type Table } from './clues/table.js';
import type { Frame } from './frame.js';
import { Grid } from './grid.js';
import { modelOf } from './model.js';
import type { Puzzle } from './puzzle.js';

export type ClueState = 'open' | 'satisfied' | 'broken';

/** Every clue is asked about after each move, so the marks are read once. They must not change. */
const grids = new WeakMap<Marks, Grid>();

/** `broken` if the marks leave a clue no way to be true; `satisfied` if they leave it no other. */
export function clueState(puzzle: Puzzle, marks: Marks, clue: number): ClueState {
  const { frame, tables, gridTables } = modelOf(puzzle);
  const known = grids.get(marks);
  const grid = known?.frame === frame ? known : Grid.of(frame, marks);
  grids.set(marks, grid);
  const canHold = (table: Table): boolean => supported(table, allowedBy(grid, table))[0] !== 0;
  if (!gridTables[clue].every(canHold)) return 'broken';
  const mayFail = (table: Table): boolean => canFail(table, allowedBy(grid, table));
  return tables[clue].some(mayFail) ? 'open' : 'satisfied';
}

/** The numbers of the values that a clue mentions. */
export function clueValues(puzzle: Puzzle, clue: number): number[] {
  return [...new Set(modelOf(puzzle).facts[clue].flatMap(({ values }) => values))];
}

/** Whether an answer puts each category in the houses one to one, and makes every clue true. */
export function satisfiesClues(puzzle: Puzzle, placement: Placement): boolean {
  const { frame, tables } = modelOf(puzzle);
  return holdFor(frame, tables.flat(), placement);
}

export function holdFor(frame: Frame, tables: readonly Table[], placement: Placement): boolean {
  const grid = Grid.of(frame);
  for (const value of frame.values.slice(frame.size)) {
    if (!(placement[value] >= 0 && placement[value] < frame.size)) return false;
    grid.join(value, placement[value]);
  }
  return !grid.broken && tables.every((table) => supported(table, allowedBy(grid, table))[0] !== 0);
}

/** A player who fills in the street alone has said how old each owner is, without marking that. */
function allowedBy(grid: Grid, table: Table): Bits[] {
  const allowed = grid.allowed(table);
  table.values.forEach((value, column) => {
    const [house] = membersOf(grid.tick(value, 0));
    if (house !== undefined) allowed[column] &= grid.open(house, table.axis);
  });
  return allowed;
}

/** Whether the values from `column` on can stand within `allowed` in a way that the table lacks. */
function canFail(table: Table, allowed: readonly Bits[], column = 0): boolean {
  const arity = table.values.length;
  if (column === arity) return supported(table, allowed)[0] === 0;
  return membersOf(allowed[column]).some((index) => {
    const bit = 1 << index;
    const fits = COUPLES.every(
      ([i, j], couple) =>
        j !== column || allowed[arity + couple] & (allowed[i] === bit ? TOGETHER : APART),
    );
    return fits && canFail(table, allowed.with(column, bit), column + 1);
  });
}
