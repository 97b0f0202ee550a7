import { expect, oneEvent } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { heard, named, nameOf } from '../../support/dom.js';
import { click, drag } from '../../support/input.js';
import {
  board,
  cells,
  fromMenu,
  inTray,
  forgetSaves,
  mountPorch,
  place,
  PORCH_SOLUTION,
  pressButton,
  settled,
  text,
} from './game.js';
import { slowIt } from '../../support/slow-it.js';

describe('Vitral by mouse', () => {
  before(() => setViewport({ width: 1000, height: 900 }));
  beforeEach(forgetSaves);

  slowIt('is won by dragging', async () => {
    const game = await mountPorch();
    const solved = oneEvent(game, 'puzzle-solved');
    for (const [cell, die] of PORCH_SOLUTION.entries()) {
      await drag(inTray(game, die), cells(game)[cell]);
      await settled(game);
    }
    expect((await solved).detail).to.include({ moves: 6, hints: 0 });
    expect(text(game)).to.contain('Solved in');
  });

  it('swaps dice, and takes them back to the tray', async () => {
    const game = await mountPorch();
    const dragTo = async (from: Element, to: Element) => {
      await drag(from, to);
      await settled(game);
      return board(game).slice(0, 2);
    };
    await place(game, 'Red 1', 0);
    await place(game, 'Blue 3', 1);
    expect(await dragTo(cells(game)[0], cells(game)[1])).to.eql(['blue 3', 'red 1']);
    expect(await dragTo(inTray(game, 'Red 5'), cells(game)[0])).to.eql(['red 5', 'red 1']);
    expect(await dragTo(cells(game)[1], inTray(game, 'Blue 3'))).to.eql(['red 5', 'empty']);
  });

  it('leaves a die where it was when it is dropped on nothing', async () => {
    const game = await mountPorch();
    await drag(inTray(game, 'Red 1'), named(game, 'Menu'));
    await settled(game);
    expect(inTray(game, 'Red 1').getAttribute('aria-pressed')).to.equal('false');
    expect(named(game, 'Undo').getAttribute('aria-disabled')).to.equal('true');
  });

  it('judges after every move, and names the dice at fault', async () => {
    const game = await mountPorch();
    await place(game, 'Red 5', 0);
    await place(game, 'Green 4', 2);
    expect(heard(game)).to.equal(
      'Green 4: row 1, column 3. Row 1: each number is greater than the one before. Broken. ' +
        'The red 5 comes before the green 4. ' +
        'At fault: red 5, row 1, column 1; green 4, row 1, column 3.',
    );
    expect(nameOf(cells(game)[0])).to.equal('Row 1, column 1, red 5, at fault');
    await place(game, 'Green 4', 5);
    named(game, 'Column 3: the numbers add up to 8. Satisfied.');
    named(game, 'Column 1: exactly 2 dice are red. Open.');
  });

  it('reads a glyph out in words', async () => {
    const game = await mountPorch();
    await pressButton(game, /^Column 3/);
    expect(text(game)).to.contain('Column 3: the numbers add up to 8. Open.');
    await click(cells(game)[4]);
    expect(text(game)).to.contain('Row 2, column 2: the die must be yellow. Choose a die');
    expect(cells(game)[4].getAttribute('aria-selected')).to.equal('true');
    expect(getComputedStyle(cells(game)[4], '::before').borderStyle).to.equal('dashed');
    await pressButton(game, /^Column 3/);
    expect(cells(game)[4].getAttribute('aria-selected')).to.equal('false');
  });

  it('undoes, redoes, and undoes a restart', async () => {
    const game = await mountPorch();
    await place(game, 'Red 1', 0);
    const first = [];
    for (const name of ['Undo', 'Redo', 'Restart', 'Undo']) {
      await (name === 'Restart' ? fromMenu : pressButton)(game, name);
      first.push(board(game)[0]);
    }
    expect(first).to.eql(['empty', 'red 1', 'empty', 'red 1']);
  });
});
