import { expect, fixture, waitUntil } from '@open-wc/testing';
import { generate } from '../../../src/language/zebra/generate.js';
import { ZebraPuzzle } from '../../../src/define/zebra-puzzle.js';
import { findAll, findNamed, named } from '../../support/dom.js';
import { click } from '../../support/input.js';
import {
  cells,
  fromMenu,
  marked,
  mount,
  mountSmall,
  record,
  settle,
  SMALL,
  textOf,
} from './game.js';

const WRITTEN = `<ul><li>Name: Ada, Ben, Cleo</li><li>Pet: cat, fox, zebra</li></ul>
  <ol><li>Ben lives in the middle house.</li><li>The fox’s owner lives directly left of Ben.</li>
  <li>Ada has neither the fox nor the cat.</li></ol>`;

describe("a zebra puzzle's source", () => {
  afterEach(() => history.replaceState(null, '', location.href.split('#')[0]));

  it("is English in the content, shown in the author's words and left unchanged", async () => {
    const game = await mount(`<zebra-puzzle>${WRITTEN}</zebra-puzzle>`);
    expect(game.current?.clues).to.have.length(3);
    expect(textOf(game, 'clue')).to.include('Ada has neither the fox nor the cat.');
    expect(game.innerHTML).to.equal(WRITTEN);
    expect(game.querySelector('ol')!.getBoundingClientRect().height).to.equal(0);
  });

  it('is JSON whose quotes a blog has curled', async () => {
    const curled = JSON.stringify(SMALL).replace(/"([^"]*)"/g, '“$1”');
    const game = await mount(`<zebra-puzzle><p>${curled}</p></zebra-puzzle>`);
    expect(game.current?.title).to.equal('Three doors');
  });

  it('is the property, then the seed, then the content, which is watched', async () => {
    const game = await mount(`<zebra-puzzle seed="9">${WRITTEN}</zebra-puzzle>`, { puzzle: SMALL });
    expect(game.current?.title).to.equal('Three doors');
    game.puzzle = undefined;
    expect((await settle(game)).current).to.eql(generate({ seed: 9 }));
    game.removeAttribute('seed');
    expect((await settle(game)).current?.clues).to.have.length(3);
    game.querySelector('ol')!.insertAdjacentHTML('beforeend', '<li>Cleo has the fox.</li>');
    await waitUntil(() => game.current?.clues.length === 4);
  });

  it('is wholly drawn by the time that it is said to be ready', async () => {
    const page = await fixture('<div style="width: 1300px"></div>');
    const drawn: number[] = [];
    page.addEventListener('puzzle-ready', () => drawn.push(cells(page).length));
    page.innerHTML = '<zebra-puzzle seed="1"></zebra-puzzle>';
    await waitUntil(() => drawn.length === 1, '', { timeout: 20_000 });
    Object.assign(page.firstElementChild!, { houses: 5, categories: 5 });
    await waitUntil(() => drawn.length === 2, '', { timeout: 20_000 });
    expect(drawn).to.eql([160, 375]);
  });

  it('is today by UTC when daily', async () => {
    const today = () => new Date().toISOString().slice(0, 10);
    const before = today();
    const game = await mount('<zebra-puzzle seed="daily"></zebra-puzzle>');
    expect(game.current?.seed).to.be.oneOf([before, today()]);
  });

  it("is a topic of the author's own", async () => {
    const categories = [
      { name: 'Boat', values: ['punt', 'yawl', 'skiff'] },
      { name: 'Flag', values: ['chevron', 'saltire', 'roundel'] },
    ];
    const game = await mount(
      `<zebra-puzzle topic='${JSON.stringify({ categories })}'></zebra-puzzle>`,
    );
    expect(game.current?.categories.map(({ name }) => name)).to.eql(['House', 'Boat', 'Flag']);
  });

  it('keeps the game when the language changes, with nothing stored', async () => {
    const game = await mount('<zebra-puzzle save="off"></zebra-puzzle>');
    const { seed } = game.current!;
    await click(cells(game)[0]);
    game.parentElement!.lang = 'pt-BR';
    await waitUntil(() => findNamed(game, 'Conferir'));
    expect(game.current?.seed).to.equal(seed);
    expect(marked(game)).to.have.length(1);
    expect(marked(game)[0]).to.match(/^Casa 1, .*descartado$/);
    expect(localStorage.length).to.equal(0);
  });

  it('speaks a language that the page adds', async () => {
    ZebraPuzzle.addLanguage('eo', { game: { check: 'Kontroli' } });
    const game = await mountSmall('lang="eo"');
    expect(findNamed(game, 'Kontroli')).to.exist;
    expect(findNamed(game, 'Hint')).to.exist;
  });

  it('lends its own words to the other elements too', async () => {
    ZebraPuzzle.addLanguage('ia', { game: { hint: 'Indicio' }, vitral: { window: 'Fenestra' } });
    await import('../../../src/define/vitral-puzzle.js');
    const page = await fixture(
      '<div lang="ia"><vitral-puzzle chapter="1" save="off"></vitral-puzzle></div>',
    );
    await waitUntil(() => findNamed(page, 'Indicio'), '', { timeout: 20_000 });
    expect(findNamed(page, /^Fenestra/, '[aria-label]')).to.exist;
  });

  it('is a link that was copied, unless that is damaged', async () => {
    const game = await mount('<zebra-puzzle save="off" houses="3" topic="space"></zebra-puzzle>');
    await fromMenu(game, 'Copy link');
    const { hash } = new URL(findAll<HTMLInputElement>(game, '[readonly]')[0].value);
    game.remove();
    const other = await mount('<zebra-puzzle></zebra-puzzle>');
    location.hash = hash;
    await waitUntil(() => other.current?.seed === game.current?.seed);
    expect(other.current).to.eql(game.current);
    location.hash = hash.replace('houses=3', 'houses=5');
    await waitUntil(() => textOf(other, 'error').includes('the link: It is damaged'));
  });

  it('says which level a tiny size gave', async () => {
    const game = await mount(
      '<zebra-puzzle seed="1" houses="3" categories="2" difficulty="hard"></zebra-puzzle>',
    );
    expect(game.current?.difficulty).to.equal('medium');
    expect(textOf(game, 'header')).to.include('cannot reach the level');
  });

  it('lays out only the parts that its children name', async () => {
    const game = await mount(
      `<zebra-puzzle>${WRITTEN}<div><zebra-grid></zebra-grid></div><zebra-controls></zebra-controls></zebra-puzzle>`,
    );
    expect(findAll(game, 'zebra-clues')).to.eql([]);
    await waitUntil(() => cells(game).length);
    await click(cells(game)[0]);
    await click(named(game, 'Undo'));
    expect(cells(game)).to.have.length(27);
    expect(marked(game)).to.eql([]);
  });

  it('keeps markup in a puzzle as text', async () => {
    const title = '<img src="x" onerror="window.broken = true">';
    const game = await mountSmall('', { puzzle: { ...SMALL, title } });
    expect(textOf(game, 'title')).to.equal(title);
    expect(findAll(game, 'img')).to.eql([]);
  });

  const clues = (count: number) => JSON.stringify({ ...SMALL, clues: SMALL.clues.slice(0, count) });
  const clash = { text: 'Ben is first.', facts: [{ kind: 'first', values: ['Ben'] }] };
  for (const [attributes, content, message] of [
    ['houses="12"', '', 'the houses attribute: Expected a whole number from 3 to 8, found "12".'],
    [
      'difficulty="fiendish"',
      '',
      'the difficulty attribute: Expected one of easy, medium, hard, expert',
    ],
    ['sound="loud"', '', 'the sound attribute: Expected on or off'],
    ['puzzle="[object Object]"', '', 'Load the library before'],
    ['src="/no-such-puzzle.txt"', '', 'the server answered 404'],
    ['', '{"categories": [,]}', 'line 1: This is not JSON'],
    ['', clues(2), 'more than one solution'],
    ['', JSON.stringify({ ...SMALL, clues: [...SMALL.clues, clash] }), 'no solution'],
  ]) {
    it(`is refused with "${message}"`, async () => {
      const page = await fixture('<div></div>');
      const errors = record(page, 'puzzle-error');
      const readies = record(page, 'puzzle-ready');
      page.innerHTML = `<zebra-puzzle ${attributes}>${content}</zebra-puzzle>`;
      const game = await settle(page.querySelector('zebra-puzzle')!);
      expect(textOf(game, 'error')).to.include(message).and.include(content);
      expect(errors).to.have.length(1);
      expect(errors[0].message).to.include(message);
      expect(readies).to.eql([]);
      expect(cells(game)).to.eql([]);
    });
  }

  it('recovers when the fault is mended', async () => {
    const game = await mount('<zebra-puzzle houses="many"></zebra-puzzle>');
    game.setAttribute('houses', '3');
    expect(cells(await settle(game))).to.have.length(90);
  });
});
