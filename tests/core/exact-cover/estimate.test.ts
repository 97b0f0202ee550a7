import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { langford } from '../../../src/core/exact-cover/boards/langford.js';
import { queens } from '../../../src/core/exact-cover/boards/queens.js';
import { estimating } from '../../../src/core/exact-cover/estimate.js';
import type { SideConditions } from '../../../src/core/exact-cover/step.js';
import { finish } from '../../../src/core/shared/work.js';
import { estimate, steps, type Problem } from '../../../src/define/exact-cover.js';
import { arbitraryProblem, KNUTH } from './arbitrary-problem.js';
import { naiveSteps } from './naive-search.js';

const RULES = ['fewest', 'leftmost'] as const;

/** Two rows for A and three for B: every path looks the same. */
const EVEN: Problem = {
  primary: ['A', 'B'],
  secondary: [],
  rows: [0, 0, 1, 1, 1].map((column) => ({ columns: [column] })),
};

test('steps follows the rule that it is given', () => {
  const property = fc.property(arbitraryProblem(), fc.constantFrom(...RULES), (problem, rule) => {
    assert.deepEqual([...steps(problem, { rule })], naiveSteps(problem, { rule }));
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
});

test('2,000 paths come within a quarter of the true size of queens and Langford', () => {
  for (const { problem } of [queens(8), langford(7)]) {
    for (const rule of RULES) {
      const types = [...steps(problem, { rule })].map(({ type }) => type);
      const { tries, solutions } = estimate(problem, { rule, samples: 2000, seed: 1 });
      for (const [type, guess] of Object.entries({ try: tries, solution: solutions })) {
        const truth = types.filter((each) => each === type).length;
        assert.ok(Math.abs(guess / truth - 1) < 0.25, `${rule}, ${type}: ${guess} for ${truth}`);
      }
    }
  }
});

test('an even tree is estimated exactly, level by level', () => {
  assert.deepEqual(estimate(EVEN, { samples: 1 }), { tries: 8, solutions: 6 });
  assert.deepEqual(finish(estimating(EVEN)).triesByLevel, [2, 6]);
  assert.deepEqual(estimate({ ...EVEN, rows: [] }), { tries: 0, solutions: 0 });
  assert.deepEqual(estimate({ ...EVEN, primary: [], rows: [] }), { tries: 0, solutions: 1 });
});

test('side conditions shape the estimate', () => {
  const conditions: SideConditions = function* ({ chosen }) {
    if (chosen.length === 1) yield { type: 'rule-out', condition: 0, rows: [4] };
    if (chosen.length === 2) yield { type: 'broken', condition: 0 };
  };
  const expected = { tries: 6, solutions: 0, triesByLevel: [2, 4] };
  assert.deepEqual(finish(estimating(EVEN, { conditions, samples: 5 })), expected);
});

test('a seed keeps its estimate', () => {
  const from = (seed: string | number) => estimate(queens(8).problem, { samples: 20, seed });
  assert.deepEqual(from(7), from('7'));
  assert.notDeepEqual(from(7), from(8));
});

test('bad options are refused at the call, each by its name', () => {
  const rule = 'first' as never;
  assert.throws(() => steps(KNUTH, { rule }), {
    message: 'rule: Expected "fewest" or "leftmost".',
  });
  assert.throws(() => steps(KNUTH, 'leftmost' as never), /Expected an object: \{ rule \}/);
  assert.throws(
    () => estimate(KNUTH, { rule, samples: 0, seed: NaN }),
    /rule:.*\nsamples:.*\nseed:/,
  );
  assert.throws(() => estimate(KNUTH, { samples: Infinity }), { name: 'InputError' });
});
