import { expect, waitUntil } from '@open-wc/testing';
import { sendMouse, setViewport } from '@web/test-runner-commands';
import { chapters } from '../../../src/define/vitral.js';
import { VitralPuzzle } from '../../../src/define/vitral-puzzle.js';
import { findAll, named } from '../../support/dom.js';
import { centreOf, drag, press, touch } from '../../support/input.js';
import {
  board,
  cells,
  expectInSight,
  forgetSaves,
  fromMenu,
  inTray,
  mountLocked,
  mountPorch,
  overlap,
  settled,
  tapInSight,
  text,
  winByHints,
} from './game.js';
import { slowIt } from '../../support/slow-it.js';

const COLORS: Record<string, string> = {
  R: 'Red',
  Y: 'Yellow',
  G: 'Green',
  B: 'Blue',
  P: 'Purple',
};

const SETTINGS = [
  ['a phone', 390, 664, ''],
  ['a phone on its side', 750, 342, ''],
  ['a blog column', 1280, 720, 'width: 680px; margin: auto'],
  ['a slide', 960, 700, ''],
  ['the full page', 1280, 720, ''],
  ['a height that the page gives', 800, 600, 'height: 480px'],
] as const;

describe('Vitral’s frame', () => {
  beforeEach(forgetSaves);

  slowIt('lets a finger win chapter 13 on a phone that cannot scroll', async () => {
    await setViewport({ width: 390, height: 664 });
    const game = await mountLocked('chapter="13"');
    const top = scrollY;
    for (const rule of findAll(game, '.rule')) {
      await tapInSight(game, rule);
      expectInSight(findAll(game, '.message p')[0]);
    }
    for (const [cell, [color, pips]] of chapters[12].solution!.entries()) {
      await tapInSight(game, inTray(game, `${COLORS[color]} ${pips}`));
      await tapInSight(game, cells(game)[cell]);
    }
    expectInSight(findAll(game, '[part=banner]')[0]);
    expect([game.progress.solved, scrollY]).to.eql([true, top]);
    const widths = findAll(game, '.pane, .slot').map((target) => target.offsetWidth);
    expect(Math.min(...widths)).to.be.at.least(44);
  });

  it('has all of the largest window and its title in sight on a phone held sideways', async () => {
    await setViewport({ width: 750, height: 342 });
    const game = await mountLocked('seed="3" rows="5" cols="5" difficulty="hard"');
    expect(game.offsetHeight).to.be.at.most(342);
    findAll(game, '.title, .pane, .slot, .rule, .hint-button').forEach(expectInSight);
  });

  it('has a button for the solver where there is room', async () => {
    for (const [width, height, isShown] of [
      [390, 664, false],
      [680, 720, true],
      [1280, 720, true],
    ] as const) {
      await setViewport({ width, height });
      const game = await mountLocked('chapter="13" lang="pt"');
      const [button] = findAll(game, '.solver-button');
      expect(button.checkVisibility()).to.equal(isShown);
      if (isShown) expectInSight(button);
    }
  });

  for (const [setting, width, height, style] of SETTINGS) {
    slowIt(`keeps one size, with all in sight, in ${setting}`, async () => {
      await setViewport({ width, height });
      const own = style.startsWith('height') ? style : '';
      const game = await mountLocked(`chapter="13" style="${own}"`, style);
      const size = game.offsetHeight;
      const expectFit = (selector: string) => {
        const found = findAll(game, selector).filter((one) => one.checkVisibility());
        expect([game.offsetHeight, found.length > 0]).to.eql([size, true]);
        found.forEach(expectInSight);
      };
      const press = (name: string) => tapInSight(game, named(game, name));
      expectFit('.pane, .slot, .rule, .game > .controls button');
      const chips = findAll(game, '.rule .glyph').map((chip) => chip.getBoundingClientRect());
      expect(chips.some((a) => chips.some((b) => a !== b && overlap(a, b)))).to.equal(false);
      await press('Hint');
      expectFit('.pane, .slot, [part=advice] :is(p, button)');
      await press('Menu');
      expectFit('[part=panel] button');
      await tapInSight(game, named(game, 'Show solver', '[part=panel] button'));
      expectFit('.pane, exact-cover-view');
      await press('Hide solver');
      await winByHints(game);
      await settled(game);
      await waitUntil(() => /Algorithm X takes/.test(text(game)));
      expectFit('.pane, [part=banner], .finale :is(strong, p, button)');
    });
  }
});

describe('Vitral as a guest', () => {
  beforeEach(async () => {
    await forgetSaves();
    await setViewport({ width: 1280, height: 1000 });
  });

  /** The events of these types that reach the document while `act` runs. */
  async function leaked(types: string[], act: () => Promise<unknown>) {
    const heard: Event[] = [];
    const listening = new AbortController();
    for (const type of types) {
      document.addEventListener(type, (event) => heard.push(event), { signal: listening.signal });
    }
    await act();
    listening.abort();
    return heard;
  }

  for (const style of ['transform: scale(0.6); transform-origin: 0 0', 'zoom: 1.3']) {
    it(`keeps a dragged die under the pointer with ${style}`, async () => {
      const game = await mountPorch(`style="${style}"`);
      const [die] = findAll(inTray(game, 'Red 1'), '.die');
      const [x, y] = centreOf(cells(game)[0]);
      await sendMouse({ type: 'move', position: centreOf(die) });
      await sendMouse({ type: 'down' });
      await sendMouse({ type: 'move', position: [x, y] });
      const [left, top] = centreOf(die);
      await sendMouse({ type: 'up' });
      await settled(game);
      expect(Math.hypot(left - x, top - y)).to.be.below(3);
      expect(board(game)[0]).to.equal('red 1');
    });
  }

  it('keeps the start of a drag from a carousel, and leaves it any other swipe', async () => {
    const game = await mountPorch();
    const types = ['pointerdown', 'mousedown', 'touchstart', 'touchmove', 'touchend'];
    for (const [at, move] of [drag, touch].entries()) {
      const die = inTray(game, ['Red 1', 'Blue 3'][at]);
      expect(await leaked(types, () => move(die, cells(game)[4], cells(game)[at]))).to.eql([]);
      await settled(game);
    }
    expect(board(game).slice(0, 2)).to.eql(['red 1', 'blue 3']);
    expect(
      await leaked(['pointerdown'], () => drag(cells(game)[5], cells(game)[3])),
    ).to.have.length(1);
  });

  it('stops the keys that it uses, and no others', async () => {
    const game = await mountPorch();
    await fromMenu(game);
    const keys = await leaked(['keydown'], async () => {
      await press('Escape');
      cells(game)[0].focus();
      await press('ArrowLeft', 'ArrowLeft', 'End', '4', 'Backspace', ' ', 'Escape', 'Escape', 's');
    });
    expect(keys.map((event) => (event as KeyboardEvent).key)).to.eql(['Escape', 's']);
  });

  it('takes a page’s own words', async () => {
    VitralPuzzle.addLanguage('eo', { vitral: { invitation: 'Trenu la kubojn.' } });
    expect(text(await mountPorch('lang="eo"'))).to.contain('Trenu la kubojn.');
  });
});
