import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dieOf } from '../../../src/core/vitral/die.js';
import type { Rule } from '../../../src/define/vitral.js';
import { faultSentence, vitralWords } from '../../../src/language/vitral/wording.js';

const ROW = { line: 'row', index: 0 } as const;
const TWO_REDS = { ...ROW, type: 'color-count', color: 'red', count: 2 } as const;

const FAULTS: [Rule, string, string][] = [
  [{ type: 'cell-value', row: 0, col: 1, value: 2 }, 'R2 G6 - -', 'The green 6 does not fit.'],
  [{ ...ROW, type: 'values-below', value: 4 }, 'R2 - B5 -', 'The blue 5 does not fit.'],
  [TWO_REDS, 'R1 R2 R3 -', 'It has 3.'],
  [TWO_REDS, 'G1 G2 B3 -', 'There is room for only 1.'],
  [TWO_REDS, 'G1 G2 B3 B4', 'There is room for none.'],
  [{ ...ROW, type: 'colors-unique' }, 'G1 R2 - R3', 'Two dice show red.'],
  [{ type: 'adjacent-values-differ' }, 'G1 R4 B4 G1', 'Two dice show 4.'],
  [{ ...ROW, type: 'colors-same' }, 'G1 G2 - R3', 'The green 1 and the red 3 differ.'],
  [{ ...ROW, type: 'ascending' }, 'G1 R4 B5 Y3', 'The red 4 comes before the yellow 3.'],
  [{ ...ROW, type: 'descending' }, 'G6 R4 - Y4', 'The red 4 comes before the yellow 4.'],
  [{ ...ROW, type: 'sum', value: 9 }, 'G1 R4 B5 Y3', 'These dice make 13.'],
  [{ ...ROW, type: 'sum', value: 9 }, '- R4 B5 -', 'These dice make 9 already.'],
];

test('each kind of rule says how it is broken', () => {
  for (const [rule, dice, sentence] of FAULTS) {
    const board = dice.split(' ').map((code) => (code === '-' ? null : dieOf(code)));
    const frame = { rows: 1, cols: 4, rules: [rule] };
    assert.equal(faultSentence(rule, frame, board, vitralWords('en')), sentence);
  }
});
