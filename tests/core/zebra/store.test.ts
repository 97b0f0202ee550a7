import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { nextPress, shownBeat } from '../../../src/play/shared/advice.js';
import { timeOn } from '../../../src/play/shared/clock.js';
import { historyStep } from '../../../src/play/shared/state.js';
import { finish } from '../../../src/core/shared/work.js';
import { cellOf } from '../../../src/core/zebra/cell.js';
import { generate } from '../../../src/language/zebra/generate.js';
import { checking } from '../../../src/core/zebra/checking.js';
import { adviceFor } from '../../../src/play/zebra/reasoning.js';
import { shownMarks } from '../../../src/play/zebra/selectors.js';
import { createZebraStore } from '../../../src/play/zebra/zebra-store.js';

const puzzle = generate({ seed: 1, houses: 3, categories: 2 });
const solution = finish(checking(puzzle)).solution!;
const right = solution.flatMap((house, value) => (value < 3 ? [] : cellOf(house, value)));
const shifted = solution.flatMap((house, value) =>
  value < 3 ? [] : cellOf((house + 1) % 3, value),
);

function start(ticks: number[] = []) {
  const store = createZebraStore({ puzzle, solution, language: 'en' });
  for (const cell of ticks) store.dispatch({ type: 'mark', cell, mark: 'yes' });
  const said = () => shownBeat(store.getState().advice)?.text;
  return { ...store, said, at: (cell: number) => shownMarks(store.getState()).at(cell) };
}

describe('the zebra store', () => {
  it('cycles a cell, and leaves each earlier state as it was', () => {
    const game = start();
    const states = [0, 1, 2].map(
      () => (game.dispatch({ type: 'cycle', cell: right[0] }), game.getState()),
    );
    assert.deepEqual(
      states.map((state) => shownMarks(state).at(right[0])),
      ['no', 'yes', 'blank'],
    );
  });

  it('keeps the pencil off ink, and inks it in as one move', () => {
    const game = start([right[0]]);
    game.dispatch({ type: 'toggle-pencil' });
    game.dispatch({ type: 'cycle', cell: right[0] });
    game.dispatch({ type: 'place', cell: shifted[3] });
    game.dispatch({ type: 'place', cell: right[3] });
    game.dispatch({ type: 'rule-out', cells: [shifted[4]] });
    const cells = [right[0], shifted[3], right[3], shifted[4]];
    assert.deepEqual(cells.map(game.at), ['yes', 'blank', 'pencil-yes', 'pencil-no']);
    game.dispatch({ type: 'ink-pencil' });
    assert.deepEqual(cells.map(game.at), ['yes', 'crossed', 'yes', 'no']);
    game.dispatch({ type: 'undo' });
    assert.equal(game.at(right[3]), 'pencil-yes');
  });

  it('says "not quite" of a full grid that is wrong, and locks one that is right', () => {
    assert.match(start(shifted).said()!, /^Not quite/);
    assert.equal(start(shifted.slice(1)).said(), undefined);
    const game = start(right);
    game.dispatch({ type: 'cycle', cell: right[0] });
    assert.deepEqual([game.getState().isWon, game.getState().history.played], [true, right.length]);
  });

  it('has Check name each wrong mark without calling it confirmed', () => {
    const game = start([shifted[0], right[4], shifted[3]]);
    game.dispatch({ type: 'check' });
    const texts = game.getState().advice!.beats.map(({ text }) => text);
    assert.equal(texts.length, 2);
    for (const text of texts) assert.match(text, /^2 marks are wrong: the tick at House \d/);
  });

  it('starts the clock afresh after a win, and gives the win back with Undo', () => {
    const game = start(right);
    game.dispatch({ type: 'run-clock', isRunning: true, now: 100 });
    game.dispatch({ type: 'run-clock', isRunning: false, now: 4100 });
    game.dispatch({ type: 'restart' });
    assert.match(game.said()!, /Undo/);
    assert.equal(timeOn(game.getState().clock), 0);
    game.dispatch({ type: 'undo' });
    assert.deepEqual([game.getState().isWon, timeOn(game.getState().clock)], [true, 4000]);
  });

  it('gives a hint a beat at a time, and marks only at the last press', () => {
    const game = start();
    game.dispatch({ type: 'advise', advice: finish(adviceFor(game.getState())), isHint: true });
    assert.equal(nextPress(game.getState().advice), 'why');
    while (nextPress(game.getState().advice) !== 'doIt')
      game.dispatch({ type: 'step-advice', by: 1 });
    assert.equal(game.getState().history.played, 0);
    game.dispatch({ type: 'accept-advice' });
    const { history, hints, advice } = game.getState();
    assert.deepEqual([history.played, hints, nextPress(advice)], [1, 1, 'hint']);
  });

  it('tells every listener of the changes in one order, also when a listener dispatches', () => {
    const game = start();
    const heard: unknown[] = [];
    game.subscribe(({ action }) => action.type === 'cycle' && game.dispatch({ type: 'undo' }));
    game.subscribe((change) => heard.push(historyStep(change)));
    game.dispatch({ type: 'cycle', cell: right[0] });
    game.dispatch({ type: 'redo' });
    game.dispatch({ type: 'redo' });
    assert.deepEqual(heard, ['move', 'undo', 'redo', undefined]);
  });
});
