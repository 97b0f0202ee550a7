import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import type { Page, Viewport } from 'puppeteer-core';
import { PLACEHOLDER_STYLE } from '../../src/authoring/editor/placeholder.js';
import { solve, type Puzzle } from '../../src/define/zebra.js';
import { assertSound, find, frames, host, names, open, press, until, visit } from './host.js';
import { inSight, lockScrolling, pressInSight } from './sight.js';
import { ready, WIDGETS } from './widgets.js';

const PHONE = { width: 390, height: 664, hasTouch: true, isMobile: true };
const DESKTOP = { width: 1280, height: 720 };
const OF_1962 = `<zebra-puzzle><script type="application/json">${readFileSync('tests/core/zebra/fixtures/zebra-1962.json', 'utf8')}</script></zebra-puzzle>`;

const HARD = '<zebra-puzzle seed="1" houses="5" categories="5" difficulty="hard"></zebra-puzzle>';
const [WHODUNNIT] = /<zebra-puzzle\s.*<\/zebra-puzzle\s*>/s.exec(
  readFileSync('demo/whodunnit.html', 'utf8'),
)!;

const A_DAY_LATER = `Date = class extends Date {
  constructor(...given) { super(...(given.length ? given : [Date.now()])); }
  static now() { return super.now() + 86_400_000; }
}`;

const post = (markup: string, style = '') =>
  `<meta charset="utf-8"><article style="max-width: 680px; margin: auto; padding: 0 8px; ${style}"><p style="height: 400px"></p>${markup}<p style="height: 400px"></p></article>`;
const labelled = (name: string) => `[aria-label^="${name}"]`;
const sides = (page: Page, selector: string) =>
  page.$$eval(`>>> ${selector}`, (all) => all.map((one) => one.getBoundingClientRect().width));

/** Where the widget, its controls and the page are. */
const places = (page: Page) =>
  page.$$eval('>>> :is(zebra-puzzle, vitral-puzzle, .controls > *)', (all) =>
    JSON.stringify([
      scrollY,
      all.filter((one) => !one.matches('.clock, .gap')).map((one) => one.getBoundingClientRect()),
    ]),
  );

/** How many clues are whole inside their list. */
const cluesInSight = (page: Page) =>
  page.$$eval('>>> [part=clue]', (all) => {
    const list = all[0].closest('ol')!.getBoundingClientRect();
    const boxes = all.map((one) => one.getBoundingClientRect());
    return boxes.filter(({ top, bottom }) => top >= list.top && bottom <= list.bottom).length;
  });

async function openLocked(markup: string, viewport: Viewport) {
  const visit = await open(post(markup), { viewport });
  await ready(visit.page, WIDGETS.zebra);
  await lockScrolling(visit.page, 'zebra-puzzle');
  const puzzle = (await visit.page.$eval('zebra-puzzle', (game) => game.current)) as Puzzle;
  return { ...visit, puzzle, before: await places(visit.page) };
}

async function askForHelp(page: Page) {
  for (const button of ['.hint-button', '.hint-button', '.check']) {
    const said = String(await names(page, '.message-text'));
    await pressInSight(page, button);
    await until(async () => String(await names(page, '.message-text')) !== said);
    await inSight(await find(page, '.message-text'));
  }
}

async function assertWonInPlace(game: Awaited<ReturnType<typeof openLocked>>) {
  const { page, before } = game;
  await until(() => page.$$eval('>>> .banner', ([banner]) => banner?.getAnimations().length === 0));
  await inSight(await find(page, '[part=banner]'));
  assert.equal(await places(page), before);
  await assertSound(game);
}

describe("with the page's scrolling locked", () => {
  for (const [name, markup] of [
    ['a hard 5×5', HARD],
    ['the whodunnit', WHODUNNIT],
  ]) {
    it(`${name} is won by touch without the grid`, async () => {
      const game = await openLocked(markup, PHONE);
      const { page, puzzle } = game;
      assert.equal(Math.max(...(await sides(page, '[part=cell]'))), 0);
      for (const room of await page.$$('>>> [part=room]')) await inSight(room);
      assert.ok((await cluesInSight(page)) >= 5);

      // A finger scrolls the list to its last clue, and the page stays.
      const { x, y } = await inSight(await find(page, 'li:nth-child(5) [part=clue]'));
      const isAtEnd = (list: Element) =>
        list.scrollTop + list.clientHeight >= list.scrollHeight - 1;
      while (!(await page.$eval('>>> [part=list]', isAtEnd))) {
        await page.touchscreen.touchStart(x, y);
        for (let step = 1; step <= 4; step++) await page.touchscreen.touchMove(x, y - step * 45);
        await page.touchscreen.touchEnd();
      }
      await inSight(await find(page, 'li:last-child [part=clue]'));

      await askForHelp(page);
      const [owners, ...lists] = puzzle.categories;
      const { rows } = solve(puzzle);
      for (const [i, { name }] of lists.entries()) {
        for (const row of rows!) {
          await pressInSight(page, labelled(`${owners.name} ${row[0]}, ${name}:`));
          if (row === rows![0]) await pressInSight(page, labelled(`Rule out ${rows![1][i + 1]}`));
          await pressInSight(page, `.choice ${labelled(`Place ${row[i + 1]}`)}`);
        }
      }
      await assertWonInPlace(game);
    });
  }

  for (const [name, markup, viewport, count, least] of [
    ['a 4×4 is won by touch', WIDGETS.zebra.markup, PHONE, 16, 44],
    ['a 5×5 is won by touch', HARD, PHONE, 25, 44],
    ['the 1962 puzzle is won by mouse in a blog column', OF_1962, DESKTOP, 375, 20],
  ] as const) {
    it(`${name}, in the grid`, async () => {
      const game = await openLocked(markup, viewport);
      const { page, puzzle } = game;
      if (count > 16) await pressInSight(page, '.view-switch');
      const cells = await sides(page, '[part=cell]');
      assert.deepEqual([cells.length, Math.min(...cells) >= least], [count, true]);
      assert.ok((await cluesInSight(page)) >= (viewport === PHONE ? 2 : 6));

      await askForHelp(page);
      assert.deepEqual(await sides(page, '[part=cell]'), cells);
      const { rows } = solve(puzzle);
      for (const [i, { name }] of puzzle.categories.slice(1).entries()) {
        if (viewport === PHONE) await pressInSight(page, labelled(`House and ${name}`));
        for (const row of rows!) {
          const cell = labelled(`House ${row[0]}, ${name} ${row[i + 1]},`);
          for (const tap of [cell, cell]) await pressInSight(page, tap);
        }
      }
      await assertWonInPlace(game);
    });
  }

  it('the street, the menu and the solver open on a phone, and nothing moves', async () => {
    const { page, before } = await openLocked(WIDGETS.zebra.markup, PHONE);
    for (const step of [
      'li:nth-child(2) [part=clue]',
      '.view-switch',
      labelled('House 2, Pet:'),
      labelled('Place '),
      '.view-switch',
      labelled('Menu'),
    ]) {
      await pressInSight(page, step);
      assert.equal(await places(page), before, step);
    }
    await press(page, 'Show solver');
    for (const part of [
      '[part=sentence]',
      labelled('Step forward'),
      '.solver-message',
      '[part=house]',
    ])
      await inSight(await find(page, part));
    await until(async () =>
      (await names(page, '[part=room]')).some((name) => !name!.includes('could be')),
    );
    await pressInSight(page, '.way-back');
    assert.equal(await places(page), before);
  });
});

it('shows whole names in the rooms of a phone, each on one line', async () => {
  const { page, puzzle } = await openLocked(OF_1962, PHONE);
  const signs = await page.$$eval('>>> [aria-label^="House 3, Nation"] [data-sign]', (all) =>
    all.map((one) => [one.getAttribute('data-sign'), one.clientHeight < 16, one.clientHeight > 10]),
  );
  const { values } = puzzle.categories.find(({ name }) => name === 'Nation')!;
  assert.deepEqual(
    signs,
    values.map((value) => [value, true, true]),
  );
});

for (const [name, viewport] of [
  ['a phone', PHONE],
  ['a phone on its side', { ...PHONE, width: 750, height: 342 }],
  ['a tablet', { ...PHONE, width: 820, height: 1100 }],
  ['a blog column', { width: 680, height: 720 }],
  ['a desktop', DESKTOP],
] as const) {
  it(`leaves every part free to press on ${name}, with today's puzzle on offer`, async () => {
    const sizes = ['houses="3" categories="4"', 'houses="5" categories="5"'];
    for (const size of sizes) {
      const markup = `<zebra-puzzle seed="daily" difficulty="easy" ${size} style="height: 100svh">`;
      const game = await open(`<style>body { margin: 0 }</style>${markup}</zebra-puzzle>`, {
        viewport,
      });
      const { page } = game;
      await ready(page, WIDGETS.zebra);
      await page.$eval('>>> [part=cell]', (cell) => (cell as HTMLElement).click());
      await page.evaluateOnNewDocument(A_DAY_LATER);
      await page.reload();
      await find(page, '.messages > .button');
      for (let board = 0; board < 2; board++) {
        await frames(page);
        const parts =
          ':is(.foot, .controls, .messages, .map, li:first-child) button, .row:last-child .last';
        for (const part of await page.$$(`>>> :is(${parts})`))
          if (await part.isVisible()) await inSight(part);
        await pressInSight(page, '.view-switch');
      }
      await assertSound(game);
    }
  });
}

it('lights a clue at the first tap and brings up its block, and strikes it at the second', async () => {
  const { page } = await openLocked(OF_1962, PHONE);
  await pressInSight(page, '.view-switch');
  const clue = 'li:nth-child(2) [part=clue]';
  for (const struck of [0, 1]) {
    await pressInSight(page, clue);
    assert.equal((await names(page, '[part=clue][aria-pressed=true]')).length, struck);
  }
  const cell = await find(page, labelled('Nation Spanish, Pet dog'));
  const place = await cell.evaluate((cell) => {
    const grid = cell.closest('[role=grid]')!;
    return [
      grid.ariaRowCount,
      grid.ariaColCount,
      cell.parentElement!.ariaRowIndex,
      cell.ariaColIndex,
    ];
  });
  assert.deepEqual(place, ['26', '26', '17', '10']);
});

it('opens a large puzzle over the whole window, until Escape or the focus leaves', async () => {
  const { page } = await open(
    post(
      '<zebra-puzzle seed="1" houses="6" categories="5"></zebra-puzzle><a href="/">Next</a>',
      'transform: scale(1); overflow: hidden',
    ),
    { viewport: { width: 1440, height: 900 } },
  );
  await ready(page, WIDGETS.zebra);
  await press(page, 'Grid');
  const count = async () => (await sides(page, '[part=cell]')).length;
  assert.equal(await count(), 36);
  await press(page, 'Fill the window');
  await until(async () => (await count()) === 540);
  await pressInSight(page, '[role=row]:last-child [part=cell]');
  await page.keyboard.press('Escape');
  await until(async () => (await count()) === 36);
  await press(page, 'Fill the window');
  await until(async () => (await count()) === 540);
  await page.focus('a');
  await until(async () => (await count()) === 36);
});

for (const widget of [WIDGETS.zebra, WIDGETS.vitral]) {
  it(`<${widget.tag}> fills a height that the page gives it`, async () => {
    for (const height of [520, 700]) {
      const { page } = await open(widget.markup.replace('>', ` style="height: ${height}px">`), {
        viewport: DESKTOP,
      });
      await ready(page, widget);
      const { y, height: own } = (await (await find(page, '.controls')).boundingBox())!;
      assert.ok(y + own < height + 8);
      assert.equal((await (await find(page, '[part=card]')).boundingBox())!.height, height);
    }
  });

  it(`<${widget.tag}> does not shift a page that uses the manual's rule`, async () => {
    assert.ok(readFileSync('docs/embedding.md', 'utf8').includes(PLACEHOLDER_STYLE));
    for (const viewport of [PHONE, DESKTOP]) {
      const { page } = await open(
        post(`${widget.markup.replace('>', ` style="${PLACEHOLDER_STYLE}">`)}<hr>`),
        { head: '', viewport },
      );
      await page.evaluate(
        `tops = new Set(); (function watch() { tops.add(document.querySelector('hr').offsetTop); requestAnimationFrame(watch); })()`,
      );
      await page.addScriptTag({ url: '/all.js' });
      await ready(page, widget);
      await frames(page);
      assert.equal(await page.evaluate('tops.size'), 1);
      await lockScrolling(page, widget.tag);
      await inSight(await find(page, labelled('Menu')));
    }
  });
}

describe('with only the top of a game on the screen', () => {
  for (const [tag, opener, opened] of [
    ['zebra-puzzle', '.date button', '[part=panel]'],
    ['vitral-puzzle', '.date button', '[part=panel]'],
  ]) {
    it(`<${tag}> brings what its ${opener} opens into sight`, async () => {
      const { page } = await open(post(`<${tag} seed="daily"></${tag}>`), {
        head: '<script type="module" src="/auto.js"></script>',
        viewport: PHONE,
      });
      await find(page, opener);
      await frames(page);
      assert.equal(await page.evaluate('scrollY'), 0);
      await pressInSight(page, opener);
      await frames(page);
      const { y, height } = (await (await find(page, opened)).boundingBox())!;
      assert.ok(y >= 0 && height > 200 && y + height <= PHONE.height + 1, `${y}, ${height}`);
    });
  }
});

for (const markup of [
  '<vitral-puzzle lang="es"></vitral-puzzle>',
  '<vitral-puzzle lang="es" seed="daily" rows="2" cols="3"></vitral-puzzle>',
  '<zebra-puzzle lang="es" seed="daily" houses="3" categories="2"></zebra-puzzle>',
]) {
  it(`${markup} keeps each sentence of its win on one line`, async () => {
    const { page } = await open(post(markup), {
      head: '<script type="module" src="/auto.js"></script>',
      viewport: PHONE,
    });
    const hint = await find(page, '.hint-button');
    await lockScrolling(page, ':is(zebra-puzzle, vitral-puzzle)');
    await until(async () => (await page.$('>>> [part=banner]')) ?? hint.click());
    for (const width of [390, 320]) {
      await page.setViewport({ ...PHONE, width });
      await frames(page);
      const fit = await page.$eval('>>> [part=banner]', (banner) => ({
        isInside: banner.scrollWidth <= banner.clientWidth,
        lines: [...banner.querySelectorAll('p > *')].map((sentence) => {
          const range = new Range();
          range.selectNodeContents(sentence);
          return range.getClientRects().length;
        }),
      }));
      assert.ok(fit.isInside, `${width} px`);
      if (width === PHONE.width) assert.deepEqual(fit.lines, [1, 1]);
    }
  });
}

it("shows a daily whodunnit's whole ending on a phone, and the name of Share", async () => {
  const { page } = await visit(`${host.site.url}/game.html?topic=whodunnit&seed=daily`, {
    viewport: PHONE,
  });
  const hint = await find(page, '.hint-button');
  await until(async () => (await page.$('>>> [part=banner]')) ?? hint.click());
  await page.reload();
  await find(page, '.solver-offer span:not(:empty)');
  const ending = await find(page, '.ending');
  await inSight(ending);
  assert.ok(await ending.evaluate((it) => it.scrollHeight <= it.clientHeight));
  assert.ok((await sides(page, '.banner .share span'))[0] > 30);
});

for (const lang of ['en', 'pt', 'es', 'de']) {
  it(`the names of the controls fit their buttons on a small phone, in ${lang}`, async () => {
    const { page } = await open(post(`<zebra-puzzle seed="1" lang="${lang}"></zebra-puzzle>`), {
      head: '<script type="module" src="/auto.js"></script>',
      viewport: { ...PHONE, width: 336 },
    });
    await find(page, '.hint-button');
    const spilt = await page.$$eval('>>> .controls .button', (all) =>
      all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent),
    );
    assert.deepEqual(spilt, []);
    await lockScrolling(page, 'zebra-puzzle');
    for (const step of ['.menu-button', '.menu-items .pencil']) await pressInSight(page, step);
    await find(page, '.menu-items .pencil[aria-pressed=true]');
  });
}
