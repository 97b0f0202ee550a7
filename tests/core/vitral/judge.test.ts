import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { judge, type Level, type Rule } from '../../../src/define/vitral.js';
import { SEEDED, smallLevel } from './arbitrary.js';
import { emptyCells, holds } from './brute-force.js';

/** Rows are parted by slashes, and an empty cell is a dot. */
function judgeOne(rule: object, picture: string) {
  const rows = picture.split(' / ').map((row) => row.split(' '));
  const board = rows.flat().map((code) => (code === '.' ? null : code));
  const level = { rows: rows.length, cols: rows[0].length, rules: [rule as Rule] } as Level;
  const [{ state, cells }] = judge({ ...level, dice: board.map(() => 'R1') }, board);
  return [state, ...cells].join(' ');
}

const row = { line: 'row', index: 0 };
const CASES: [rule: object, verdicts: Record<string, string>][] = [
  [
    { type: 'cell-color', row: 0, col: 1, color: 'blue' },
    { 'R1 .': 'open', '. B2': 'satisfied', '. G2': 'broken 1' },
  ],
  [
    { type: 'cell-value', row: 1, col: 0, value: 3 },
    { '. . / P3 .': 'satisfied', '. . / P4 .': 'broken 2' },
  ],
  [
    { ...row, type: 'color-count', color: 'red', count: 2 },
    {
      'R1 R2 . .': 'open',
      'R1 R2 G1 R3': 'broken 0 1 3',
      'G1 B1 . .': 'open',
      'G1 R1 B1 Y1': 'broken 0 2 3',
      'G1 . B1 Y1': 'broken 0 2 3',
      'R1 G1 R1 G1': 'satisfied',
    },
  ],
  [
    { ...row, type: 'color-count', color: 'red', count: 0 },
    { 'G1 . .': 'open', 'G1 R1 .': 'broken 1' },
  ],
  [
    { ...row, type: 'colors-unique' },
    { 'R1 G1 . R2': 'broken 0 3', 'R1 G1': 'satisfied' },
  ],
  [
    { ...row, type: 'values-unique' },
    { 'R1 R2 G1 .': 'broken 0 2', 'R1 R2 .': 'open' },
  ],
  [
    { ...row, type: 'colors-same' },
    { 'R1 R2 . G1': 'broken 0 1 3', 'R1 . R2': 'open' },
  ],
  [
    { ...row, type: 'sum', value: 5 },
    {
      'R6 . .': 'open',
      'R2 . R3': 'broken 0 2',
      'R2 R2 .': 'open',
      'R1 R1 R1': 'broken 0 1 2',
      'R1 R1 R3': 'satisfied',
      R6: 'broken 0',
    },
  ],
  [{ ...row, type: 'sum', value: 18 }, { 'R1 R1 .': 'open' }],
  [
    { ...row, type: 'ascending' },
    {
      'R6 . .': 'open',
      'R2 . R3': 'open',
      'R3 . G3': 'broken 0 2',
      'R1 R5 . R4': 'broken 1 3',
      'R1 R2 R6': 'satisfied',
    },
  ],
  [
    { line: 'col', index: 1, type: 'descending' },
    { '. R2 / . R1': 'satisfied', '. R1 / . R2': 'broken 1 3' },
  ],
  [
    { ...row, type: 'value-none', value: 2 },
    { 'R2 R1 G2 .': 'broken 0 2', 'R1 .': 'open' },
  ],
  [
    { ...row, type: 'values-below', value: 4 },
    { 'R3 R4 .': 'broken 1', 'R3 R1': 'satisfied' },
  ],
  [
    { ...row, type: 'values-above', value: 4 },
    { 'R5 R4 .': 'broken 1', 'R5 R6': 'satisfied' },
  ],
  [
    { type: 'adjacent-colors-differ' },
    { 'G1 R1 / R2 .': 'open', 'G1 R1 / . R2': 'broken 1 3', 'G1 R1 / R2 G2': 'satisfied' },
  ],
  [
    { type: 'adjacent-values-differ' },
    { 'G1 R1 B1 / . . .': 'broken 0 1 2', 'G1 R2 B1 / . . .': 'open' },
  ],
  [{ type: 'lines-colors-unique' }, { 'G1 R1 G2 / . . .': 'broken 0 2', 'G1 R1 / R1 .': 'open' }],
  [
    { type: 'lines-values-unique' },
    { 'G1 . / R2 . / B1 .': 'broken 0 4', 'G1 G2 / G2 G1': 'satisfied' },
  ],
];

for (const [rule, verdicts] of CASES) {
  test(`judges ${Object.values(rule).join(' ')}`, () => {
    for (const [picture, verdict] of Object.entries(verdicts)) {
      assert.equal(judgeOne(rule, picture), verdict, picture);
    }
  });
}

test('on a full board no rule is open, and each is satisfied exactly when it holds', () => {
  const property = fc.property(smallLevel, (level) => {
    const states = judge(level, level.dice).map(({ state }) => state);
    const truths = level.rules.map((rule) => holds(rule, level, level.dice));
    assert.deepEqual(
      states,
      truths.map((truth) => (truth ? 'satisfied' : 'broken')),
    );
  });
  fc.assert(property, { ...SEEDED, numRuns: 1500 });
});

test('a broken rule can never be completed, whatever dice are added', () => {
  // A rule reads colours or numbers, and these six have every one of each.
  const anyDice = ['R1', 'Y2', 'G3', 'B4', 'P5', 'P6'];
  let brokenRules = 0;
  const gaps = fc.array(fc.nat(5), { minLength: 1, maxLength: 4 });
  const property = fc.property(smallLevel, gaps, (level, gaps) => {
    const board = level.dice.map((code, cell) => (gaps.includes(cell) ? null : code));
    const fillings = emptyCells(board).reduce(
      (boards, cell) => boards.flatMap((full) => anyDice.map((die) => full.with(cell, die))),
      [[...level.dice]],
    );
    judge(level, board).forEach(({ state, cells }, number) => {
      assert.equal(cells.length > 0, state === 'broken');
      if (state !== 'broken') return;
      brokenRules++;
      assert.ok(cells.every((cell) => board[cell] !== null));
      assert.ok(fillings.every((full) => !holds(level.rules[number], level, full)));
    });
  });
  fc.assert(property, { ...SEEDED, numRuns: 800 });
  assert.ok(brokenRules > 200);
});

test('refuses a board of the wrong size, or with a bad code', () => {
  const level: Level = { id: '', title: '', rows: 1, cols: 2, dice: ['R1', 'R2'], rules: [] };
  assert.throws(() => judge(level, [null]), { name: 'InputError', message: /^board: .* needs 2/ });
  assert.throws(() => judge(level, [null, 'R7']), { name: 'InputError', message: /^board\[1\]/ });
});
