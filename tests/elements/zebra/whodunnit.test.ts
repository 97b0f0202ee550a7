import { expect, waitUntil } from '@open-wc/testing';
import { formatChecked, readChecked } from '../../../src/core/zebra/checked-puzzle.js';
import { formatLink, readLink } from '../../../src/core/zebra/link.js';
import type { ZebraPuzzle } from '../../../src/define/zebra-puzzle.js';
import '../../../src/define/zebra-worksheet.js';
import { generate } from '../../../src/language/zebra/generate.js';
import { findAll } from '../../support/dom.js';
import { click } from '../../support/input.js';
import { cells, fromMenu, marked, mount, push, settle, textOf } from './game.js';

const SIZE = 'topic="whodunnit" houses="3" categories="2" difficulty="easy"';
const OPTIONS = { topic: 'whodunnit', houses: 3, categories: 2, difficulty: 'easy' } as const;

const savesOf = () => Object.entries(localStorage).filter(([, text]) => text.includes('"moves"'));

async function open(attributes: string) {
  const game = await mount(`<zebra-puzzle ${attributes}></zebra-puzzle>`);
  await waitUntil(() => cells(game).length, 'no grid came', { timeout: 10_000 });
  return game;
}

async function linkOf(game: ZebraPuzzle) {
  await fromMenu(game, 'Copy link');
  return new URL(findAll<HTMLInputElement>(game, '[readonly]')[0].value).hash;
}

describe('a whodunnit', () => {
  afterEach(() => history.replaceState(null, '', location.href.split('#')[0]));

  for (const seed of ['seed="daily"', 'seed="7"', '']) {
    it(`comes back from its save after its seed has changed its puzzle (${seed || 'random'})`, async () => {
      const game = await open(`${SIZE} ${seed}`);
      expect(savesOf()).to.have.length(seed ? 0 : 1);
      await click(cells(game)[0]);
      const marks = marked(game);
      game.remove();

      // This is the save as a release that made other puzzles would have left it.
      const [[key, text]] = savesOf();
      const save = JSON.parse(text);
      const { puzzle, solution } = readChecked(save.puzzle.puzzle);
      expect(puzzle).to.eql(game.current);
      save.puzzle.puzzle = formatChecked({ puzzle: { ...puzzle, title: 'An Old Case' }, solution });
      localStorage.setItem(key, JSON.stringify(save));
      const again = await open(`${SIZE} ${seed}`);
      expect(textOf(again, 'title')).to.equal('An Old Case');
      expect(marked(again)).to.eql(marks);
    });
  }

  it('keeps its marks in another language', async () => {
    const game = await open(`${SIZE} seed="7"`);
    await click(cells(game)[0]);
    game.lang = 'pt';
    const { title } = generate({ ...OPTIONS, seed: 7, lang: 'pt' });
    await waitUntil(() => game.current?.title === title, '', { timeout: 10_000 });
    expect(marked(await settle(game))).to.have.length(1);
  });

  it('is held whole by its link, which loads no image', async () => {
    const game = await open(`${SIZE} save="off"`);
    const linked = readLink(await linkOf(game));
    if (!linked || !('options' in linked)) throw new Error('The link has no options.');
    const { puzzle, solution } = readChecked(linked.options.puzzle!);
    expect(puzzle).to.eql(game.current);
    game.remove();

    const [suspects, ...lists] = puzzle.categories;
    const categories = [{ ...suspects, pictures: ['a.png', 'b.png', 'c.png'] }, ...lists];
    const old = formatChecked({
      puzzle: { ...puzzle, title: 'An Old Case', categories },
      solution,
    });
    location.hash = formatLink({ options: { ...linked.options, puzzle: old } });
    const other = await open('');
    expect(textOf(other, 'title')).to.equal('An Old Case');
    expect(findAll(other, 'img')).to.eql([]);
  });

  it('is in the menu of new puzzles, whatever the size of the last', async () => {
    const game = await open('houses="3" categories="6" difficulty="easy"');
    await fromMenu(game, 'New puzzle');
    const topic = findAll<HTMLSelectElement>(game, 'select').at(-1)!;
    topic.selectedIndex = [...topic.options].findIndex(({ label }) => label === 'Whodunnit');
    topic.dispatchEvent(new Event('change', { bubbles: true }));
    await settle(game);
    await push(game, 'Start');
    await waitUntil(() => game.current?.categories[0].name === 'Suspect', '', { timeout: 10_000 });
    expect(game.current?.categories).to.have.length(5);
  });

  it('fills a worksheet', async () => {
    const game = await mount(
      `<zebra-puzzle></zebra-puzzle><zebra-worksheet ${SIZE} count="2" seed="may"></zebra-worksheet>`,
    );
    const { ending } = generate({ ...OPTIONS, seed: 'may-2' });
    const sheet = game.nextElementSibling!;
    await waitUntil(() => sheet.shadowRoot?.textContent?.includes(ending!), '', {
      timeout: 10_000,
    });
  });
});
