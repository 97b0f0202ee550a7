import { expect, fixtureCleanup, oneEvent } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { findAll, findNamed, named } from '../../support/dom.js';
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
      expect(text(game)).to.match(/new symbol/i);
      for (const example of [kept, broken]) named(game, example, '[role=img]');
      await pressButton(game, 'Got it');
    }
    expect(text(await revisit())).not.to.match(/new symbol/i);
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
