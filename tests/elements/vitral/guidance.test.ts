import { expect, oneEvent, waitUntil } from '@open-wc/testing';
import { emulateMedia, setViewport } from '@web/test-runner-commands';
import { expectAccessible, findAll, findNamed, named } from '../../support/dom.js';
import { press } from '../../support/input.js';
import { itWithMedia } from '../../support/media.js';
import {
  board,
  cells,
  fromMenu,
  forgetSaves,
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
import { slowIt } from '../../support/slow-it.js';

describe('help and the solver in Vitral', () => {
  before(() => setViewport({ width: 1000, height: 1000 }));
  beforeEach(forgetSaves);

  it('has all sixteen glyphs in its help', async () => {
    const game = await mountPorch();
    await fromMenu(game, 'Help');
    expect(findAll(game, '[part=panel] li').length).to.equal(16);
  });

  it('lets Algorithm X fill the window, and then gives it back', async () => {
    const game = await mountPorch();
    await place(game, 'Red 5', 1);
    await pressButton(game, 'Show solver');
    await Promise.all([oneEvent(game, 'cover-done'), pressButton(game, 'Next solution')]);
    await game.updateComplete;
    expect(board(game)).to.eql(PORCH_SOLUTION.map((die) => die.toLowerCase()));
    await pressButton(game, 'Hide solver');
    expect(board(game)).to.eql(['empty', 'red 5', 'empty', 'empty', 'empty', 'empty']);
  });

  it('offers the solver after a win, with its time beside the player’s', async () => {
    const game = await mountPorch();
    await winByHints(game);
    await waitUntil(() => /You took 0:\d\d\. Algorithm X takes [\d.]+\sms\./.test(text(game)));
    await pressButton(game, 'Show solver');
    await waitUntil(() => findAll(game, 'exact-cover-view').length === 1);
  });

  it('shows a broken rule unlike an instruction, and says how it is broken', async () => {
    const game = await mountPorch();
    const look = () => getComputedStyle(findAll(game, '.message')[0]).backgroundColor;
    const plain = look();
    await place(game, 'Red 5', 2);
    await place(game, 'Green 4', 5);
    expect(text(game)).to.match(/add up to 8\.\s+Broken\. These dice make 9\./);
    expect(look()).not.to.equal(plain);
  });

  it('draws a sum as dice that are added, and no die as an empty box', async () => {
    const game = await mountPorch();
    const signs = findAll(named(game, /^Column 3: the numbers add up/), '[data-sign]');
    expect(signs.map(({ dataset }) => dataset.sign).join('')).to.equal('?+?=8');
    for (const tile of findAll(game, '.rule .tile'))
      expect(findAll(tile, 'path[d^=M], [data-sign]').length).to.equal(1);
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
    await fromMenu(game);
    expect(findNamed(game, /^(Hint|Show solver)$/)).to.equal(undefined);
  });

  for (const scheme of ['light', 'dark']) {
    slowIt(`passes axe in each state, ${scheme}`, async () => {
      const game = await mount('sound="on"');
      game.style.setProperty('--puzzle-color-scheme', scheme);
      await settled(game);
      await expectAccessible(game);
      for (const name of [
        'Menu',
        'Help',
        'Menu',
        'Chapters',
        /^13\./,
        'Got it',
        'Hint',
        'Why',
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

  itWithMedia('prints the rules in words, and no buttons', async () => {
    const game = await mountPorch();
    await emulateMedia({ media: 'print' });
    const printed = text(game);
    await emulateMedia({ media: 'screen' });
    expect(printed).to.contain('Column 3: the numbers add up to 8.').and.not.contain('Hint');
    named(game, 'Hint');
  });

  itWithMedia('prints its title with the window, and no focus ring', async () => {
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
