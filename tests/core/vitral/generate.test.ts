import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DIFFICULTIES } from '../../../src/core/shared/difficulty.js';
import { deduce, generate, parseLevel, type Level } from '../../../src/define/vitral.js';
import { bruteForce } from './brute-force.js';
import { SLOW } from '../../support/thorough.js';

const SIZES = [
  [2, 3, 60],
  [3, 3, 52],
  [3, 4, 48],
  [4, 4, 24],
  [4, 5, 12],
  [5, 5, 4],
];

test(
  '200 levels of every size and difficulty have one solution, which deduction finds',
  SLOW,
  () => {
    const levels: Level[] = [];
    for (const [rows, cols, count] of SIZES) {
      for (let seed = 0; seed < count; seed++) {
        // Expert levels take many drafts, so there are fewer of them.
        const difficulty = DIFFICULTIES[seed % (seed < 12 ? 4 : 3)];
        const level = generate({ rows, cols, difficulty, seed });
        const deduction = deduce(level);
        assert.deepEqual([level.rows, level.cols], [rows, cols]);
        assert.deepEqual(bruteForce(level, 2), [level.solution], level.id);
        assert.deepEqual([deduction.solved, deduction.difficulty], [true, difficulty], level.id);
        assert.ok(deduction.steps.every(({ cell, die }) => level.solution![cell] === die));
        levels.push(level);
      }
    }
    assert.equal(levels.length, 200);
    assert.equal(new Set(levels.flatMap(({ rules }) => rules.map(({ type }) => type))).size, 16);
  },
);

test('an easy level never needs reach, and a harder one does', () => {
  const reaches = DIFFICULTIES.map((difficulty) => {
    const { steps } = deduce(generate({ rows: 3, cols: 4, difficulty, seed: 'ladder' }));
    return steps.filter((step) => step.reach).length;
  });
  assert.equal(reaches[0], 0);
  assert.ok(reaches.every((count, i) => i === 0 || count > reaches[i - 1]));
});

test('a seed gives its level again, as a number or as text, and the level reads back', () => {
  const level = generate({ seed: 7 });
  assert.deepEqual(generate({ seed: '7' }), level);
  assert.notDeepEqual(generate({ seed: 8 }).solution, level.solution);
  assert.deepEqual(parseLevel(JSON.stringify(level)), level);
});

test('a level made without a seed names the one that makes it again', () => {
  const level = generate();
  assert.deepEqual(generate({ seed: level.seed }), level);
});

test('bad options are named', () => {
  const refuses = (options: object, message: RegExp) =>
    assert.throws(() => generate(options), { name: 'InputError', message });
  refuses({ rows: 6, cols: 2.5 }, /^rows: .* 2 to 5, found 6.\ncols: /);
  refuses({ rows: 2, cols: 2 }, /smallest window is 2×3/);
  refuses({ difficulty: 'brutal' }, /^difficulty: /);
  refuses({ columns: 4 }, /^columns: There is no such field/);
});
