// Each of these is a way in which a player's work could be lost.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import type { Page } from 'puppeteer-core';
import { formatLink } from '../../src/core/zebra/link.js';
import { fingerprint } from '../../src/core/shared/hash.js';
import { ALL, find, names, open, press, publish, until, visit } from './host.js';
import { ready, use, WIDGETS, type Widget } from './widgets.js';

const { zebra, vitral } = WIDGETS;
const RANDOM = {
  zebra: '<zebra-puzzle houses="3"></zebra-puzzle>',
  vitral: '<vitral-puzzle rows="3"></vitral-puzzle>',
};

const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }) as Record<string, string>);
const savedMoves = async (page: Page) =>
  Object.values(await stored(page))
    .flatMap((text) => /"played":(\d+)/.exec(text)?.[1] ?? [])
    .map(Number);
const hasSaved = (page: Page, moves: number[]) =>
  until(
    async () => isDeepStrictEqual((await savedMoves(page)).sort(), moves),
    `saves of ${moves} moves`,
  );
const shows = (page: Page, widget: Widget, state: unknown) =>
  until(async () => isDeepStrictEqual(await widget.state(page), state), 'the earlier marks');

async function play(page: Page, widget: Widget, moves: number) {
  while (moves-- > 1) await use(page, widget);
  return use(page, widget);
}

/** A game with three moves in it, and a second page at the same address with this script. */
async function playedBefore(widget: Widget, markup: string, script: string, again = markup) {
  const path = '/played.html';
  const first = await open(markup, { path });
  const state = await play(first.page, widget, 3);
  const second = await open(
    `${again}<script>game = document.querySelector('${widget.tag}'); ${script}</script>`,
    { path, beside: first },
  );
  await first.page.close();
  await ready(second.page, widget);
  return { page: second.page, state };
}

for (const name of ['zebra', 'vitral'] as const) {
  const widget = WIDGETS[name];
  const withOff = (markup: string) => markup.replace('>', ' save="off">');

  describe(`a saved ${name} game`, () => {
    it('outlasts a read that fails at a reload', async () => {
      const flaky = `failed = new Set(); game.storage = {
        getItem: async (key) => { if (!failed.has(key)) { failed.add(key); throw new Error('Busy'); } return localStorage.getItem(key); },
        setItem: async (key, text) => localStorage.setItem(key, text) }`;
      const { page, state } = await playedBefore(widget, RANDOM[name], flaky);
      await shows(page, widget, state);
      await hasSaved(page, [3]);
    });

    it('is taken up, with the moves made meanwhile, when saving is switched on', async () => {
      const { page } = await playedBefore(widget, widget.markup, '', withOff(widget.markup));
      await widget.actElsewhere!(page);
      await page.evaluate('game.setAttribute("save", "on")');
      await hasSaved(page, [4]);
      assert.equal(await page.evaluate('game.progress.moves'), 4);
    });

    it('is not replaced by the random puzzle of a visit with saving off', async () => {
      const { page, state } = await playedBefore(widget, RANDOM[name], '', withOff(RANDOM[name]));
      await use(page, widget);
      await page.evaluate('game.setAttribute("save", "on")');
      await shows(page, widget, state);
      await hasSaved(page, [1, 3]);
    });

    it('catches up with another tab when its element comes back to the page', async () => {
      const url = publish(widget.markup);
      const first = await visit(url);
      await use(first.page, widget);
      await first.page.evaluate(`game = document.querySelector('${widget.tag}'); game.remove()`);
      const state = await play((await visit(url, { beside: first })).page, widget, 2);
      await first.page.bringToFront();
      await first.page.evaluate('document.body.append(game)');
      await shows(first.page, widget, state);
      await use(first.page, widget);
      await hasSaved(first.page, [4]);
    });

    it('says once that the storage is full, and is saved when it has room again', async () => {
      const script = `<script>errors = 0; addEventListener('puzzle-save-error', () => errors++);
        real = Storage.prototype.setItem; Storage.prototype.setItem = () => { throw new DOMException('Full', 'QuotaExceededError'); }</script>`;
      const { page } = await open(widget.markup, { head: script + ALL });
      await play(page, widget, 2);
      assert.ok(await (await find(page, '.notice')).isVisible());
      assert.equal(await page.evaluate('errors'), 1);
      await page.evaluate('void (Storage.prototype.setItem = real)');
      await use(page, widget);
      await hasSaved(page, [3]);
      assert.deepEqual(await names(page, '.notice'), []);
    });

    it('keeps the moves made while a slow storage had not answered', async () => {
      const slow = `gate = new Promise((resolve) => (answer = resolve)); game.storage = {
        getItem: (key) => gate.then(() => localStorage.getItem(key)), setItem: (key, text) => localStorage.setItem(key, text) }`;
      const { page } = await playedBefore(widget, widget.markup, slow);
      await widget.actElsewhere!(page);
      await page.evaluate('answer()');
      await hasSaved(page, [4]);
      assert.equal(await page.evaluate('game.progress.moves'), 4);
    });

    it('keeps a copy of what a newer script has written in another tab', async () => {
      const { page } = await open(widget.markup);
      await use(page, widget);
      const [key] = Object.keys(await stored(page)).filter((key) => !key.endsWith('progress'));
      for (const text of ['{"version":2,"a":1}', '{"version":2,"a":2}']) {
        await page.evaluate((key, text) => localStorage.setItem(key, text), key, text);
        await use(page, widget);
      }
      const kept = await stored(page);
      assert.deepEqual(
        [kept[`${key}:unreadable`], kept[`${key}:unreadable-2`]],
        ['{"version":2,"a":1}', '{"version":2,"a":2}'],
      );
      await hasSaved(page, [3]);
    });

    it("stays at midnight if it is unfinished, with an offer of today's", async () => {
      const clock = `<script>{ const Real = Date; Date = class extends Real {
        constructor(...given) { super(...(given.length ? given : [sessionStorage.now ?? '2027-03-01T23:58Z'])); } } }</script>`;
      const { page } = await open(widget.markup.replace('seed="1"', 'seed="daily"'), {
        head: clock + ALL,
      });
      const state = await play(page, widget, 2);
      const moves = () =>
        page.$eval(
          widget.tag,
          (game) => (game as HTMLElementTagNameMap['zebra-puzzle']).progress.moves,
        );
      await page.evaluate(
        `sessionStorage.now = '2027-03-02T00:01Z'; document.documentElement.lang = 'pt-BR'`,
      );
      await until(async () => (await names(page, 'button')).join().includes('Desafio de hoje'));
      assert.equal(await moves(), 2);
      await page.reload();
      await shows(page, widget, state);
      await press(page, 'Today’s puzzle');
      await until(async () => (await moves()) === 0);
      await page.reload();
      await ready(page, widget);
      assert.equal(await moves(), 0);
      await hasSaved(page, [2]);
    });

    it("is the same under a newsletter's address, and another under another page's", async () => {
      const url = publish(RANDOM[name]);
      const { page } = await visit(`${url}?p=1`);
      const state = await use(page, widget);
      await page.goto(`${url}?mc_cid=a1&p=1&mc_eid=b2&_hsenc=c3`);
      await shows(page, widget, state);
      await page.goto(`${url}?p=2`);
      await ready(page, widget);
      await hasSaved(page, [0, 1]);
    });
  });
}

describe('a link to a zebra puzzle', () => {
  it("leaves the player's own game alone, also through New puzzle", async () => {
    const url = publish(RANDOM.zebra);
    const own = await visit(url);
    const state = await play(own.page, zebra, 2);
    const { page } = await visit(url + formatLink({ options: { seed: 'friend', houses: 3 } }), {
      beside: own,
    });
    const seed = () => page.$eval('zebra-puzzle', (game) => game.current?.seed);
    await ready(page, zebra);
    await press(page, 'Menu', 'New puzzle', 'Start');
    await until(async () => (await seed()) !== 'friend');
    const next = await use(page, zebra);
    await page.reload();
    await shows(page, zebra, next);
    assert.deepEqual(await zebra.state(own.page), state);
    await page.goto(url);
    await shows(page, zebra, state);
  });

  it("opens the player's own game if it is their own, and Back leaves a friend's", async () => {
    const { page } = await open(RANDOM.zebra);
    const state = await play(page, zebra, 2);
    await press(page, 'Menu', 'Copy link');
    const link = await (
      await find(page, 'input[readonly]')
    ).evaluate((box) => (box as HTMLInputElement).value);
    await page.goto(link);
    await page.reload();
    await shows(page, zebra, state);
    await page.goto(link.split('#')[0]);
    await page.goto(link.split('#')[0] + formatLink({ options: { seed: 'friend' } }));
    await shows(page, zebra, []);
    await page.goBack();
    await shows(page, zebra, state);
  });

  it('offers a new puzzle if it is damaged', async () => {
    const { page } = await visit(
      publish(RANDOM.zebra) + formatLink({ options: { seed: 'friend' } }).slice(0, -3),
    );
    await press(page, 'New puzzle');
    await use(page, zebra);
    assert.equal(await page.evaluate('location.hash'), '');
  });
});

describe('zebra puzzles whose values are symbols', () => {
  const puzzleOf = ([a, b, c, d]: string[]) =>
    `<zebra-puzzle><script type="application/json">${JSON.stringify({
      categories: [
        { name: 'One', values: [a, b] },
        { name: 'Other', values: [c, d] },
      ],
      clues: [{ text: `${a} = ${c}`, facts: [{ kind: 'same', values: [a, c] }] }],
    })}</script></zebra-puzzle>`;
  const head = `<meta charset="utf-8">${ALL}`;

  it('have a save each', async () => {
    const first = await open(puzzleOf(['🐱', '🐶', '★', '♥']), { head });
    await use(first.page, zebra);
    const { page } = await open(puzzleOf(['🍎', '🍐', '#', '?']), { head, beside: first });
    await ready(page, zebra);
    assert.deepEqual(await zebra.state(page), []);
  });

  it('open a save from under the key of letters and digits alone', async () => {
    const key = `stripes-and-suspects:zebra:${fingerprint(['', '', '', '', ''])}`;
    const save =
      '{"version":1,"game":"zebra","moves":[{"cells":[[3,"no"]]}],"played":1,"time":9,"hints":0}';
    const prepare = (page: Page) =>
      page.evaluateOnNewDocument((key, save) => (localStorage[key] = save), key, save);
    const { page } = await open(puzzleOf(['🐱', '🐶', '★', '♥']), { head, prepare });
    await shows(page, zebra, ['One 🐱, Other ♥, ruled out']);
  });
});

for (const text of ['{"version":1,"chap', '{"version":2,"chapter":{"id":9}}']) {
  it(`keeps a copy of Vitral progress that reads ${text}`, async () => {
    const key = 'stripes-and-suspects:vitral:progress';
    const prepare = (page: Page) =>
      page.evaluateOnNewDocument((key, text) => (localStorage[key] = text), key, text);
    const { page } = await open('<vitral-puzzle></vitral-puzzle>', { prepare });
    await ready(page, vitral);
    await press(page, 'Got it');
    await until(async () => (await stored(page))[key] !== text);
    assert.equal((await stored(page))[`${key}:unreadable`], text);
  });
}
