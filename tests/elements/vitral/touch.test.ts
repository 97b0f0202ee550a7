import { expect, oneEvent } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { findAll } from '../../support/dom.js';
import { touch } from '../../support/input.js';
import {
  board,
  cells,
  inTray,
  forgetSaves,
  mount,
  mountPorch,
  PORCH_SOLUTION,
  settled,
} from './game.js';
import { slowIt } from '../../support/slow-it.js';

describe('Vitral on a phone', () => {
  beforeEach(async () => {
    await forgetSaves();
    await setViewport({ width: 390, height: 844 });
  });

  slowIt('is won by dragging a finger', async () => {
    const game = await mountPorch();
    const solved = oneEvent(game, 'puzzle-solved');
    for (const [cell, die] of PORCH_SOLUTION.entries()) {
      await touch(inTray(game, die), cells(game)[4], cells(game)[cell]);
      await settled(game);
    }
    expect((await solved).detail.moves).to.equal(6);
  });

  it('is won by tap then tap, with the die or the cell first', async () => {
    const game = await mountPorch();
    for (const [cell, die] of PORCH_SOLUTION.entries()) {
      const spots = [inTray(game, die), cells(game)[cell]];
      for (const spot of cell % 2 ? spots : spots.reverse()) await touch(spot);
      await settled(game);
    }
    expect(board(game)).to.eql(PORCH_SOLUTION.map((die) => die.toLowerCase()));
  });

  it('gives a finger 44 px in the largest window, and fits in 320 px', async () => {
    const game = await mount('seed="3" rows="5" cols="5" difficulty="hard"');
    const widths = findAll(game, '.pane, .slot').map((target) => target.offsetWidth);
    expect(Math.min(...widths)).to.be.at.least(44);
    await setViewport({ width: 320, height: 640 });
    const box = findAll(game, '[part=window]')[0].getBoundingClientRect();
    expect([box.left >= 0, box.right <= 320]).to.eql([true, true]);
    expect(document.documentElement.scrollWidth).to.be.at.most(320);
  });
});
