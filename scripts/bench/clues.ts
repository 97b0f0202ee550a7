import { Random } from '../../src/core/shared/random.js';
import { range } from '../../src/core/shared/range.js';
import * as zebra from '../../src/define/zebra.js';
import { generate, solve, type Clue, type Fact, type Puzzle } from '../../src/define/zebra.js';
import { compoundOf, negationOf } from '../../src/core/zebra/facts.js';
import { baseline } from './baseline.js';
import { cpuTime, median } from './cpu-time.js';

const SIZE = { houses: 6, categories: 6 };
const COMPARISONS = 101;
const SEEDS = 31;
const ROUNDS = 5;
const COMPOUND_CLUES = 20;

/** Prints how long `solve` takes on a 6×6 with twenty compound clues, beside a plain one. */
export async function benchClues(): Promise<void> {
  const puzzles = range(SEEDS).map((seed) => {
    const plain = generate({ ...SIZE, seed });
    const { alone, unique } = withCompoundClues(plain, new Random(seed));
    return [plain, unique, alone];
  });
  const names = ['Plain', 'Twenty compound, and plain until unique', 'Twenty compound alone'];
  const rounds = range(ROUNDS).map(() =>
    puzzles.map((all) => all.map((puzzle) => cpuTime(() => solve(puzzle)))),
  );
  const times = names.map((_, kind) =>
    range(SEEDS).map((seed) => median(rounds.map((round) => round[seed][kind]))),
  );
  console.log(`\`solve\` on a 6×6 in ms of processor time, over ${SEEDS} seeds\n`);
  console.log('| Clues | Median | Worst | Median against plain |\n| --- | ---: | ---: | ---: |');
  names.forEach((name, kind) => {
    const figures = [median(times[kind]), Math.max(...times[kind])].map((ms) => ms.toFixed(1));
    const ratio = (median(times[kind]) / median(times[0])).toFixed(1);
    console.log(`| ${name} | ${figures.join(' | ')} | ${ratio}× |`);
  });
  const other = await baseline<typeof zebra>('zebra');
  if (other)
    compareWith(
      other,
      // An earlier release refuses fields that it does not know.
      puzzles.map(([{ street, categories, clues }]) => ({ street, categories, clues })),
    );
}

/** Plain puzzles here and in another checkout, such as an earlier release, each in turn. */
function compareWith(other: typeof zebra, puzzles: readonly Puzzle[]): void {
  const jobs: Record<string, (engine: typeof zebra) => unknown> = {
    solve: (engine) => puzzles.map((puzzle) => engine.solve(puzzle)),
    deduce: (engine) => puzzles.slice(0, 4).map((puzzle) => engine.deduce(puzzle)),
    toExactCover: (engine) => puzzles.slice(0, 12).map((puzzle) => engine.toExactCover(puzzle)),
    generate: (engine) => range(8).map((seed) => engine.generate({ ...SIZE, seed })),
  };
  console.log(`\n| Plain 6×6 | Our time against the baseline |\n| --- | ---: |`);
  for (const [name, job] of Object.entries(jobs)) {
    const ratios = range(COMPARISONS).map((round) => {
      const order = round % 2 ? [other, zebra] : [zebra, other];
      const times = order.map((engine) => cpuTime(() => job(engine)));
      return times[order.indexOf(zebra)] / times[order.indexOf(other)];
    });
    console.log(`| ${name} | ${median(ratios).toFixed(2)}× |`);
  }
}

/**
 * Hides twenty of a puzzle's facts in compound clues, among other facts that are true or false of
 * its answer. That says less, so direct clues are then added until one solution is left again.
 */
function withCompoundClues(plain: Puzzle, random: Random): { alone: Puzzle; unique: Puzzle } {
  const rows = solve(plain).rows ?? [];
  const nameAt = (house: number, category: number) =>
    [plain.categories[category].name, rows[house][category]] as const;
  const sameness = (isTrue: boolean): Fact => {
    const [house, other] = random.shuffled(range(rows.length));
    const [a, b] = random.shuffled(range(plain.categories.length));
    return { kind: 'same', values: [nameAt(house, a), nameAt(isTrue ? house : other, b)] };
  };
  const disguises: ((fact: Fact) => Fact)[] = [
    (fact) => compoundOf('any', [sameness(false), fact]),
    (fact) => compoundOf('if', [sameness(true), fact]),
    (fact) => compoundOf('count', [fact, sameness(true), sameness(false)], { min: 2, max: 2 }),
    (fact) =>
      compoundOf('any', [compoundOf('all', [fact, sameness(true)]), negationOf(sameness(true))]),
  ];
  const clues = plain.clues.map(({ text, facts }, index): Clue => ({
    text,
    facts: index < COMPOUND_CLUES ? facts.map(disguises[index % disguises.length]) : facts,
  }));
  while (solve({ ...plain, clues }).status !== 'unique') {
    clues.push({ text: 'A direct clue.', facts: [sameness(true)] });
  }
  return {
    alone: { ...plain, clues: clues.slice(0, COMPOUND_CLUES) },
    unique: { ...plain, clues },
  };
}
