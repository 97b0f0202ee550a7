import { pathToFileURL } from 'node:url';
import { DIFFICULTIES } from '../../src/core/shared/difficulty.js';
import { Random } from '../../src/core/shared/random.js';
import { range } from '../../src/core/shared/range.js';
import { finish, type Work } from '../../src/core/shared/work.js';
import type { Cell } from '../../src/core/zebra/cell.js';
import { nextProof } from '../../src/core/zebra/deduce/next-proof.js';
import { buildingPure, compactEncoding } from '../../src/language/zebra/encodings.js';
import { Frame } from '../../src/core/zebra/frame.js';
import { generate, generating } from '../../src/language/zebra/generate.js';
import { generatingFacts } from '../../src/core/zebra/generator/generating-facts.js';
import { compile } from '../../src/core/zebra/compile.js';
import { modelOfFacts } from '../../src/core/zebra/model.js';
import type { NumberedFact, Puzzle } from '../../src/core/zebra/puzzle.js';
import { solvingModel } from '../../src/core/zebra/solve-model.js';
import { cpuTime, median } from './cpu-time.js';
import { baselineFacts } from './generator-baseline.js';

const SEEDS = 21;
const WARM_UP = 1000;
const RACES = [
  { size: 4, seeds: 1001 },
  { size: 6, seeds: 31 },
];

/** Prints the zebra generator beside its baseline, its times by size and level, and its slices. */
export async function benchGenerator(): Promise<void> {
  const small = streetOf(4);
  // The first puzzles would otherwise pay for the compiler.
  for (const seed of range(WARM_UP)) {
    generate({ seed: -seed });
    if (seed % 10 === 0) generate({ seed: -seed, difficulty: 'expert' });
    baselineFacts(small, -seed);
  }
  printRaces();
  printLevels();
  printSlices();
}

/** The baseline writes no sentences, so our facts alone are its like; `generate` stands beside. */
function printRaces(): void {
  printHead('A medium puzzle in ms of processor time, each seed by all three in turn', [
    'Size',
    'Seeds',
    'Generator',
    'Median',
    'Speed by medians',
    'Speed by totals',
  ]);
  for (const { size, seeds } of RACES) {
    const frame = streetOf(size);
    const order = { size, amounts: frame.amounts, street: true, difficulty: 'medium' } as const;
    const racers: Record<string, (seed: number) => readonly NumberedFact[] | Puzzle> = {
      baseline: (seed) => baselineFacts(frame, seed),
      'ours, facts alone': (seed) =>
        finish(generatingFacts({ ...order, random: new Random(seed) })).facts,
      'ours, with sentences': (seed) => generate({ houses: size, categories: size, seed }),
    };
    const times = Object.keys(racers).map((): number[] => []);
    for (const seed of range(seeds)) {
      Object.values(racers).forEach((racer, index) => {
        let made: ReturnType<typeof racer> = [];
        times[index].push(cpuTime(() => (made = racer(seed))));
        checkUnique(frame, made);
      });
    }
    Object.keys(racers).forEach((name, index) => {
      const speeds = [median, total].map(
        (of) => `${(of(times[0]) / of(times[index])).toFixed(1)}×`,
      );
      printRow([`${size}×${size}`, seeds, name, median(times[index]).toFixed(2), ...speeds]);
    });
  }
}

function checkUnique(frame: Frame, made: readonly NumberedFact[] | Puzzle): void {
  const model = 'clues' in made ? compile(made) : modelOfFacts(frame, [made]);
  if (finish(solvingModel(model)).status !== 'unique') throw new Error('A puzzle is not unique.');
}

function printLevels(): void {
  printHead(`Generation in ms of processor time, median / worst of ${SEEDS} seeds`, [
    'Size',
    ...DIFFICULTIES,
  ]);
  for (let size = 3; size <= 8; size++) {
    const figures = DIFFICULTIES.map((difficulty) =>
      range(SEEDS).map((seed) =>
        cpuTime(() => generate({ houses: size, categories: size, difficulty, seed })),
      ),
    );
    printRow([`${size}×${size}`, ...figures.map(spread)]);
  }
}

function printSlices(): void {
  const slices: Record<string, number[]> = {};
  const timed = <Result>(name: string, action: () => Result): Result => {
    const start = performance.now();
    const results: Result[] = [];
    // The clock also counts other programs, and processor time other threads: the less is nearer.
    const used = cpuTime(() => results.push(action()));
    (slices[name] ??= []).push(Math.min(used, performance.now() - start));
    return results[0];
  };
  const sliced = <Result>(name: string, work: Work<Result>): Result => {
    for (;;) {
      const slice = timed(name, () => work.next());
      if (slice.done) return slice.value;
    }
  };
  for (const seed of range(5)) {
    const options = { houses: 8, categories: 8, difficulty: 'expert', seed } as const;
    const puzzle = sliced('A slice of generating', generating(options));
    const marks = new Map<Cell, 'yes' | 'no'>();
    for (let proof; (proof = sliced('A slice of a hint', nextProof(puzzle, marks)));) {
      for (const { yes, no } of proof.steps) {
        for (const cell of yes) marks.set(cell, 'yes');
        for (const cell of no) marks.set(cell, 'no');
      }
    }
    timed('Building the compact encoding', () => compactEncoding(puzzle));
    sliced('A slice of the pure encoding', buildingPure(puzzle));
  }
  printHead('Work without a pause on five expert 8×8 puzzles, in ms', [
    'Work',
    'Median / worst',
    '99th percentile',
  ]);
  for (const [name, times] of Object.entries(slices))
    printRow([
      name,
      spread(times),
      times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.99)].toFixed(1),
    ]);
}

/** Kept from puzzle to puzzle, as our generator keeps its own, so that both list their ways once. */
function streetOf(size: number): Frame {
  const houses = range(size).map((house) => house + 1);
  return new Frame(size, [houses, ...houses.map(() => undefined)]);
}

function total(times: readonly number[]): number {
  return times.reduce((sum, time) => sum + time);
}

function spread(times: readonly number[]): string {
  return `${median(times).toFixed(1)} / ${times.reduce((a, b) => Math.max(a, b)).toFixed(1)}`;
}

function printHead(title: string, columns: readonly string[]): void {
  console.log(`\n${title}\n`);
  printRow(columns);
  printRow(columns.map((_, index) => (index === 0 ? '---' : '---:')));
}

function printRow(cells: readonly (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) await benchGenerator();
