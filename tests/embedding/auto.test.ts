// auto.js, which fetches each element, and each part of one, when the page first needs it.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import type { HTTPRequest, Page } from 'puppeteer-core';
import { serve } from '../../scripts/serve.js';
import { chapters } from '../../src/core/vitral/chapters/chapters.js';
import {
  assertSound,
  find,
  frames,
  names,
  open,
  press,
  STANDALONE,
  STRICT,
  until,
  type Visit,
} from './host.js';
import { PUZZLE, ready, use, WIDGETS } from './widgets.js';

const AUTO = '<script type="module" src="/auto.js"></script>';
const { zebra, vitral, view } = WIDGETS;

const chunksOf = ({ requests }: Visit) => requests.filter((url) => url.includes('/chunks/'));
const textOf = (page: Page) =>
  page.evaluate(() => {
    const childrenOf = (node: Node) =>
      node instanceof HTMLSlotElement
        ? node.assignedNodes()
        : [...((node as Element).shadowRoot ?? node).childNodes];
    const inside = (node: Node): string =>
      node instanceof Text ? node.data : childrenOf(node).map(inside).join(' ');
    return inside(document.body);
  });

/** A connection that can drop. It refuses the chunks whose address matches `lost`. */
function connection(lost?: RegExp) {
  const line = {
    lost,
    refused: 0,
    async prepare(page: Page) {
      await page.setRequestInterception(true);
      page.on('request', (request) => {
        if (!line.lost?.test(request.url())) return request.continue();
        line.refused++;
        return request.abort();
      });
    },
  };
  return line;
}

async function pressReload(page: Page) {
  const button = await find(page, '[part=error] button');
  assert.equal((await button.evaluate((one) => one.textContent))?.trim(), 'Reload the page');
  await Promise.all([page.waitForNavigation(), button.click()]);
}

const thrownIn = ({ faults }: Visit) =>
  faults.filter((fault) => !fault.startsWith('Failed to load resource'));

for (const [name, widget] of Object.entries(WIDGETS)) {
  it(`${name} works under default-src 'self', and fetches no chunk twice`, async () => {
    const visit = await open(widget.markup, { head: AUTO, headers: STRICT });
    await use(visit.page, widget);
    assert.equal(new Set(chunksOf(visit)).size, chunksOf(visit).length);
    await assertSound(visit);
  });
}

it('fetches nothing until a tag appears, and then only that element, from its own origin', async (test) => {
  const other = await serve(STANDALONE, { 'access-control-allow-origin': '*' });
  test.after(() => other.close());
  const visit = await open('', { head: AUTO.replace('/auto', `${other.url}/auto`) });
  await frames(visit.page);
  assert.deepEqual(chunksOf(visit), []);
  await visit.page.$eval(
    'body',
    (body, markup) => (body.innerHTML = `<div>${markup}</div>`),
    vitral.markup,
  );
  await use(visit.page, vitral);
  assert.ok(chunksOf(visit).every((url) => url.startsWith(other.url)));
  assert.equal(await visit.page.evaluate(() => Boolean(customElements.get('zebra-puzzle'))), false);
  await assertSound(visit);
});

it('fetches the English reader for English, and a language for its page', async () => {
  const has = (visit: Visit, part: string) =>
    chunksOf(visit).some((url) => url.includes(`/${part}-`));
  const generated = await open(zebra.markup, { head: AUTO });
  await ready(generated.page, zebra);
  assert.deepEqual([has(generated, 'read-for-play'), has(generated, 'pt')], [false, false]);
  const written = await open(`<zebra-puzzle lang="pt-BR"><pre>${PUZZLE}</pre></zebra-puzzle>`, {
    head: AUTO,
  });
  await find(written.page, '[aria-label^=Desfazer]');
  assert.deepEqual([has(written, 'read-for-play'), has(written, 'pt')], [true, true]);
});

it('fetches the drawings of things for a puzzle that has them, and plays if they do not come', async () => {
  const drawingsIn = async (topic: string, lost?: RegExp) => {
    const visit = await open(`<zebra-puzzle seed="1" topic="${topic}"></zebra-puzzle>`, {
      head: AUTO,
      prepare: connection(lost).prepare,
    });
    await find(visit.page, '[role=gridcell]');
    assert.deepEqual(thrownIn(visit), []);
    return {
      isFetched: chunksOf(visit).some((url) => url.includes('/thing-drawings-')),
      areShown:
        (await visit.page.$$('zebra-puzzle >>> zebra-grid >>> [role=grid] .icon path')).length > 0,
    };
  };
  assert.deepEqual(await drawingsIn('street'), { isFetched: false, areShown: true });
  assert.deepEqual(await drawingsIn('mystery'), { isFetched: true, areShown: true });
  assert.equal((await drawingsIn('mystery', /thing-drawings/)).areShown, false);
});

it("fetches no other widget's chunk for a daily game, a hint or a language", async () => {
  for (const [tag, others] of [
    ['zebra-puzzle', 'vitral|view'],
    ['vitral-puzzle', 'zebra|generator|view'],
  ]) {
    const visit = await open(`<${tag} seed="daily" lang="pt-BR"></${tag}>`, { head: AUTO });
    await press(visit.page, 'Dica');
    await visit.page.waitForNetworkIdle();
    const foreign = new RegExp(`/(${others})-[\\w-]{8}\\.js`);
    assert.deepEqual(
      chunksOf(visit).filter((url) => foreign.test(url)),
      [],
    );
  }
});

for (const [name, { markup }] of Object.entries({ zebra, vitral })) {
  it(`fetches the hints and the solver of ${name} when they are asked for`, async () => {
    const visit = await open(markup, { head: AUTO });
    await press(visit.page, 'Hint');
    await find(visit.page, '[part=advice]');
    await press(visit.page, 'Menu');
    await press(visit.page, 'Show solver');
    await find(visit.page, 'exact-cover-view >>> [part=matrix]');
    await assertSound(visit);
  });
}

it('shows a view that the page has put inside a Vitral chapter', async () => {
  const visit = await open(
    '<vitral-puzzle chapter="2"><exact-cover-view></exact-cover-view></vitral-puzzle>',
    { head: AUTO },
  );
  await find(visit.page, 'exact-cover-view >>> [part=matrix]');
  await assertSound(visit);
});

for (const single of ['zebra-puzzle', 'vitral-puzzle']) {
  for (const order of ['before', 'after']) {
    it(`works with ${single}.js ${order} it`, async () => {
      const script = `<script ${order === 'after' ? 'defer' : ''} src="/${single}.js"></script>`;
      const example = '<exact-cover-view example="queens-4"></exact-cover-view>';
      const visit = await open(example + vitral.markup + zebra.markup, {
        head: AUTO + script,
        headers: STRICT,
      });
      for (const widget of [view, vitral, zebra])
        await use(visit.page, widget, (await visit.page.$(widget.tag))!);
      await find(visit.page, '[part=picture]');
      await assertSound(visit);
    });
  }
}

describe('a chunk that does not arrive', () => {
  const written = `<zebra-puzzle><pre>${PUZZLE}</pre></zebra-puzzle>`;
  for (const [what, lost, widget] of [
    ["the element's own", /chunks\/zebra-[\w-]{8}\.js/, { ...zebra, markup: written }],
    ['a shared one', /chunks\/zebra-vitral-view-/, vitral],
    ['the reader', /chunks\/read-for-play-/, { ...zebra, markup: written }],
    ['the generator', /chunks\/generator-/, zebra],
    ["the view's panels", /chunks\/panels-/, view],
  ] as const) {
    it(`asks for a reload, as often as it takes: ${what}`, async () => {
      const line = connection(lost);
      const visit = await open(widget.markup, { head: AUTO, prepare: line.prepare });
      const { page } = visit;
      await find(page, '[part=error]');
      assert.match(String(await names(page, '[part=error]')), /could not be loaded/);
      // The text follows the error, once the code has come that takes an answer out of it.
      if (widget.markup === written)
        await until(async () => /Ben lives in the middle/.test(await textOf(page)), 'the text');
      const { refused } = line;
      await pressReload(page);
      await until(async () => line.refused > refused);
      line.lost = undefined;
      await pressReload(page);
      await use(page, widget);
      assert.deepEqual([await names(page, '[part=error]'), thrownIn(visit)], [[], []]);
    });
  }

  it('asks for a reload for the check of a written Vitral level', async () => {
    const line = connection(/chunks\/checking-/);
    const level = JSON.stringify({ ...chapters[1], solution: undefined });
    const visit = await open(`<vitral-puzzle>${level}</vitral-puzzle>`, {
      head: AUTO,
      prepare: line.prepare,
    });
    await find(visit.page, '[part=error]');
    line.lost = undefined;
    await pressReload(visit.page);
    await find(visit.page, '[part=window]');
    assert.deepEqual(thrownIn(visit), []);
  });

  it('keeps an endless window whose check does not come at a reload', async () => {
    const line = connection();
    const visit = await open('<vitral-puzzle rows="3"></vitral-puzzle>', {
      head: AUTO,
      prepare: line.prepare,
    });
    const { page } = visit;
    const moved = await use(page, vitral);
    line.lost = /chunks\/checking-/;
    await page.reload();
    await find(page, '[part=error]');
    line.lost = undefined;
    await pressReload(page);
    await ready(page, vitral);
    assert.deepEqual([await vitral.state(page), thrownIn(visit)], [moved, []]);
  });

  for (const [name, widget] of Object.entries({ zebra, vitral })) {
    it(`says so for the menu and the solver of ${name}, which open after a reload`, async () => {
      const line = connection();
      const visit = await open(widget.markup, { head: AUTO, prepare: line.prepare });
      const { page } = visit;
      const moved = await use(page, widget);
      const hearsOfFailure = () =>
        until(
          async () => /could not be loaded/.test(String(await names(page, '[part=advice]'))),
          'the message',
        );
      line.lost = /chunks/;
      await press(page, 'Menu');
      await hearsOfFailure();
      line.lost = /chunks\/encodings?-/;
      await page.reload();
      await press(page, 'Menu');
      await press(page, 'Show solver');
      await hearsOfFailure();
      assert.deepEqual(await widget.state(page), moved);
      line.lost = undefined;
      await page.reload();
      await press(page, 'Menu');
      await press(page, 'Show solver');
      await find(page, 'exact-cover-view >>> [part=matrix]');
      assert.deepEqual(thrownIn(visit), []);
    });

    it(`loses no move of ${name}, in mid-game or at a reload`, async () => {
      const line = connection();
      const visit = await open(widget.markup, { head: AUTO, prepare: line.prepare });
      const { page } = visit;
      const moved = await use(page, widget);
      line.lost = /chunks/;
      await press(page, 'Hint');
      await until(async () => /could not be loaded/.test(await textOf(page)), 'the message');
      assert.deepEqual(await widget.state(page), moved);

      await page.reload();
      await find(page, '[part=error]');
      line.lost = undefined;
      await pressReload(page);
      await ready(page, widget);
      assert.deepEqual([await widget.state(page), thrownIn(visit)], [moved, []]);
      await press(page, 'Hint');
      await find(page, '[part=advice].hint');
    });
  }
});

it('shows that Hint is busy while its code is on the way', async () => {
  const held: HTTPRequest[] = [];
  const visit = await open(zebra.markup, { head: AUTO });
  const { page } = visit;
  await ready(page, zebra);
  await page.setRequestInterception(true);
  page.on('request', (request) => held.push(request));
  await press(page, 'Hint');
  await find(page, '.hint-button[aria-busy=true]');
  await until(async () => held.length > 0);
  page.removeAllListeners('request').on('request', (request) => request.continue());
  for (const request of held) await request.continue();
  await find(page, '[part=advice].hint');
  await find(page, '.hint-button:not([aria-busy])');
});

it('does not blame the connection for an error in a chunk', async () => {
  const prepare = async (page: Page) => {
    await page.setRequestInterception(true);
    page.on('request', async (request) => {
      if (!request.url().includes('/generator-')) return request.continue();
      const code = await (await fetch(request.url())).text();
      return request.respond({ contentType: 'text/javascript', body: `null.oops;${code}` });
    });
  };
  const { page } = await open(zebra.markup, { head: AUTO, prepare });
  await find(page, '[part=error]');
  const shown = String(await names(page, '[part=error]'));
  assert.match(shown, /the library: It has a fault.*oops/);
  assert.doesNotMatch(shown, /could not be loaded|Reload/);
});
