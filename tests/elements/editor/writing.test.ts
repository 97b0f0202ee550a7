import { expect, waitUntil } from '@open-wc/testing';
import { generate } from '../../../src/language/zebra/generate.js';
import { expectAccessible, findAll, findNamed, focused, heard, nameOf } from '../../support/dom.js';
import { click, press } from '../../support/input.js';
import {
  areaOf,
  caretLine,
  choose,
  detailsOf,
  diagnosisOf,
  LISTS,
  open,
  openWith,
  SOUND,
  type,
} from './editor-page.js';

describe('writing in <zebra-editor>', () => {
  it('opens with an example that plays', async () => {
    const editor = await open();
    expect(diagnosisOf(editor)).to.equal('One solution Level: Easy');
    expect(editor.current!.clues).to.have.length(5);
    await waitUntil(() => findAll(editor, '[role=gridcell]').length > 0, 'no game', {
      timeout: 20_000,
    });
    await expectAccessible(editor);
  });

  it('shows each clue as it was understood, and goes to its line', async () => {
    const editor = await openWith(SOUND);
    await choose(editor, /fox is directly to the left of Ben/);
    expect(focused().localName).to.equal('textarea');
    expect(caretLine(editor)).to.equal(5);
  });

  it('names a fault as it is typed, marks its line, and leads there', async () => {
    const editor = await openWith(SOUND);
    await type(editor, ', owl', SOUND.indexOf('\n\n'));
    expect(heard(editor)).to.contain('One thing to fix');
    expect(editor.current).to.equal(undefined);
    expect(findAll(editor, '.line.fault').map(nameOf)).to.eql(['Pet: cat, fox, zebra, owl']);
    await press('Control+End');
    await choose(editor, /^Line 2 .*Pet/);
    expect(caretLine(editor)).to.equal(2);
    await expectAccessible(editor);
  });

  it('keeps the marks level with lines that wrap', async () => {
    const editor = await openWith(`${'A long story goes on. '.repeat(40)}\n\n${SOUND}`);
    const area = areaOf(editor);
    const height = area.clientHeight;
    area.style.height = '0';
    expect(area.scrollHeight).to.be.closeTo(height, 2);
  });

  it('names the clues that clash', async () => {
    const editor = await openWith(`${SOUND}4. Ben lives in the first house.`);
    expect(detailsOf(editor)).to.match(
      /^No solution These 2 clues .* Clue [12] .* Clue 4 .* No smaller/,
    );
  });

  it('names a clue to spare', async () => {
    const editor = await openWith(`${SOUND}4. Cleo does not have the zebra.`);
    expect(detailsOf(editor)).to.match(/could drop .* Clue 4 Cleo does not/);
  });

  const loose = {
    plain: 'Ben lives in the middle house.',
    other: 'The fox lives in the first house.',
  };
  const layouts = {
    numbered: `${LISTS}\n1. ${loose.plain}\n2. ${loose.other}\n\nWho has the cat?`,
    wrapped: `${LISTS}\n- ${loose.plain}\n- The fox lives in the\n  first house.`,
    bare: `${LISTS}${loose.plain} ${loose.other}`,
    JSON: JSON.stringify({ ...generate({ seed: 1 }), clues: generate({ seed: 1 }).clues.slice(1) }),
  };
  for (const [name, text] of Object.entries(layouts)) {
    it(`adds a clue that settles a ${name} puzzle, and one Undo takes it back`, async () => {
      const editor = await openWith(text);
      const before = areaOf(editor).value;
      expect(detailsOf(editor)).to.match(/^\d+ solutions Still open: .* or /);
      await choose(editor, /^Add th/);
      expect(diagnosisOf(editor)).to.contain('One solution');
      await press('Control+z');
      expect(areaOf(editor).value).to.equal(before);
    });
  }

  it('names the list of what is still open only where its values are numbers', async () => {
    expect(detailsOf(await openWith(`${LISTS}\nAda has the cat.`))).to.contain('fox: Ben or Cleo');
    expect(detailsOf(await openWith(layouts.numbered))).to.contain('Ada: House 1 or 3');
  });

  it('shows the whole of a clue that it adds at the foot of the box', async () => {
    const editor = await openWith(layouts.numbered.replace(/\n\nWho.*/, ''));
    const [sheet] = findAll(editor, '[part=sheet]');
    const foot = (element: Element) => element.getBoundingClientRect().bottom;
    const lastClue = () => findAll(editor, '.line').findLast((line) => line.textContent)!;
    sheet.style.height = `${foot(lastClue()) - sheet.getBoundingClientRect().top + 20}px`;
    await choose(editor, 'Add this clue');
    expect(foot(lastClue())).to.be.at.most(foot(sheet));
  });

  it('offers "directly" where that would settle it', async () => {
    const text = `${LISTS}\nAda lives in the first house.\nAda is to the left of Ben.\nAda has the cat.\nBen has the fox.`;
    const editor = await openWith(text);
    await expectAccessible(editor);
    await choose(editor, 'Write “directly” in clue 2');
    expect(areaOf(editor).value).to.contain('Ada is directly to the left of Ben.');
    expect(diagnosisOf(editor)).to.contain('One solution');
  });

  it('finds the lists that a text lacks', async () => {
    const editor = await openWith(SOUND.replace(LISTS, '# Pets\n'));
    await expectAccessible(editor);
    await choose(editor, 'Insert these lists');
    expect(areaOf(editor).value).to.match(/^# Pets\n\nName: Ben, Ada, …\nPet: fox, cat, …\n\n1/);
    await press('C', 'l', 'e', 'o');
    await editor.updateComplete;
    await choose(editor, /^Line 4 Type a value/);
    await press('o', 'w', 'l');
    await editor.updateComplete;
    expect(diagnosisOf(editor)).to.contain('One solution');
  });

  it('generates a puzzle, and asks before it replaces the words of the writer', async () => {
    const editor = await open();
    const waitFor = (test: () => unknown) =>
      waitUntil(test, 'nothing was generated', { timeout: 20_000 });
    await choose(editor, 'New puzzle');
    await choose(editor, 'Generate');
    await waitFor(() => editor.current?.title === 'Zebra Street');

    await type(editor, 'Mine');
    const mine = areaOf(editor).value;
    await choose(editor, 'New puzzle');
    await choose(editor, 'Generate');
    await waitFor(() => findNamed(editor, 'Keep my text'));
    await expectAccessible(editor);
    await choose(editor, 'Keep my text');
    expect(areaOf(editor).value).to.equal(mine);

    await choose(editor, 'New puzzle');
    await choose(editor, 'Blank page');
    await choose(editor, 'Replace my text');
    expect(diagnosisOf(editor)).to.equal('Nothing written yet');
    await press('Control+z');
    expect(areaOf(editor).value).to.equal(mine);
  });

  it('keeps the events of its game to itself', async () => {
    const editor = await openWith(SOUND);
    const game = findAll(editor, 'zebra-puzzle')[0] as HTMLElementTagNameMap['zebra-puzzle'];
    await game.updateComplete;
    const [inner, outer]: string[][] = [[], []];
    for (const name of ['puzzle-ready', 'puzzle-move']) {
      game.addEventListener(name, () => inner.push(name));
      editor.addEventListener(name, () => outer.push(name));
    }
    await waitUntil(() => findAll(game, '[part=cell]').length > 0);
    await click(findAll(game, '[part=cell]')[0]);
    expect([inner.at(-1), outer]).to.eql(['puzzle-move', []]);
    await type(editor, '?', 0);
    await press('Backspace');
    await type(editor, '4. Cleo does not have the zebra.');
    await game.updateComplete;
    expect(outer.filter((name) => name !== 'puzzle-ready')).to.eql([]);
    expect(outer).to.have.length.above(0);
  });

  it('speaks Portuguese', async () => {
    const editor = await openWith(SOUND, 'lang="pt-BR"');
    expect(diagnosisOf(editor)).to.contain('Uma única solução');
    expect(findNamed(editor, /fox fica imediatamente à esquerda de Ben/)).to.exist;
  });
});
