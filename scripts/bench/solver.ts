import { DancingLinks } from 'dancing-links';
import { langford } from '../../src/core/exact-cover/boards/langford.js';
import { pentominoes } from '../../src/core/exact-cover/boards/pentominoes.js';
import { queens } from '../../src/core/exact-cover/boards/queens.js';
import * as ours from '../../src/define/exact-cover.js';
import type { Problem } from '../../src/define/exact-cover.js';
import { baseline } from './baseline.js';
import { cpuTime, median } from './cpu-time.js';
import { hardSudokus } from './hard-sudokus.js';
import { benchNestedClues } from './nested-clues.js';
import { pairings, pentominoesAroundHole, setPartitions, tilings } from './problems.js';
import { zebra1962 } from './zebra-1962.js';

interface Task {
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

const ROUNDS = 3;
/** dancing-links keeps every solution, so it is not asked for more. */
const MOST_LISTED = 500_000;

const task = (name: string, problem: Problem, expected: number): Task => ({
  name,
  problems: [problem],
  expected,
});

/** Prints the times of counting and listing beside those of dancing-links, and of `BASELINE`. */
export async function benchSolver(): Promise<void> {
  const before = await baseline<typeof ours>('exact-cover');
  console.log('Processor time, matrix building included: medians of interleaved rounds');
  compare('Counting', counting, before, [
    task('Queens 13', queens(13).problem, 73_712),
    task('Langford 12', langford(12).problem, 216_288),
    task('Pentominoes 8×8, with a hole', pentominoesAroundHole(), 520),
    { ...task('Pentominoes 4×15', pentominoes(4).problem, 1472), rounds: 1 },
    task('Dominoes 8×8', tilings(8, 8), 12_988_816),
    task('Straight trominoes 7×12', tilings(12, 7, '00 01 02'), 52_817),
    task('Partitions of 12 things', setPartitions(12), 4_213_597),
    task('Pairings of 16 things', pairings(16), 2_027_025),
    { name: '50 hard sudokus', problems: hardSudokus(50), expected: 1, limit: 2, repeats: 40 },
    { ...task('Zebra, 1962', zebra1962(), 1), repeats: 5000 },
  ]);
  compare('Listing', listing, before, [
    task('Queens 12', queens(12).problem, 14_200),
    task('Langford 11', langford(11).problem, 35_584),
    task('Pentominoes 3×20', pentominoes(3).problem, 8),
    task('Dominoes 6×8', tilings(8, 6), 167_089),
    task('Dominoes 4×12', tilings(12, 4), 145_601),
    task('Partitions of 10 things', setPartitions(10), 115_975),
    { name: '50 hard sudokus', problems: hardSudokus(50), expected: 1, repeats: 20 },
  ]);
  await benchNestedClues();
}

function compare(
  title: string,
  solverOf: (engine: typeof ours) => Solver,
  before: typeof ours | undefined,
  tasks: readonly Task[],
): void {
  console.log(
    `\n| ${title} | Solutions | Ours, ms | Against dancing-links | Against the baseline |`,
  );
  console.log('| --- | ---: | ---: | ---: | ---: |');
  for (const task of tasks) {
    const rivals = [task.expected <= MOST_LISTED && dancingLinks, before && solverOf(before)];
    const running = rivals.filter((rival) => !!rival);
    const [times, ...theirs] = race(task, [solverOf(ours), ...running]);
    const ratios = rivals.map((rival) => {
      if (!rival) return '';
      const each = theirs[running.indexOf(rival)].map((time, round) => time / times[round]);
      return `${rounded(median(each))}×`;
    });
    const cells = [
      task.name,
      task.expected.toLocaleString('en'),
      rounded(median(times)),
      ...ratios,
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
}

function rounded(figure: number): string {
  return figure.toLocaleString('en', { maximumSignificantDigits: 3 });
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

function counting({ countSolutions }: typeof ours): Solver {
  return (problem, limit) => () => countSolutions(problem, { limit });
}

function listing({ solutions }: typeof ours): Solver {
  return (problem) => () => [...solutions(problem)].length;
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
