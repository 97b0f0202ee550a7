import { DancingLinks } from 'dancing-links';
import { langford } from '../../src/core/exact-cover/boards/langford.js';
import { pentominoes } from '../../src/core/exact-cover/boards/pentominoes.js';
import { queens } from '../../src/core/exact-cover/boards/queens.js';
import { countSolutions, type Problem } from '../../src/define/exact-cover.js';
import { cpuTime, median } from './cpu-time.js';
import { hardSudokus } from './hard-sudokus.js';
import { zebra1962 } from './zebra-1962.js';

export interface Task {
  readonly name: string;
  readonly problems: readonly Problem[];
  /** The number of solutions of each problem. */
  readonly expected: number;
  readonly limit?: number;
  /** How often a quick task is done in one timing, so that the timing means something. */
  readonly repeats?: number;
  readonly rounds?: number;
}

/** Prepares a problem in a solver's own input form, and returns what is to be timed. */
type Solver = (problem: Problem, limit: number) => () => number;

const ROUNDS = 7;

export function solverTasks(): Task[] {
  return [
    { name: 'Queens 12', problems: [queens(12).problem], expected: 14_200 },
    { name: 'Pentominoes 3×20', problems: [pentominoes(3).problem], expected: 8 },
    { name: 'Pentominoes 6×10', problems: [pentominoes(6).problem], expected: 9356, rounds: 3 },
    { name: 'Langford 11', problems: [langford(11).problem], expected: 35_584 },
    { name: '50 hard sudokus', problems: hardSudokus(50), expected: 1, limit: 2, repeats: 40 },
    { name: 'Zebra, 1962', problems: [zebra1962()], expected: 1, repeats: 10_000 },
  ];
}

/** Prints the time of `countSolutions` beside that of dancing-links, matrix building included. */
export async function benchSolver(tasks = solverTasks()): Promise<void> {
  console.log('Counting solutions in ms of processor time, median of interleaved rounds\n');
  console.log('| Problem | Solutions | dancing-links | countSolutions | Ratio |');
  console.log('| --- | ---: | ---: | ---: | ---: |');
  let product = 1;
  for (const task of tasks) {
    const [theirs, ours] = race(task, [dancingLinks, ourSolver]);
    const ratio = median(theirs.map((time, round) => time / ours[round]));
    const times = [theirs, ours].map((all) => Number(median(all).toPrecision(3))).join(' | ');
    console.log(`| ${task.name} | ${task.expected} | ${times} | ${ratio.toFixed(2)}× |`);
    product *= ratio;
  }
  console.log(`| Geometric mean | | | | ${(product ** (1 / tasks.length)).toFixed(2)}× |`);
}

/** Each solver's times. They take turns to go first, after a round that warms them up. */
function race(task: Task, solvers: readonly Solver[]): number[][] {
  const { name, problems, expected, limit = Infinity, repeats = 1, rounds = ROUNDS } = task;
  const runners = solvers.map((solver) => ({
    runs: problems.map((problem) => solver(problem, limit)),
    times: [] as number[],
  }));
  for (let round = 0; round <= rounds; round++) {
    for (const { runs, times } of round % 2 ? runners : runners.toReversed()) {
      const time = cpuTime(() => {
        for (let repeat = 0; repeat < repeats; repeat++) {
          for (const run of runs) if (run() !== expected) throw new Error(`${name}: wrong count.`);
        }
      });
      if (round > 0) times.push(time / repeats);
    }
  }
  return runners.map(({ times }) => times);
}

function ourSolver(problem: Problem, limit: number): () => number {
  return () => countSolutions(problem, { limit });
}

/**
 * `addRows` is its quickest way in: it neither checks nor copies a row. It cannot count without
 * listing the solutions, so that is in its time.
 */
function dancingLinks({ primary, secondary, rows }: Problem, limit: number): () => number {
  const prepared = rows.map(({ columns }, data) => ({ coveredColumns: [...columns], data }));
  const sizes = { primaryColumns: primary.length, secondaryColumns: secondary.length };
  return () => new DancingLinks<number>().createSolver(sizes).addRows(prepared).find(limit).length;
}
