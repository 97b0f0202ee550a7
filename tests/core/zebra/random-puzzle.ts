import { Random } from '../../../src/core/shared/random.js';
import { range } from '../../../src/core/shared/range.js';
import type { Category, Fact, FactKind, Puzzle } from '../../../src/core/zebra/puzzle.js';
import { isTrueOf, type Answer } from './brute-force.js';

/** The kinds that the generator writes. */
export const ARITIES = {
  same: 2,
  either: 3,
  neither: 3,
  pairs: 4,
  'all-different': 3,
  before: 2,
  after: 2,
  apart: 2,
  'just-before': 2,
  'just-after': 2,
  'next-to': 2,
  first: 1,
  last: 1,
  'at-end': 1,
  between: 3,
  'between-in-order': 3,
} satisfies Partial<Record<FactKind, number>>;
const WHO_IS_WHO = ['either', 'neither', 'pairs', 'all-different'];
const UNEVEN = [0.1, 0.2, 0.3, 0.5, 0.7, -0.2];

/**
 * A small puzzle such as no generator would write: any kind about any values, even one value twice,
 * by uneven amounts in any order. With `honest`, its clues are all true of one answer.
 */
export function randomPuzzle(seed: number, honest = true): Puzzle {
  const random = new Random(seed);
  const [size, count] = random.pick([
    [2, 4],
    [3, 3],
    [3, 4],
    [4, 3],
    [4, 3],
    [4, 4],
    [5, 3],
  ]);
  const street = random.below(2) === 0;
  const categories = range(count).map((index): Category => ({
    name: `Kind ${index}`,
    values: range(size).map((value) => `${'ABCD'[index]}${value}`),
    ...(index === 0 && street
      ? { amounts: range(size).map((house) => house + 1) }
      : (index === 1 || random.below(2) === 0) && {
          amounts: random.shuffled(UNEVEN).slice(0, size),
        }),
  }));
  const answer: Answer = categories.flatMap((_, index) =>
    index ? random.shuffled(range(size)) : range(size),
  );
  const drawFact = (): Fact => {
    const fact = randomFact(categories, random);
    const isFit =
      isTrueOf({ categories, clues: [] }, fact, answer) || (!honest && random.below(8) === 0);
    return isFit ? fact : drawFact();
  };
  const clues = range(size * (count - 1) + random.below(size * count)).map((index) => ({
    text: `Clue ${index + 1}`,
    facts: range(random.below(5) === 0 ? 2 : 1).map(drawFact),
  }));
  return { street, categories, clues };
}

function randomFact(categories: readonly Category[], random: Random): Fact {
  const kind = random.pick(Object.keys(ARITIES) as (keyof typeof ARITIES)[]);
  const arity = kind === 'all-different' ? Math.min(3, categories[0].values.length) : ARITIES[kind];
  const values = range(arity).map(() => random.pick(random.pick(categories).values));
  if (WHO_IS_WHO.includes(kind)) return { kind, values };
  const not = random.below(8) === 0;
  if (kind === 'same') return { kind, values, not };
  const { name, amounts = [] } = random.pick(categories.filter((category) => category.amounts));
  const [a, b] = random.shuffled(amounts);
  const hasGap = kind === 'apart' || (['before', 'after'].includes(kind) && random.below(2) === 0);
  return {
    kind,
    values,
    not,
    by: name,
    ...(hasGap && { gap: Number(Math.abs(a - b).toFixed(1)) }),
  };
}
