// Printers and forced colours both drop backgrounds.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { it } from 'node:test';
import type { Page } from 'puppeteer-core';
import { PLACEHOLDER_STYLE } from '../../src/authoring/editor/placeholder.js';
import { generate, solve } from '../../src/define/zebra.js';
import { find, frames, open } from './host.js';
import { ready, use, WIDGETS } from './widgets.js';

const skip =
  Boolean(spawnSync('pdftotext', ['-v']).error) && !process.env.CI && 'pdftotext is not installed';

async function printed(page: Page, format: 'a4' | 'letter') {
  const input = await page.pdf({
    format,
    margin: { top: '1cm', right: '1cm', bottom: '1cm', left: '1cm' },
  });
  const text = execFileSync('pdftotext', ['-raw', '-', '-'], { input, encoding: 'utf8' });
  return text
    .split('\f')
    .slice(0, -1)
    .map((sheet) => sheet.replace(/\s+/g, ' '));
}

for (const [size, format] of [
  [4, 'a4'],
  [5, 'letter'],
  [8, 'a4'],
] as const) {
  it(
    `prints a ${size}×${size} zebra puzzle on one ${format} page, and its answer on another`,
    { skip },
    async () => {
      const options = { seed: 1, houses: size, categories: size };
      const { page } = await open(
        `<zebra-puzzle seed="1" houses="${size}" categories="${size}"></zebra-puzzle>`,
      );
      // From five houses up it is printed from its street, and the sheet still has the grid.
      await (size < 5 ? use(page, WIDGETS.zebra) : find(page, '[part=room]'));
      const [sheet, ...more] = await printed(page, format);
      assert.deepEqual(more, []);
      for (const { text } of generate(options).clues)
        assert.ok(sheet.replace(/- /g, '-').includes(text), text);
      assert.doesNotMatch(sheet, /Check|Hint/);

      await page.$eval('zebra-puzzle', (game) => game.setAttribute('print-answer', 'on'));
      const sheets = await printed(page, format);
      assert.equal(sheets.length, 2);
      for (const row of solve(generate(options)).rows!)
        assert.ok(sheets[1].includes(row.join(' ')), String(row));
    },
  );
}

it('gives each printed answer a page to itself', { skip }, async () => {
  const game = (seed: number) =>
    `<zebra-puzzle seed="${seed}" houses="3" categories="2" print-answer style="${PLACEHOLDER_STYLE}"></zebra-puzzle>`;
  const { page } = await open(`${game(1)}${game(2)}<p>The end.</p>`);
  await page.$$eval('zebra-puzzle', (all) => Promise.all(all.map((one) => one.updateComplete)));
  const sheets = await printed(page, 'a4');
  const kinds = sheets.map((sheet) => sheet.match(/Zebra Street|The answer|The end/g)?.join());
  assert.deepEqual(kinds, ['Zebra Street', 'The answer', 'Zebra Street', 'The answer', 'The end']);
});

for (const [count, size, difficulty, format, pages, seed = 'a'] of [
  [6, 3, 'easy', 'a4', 3],
  [6, 3, 'easy', 'letter', 3],
  [4, 4, 'medium', 'letter', 3],
  [4, 4, 'medium', 'letter', 3, 'monday'],
  [24, 4, 'easy', 'letter', 13],
  [8, 6, 'easy', 'letter', 9],
] as const) {
  it(
    `prints a worksheet of ${count} ${size}×${size} puzzles on ${pages} ${format} pages (seed ${seed})`,
    { skip },
    async () => {
      const { page } = await open(
        `<zebra-worksheet seed="${seed}" count="${count}" houses="${size}" categories="${size}" difficulty="${difficulty}"></zebra-worksheet>`,
      );
      await find(page, '[part=key]');
      const puzzles = await page.$eval('zebra-worksheet', ({ current }) => current!);
      const sheets = (await printed(page, format)).map((sheet) => sheet.replace(/- /g, '-'));
      assert.equal(sheets.length, pages);
      assert.match(sheets[0], /^Name 1\. /);
      const key = sheets.pop()!;
      assert.match(key, /^Answer key /);
      assert.doesNotMatch(sheets.join(), /Answer key|Print/);
      for (const puzzle of puzzles) {
        assert.ok(sheets.some((sheet) => puzzle.clues.every(({ text }) => sheet.includes(text))));
        for (const row of solve(puzzle).rows!) assert.ok(key.includes(row.join(' ')), String(row));
      }
    },
  );
}

it('prints Vitral on one page, without its buttons', { skip }, async () => {
  const { page } = await open(WIDGETS.vitral.markup);
  await ready(page, WIDGETS.vitral);
  const sheets = await printed(page, 'a4');
  assert.equal(sheets.length, 1);
  assert.doesNotMatch(sheets[0], /Hint|solver/);
});

async function openInForcedColours(markup: string) {
  const features = [
    { name: 'forced-colors', value: 'active' },
    { name: 'prefers-reduced-motion', value: 'reduce' },
  ];
  const prepare = async (page: Page) =>
    (await page.createCDPSession()).send('Emulation.setEmulatedMedia', { features });
  const { page } = await open(markup, { prepare });
  assert.ok(await page.evaluate(() => matchMedia('(forced-colors: active)').matches));
  return page;
}

async function look(page: Page, selector: string) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => (document.activeElement as HTMLElement).blur());
  await frames(page);
  return (await find(page, selector)).screenshot({
    encoding: 'base64',
    captureBeyondViewport: false,
  });
}

it('tells blank, ✗ and ✓ apart in forced colours', async () => {
  const page = await openInForcedColours(WIDGETS.zebra.markup);
  const looks = new Set();
  for (let i = 0; i < 3; i++) {
    looks.add(await look(page, '[part=cell]'));
    await (await find(page, '[part=cell]')).click();
  }
  assert.equal(looks.size, 3);
});

for (const [widget, part] of [
  [WIDGETS.vitral, '[data-cell]'],
  [WIDGETS.view, '[part=matrix]'],
] as const) {
  it(`shows a change in <${widget.tag}> in forced colours`, async () => {
    const page = await openInForcedColours(widget.markup);
    await ready(page, widget);
    const before = await look(page, part);
    await use(page, widget);
    assert.ok(before !== (await look(page, part)));
  });
}
