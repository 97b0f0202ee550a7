import { expect, fixture, oneEvent } from '@open-wc/testing';
import { generate } from '../../../src/define/zebra.js';
import '../../../src/define/zebra-worksheet.js';
import type { ZebraWorksheet } from '../../../src/define/zebra-worksheet.js';
import { expectAccessible, findAll, nameOf } from '../../support/dom.js';
import { click } from '../../support/input.js';

const SMALL = 'houses="3" categories="2" difficulty="easy"';
const ONE = 'Name: Ada, Ben\nPet: cat, fox\n\nAda does not have the cat.';
const TWO = 'Drinks\n---\n\nName: Cleo, Dan\nDrink: tea, milk\n\nDan drinks tea.';

async function open(attributes: string, content = '') {
  const sheet = await fixture<ZebraWorksheet>(
    `<zebra-worksheet ${attributes}>${content}</zebra-worksheet>`,
  );
  await sheet.updateComplete;
  return sheet;
}

const keyOf = (sheet: ZebraWorksheet) => findAll(sheet, '[part=key] td').map(nameOf).join(' ');
const errorOf = (sheet: ZebraWorksheet) => nameOf(findAll(sheet, '[part=error]')[0]);

describe('<zebra-worksheet>', () => {
  it("has the game's puzzles of its seed, numbered, and says when they are ready", async () => {
    const sheet = await open(`seed="may" count="1" ${SMALL}`);
    sheet.count = 3;
    await oneEvent(sheet, 'puzzle-ready');
    await sheet.updateComplete;
    const options = { houses: 3, categories: 2, difficulty: 'easy' } as const;
    expect(sheet.current).to.eql([1, 2, 3].map((n) => generate({ ...options, seed: `may-${n}` })));
    expect(nameOf(findAll(sheet, '[part=puzzle]')[2])).to.match(/^3\. Zebra Street/);
    expect(getComputedStyle(findAll(sheet, '.paper rect')[0]).fill).to.equal('none');
    await expectAccessible(sheet);
  });

  it('folds its answer key away until it is asked for', async () => {
    const sheet = await open('', `<pre>${ONE}</pre>`);
    const [table] = findAll(sheet, '[part=key] table');
    expect(table.checkVisibility()).to.equal(false);
    await click(findAll(sheet, '[part=key] summary')[0]);
    expect(table.checkVisibility()).to.equal(true);
    await expectAccessible(sheet);
  });

  it('keeps its random puzzles when the language changes', async () => {
    const sheet = await open(`count="2" ${SMALL}`);
    const seeds = () => sheet.current!.map(({ seed }) => seed);
    const before = seeds();
    sheet.lang = 'pt-BR';
    await oneEvent(sheet, 'puzzle-ready');
    await sheet.updateComplete;
    expect(seeds()).to.eql(before);
    expect(nameOf(findAll(sheet, '[part=key]')[0])).to.match(/^Gabarito/);
  });

  const file = (text: string) => `src="${URL.createObjectURL(new Blob([text]))}"`;
  const sources: Record<string, () => Promise<ZebraWorksheet>> = {
    'content with a rule': () => open('', `<pre>${ONE}</pre><hr><pre>${TWO}</pre><hr>`),
    'two <pre>s': () => open('', `<pre>${ONE}</pre> <pre>${TWO}</pre>`),
    'a file from Windows': () => open(file(`\ufeff${ONE}\n\n---\n${TWO}`.replaceAll('\n', '\r\n'))),
    'a JSON array': () => open(file(JSON.stringify([ONE, TWO]))),
    'a property': async () =>
      Object.assign(await open(`count="1" ${SMALL}`), { puzzles: [ONE, TWO] }),
  };
  for (const [name, source] of Object.entries(sources)) {
    it(`takes the author's own puzzles from ${name}`, async () => {
      const sheet = await source();
      await sheet.updateComplete;
      expect(keyOf(sheet)).to.equal('Ada fox Ben cat Cleo milk Dan tea');
    });
  }

  it('names the puzzle that is at fault', async () => {
    const sheet = await open('', `<pre>${ONE}</pre><hr><pre>${TWO}\nCleo drinks tea.</pre>`);
    expect(errorOf(sheet)).to.contain('puzzle 2, the clues: They contradict');
  });

  it('states the limit of its count', async () => {
    for (const count of ['0', '25', 'many']) {
      expect(errorOf(await open(`count="${count}"`))).to.contain('whole number from 1 to 24');
    }
  });
});
