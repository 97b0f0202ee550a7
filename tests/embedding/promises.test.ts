// What people stored with a release opens in this one. Mend the code, not the fixtures.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import type { Page } from 'puppeteer-core';
import { formatLink } from '../../src/core/zebra/link.js';
import { pinned } from '../support/pinned.js';
import { assertSound, find, names, open, publish, visit } from './host.js';
import { PUZZLE, ready, use, WIDGETS } from './widgets.js';

const { zebra, vitral, editor } = WIDGETS;

for (const [name, widget, markup] of [
  ['a seeded zebra game', zebra, zebra.markup],
  ['a random zebra game', zebra, '<zebra-puzzle houses="3"></zebra-puzzle>'],
  ['a written zebra game', zebra, `<zebra-puzzle>${PUZZLE}</zebra-puzzle>`],
  ['a seeded Vitral game', vitral, vitral.markup],
  ['the Vitral campaign', vitral, '<vitral-puzzle></vitral-puzzle>'],
  ['an endless Vitral game', vitral, '<vitral-puzzle rows="3" save-key="mine"></vitral-puzzle>'],
  ['a draft', editor, editor.markup],
] as const) {
  it(`opens ${name} as it was stored`, async () => {
    const path = '/post.html';
    const { stored, shown } = await pinned('stored', name, async () => {
      const { page } = await open(markup, { path });
      await use(page, widget);
      const shown = await use(page, widget);
      return { stored: await page.evaluate(() => ({ ...localStorage })), shown };
    });
    const prepare = (page: Page) =>
      page.evaluateOnNewDocument((stored) => Object.assign(localStorage, stored), stored);
    const again = await open(markup, { path, prepare });
    await ready(again.page, widget);
    assert.deepEqual(await widget.state(again.page), shown);
    await assertSound(again);
  });
}

for (const [name, linked] of Object.entries({
  'a link to a written puzzle': { text: `Três portas\n\n${PUZZLE}` },
  'a link to a generated puzzle': {
    options: { seed: 'a b', houses: 3, categories: 2, difficulty: 'easy', topic: 'market' },
  },
})) {
  it(`opens ${name}`, async () => {
    const cellsAt = async (link: string) => {
      const { page } = await visit(publish('<zebra-puzzle></zebra-puzzle>') + link);
      await find(page, '[part=cell]');
      const facts = await page.$eval('zebra-puzzle', ({ current }) =>
        current!.clues.map(({ facts }) => JSON.stringify(facts)),
      );
      return { first: (await names(page, '[part=cell]'))[0], facts };
    };
    const { link, shown } = await pinned('stored', name, async () => ({
      link: formatLink(linked),
      shown: await cellsAt(formatLink(linked)),
    }));
    assert.deepEqual(await cellsAt(link), shown);
  });
}
