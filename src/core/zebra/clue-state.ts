import { membersOf, type Bits } from './bits.js';
import type { Marks, Placement } from './cell.js';
import { APART, COUPLES, supported, TOGETHER, waysWithin, type Table } from './clues/table.js';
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
  const mustHold = (table: Table): boolean => {
    const allowed = allowedBy(grid, table);
    const ways = waysWithin(table, allowed).length;
    return countCases(table.values.length, allowed, ways + 1) === ways;
  };
  return tables[clue].every(mustHold) ? 'satisfied' : 'open';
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

/** In how many ways the values can stand within `allowed`, true to the clue or not, up to `limit`. */
function countCases(
  arity: number,
  allowed: readonly Bits[],
  limit: number,
  at: number[] = [],
): number {
  const column = at.length;
  if (column === arity) return 1;
  let count = 0;
  for (const index of membersOf(allowed[column])) {
    const fits = COUPLES.every(
      ([i, j], couple) =>
        j !== column || allowed[arity + couple] & (at[i] === index ? TOGETHER : APART),
    );
    if (fits && count < limit) count += countCases(arity, allowed, limit - count, [...at, index]);
  }
  return count;
}
