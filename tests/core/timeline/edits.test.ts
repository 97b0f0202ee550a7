import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { checkProblem } from '../../../src/core/exact-cover/check-problem.js';
import type { Problem } from '../../../src/core/exact-cover/problem.js';
import { editingOf, type Edit } from '../../../src/play/exact-cover/edits.js';
import { problems } from './problems.js';

/** The whole matrix, with 0, 1 or a colour in each cell. */
function dense(problem: Problem) {
  return checkProblem(problem).rows.map(({ columns, colors }) =>
    [...problem.primary, ...problem.secondary].map((_, column) =>
      columns.includes(column) ? (colors?.[columns.indexOf(column)] ?? 1) : 0,
    ),
  );
}

const after = (problem: Problem, ...edits: Edit[]) =>
  editingOf(problem, { moves: edits, played: edits.length }).problem;

test('each edit does to the matrix what it would do on paper', () => {
  const withRows = problems.filter(({ rows }) => rows.length > 0);
  fc.assert(
    fc.property(withRows, fc.nat(), fc.nat(), (problem, y, x) => {
      const cells = dense(problem);
      const [row, column] = [y % cells.length, x % cells[0].length];
      const toggled = cells.with(row, cells[row].with(column, cells[row][column] ? 0 : 1));
      assert.deepEqual(dense(after(problem, { type: 'toggle', row, column })), toggled);
      assert.deepEqual(
        dense(after(problem, { type: 'delete-row', index: row })),
        cells.toSpliced(row, 1),
      );
      assert.deepEqual(dense(after(problem, { type: 'add-row' })), [
        ...cells,
        cells[0].map(() => 0),
      ]);
      assert.deepEqual(
        dense(after(problem, { type: 'delete-column', index: column })),
        cells.map((line) => line.toSpliced(column, 1)),
      );
      assert.deepEqual(
        dense(after(problem, { type: 'add-column' })),
        cells.map((line) => line.toSpliced(problem.primary.length, 0, 0)),
      );
    }),
    { seed: 3 },
  );
});

test('new columns get names that are free', () => {
  let problem: Problem = { primary: ['B'], secondary: ['C'], rows: [] };
  for (let i = 0; i < 26; i++) problem = after(problem, { type: 'add-column' });
  assert.equal(problem.primary.join(''), 'BADEFGHIJKLMNOPQRSTUVWXYZAAAB');
});

test('a cell that is switched off and on again keeps its colour, whatever happens between', () => {
  const problem = {
    primary: ['A', 'B'],
    secondary: ['x'],
    rows: [{ columns: [1, 2], colors: [null, 'red'] }],
  };
  const result = after(
    problem,
    { type: 'toggle', row: 0, column: 2 },
    { type: 'delete-column', index: 0 },
    { type: 'rename-column', index: 1, name: 'lamp' },
    { type: 'rename-row', index: 0, name: 'Ana' },
    { type: 'toggle', row: 0, column: 1 },
  );
  assert.deepEqual(result, {
    primary: ['B'],
    secondary: ['lamp'],
    rows: [{ name: 'Ana', columns: [0, 1], colors: [null, 'red'] }],
  });
});
