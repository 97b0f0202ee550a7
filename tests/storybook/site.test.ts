// Opens every story, docs page and demo page of the site.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { after, beforeEach, describe, it } from 'node:test';
import { faultsOfControls } from './controls.js';
import {
  blank,
  close,
  elements,
  entries,
  faults,
  folder,
  home,
  index,
  open,
  page,
  paste,
  play,
  playIn,
  SEEN,
  settled,
  snippetOf,
  TAGS,
  widgetsIn,
} from './site.js';

/** The stories that are meant to show a fault. */
const SHOWS_FAULT = /error|bad/i;
const LAPTOP = { width: 1280, height: 720 };

/** Opens a page as a visitor does, beside the sidebar, and gives the frame that holds it. */
async function visit(path: string) {
  await blank.setViewport(LAPTOP);
  await blank.goto(`${home}storybook/${path}`);
  const frame = await (await blank.waitForSelector('#storybook-preview-iframe'))!.contentFrame();
  await settled(frame!);
  return frame!;
}

describe('the site, under a base path', () => {
  beforeEach(() => faults.splice(0));
  after(close);

  for (const { id, title, name } of entries.filter(({ type }) => type === 'story')) {
    it(`shows ${title}: ${name}, and so does its code in a blank page`, async () => {
      await play(id);
      const shown = await settled();
      if (!SHOWS_FAULT.test(name)) assert.deepEqual(shown, []);
      if (name === 'Error') assert.equal(shown.length, 1);
      assert.ok(await page.$('body.sb-show-main'), 'Storybook shows its error page.');
      const [story, played] = [await widgetsIn(page), await playIn(page)];

      const snippet = await snippetOf(id);
      assert.doesNotMatch(snippet, /<pre>\s*<\/pre>|<!--(?! Th)/);
      await paste(snippet);
      assert.deepEqual(await settled(blank), shown);
      assert.deepEqual(await widgetsIn(blank), story);
      if ((await playIn(blank)) !== played) assert.match(snippet, /This code opens at the start/);
      assert.deepEqual(faults, []);
    });

    if (SHOWS_FAULT.test(name)) continue;
    it(`has only controls that work in ${title}: ${name}`, async () => {
      await play(id);
      assert.deepEqual(await faultsOfControls(id), []);
      assert.deepEqual(faults, []);
    });
  }

  it('has the listeners of a story in its code', async () => {
    for (const [id, press, changed] of [
      ['algorithm-x-exact-cover-view--own-picture', '::-p-aria(Play)', 'meter:not([value="0"])'],
      [
        'recipes-composing--listening-to-a-game',
        '>>> [role=gridcell]',
        'output::-p-text(Moves so far: 1)',
      ],
    ]) {
      await play(id);
      await paste(await snippetOf(id));
      for (const shown of [blank, page]) {
        await (await shown.waitForSelector(press, SEEN))!.click();
        await shown.waitForSelector(changed);
      }
    }
  });

  it("runs the manual's part of your own, and shows that source", async () => {
    const id = 'recipes-a-part-of-your-own--zebra-owner';
    const source = readFileSync('stories/examples/zebra-owner.js', 'utf8');
    assert.ok(readFileSync('docs/embedding.md', 'utf8').includes(source), 'The manual differs.');
    assert.ok(source.trimEnd().split('\n').length <= 20);
    await play(id);
    await paste(await snippetOf(id));
    await open('recipes-a-part-of-your-own--docs');
    const code = await page.waitForSelector('pre.prismjs ::-p-text(ContextConsumer)');
    assert.equal(await code!.evaluate((it) => it.closest('pre')!.textContent), source.trimEnd());
    for (const shown of [blank, page]) {
      const says = (text: string) =>
        shown.waitForFunction(
          `document.querySelector('zebra-owner')?.shadowRoot?.textContent === '${text}'`,
        );
      await says('The zebra: not found yet');
      const cell = '>>> [role=gridcell][aria-label*=Ada][aria-label*=zebra]';
      await (await shown.waitForSelector(cell, SEEN))!.click();
      await (await shown.waitForSelector(`${cell}[aria-label*="ruled out"]`, SEEN))!.click();
      await says('The zebra: Ada');
    }
  });

  it("shows a server's page with the player's script, and without any", async () => {
    const id = 'recipes-on-a-server--rendered-page';
    await play(id);
    assert.match(
      await snippetOf(id),
      /zebra-player\.js"><\/script>\s*<div>\s*<zebra-puzzle puzzle=/,
    );
    const feed = await (await page.waitForSelector('#storybook-root iframe'))!.contentFrame();
    await feed!.waitForSelector('li::-p-text(Ben has the fox.)', SEEN);
  });

  it('judges a puzzle by its answer, and none on paper', async () => {
    for (const [story, isJudged] of [
      ['judged-by-its-answer', true],
      ['on-paper', false],
    ] as const) {
      await play(`zebra-zebra-puzzle--${story}`);
      await settled();
      assert.equal(
        await page.$eval('zebra-puzzle', ({ game }) => game!.check() !== undefined),
        isJudged,
      );
    }
  });

  for (const { id, title } of entries.filter(({ type }) => type === 'docs')) {
    it(`shows the page of ${title}, from its top`, async () => {
      await open(id);
      await settled();
      await page.waitForFunction(
        `__STORYBOOK_PREVIEW__.storyRenders.every(({ phase }) => phase === 'finished')`,
      );
      await page.waitForNetworkIdle();
      assert.equal(await page.evaluate('scrollY'), 0);
      assert.ok(await page.$('body.sb-show-main'), 'Storybook shows its error page.');
      assert.deepEqual(faults, []);
    });
  }

  it("shows a story's code on its docs page", async () => {
    const id = 'zebra-zebra-editor--faults';
    await play(id);
    const snippet = await snippetOf(id);
    await open('zebra-zebra-editor--docs');
    await page.locator(`#anchor--${id} ::-p-text(Show code)`).click();
    const code = await page.waitForSelector(`#anchor--${id} pre.prismjs ::-p-text("cat, cat")`);
    assert.equal(await code!.evaluate((it) => it.closest('pre')!.textContent), snippet);
  });

  for (const { tagName, attributes, events, cssParts } of elements) {
    it(`has the API of <${tagName}> in a table`, async () => {
      const docs = entries.find(
        ({ type, title }) => type === 'docs' && title.endsWith(`/${tagName}`),
      );
      assert.ok(docs, 'It has no docs page.');
      await open(docs.id);
      await page.waitForSelector('#storybook-docs .docblock-argstable');
      const rows = await page.$$eval(
        '#storybook-docs .docblock-argstable td:first-child',
        (cells) => cells.map((cell) => cell.textContent),
      );
      for (const { name } of [...attributes, ...events, ...cssParts])
        assert.ok(rows.includes(name), name);
    });
  }

  for (const tag of ['zebra-puzzle', 'vitral-puzzle']) {
    it(`opens the page of <${tag}> on a snippet and the API`, async () => {
      const frame = await visit(`?path=/docs/${tag.split('-')[0]}-${tag}--docs`);
      for (const selector of [
        `pre.prismjs ::-p-text(${tag})`,
        '.docblock-argstable tbody tr:nth-child(2)',
      ]) {
        const found = await frame.waitForSelector(`#storybook-docs ${selector}`);
        const { top, bottom } = await found!.evaluate((it) => it.getBoundingClientRect().toJSON());
        assert.ok(top > 0 && bottom < LAPTOP.height, `${selector} is at ${top}.`);
      }
    });
  }

  for (const [use, shown] of [
    ['A full game', 'zebra-puzzle >>> [role=gridcell]'],
    ['Only the solver', 'exact-cover-view'],
    ['A layout of your own', 'zebra-puzzle zebra-street'],
  ]) {
    it(`leads from the first screen to “${use}” in one click`, async () => {
      const frame = await visit('');
      const link = await frame.waitForSelector(`a::-p-text(${use})`);
      assert.ok((await link!.boundingBox())!.y < LAPTOP.height / 2);
      await link!.click();
      await frame.waitForSelector(`#storybook-root ${shown}`, SEEN);
    });
  }

  it("has the defaults in the view's table", async () => {
    await open('algorithm-x-exact-cover-view--docs');
    await page.waitForSelector('#storybook-docs .docblock-argstable');
    const defaults = Object.fromEntries(
      await page.$$eval('#storybook-docs .docblock-argstable tbody tr', (rows) =>
        rows.map(({ cells }) => [cells[0].textContent, cells[2]?.textContent]),
      ),
    );
    assert.deepEqual([defaults.rule, defaults.mode, defaults.autoplay], ['fewest', 'watch', 'off']);
  });

  it('links from the introduction to pages that exist', async () => {
    await open('introduction--docs');
    await settled();
    const links = await page.$$eval('#storybook-docs a[href*="path="]', (all) =>
      all.map(({ href }) => href),
    );
    assert.ok(links.length > 0);
    for (const link of links) assert.ok(link.split('/').at(-1)! in index.entries, link);
  });

  it('changes a story from its controls', async () => {
    const frame = await visit('?path=/story/zebra-zebra-puzzle--seeded');
    await blank.waitForSelector('select[id$=difficulty]');
    await blank.select('select[id$=difficulty]', 'hard');
    await frame.waitForFunction(
      () => document.querySelector('zebra-puzzle')?.current?.difficulty === 'hard',
    );
    assert.deepEqual(faults, []);
  });

  it('opens a story in the state that it names, and keeps no save', async () => {
    await open('zebra-zebra-puzzle--won');
    await page.waitForSelector('>>> [part~=banner]', SEEN);
    await open('zebra-zebra-puzzle--random');
    await (await page.waitForSelector('>>> [role=gridcell]', SEEN))!.click();
    await page.waitForSelector('>>> [role=gridcell][aria-label*="ruled out"]', SEEN);
    const keys = await page.evaluate(() => Object.keys(localStorage));
    assert.deepEqual(
      keys.filter((key) => key.startsWith('stripes')),
      [],
    );
  });

  for (const file of readdirSync(folder).filter((name) => name.endsWith('.html'))) {
    it(`shows ${file}, whose links all lead somewhere`, async () => {
      await page.goto(home + file);
      if (await page.$(TAGS)) assert.deepEqual(await settled(), []);
      const links = await page.$$eval('a[href]', (all) => all.map(({ href }) => href));
      for (const link of links.filter((href) => href.startsWith(new URL(home).origin))) {
        assert.equal((await fetch(link)).status, 200, link);
      }
      assert.deepEqual(faults, []);
    });
  }
});
