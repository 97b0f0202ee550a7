// Every HTML example in the manual, and every page of the site, is run as it is written.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { before, it } from 'node:test';
import MarkdownIt from 'markdown-it';
import { readFiles } from '../../scripts/build/files.js';
import { siteFiles } from '../../scripts/build/site-folder.js';
import { assertSound, frames, host, open, STANDALONE, visit, type Visit } from './host.js';

const OWNERS =
  'zebra-puzzle, exact-cover-view, exact-cover-editor, vitral-puzzle, zebra-editor, zebra-worksheet';
const PARTS = 'zebra-grid, zebra-clues, zebra-street, zebra-controls';

const SITE = await siteFiles(readFiles(STANDALONE));

before(() => SITE.forEach((body, path) => host.site.pages.set(`/${path}`, { body })));

async function assertShown(visit: Visit) {
  const { page } = visit;
  await page.$$eval(OWNERS, (all) => Promise.all(all.map((element) => element.updateComplete)));
  await frames(page);
  const empty = await page.$$eval(`${OWNERS}, ${PARTS}`, (all) =>
    all
      .filter(
        (one) =>
          !one.shadowRoot ||
          one.shadowRoot.querySelector('.waiting') ||
          /Put it inside one/.test(one.shadowRoot.textContent),
      )
      .map((one) => one.outerHTML),
  );
  assert.deepEqual(empty, []);
  await assertSound(visit);
}

for (const file of [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]) {
  const blocks = new MarkdownIt()
    .parse(readFileSync(file, 'utf8'), {})
    .filter(({ info }) => info === 'html' || info === 'markdown');
  for (const { info, content, map } of blocks) {
    it(`${file}, line ${map![0] + 1}`, async () => {
      const html =
        info === 'html'
          ? content
          : new MarkdownIt({ html: true, typographer: true }).render(content);
      const local = html.replaceAll('https://your-site.example', host.site.url);
      await assertShown(await open(local, /<script[^>]* src/.test(html) ? { head: '' } : {}));
    });
  }
}

for (const path of [...SITE.keys()].filter((path) => path.endsWith('.html'))) {
  it(`the site's ${path} fits a phone, and its links lead somewhere`, async () => {
    const shown = await visit(`${host.site.url}/${path}`, {
      viewport: { width: 320, height: 800 },
    });
    await assertShown(shown);
    assert.equal(await shown.page.evaluate(() => document.documentElement.scrollWidth), 320);
    const links = await shown.page.$$eval('a', (all) => all.map(({ href }) => href));
    for (const link of links.filter(
      (href) => href.startsWith(host.site.url) && !href.includes('storybook'),
    )) {
      const { pathname, hash } = new URL(link);
      const target = SITE.get(pathname.slice(1));
      assert.ok(target, link);
      if (/^#[\w-]+$/.test(hash)) assert.ok(String(target).includes(`id="${hash.slice(1)}"`), link);
    }
  });
}
