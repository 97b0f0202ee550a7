// What a reader feels: the time from a press to its paint, in Chromium with the CPU slowed four times.
import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import { launch } from '../browser.js';
import { serve } from '../serve.js';
import { bundle } from '../standalone.js';

const SLOWDOWN = 4;
const RUNS = 3;
/** Event Timing reports nothing shorter. */
const LEAST_MS = 16;

const SCREENS = {
  phone: { width: 390, height: 664, hasTouch: true, isMobile: true },
  desktop: { width: 1280, height: 720 },
};

const IN_PAGE = `
  pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  show = async (markup) => {
    document.body.innerHTML = markup;
    await Promise.all([...document.body.children].map((one) => one.updateComplete));
    document.body.lastElementChild?.scrollIntoView(false);
    await pause(200);
  };
  // Chromium sometimes dates a press by the frame after its own, so one must follow at once.
  addEventListener('click', () => requestAnimationFrame(() => setTimeout(() => {
    const { style } = document.documentElement;
    style.outline = style.outline ? '' : '1px solid #0001';
  })), true);
  durations = {};
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries()) {
      if (id) durations[id] = Math.max(durations[id] ?? 0, duration);
    }
  }).observe({ type: 'event', durationThreshold: ${LEAST_MS} });
`;

const zebra = (size: number, more = ''): string =>
  `<zebra-puzzle save="off" houses="${size}" categories="${size}" ${more}></zebra-puzzle>`;
const VITRAL = '<vitral-puzzle save="off" chapter="13"></vitral-puzzle>';
const view = (example: string): string =>
  `<exact-cover-view example="${example}"></exact-cover-view>`;

const named = (name: string): string => `::-p-aria([name="${name}"][role="button"])`;
const repeat = (times: number, ...selectors: string[]): string[] =>
  Array(times).fill(selectors).flat();
const CELLS = [0, 1, 2, 3].flatMap((i) => repeat(2, `>>> [data-position="${i} ${i}"]`));
/** The button that brings up the grid, or a cell if the grid is in sight already. */
const TO_GRID = '>>> :is(.shows-street .view-switch, .shows-grid .stage)';
const HINTS = repeat(12, '>>> .hint-button');
const SOLVER = ['Menu', 'Show solver', 'Hide solver'].map(named);
const DICE = [0, 1, 2, 3].flatMap((i) => [`>>> [data-slot="${i}"]`, `>>> [data-cell="${i}"]`]);

/** Each is a page, and what is pressed in it. */
const ACTIONS: readonly (readonly [string, string, readonly string[]])[] = [
  ['Zebra 4×4: marks', zebra(4), CELLS],
  ['Zebra 5×5: marks', zebra(5), [TO_GRID, ...CELLS]],
  ['Zebra 8×8: marks', zebra(8), [TO_GRID, ...CELLS]],
  ['Zebra 5×5: rooms', zebra(5), repeat(4, '>>> .room.open', '>>> .choice.blank .button')],
  ['Zebra 5×5 expert: hints', zebra(5, 'difficulty="expert"'), HINTS],
  ['Zebra 5×5: menu, new puzzle', zebra(5), ['Menu', 'New puzzle', 'Start'].map(named)],
  ['Zebra 5×5: menu, solver, and back', zebra(5), SOLVER],
  ['Vitral chapter 13: dice', VITRAL, DICE],
  ['Vitral chapter 13: hints', VITRAL, HINTS],
  ['View, sudoku 9×9: steps', view('sudoku-9'), repeat(8, named('Step forward'))],
  ['View, pentominoes: steps', view('pentominoes-6x10'), repeat(8, named('Step forward'))],
];

/** The time to the next paint of each press, from the shortest up. */
async function timePresses(page: Page, selectors: readonly string[]): Promise<number[]> {
  for (const selector of selectors) {
    const target = await page.locator(selector).waitHandle();
    // Finding a button by its name is no work of the page's, so only the press is slowed.
    await page.emulateCPUThrottling(SLOWDOWN);
    await (page.viewport()?.hasTouch ? target.tap() : target.click());
    await pause(400);
    await page.emulateCPUThrottling(null);
  }
  const reported = (await page.evaluate('Object.values(durations)')) as number[];
  return selectors.map((_, i) => reported[i] ?? LEAST_MS).sort((a, b) => a - b);
}

const median = (numbers: number[]): number =>
  numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

export async function benchPage(): Promise<void> {
  const site = await serve('demo');
  site.pages.set('/all.js', { body: (await bundle('all')).code });
  site.pages.set('/bench.html', {
    body: `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><script src="all.js"></script><script>${IN_PAGE}</script><body>`,
  });
  const browser = await launch('chrome');
  const inPage = async <Result>(
    screen: keyof typeof SCREENS,
    markup: string,
    work: (page: Page) => Promise<Result>,
  ): Promise<Result> => {
    const page = await browser.newPage();
    await page.setViewport(SCREENS[screen]);
    await page.goto(`${site.url}/bench.html`);
    await page.evaluate(`show(${JSON.stringify(markup)})`);
    return work(page).finally(() => page.close());
  };

  console.log(`${await browser.version()}, CPU slowed ${SLOWDOWN} times, ${RUNS} runs of each.\n`);
  console.log('| Typical / slowest press, ms | Phone | Desktop |\n| --- | --: | --: |');
  for (const [name, markup, selectors] of ACTIONS) {
    if (!name.includes(process.env.ONLY ?? '')) continue;
    const figures: string[] = [];
    for (const screen of ['phone', 'desktop'] as const) {
      const runs: number[][] = [];
      while (runs.length < RUNS)
        runs.push(await inPage(screen, markup, (page) => timePresses(page, selectors)));
      figures.push(`${median(runs.flat())} / ${median(runs.map((run) => Math.max(...run)))}`);
    }
    console.log(`| ${name} | ${figures.join(' | ')} |`);
  }
  if (!process.env.ONLY) console.log(`\n${await inPage('desktop', '', leftBehind)}`);
  await browser.close();
  site.close();
}

async function leftBehind(page: Page): Promise<string> {
  const session = await page.createCDPSession();
  const four = `${zebra(3, 'seed="1"')}<vitral-puzzle save="off" chapter="1"></vitral-puzzle><exact-cover-view></exact-cover-view><zebra-editor save="off"></zebra-editor>`;
  const churn = async (elements: number): Promise<{ heap: number; nodes: number }> => {
    for (let made = 0; made < elements; made += 20)
      await page.evaluate(`show(${JSON.stringify(four.repeat(5))})`);
    await page.evaluate(`show('').then(() => pause(2500))`);
    for (let i = 0; i < 3; i++) await session.send('HeapProfiler.collectGarbage');
    const { JSHeapUsedSize: heap = 0, Nodes: nodes = 0 } = await page.metrics();
    return { heap, nodes };
  };
  const before = await churn(300);
  const after = await churn(1000);
  const kB = Math.round((after.heap - before.heap) / 1000);
  return `A thousand elements made and removed leave ${after.nodes - before.nodes} nodes and ${kB} kB.`;
}
