// Takes the README's pictures again, from the scripts as they are built today.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import gifenc from 'gifenc';
import { PNG } from 'pngjs';
import type { ElementHandle, Page } from 'puppeteer-core';
import { chapters } from '../src/define/vitral.js';
import { launch } from './browser.js';
import { serve } from './serve.js';
import { bundle, ROOT } from './standalone.js';

const FOLDER = join(ROOT, 'docs/media');
const FRAME_MS = 650;
const CHAPTER = 9;

const site = await serve(FOLDER);
site.pages.set('/all.js', { body: (await bundle('all')).code });
const browser = await launch('chrome');

async function show(markup: string, width: number): Promise<{ page: Page; widget: ElementHandle }> {
  const body = `<!doctype html><html lang="en"><body style="margin: 0"><script src="all.js"></script>${markup}`;
  site.pages.set('/index.html', { body });
  const page = await browser.newPage();
  await page.setViewport({ width, height: 1400 });
  await page.goto(site.url);
  const widget = await page.locator('body > :last-child').waitHandle();
  await page.evaluate('document.body.lastElementChild.updateComplete');
  await pause(500);
  return { page, widget };
}

async function press(page: Page, selector: string, times = 1): Promise<void> {
  for (let i = 0; i < times; i++) {
    await page.click(selector);
    await pause(120);
  }
}

async function capture({
  page,
  widget,
}: {
  page: Page;
  widget: ElementHandle;
}): Promise<Uint8Array> {
  await page.mouse.move(0, 0);
  await pause(500);
  return widget.screenshot({ omitBackground: true, captureBeyondViewport: false });
}

const zebra = await show('<zebra-puzzle seed="7" save="off"></zebra-puzzle>', 1120);
const movesMade = (): Promise<number> =>
  zebra.page.$eval('zebra-puzzle', (game) => game.progress.moves);
while ((await movesMade()) < 4) await press(zebra.page, '>>> .hint-button');
for (const clue of (await zebra.page.$$('>>> [part=clue]')).slice(3, 6)) await clue.click();
await press(zebra.page, '>>> .hint-button', 2);
writeFileSync(join(FOLDER, 'zebra.png'), await capture(zebra));

const vitral = await show(`<vitral-puzzle chapter="${CHAPTER}" save="off"></vitral-puzzle>`, 680);
const { dice, solution = [] } = chapters[CHAPTER - 1];
const tray: (string | undefined)[] = [...dice];
for (const [cell, die] of solution.slice(0, Math.ceil(solution.length * 0.6)).entries()) {
  const slot = tray.indexOf(die);
  tray[slot] = undefined;
  await press(vitral.page, `>>> [data-slot="${slot}"]`);
  await press(vitral.page, `>>> [data-cell="${cell}"]`);
}
writeFileSync(join(FOLDER, 'vitral.png'), await capture(vitral));

const view = await show(
  '<exact-cover-view example="queens-4" panels="picture tree"></exact-cover-view>',
  760,
);
await view.page.evaluate(`addEventListener('cover-done', () => (window.isDone = true))`);
const frames: PNG[] = [];
for (let isDone = false; !isDone;) {
  isDone = Boolean(await view.page.evaluate('window.isDone'));
  await pause(400);
  const clip = (await view.widget.boundingBox()) ?? undefined;
  const size = frames[0] && { width: frames[0].width, height: frames[0].height };
  const shot = await view.page.screenshot({
    clip: clip && { ...clip, ...size },
    captureBeyondViewport: false,
  });
  frames.push(PNG.sync.read(Buffer.from(shot)));
  await view.page.evaluate('document.body.lastElementChild.step()');
}
const gif = gifenc.GIFEncoder();
for (const frame of frames) {
  const palette = gifenc.quantize(frame.data, 64);
  const delay = frame === frames.at(-1) ? FRAME_MS * 4 : FRAME_MS;
  gif.writeFrame(gifenc.applyPalette(frame.data, palette), frame.width, frame.height, {
    palette,
    delay,
  });
}
gif.finish();
writeFileSync(join(FOLDER, 'solver.gif'), gif.bytes());

await browser.close();
site.close();
console.log('Wrote zebra.png, vitral.png and solver.gif to docs/media.');
