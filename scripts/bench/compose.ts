import { compose, composing } from '../../src/authoring/compose/compose.js';
import { DIFFICULTIES, type Difficulty } from '../../src/core/shared/difficulty.js';
import { range } from '../../src/core/shared/range.js';
import type { Puzzle } from '../../src/core/zebra/puzzle.js';
import { generate } from '../../src/language/zebra/generate.js';
import { cpuTime, median } from './cpu-time.js';

const LISTS = [
  ['Name', 'Ada Ben Cleo Dev Eli Fay Gus Hana'],
  ['Pet', 'cat dog fox owl hen pig rat yak'],
  ['Age', '7 8 9 10 11 12 13 14'],
  ['Drink', 'tea coffee milk juice water cocoa soda cider'],
  ['Gift', 'kite book ball drum robot scarf torch yoyo'],
  ['Sport', 'golf judo polo rugby squash tennis hockey rowing'],
];
const SIZES = [
  { values: 4, lists: 3, seeds: 21 },
  { values: 5, lists: 4, seeds: 21 },
  { values: 5, lists: 5, seeds: 21 },
  { values: 8, lists: 6, seeds: 3 },
];

/** Prints the times of `compose` and of the whodunnit by size and level, and the longest slice. */
export function benchCompose(): void {
  // The first puzzles would otherwise pay for the compiler.
  for (const seed of range(20)) compose(draftOf(5, 4), { seed: -seed, difficulty: 'hard' });
  console.log('Median and longest processor time in ms, from text to puzzle\n');
  console.log(`| Values × lists | ${DIFFICULTIES.join(' | ')} |\n| --- |${' ---: |'.repeat(4)}`);
  for (const { values, lists, seeds } of SIZES) {
    printRow(`${values} × ${lists}`, seeds, (seed, difficulty) =>
      compose(draftOf(values, lists), { seed, difficulty }),
    );
  }
  printRow('Whodunnit', 21, (seed, difficulty) =>
    generate({ topic: 'whodunnit', seed, difficulty }),
  );

  const work = composing(draftOf(5, 4), { seed: 1, difficulty: 'expert' });
  const slices: number[] = [];
  for (let isDone = false; !isDone;) slices.push(cpuTime(() => (isDone = !!work.next().done)));
  console.log(`\nThe longest slice of an expert 5 × 4: ${Math.max(...slices).toFixed(1)} ms`);
}

function printRow(
  name: string,
  seeds: number,
  make: (seed: number, level: Difficulty) => Puzzle,
): void {
  const cells = DIFFICULTIES.map((level) => {
    let reached = 0;
    const times = range(seeds).map((seed) =>
      cpuTime(() => (reached += Number(make(seed, level).difficulty === level))),
    );
    const missed = reached < seeds ? ` (${seeds - reached} of ${seeds} easier)` : '';
    return `${Math.round(median(times))}, ${Math.round(Math.max(...times))}${missed}`;
  });
  console.log(`| ${name} | ${cells.join(' | ')} |`);
}

function draftOf(values: number, lists: number): string {
  return LISTS.slice(0, lists)
    .map(([name, all]) => `${name}: ${all.split(' ').slice(0, values).join(', ')}`)
    .join('\n');
}
