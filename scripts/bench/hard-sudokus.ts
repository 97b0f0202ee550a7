import {
  countSolutions,
  solutions,
  steps,
  type Problem,
  type Row,
} from '../../src/define/exact-cover.js';
import { Random } from '../../src/core/shared/random.js';
import { range } from '../../src/core/shared/range.js';

/** A digit from 0 to 8 for each of the 81 cells, or `undefined` where none is given. */
type Grid = readonly (number | undefined)[];

const PRIMARY = ['cell', 'row', 'column', 'box'].flatMap((kind) =>
  range(81).map((index) => `${kind} ${index}`),
);
const PLACEMENTS: Row[] = range(729).map((placement) => {
  const [cell, digit] = [Math.floor(placement / 9), placement % 9];
  const [y, x] = [Math.floor(cell / 9), cell % 9];
  const box = 3 * Math.floor(y / 3) + Math.floor(x / 3);
  return { columns: [cell, 81 + 9 * y + digit, 162 + 9 * x + digit, 243 + 9 * box + digit] };
});
const CANDIDATES_EACH = 10;

/**
 * Sudokus with one solution and no given to spare: the tenth that take the most tries to prove.
 * Each is shuffled once it is picked, so that none is hard by one solver's luck with ties.
 */
export function hardSudokus(count: number): Problem[] {
  const random = new Random('sudoku');
  return range(count * CANDIDATES_EACH)
    .map(() => minimalGrid(random))
    .map((grid) => ({ grid, tries: triesToProve(toProblem(grid)) }))
    .sort((a, b) => b.tries - a.tries)
    .slice(0, count)
    .map(({ grid }) => toProblem(shuffled(grid, random)));
}

/** A given cell has one row, and an empty one nine: what follows is left to the solver. */
function toProblem(grid: Grid): Problem {
  const rows = PLACEMENTS.filter((_, row) => (grid[Math.floor(row / 9)] ?? row % 9) === row % 9);
  return { primary: PRIMARY, secondary: [], rows };
}

function minimalGrid(random: Random): Grid {
  const order = random.shuffled(range(729));
  const rows = order.map((placement) => PLACEMENTS[placement]);
  const [full] = solutions({ primary: PRIMARY, secondary: [], rows });
  const grid: (number | undefined)[] = [];
  for (const row of full) grid[Math.floor(order[row] / 9)] = order[row] % 9;
  for (const cell of random.shuffled(range(81))) {
    const digit = grid[cell];
    grid[cell] = undefined;
    if (countSolutions(toProblem(grid), { limit: 2 }) > 1) grid[cell] = digit;
  }
  return grid;
}

function shuffled(grid: Grid, random: Random): Grid {
  const lines = (): number[] =>
    random.shuffled([0, 3, 6]).flatMap((band) => random.shuffled([band, band + 1, band + 2]));
  const [ys, xs, digits] = [lines(), lines(), random.shuffled(range(9))];
  const moved = ys.flatMap((y) => xs.map((x) => grid[9 * y + x]));
  return moved.map((digit) => (digit === undefined ? undefined : digits[digit]));
}

function triesToProve(problem: Problem): number {
  let tries = 0;
  for (const step of steps(problem)) if (step.type === 'try') tries++;
  return tries;
}
