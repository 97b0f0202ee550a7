import { expect, waitUntil } from '@open-wc/testing';
import { generate } from '../../../src/language/zebra/generate.js';
import { findAll, findNamed, heard, named } from '../../support/dom.js';
import { click } from '../../support/input.js';
import {
  cell,
  marked,
  markOf,
  mount,
  mountSmall,
  push,
  record,
  SMALL,
  textOf,
  tick,
} from './game.js';
import { pressHint, sentenceOf } from './press-hint.js';

const NUDGE = 'Clues 1 and 3 can be marked just as they stand. Can you find the cells?';
const FIRST_REASON = 'Clue 1 tells us that Ben lives in house 2.';

describe('zebra hints', () => {
  it('say where to look, then why, and mark only at the last press', async () => {
    const game = await mountSmall();
    const hints = record(game, 'puzzle-hint');
    expect(await pressHint(game, 'Hint')).to.equal(NUDGE);
    expect(textOf(game, 'advice')).to.include('Read the clue');
    await waitUntil(() => heard(game).includes(`${NUDGE} Ben is in the middle.`));
    expect(await pressHint(game, 'Why')).to.equal(FIRST_REASON);
    await waitUntil(() => heard(game).includes(FIRST_REASON));
    expect(await pressHint(game, 'Next step')).to.equal('Clue 3 tells us that Ada has the zebra.');
    expect(marked(game).filter((name) => !name.includes('supposed'))).to.eql([]);
    expect(await pressHint(game, 'Do it')).to.equal('All of that is marked now.');
    expect(markOf(game, 'House 2, Name Ben')).to.equal('confirmed');
    expect(hints).to.eql([{ hints: 1 }]);
  });

  it('go back a beat, and take the move at once', async () => {
    const game = await mountSmall();
    await pressHint(game);
    await pressHint(game);
    await push(game, 'Previous step');
    expect(sentenceOf(game)).to.equal(NUDGE);
    await push(game, 'Skip to the move');
    expect(markOf(game, 'House 2, Name Ben')).to.equal('confirmed');
  });

  it('say when a puzzle is beyond them, and reveal cells until it is won', async () => {
    // Without this clue, the puzzle still has one solution, which the techniques do not reach.
    const { categories, clues } = generate({
      seed: 5,
      houses: 5,
      categories: 3,
      difficulty: 'expert',
    });
    const game = await mountSmall('', {
      puzzle: { street: true, categories, clues: clues.toSpliced(4, 1) },
    });
    const said = new Set<string>();
    while (!game.progress.solved) {
      (findNamed(game, /^(Hint|Do it)$/) ?? named(game, 'Skip to the move')).click();
      await game.updateComplete;
      await new Promise((resolve) => setTimeout(resolve));
      said.add(textOf(game, 'advice'));
    }
    expect([...said].join())
      .to.include('longer reasoning')
      .and.include('Revealed: House');
  });

  it('name a wrong mark first, and take back that mark alone', async () => {
    const game = await mountSmall();
    await click(cell(game, 'House 1, Pet fox'));
    await tick(game, 'House 2, Name Ben');
    await click(cell(game, 'House 1, Pet cat'));
    const sound = marked(game).filter((name) => !name.startsWith('House 1, Pet fox'));
    expect(await pressHint(game)).to.include('is wrong: the cross at House 1, Pet fox');
    await pressHint(game, 'Do it');
    expect(marked(game)).to.eql(sound);
    expect(sound).to.include('House 1, Pet cat, ruled out');
  });

  it('walk through the reasoning and leave the game as it was', async () => {
    const game = await mountSmall();
    await click(cell(game, 'House 1, Pet cat'));
    await push(game, 'Menu');
    await push(game, 'Walk-through');
    await waitUntil(() => findNamed(game, 'Next step'));
    while (named(game, 'Next step').ariaDisabled !== 'true') await push(game, 'Next step');
    expect(markOf(game, 'House 3, Pet zebra')).to.equal('confirmed');
    expect(textOf(game, 'banner')).to.equal('');
    await push(game, 'Close');
    expect(marked(game)).to.eql(['House 1, Pet cat, ruled out']);
  });

  it('can be taken away, with Check and the solver', async () => {
    const game = await mountSmall('hints="off" check="off" solver="false"');
    await push(game, 'Menu');
    expect(findNamed(game, /Hint|Check|solver|Walk/)).to.be.undefined;
    expect(findNamed(game, /answer/, 'label')).to.be.undefined;
  });
});

describe('a grid as a figure', () => {
  const figure = async (attributes: string) => {
    const game = await mount(
      `<zebra-grid for="g" ${attributes}></zebra-grid><zebra-puzzle id="g"></zebra-puzzle>`,
      { puzzle: SMALL },
    );
    return { game, grid: game.previousElementSibling! };
  };

  it('stands at a step, apart from the game', async () => {
    const { game, grid } = await figure('start-at="1"');
    await waitUntil(() => textOf(grid, 'caption'));
    const shown = marked(grid);
    expect(shown).to.include('House 2, Name Ben, confirmed');
    expect(textOf(grid, 'caption')).to.include(FIRST_REASON);
    expect(cell(grid, 'House 2, Name Ben')).to.have.class('move');
    await click(cell(grid, 'House 1, Pet cat'));
    expect(marked(game)).to.eql([]);
    await click(cell(game, 'House 1, Pet cat'));
    expect(marked(grid)).to.eql(shown);
  });

  it("shows the author's marks, however they are typed", async () => {
    const { grid } = await figure('marks="ada ≠ Pet: Fox;&nbsp;House 1 != cat, Cleo!=3"');
    expect(marked(grid)).to.eql([
      'House 1, Pet cat, ruled out',
      'House 3, Name Cleo, ruled out',
      'Name Ada, Pet fox, ruled out',
    ]);
  });

  for (const [attributes, message] of [
    ['marks="Ada = wolf"', '"wolf" is not in the puzzle'],
    ['marks="Ada = Ben"', 'one category'],
    ['marks="Ada"', '"a = b"'],
    ['start-at="900"', 'a step from 0 to'],
  ]) {
    it(`refuses ${attributes}`, async () => {
      const { game, grid } = await figure(attributes);
      await waitUntil(() => textOf(grid, 'error'));
      expect(textOf(grid, 'error')).to.include(message);
      expect(findAll(game, '[part=error]')).to.eql([]);
    });
  }
});
