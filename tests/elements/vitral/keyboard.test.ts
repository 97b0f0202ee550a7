import { expect, oneEvent } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { focused, heard, named, nameOf } from '../../support/dom.js';
import { press } from '../../support/input.js';
import { board, cells, expectInSight, forgetSaves, mount, mountPorch } from './game.js';

async function after(...keys: string[]) {
  await press(...keys);
  return nameOf(focused());
}

describe('Vitral by keyboard', () => {
  before(() => setViewport({ width: 1000, height: 900 }));
  beforeEach(forgetSaves);

  it('is won with Tab, the arrows and Enter', async () => {
    const game = await mountPorch();
    const solved = oneEvent(game, 'puzzle-solved');
    cells(game)[0].focus();
    await press('Tab');
    // The tray's stop passes on to the next die, so this takes them in order.
    const ways = [[], ['ArrowDown'], ['ArrowRight'], ['End'], ['ArrowUp'], ['ArrowLeft']];
    for (const way of ways) await press('Enter', 'Shift+Tab', ...way, ' ', 'Tab');
    expect((await solved).detail.moves).to.equal(6);
    expect(heard(game)).to.match(/^Solved in/);
  });

  it('brings the page along when the arrows leave the screen', async () => {
    // Firefox scrolls by whole pixels, which can leave a part of one outside.
    const padding = '<style>html { scroll-padding: 1px }</style>';
    const game = await mount('chapter="13" style="margin: 800px 0"');
    game.insertAdjacentHTML('afterend', padding);
    cells(game)[0].focus();
    cells(game)[0].scrollIntoView({ block: 'end' });
    await press('ArrowDown', 'ArrowDown', 'ArrowDown');
    expectInSight(cells(game)[15]);
    cells(game)[15].scrollIntoView({ block: 'start' });
    await press('ArrowUp', 'ArrowUp');
    expectInSight(cells(game)[5]);
  });

  it('has one tab stop for the window and one for the tray, and reaches the glyphs', async () => {
    const game = await mountPorch();
    named(game, 'Undo').focus();
    expect(await after('Shift+Tab', 'Shift+Tab')).to.equal('Row 1, column 1, empty');
    expect(await after('ArrowLeft')).to.match(/^Row 1: each number/);
    expect(await after('End', 'ArrowUp')).to.match(/^Column 3: the numbers/);
    expect(await after('ArrowDown', 'ArrowDown', 'ArrowLeft')).to.equal(
      'Row 2, column 2, empty. Rule: the die must be yellow',
    );
    expect(await after('Tab')).to.equal('Red 1');
    expect(await after('End')).to.equal('Blue 3');
    expect(await after('Tab')).to.equal('Undo');
  });

  it('brings a die by its number, sends it back with Delete, and undoes with Ctrl+Z', async () => {
    const game = await mountPorch();
    cells(game)[0].focus();
    const held = [];
    for (const key of ['5', '6', '3', 'Delete', 'Control+z']) {
      await press(key);
      held.push(board(game)[0]);
    }
    expect(held).to.eql(['red 5', 'red 5', 'blue 3', 'empty', 'blue 3']);
  });

  it('says so when a number brings no die', async () => {
    const game = await mountPorch();
    cells(game)[0].focus();
    await press('6');
    expect(heard(game)).to.equal('The tray has no 6 to bring.');
  });

  it('lets go with Escape', async () => {
    const game = await mountPorch();
    cells(game)[0].focus();
    await press('1', 'Enter', 'Escape', 'ArrowRight', 'Enter');
    expect(board(game).slice(0, 2)).to.eql(['red 1', 'empty']);
  });

  it('takes the focus to the way back from the solver', async () => {
    const game = await mountPorch();
    named(game, 'Menu').focus();
    await press('Enter');
    named(game, 'Show solver').focus();
    expect(await after('Enter')).to.equal('Hide solver');
  });

  it('keeps the focus when the button that had it goes', async () => {
    const game = await mountPorch();
    named(game, 'Menu').focus();
    expect(await after('Enter', 'Tab')).to.equal('Close');
    named(game, 'Help').focus();
    expect(await after('Enter')).to.equal('Close');
    expect(await after('Enter')).to.equal('Row 1, column 1, empty');
  });
});
