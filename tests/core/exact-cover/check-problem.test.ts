import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as engine from '../../../src/define/exact-cover.js';
import { KNUTH } from './arbitrary-problem.js';

const { countSolutions, formatDlx, InputError, solutions, steps } = engine;

function placesOf(action: () => unknown): string[] {
  try {
    action();
  } catch (error) {
    assert.ok(error instanceof InputError, String(error));
    return error.problems.map(({ place }) => place);
  }
  return [];
}

const withRows = (...rows: unknown[]) => ({ primary: ['A'], secondary: ['X'], rows });

const FAULTY: [data: unknown, places: string[]][] = [
  [null, ['the problem']],
  ['A B\nA', ['the problem']],
  [[[1, 0]], ['the problem']],
  [{}, ['primary', 'rows']],
  [{ primary: ['A', 1], secondary: 'X', rows: [] }, ['primary[1]', 'secondary']],
  [withRows([0], null, { columns: [0], name: 1 }), ['rows[0]', 'rows[1]', 'rows[2].name']],
  [
    withRows({ columns: [0, 2, -1, 0.5, '1', NaN, 0] }),
    [1, 2, 3, 4, 5, 6].map((i) => `rows[0].columns[${i}]`),
  ],
  [withRows({ columns: [0, 1], colors: ['red'] }), ['rows[0].colors']],
  [withRows({ columns: [0, 1], colors: ['red', 7] }), ['rows[0].colors[0]', 'rows[0].colors[1]']],
];

for (const use of [countSolutions, formatDlx, solutions, steps]) {
  test(`${use.name} lists every fault of its problem, at the call`, () => {
    for (const [data, places] of FAULTY) {
      assert.deepEqual(
        placesOf(() => use(data as engine.Problem)),
        places,
      );
    }
  });
}

test('countSolutions checks its options', () => {
  const placesIn = (options: unknown) => placesOf(() => countSolutions(KNUTH, options as object));
  assert.deepEqual(placesIn({ limit: -1, budget: '9' }), ['limit', 'budget']);
  assert.deepEqual(placesIn({ limit: 1.5, budget: NaN }), ['limit', 'budget']);
  assert.deepEqual(placesIn(2), ['the options']);
  assert.deepEqual(placesIn({ limit: undefined, budget: Infinity }), []);
});

test('data may leave out the secondary columns', () => {
  const problem = engine.parseProblem('{ "primary": ["A"], "rows": [{ "columns": [0] }] }');
  assert.deepEqual(problem.secondary, []);
});

test('the entry point exports what is promised, and no more', () => {
  assert.equal(
    Object.keys(engine).sort().join(' '),
    'BudgetError InputError countSolutions estimate formatDlx parseProblem solutions steps',
  );
});
