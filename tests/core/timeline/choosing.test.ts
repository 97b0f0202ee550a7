import assert from 'node:assert/strict';
import { test } from 'node:test';
import { exampleNamed } from '../../../src/core/exact-cover/boards/examples.js';
import {
  goOn,
  optionsOf,
  pick,
  pickGivens,
  pressOnBoard,
} from '../../../src/core/exact-cover/timeline/choosing.js';
import { exerciseSaveOf, replayExercise } from '../../../src/play/exact-cover/exercise-save.js';
import { passGivens } from '../../../src/core/exact-cover/timeline/givens.js';
import { refusalOf } from '../../../src/language/exact-cover/refusal.js';
import { Timeline } from '../../../src/core/exact-cover/timeline/timeline.js';
import { finish } from '../../../src/core/shared/work.js';
import { viewPanels } from '../../../src/language/en/view-panels.js';

function start(name: string, ...picks: number[]) {
  const { problem, conditions, board } = exampleNamed(name)!;
  const timeline = new Timeline(problem, { conditions, firstOnly: true });
  for (const option of picks) finish(pick(timeline, option));
  return { timeline, board: board! };
}

test('a wrong row is shown before its dead end, and is not offered again', () => {
  const { timeline } = start('knuth', 3, 5);
  assert.deepEqual([timeline.step, optionsOf(timeline)], [{ type: 'try', row: 5 }, []]);
  finish(goOn(timeline));
  assert.deepEqual(timeline.step, { type: 'dead-end', column: 0 });
  finish(goOn(timeline));
  assert.deepEqual(optionsOf(timeline), [1, 3]);
  assert.match(
    refusalOf(timeline, { kind: 'row', index: 5 }, viewPanels.refusals)!,
    /Row 6 has been tried/,
  );
});

test('each row or column that cannot be taken has its reason', () => {
  const { timeline } = start('knuth', 0, 3, 1);
  const why = (kind: 'row' | 'column', index: number) =>
    refusalOf(timeline, { kind, index }, viewPanels.refusals);
  assert.deepEqual(
    [
      why('row', 0),
      why('row', 1),
      why('row', 2),
      why('row', 3),
      why('column', 3),
      why('column', 2),
    ],
    [
      'Row 1 cannot be taken: it has no 1 in column B.',
      'Row 2 cannot be taken: it clashes with row 4 in column A.',
      undefined,
      'Row 4 is chosen already.',
      'Column D is covered already, by row 4.',
      'You are at column B. Choose one of its rows.',
    ],
  );
});

test('presses on the board narrow the rows down to one', () => {
  const { timeline, board } = start('langford-3', 0);
  // The 1s can lie on places 1 and 3, or on 3 and 5.
  assert.deepEqual(pressOnBoard(timeline, board, 5, []), { kind: 'tiles', tiles: [5] });
  assert.deepEqual(pressOnBoard(timeline, board, 7, [5]), { kind: 'row', index: 2 });
});

test('passing over the givens leaves out their steps and no others', () => {
  const { timeline: plain, board } = start('sudoku-9');
  const expected = [];
  while (!plain.ended) {
    plain.forward();
    const { step } = plain;
    const rows = step!.type === 'choose' ? step!.rows : 'row' in step! ? [step.row] : [];
    if (step!.type !== 'rule-out' && !rows.some((row) => board.givens!.has(row)))
      expected.push(plain.position);
  }
  const { timeline } = start('sudoku-9');
  const walk = (direction: 1 | -1) => {
    finish(timeline.seek(timeline.position + direction));
    finish(passGivens(timeline, board.givens!, direction));
    return timeline.position;
  };
  assert.deepEqual(
    expected.map(() => walk(1)),
    expected,
  );
  assert.deepEqual(
    expected.map(() => walk(-1)),
    [0, ...expected.slice(0, -1)].reverse(),
  );
});

test("a student's givens are written at once", () => {
  const { timeline, board } = start('sudoku-4');
  finish(pickGivens(timeline, board.givens!));
  assert.deepEqual(timeline.search.matrix.chosen, [...board.givens!]);
});

test('a saved exercise is replayed as far as its choices can be made', () => {
  const { timeline } = start('knuth', 0, 3, 1, 4);
  finish(timeline.seek(3));
  const save = exerciseSaveOf(timeline);
  const again = start('knuth').timeline;
  finish(replayExercise(again, save));
  assert.deepEqual(exerciseSaveOf(again), save);
  const other = start('knuth').timeline;
  finish(
    replayExercise(other, {
      ...save,
      picks: [
        [0, 0],
        [1, 0],
      ],
    }),
  );
  assert.deepEqual([other.position, other.search.matrix.chosen], [1, []]);
});
