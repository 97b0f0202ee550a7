import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { formatDlx, parseProblem, type Problem } from '../../src/define/exact-cover.js';
import { Matrix } from '../../src/core/exact-cover/matrix.js';
import { range } from '../../src/core/shared/range.js';
import { parseLevel } from '../../src/define/vitral.js';
import { formatPuzzle, parsePuzzle, type Puzzle } from '../../src/define/zebra.js';
import { cpuTime, median } from './cpu-time.js';

/** Makes an input of `scale` times the usual size, and returns the work that is to be measured. */
type Subject = (scale: number) => () => unknown;

const SCALE = 10;
const ROUNDS = 7;
const MS_A_TIMING = 100;
/** So much is kept alive at once that the collector's own noise is small beside it. */
const BYTES_A_WEIGHING = 20e6;
const MOST_COPIES = 2000;

const SUBJECTS: Record<string, Subject> = {
  'parseProblem, DLX of 2,000 rows': (scale) => on(formatDlx(sparseProblem(scale)), parseProblem),
  'parseProblem, matrix of 200 × 72': (scale) => on(matrixText(200 * scale), parseProblem),
  'parseProblem, JSON of 2,000 rows': (scale) =>
    on(JSON.stringify(sparseProblem(scale)), parseProblem),
  'formatDlx, 2,000 rows': (scale) => on(sparseProblem(scale), formatDlx),
  'Matrix, 2,000 rows': (scale) => on(sparseProblem(scale), (problem) => new Matrix(problem)),
  'parsePuzzle, English of 25 clues': (scale) => on(formatPuzzle(puzzle(25 * scale)), parsePuzzle),
  'parsePuzzle, JSON of 25 clues': (scale) => on(JSON.stringify(puzzle(25 * scale)), parsePuzzle),
  'parseLevel, 8 rules': (scale) => on(levelText(8 * scale), parseLevel),
};

/** Prints what reading and building cost at ten times the usual size, beside the usual size. */
export async function benchGrowth(): Promise<void> {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  console.log(`Processor time, and memory that the result holds, at ${SCALE} times the size\n`);
  console.log('| Work and usual size | ms | ms, larger | Time | Memory |');
  console.log('| --- | ---: | ---: | ---: | ---: |');
  for (const [name, subject] of Object.entries(SUBJECTS)) {
    const works = [subject(1), subject(SCALE)];
    const rounds = range(ROUNDS).map(() => works.map(timeOf));
    const times = [0, 1].map((size) => median(rounds.map((round) => round[size])).toPrecision(3));
    const time = median(rounds.map(([usual, larger]) => larger / usual));
    const [usual, larger] = works.map((work) => bytesOf(work, collect));
    const ratios = [time, larger / usual].map((ratio) => `${ratio.toFixed(1)}×`);
    console.log(`| ${[name, ...times, ...ratios].join(' | ')} |`);
  }
}

function on<Input>(input: Input, work: (input: Input) => unknown): () => unknown {
  return () => work(input);
}

function timeOf(work: () => unknown): number {
  let runs = 0;
  const end = performance.now() + MS_A_TIMING;
  const time = cpuTime(() => {
    for (; runs === 0 || performance.now() < end; runs++) work();
  });
  return time / runs;
}

function bytesOf(work: () => unknown, collect: () => void): number {
  const inUse = (): number => {
    // Buffers are freed in the background, and a second collection waits for that.
    collect();
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = inUse();
  const kept: unknown[] = [];
  let bytes = 0;
  for (let copies = 4; bytes < BYTES_A_WEIGHING && copies < MOST_COPIES; copies *= 4) {
    while (kept.length < copies) kept.push(work());
    bytes = inUse() - before;
  }
  return bytes / kept.length;
}

/** Both its rows and its columns grow. Its names are all as long, so the text grows in step. */
function sparseProblem(scale: number): Problem {
  const width = 72 * scale;
  const names = range(width + 1).map((column) => `c${1000 + column}`);
  const rows = range(2000 * scale).map((row) => ({
    name: `r${100_000 + row}`,
    columns: [...range(5).map((i) => (row + 7 * i) % width), width],
    colors: [null, null, null, null, null, 'abc'[row % 3]],
  }));
  return { primary: names.slice(0, width), secondary: names.slice(width), rows };
}

function matrixText(rows: number): string {
  const cellsOf = (row: number): number[] => range(72).map((i) => Number((row + i) % 12 === 0));
  return range(rows)
    .map((row) => cellsOf(row).join(' '))
    .join('\n');
}

/** Reading does not solve, so the clues need not agree. */
function puzzle(clues: number): Puzzle {
  const names = ['Ada', 'Ben', 'Cleo', 'Dev', 'Eva'];
  const pets = ['cat', 'dog', 'fox', 'owl', 'zebra'];
  const drinks = ['tea', 'milk', 'juice', 'water', 'cocoa'];
  const text = [
    `Names: ${names.join(', ')}`,
    `Pets: ${pets.join(', ')}`,
    `Drinks: ${drinks.join(', ')}`,
    ...range(clues).map((clue) => {
      const [name, other] = [names[clue % 5], Math.floor(clue / 5) % 5];
      const says = clue % 2 ? `own the ${pets[other]}` : `drink ${drinks[other]}`;
      return `${clue + 1}. ${name} does not ${says}.`;
    }),
  ];
  return parsePuzzle(text.join('\n'));
}

function levelText(rules: number): string {
  return JSON.stringify({
    id: 'growth',
    title: 'Growth',
    rows: 6,
    cols: 6,
    dice: range(36).map((cell) => `G${(cell % 6) + 1}`),
    rules: range(rules).map((rule) => ({
      type: 'value-none',
      line: rule % 2 ? 'row' : 'col',
      index: Math.floor(rule / 2) % 6,
      value: (Math.floor(rule / 12) % 6) + 1,
    })),
  });
}
