// What the widgets cost a page: the built scripts in Chromium, with the CPU slowed four times.
import type { Page } from 'puppeteer-core';
import { launch } from '../browser.js';
import { serve } from '../serve.js';
import { bundle } from '../standalone.js';

const SLOWDOWN = 4;

const KIT = `
  deep = (root, selector) => [...root.querySelectorAll('*')].flatMap((one) =>
    one.matches(selector) ? [one] : one.shadowRoot ? deep(one.shadowRoot, selector) : []);
  named = (name) => deep(document, 'button').find((one) => (one.ariaLabel ?? one.textContent).trim() === name);
  pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  drawn = async () => { await new Promise(requestAnimationFrame); await pause(0); };
  show = async (markup) => {
    document.body.innerHTML = markup;
    await Promise.all([...document.body.children].map((one) => one.updateComplete));
    for (let i = 0; i < 12; i++) await drawn();
  };
  each = async (elements) => { await drawn(); for (const one of elements) { one.click(); await drawn(); } };
`;

const zebra = (size: number, more = ''): string =>
  `<zebra-puzzle save="off" houses="${size}" categories="${size}" ${more}></zebra-puzzle>`;
const press = (name: string, times: number, wait = 150): string =>
  `for (let i = 0; i < ${times}; i++) { const it = named('${name}'); await pause(20); it.click(); await pause(${wait}); await game.updateComplete; }`;
const MOVES = `await each(deep(document, '[part=cell]').slice(0, 16).flatMap((one) => [one, one]))`;

/** Each is a page, and what is done in it. */
const ACTIONS: readonly (readonly [string, string, string])[] = [
  ['Zebra 4×4: moves', zebra(4), MOVES],
  ['Zebra 8×8: moves', zebra(8), MOVES],
  ['Zebra 4×4: hints', zebra(4), press('Hint', 30)],
  ['Zebra 6×6: hints', zebra(6), press('Hint', 30)],
  ['Zebra 8×8 expert: hints', zebra(8, 'difficulty="expert"'), press('Hint', 30)],
  ['Zebra 4×4: new puzzle', zebra(4), press('New puzzle', 5, 600)],
  ['Zebra 5×5: new puzzle', zebra(5), press('New puzzle', 4, 600)],
  ['Zebra 6×6: new puzzle', zebra(6), press('New puzzle', 3, 600)],
  ['Zebra 8×8 expert: new puzzle', zebra(8, 'difficulty="expert"'), press('New puzzle', 2, 600)],
  ['Zebra 4×4: Show solver', zebra(4), press('Show solver', 1, 3000)],
  ['Zebra 8×8: Show solver', zebra(8), press('Show solver', 1, 3000)],
  [
    'Zebra 8×8 expert: the pure encoding',
    zebra(8, 'difficulty="expert"'),
    `${press('Show solver', 1, 1000)}; ${press('Pure', 1, 3000)}`,
  ],
  [
    'Vitral 5×5: hints and their moves',
    '<vitral-puzzle save="off" seed="1" rows="5" cols="5" difficulty="expert"></vitral-puzzle>',
    `for (let i = 0; i < 12; i++) { const it = named('Hint') ?? named('Do it'); await pause(20); it.click(); await pause(400); }`,
  ],
  [
    'Vitral 5×5: new puzzle',
    '<vitral-puzzle save="off" seed="1" rows="5" cols="5" difficulty="expert"></vitral-puzzle>',
    `for (const seed of [2, 3]) { game.seed = seed; await game.updateComplete; await pause(300); }`,
  ],
  [
    'Pentominoes at full speed',
    '<exact-cover-view example="pentominoes" solutions="all" speed="full"></exact-cover-view>',
    'game.play(); await pause(4000); game.pause()',
  ],
];

interface TraceEvent {
  readonly name: string;
  readonly dur?: number;
  readonly tid: number;
}

/** The main thread's tasks while a script runs, in milliseconds. */
async function tasksOf(page: Page, script: string): Promise<number[]> {
  await page.tracing.start({
    categories: ['-*', 'blink.user_timing', 'disabled-by-default-devtools.timeline'],
  });
  await page.evaluate(
    `(async () => { const game = document.body.firstChild; performance.mark('start'); await pause(0); ${script} })()`,
  );
  const trace = new TextDecoder().decode(await page.tracing.stop());
  const events = (JSON.parse(trace) as { traceEvents: TraceEvent[] }).traceEvents;
  // The browser's own pages are in the trace too, and the mark tells ours from them.
  const main = events.find(({ name }) => name === 'start')?.tid;
  const tasks = events.filter(({ name, tid }) => name === 'RunTask' && tid === main);
  if (tasks.length === 0) throw new Error('The trace has no tasks.');
  return tasks.map(({ dur = 0 }) => dur / 1000);
}

const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
const median = (numbers: number[]): number =>
  numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

export async function benchPage(): Promise<void> {
  const site = await serve('demo');
  site.pages.set('/all.js', { body: (await bundle('all')).code });
  site.pages.set('/bench.html', {
    body: `<!doctype html><html lang="en"><script src="all.js"></script><script>${KIT}</script><body>`,
  });
  const browser = await launch('chrome');
  const inPage = async <Result>(
    markup: string,
    work: (page: Page) => Promise<Result>,
  ): Promise<Result> => {
    const page = await browser.newPage();
    await page.setViewport({ width: 1440, height: 1000 });
    await page.goto(`${site.url}/bench.html`);
    await page.evaluate(`show(${JSON.stringify(markup)})`);
    await page.emulateCPUThrottling(SLOWDOWN);
    return work(page).finally(() => page.close());
  };
  const thrice = async (markup: string, script: string): Promise<number[][]> => {
    const runs: number[][] = [];
    while (runs.length < 3) runs.push(await inPage(markup, (page) => tasksOf(page, script)));
    return runs;
  };

  console.log(`${await browser.version()}, CPU slowed ${SLOWDOWN} times, three runs of each.\n`);
  console.log('| Action | Longest task, median run | Worst run |\n| --- | --: | --: |');
  const totals: number[] = [];
  for (const [name, markup, script] of ACTIONS.filter(([name]) =>
    name.includes(process.env.ONLY ?? ''),
  )) {
    const runs = await thrice(markup, script);
    const longest = runs.map((tasks) => Math.max(...tasks));
    totals.push(median(runs.map(sum)));
    console.log(
      `| ${name} | ${median(longest).toFixed(0)} ms | ${Math.max(...longest).toFixed(0)} ms |`,
    );
  }
  if (!process.env.ONLY) {
    console.log(`\nA move at 8×8 costs ${(totals[1] / totals[0]).toFixed(1)} times one at 4×4.`);
    const loading = async (count: number): Promise<number> =>
      median((await thrice('', `await show(${JSON.stringify(zebra(4).repeat(count))})`)).map(sum));
    console.log(
      `Twenty puzzles cost ${((await loading(20)) / (await loading(1))).toFixed(1)} times one.`,
    );
    console.log(await inPage('', leftBehind));
  }
  await browser.close();
  site.close();
}

async function leftBehind(page: Page): Promise<string> {
  await page.emulateCPUThrottling(null);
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
