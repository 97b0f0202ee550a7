// Every HTML example in the manual, and every demo page, is run as it is written.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';
import MarkdownIt from 'markdown-it';
import { assertSound, frames, host, open, visit, type Visit } from './host.js';

const OWNERS = 'zebra-puzzle, exact-cover-view, vitral-puzzle, zebra-editor';
const PARTS = 'zebra-grid, zebra-clues, zebra-street, zebra-controls';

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
      await assertShown(await open(html, /<script src/.test(html) ? { head: '' } : {}));
    });
  }
}

for (const name of readdirSync('demo').filter((name) => name.endsWith('.html'))) {
  it(`demo/${name}`, async () => {
    for (const file of readdirSync('demo')) {
      if (/\.(html|css|svg|js)$/.test(file))
        host.site.pages.set(`/${file}`, { body: readFileSync(`demo/${file}`) });
    }
    const shown = await visit(`${host.site.url}/${name}`, {
      viewport: { width: 320, height: 800 },
    });
    await assertShown(shown);
    assert.equal(await shown.page.evaluate(() => document.documentElement.scrollWidth), 320);
    const links = await shown.page.$$eval('a', (all) => all.map(({ href }) => href));
    for (const link of links.filter(
      (href) => href.startsWith(host.site.url) && !href.includes('storybook'),
    )) {
      assert.ok((await fetch(link)).ok, link);
    }
  });
}
