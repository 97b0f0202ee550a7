import { pack } from '../../src/core/exact-cover/count/packed.js';
import { counterFor } from '../../src/core/exact-cover/count/choose-counter.js';
import { Tally } from '../../src/core/exact-cover/count/tally.js';
import { BudgetError } from '../../src/core/shared/budget-error.js';
import { Random } from '../../src/core/shared/random.js';
import { range } from '../../src/core/shared/range.js';
import type { FactInput, PuzzleInput } from '../../src/core/zebra/puzzle.js';
import type { Problem } from '../../src/define/exact-cover.js';
import * as zebra from '../../src/define/zebra.js';
import { baseline } from './baseline.js';
import { median } from './cpu-time.js';

const PUZZLES = 150;
const BUDGET = 300_000;
const NAMES = ['Ada', 'Ben', 'Cas', 'Dov'];
const AGES = [10, 20, 40, 50];
const CATEGORIES = [
  { name: 'Seat', values: ['1', '2', '3', '4'], amounts: [1, 2, 3, 4], ring: true },
  { name: 'Name', values: NAMES },
  { name: 'Age', values: AGES.map(String), amounts: AGES },
];

/** Prints the tries that the pure encoding takes, for four seats with two to eight nested clues. */
export async function benchNestedClues(): Promise<void> {
  const encoders = { Ours: zebra, Baseline: await baseline<typeof zebra>('zebra') };
  console.log(`\n| ${PUZZLES} puzzles with nested clues | Median tries | Most | Over ${BUDGET} |`);
  console.log('| --- | ---: | ---: | ---: |');
  for (const [name, encoder] of Object.entries(encoders)) {
    if (!encoder) continue;
    const tries = range(PUZZLES).map((seed) => triesFor(encoder.toExactCover(puzzleOf(seed))));
    const over = tries.filter((each) => each > BUDGET).length;
    console.log(`| ${name} | ${median(tries)} | ${over ? '' : Math.max(...tries)} | ${over} |`);
  }
}

/** With no cache, so these are the tries of `steps` and of the view. */
function triesFor(problem: Problem): number {
  const packed = pack(problem);
  const tally = new Tally(packed, BUDGET);
  const counter = counterFor(packed, tally);
  try {
    while (counter.next());
  } catch (error) {
    if (!(error instanceof BudgetError)) throw error;
  }
  return tally.tries;
}

function puzzleOf(seed: number): PuzzleInput {
  const random = new Random(seed);
  const clues = range(2 + (seed % 7)).map(() => ({ facts: [factOf(random, 2)] }));
  return { categories: CATEGORIES, clues };
}

function factOf(random: Random, depth: number): FactInput {
  if (depth > 0) {
    const of = range(3).map(() => factOf(random, random.below(4) > 0 ? depth - 1 : 0));
    return random.pick<FactInput>([
      { kind: 'count', of, min: 1, max: 2 },
      { kind: 'any', of },
      { kind: 'all', of, not: true },
      { kind: 'if', of: of.slice(1) },
    ]);
  }
  const values = random.shuffled(NAMES).slice(2);
  const age = String(random.pick(AGES));
  const fact = random.pick<FactInput>([
    { kind: 'next-to', values },
    { kind: 'opposite', values },
    { kind: 'same', values: [values[0], age] },
    { kind: 'among', values: [age, ...values] },
    { kind: 'before', values, by: 'Age' },
    { kind: 'sum', values, by: 'Age', amount: 60 },
  ]);
  return { ...fact, not: random.below(4) === 0 };
}
