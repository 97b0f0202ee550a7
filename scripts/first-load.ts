// What a first visit to a page with one widget fetches, and how long it waits, in a real browser.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'puppeteer-core';
import { parsePuzzle, toHtml } from '../src/define/zebra.js';
import type { Files } from './build/files.js';
import { serve, type Site } from './serve.js';
import { ROOT } from './standalone.js';

export interface WidgetPage {
  readonly name: string;
  /** The single-file script that has this widget. */
  readonly script: string;
  readonly markup: string;
  /** The most that `auto.js` may fetch until the widget is ready, in kB. */
  readonly ceiling?: number;
}

const ZEBRA_1962 = readFileSync(join(ROOT, 'tests/core/zebra/fixtures/zebra-1962.json'), 'utf8');
const IN_ENGLISH = `Name: Ada, Ben\nPet: cat, fox\n1. Ada has the fox.`;

const pageOf = (name: string, tag: string, rest: string, ceiling?: number): WidgetPage => ({
  name,
  script: `${tag}.js`,
  markup: `<${tag}${rest}</${tag}>`,
  ceiling,
});

export const WIDGET_PAGES: readonly WidgetPage[] = [
  {
    name: 'A checked zebra game',
    script: 'zebra-player.js',
    markup: toHtml(parsePuzzle(ZEBRA_1962)),
    ceiling: 65,
  },
  pageOf('A generated zebra game', 'zebra-puzzle', ' seed="1">', 85),
  pageOf('A zebra game in JSON', 'zebra-puzzle', `><pre>${ZEBRA_1962}</pre>`, 82),
  pageOf('A zebra game in English', 'zebra-puzzle', `><pre>${IN_ENGLISH}</pre>`),
  pageOf('Vitral', 'vitral-puzzle', '>', 49),
  pageOf('The view', 'exact-cover-view', '>', 37),
  pageOf('The view of an example', 'exact-cover-view', ' example="queens-4">'),
];

export interface FirstLoad {
  /** From the start of the navigation to the frame after `puzzle-ready`. */
  readonly ms: number;
  /** The gzipped size of the scripts that were asked for by then. */
  readonly kB: number;
}

/** Serves the files gzipped, as a real host would. */
export async function serveGzipped(files: Files): Promise<Site> {
  const site = await serve(join(ROOT, 'demo'));
  const headers = { 'content-encoding': 'gzip' };
  for (const [path, code] of files) {
    site.pages.set(`/${path}`, { body: gzipSync(code, { level: 9 }), headers });
  }
  return site;
}

const WATCH = `ready = new Promise((resolve, reject) => {
  addEventListener('puzzle-ready', () => {
    const at = performance.now();
    requestAnimationFrame(() => setTimeout(() => resolve([at, performance.now()])));
  });
  addEventListener('puzzle-error', ({ detail }) => reject(new Error(detail.message)));
})`;

export async function firstLoad(
  browser: Browser,
  site: Site,
  { script, markup }: Pick<WidgetPage, 'script' | 'markup'>,
  prepare?: (page: Page) => Promise<unknown>,
): Promise<FirstLoad> {
  const tag = `<script ${script === 'auto.js' ? 'type="module"' : 'defer'} src="${script}"></script>`;
  const head = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">`;
  site.pages.set('/post.html', { body: `${head}<script>${WATCH}</script>${tag}${markup}` });
  const context = await browser.createBrowserContext();
  try {
    const page = await context.newPage();
    await page.setViewport({ width: 390, height: 664, isMobile: true, hasTouch: true });
    await prepare?.(page);
    await page.goto(`${site.url}/post.html`);
    const [readyAt, ms] = (await page.evaluate('ready')) as [number, number];
    await page.waitForNetworkIdle({ idleTime: 100 });
    const asked = await page.evaluate(
      (until) =>
        performance
          .getEntriesByType('resource')
          .filter(({ name, startTime }) => name.endsWith('.js') && startTime <= until)
          .map(({ name }) => new URL(name).pathname),
      readyAt,
    );
    const bytes = asked.reduce((sum, path) => sum + (site.pages.get(path)?.body.length ?? 0), 0);
    return { ms, kB: bytes / 1000 };
  } finally {
    await context.close();
  }
}
