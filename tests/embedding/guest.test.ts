// Sites, books and slides have their own colours, keys and layers.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import type { Page } from 'puppeteer-core';
import { ALL, assertSound, find, frames, host, names, open, press, until } from './host.js';
import { inSight, pressInSight } from './sight.js';
import { PUZZLE, ready, use, WIDGETS } from './widgets.js';

const { zebra } = WIDGETS;
const isScheme = (page: Page, scheme: string) =>
  until(
    () =>
      page.$$eval(
        '>>> .root',
        (all, scheme) => all.every((one) => getComputedStyle(one).colorScheme === scheme),
        scheme,
      ),
    scheme,
  );
const HEAR_KEYS = `<script>keys = []; document.addEventListener('keydown', ({ key }) => keys.push(key))</script>`;

for (const [name, widget] of Object.entries(WIDGETS)) {
  describe(`${name} as a guest`, () => {
    it('is as light or dark as its page, whatever the system, and follows a toggle', async () => {
      const { page } = await open(widget.markup, {
        head: `<style>.night { background: #111; color: oklch(0.9 0.02 80) }</style>${ALL}`,
        prepare: (page) =>
          page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]),
      });
      await ready(page, widget);
      await isScheme(page, 'light');
      for (const [toggle, scheme] of [
        ['body.className = "night"', 'dark'],
        [
          'body.hidden = true; body.offsetTop; body.className = ""; body.offsetTop; body.hidden = false',
          'light',
        ],
        [
          'body.style.cssText = "transition: background .2s; background: #000; color: lime"',
          'dark',
        ],
        ['body.style.cssText = "color: gold"', 'light'],
        ['body.style.cssText = ""; documentElement.style.colorScheme = "light dark"', 'dark'],
        ['body.style.setProperty("--puzzle-color-scheme", "light")', 'light'],
      ]) {
        await page.evaluate(`with (document) { ${toggle} }`);
        await isScheme(page, scheme);
      }
    });

    it('keeps its width in a parent that shrinks to fit, and stays under a sticky header', async () => {
      const body = `<header style="position: fixed; inset: 0; z-index: 1"></header>
        <main style="display: flex; flex-direction: column; align-items: center"><div>${widget.markup}</div></main>`;
      for (const width of [800, 360]) {
        const { page } = await open(body, { viewport: { width, height: 900 } });
        await ready(page, widget);
        assert.equal(
          await page.$eval(widget.tag, (one) => one.clientWidth),
          await page.$eval('main', (one) => one.clientWidth),
        );
        const over = await page.$$eval('>>> button', (all) =>
          all
            .map((one) => one.getBoundingClientRect())
            .map(({ x, y }) => document.elementFromPoint(x + 2, y + 2)?.localName),
        );
        assert.deepEqual(
          over.filter((tag) => tag && tag !== 'header'),
          [],
        );
      }
    });
  });
}

it('keeps the keys that it uses or that are typed into it, and passes on the rest', async () => {
  const { page } = await open(zebra.markup + WIDGETS.editor.markup, { head: HEAR_KEYS + ALL });
  await (await find(page, '[part=cell]')).focus();
  for (const key of ['ArrowRight', 'x', ' ', 's', 'PageDown', 'q', 'Escape'] as const)
    await page.keyboard.press(key);
  await (await find(page, '[aria-label=Pencil]')).focus();
  for (const key of [' ', 'ArrowRight'] as const) await page.keyboard.press(key);
  await (await find(page, 'textarea')).type('s /');
  assert.deepEqual(await page.evaluate('keys'), ['q', 'Escape', 'ArrowRight']);
});

for (const widget of [zebra, WIDGETS.vitral]) {
  it(`closes the menu of <${widget.tag}> with Escape, and the page's dialog only with another`, async () => {
    const { page } = await open(
      `<dialog>${widget.markup}</dialog><script>document.querySelector('dialog').showModal()</script>`,
    );
    await press(page, 'Menu');
    const isOpen = () => page.$eval('dialog', ({ open }) => open);
    await page.keyboard.press('Escape');
    await frames(page);
    assert.deepEqual([await isOpen(), await names(page, '.game-panel')], [true, []]);
    await page.keyboard.press('Escape');
    assert.equal(await isOpen(), false);
  });
}

it('takes X and Ctrl+Z from a Russian keyboard', async () => {
  const { page } = await open(zebra.markup);
  await (await find(page, '[part=cell]')).focus();
  const session = await page.createCDPSession();
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'ч', code: 'KeyX' });
  await until(async () => (await names(page, '[aria-label$="ruled out"]')).length === 1);
  await session.send('Input.dispatchKeyEvent', {
    type: 'keyDown',
    key: 'я',
    code: 'KeyZ',
    modifiers: 2,
  });
  await until(async () => (await names(page, '[aria-label$="ruled out"]')).length === 0);
});

it('plays on under a page translator, which swaps text for <font>', async () => {
  const visit = await open(`<zebra-puzzle>${PUZZLE}</zebra-puzzle>`);
  const { page } = visit;
  const state = await use(page, zebra);
  const translate = () =>
    page.$$eval('>>> :is(zebra-puzzle, p, span, strong, b, button)', (all) => {
      for (const node of all.flatMap((one) => [...one.childNodes])) {
        if (node instanceof Text && node.data.trim())
          node.replaceWith(Object.assign(document.createElement('font'), { textContent: 'xx' }));
      }
    });
  await press(page, 'Hint');
  await find(page, '.message-text');
  await translate();
  await (await find(page, '.hint-button')).click();
  await until(async () => /clue/i.test(String(await names(page, '.message-text'))));
  assert.match(String(await names(page, '.hint-button')), /Do it|Next step/);
  await translate();
  await press(page, 'Close');
  assert.deepEqual(await zebra.state(page), state);
  await assertSound(visit);
});

it('keeps long labels apart and Japanese ones upright', async () => {
  const volumes = ['One', 'Two', 'Three', 'Four', 'Five'].map(
    (number) => `The Collected Letters of a Lighthouse Keeper, Volume ${number}`,
  );
  const names5 = ['さくらんぼの木', 'ひまわりの畑', 'あじさいの庭', 'たんぽぽの丘', 'すずらんの谷'];
  const puzzle = {
    categories: [
      { name: 'Book', values: volumes },
      { name: '場所', values: names5 },
    ],
    clues: volumes.map((book, i) => ({ facts: [{ kind: 'same', values: [book, names5[i]] }] })),
  };
  const { page } = await open(
    `<meta charset="utf-8"><zebra-puzzle><script type="application/json">${JSON.stringify(puzzle)}</script></zebra-puzzle>`,
    { viewport: { width: 390, height: 664 } },
  );
  await press(page, 'Grid');
  const labels = await page.$$('>>> [role=rowheader].label span');
  for (const label of labels) await inSight(label);
  assert.equal(new Set(await names(page, '[role=rowheader].label span')).size, 5);
  assert.deepEqual(
    await page.$$eval('>>> .column span', (all) => [
      ...new Set(all.map((one) => getComputedStyle(one).rotate)),
    ]),
    ['none'],
  );
});

it("takes a page's category colours, and gives a black accent no hue", async () => {
  const style = '--puzzle-accent: #000; --puzzle-surface: #fff; --puzzle-category-2: #000';
  const { page } = await open(`<div style="${style}">${zebra.markup}</div>`);
  await ready(page, zebra);
  for (const selector of ['[part=clue] .number', '.tabs.top span']) {
    const color = await (
      await find(page, selector)
    ).evaluate((one) => getComputedStyle(one).backgroundColor);
    const channels = color.match(/[\d.]+/g)!.map(Number);
    assert.ok(Math.max(...channels) - Math.min(...channels) < 0.01, color);
  }
});

describe('inside reveal.js, scaled', () => {
  async function slides(markup: string) {
    for (const file of ['reveal.js', 'reveal.css']) {
      host.site.pages.set(`/${file}`, {
        body: readFileSync(`node_modules/reveal.js/dist/${file}`),
      });
    }
    const { page } = await open(
      `<div class="reveal"><div class="slides"><section>One</section><section>${markup.replace('>', ' style="height: 700px">')}</section><section>Three</section></div></div>
      <script>changes = 0; Reveal.initialize({ transition: 'none' }).then(() => { Reveal.slide(1); Reveal.on('slidechanged', () => changes++); })</script>`,
      {
        head: `<link rel="stylesheet" href="/reveal.css"><script src="/reveal.js"></script>${ALL}`,
        viewport: { width: 1600, height: 1000 },
      },
    );
    await until(() =>
      page.evaluate('Reveal.isReady() && Reveal.getIndices().h === 1 && Reveal.getScale() > 1.3'),
    );
    await frames(page, 10);
    return page;
  }

  async function drag(
    page: Page,
    from: string,
    to: string,
    midway?: (at: { x: number; y: number }) => Promise<void>,
  ) {
    const [start, end] = [
      await inSight(await find(page, from)),
      await inSight(await find(page, to)),
    ];
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, { steps: 5 });
    await midway?.(end);
    await page.mouse.up();
    await frames(page);
  }

  async function assertStayed(page: Page) {
    assert.deepEqual(await page.evaluate('[changes, Reveal.isOverview(), Reveal.isPaused()]'), [
      0,
      false,
      false,
    ]);
    await (await find(page, '[aria-label=Menu]')).focus();
    await page.keyboard.press('ArrowRight');
    assert.equal(await page.evaluate('changes'), 1);
  }

  it('the view takes a clicker through its steps, and then lets the slide go on', async () => {
    const page = await slides(
      '<exact-cover-view example="knuth" panels="picture tree code"></exact-cover-view>',
    );
    await find(page, '[part=matrix]');
    await page.$eval('exact-cover-view', (view) => view.focus());
    for (let step = 0; step < 13; step++) await page.keyboard.press('PageDown');
    await frames(page);
    const said = await (await find(page, '[part=sentence]')).evaluate((one) => one.textContent);
    assert.match(said, /^Solution 1/);
    assert.equal(await page.evaluate('changes'), 0);
    await page.keyboard.press('PageDown');
    assert.equal(await page.evaluate('changes'), 1);
    await frames(page);
    await page.keyboard.press('PageUp');
    assert.equal(await page.evaluate('changes'), 2);
  });

  it('zebra plays by keyboard and by drag, and the slide never changes', async () => {
    const page = await slides(zebra.markup);
    await drag(page, '[data-position="0 0"]', '[data-position="0 2"]');
    assert.equal((await names(page, '[part=cell][aria-label$="ruled out"]')).length, 3);
    await pressInSight(page, '[data-position="1 4"]');
    for (const key of [
      'ArrowRight',
      'o',
      'ArrowDown',
      ' ',
      'End',
      'x',
      'PageDown',
      'Home',
      'c',
      'ArrowDown',
      ' ',
      'c',
    ] as const) {
      await page.keyboard.press(key);
      await frames(page, 1);
    }
    assert.equal(await page.$eval('zebra-puzzle', (game) => game.progress.moves), 6);
    await assertStayed(page);
  });

  it('Vitral plays by keyboard and by drag, with the die under the pointer', async () => {
    const page = await slides(WIDGETS.vitral.markup);
    await drag(page, '[data-slot]:has([data-piece="0"])', '[data-cell="5"]', async ({ x, y }) => {
      await frames(page);
      const die = (await (await find(page, '[data-piece="0"]')).boundingBox())!;
      assert.ok(Math.hypot(die.x + die.width / 2 - x, die.y + die.height / 2 - y) < die.width / 2);
    });
    await (await find(page, '[data-slot]:has([data-piece])')).focus();
    await page.keyboard.press(' ');
    await (await find(page, '[data-cell="0"]')).focus();
    for (const key of ['ArrowRight', 'ArrowDown', 'ArrowUp', ' '] as const)
      await page.keyboard.press(key);
    await until(() => page.$eval('vitral-puzzle', (game) => game.progress.moves === 2));
    await assertStayed(page);
  });
});
