import { expect, waitUntil } from '@open-wc/testing';
import { generate } from '../../../src/core/zebra/generate.js';
import { findAll, findNamed } from '../../support/dom.js';
import { click } from '../../support/input.js';
import {
  cell,
  hint,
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

describe('zebra hints', () => {
  it('come in three presses, and only the last one marks', async () => {
    const game = await mountSmall();
    expect(await hint(game)).to.include('Ben is in the middle.');
    expect(await hint(game)).to.match(/Clue 1/);
    expect(marked(game)).to.eql([]);
    await hint(game);
    expect(markOf(game, 'House 2, Name Ben')).to.equal('confirmed');
  });

  for (const attributes of ['', 'topic="market" difficulty="hard" lang="pt-BR"']) {
    it(`win alone (${attributes || 'by default'})`, async () => {
      const game = await mount(
        `<zebra-puzzle seed="5" categories="3" ${attributes}></zebra-puzzle>`,
      );
      const wins = record(game, 'puzzle-solved');
      for (let presses = 0; presses < 2000 && wins.length === 0; presses++) {
        findNamed(game, /^(Hint|Dica)$/)!.click();
        await new Promise((resolve) => setTimeout(resolve));
      }
      expect(wins).to.have.length(1);
      expect(wins[0].hints).to.equal(wins[0].moves);
    });
  }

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
    const wins = record(game, 'puzzle-solved');
    const said = new Set<string>();
    for (let presses = 0; presses < 4000 && wins.length === 0; presses++) {
      findNamed(game, 'Hint')!.click();
      await new Promise((resolve) => setTimeout(resolve));
      said.add(textOf(game, 'advice'));
    }
    expect([...said].join())
      .to.include('longer reasoning')
      .and.include('Revealed: House');
    expect(wins).to.have.length(1);
  });

  it('name a mistake first, and go back to just before it', async () => {
    const game = await mountSmall();
    await tick(game, 'House 2, Name Ben');
    const sound = marked(game);
    await click(cell(game, 'House 1, Pet fox'));
    await click(cell(game, 'House 1, Pet cat'));
    expect(await hint(game)).to.include('is wrong');
    expect(await hint(game)).to.include('House 1, Pet fox, ruled out');
    await push(game, 'Go back to just before it');
    expect(marked(game)).to.eql(sound);
  });

  it('walk through the reasoning and leave the game as it was', async () => {
    const game = await mountSmall();
    await click(cell(game, 'House 1, Pet cat'));
    await push(game, 'Options');
    await push(game, 'Walk-through');
    await waitUntil(() => findNamed(game, 'Next step'));
    while (findNamed(game, 'Next step')!.ariaDisabled !== 'true') await push(game, 'Next step');
    expect(markOf(game, 'House 3, Pet zebra')).to.equal('confirmed');
    expect(textOf(game, 'banner')).to.equal('');
    await push(game, 'Close');
    expect(marked(game)).to.eql(['House 1, Pet cat, ruled out']);
  });

  it('can be taken away, with Check and the solver', async () => {
    const game = await mountSmall('hints="off" check="off" solver="false"');
    await push(game, 'Options');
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
