// The pages that hold one widget, opened by a link or framed by a page of another origin.
import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import type { Frame } from 'puppeteer-core';
import { serve } from '../../scripts/serve.js';
import { parseProblem } from '../../src/define/exact-cover.js';
import { chapters } from '../../src/define/vitral.js';
import { formatLink } from '../../src/core/zebra/link.js';
import { assertSound, find, frames, names, open, PHONE, STANDALONE, until, visit } from './host.js';
import { inSight } from './sight.js';
import { PUZZLE } from './widgets.js';

const LINK = formatLink({ text: `Three <doors> & a fox\n\n${PUZZLE}` });
const LISTEN = '<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>';

const other = await serve(STANDALONE);
after(() => other.close());

async function framed(address: string, [width, height] = [680, 720]) {
  const tag = `<iframe src="${other.url}/${address}" width="${width}" height="${height}"></iframe>`;
  const shown = await open(tag, { head: LISTEN });
  const heard = (type: string) =>
    until(() => shown.page.evaluate(`heard.find(({ type }) => type === '${type}')`), type);
  await heard('puzzle-ready');
  const frame = shown.page.frames()[1];
  return { ...shown, frame, heard, widget: (await frame.$('h1 + *'))! };
}

const currentOf = (frame: Frame) => frame.evaluate(`document.querySelector('h1 + *').current`);

it("applies a link's options, ignores the rest of its query, and takes the puzzle's title", async () => {
  const query = '?hints=off&check=off&solver=off&lang=pt-BR&scheme=dark&onclick=x&src=x&fbclid=1';
  const { frame, widget, faults } = await framed(`game.html${query}${LINK}`);
  assert.deepEqual(await widget.evaluate((game) => game.getAttributeNames().sort()), [
    'check',
    'hints',
    'lang',
    'solver',
    'sound',
    'style',
  ]);
  const buttons = String(await names(widget, 'button'));
  assert.match(buttons, /Desfazer/);
  assert.doesNotMatch(buttons, /Dica|Verificar|Conferir/);
  const card = await find(widget, '[part=card]');
  assert.equal(await card.evaluate((it) => getComputedStyle(it).colorScheme), 'dark');
  assert.equal(await frame.title(), 'Three <doors> & a fox');
  assert.deepEqual(await names(widget, '[part=title]'), ['Three <doors> & a fox']);
  assert.deepEqual(faults, []);
});

it('speaks a language whose script stands beside it', async () => {
  const { widget, faults } = await framed('game.html?seed=1&lang=de-AT');
  assert.match(String(await names(widget, '[part=cell]')), /^Haus 1/);
  assert.deepEqual(faults, []);
});

it('tells its parent of a win', async () => {
  const { widget, heard } = await framed(`game.html${LINK}`, [780, 900]);
  const answer = {
    1: ['Name Cleo', 'Pet fox'],
    2: ['Name Ben', 'Pet cat'],
    3: ['Name Ada', 'Pet zebra'],
  };
  for (const [house, values] of Object.entries(answer)) {
    for (const value of values) {
      const cell = `[aria-label^="House ${house}, ${value},"]`;
      if (await widget.$(`>>> ${cell}[aria-label$=blank]`))
        await (await find(widget, cell)).click({ count: 2 });
    }
  }
  const { source, detail } = await heard('puzzle-solved');
  assert.deepEqual(
    [source, Object.keys(detail).sort(), detail.hints],
    ['stripes-and-suspects', ['hints', 'moves', 'time', 'usedSolver'], 0],
  );
});

it('frames a Vitral chapter, or a level of its own', async () => {
  assert.equal((await currentOf((await framed('vitral.html?chapter=3')).frame)).id, chapters[2].id);
  const level = JSON.stringify({ ...chapters[0], title: 'Mine + yours & 100%' });
  const { frame } = await framed(`vitral.html#text=${encodeURIComponent(level)}`);
  assert.equal(await frame.title(), 'Mine + yours & 100%');
});

it('frames the view, which tells its parent when it is done', async () => {
  const matrix = 'A B\nA\nB\nA B';
  const address = `view.html?autoplay=on&speed=full&solutions=all#text=${encodeURIComponent(matrix)}`;
  const { frame, heard } = await framed(address);
  assert.deepEqual(await currentOf(frame), parseProblem(matrix));
  assert.equal((await heard('cover-done')).detail.solutions, 2);
});

for (const address of [
  `game.html${LINK}`,
  'game.html?seed=1',
  'vitral.html?chapter=13',
  'view.html',
]) {
  it(`fills a frame of any size with ${address.split('#')[0]}, and does not scroll`, async () => {
    const { page, frame, widget } = await framed(address);
    const card = await find(widget, '[part=card]');
    for (const size of [
      [680, 720],
      [360, 600],
      [760, 950],
    ]) {
      await page.$eval(
        'iframe',
        (it, [width, height]) => void Object.assign(it, { width, height }),
        size,
      );
      await frames(page);
      const box = await card.evaluate((it) => it.getBoundingClientRect().toJSON());
      assert.deepEqual([box.x, box.y, box.width, box.height], [0, 0, ...size]);
      assert.equal(await frame.evaluate('document.documentElement.scrollHeight'), size[1]);
    }
  });
}

it('has the story and the question in sight in a link on a phone', async () => {
  const viewport = { ...PHONE, height: 664 };
  const { page } = await visit(`${other.url}/game.html?seed=1&houses=5`, { viewport });
  await find(page, '.preface');
  const { story, question } = await currentOf(page.mainFrame());
  assert.deepEqual(await names(page, '.preface p'), [story, question]);
  for (const part of ['[part=title]', '.preface', '[part=clue]', '.menu-button'])
    await inSight(await find(page, part));
});

it('names an option that has a wrong value', async () => {
  const { page } = await visit(`${other.url}/game.html?hints=maybe`);
  await find(page, '[part=error]');
  assert.match(String(await names(page, '[part=error]')), /hints.*on or off.*maybe/s);
});

it("says the view's sentences with their names", async () => {
  const { page } = await visit(`${other.url}/view.html?start-at=2`);
  await find(page, '[part=sentence] b');
  assert.match(String(await names(page, '[part=sentence]')), /^Try row \d\. It covers columns A/);
});

it('asks for nothing but itself', async () => {
  for (const file of ['game.html', 'vitral.html', 'view.html']) {
    const shown = await visit(`${other.url}/${file}`);
    await find(shown.page, '[part=card]');
    assert.deepEqual(shown.requests, [`${other.url}/${file}`]);
    await assertSound(shown);
  }
});
