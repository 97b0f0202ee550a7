// The time to a playable game on a slow phone, with a single-file script and with auto.js.
import { join } from 'node:path';
import type { Browser, Page } from 'puppeteer-core';
import { formatPuzzle, generate, toHtml } from '../../src/define/zebra.js';
import { launch } from '../browser.js';
import { readFiles } from '../build/files.js';
import { firstLoad, serveGzipped, WIDGET_PAGES, type FirstLoad } from '../first-load.js';
import type { Site } from '../serve.js';
import { ROOT } from '../standalone.js';

/** Lighthouse's mobile connection: 1.6 Mbit/s down and 750 kbit/s up, here in bytes, and 150 ms. */
const NETWORK = { download: 200_000, upload: 93_750, latency: 150 };
const SLOWDOWN = 4;
const RUNS = 3;
const PASTED_RUNS = 9;

async function throttle(page: Page): Promise<void> {
  await page.emulateNetworkConditions(NETWORK);
  await page.emulateCPUThrottling(SLOWDOWN);
}

export async function benchLoading(): Promise<void> {
  const site = await serveGzipped(readFiles(join(ROOT, 'dist/standalone')));
  const browser = await launch('chrome');
  console.log(
    `${await browser.version()}, 1.6 Mbit/s, 150 ms a request, CPU slowed ${SLOWDOWN} times.`,
  );
  console.log(`Medians of ${RUNS} first visits, the two scripts in turn.\n`);
  console.log('| Page | Single file | `auto.js` |\n| --- | --: | --: |');
  for (const { name, script, markup } of WIDGET_PAGES) {
    const [single, auto]: FirstLoad[][] = [[], []];
    while (auto.length < RUNS) {
      single.push(await firstLoad(browser, site, { script, markup }, throttle));
      auto.push(await firstLoad(browser, site, { script: 'auto.js', markup }, throttle));
    }
    console.log(`| ${name} | ${summaryOf(single)} | ${summaryOf(auto)} |`);
  }
  if (process.env.BASELINE) await comparePasted(browser, site, process.env.BASELINE);
  await browser.close();
  site.close();
}

/** One puzzle as the editor publishes it, beside its text under the full script of another checkout. */
async function comparePasted(browser: Browser, site: Site, baseline: string): Promise<void> {
  const other = await serveGzipped(readFiles(join(baseline, 'dist/standalone')));
  const puzzle = generate({ seed: 'pasted' });
  const text = `<zebra-puzzle><pre>${formatPuzzle(puzzle)}</pre></zebra-puzzle>`;
  const [ours, theirs]: FirstLoad[][] = [[], []];
  while (ours.length < PASTED_RUNS) {
    ours.push(
      await firstLoad(
        browser,
        site,
        { script: 'zebra-player.js', markup: toHtml(puzzle) },
        throttle,
      ),
    );
    theirs.push(
      await firstLoad(browser, other, { script: 'zebra-puzzle.js', markup: text }, throttle),
    );
  }
  console.log(`\nA pasted 4×4: ${summaryOf(ours)}, against ${summaryOf(theirs)} in the baseline.`);
  other.close();
}

function summaryOf(loads: readonly FirstLoad[]): string {
  const { ms, kB } = loads.toSorted((a, b) => a.ms - b.ms)[loads.length >> 1];
  return `${(ms / 1000).toFixed(2)} s, ${kB.toFixed(1)} kB`;
}
