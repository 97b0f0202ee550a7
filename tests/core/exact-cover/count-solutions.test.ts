import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { CountCache } from '../../../src/core/exact-cover/count/count-cache.js';
import { CountTable } from '../../../src/core/exact-cover/count/count-table.js';
import { CrowdedCounter } from '../../../src/core/exact-cover/count/crowded-counter.js';
import { isShort, ShortCounter } from '../../../src/core/exact-cover/count/short-counter.js';
import { SparseCounter } from '../../../src/core/exact-cover/count/sparse-counter.js';
import { pack, type Packed } from '../../../src/core/exact-cover/count/packed.js';
import { Tally } from '../../../src/core/exact-cover/count/tally.js';
import {
  BudgetError,
  countSolutions,
  solutions,
  steps,
  type CountOptions,
  type Problem,
  type Row,
  type Step,
} from '../../../src/define/exact-cover.js';
import { Random } from '../../../src/core/shared/random.js';
import { range } from '../../../src/core/shared/range.js';
import { arbitraryProblem, KNUTH, named } from './arbitrary-problem.js';
import { bruteForce, naiveSteps } from './naive-search.js';

const COUNTERS = [CrowdedCounter, SparseCounter, ShortCounter];

/** None, one that is used at every branch, and one so small that it is full after four. */
const CACHES = [
  () => undefined,
  (packed: Packed) => new CountCache(packed, 2 ** 20, 0),
  (packed: Packed) => new CountCache(packed, 0, 0),
];

function start(Counter: (typeof COUNTERS)[number], packed: Packed, tally: Tally) {
  const isAble = Counter !== ShortCounter || isShort(packed);
  return new (isAble ? Counter : SparseCounter)(packed, tally);
}

/** Each counter on its own, whichever `countSolutions` would take. */
function countsWith(cacheFor: (typeof CACHES)[number]) {
  return COUNTERS.map((Counter) => (problem: Problem, options: CountOptions = {}) => {
    const { limit = Infinity, budget } = options;
    const packed = pack(problem);
    const tally = new Tally(packed, budget, cacheFor(packed));
    const counter = start(Counter, packed, tally);
    while (tally.solutions < limit && counter.next());
    return Math.min(tally.solutions, limit);
  });
}

const UNCACHED = countsWith(CACHES[0]);
const COUNTS = [...CACHES.flatMap(countsWith), countSolutions];

/** Each counter's solutions, and then those of the public function. */
function listsOf(problem: Problem): number[][][] {
  const lists = COUNTERS.map((Counter) => {
    const packed = pack(problem);
    const tally = new Tally(packed);
    const counter = start(Counter, packed, tally);
    const list: number[][] = [];
    while (counter.next()) list.push(tally.chosenRows());
    return list;
  });
  return [...lists, [...solutions(problem)]];
}

function solutionsIn(taken: readonly Step[]): (readonly number[])[] {
  return taken.flatMap((step) => (step.type === 'solution' ? [step.rows] : []));
}

/** Holds every counter to the order, the tries and the count of `steps`, and returns that count. */
function checkAgainstSteps(problem: Problem): number {
  const taken = [...steps(problem)];
  const expected = solutionsIn(taken);
  const budget = taken.filter(({ type }) => type === 'try').length;
  for (const list of listsOf(problem)) assert.equal(list.join(' '), expected.join(' '));
  for (const count of COUNTS) assert.equal(count(problem, { budget }), expected.length);
  for (const count of budget > 0 ? UNCACHED : []) {
    assert.throws(() => count(problem, { budget: budget - 1 }), BudgetError);
  }
  return expected.length;
}

/** The tilings of a box by dominoes. */
function dominoes(width: number, height: number, without: readonly number[] = []): Problem {
  const squares = range(width * height).filter((square) => !without.includes(square));
  const pairs = squares.flatMap((square) => [
    [square, square + width],
    ...((square + 1) % width ? [[square, square + 1]] : []),
  ]);
  const rows = pairs.map((pair) => pair.map((square) => squares.indexOf(square)));
  return plain(
    squares.length,
    rows.filter((row) => !row.includes(-1)),
  );
}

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

test('each counter lists the solutions in the order of the textbook', () => {
  const property = fc.property(arbitraryProblem(), (problem) => {
    const expected = solutionsIn(naiveSteps(problem));
    for (const list of listsOf(problem)) assert.deepEqual(list, expected);
  });
  fc.assert(property, { seed: 6, numRuns: 500 });
});

test('each counter agrees with the stepwise search on larger problems with colours', () => {
  const random = new Random('crowded');
  let total = 0;
  for (let run = 0; run < 15; run++) {
    total += checkAgainstSteps(crowdedProblem(random));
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
    total += checkAgainstSteps(plain(16, rows, 4));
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

test('each counter reaches the greatest depth that it accepts', () => {
  for (const size of [1000, 2500]) {
    const twins = plain(
      size,
      range(2 * size).map((row) => [row % size]),
    );
    const able = size > 1000 ? UNCACHED.slice(1) : UNCACHED;
    for (const count of able) assert.equal(count(twins, { limit: 9 }), 9);
  }
});

test('each counter agrees with the stepwise search on many columns', () => {
  assert.equal(checkAgainstSteps(dominoes(2, 18)), 4181);
  assert.equal(checkAgainstSteps(dominoes(6, 6)), 6728);
});

test('the cache tells apart branches that differ only in a colour', () => {
  // Each column may colour the next one's secondary column, so that keys recur in every colour.
  const random = new Random('colours');
  let total = 0;
  for (let run = 0; run < 20; run++) {
    const rows = range(48).map((row): Row => {
      const [column, palette] = [row % 8, [null, 'a', 'a', 'a', 'b', 'b']];
      const colors = [null, random.pick(palette), random.pick(palette)];
      return { columns: [column, 8 + column, 9 + column], colors };
    });
    total += checkAgainstSteps({ ...plain(8, [], 9), rows });
  }
  assert.ok(total > 1000, 'the problems have solutions to count');
});

test('branches that recur are counted once', () => {
  const subsets = range(2 ** 13).map((bits) => range(13).filter((i) => bits & (1 << i)));
  assert.equal(countSolutions(dominoes(8, 8), { budget: 100_000 }), 12_988_816);
  assert.equal(countSolutions(dominoes(10, 10), { budget: 2_000_000 }), 258_584_046_368);
  assert.equal(countSolutions(dominoes(8, 8, [0, 63]), { budget: 100_000 }), 0);
  assert.equal(countSolutions(plain(13, subsets), { budget: 2_000_000 }), 27_644_437);
});

test('a full table keeps its bound and its largest branches, and never gives a wrong count', () => {
  const table = new CountTable(2, 256 * 20);
  const keys = range(5000).map((i) => Int32Array.of(i % 70, Math.floor(i / 70)));
  keys.forEach((key, i) => table.add(key, i, i === 0 ? 9 : 1));
  const kept = range(5000).filter((i) => table.find(keys[i]) >= 0);
  assert.equal(kept.length, 256);
  assert.equal(kept[0], 0);
  for (const i of kept) assert.equal(table.countAt(table.find(keys[i])), i);
});

test('a count too large for a number is an error, unless a limit comes first', () => {
  const twins = (size: number) => range(2 * size).map((row) => [row % size]);
  const most = Number.MAX_SAFE_INTEGER;
  assert.equal(countSolutions(plain(52, twins(52))), 2 ** 52);
  for (const size of [53, 3000]) {
    const problem = plain(size, twins(size));
    assert.throws(() => countSolutions(problem), { name: 'RangeError', message: /too many/ });
    assert.throws(() => countSolutions(problem, { limit: 1e20 }), RangeError);
    assert.equal(countSolutions(problem, { limit: most }), most);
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
  }
  for (const count of UNCACHED) {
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

test('solutions come one at a time, from a huge problem too', () => {
  for (const size of [20, 100, 100_000]) {
    const twins = range(2 * size).map((row) => [row % size]);
    const [first, second] = solutions(plain(size, twins));
    assert.equal(first.join(), range(size).join());
    assert.equal(second.join(), [...range(size - 1), 2 * size - 1].join());
  }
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
