import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { CrowdedCounter } from '../../../src/core/exact-cover/count/crowded-counter.js';
import { isShort, ShortCounter } from '../../../src/core/exact-cover/count/short-counter.js';
import { SparseCounter } from '../../../src/core/exact-cover/count/sparse-counter.js';
import { pack } from '../../../src/core/exact-cover/count/packed.js';
import { Tally } from '../../../src/core/exact-cover/count/tally.js';
import {
  BudgetError,
  countSolutions,
  solutions,
  steps,
  type Problem,
  type Row,
} from '../../../src/define/exact-cover.js';
import { Random } from '../../../src/core/shared/random.js';
import { range } from '../../../src/core/shared/range.js';
import { arbitraryProblem, KNUTH, named } from './arbitrary-problem.js';
import { bruteForce } from './naive-search.js';

/** Each counter on its own, whichever `countSolutions` would take, and then that function. */
const COUNTS = [CrowdedCounter, SparseCounter, ShortCounter]
  .map((Counter) => (problem: Problem, { limit = Infinity, budget = Infinity } = {}) => {
    const tally = new Tally(limit, budget);
    const packed = pack(problem);
    const isAble = Counter !== ShortCounter || isShort(packed);
    new (isAble ? Counter : SparseCounter)(packed, tally).count();
    return tally.solutions;
  })
  .concat(countSolutions);

function plain(primaries: number, rows: number[][], secondaries = 0): Problem {
  const [primary, secondary] = [named('p', primaries), named('s', secondaries)];
  return { primary, secondary, rows: rows.map((columns) => ({ columns })) };
}

/** Rows enough for many words of bits, and for several renumberings on the way down. */
function crowdedProblem(random: Random): Problem {
  const [primaries, secondaries] = [10 + random.below(8), random.below(6)];
  const rows = range(30 + random.below(300)).map((): Row => {
    const columns = random.shuffled(range(primaries + secondaries)).slice(0, 3 + random.below(4));
    const colors = columns.map((column) =>
      column < primaries ? null : random.pick([null, 'a', 'a', 'b']),
    );
    return { columns, colors };
  });
  return { ...plain(primaries, [], secondaries), rows };
}

test('each counter agrees with brute force, with and without a limit', () => {
  const property = fc.property(arbitraryProblem(), fc.nat(4), (problem, limit) => {
    const expected = bruteForce(problem).length;
    const withoutColors = { ...problem, rows: problem.rows.map(({ columns }) => ({ columns })) };
    const expectedWithout = bruteForce(withoutColors).length;
    for (const count of COUNTS) {
      assert.equal(count(problem), expected);
      assert.equal(count(withoutColors), expectedWithout);
      assert.equal(count(problem, { limit }), Math.min(expected, limit));
    }
  });
  fc.assert(property, { seed: 3, numRuns: 1500 });
});

test('each counter agrees with the stepwise search on larger problems with colours', () => {
  const random = new Random('crowded');
  let total = 0;
  for (let run = 0; run < 60; run++) {
    const problem = crowdedProblem(random);
    const expected = [...solutions(problem)].length;
    for (const count of COUNTS) assert.equal(count(problem), expected);
    total += expected;
  }
  assert.ok(total > 1000, 'the problems have solutions to count');
});

test('each counter agrees with the stepwise search on short columns, up to a full word', () => {
  const random = new Random('short');
  let total = 0;
  for (let run = 0; run < 60; run++) {
    const rows = range(40 + run).map(() =>
      random.shuffled(range(20)).slice(0, 2 + random.below(4)),
    );
    const problem = plain(16, rows, 4);
    const expected = [...solutions(problem)].length;
    for (const count of COUNTS) assert.equal(count(problem), expected);
    total += expected;
  }
  assert.ok(total > 1000, 'the problems have solutions to count');
  for (const size of [29, 30, 31, 32, 33, 64, 65]) {
    const twins = plain(
      2,
      range(2 * size).map((row) => [row % 2]),
    );
    const singles = plain(
      size,
      range(size).map((row) => [row]),
    );
    for (const count of COUNTS) assert.deepEqual([count(twins), count(singles)], [size * size, 1]);
  }
});

test('no counter overflows the stack at the greatest depth that it accepts', () => {
  for (const size of [1000, 2500]) {
    const twins = plain(
      size,
      range(2 * size).map((row) => [row % size]),
    );
    const able = size > 1000 ? COUNTS.slice(1) : COUNTS;
    for (const count of able) assert.equal(count(twins, { limit: 9 }), 9);
  }
});

test('the counter for crowded matrices tries exactly as many rows as the stepwise search', () => {
  const random = new Random('tries');
  const [count] = COUNTS;
  for (let run = 0; run < 20; run++) {
    const problem = crowdedProblem(random);
    const budget = [...steps(problem)].filter(({ type }) => type === 'try').length;
    count(problem, { budget });
    assert.throws(() => count(problem, { budget: budget - 1 }), BudgetError);
  }
});

test('each counter branches on the column with the fewest rows', () => {
  // The last three columns cannot be covered together. Any other start wastes the budget.
  const easy = range(20).flatMap((column) => range(4).map(() => [column]));
  const knot = [20, 21, 22].flatMap((column) => [[column, 20 + ((column - 19) % 3)]]);
  for (const count of COUNTS) assert.equal(count(plain(23, [...easy, ...knot]), { budget: 2 }), 0);
});

test('a budget gives the right count or a BudgetError, and never a part of the count', () => {
  const property = fc.property(arbitraryProblem(), fc.nat(12), (problem, budget) => {
    for (const count of COUNTS) {
      try {
        assert.equal(count(problem, { budget }), bruteForce(problem).length);
      } catch (error) {
        if (!(error instanceof BudgetError)) throw error;
        assert.equal(error.budget, budget);
      }
    }
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
  assert.equal(countSolutions(KNUTH, { budget: 5 }), 1);
});

test('a search that would never end stops at its limit or its budget', () => {
  const endless = plain(
    100,
    range(300).map((row) => [row % 100]),
  );
  for (const count of COUNTS) {
    assert.equal(count(endless, { limit: 1000 }), 1000);
    assert.equal(count(endless, { limit: 1, budget: 100 }), 1);
    assert.throws(() => count(endless, { limit: 1, budget: 99 }), BudgetError);
    assert.throws(() => count(endless, { budget: 10_000 }), { name: 'BudgetError' });
  }
});

test('huge sparse problems are counted, 100,000 levels deep', () => {
  const size = 100_000;
  const singles = range(size).map((column) => [column]);
  const ring = range(size).map((column) => [column, (column + 1) % size]);
  assert.equal(countSolutions(plain(size, singles)), 1);
  assert.equal(countSolutions(plain(size, ring)), 2);
  assert.equal(countSolutions(plain(size, [...singles, ...singles]), { limit: 50 }), 50);
  assert.equal(countSolutions(plain(size, [[0], ...singles.slice(2)])), 0);
});

test('a huge crowded problem is counted', () => {
  const rows = range(200_000).map((row) => (row < 3 ? [row] : [0, 1, 2]));
  assert.equal(countSolutions(plain(3, rows), { limit: 300 }), 300);
});

test('counting leaves its problem as it was', () => {
  const copy = structuredClone(KNUTH);
  for (const count of COUNTS) count(copy);
  assert.deepEqual(copy, KNUTH);
});
