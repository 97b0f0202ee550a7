// zebra-player.js, which plays checked puzzles and JSON, and the addresses that a game gives out.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { generate, toHtml } from '../../src/define/zebra.js';
import {
  ALL,
  assertSound,
  find,
  host,
  names,
  open,
  press,
  publish,
  STANDALONE,
  STRICT,
  visit,
} from './host.js';
import { PUZZLE, ready, use, WIDGETS } from './widgets.js';

const PLAYER = '<script src="/zebra-player.js"></script>';
const { zebra } = WIDGETS;
const puzzle = generate({ seed: 2, houses: 3, categories: 2 });
const withoutTexts = { ...puzzle, clues: puzzle.clues.map(({ facts }) => ({ facts })) };

for (const [name, markup] of Object.entries({
  'a checked puzzle': toHtml(puzzle).replace(/ style="[^"]*"/, ''),
  JSON: `<zebra-puzzle><pre>${JSON.stringify(withoutTexts)}</pre></zebra-puzzle>`,
})) {
  it(`plays ${name} with hints and the solver, and asks for nothing more`, async () => {
    const shown = await open(markup, { head: PLAYER, headers: STRICT });
    await use(shown.page, zebra);
    await press(shown.page, 'Hint');
    await find(shown.page, '[part=advice]');
    await press(shown.page, 'Menu', 'Show solver');
    await find(shown.page, 'exact-cover-view >>> [part=matrix]');
    assert.equal(shown.requests.length, 2);
    await assertSound(shown);
  });
}

it('takes another language from a script beside it', async () => {
  const head = `<script src="/lang-pt.js"></script>${PLAYER}`;
  const { page } = await open(`<div lang="pt-BR">${toHtml(puzzle)}</div>`, { head });
  await press(page, 'Dica');
  await find(page, '[part=advice]');
});

for (const [name, markup] of Object.entries({
  English: `<zebra-puzzle><pre>${PUZZLE}</pre></zebra-puzzle>`,
  'a seed': zebra.markup,
  'a daily seed': '<zebra-puzzle seed="daily"></zebra-puzzle>',
})) {
  it(`says which script to use for ${name}, and plays it once that script has come`, async () => {
    const { page } = await open(markup, { head: PLAYER });
    await find(page, '[part=error]');
    assert.match(String(await names(page, '[part=error]')), /load zebra-puzzle\.js/);
    await page.addScriptTag({ url: '/zebra-puzzle.js' });
    await ready(page, zebra);
  });
}

describe('a whodunnit by zebra-puzzle.js', () => {
  const TAG = '<zebra-puzzle topic="whodunnit" seed="1" houses="3" lang="pt"></zebra-puzzle>';

  function alone() {
    host.site.pages.set('/alone/game.js', { body: readFileSync(`${STANDALONE}/zebra-puzzle.js`) });
    return '<script src="/alone/game.js"></script>';
  }

  it('fetches whodunnit.js once, from beside the script, and no other game does', async () => {
    const head = '<script src="/zebra-puzzle.js"></script>';
    const shown = await open(TAG + TAG, { head, headers: STRICT, path: '/posts/today.html' });
    await ready(shown.page, zebra);
    assert.deepEqual(shown.requests.slice(2), [`${host.site.url}/whodunnit.js`]);
    assert.deepEqual(
      await shown.page.$eval('zebra-puzzle', ({ current }) =>
        current!.clues.map(({ text }) => text),
      ),
      generate({ topic: 'whodunnit', seed: '1', houses: 3, lang: 'pt' }).clues.map(
        ({ text }) => text,
      ),
    );
    await assertSound(shown);
    const other = await open(zebra.markup, { head });
    await use(other.page, zebra);
    assert.equal(other.requests.length, 2);
  });

  it('names the script that is missing, and plays once it has come', async () => {
    const { page } = await open(TAG, { head: alone() });
    await find(page, '[part=error]');
    assert.match(String(await names(page, '[part=error]')), /needs whodunnit\.js/);
    await page.addScriptTag({ url: '/whodunnit.js' });
    await ready(page, zebra);
  });

  it('keeps the game in hand when the player picks the topic and the script is missing', async () => {
    const { page } = await open('<zebra-puzzle></zebra-puzzle>', { head: alone() });
    const marks = await use(page, zebra);
    await press(page, 'Menu', 'New puzzle');
    await (await find(page, '.picker:last-of-type select')).select('Whodunnit');
    await press(page, 'Start');
    await find(page, '[part=advice]');
    assert.match(String(await names(page, '[part=advice]')), /could not be loaded/);
    assert.deepEqual(await zebra.state(page), marks);
  });
});

it('fetches neither validation nor the reader by auto.js for a checked puzzle', async () => {
  const shown = await open(toHtml(puzzle), {
    head: '<script type="module" src="/auto.js"></script>',
  });
  await use(shown.page, zebra);
  assert.deepEqual(
    shown.requests.filter((url) => /unchecked|generator|-puzzle-/.test(url)),
    [],
  );
});

describe('a link that a reader copies', () => {
  const linkFrom = async (query: string, head = '') => {
    const address = publish('<zebra-puzzle houses="3"></zebra-puzzle>', { head: head + ALL });
    const { page } = await visit(address + query);
    await press(page, 'Menu', 'Copy link');
    const link = await (
      await find(page, 'input[readonly]')
    ).evaluate((input) => (input as HTMLInputElement).value);
    assert.match(link, /#zebra=1&seed=/);
    return link.split('#')[0].replace(address, 'PAGE');
  };

  it("keeps a post's number and our own options, and nothing else of the query", async () => {
    const query = '?p=12&subscriber=4711&lang=en&token=abc&page=s3cret&utm_source=mail';
    assert.equal(await linkFrom(query), 'PAGE?p=12&lang=en');
  });

  it('is the canonical address, where the page has one', async () => {
    const canonical = '<link rel="canonical" href="/?article=7">';
    assert.match(await linkFrom('?article=7&token=abc', canonical), /^http:[^?]*\/\?article=7$/);
  });
});
