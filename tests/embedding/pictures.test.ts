// An author's emoji and images, where a page may load them and where it may not.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import type { Page } from 'puppeteer-core';
import { formatLink } from '../../src/core/zebra/link.js';
import { parsePuzzle, toHtml } from '../../src/define/zebra.js';
import { assertSound, find, host, names, open, PHONE, press, until, visit } from './host.js';
import { PUZZLE } from './widgets.js';

const DOT =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>';
const TEXT = `${PUZZLE}\nWho owns the zebra?`
  .replace('Ada, Ben, Cleo', 'Ada (/ada.svg), Cleo (/lost.svg) (girls); Ben (👦) (boys)')
  .replace('cat, fox, zebra', 'cat (🐱), fox (🦊), zebra (🦓)');

/** The alternative texts of the pictures that are drawn in the parts that match. */
const pictures = (page: Page, selector: string) =>
  page.$$eval(`>>> ${selector} :is(img, [role=img])`, (all) =>
    all
      .filter((one) => one.checkVisibility({ visibilityProperty: true }))
      .map((one) => one.getAttribute('alt') ?? one.ariaLabel),
  );

it('shows pictures in the grid, the street, the cards, the ending and print, and a name for one that fails', async () => {
  host.site.pages.set('/ada.svg', { body: DOT, headers: { 'content-type': 'image/svg+xml' } });
  const { page } = await open(`<meta charset="utf-8">${toHtml(parsePuzzle(TEXT))}`);
  const drawn = ['Ada', 'Ben', 'cat', 'fox', 'zebra'];
  await until(async () => String(await pictures(page, '.column')) === String(drawn));
  await until(async () => String(await pictures(page, '.house:first-child')) === String(drawn));
  const cleo = await find(page, '.house:first-child [data-sign=Cleo]');
  assert.ok(await cleo.isVisible());
  assert.deepEqual(
    await names(page, '.cards li > :is(b, span)'),
    'Ada girl Cleo girl Ben boy'.split(' '),
  );

  for (const [i, row] of [
    ['Cleo (girl)', 'fox'],
    ['Ben (boy)', 'cat'],
    ['Ada (girl)', 'zebra'],
  ].entries()) {
    for (const [j, list] of ['Name', 'Pet'].entries()) {
      await (await find(page, `[aria-label^="House ${i + 1}, ${list}:"]`)).click();
      await press(page, `Place ${row[j]}`);
    }
  }
  assert.deepEqual(await pictures(page, '[part=banner]'), ['Ada', 'zebra']);

  await page.$eval('zebra-puzzle', (game) => game.setAttribute('print-answer', 'on'));
  await page.emulateMediaType('print');
  for (const part of ['.paper', '.answer'])
    await until(
      async () => String([...new Set(await pictures(page, part))].sort()) === String(drawn),
    );
});

it('loads no image for a puzzle from a link, and keeps its emoji', async () => {
  const puzzle = parsePuzzle(TEXT);
  const [, checked] = /puzzle="([^"]+)"/.exec(toHtml(puzzle))!;
  for (const text of [TEXT, JSON.stringify(puzzle), checked]) {
    const shown = await visit(`${host.site.url}/game.html${formatLink({ text })}`, {
      viewport: PHONE,
    });
    await press(shown.page, 'Street');
    assert.deepEqual(await pictures(shown.page, '.house:first-child'), [
      'Ben',
      'cat',
      'fox',
      'zebra',
    ]);
    assert.deepEqual(
      shown.requests.filter((url) => /\.svg$/.test(new URL(url).pathname)),
      [],
    );
    await assertSound(shown);
  }
});
