import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { PNG } from 'pngjs';
import type { Page } from 'puppeteer-core';
import { ALL, find, frames, open, PHONE, until } from './host.js';
import { ready, use, WIDGETS } from './widgets.js';

const HOSTILE = `<style>
  * { margin: 0; padding: 0; box-sizing: content-box; line-height: 3; letter-spacing: 4px; }
  html { font-size: 62.5%; }
  body { color: lime; font: italic small-caps 900 30px fantasy; text-align: right; text-indent: 3em;
    text-transform: uppercase; white-space: nowrap; word-spacing: 1em; text-shadow: 1px 1px red;
    --accent: red; --line: red; --cell: 3px; --text: red; --paint: red; --hue: red; --pastel: red; }
  button, div, p, table, svg, textarea { all: unset !important; border: 5px solid red !important; }
</style>`;

const picture = async (page: Page, tag: string) =>
  (await page.$(tag))!.screenshot({ encoding: 'base64', captureBeyondViewport: false });

/** Some of a widget, such as a search's length, is filled in over later frames. */
async function settledPicture(page: Page, tag: string) {
  const seen: string[] = [];
  while (seen.length < 3 || new Set(seen.slice(-3)).size > 1) {
    await frames(page, 15);
    seen.push(await picture(page, tag));
  }
  return seen.at(-1);
}

const TALL = { width: 800, height: 3000 };

for (const [name, widget] of Object.entries(WIDGETS)) {
  const { markup, tag } = widget;

  describe(`${name} in a page`, () => {
    for (const [what, extra, attributes] of [
      ['with a hostile style sheet', HOSTILE, ''],
      ['that runs right to left', '', 'dir="rtl"'],
    ]) {
      it(`${what} is drawn pixel for pixel as in a plain one`, async () => {
        const drawn = async (style: string, more: string) => {
          const head = `${ALL}<style>body { margin: 0 }</style>${style}`;
          const prepare = (page: Page) =>
            page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
          const { page } = await open(`<main ${more}>${markup}</main>`, {
            head,
            viewport: TALL,
            prepare,
          });
          await ready(page, widget);
          return PNG.sync.read(Buffer.from((await settledPicture(page, tag))!, 'base64'));
        };
        const difference = async () => {
          const [plain, other] = [await drawn('', ''), await drawn(extra, attributes)];
          assert.deepEqual([other.width, other.height], [plain.width, plain.height]);
          // A smoothed edge that is painted twice can come out one shade apart.
          return plain.data.filter((shade, i) => Math.abs(shade - other.data[i]) > 2).length;
        };
        // A busy machine now and then paints a page differently. A style that leaks in does so every time.
        assert.equal((await difference()) && (await difference()), 0);
      });
    }

    it('can be hidden, and fits its container and not the window', async () => {
      const { page } = await open(`<div style="width: 300px; overflow: auto">${markup}</div>`, {
        viewport: { width: 1400, height: 900 },
      });
      await ready(page, widget);
      assert.equal(await page.$eval('div', (box) => box.scrollWidth), 300);
      await page.$eval(tag, (element) => element.toggleAttribute('hidden'));
      assert.equal(await page.$eval('div', (box) => box.offsetHeight), 0);
    });

    it('does not scroll sideways at 200% zoom, or with doubled text', async () => {
      const { page } = await open(markup, {
        viewport: { width: 640, height: 400, deviceScaleFactor: 2 },
      });
      await use(page, widget);
      await (
        await page.createCDPSession()
      ).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
      await frames(page, 10);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 640);
    });

    it('takes no focus, scrolls nothing, makes no sound, and leaves outside keys alone', async () => {
      const head = `<script>AudioContext = class { constructor() { throw new Error('Sound'); } }</script>${ALL}`;
      const loud = markup.replace(tag, `${tag} sound="on"`);
      const { page, faults } = await open(
        `<input autofocus><p style="height: 1500px"></p>${loud}`,
        { head },
      );
      await ready(page, widget);
      const before = await widget.state(page);
      await page.keyboard.type('x o c');
      assert.equal(
        await page.$eval('input', (input) => input.matches(':focus') && input.value),
        'x o c',
      );
      assert.equal(await page.evaluate(() => scrollY), 0);
      assert.deepEqual(await widget.state(page), before);
      assert.deepEqual(faults, []);
    });

    it('lets the wheel and Tab pass', async () => {
      const { page } = await open(`${markup}<input id="after"><p style="height: 3000px"></p>`);
      await ready(page, widget);
      await (await find(page, widget.ready)).hover();
      const start = await page.evaluate(() => scrollY);
      await until(async () => {
        await page.mouse.wheel({ deltaY: 200 });
        return (await page.evaluate(() => scrollY)) > start;
      });
      const isPast = () => page.evaluate(() => document.activeElement!.id === 'after');
      for (let tabs = 0; tabs < 80 && !(await isPast()); tabs++) await page.keyboard.press('Tab');
      assert.ok(await isPast());
    });

    it('lets a swipe scroll, and has targets that fit a finger', async () => {
      const { page } = await open(`${markup}<p style="height: 3000px"></p>`, { viewport: PHONE });
      await ready(page, widget);
      const small = await page.$$eval(
        '>>> :is([part~=button], [part=cell], [part=clue], [part=room], [data-cell], [data-slot])',
        (all) =>
          all
            .filter((one) => {
              const { width, height } = one.getBoundingClientRect();
              return width > 0 && Math.min(width, height) < 43.5;
            })
            .map((one) => one.ariaLabel ?? one.textContent),
      );
      assert.deepEqual(small, []);

      const target = await find(page, tag === 'vitral-puzzle' ? '[data-cell]' : widget.ready);
      await target.evaluate((element) => element.scrollIntoView({ block: 'center' }));
      const [before, start] = [await widget.state(page), await page.evaluate(() => scrollY)];
      const { x, y } = await target.clickablePoint();
      await page.touchscreen.touchStart(x, y);
      for (let step = 1; step <= 8; step++) await page.touchscreen.touchMove(x, y - step * 12);
      await page.touchscreen.touchEnd();
      await until(async () => (await page.evaluate(() => scrollY)) > start);
      assert.deepEqual(await widget.state(page), before);
    });

    it('does not move by itself where motion is unwelcome', async () => {
      const prepare = (page: Page) =>
        page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
      const head = `<script>moved = []; const { animate } = Element.prototype;
        Element.prototype.animate = function (...args) { moved.push(this.className); return animate.apply(this, args); }</script>${ALL}`;
      const { page } = await open(markup, { prepare, head });
      await use(page, widget);
      const styled = await page.$$eval(
        '>>> *',
        (all) => all.filter((one) => !/^(none)?$/.test(getComputedStyle(one).animationName)).length,
      );
      assert.deepEqual([await page.evaluate('moved'), styled], [[], 0]);
    });
  });
}
