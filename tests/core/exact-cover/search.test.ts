import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { firstSolutions } from '../../../src/core/exact-cover/first-solutions.js';
import { solutions, steps, type Step } from '../../../src/define/exact-cover.js';
import { Search, type Bookmark } from '../../../src/core/exact-cover/search.js';
import { SmallestColumn } from '../../../src/core/exact-cover/smallest-column.js';
import type { SideConditions } from '../../../src/core/exact-cover/step.js';
import { finish } from '../../../src/core/shared/work.js';
import { arbitraryProblem, KNUTH, named } from './arbitrary-problem.js';
import { bruteForce, clash, naiveSteps, type Feud } from './naive-search.js';

const RUNS = { seed: 1, numRuns: 500 };
const arbitraryRule = fc.constantFrom('fewest' as const, 'leftmost' as const);
const arbitraryFeuds = fc.array(fc.tuple(fc.nat(9), fc.nat(9)), { maxLength: 12, size: 'max' });

function conditionsOf(feuds: readonly Feud[]): SideConditions {
  return function* (matrix) {
    for (const [condition, [one, other]] of feuds.entries()) {
      if (matrix.rowState(one) !== 'chosen') continue;
      const state = matrix.rowState(other);
      if (state === 'chosen') yield { type: 'broken', condition };
      if (state === 'live' && condition % 2 === 0) {
        yield { type: 'rule-out', condition, rows: [other] };
      }
    }
  };
}

function rest(search: Search, pick = (): number | undefined => undefined): Step[] {
  const taken: Step[] = [];
  for (let step; (step = search.next(pick()));) taken.push(step);
  return taken;
}

test("Knuth's 6×7 example takes the steps of the textbook", () => {
  assert.deepEqual(
    [...steps(KNUTH)],
    [
      { type: 'choose', column: 0, rows: [1, 3] },
      { type: 'try', row: 1 },
      { type: 'choose', column: 1, rows: [2] },
      { type: 'try', row: 2 },
      { type: 'dead-end', column: 4 },
      { type: 'backtrack', row: 2 },
      { type: 'backtrack', row: 1 },
      { type: 'try', row: 3 },
      { type: 'choose', column: 4, rows: [0] },
      { type: 'try', row: 0 },
      { type: 'choose', column: 1, rows: [4] },
      { type: 'try', row: 4 },
      { type: 'solution', rows: [3, 0, 4] },
      { type: 'backtrack', row: 4 },
      { type: 'backtrack', row: 0 },
      { type: 'backtrack', row: 3 },
    ],
  );
});

test('the steps are those of a naive Algorithm X, by either rule and with side conditions', () => {
  const property = fc.property(
    arbitraryProblem(),
    arbitraryRule,
    arbitraryFeuds,
    (problem, rule, feuds) => {
      assert.deepEqual([...steps(problem)], naiveSteps(problem));
      const search = new Search(problem, { rule, conditions: conditionsOf(feuds) });
      const expected = naiveSteps(problem, { rule, feuds });
      assert.deepEqual(rest(search), expected);
      assert.equal(search.steps, expected.length);
      assert.equal(search.tries, expected.filter(({ type }) => type === 'try').length);
      assert.ok(search.done);
    },
  );
  fc.assert(property, RUNS);
});

test('the solutions are those that brute force finds', () => {
  const sorted = (sets: number[][]) => sets.map((set) => set.toSorted().join()).sort();
  const property = fc.property(arbitraryProblem(), (problem) => {
    assert.deepEqual(sorted([...solutions(problem)]), sorted(bruteForce(problem)));
  });
  fc.assert(property, RUNS);
});

test('a search can be steered to any column and row', () => {
  const property = fc.property(arbitraryProblem(), arbitraryFeuds, (problem, feuds) => {
    const search = new Search(problem, { conditions: conditionsOf(feuds) });
    const pick = () => {
      if (search.awaiting === 'row') return search.branches.at(-1)?.untried.at(-1);
      if (search.awaiting !== 'column') return undefined;
      return problem.primary.findLastIndex((_, column) => search.matrix.coveredBy(column) < 0);
    };
    const expected = naiveSteps(problem, { rule: 'rightmost', lastRowFirst: true, feuds });
    assert.deepEqual(rest(search, pick), expected);
  });
  fc.assert(property, RUNS);
});

test('a search goes on from a bookmark as it did the first time', () => {
  const property = fc.property(arbitraryProblem(), arbitraryFeuds, (problem, feuds) => {
    const search = new Search(problem, { conditions: conditionsOf(feuds) });
    const expected = naiveSteps(problem, { feuds });
    const bookmarks: (Bookmark | undefined)[] = [undefined];
    for (let step; (step = search.next());) {
      if (step.type === 'try') bookmarks.push(search.bookmark());
    }
    for (const bookmark of bookmarks.slice(0, 12).reverse()) {
      search.resume(bookmark);
      search.next();
      search.resume(bookmark);
      assert.deepEqual(rest(search), expected.slice(bookmark?.steps));
    }
  });
  fc.assert(property, RUNS);
});

test('after every step, the matrix is what the chosen rows leave of it', () => {
  const property = fc.property(arbitraryProblem(), (problem) => {
    const { rows } = problem;
    const search = new Search(problem);
    while (search.next()) {
      const { matrix } = search;
      const states = rows.map((row, index) => {
        if (matrix.chosen.includes(index)) return 'chosen';
        return matrix.chosen.some((other) => clash(row, rows[other])) ? 'removed' : 'live';
      });
      states.forEach((state, row) => assert.equal(matrix.rowState(row), state));
      [...problem.primary, ...problem.secondary].forEach((_, column) => {
        const has = (row: number) => rows[row].columns.includes(column);
        const live = [...rows.keys()].filter((row) => states[row] === 'live' && has(row));
        assert.deepEqual(matrix.liveRows(column), live);
        assert.equal(matrix.size(column), live.length);
        assert.equal(matrix.coveredBy(column), matrix.chosen.find(has) ?? -1);
      });
    }
  });
  fc.assert(property, { ...RUNS, numRuns: 150 });
});

test('firstSolutions stops at its limit, and says when its budget is spent', () => {
  const found = [[3, 0, 4]];
  const run = (limits: object) => finish(firstSolutions(KNUTH, limits));
  assert.deepEqual(run({ limit: 1 }), { solutions: found, spent: false, tries: 5 });
  assert.deepEqual(run({ budget: 5 }), { solutions: found, spent: false, tries: 5 });
  assert.deepEqual(run({ budget: 4 }), { solutions: [], spent: true, tries: 4 });
});

test('solutions come lazily, from a search that would never end', () => {
  const primary = named('c', 200);
  const rows = primary.flatMap((_, column) => [{ columns: [column] }, { columns: [column] }]);
  const [first, second] = solutions({ primary, secondary: [], rows });
  assert.deepEqual([first.at(-1), second.at(-1)], [398, 399]);
});

test('a solution may be 100,000 rows deep', () => {
  const primary = named('c', 100_000);
  const rows = primary.map((_, column) => ({ columns: [column] }));
  const [only, ...others] = solutions({ primary, secondary: [], rows });
  assert.deepEqual([only.length, others.length], [100_000, 0]);
});

test('the smallest column is the leftmost of the smallest, and few others are looked at', () => {
  const changes = fc.array(fc.tuple(fc.nat(), fc.nat(5)), { minLength: 40, maxLength: 40 });
  const property = fc.property(fc.constantFrom(1, 16, 17, 257, 5000), changes, (count, changes) => {
    const sizes = Array<number>(count).fill(3);
    let looks = 0;
    const smallest = new SmallestColumn(count, (column) => (looks++, sizes[column]));
    smallest.find();
    for (const [column, size] of changes) {
      sizes[column % count] = size;
      smallest.changed(column % count);
      looks = 0;
      assert.equal(smallest.find(), sizes.indexOf(Math.min(...sizes)));
      assert.ok(looks <= 64, `${looks} looks`);
    }
  });
  fc.assert(property, { ...RUNS, numRuns: 30 });
});

test('a chain of 100,000 columns, none of them forced, gives its first solution', () => {
  const primary = named('c', 100_000);
  const rows = primary.flatMap((_, i) => [{ columns: [i] }, { columns: [i, (i + 1) % 100_000] }]);
  const [first] = solutions({ primary, secondary: [], rows });
  assert.equal(first.flatMap((row) => rows[row].columns).length, 100_000);
});
