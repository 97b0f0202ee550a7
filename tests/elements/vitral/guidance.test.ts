import { expect, oneEvent, waitUntil } from '@open-wc/testing';
import { emulateMedia, setViewport } from '@web/test-runner-commands';
import { expectAccessible, findAll, findNamed, heard, named } from '../../support/dom.js';
import { press } from '../../support/input.js';
import {
  board,
  cells,
  mount,
  mountPorch,
  place,
  PORCH,
  PORCH_SOLUTION,
  pressButton,
  settled,
  text,
  winByHints,
} from './game.js';

const isFirefox = navigator.userAgent.includes('Firefox');

describe('hints, help and the solver in Vitral', () => {
  before(() => setViewport({ width: 1000, height: 1000 }));
  beforeEach(() => localStorage.clear());

  it('explains the next deduction, and makes it on the second press', async () => {
    const game = await mountPorch();
    await pressButton(game, 'Hint');
    await waitUntil(() => findNamed(game, 'Do it'));
    expect(heard(game)).to.equal(
      'Row 2, column 2 can only take the yellow 2. Row 2, column 2: the die must be yellow. ' +
        'That rules out red 1, red 5, green 4, blue 3.',
    );
    expect(board(game)[4]).to.equal('empty');
    await pressButton(game, 'Do it');
    expect(board(game)[4]).to.equal('yellow 2');
  });

  it('points out a die that breaks nothing yet, but leads nowhere', async () => {
    const game = await mountPorch();
    await place(game, 'Red 5', 0);
    await pressButton(game, 'Hint');
    await pressButton(game, 'Do it');
    expect(heard(game)).to.equal('Red 5: tray.');
  });

  it('has all sixteen glyphs in its help', async () => {
    const game = await mountPorch();
    await pressButton(game, 'Help');
    expect(findAll(game, '[part=panel] li').length).to.equal(16);
  });

  it('lets Algorithm X fill the window, and then gives it back', async () => {
    const game = await mountPorch();
    await place(game, 'Red 5', 1);
    await Promise.all([oneEvent(game, 'cover-done'), pressButton(game, 'Show solver')]);
    await game.updateComplete;
    expect(board(game)).to.eql(PORCH_SOLUTION.map((die) => die.toLowerCase()));
    await pressButton(game, 'Hide solver');
    expect(board(game)).to.eql(['empty', 'red 5', 'empty', 'empty', 'empty', 'empty']);
  });

  it('serves a view of the author’s own, inside it or by for', async () => {
    const game = await mount(
      'id="porch"',
      `${JSON.stringify(PORCH)}<exact-cover-view></exact-cover-view>`,
    );
    game.insertAdjacentHTML('afterend', '<exact-cover-view for="porch"></exact-cover-view>');
    for (const view of document.querySelectorAll('exact-cover-view')) {
      await waitUntil(() => view.current?.primary.length === 6);
      expect(view.offsetHeight).to.be.above(100);
    }
  });

  it('can do without hints and the solver', async () => {
    const game = await mountPorch('hints="off" solver="off"');
    expect(findNamed(game, /^(Hint|Show solver)$/)).to.equal(undefined);
  });

  for (const scheme of ['light', 'dark']) {
    it(`passes axe in each state, ${scheme}`, async () => {
      const game = await mount('sound="on"');
      game.style.setProperty('--puzzle-color-scheme', scheme);
      await settled(game);
      await expectAccessible(game);
      for (const name of [
        'Help',
        'Chapters',
        /^13\./,
        'Got it',
        'Hint',
        'Show solver',
        'Hide solver',
      ]) {
        await pressButton(game, name);
        await expectAccessible(game);
      }
      await winByHints(game);
      await settled(game);
      await expectAccessible(game);
    });
  }

  // Firefox's driver cannot emulate media.
  (isFirefox ? it.skip : it)('prints the rules in words, and no buttons', async () => {
    const game = await mountPorch();
    await emulateMedia({ media: 'print' });
    const printed = text(game);
    await emulateMedia({ media: 'screen' });
    expect(printed).to.contain('Column 3: the numbers add up to 8.').and.not.contain('Hint');
    named(game, 'Hint');
  });

  (isFirefox ? it.skip : it)('prints its title with the window, and no focus ring', async () => {
    const game = await mountPorch();
    cells(game)[0].focus();
    await press('ArrowRight');
    await emulateMedia({ media: 'print' });
    const { breakInside } = getComputedStyle(findAll(game, '[part=card]')[0]);
    const { outlineStyle, boxShadow } = getComputedStyle(cells(game)[1]);
    await emulateMedia({ media: 'screen' });
    expect([breakInside, outlineStyle, boxShadow]).to.eql(['avoid', 'none', 'none']);
  });
});
