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
  overlap,
  place,
  pressButton,
  settled,
  takeHint,
} from './game.js';
import { slowIt } from '../../support/slow-it.js';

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
      'Only one die fits. Only one die can go in A. Can you find it? A is row 2, column 2.',
    );
    await pressButton(game, 'Why');
    expect(advice(game)).to.equal(
      'The yellow glass takes only yellow. See what that leaves for A.',
    );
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
    expect(advice(game)).to.match(/^Only one die can go in A/);
    await pressButton(game, 'Skip to the move');
    expect(game.progress).to.include({ moves: 1, hints: 1 });
  });

  it('shows what a cell can still take, and tells a screen reader', async () => {
    const game = await mount('chapter="13"');
    await pressButton(game, 'Hint');
    while (!advice(game).includes('D must be a 2')) await pressButton(game, /^(Why|Next step)$/);
    const [cell] = findAll(game, '.pane.hinted');
    expect(findAll(cell, '.struck b').map(({ dataset }) => dataset.sign)).to.eql([
      '1',
      '3',
      '4',
      '5',
      '6',
    ]);
    expect(nameOf(cell)).to.match(/^Row 2, column 4, empty\. Can take yellow 2, [^13-6]*$/);
  });

  it('plays a wrong die out to its dead end, and rubs the marks out', async () => {
    const game = await mountPorch();
    await place(game, 'Red 5', 0);
    await pressButton(game, 'Hint');
    expect(advice(game)).to.match(/^The red 5 doesn’t belong in A/);
    while (!advice(game).includes('So take')) await pressButton(game, /^(Why|Next step)$/);
    expect(advice(game)).to.contain('would');
    expect(findAll(game, '.clash, .slot.hinted').length).to.be.above(0);
    await takeHint(game);
    expect([board(game)[0], heard(game)]).to.eql(['empty', 'The red 5 is back in the tray.']);
    expect(findAll(game, '.ghost, .cross, .candidates, .letter').length).to.equal(0);
  });

  it('names a wrong die at once, and takes back no other', async () => {
    const game = await mount('chapter="13"');
    await place(game, 'Red 6', 0);
    await place(game, 'Blue 2', 1);
    await pressButton(game, 'Hint');
    expect(heard(game)).to.match(/The red 6 doesn’t belong in A.* A is row 1, column 1\.$/);
    for (const name of ['Why', 'Do it']) await pressButton(game, name);
    expect(board(game).slice(0, 3)).to.eql(['empty', 'blue 2', 'empty']);
  });

  it('keeps its letters and crosses off the pips, and the glass’s pips in sight', async () => {
    const game = await mountLocked('chapter="13"');
    const [button] = findAll(game, '.hint-button');
    const pipsIn = (holder: Element) =>
      findAll(holder, '.pips path').map((pips) => pips.getBoundingClientRect());
    let crosses = 0;
    while (game.progress.moves < 7) {
      button.click();
      await game.updateComplete;
      for (const animation of game.shadowRoot!.getAnimations()) animation.finish();
      for (const mark of findAll(game, '.pane > :is(.letter, .reminder)')) {
        const others = findAll(mark.parentElement!, ':is(.die, .ghost, .candidates)');
        const box = mark.getBoundingClientRect();
        expect(
          others.flatMap(pipsIn).some((pips) => overlap(pips, box, 2)),
          advice(game),
        ).to.equal(false);
      }
      for (const slot of findAll(game, '.slot.struck')) {
        const { left, top, width, height } = getComputedStyle(slot, '::after');
        const [x, y, ...size] = [left, top, width, height].map(parseFloat);
        const at = slot.getBoundingClientRect();
        expect(overlap(pipsIn(slot)[0], new DOMRect(at.x + x, at.y + y, ...size), 1)).to.equal(
          false,
        );
        crosses++;
      }
      // The first cell asks for a 6, whatever is drawn on it.
      const [first] = cells(game);
      const rule = findAll(first, '.candidates, .ghost, .cross, .die').length
        ? '.reminder'
        : '.glass';
      expect(findAll(first, `${rule} .pips`).length).to.equal(1);
    }
    expect(crosses).to.be.above(0);
  });

  for (const lang of ['en', 'pt-BR', 'es', 'de']) {
    slowIt(
      `wins an expert game on a phone with every light and sentence in sight, in ${lang}`,
      async () => {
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
      },
    );
  }
});
