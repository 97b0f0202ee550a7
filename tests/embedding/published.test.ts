// A checked puzzle through all that stands between its author and a player.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { describe, it } from 'node:test';
import MarkdownIt from 'markdown-it';
import type { Page } from 'puppeteer-core';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { embedCode } from '../../src/authoring/editor/snippets.js';
import { readChecked } from '../../src/core/zebra/checked-puzzle.js';
import { parsePuzzle, toHtml } from '../../src/define/zebra.js';
import { assertSound, find, frames, open, STRICT, type Visit } from './host.js';
import { PUZZLE } from './widgets.js';

const TEXT = `# It's "odd" -- {{ x }} & 1 < 2\n\n${'A long story goes on. '.repeat(200)}\n\n${PUZZLE}`;
const WRITTEN = parsePuzzle(TEXT);
const TAG = toHtml(WRITTEN);
const ATTRIBUTE = /puzzle="(.*?)"/.exec(TAG)![1];
const PLAYER = '<script src="/zebra-player.js"></script>';
const embedFrom = (script: string) =>
  embedCode({ text: TEXT, checked: readChecked(ATTRIBUTE), options: {} }, script, 'en');
const postWith = (code: string) => `Before.\n\n${code}\n\n<p id="after">After.</p>\n`;

const textOf = (page: Page) => page.evaluate(() => document.body.innerText);

/** Each game plays the puzzle, its readable copy is out of sight, and the post goes on. */
async function assertPlays(visit: Visit) {
  const { page } = visit;
  for (const game of await page.$$('zebra-puzzle')) {
    await find(game, '[part=cell]');
    assert.deepEqual(await game.evaluate((it) => it.current), WRITTEN);
  }
  assert.match(await textOf(page), /^(Before\.\s+After\.\s*)+$/);
  await assertSound(visit);
}

const through = (program: string) => (input: string) =>
  execFileSync(program, { input, encoding: 'utf8' });

describe('toHtml and the embed code', () => {
  const filters: Record<string, (post: string) => string> = {
    'markdown-it': (post) =>
      new MarkdownIt({ html: true, typographer: true, breaks: true }).render(post),
    kramdown: through('kramdown'),
    pandoc: through('pandoc'),
    'a minifier': (post) =>
      post
        .replace(/\s+/g, ' ')
        .replaceAll('> <', '><')
        .replace(/="([\w./-]+)"/g, '=$1')
        .replaceAll('</li>', ''),
  };
  for (const [name, filter] of Object.entries(filters)) {
    const isMissing = /^(kramdown|pandoc)$/.test(name) && spawnSync(name, ['--version']).error;
    it(`survive ${name}`, { skip: !process.env.CI && isMissing && 'not installed' }, async () => {
      const post = postWith(TAG) + '\n' + postWith(embedFrom('/zebra-player.js'));
      await assertPlays(await open(filter(post), { head: '' }));
    });
  }

  it('survive React on a server, as MDX would hand them over', async () => {
    const opening = /<zebra-puzzle.*?>/.exec(embedFrom(''))![0];
    const props = [...opening.matchAll(/(\w+)="(.*?)"/g)].map(([, name, value]) => [name, value]);
    const html = renderToString(createElement('zebra-puzzle', Object.fromEntries(props)));
    const visit = await open(postWith(html), { head: PLAYER });
    await assertPlays(visit);
    assert.match(await visit.page.$eval('zebra-puzzle', ({ style }) => style.height), /^clamp/);
  });

  it('survive a translator, before the script and in the middle of a game', async () => {
    const visit = await open(postWith(TAG), { head: '', headers: STRICT });
    const translate = () =>
      visit.page.$$eval('zebra-puzzle li', (items) =>
        items.forEach((item) => (item.textContent = `Traduit : ${item.textContent.length}`)),
      );
    await translate();
    await visit.page.addScriptTag({ url: '/zebra-player.js' });
    await (await find(visit.page, '[part=cell]')).click();
    await translate();
    await frames(visit.page);
    await assertPlays(visit);
    await find(visit.page, '[part=cell][aria-label$="ruled out"]');
  });

  it('leave the puzzle to read, clear of the post, if the script does not come', async () => {
    for (const code of [TAG, embedFrom('/missing.js')]) {
      const { page } = await open(postWith(code), {
        head: '',
        viewport: { width: 390, height: 664 },
      });
      assert.match(await textOf(page), /Pet: cat, fox, zebra\nBen lives in the middle house/);
      const isClear = (selector: string) =>
        page.$eval(selector, (it) => {
          it.scrollIntoView({ block: 'center' });
          const { x, y } = it.getBoundingClientRect();
          return (
            document.elementsFromPoint(x + 4, y + 4).filter((one) => one.matches('p, li'))
              .length === 1
          );
        });
      assert.deepEqual([await isClear('ol > :last-child'), await isClear('#after')], [true, true]);
    }
  });
});
