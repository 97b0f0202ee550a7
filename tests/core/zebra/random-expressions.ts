import { Random } from '../../../src/core/shared/random.js';
import { range } from '../../../src/core/shared/range.js';
import type { Category, Fact, Puzzle } from '../../../src/core/zebra/puzzle.js';
import { isTrueOf, type Answer } from './brute-force.js';
import { ARITIES } from './random-puzzle.js';

const UNEVEN = [0.1, 0.2, 0.3, 0.4, 0.6, -0.2];
const WHO_IS_WHO = ['same', 'among', 'either', 'neither', 'pairs', 'all-different'];
const SIMPLE_KINDS = [
  ...(Object.keys(ARITIES) as (keyof typeof ARITIES)[]),
  ...(['same', 'same', 'same', 'among', 'among', 'sum', 'sum', 'ratio', 'opposite'] as const),
];

export interface ExpressionOptions {
  /** Values in a category, and categories. */
  readonly shape?: readonly [size: number, count: number];
  readonly clues?: number;
  /** Otherwise a clue is now and then false of the answer. */
  readonly honest?: boolean;
}

/** A small puzzle whose clues are nested expressions of every kind, with the answer behind them. */
export function randomExpressions(
  seed: number,
  { shape, clues, honest = true }: ExpressionOptions = {},
): { puzzle: Puzzle; answer: Answer } {
  const random = new Random(seed);
  const [size, count] =
    shape ??
    random.pick([
      [2, 4],
      [3, 3],
      [3, 4],
      [4, 3],
      [4, 3],
      [5, 2],
      [6, 2],
    ]);
  const street = random.below(2) === 0;
  const categories = range(count).map((index): Category => ({
    name: `Kind ${index}`,
    values: range(size).map((value) => `${'ABCDEFG'[index]}${value}`),
    ...(index === 0 && street
      ? { amounts: range(size).map((house) => house + 1), ring: random.below(2) === 0 }
      : (index === 1 || random.below(2) === 0) && {
          amounts: random.shuffled(UNEVEN).slice(0, size),
          ring: random.below(4) === 0,
        }),
  }));
  const answer = categories.flatMap((_, index) =>
    index ? random.shuffled(range(size)) : range(size),
  );
  const drawFact = (): Fact => {
    const fact = randomExpression(categories, random, random.below(4));
    const isFit =
      isTrueOf({ categories, clues: [] }, fact, answer) || (!honest && random.below(8) === 0);
    return isFit ? fact : drawFact();
  };
  const made = range(clues ?? size * count + random.below(2 * size * count)).map((index) => ({
    text: `Clue ${index + 1}`,
    facts: [drawFact()],
  }));
  return { puzzle: { street, categories, clues: made }, answer };
}

/** Compound facts are nested in it up to `depth` deep. */
export function randomExpression(
  categories: readonly Category[],
  random: Random,
  depth: number,
): Fact {
  const not = random.below(4) === 0;
  if (depth === 0) return { ...simpleFact(categories, random), not };
  const kind = random.pick(['all', 'any', 'if', 'count', 'count'] as const);
  const of = range(kind === 'if' ? 2 : 1 + random.below(4)).map(() =>
    randomExpression(categories, random, random.below(depth)),
  );
  const values = [...new Set(of.flatMap((part) => part.values))];
  if (kind !== 'count') return { kind, values, of, not };
  const min = random.below(of.length + 1);
  const bounds = [{ min }, { max: min }, { min, max: min }, { min, max: min + 1 }];
  return { kind, values, of, not, ...random.pick(bounds) };
}

function simpleFact(categories: readonly Category[], random: Random): Fact {
  const kind = random.pick(SIMPLE_KINDS);
  const size = categories[0].values.length;
  const arities = {
    ...ARITIES,
    among: 2 + random.below(4),
    sum: 1 + random.below(5),
    ratio: 2,
    opposite: 2,
  };
  const arity = kind === 'all-different' ? Math.min(3, size) : arities[kind];
  // Half of the facts keep to one category after their first value, as a group does.
  const home = random.below(2) === 0 ? random.pick(categories) : undefined;
  const values = range(arity).map((i) =>
    random.pick(((i > 0 ? home : undefined) ?? random.pick(categories)).values),
  );
  if (WHO_IS_WHO.includes(kind)) return { kind, values };

  const { name: by, amounts = [], ring } = random.pick(categories.filter((each) => each.amounts));
  const tidy = (number: number): number => Number(number.toFixed(1));
  const gap = (): number => {
    const [a, b] = random.shuffled(amounts);
    return ring ? 1 + random.below(size - 1) : tidy(Math.abs(a - b));
  };
  const [minGap, maxGap] = [gap(), gap()].sort((a, b) => a - b);
  const gaps = [{ gap: minGap }, { minGap }, { maxGap }, { minGap, maxGap }];
  switch (kind) {
    case 'before':
    case 'after':
      return { kind, values, by, ...random.pick([{}, ...gaps]) };
    case 'apart':
      return { kind, values, by, ...random.pick(gaps) };
    case 'sum':
      return {
        kind,
        values,
        by,
        amount: tidy(values.reduce((sum) => sum + random.pick(amounts), 0)),
      };
    case 'ratio':
      return { kind, values, by, factor: random.pick([0.5, 1.5, 2, 3]) };
    case 'opposite':
      return ring && size % 2 === 0 ? { kind, values, by } : simpleFact(categories, random);
    default:
      return { kind, values, by };
  }
}
