// What people stored with a release opens in this one. Mend the code, not the fixtures.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import type { Page } from 'puppeteer-core';
import { formatLink } from '../../src/core/zebra/link.js';
import { parsePuzzle, toHtml } from '../../src/define/zebra.js';
import { pinned } from '../support/pinned.js';
import {
  ALL,
  assertSound,
  find,
  host,
  names,
  open,
  press,
  publish,
  visit,
  type Visit,
} from './host.js';
import { PUZZLE, ready, use, WIDGETS, type Widget } from './widgets.js';

const { zebra, vitral, editor, view } = WIDGETS;

const ON_A_THURSDAY = `<script>{ const Real = Date; Date = class extends Real {
  constructor(...given) { super(...(given.length ? given : ['2027-03-04T12:00Z'])); } } }</script>`;
const SYMBOLS = `<zebra-puzzle><script type="application/json">${JSON.stringify({
  categories: [
    { name: 'Seat', values: ['1', '2', '3'], ring: true },
    { name: 'Suit', values: ['♠', '♥', '♦'], groups: { red: ['♥', '♦'] } },
  ],
  clues: [
    { facts: [{ kind: 'all', of: [{ kind: 'among', values: ['1', 'red'], not: true }] }] },
    { text: '♥ follows ♠.', facts: [{ kind: 'just-after', values: ['♥', '♠'] }] },
  ],
})}</script></zebra-puzzle>`;

const exercise: Widget = {
  ...view,
  act: async (root) => (await find(root, '.choices button')).click(),
  state: (root) =>
    (root as Page).$eval('>>> .scrubber span', (step) => step.textContent!.match(/\d+/)![0]),
};

/** Wins by hints. What shows is the calendar's won days and the streak. */
const daily = (widget: Widget): Widget => ({
  ...widget,
  async act(root) {
    const page = root as Page;
    while (!(await page.evaluate(`document.querySelector('${widget.tag}').progress.solved`)))
      await (await find(page, '.hint-button')).click();
  },
  async state(root) {
    await (await find(root, '.date button')).click();
    await find(root, '.calendar');
    const shown = await (root as Page).$$eval(
      '>>> :is(.day.is-won, .figures :first-child > dd)',
      (all) => all.map((one) => one.textContent),
    );
    await press(root as Page, 'Close');
    return shown;
  },
});

const FIRST_RELEASE = [
  ['a seeded zebra game', zebra, zebra.markup],
  ['a random zebra game', zebra, '<zebra-puzzle houses="3"></zebra-puzzle>'],
  ['a written zebra game', zebra, `<zebra-puzzle>${PUZZLE}</zebra-puzzle>`],
  ['a seeded Vitral game', vitral, vitral.markup],
  ['the Vitral campaign', vitral, '<vitral-puzzle></vitral-puzzle>'],
  ['an endless Vitral game', vitral, '<vitral-puzzle rows="3" save-key="mine"></vitral-puzzle>'],
  ['a draft', editor, editor.markup],
] as const;

const SECOND_RELEASE = [
  ['a game of symbols, with a clue that has no text', zebra, SYMBOLS],
  ['an exercise', exercise, '<exact-cover-view mode="exercise"></exact-cover-view>'],
  [
    'a zebra streak',
    daily(zebra),
    '<zebra-puzzle seed="daily" houses="3" categories="2" difficulty="weekly"></zebra-puzzle>',
  ],
  [
    'a Vitral streak',
    daily(vitral),
    '<vitral-puzzle seed="daily" rows="2" cols="3" difficulty="easy"></vitral-puzzle>',
  ],
] as const;

const IN_GERMAN = `Name: Ada, Ben\nTier: Katze, Fuchs\n1. Ada kann Katzen nicht leiden.`;
const WHODUNNIT = 'topic="whodunnit" houses="3" categories="2" difficulty="easy"';

const THIRD_RELEASE = [
  ['a written game', zebra, `<zebra-puzzle>${PUZZLE}</zebra-puzzle>`],
  ['a game on paper', zebra, `<zebra-puzzle><pre>${IN_GERMAN}</pre></zebra-puzzle>`],
  [
    'a game that its answer judges',
    zebra,
    `<zebra-puzzle><pre>${IN_GERMAN}\nAnswer:\nAda, Fuchs\nBen, Katze</pre></zebra-puzzle>`,
  ],
  ['a seeded whodunnit', zebra, `<zebra-puzzle ${WHODUNNIT} seed="7"></zebra-puzzle>`],
  ['a random whodunnit', zebra, `<zebra-puzzle ${WHODUNNIT}></zebra-puzzle>`],
  ...SECOND_RELEASE.filter(([name]) => name.endsWith('streak')),
] as const;

for (const [file, games] of [
  ['stored', FIRST_RELEASE],
  ['stored-by-second-release', SECOND_RELEASE],
  ['stored-by-third-release', THIRD_RELEASE],
] as const) {
  for (const [name, widget, markup] of games) {
    it(`opens ${name} as it was stored`, async () => {
      const options = { path: '/post.html', head: ON_A_THURSDAY + ALL };
      const { stored, shown } = await pinned(file, name, async () => {
        const { page } = await open(markup, options);
        const shown = await use(page, widget);
        return { stored: await page.evaluate(() => ({ ...localStorage })), shown };
      });
      const prepare = (page: Page) =>
        page.evaluateOnNewDocument((stored) => Object.assign(localStorage, stored), stored);
      const again = await open(markup, { ...options, prepare });
      await ready(again.page, widget);
      assert.deepEqual(await widget.state(again.page), shown);
      await assertSound(again);
    });
  }
}

for (const [name, linked] of Object.entries({
  'a link to a written puzzle': { text: `Três portas\n\n${PUZZLE}` },
  'a link to a generated puzzle': {
    options: { seed: 'a b', houses: 3, categories: 2, difficulty: 'easy', topic: 'market' },
  },
})) {
  it(`opens ${name}`, async () => {
    const cellsAt = async (link: string) => {
      const { page } = await visit(publish('<zebra-puzzle></zebra-puzzle>') + link);
      await find(page, '[part=cell]');
      const facts = await page.$eval('zebra-puzzle', ({ current }) =>
        current!.clues.map(({ facts }) => JSON.stringify(facts)),
      );
      return { first: (await names(page, '[part=cell]'))[0], facts };
    };
    const { link, shown } = await pinned('stored', name, async () => ({
      link: formatLink(linked),
      shown: await cellsAt(formatLink(linked)),
    }));
    assert.deepEqual(await cellsAt(link), shown);
  });
}

const WITH_MEANINGS = `Name: Ada (girl); Ben, Dev (boys)
Pet (walks): Katze, Fuchs, Zebra
1. Ben walks the Zebra.
2. Ada kann Katzen nicht leiden. (means: Ada does not have Katze.)`;

for (const [name, address, part] of [
  [
    'a link to a puzzle with groups, a verb and a meaning',
    `game.html?hints=off${formatLink({ text: WITH_MEANINGS })}`,
    'current.categories',
  ],
  ['a link to a Vitral chapter', 'vitral.html?chapter=2', 'current.dice'],
  [
    'a link to sets',
    `view.html?format=sets#text=${encodeURIComponent('A = {1, 2}\nB = {3}')}`,
    'current',
  ],
]) {
  it(`opens ${name}`, async () => {
    const shownAt = async (link: string) => {
      const { page } = await visit(`${host.site.url}/${link}`);
      await find(page, ':is([part=cell], [data-cell], [data-row])');
      return page.evaluate(`document.querySelector('h1 + *').${part}`);
    };
    const { link, shown } = await pinned('stored-by-second-release', name, async () => ({
      link: address,
      shown: await shownAt(address),
    }));
    assert.deepEqual(await shownAt(link), shown);
  });
}

const playedIn = async ({ page }: Visit) => {
  await find(page, '[part=cell]');
  return page.$eval('zebra-puzzle', async ({ game }) => ({
    lists: game!.puzzle.categories.map(({ values }) => values),
    clues: game!.puzzle.clues.map(({ text, facts }) => [text, facts]),
    isJudged: game!.check() !== undefined,
  }));
};

async function linkFrom(markup: string) {
  const { page } = await open(markup);
  await press(page, 'Menu', 'Copy link');
  const field = await find(page, 'input[readonly]');
  return field.evaluate((input) => new URL((input as HTMLInputElement).value).hash);
}

const checkedTag = () => toHtml(parsePuzzle(WITH_MEANINGS));
const inPost = (post: string) => open(post, { head: '<script src="/zebra-player.js"></script>' });
const byLink = (link: string) => visit(`${host.site.url}/game.html${link}`);

for (const [name, make, show] of [
  ['a checked puzzle in a post', checkedTag, inPost],
  [
    'a link to a checked puzzle',
    () => formatLink({ text: /puzzle="(.*?)"/.exec(checkedTag())![1] }),
    byLink,
  ],
  ['a link to a whodunnit', () => linkFrom(`<zebra-puzzle ${WHODUNNIT}></zebra-puzzle>`), byLink],
] as const) {
  it(`opens ${name}`, async () => {
    const { stored, shown } = await pinned('stored-by-third-release', name, async () => {
      const stored = await make();
      return { stored, shown: await playedIn(await show(stored)) };
    });
    assert.deepEqual(await playedIn(await show(stored)), shown);
  });
}
