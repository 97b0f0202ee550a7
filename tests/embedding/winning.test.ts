import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import type { Page } from 'puppeteer-core';
import { solve, type Puzzle } from '../../src/define/zebra.js';
import { formatLink } from '../../src/core/zebra/link.js';
import {
  assertSound,
  find,
  frames,
  host,
  names,
  open,
  PHONE,
  press,
  STANDALONE,
  STRICT,
  visit,
  until,
} from './host.js';
import { PUZZLE } from './widgets.js';

const head = '<script src="/zebra-puzzle.js"></script>';

const LARGEST = 'seed="1" houses="8" categories="8"';

/** For each category, its name and the names of the cells to tick, from the first house on. */
async function answerOf(page: Page) {
  await find(page, '[part=cell]');
  const puzzle = (await page.$eval('zebra-puzzle', (game) => game.current)) as Puzzle;
  const { rows } = solve(puzzle);
  return puzzle.categories.slice(1).map(({ name }, i) => ({
    name,
    cells: rows!.map((row) => `House ${row[0]}, ${name} ${row[i + 1]},`),
  }));
}

const cellNamed = (name: string) => `[part=cell][aria-label^="${name}"]`;

async function winByMouse(page: Page) {
  for (const name of (await answerOf(page)).flatMap(({ cells }) => cells)) {
    await (await find(page, cellNamed(name))).click({ count: 2 });
  }
}

/** Block by block, through the map. */
const winByMap = (action: 'tap' | 'click') => async (page: Page) => {
  const tap = async (selector: string) => {
    await (await find(page, selector))[action]();
    await frames(page, 2);
  };
  const answer = await answerOf(page);
  if (answer[0].cells.length >= 5) await press(page, 'Grid');
  for (const { name, cells } of answer) {
    await tap(`[aria-label="House and ${name}"]`);
    for (const cell of cells) {
      await tap(cellNamed(cell));
      await tap(cellNamed(cell));
    }
  }
};

/** Goes by nothing but the name of what has the focus, as somebody who listens would. */
async function winByKeyboard(page: Page) {
  const answer = (await answerOf(page)).flatMap(({ cells }) => cells);
  const heard = () =>
    page.evaluate(() => {
      let element = document.activeElement!;
      while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
      return element.ariaLabel ?? '';
    });
  while (!(await heard()).endsWith('blank')) await page.keyboard.press('Tab');
  for (let house = 0; house < 4; house++) {
    for (let column = 0; column < 16; column++) {
      const name = await heard();
      if (answer.some((cell) => name.startsWith(cell))) await page.keyboard.type('  ');
      await page.keyboard.press('ArrowRight');
    }
    await page.keyboard.press('Home');
    await page.keyboard.press('ArrowDown');
  }
}

const assertWon = async (page: Page) => {
  await find(page, '[part=banner]');
  assert.match(String(await names(page, '[part=banner]')), /Solved in \d+:\d\d!/);
};

describe("one script and one tag, under default-src 'self'", () => {
  for (const [way, win, viewport, attributes] of [
    ['by mouse', winByMouse, undefined, ''],
    ['by touch at 390 px', winByMap('tap'), PHONE, ''],
    ['by keyboard', winByKeyboard, undefined, ''],
    ['at 8×8 by touch at 390 px', winByMap('tap'), PHONE, LARGEST],
    ['at 8×8 by mouse at 1440 px', winByMap('click'), { width: 1440, height: 900 }, LARGEST],
  ] as const) {
    it(`is won ${way}, with no error and no request`, async () => {
      const visit = await open(`<zebra-puzzle ${attributes}></zebra-puzzle>`, {
        head,
        headers: STRICT,
        viewport,
      });
      await win(visit.page);
      await assertWon(visit.page);
      await assertSound(visit);
      assert.deepEqual(visit.requests.slice(1), [`${host.site.url}/zebra-puzzle.js`]);
    });
  }
});

describe('the game in one file', () => {
  const url = pathToFileURL(resolve(STANDALONE, 'index.html')).href;

  it('plays from disk, and sounds only after a click and until it is muted', async () => {
    const count =
      'notes = 0; OscillatorNode = class extends OscillatorNode { start(at) { notes++; super.start(at); } }';
    const played = await visit(url, { prepare: (page) => page.evaluateOnNewDocument(count) });
    const { page } = played;
    await find(page, '[part=cell]');
    assert.equal(await page.evaluate('notes'), 0);
    await press(page, 'Menu');
    await until(async () => (await page.evaluate('notes')) !== 0);
    await press(page, 'Music', 'Close');
    await page.evaluate('notes = 0');
    await (await find(page, '[part=clue]')).click();
    assert.notEqual(await page.evaluate('notes'), 0);
    await press(page, 'Menu', 'Sound effects', 'Close');
    await page.evaluate('notes = 0');
    await winByMouse(page);
    await assertWon(page);
    assert.equal(await page.evaluate('notes'), 0);
    await assertSound(played);
    assert.deepEqual(played.requests, [url]);
  });

  it('opens a written puzzle from its link', async () => {
    const { page } = await visit(url + formatLink({ text: PUZZLE }));
    await winByMouse(page);
    await assertWon(page);
    assert.match(String(await names(page, '[part=clue]')), /Ada has neither/);
  });
});
