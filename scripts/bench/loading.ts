// The time to a playable game on a slow phone, with a single-file script and with auto.js.
import type { Page } from 'puppeteer-core';
import { launch } from '../browser.js';
import { standaloneFiles } from '../build/standalone-folder.js';
import { firstLoad, serveGzipped, WIDGET_PAGES, type FirstLoad } from '../first-load.js';

/** Lighthouse's mobile connection: 1.6 Mbit/s down and 750 kbit/s up, here in bytes, and 150 ms. */
const NETWORK = { download: 200_000, upload: 93_750, latency: 150 };
const SLOWDOWN = 4;
const RUNS = 3;

async function throttle(page: Page): Promise<void> {
  await page.emulateNetworkConditions(NETWORK);
  await page.emulateCPUThrottling(SLOWDOWN);
}

export async function benchLoading(): Promise<void> {
  const site = await serveGzipped(await standaloneFiles());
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
  await browser.close();
  site.close();
}

function summaryOf(loads: readonly FirstLoad[]): string {
  const { ms, kB } = loads.toSorted((a, b) => a.ms - b.ms)[loads.length >> 1];
  return `${(ms / 1000).toFixed(2)} s, ${kB.toFixed(1)} kB`;
}
