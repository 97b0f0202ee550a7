import { expect, fixtureCleanup, oneEvent, waitUntil } from '@open-wc/testing';
import { executeServerCommand, setViewport } from '@web/test-runner-commands';
import { chapters } from '../../../src/define/vitral.js';
import { findAll, findNamed, heard, named } from '../../support/dom.js';
import { frame } from '../../support/input.js';
import {
  board,
  forgetSaves,
  mount,
  fromMenu,
  pressButton,
  takeHint,
  text,
  winByHints,
} from './game.js';
import { slowIt } from '../../support/slow-it.js';

function revisit(attributes = '') {
  fixtureCleanup();
  return mount(attributes);
}

describe('the Vitral campaign', () => {
  before(() => setViewport({ width: 1000, height: 900 }));
  beforeEach(forgetSaves);

  it('tells the goal first, and then shows the card of each new symbol, once', async () => {
    expect(text(await mount()))
      .to.contain('Fill the window')
      .and.not.match(/new symbol/i);
    await pressButton(await revisit(), 'Got it');
    const game = await revisit();
    for (const [kept, broken] of [
      [/^Satisfied: purple$/, /^Broken: (?!purple)/],
      [/^Satisfied: 6$/, /^Broken: [1-5]/],
    ]) {
      await waitUntil(() => /new symbol/i.test(text(game)));
      for (const example of [kept, broken]) named(game, example, '[role=img]');
      named(game, 'Got it').click();
      await game.updateComplete;
    }
    expect(text(await revisit())).not.to.match(/new symbol/i);
  });

  it('keeps a new symbol’s card through a double tap', async () => {
    const game = await mount();
    // Both taps have one time, so that a slow machine cannot part them.
    game.parentElement!.addEventListener(
      'click',
      (tap) => Object.defineProperty(tap, 'timeStamp', { value: 1 }),
      true,
    );
    const { right, bottom } = named(game, 'Got it').getBoundingClientRect();
    const spot = [Math.round(right) - 20, Math.round(bottom) - 10];
    for (let taps = 0; taps < 2; taps++) {
      await waitUntil(() => findNamed(game, 'Got it'));
      expect(game.shadowRoot!.elementFromPoint(spot[0], spot[1])!.textContent).to.contain('Got it');
      await executeServerCommand('touch', [spot]);
      await frame();
      await frame();
    }
    named(game, /^Satisfied: purple$/, '[role=img]');
  });

  slowIt('makes an occasion of chapter 13, and more of one when all are won', async () => {
    let game = await mount('chapter="13"');
    await winByHints(game);
    await waitUntil(() => text(game).includes('The Rose Window is alight'));
    expect(heard(game)).to.match(/^Solved in .* The Rose Window is alight/);
    expect(findAll(game, '.finale .satisfied').length).to.equal(1);

    fixtureCleanup();
    await forgetSaves();
    const known = chapters.slice(0, 12).map(({ id }) => id);
    localStorage.setItem(
      'stripes-and-suspects:vitral:progress',
      JSON.stringify({ version: 1, chapter: 13, known }),
    );
    game = await mount();
    await winByHints(game);
    await waitUntil(() => text(game).includes('All 13 windows are alight'));
    expect(findAll(game, '.finale .satisfied').length).to.equal(13);
  });

  it('goes on to the next chapter, and keeps progress and moves over a reload', async () => {
    let game = await mount();
    expect(await winByHints(game)).to.include({ moves: 6, hints: 6 });
    await pressButton(game, 'Next chapter');
    await takeHint(game);
    const before = board(game);

    game = await revisit();
    expect([game.current!.title, board(game)]).to.eql(['The Tally', before]);
    await fromMenu(game, 'Chapters');
    named(game, '1. First Light, solved');
    named(game, '2. The Tally');
  });

  it('loses no moves between chapters even when nothing is saved', async () => {
    const game = await mount('save="off"');
    await takeHint(game);
    const before = board(game);
    for (const name of [/^13\./, /^1\./]) await fromMenu(game, 'Chapters', name);
    expect([board(game), localStorage.length]).to.eql([before, 0]);
  });

  it('makes endless windows to order, and warns before it replaces one', async () => {
    let game = await mount();
    await fromMenu(game, 'Endless windows');
    for (const select of findAll<HTMLSelectElement>(game, 'select')) {
      select.selectedIndex = 0;
      select.dispatchEvent(new Event('change'));
      await game.updateComplete;
    }
    await Promise.all([oneEvent(game, 'puzzle-ready'), pressButton(game, 'Start')]);
    const level = game.current;
    expect(level).to.include({ rows: 2, cols: 3, difficulty: 'easy' });
    await takeHint(game);

    game = await revisit();
    expect(game.current).to.eql(level);
    await fromMenu(game, 'Chapters', /^3\./);
    await fromMenu(game, 'Endless windows');
    expect(text(game)).to.contain('will be lost');
    await pressButton(game, 'Keep playing');
    expect(game.current).to.eql(level);
  });

  it('offers no other level beside one that the author chose', async () => {
    const game = await mount('chapter="2"');
    await winByHints(game);
    await fromMenu(game);
    expect(findNamed(game, /^(Chapters|Next chapter|New puzzle)$/)).to.equal(undefined);
  });

  it('still plays with damaged saves', async () => {
    await winByHints(await mount());
    fixtureCleanup();
    const damage = {
      version: 1,
      game: 'vitral',
      played: 1,
      time: 0,
      hints: 0,
      known: 7,
      chapter: 'x',
    };
    for (const key of Object.keys(localStorage)) {
      localStorage.setItem(key, JSON.stringify({ ...damage, moves: [{ piece: 40, to: 0 }] }));
    }
    expect(await winByHints(await mount())).to.include({ moves: 6 });
  });
});
