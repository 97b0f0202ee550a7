// Makes the site around the last build, and opens all of it under a base path.
// SITE=folder uses a site that is already made.
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, beforeEach, describe, it } from 'node:test';
import type { Page } from 'puppeteer-core';
import { launch } from '../../scripts/browser.js';
import { readFiles } from '../../scripts/build/files.js';
import { writeSite } from '../../scripts/build/site-folder.js';
import { elementsOf, manifestOf } from '../../scripts/reference/manifest.js';
import { serve } from '../../scripts/serve.js';

interface Entry {
  readonly id: string;
  readonly type: 'story' | 'docs';
  readonly title: string;
  readonly name: string;
}

const BASE = 'some/where';
/** The stories that are meant to show a fault. */
const SHOWS_FAULT = /error|bad/i;
/** This also makes Puppeteer look on each frame: its usual watch misses changes in a shadow root. */
const SEEN = { visible: true };

const scratch = mkdtempSync(join(tmpdir(), 'stripes-'));
const folder = join(scratch, BASE);
if (process.env.SITE) cpSync(process.env.SITE, folder, { recursive: true });
else await writeSite(folder, readFiles('dist/standalone'));

const index = JSON.parse(readFileSync(join(folder, 'storybook/index.json'), 'utf8'));
const entries: Entry[] = Object.values(index.entries);
const elements = elementsOf(manifestOf());
const TAGS = elements.map(({ tagName }) => tagName).join();

const [site, browser] = await Promise.all([serve(scratch), launch()]);
const home = `${site.url}/${BASE}/`;
let faults: string[] = [];
const [page, blank] = [await newPage(), await newPage()];

/** In a window of its own, since a tab in the background draws no frames. */
async function newPage() {
  const opened = await (await browser.createBrowserContext()).newPage();
  await opened.setViewport({ width: 1280, height: 900 });
  await opened.evaluateOnNewDocument('globalThis.__name = (it) => it');
  opened.on('pageerror', (error) => faults.push(String(error)));
  opened.on('console', (message) => {
    if (message.type() === 'error') faults.push(`${message.text()} ${message.location().url}`);
  });
  opened.on('request', (request) => {
    const isOwn =
      request.url().startsWith(home) || /^(data|blob):|\/favicon\.ico$/.test(request.url());
    if (!isOwn) faults.push(`A request left the site: ${request.url()}`);
  });
  return opened;
}

/** Waits for every element of ours, and gives the faults that they show. */
async function settled(within: Pick<Page, 'waitForSelector' | '$$eval'> = page) {
  await within.waitForSelector(TAGS);
  await within.$$eval(TAGS, async (all) => {
    for (const element of all) {
      if (!element.matches(':defined')) throw new Error(`<${element.localName}> is not defined.`);
      await (element as Element & { updateComplete: Promise<unknown> }).updateComplete;
    }
  });
  return within.$$eval('>>> [part~=error]', (boxes) =>
    boxes.map((box) => box.textContent.replace(/\s+/g, ' ').trim()),
  );
}

function open(id: string) {
  const mode = id.endsWith('--docs') ? 'docs' : 'story';
  // The accessibility panel runs axe after each story, which the embedding tests do for themselves.
  const quick = 'globals=a11y.manual:!true';
  return page.goto(`${home}storybook/iframe.html?id=${id}&viewMode=${mode}&${quick}`);
}

/** Goes to a story as the sidebar does, which is quicker than a new page, and waits for its `play`. */
async function play(id: string) {
  if (page.url().includes('viewMode=story')) {
    const selection = JSON.stringify({ storyId: id, viewMode: 'story' });
    await page.evaluate(`__STORYBOOK_ADDONS_CHANNEL__.emit('setCurrentStory', ${selection})`);
  } else await open(id);
  const render = 'window.__STORYBOOK_PREVIEW__?.currentRender';
  await page.waitForFunction(`${render}?.id === '${id}' && ${render}.phase === 'finished'`);
}

/** The code that Storybook shows with the story that is playing. */
async function snippetOf(id: string) {
  const last = `__STORYBOOK_ADDONS_CHANNEL__.last('storybook/docs/snippet-rendered')?.[0]`;
  await page.waitForFunction(`${last}?.id === '${id}'`);
  return (await page.evaluate(`${last}.source`)) as string;
}

async function paste(snippet: string) {
  const body = `<!doctype html><html lang="en"><script>localStorage.clear()</script><body>${snippet}`;
  site.pages.set(`/${BASE}/blank.html`, { body });
  await blank.goto(`${home}blank.html`);
}

/** Each widget's puzzle, and what the markup around it does to it. Of a random puzzle, only that it is one. */
function widgetsIn(shown: Page) {
  return shown.$$eval(TAGS, (all) =>
    all.map((widget) => {
      const { current } = widget as Element & { current?: object };
      const isNamed =
        widget.matches('[seed], [chapter], [src], exact-cover-view, zebra-editor') ||
        widget.textContent.trim();
      const style = getComputedStyle(widget);
      return {
        tag: widget.localName,
        puzzle: isNamed ? current : Boolean(current),
        isDark: style.getPropertyValue('--puzzle-color-scheme') === 'dark',
        isNarrow: widget.clientWidth < 400,
        accent: style.getPropertyValue('--puzzle-accent'),
      };
    }),
  );
}

describe('the site, under a base path', () => {
  beforeEach(() => void (faults = []));
  after(async () => {
    await browser.close();
    site.close();
    rmSync(scratch, { recursive: true, force: true });
  });

  for (const { id, title, name } of entries.filter(({ type }) => type === 'story')) {
    it(`shows ${title}: ${name}, and so does its code in a blank page`, async () => {
      await play(id);
      const shown = await settled();
      if (!SHOWS_FAULT.test(name)) assert.deepEqual(shown, []);
      if (name === 'Error') assert.equal(shown.length, 1);
      assert.ok(await page.$('body.sb-show-main'), 'Storybook shows its error page.');
      const story = await widgetsIn(page);

      const snippet = await snippetOf(id);
      assert.doesNotMatch(snippet, /<pre>\s*<\/pre>|<!--/);
      await paste(snippet);
      assert.deepEqual(await settled(blank), shown);
      assert.deepEqual(await widgetsIn(blank), story);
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

  for (const { id, title } of entries.filter(({ type }) => type === 'docs')) {
    it(`shows the page of ${title}`, async () => {
      await open(id);
      await settled();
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
    await page.goto(`${home}storybook/?path=/story/zebra-zebra-puzzle--seeded`);
    const frame = (await (await page.waitForSelector(
      '#storybook-preview-iframe',
    ))!.contentFrame())!;
    await settled(frame);
    await page.waitForSelector('select[id$=difficulty]');
    await page.select('select[id$=difficulty]', 'hard');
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
      for (const link of links.filter((href) => href.startsWith(site.url))) {
        assert.equal((await fetch(link)).status, 200, link);
      }
      assert.deepEqual(faults, []);
    });
  }
});
