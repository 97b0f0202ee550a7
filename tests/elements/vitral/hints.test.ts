import { expect, oneEvent } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import '../../../src/define/lang-de.js';
import '../../../src/define/lang-es.js';
import { findAll, heard, named, nameOf } from '../../support/dom.js';
import {
  board,
  cells,
  expectInSight,
  forgetSaves,
  mount,
  mountLocked,
  mountPorch,
  place,
  pressButton,
  settled,
  takeHint,
} from './game.js';

const advice = (game: Element) => nameOf(findAll(game, '[part=advice] p')[0]);

describe('hints in Vitral', () => {
  beforeEach(async () => {
    await forgetSaves();
    await setViewport({ width: 390, height: 664 });
  });

  it('says where to look, then why, and then makes the move', async () => {
    const game = await mountPorch();
    const [event] = await Promise.all([oneEvent(game, 'puzzle-hint'), pressButton(game, 'Hint')]);
    expect(event.detail).to.eql({ hints: 1 });
    expect(heard(game)).to.equal(
      'Only one die fits. Look at cell A. Which die can go there? A is row 2, column 2.',
    );
    await pressButton(game, 'Why');
    expect(advice(game)).to.equal('The glass asks for yellow at A. Other dice cannot go there.');
    expect(findAll(game, '.slot:not(.struck)').map(nameOf)).to.eql(['Yellow 2']);
    named(game, 'Red 1, ruled out');
    await pressButton(game, 'Next step');
    expect([findAll(cells(game)[4], '.ghost').length, board(game)[4]]).to.eql([1, 'empty']);
    await pressButton(game, 'Do it');
    expect([board(game)[4], findAll(game, '.ghost').length]).to.eql(['yellow 2', 0]);
  });

  it('steps back a beat, and takes the move at once', async () => {
    const game = await mountPorch();
    for (const name of ['Hint', 'Why', 'Previous step']) await pressButton(game, name);
    expect(advice(game)).to.match(/^Look at cell A/);
    await pressButton(game, 'Skip to the move');
    expect(game.progress).to.include({ moves: 1, hints: 1 });
  });

  it('shows what a cell can still take, and tells a screen reader', async () => {
    const game = await mount('chapter="13"');
    await pressButton(game, 'Hint');
    while (!advice(game).includes('above 4')) await pressButton(game, /^(Why|Next step)$/);
    const [cell] = findAll(game, '.pane.hinted');
    expect(findAll(cell, '.struck b').map(({ dataset }) => dataset.sign)).to.eql(['5', '6']);
    expect(nameOf(cell)).to.match(/^Row 2, column 3, empty\. Can take red 3, [^56]*$/);
  });

  it('plays a wrong die out to its dead end, and rubs the marks out', async () => {
    const game = await mountPorch();
    await place(game, 'Red 5', 0);
    for (const name of ['Hint', 'Why']) await pressButton(game, name);
    expect(advice(game)).to.match(/could not|would/);
    while (!advice(game).includes('dead end')) await pressButton(game, 'Next step');
    expect(findAll(game, '.clash, .slot.hinted').length).to.be.above(0);
    await takeHint(game);
    expect([board(game)[0], heard(game)]).to.eql(['empty', 'The red 5 is back in the tray.']);
    expect(findAll(game, '.ghost, .cross, .candidates, .letter').length).to.equal(0);
  });

  for (const lang of ['en', 'pt-BR', 'es', 'de']) {
    it(`wins an expert game on a phone with every light and sentence in sight, in ${lang}`, async () => {
      const game = await mountLocked(`seed="4" difficulty="expert" lang="${lang}"`);
      const [button] = findAll(game, '.hint-button');
      const place = JSON.stringify(button.getBoundingClientRect());
      while (!game.progress.solved) {
        button.click();
        await game.updateComplete;
        for (const animation of game.shadowRoot!.getAnimations()) animation.finish();
        const lit = findAll(game, '.hinted, .cited, .lit, .slot.struck');
        if (!game.progress.solved) expect(lit.length, advice(game)).to.be.above(0);
        for (const element of [button, ...lit, ...findAll(game, '.message p')])
          expectInSight(element);
        expect(JSON.stringify(button.getBoundingClientRect())).to.equal(place);
      }
      await settled(game);
      expect(game.progress).to.include({ moves: 20 });
    });
  }
});
