import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { checkProblem } from '../../../src/core/exact-cover/check-problem.js';
import type { Problem } from '../../../src/core/exact-cover/problem.js';
import {
  withNewColumn,
  withNewRow,
  withoutColumn,
  withoutRow,
  withToggled,
} from '../../../src/core/exact-cover/timeline/edits.js';
import { problems } from './problems.js';

/** The whole matrix, with 0, 1 or a colour in each cell. */
function dense(problem: Problem) {
  return checkProblem(problem).rows.map(({ columns, colors }) =>
    [...problem.primary, ...problem.secondary].map((_, column) =>
      columns.includes(column) ? (colors?.[columns.indexOf(column)] ?? 1) : 0,
    ),
  );
}

test('each edit does to the matrix what it would do on paper', () => {
  const withRows = problems.filter(({ rows }) => rows.length > 0);
  fc.assert(
    fc.property(withRows, fc.nat(), fc.nat(), (problem, y, x) => {
      const cells = dense(problem);
      const [row, column] = [y % cells.length, x % cells[0].length];
      const toggled = cells.with(row, cells[row].with(column, cells[row][column] ? 0 : 1));
      assert.deepEqual(dense(withToggled(problem, row, column)), toggled);
      assert.deepEqual(dense(withoutRow(problem, row)), cells.toSpliced(row, 1));
      assert.deepEqual(dense(withNewRow(problem)), [...cells, cells[0].map(() => 0)]);
      assert.deepEqual(
        dense(withoutColumn(problem, column)),
        cells.map((line) => line.toSpliced(column, 1)),
      );
      assert.deepEqual(
        dense(withNewColumn(problem)),
        cells.map((line) => line.toSpliced(problem.primary.length, 0, 0)),
      );
    }),
    { seed: 3 },
  );
});

test('new columns get names that are free', () => {
  let problem: Problem = { primary: ['B'], secondary: ['C'], rows: [] };
  for (let i = 0; i < 26; i++) problem = withNewColumn(problem);
  assert.equal(problem.primary.join(''), 'BADEFGHIJKLMNOPQRSTUVWXYZA2B2');
});
