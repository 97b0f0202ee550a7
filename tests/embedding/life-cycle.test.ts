import assert from 'node:assert/strict';
import { it } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import { ALL, assertSound, find, frames, names, open, until } from './host.js';
import { EVERY_WIDGET, ready, use, WIDGETS } from './widgets.js';

const COUNT_WAKINGS = `<script>wakings = 0;
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
    const real = window[name];
    window[name] = (callback, ...rest) => real((...args) => (wakings++, callback(...args)), ...rest);
  }
  const postTask = scheduler.postTask.bind(scheduler);
  scheduler.postTask = (...args) => (wakings++, postTask(...args));
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (...args) { wakings++; postMessage.apply(this, args); };
</script>${ALL}`;

/** Longer than a clock's tick, so a clock that still runs is caught. */
const comesToRest = (page: Page) =>
  until(async () => {
    const before = await page.evaluate('wakings');
    await pause(1300);
    return before === (await page.evaluate('wakings'));
  });

for (const [name, widget] of Object.entries(WIDGETS)) {
  it(`${name} keeps its state when it is moved, and goes on`, async () => {
    const visit = await open(`${widget.markup}<aside></aside>`);
    const { page } = visit;
    const state = await use(page, widget);
    await page.$eval(widget.tag, async (element) => {
      element.remove();
      await new Promise(requestAnimationFrame);
      document.querySelector('aside')!.append(element);
    });
    await ready(page, widget);
    assert.deepEqual(await widget.state(page), state);
    await use(page, widget);
    await assertSound(visit);
  });
}

it('runs nothing while idle', async () => {
  const { page } = await open(EVERY_WIDGET, { head: COUNT_WAKINGS });
  for (const widget of Object.values(WIDGETS)) await ready(page, widget);
  await comesToRest(page);
});

for (const [how, leave] of [
  ['off the screen', 'scrollTo(0, 1e6)'],
  ['removed', 'document.querySelector("main").remove()'],
]) {
  it(`stops clocks and searches once it is ${how}`, async () => {
    const endless =
      '<exact-cover-view example="pentominoes" solutions="all" speed="5" autoplay="on"></exact-cover-view>';
    const body = `<main>${WIDGETS.zebra.markup}${WIDGETS.vitral.markup}${endless}</main><p style="height: 9000px"></p>`;
    const { page } = await open(body, {
      head: COUNT_WAKINGS,
      viewport: { width: 800, height: 3200 },
    });
    for (const widget of [WIDGETS.zebra, WIDGETS.vitral])
      await use(page, widget, (await page.$(widget.tag))!);
    const before = await page.evaluate('wakings');
    await until(async () => (await page.evaluate('wakings')) !== before);
    await page.evaluate(leave);
    await comesToRest(page);
  });
}

const gameOf = (id: string, houses: number, inside = '') =>
  `<zebra-puzzle id="${id}" seed="1" houses="${houses}" categories="2"><zebra-clues></zebra-clues>${inside}</zebra-puzzle>`;
const hasCells = (page: Page, count: number) =>
  until(async () => (await names(page, '[part=cell]')).length === count);

it('moves a part from game to game, and leaves it nothing outside one', async () => {
  const { page } = await open(
    gameOf('a', 3, '<zebra-grid id="part"></zebra-grid>') + gameOf('b', 4),
  );
  await hasCells(page, 27);
  await page.evaluate('b.append(part)');
  await hasCells(page, 48);
  await page.evaluate('document.body.append(part)');
  await hasCells(page, 0);
  await page.evaluate('part.setAttribute("for", "a")');
  await hasCells(page, 27);
});

it('shows the street of another game when `for` changes', async () => {
  const visit = await open(
    `${gameOf('a', 3)}${gameOf('b', 4)}<zebra-street id="part" for="b"></zebra-street>`,
  );
  const hasHouses = (count: number) =>
    until(async () => (await names(visit.page, '[part=house]')).length === count);
  await hasHouses(4);
  await visit.page.evaluate('part.setAttribute("for", "a")');
  await hasHouses(3);
  await assertSound(visit);
});

it('waits for the game that `for` names', async () => {
  const visit = await open(
    '<zebra-grid for="late"></zebra-grid><exact-cover-view for="late"></exact-cover-view>',
  );
  await frames(visit.page);
  await visit.page.$eval(
    'body',
    (body, game) => body.insertAdjacentHTML('beforeend', game),
    gameOf('late', 3),
  );
  await hasCells(visit.page, 27);
  await until(async () =>
    /House 1/.test(
      String(
        await visit.page.evaluate(`document.querySelector('exact-cover-view').current?.primary`),
      ),
    ),
  );
  await assertSound(visit);
});

it('joins a game that upgrades after its view', async () => {
  const head = '<script src="/exact-cover-view.js"></script>';
  const { page } = await open(gameOf('a', 3, '<exact-cover-view id="view"></exact-cover-view>'), {
    head,
  });
  await find(page, '[part=matrix]');
  await page.addScriptTag({ url: '/zebra-puzzle.js' });
  await until(async () => /House 1/.test(String(await page.evaluate('view.current?.primary'))));
});

it('sends its events out of a shadow root', async () => {
  const listen =
    '<script>seen = []; for (const name of ["puzzle-ready", "puzzle-move"]) addEventListener(name, () => seen.push(name))</script>';
  const { page } = await open(
    `<div><template shadowrootmode="open">${WIDGETS.zebra.markup}</template></div>`,
    { head: listen + ALL },
  );
  await use(page, WIDGETS.zebra);
  assert.deepEqual(await page.evaluate('seen'), ['puzzle-ready', 'puzzle-move']);
});
