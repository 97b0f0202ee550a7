import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import type { Page } from 'puppeteer-core';
import { assertSound, find, open, publish, visit, until } from './host.js';
import { ready, use, WIDGETS } from './widgets.js';

const BROKEN_STORAGE = {
  'throws at first touch': `Object.defineProperty(window, 'localStorage', { get() { throw new Error('Denied'); } })`,
  'is missing': `Object.defineProperty(window, 'localStorage', { value: null })`,
  'is full': `Storage.prototype.setItem = () => { throw new DOMException('Full', 'QuotaExceededError'); }`,
};

for (const [name, widget] of Object.entries(WIDGETS).filter(([, { saves }]) => saves)) {
  describe(name, () => {
    for (const [how, script] of Object.entries(BROKEN_STORAGE)) {
      it(`works where storage ${how}`, async () => {
        const visit = await open(widget.markup, {
          prepare: (page) => page.evaluateOnNewDocument(script),
        });
        await use(visit.page, widget);
        await assertSound(visit);
      });
    }

    it('works in a sandboxed frame', async () => {
      const { page, faults } = await open(
        `<iframe sandbox="allow-scripts" width="700" height="950" src="${publish(widget.markup)}"></iframe>`,
        { head: '' },
      );
      const frame = await (await page.$('iframe'))!.contentFrame();
      await use(frame as unknown as Page, widget);
      assert.deepEqual(faults, []);
    });

    it('keeps the work of two tabs through a reload', async () => {
      const url = publish(widget.markup);
      const first = await visit(url);
      const second = await visit(url, { beside: first });
      await ready(second.page, widget);
      await first.page.bringToFront();
      const one = await use(first.page, widget);
      await second.page.bringToFront();
      await until(async () => isDeepStrictEqual(await widget.state(second.page), one));
      const two = await use(second.page, widget);
      await first.page.bringToFront();
      await first.page.reload();
      await ready(first.page, widget);
      assert.deepEqual(await widget.state(first.page), two);
    });
  });
}

it('gives ten random puzzles on a page ten saves, and another page its own', async () => {
  const body = '<zebra-puzzle houses="3" categories="2"></zebra-puzzle>'.repeat(10);
  const first = await open(body);
  const look = async (page: Page) => {
    const games = await page.$$('zebra-puzzle');
    for (const game of games) await find(game, '[part=cell]');
    const seeds = await page.$$eval('zebra-puzzle', (all) => all.map((game) => game.current!.seed));
    return { games, seeds, marks: await Promise.all(games.map(WIDGETS.zebra.state)) };
  };
  const { games } = await look(first.page);
  for (const index of [2, 7, 7]) await use(first.page, WIDGETS.zebra, games[index]);
  const before = await look(first.page);
  assert.equal(new Set(before.seeds).size, 10);
  assert.deepEqual(
    before.marks.map(({ length }) => length),
    [0, 0, 1, 0, 0, 0, 0, 2, 0, 0],
  );

  const other = await open(body, { beside: first });
  assert.deepEqual((await look(other.page)).marks.flat(), []);
  await first.page.bringToFront();
  await first.page.reload();
  const after = await look(first.page);
  assert.deepEqual([after.seeds, after.marks], [before.seeds, before.marks]);
});

for (const widget of [WIDGETS.zebra, WIDGETS.vitral]) {
  it(`lets the progress of <${widget.tag}> follow it from front page to permalink`, async () => {
    const front = await open(widget.markup);
    const state = await use(front.page, widget);
    const { page } = await open(`<h1>The post</h1>${widget.markup}`, { beside: front });
    await ready(page, widget);
    assert.deepEqual(await widget.state(page), state);
  });
}
