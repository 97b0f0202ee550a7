import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import type { Page } from 'puppeteer-core';
import { PLACEHOLDER_STYLE } from '../../src/authoring/editor/placeholder.js';
import { solve, type Puzzle } from '../../src/define/zebra.js';
import { assertSound, find, frames, names, open, press, until } from './host.js';
import { inSight, lockScrolling, pressInSight } from './sight.js';
import { ready, WIDGETS } from './widgets.js';

const PHONE = { width: 390, height: 664, hasTouch: true, isMobile: true };
const DESKTOP = { width: 1280, height: 720 };
const OF_1962 = `<zebra-puzzle><script type="application/json">${readFileSync('tests/core/zebra/fixtures/zebra-1962.json', 'utf8')}</script></zebra-puzzle>`;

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

describe("with the page's scrolling locked", () => {
  for (const [name, markup, viewport, count, least] of [
    ['a 4×4 is won by touch', '<zebra-puzzle seed="1"></zebra-puzzle>', PHONE, 16, 44],
    [
      'a 5×5 is won by touch',
      '<zebra-puzzle seed="1" houses="5" categories="5"></zebra-puzzle>',
      PHONE,
      25,
      44,
    ],
    ['the 1962 puzzle is won by mouse in a blog column', OF_1962, DESKTOP, 375, 20],
  ] as const) {
    it(name, async () => {
      const visit = await open(post(markup), { viewport });
      const { page } = visit;
      await ready(page, WIDGETS.zebra);
      await lockScrolling(page, 'zebra-puzzle');
      const before = await places(page);
      const cells = await sides(page, '[part=cell]');
      assert.deepEqual([cells.length, Math.min(...cells) >= least], [count, true]);

      const puzzle = (await page.$eval('zebra-puzzle', (game) => game.current)) as Puzzle;
      for (const { text } of puzzle.clues) {
        const clue = await find(page, '.clue-bar .clue');
        await inSight(clue);
        assert.ok((await clue.evaluate((one) => one.textContent!)).includes(text));
        await pressInSight(page, labelled('Next clue'));
      }
      for (const button of ['.hint-button', '.hint-button', '.check']) {
        const said = String(await names(page, '.message-text'));
        await pressInSight(page, button);
        await until(async () => String(await names(page, '.message-text')) !== said);
        await inSight(await find(page, '.message-text'));
      }
      const { rows } = solve(puzzle);
      for (const [i, { name }] of puzzle.categories.slice(1).entries()) {
        if (viewport === PHONE) await pressInSight(page, labelled(`House and ${name}`));
        for (const row of rows!) {
          const cell = labelled(`House ${row[0]}, ${name} ${row[i + 1]},`);
          for (const tap of [cell, cell]) await pressInSight(page, tap);
        }
      }
      await until(() =>
        page.$$eval('>>> .banner', ([banner]) => banner?.getAnimations().length === 0),
      );
      await inSight(await find(page, '[part=banner]'));
      assert.equal(await places(page), before);
      await assertSound(visit);
    });
  }

  it('the list, the street, the menu and the solver open on a phone, and nothing moves', async () => {
    const { page } = await open(post(WIDGETS.zebra.markup), { viewport: PHONE });
    await ready(page, WIDGETS.zebra);
    await lockScrolling(page, 'zebra-puzzle');
    const before = await places(page);
    for (const step of [
      labelled('All clues'),
      'li:nth-child(4) [part=clue]',
      labelled('Strike this clue'),
      '.street-button',
      labelled('House 2, Pet:'),
      labelled('Place '),
      '.way-back',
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

for (const [name, markup, opener] of [
  ['a 3×4', '<zebra-puzzle seed="1" houses="3" categories="4"></zebra-puzzle>'],
  ['the 1962 puzzle', OF_1962, 'All clues'],
]) {
  it(`leaves the list of ${name} free to press where it stands in the staircase's corner`, async () => {
    const { page } = await open(post(markup), { viewport: DESKTOP });
    await ready(page, WIDGETS.zebra);
    await lockScrolling(page, 'zebra-puzzle');
    if (opener) await pressInSight(page, labelled(opener));
    await pressInSight(page, 'li:nth-child(2) [part=clue]');
    assert.match(String(await names(page, '.clue-bar .clue')), /^\D*2/);
    await pressInSight(page, '[role=row]:last-child [part=cell]');
  });
}

it('brings up the block of a clue that is chosen on a phone, and gives its place to ARIA', async () => {
  const { page } = await open(post(OF_1962), { viewport: PHONE });
  await press(page, 'Next clue');
  assert.match(String(await names(page, '.clue-bar .clue')), /Spanish.*dog/);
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
    ['zebra-puzzle', '.bar button', 'zebra-clues'],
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
  });
}
