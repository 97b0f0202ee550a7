// Makes the site around the last build, and serves it under a base path.
// SITE=folder uses a site that is already made.
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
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
/** This also makes Puppeteer look on each frame: its usual watch misses changes in a shadow root. */
export const SEEN = { visible: true };

const scratch = mkdtempSync(join(tmpdir(), 'stripes-'));
export const folder = join(scratch, BASE);
if (process.env.SITE) cpSync(process.env.SITE, folder, { recursive: true });
else await writeSite(folder, readFiles('dist/standalone'));

export const index = JSON.parse(readFileSync(join(folder, 'storybook/index.json'), 'utf8'));
export const entries: Entry[] = Object.values(index.entries);
export const elements = elementsOf(manifestOf());
export const TAGS = elements.map(({ tagName }) => tagName).join();

const [site, browser] = await Promise.all([serve(scratch), launch()]);
export const home = `${site.url}/${BASE}/`;
export const faults: string[] = [];
export const [page, blank] = [await newPage(), await newPage()];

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
export async function settled(within: Pick<Page, 'waitForSelector' | '$$eval'> = page) {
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

export function open(id: string) {
  const mode = id.endsWith('--docs') ? 'docs' : 'story';
  // The accessibility panel runs axe after each story, which the embedding tests do for themselves.
  const quick = 'globals=a11y.manual:!true';
  return page.goto(`${home}storybook/iframe.html?id=${id}&viewMode=${mode}&${quick}`);
}

/** Goes to a story as the sidebar does, which is quicker than a new page, and waits for its `play`. */
export async function play(id: string) {
  if (page.url().includes('viewMode=story')) {
    const selection = JSON.stringify({ storyId: id, viewMode: 'story' });
    await page.evaluate(`__STORYBOOK_ADDONS_CHANNEL__.emit('setCurrentStory', ${selection})`);
  } else await open(id);
  const render = 'window.__STORYBOOK_PREVIEW__?.currentRender';
  await page.waitForFunction(`${render}?.id === '${id}' && ${render}.phase === 'finished'`);
}

/** The code that Storybook shows with the story that is playing. */
export async function snippetOf(id: string) {
  const last = `__STORYBOOK_ADDONS_CHANNEL__.last('storybook/docs/snippet-rendered')?.[0]`;
  await page.waitForFunction(`${last}?.id === '${id}'`);
  return (await page.evaluate(`${last}.source`)) as string;
}

/** Puts a snippet in a blank page. A module in it is bundled first, as its note asks. */
export async function paste(snippet: string) {
  const markup = snippet.replace(/(?<=<script type="module">)[^]*?(?=<\/script>)/, bundled);
  const body = `<!doctype html><html lang="en"><script>localStorage.clear()</script><body>${markup}`;
  site.pages.set(`/${BASE}/blank.html`, { body });
  await blank.goto(`${home}blank.html`);
}

function bundled(contents: string) {
  const alias = { 'stripes-and-suspects': './src/define' };
  const stdin = { contents, resolveDir: '.' };
  return buildSync({ stdin, alias, bundle: true, write: false }).outputFiles[0].text;
}

export async function close() {
  await browser.close();
  site.close();
  rmSync(scratch, { recursive: true, force: true });
}

/** How far each game has been played, and how many panels are open. */
export async function playIn(shown: Page) {
  const games = await shown.$$eval('zebra-puzzle, vitral-puzzle', (all) =>
    all.map(({ progress }) => [progress?.moves, progress?.hints]),
  );
  return JSON.stringify([games, (await shown.$$('>>> [part~=panel]')).length]);
}

/** Each widget's puzzle, and what the markup around it does to it. Of a random puzzle, only that it is one. */
export function widgetsIn(shown: Page) {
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
