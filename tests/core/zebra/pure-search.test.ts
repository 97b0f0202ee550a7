import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Random } from '../../../src/core/shared/random.js';
import { range } from '../../../src/core/shared/range.js';
import type { Category, Fact, Puzzle } from '../../../src/core/zebra/puzzle.js';
import { countSolutions, steps } from '../../../src/define/exact-cover.js';
import { toExactCover } from '../../../src/language/zebra/encodings.js';
import { bruteForce } from './brute-force.js';
import { randomExpression } from './random-expressions.js';
import { seeds } from '../../support/thorough.js';

const categories: Category[] = [
  { name: 'Seat', values: ['1', '2', '3', '4'], amounts: [1, 2, 3, 4], ring: true },
  { name: 'Name', values: ['Ann', 'Bo', 'Cy', 'Di'] },
  { name: 'Age', values: ['10', '20', '30', '60'], amounts: [10, 20, 30, 60] },
];

/** Two to eight nested clues that say little, so that most of the 576 arrangements stay open. */
function weaklyClued(seed: number): Puzzle {
  const random = new Random(seed);
  const clues = range(2 + (seed % 7)).map(() => {
    const of = range(3).map(() => randomExpression(categories, random, 1));
    const values = [...new Set(of.flatMap((part) => part.values))];
    const fact: Fact = { kind: 'count', values, of, min: 1, max: 2 };
    return { text: 'A clue.', facts: [fact] };
  });
  return { categories, clues };
}

test('nested clues about four seats are counted within 100,000 tries', () => {
  for (const seed of seeds(10)) {
    const puzzle = weaklyClued(seed);
    const count = countSolutions(toExactCover(puzzle), { budget: 100_000 });
    assert.equal(count, bruteForce(puzzle).length, `seed ${seed}`);
  }
});

test('the fewest-rows rule never tries a waiting row', () => {
  for (const seed of [0, 1, 7]) {
    const problem = toExactCover(weaklyClued(seed));
    const isWaiting = problem.rows.map(({ colors }) => colors?.includes('…'));
    assert.ok(isWaiting.includes(true));
    for (const step of steps(problem)) assert.ok(step.type !== 'try' || !isWaiting[step.row]);
  }
});
