// What themes, translators, minifiers and the HTML parser make of the content between our tags.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import type { Page } from 'puppeteer-core';
import { parseProblem } from '../../src/define/exact-cover.js';
import { parsePuzzle } from '../../src/define/zebra.js';
import { assertSound, find, host, names, open, STANDALONE, STRICT, until } from './host.js';
import { PUZZLE, use, WIDGETS } from './widgets.js';

const currentOf = (page: Page) =>
  page.$eval('zebra-puzzle', async (game) => (await game.updateComplete, game.current));

async function errorOf(page: Page) {
  await find(page, '[part=error]');
  return String(await names(page, '[role=alert]'));
}

it('does not read Copy buttons or the links of headings, and reads an emoji image', async () => {
  const text = PUZZLE.replace('Cleo', 'Cleo 🦉');
  const swapped = text.replace('🦉', '<img class="emoji" alt="🦉">');
  const visit = await open(
    `<zebra-puzzle><h2><a href="#pets">Pets</a><a hidden href="#pets">#</a></h2>
    <pre>${swapped}<button>Copy</button></pre></zebra-puzzle>
    <exact-cover-view><pre>A B C\nA B\nC<button>Copy</button></pre></exact-cover-view>`,
    { headers: STRICT },
  );
  assert.deepEqual(await currentOf(visit.page), parsePuzzle(`# Pets\n\n${text}`));
  await find(visit.page, '[part=matrix]');
  const problem = await visit.page.$eval('exact-cover-view', ({ current }) => current);
  assert.deepEqual(problem, parseProblem('A B C\nA B\nC'));
  await assertSound(visit);
});

it('plays on when a translator rewrites the text, and still takes a new puzzle', async () => {
  const visit = await open(`<zebra-puzzle>${PUZZLE}</zebra-puzzle>`);
  const { page } = visit;
  const state = await use(page, WIDGETS.zebra);
  const rewrite = async (text: string) => {
    await page.$eval('zebra-puzzle', (game, text) => (game.firstChild!.nodeValue = text), text);
    return currentOf(page);
  };
  const translated = `Nom : Ada, Ben, Cléo\nAnimal : chat, renard, zèbre\n1. Ben habite au milieu.
    2. Le renard est à gauche de Ben.\n3. Ada n'a ni le renard ni le chat.`;
  for (const text of [translated, PUZZLE.replace(/[^\n]+/g, '訳')]) {
    assert.deepEqual(await rewrite(text), parsePuzzle(PUZZLE));
    assert.deepEqual(await WIDGETS.zebra.state(page), state);
  }
  await assertSound(visit);
  const next = PUZZLE.replaceAll('fox', 'owl');
  assert.deepEqual(await rewrite(next), parsePuzzle(next));
});

it('blames a minifier for joined lines', async () => {
  for (const text of [PUZZLE, 'Name: Ada, Ben\nPet: cat, fox\nAda has the fox.']) {
    const { page } = await open(`<zebra-puzzle>${text.replaceAll('\n', ' ')}</zebra-puzzle>`);
    assert.match(await errorOf(page), /lines have been joined.*<pre>/);
  }
});

it('shows the rest of the post after a tag that ends in />, but not a fallback', async () => {
  const visit = await open(`<div><vitral-puzzle chapter="1"><p>Fallback</p></vitral-puzzle></div>
    <article><zebra-puzzle seed="7" houses="3" /><p>One</p>
    <vitral-puzzle chapter="2" /><p>Two</p></article>
    <article><exact-cover-view example="knuth" /><p>Three</p></article>`);
  const { page } = visit;
  for (const part of ['cell', 'tray', 'matrix']) await find(page, `[part=${part}]`);
  const shown = () =>
    page.$$eval('p', (all) => all.filter((p) => p.checkVisibility()).map((p) => p.textContent));
  await until(async () => (await shown()).length > 2);
  assert.deepEqual(await shown(), ['One', 'Two', 'Three']);
  await assertSound(visit);
});

it('says so when auto.js has been moved away from its chunks', async () => {
  const body = readFileSync(`${STANDALONE}/auto.js`, 'utf8');
  host.site.pages.set('/cache/moved.js', { body, headers: { 'content-type': 'text/javascript' } });
  const { page } = await open('<zebra-puzzle seed="7"></zebra-puzzle>', {
    head: '<script type="module" src="/cache/moved.js"></script>',
  });
  assert.match(await errorOf(page), /could not be loaded/);
});
