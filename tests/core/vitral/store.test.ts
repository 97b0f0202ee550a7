import assert from 'node:assert/strict';
import { test } from 'node:test';
import { remark } from '../../../src/play/shared/advice.js';
import { codeOf } from '../../../src/core/vitral/die.js';
import { chapters, judge, type Level } from '../../../src/define/vitral.js';
import { PROGRESS_FORMAT } from '../../../src/play/vitral/campaign.js';
import { examplesOf } from '../../../src/core/vitral/rule-examples.js';
import { createVitralStore, type VitralAction } from '../../../src/play/vitral/store.js';
import { viewOf } from '../../../src/elements/vitral/window/window-view.js';

const LEVEL: Level = {
  id: '',
  title: '',
  rows: 1,
  cols: 3,
  dice: ['R1', 'G1', 'B3'],
  rules: [{ type: 'cell-color', row: 0, col: 0, color: 'red' }],
};

const slot = (slot: number): VitralAction => ({ type: 'tap', holder: { slot } });
const cell = (cell: number): VitralAction => ({ type: 'tap', holder: { cell } });

function after(...actions: VitralAction[]) {
  const store = createVitralStore(LEVEL);
  for (const action of actions) store.dispatch(action);
  const state = store.getState();
  const dice = viewOf(state, 'en').position.board.map((die) => (die === null ? '-' : codeOf(die)));
  return { ...state, dice: dice.join(' ') };
}

test('two taps place a die in either order, swap two, or take one back', () => {
  const placed = [slot(0), cell(0), cell(1), slot(2)];
  assert.equal(after(...placed).dice, 'R1 B3 -');
  assert.equal(after(...placed, cell(0), cell(1)).dice, 'B3 R1 -');
  assert.equal(after(...placed, cell(0), slot(0)).dice, '- B3 -');
  assert.equal(after(slot(0), slot(0), cell(0)).dice, '- - -');
});

test('a drag moves a die only when it is dropped on another holder', () => {
  const drag = (over?: { cell: number }): VitralAction => ({
    type: 'drag',
    from: { slot: 1 },
    over,
  });
  assert.equal(after(drag({ cell: 2 }), { type: 'drop' }).dice, '- - G1');
  assert.equal(after(drag({ cell: 2 }), { type: 'let-go' }, { type: 'drop' }).dice, '- - -');
  const { history, chosen } = after(drag(), { type: 'drop' });
  assert.deepEqual([history.played, chosen], [0, undefined]);
});

test('a number brings its dice in turn', () => {
  const bring: VitralAction = { type: 'bring', cell: 0, pips: 1 };
  assert.equal(after(bring, bring).dice, 'G1 - -');
  assert.equal(after(bring, bring, bring).dice, 'R1 - -');
  assert.equal(after(bring, { type: 'clear', cell: 0 }).dice, '- - -');
});

test('no die moves after the win, or while the solver has the window', () => {
  const win = [0, 1, 2].flatMap((at) => [slot(at), cell(at)]);
  assert.equal(after(...win, { type: 'clear', cell: 0 }).isWon, true);
  const solver: VitralAction[] = [
    { type: 'show-panel', panel: 'solver' },
    { type: 'follow-search', search: { rows: [2] } },
    slot(0),
    cell(1),
  ];
  assert.equal(after(...solver).dice, 'B3 - -');
  assert.equal(after(...solver, { type: 'show-panel', panel: undefined }).dice, '- - -');
});

test('reading a rule, an undo or new advice lets go of what was chosen', () => {
  const advise: VitralAction = { type: 'advise', advice: remark('hint', 'Look.', {}) };
  for (const action of [{ type: 'ask-rule', rule: 0 }, { type: 'undo' }, advise] as const) {
    assert.equal(after(slot(0), cell(0), slot(1), action).chosen, undefined);
  }
});

test('the progress of two tabs adds up', () => {
  const at = (chapter: number, ...known: string[]) => ({ version: 1 as const, chapter, known });
  const merged = (mine: number) => PROGRESS_FORMAT.merge(at(mine, 'a'), at(5, 'b'), at(2)).kept;
  assert.deepEqual([merged(2), merged(3)], [at(5, 'b', 'a'), at(3, 'b', 'a')]);
});

test('the examples on a card keep and break its rule', () => {
  for (const level of chapters) {
    for (const rule of level.rules) {
      const { trait, kept = [], broken = [] } = examplesOf(rule, level);
      const states = [kept, broken].map((marks) => {
        const dice = marks.map((mark) => (trait === 'color' ? `${' RYGBP'[mark]}1` : `R${mark}`));
        const alone =
          'row' in rule ? { row: 0, col: 0 } : 'line' in rule ? { line: 'row', index: 0 } : {};
        const rules = [{ ...rule, ...alone }] as Level['rules'];
        return judge({ ...level, rows: 1, cols: dice.length, dice, rules }, dice)[0].state;
      });
      assert.deepEqual(states, ['satisfied', 'broken'], JSON.stringify(rule));
    }
  }
});
