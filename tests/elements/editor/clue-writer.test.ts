import { expect, waitUntil } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { solve } from '../../../src/define/zebra.js';
import type { ZebraEditor } from '../../../src/define/zebra-editor.js';
import { expectAccessible, findAll, named, nameOf } from '../../support/dom.js';
import { click, press } from '../../support/input.js';
import { areaOf, choose, copy, diagnosisOf, LISTS, openWith, played } from './editor-page.js';
import { tick, type, unfold } from './editor-page.js';

const BIRTHDAY = `# Jo's birthday

Name: Ada, Ben, Cleo, Dev, Jo
Gift: book, kite, mug, scarf, vase
Age: 27, 28, 29, 30, 31
`;

const cluesOf = (editor: ZebraEditor) => editor.current!.clues.map(({ text }) => text);
const rowsOf = (editor: ZebraEditor) => solve(editor.current!).rows!;

/** Presses a button of the writer, and waits until the text has changed and has been read. */
async function change(editor: ZebraEditor, name: string) {
  const before = areaOf(editor).value;
  await choose(editor, name);
  await waitUntil(() => areaOf(editor).value !== before, `${name} wrote nothing`, {
    timeout: 30_000,
  });
  await editor.updateComplete;
}

// Each press takes a fresh seed. Here the same ones come in every run.
const { random } = Math;
beforeEach(() => {
  let state = 7;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
});
afterEach(() => (Math.random = random));

async function written(text = BIRTHDAY) {
  const editor = await openWith(text);
  await change(editor, 'Write the clues');
  return editor;
}

async function reword(editor: ZebraEditor, clue: number, sentence: string) {
  await choose(editor, `Reword clue ${clue}`);
  await press('Control+a');
  await sendKeys({ type: sentence });
  await press('Enter');
  await waitUntil(() => areaOf(editor).value.includes(sentence), 'not saved', { timeout: 20_000 });
  await editor.updateComplete;
}

describe('"Write the clues" in <zebra-editor>', () => {
  it("publishes the phrases of the clues for hints, in the editor's language", async () => {
    const editor = await written(BIRTHDAY.replace('Gift', 'Gift (brings)'));
    const { phrases } = editor.current!;
    expect(phrases!.en.Age.does).to.equal('is {} years old');
    expect((await played(await copy(editor, 'embed code'))).current!.phrases).to.eql(phrases);
    editor.lang = 'pt-BR';
    await waitUntil(() => editor.current && !editor.current.phrases?.en, 'still English');
  });

  it('makes a birthday puzzle with a chosen answer and a reworded clue, whose embed is won', async () => {
    const editor = await openWith('');
    await type(editor, BIRTHDAY);
    expect(diagnosisOf(editor)).to.equal('Ready for clues');
    await choose(editor, 'Set the answer');
    await tick(findAll(editor, 'dialog[open]')[0], [['Jo', 'kite', '30']]);
    await choose(editor, 'Save the answer');
    await change(editor, 'Write the clues');
    expect(diagnosisOf(editor)).to.match(/^One solution/);
    await expectAccessible(editor);
    const rows = rowsOf(editor);
    expect(rows).to.deep.include(['Jo', 'kite', '30']);

    const OWN = 'A little bird told me so, over the cake!';
    await reword(editor, 1, OWN);
    expect(areaOf(editor).value).to.contain(`1. ${OWN} (means: `);
    const game = await played(await copy(editor, 'embed code'));
    expect(game.current!.clues[0].text).to.equal(OWN);
    await tick(game, rows);
    await waitUntil(() => game.progress.solved, 'no win');
  });

  it('swaps one clue, and Undo takes back each step', async () => {
    const editor = await written();
    const [first, clues, rows] = [areaOf(editor).value, cluesOf(editor), rowsOf(editor)];
    await change(editor, 'Swap clue 2 for another');
    expect(cluesOf(editor).map((text, clue) => text === clues[clue])).to.eql(
      clues.map((_, clue) => clue !== 1),
    );
    expect(rowsOf(editor)).to.eql(rows);
    const swapped = areaOf(editor).value;
    await reword(editor, 3, 'Dreimal darfst du raten.');
    for (const text of [swapped, first, BIRTHDAY]) {
      await choose(editor, 'Undo');
      expect(areaOf(editor).value).to.equal(text);
    }
  });

  it('takes back a Keep in its turn, and leaves the clues written', async () => {
    const editor = await written();
    const first = areaOf(editor).value;
    const keep = (clue: number) => click(findAll(editor, '.written label')[clue]);
    const kept = () =>
      findAll(editor, '.written input').flatMap((box, clue) =>
        box.matches(':checked') ? clue : [],
      );
    await keep(0);
    await change(editor, 'Swap clue 2 for another');
    const swapped = areaOf(editor).value;
    await keep(2);
    expect(kept()).to.eql([0, 2]);
    for (const state of [
      [swapped, [0]],
      [first, [0]],
      [first, []],
    ]) {
      await choose(editor, 'Undo');
      await waitUntil(
        () => editor.current && cluesOf(editor).every((clue) => state[0].includes(clue)),
      );
      await editor.updateComplete;
      expect([areaOf(editor).value, kept()]).to.eql(state);
    }
  });

  it("keeps the author's clue and a kept one when it writes again", async () => {
    const OWN = 'Jo has the mug.';
    const editor = await openWith(`${BIRTHDAY}\n1. ${OWN}\n`);
    await unfold(editor, 'Let the editor write clues');
    await waitUntil(() => findAll(editor, '.writer').length > 0);
    await change(editor, 'Write the clues');
    const [kept, rows] = [cluesOf(editor)[2], rowsOf(editor)];
    await click(findAll(editor, '.written label')[2]);
    await change(editor, 'Write the clues');
    expect(cluesOf(editor).slice(0, 2)).to.eql([OWN, kept]);
    expect(areaOf(editor).value).to.contain(`\n2. ${kept}`);
    expect(rowsOf(editor)).to.eql(rows);
  });

  it("gives next week's puzzle with the same cast in one press", async () => {
    const editor = await written();
    const [{ categories }, clues] = [editor.current!, cluesOf(editor)];
    await change(editor, 'Next week’s puzzle');
    expect(diagnosisOf(editor)).to.match(/^One solution/);
    expect(editor.current).to.deep.include({ title: "Jo's birthday", categories });
    expect(cluesOf(editor)).not.to.include.members(clues);
  });

  it('offers only the kinds that the lists allow, and writes only those that are on', async () => {
    const editor = await openWith(LISTS);
    await waitUntil(() => findAll(editor, '.kinds label').length > 0);
    const kinds = findAll(editor, '.kinds label').map(nameOf);
    expect(kinds).to.include('If… then').and.not.include('Sums');
    for (const kind of kinds.slice(1)) await click(named(editor, kind, 'label'));
    await change(editor, 'Write the clues');
    const used = editor.current!.clues.flatMap(({ facts }) => facts.map(({ kind }) => kind));
    expect(['same', 'neither', 'all-different']).to.include.members([...new Set(used)]);
  });

  const refused = {
    'names an unknown value': [`${LISTS}\nAnswer:\nAda, owl\n`, /owl/],
    'contradicts itself': [`${LISTS}\nAnswer:\nAda, cat\nBen, cat\n`, /cat/],
    'breaks a clue': [`${LISTS}\n1. Ada has the fox.\n\nAnswer:\nAda, cat\n`, /Ada has the fox/],
  } as const;
  for (const [name, [text, cause]] of Object.entries(refused)) {
    it(`says why, and keeps the text, if the answer ${name}`, async () => {
      const editor = await openWith(text);
      if (findAll(editor, '.writer').length === 0)
        await unfold(editor, 'Let the editor write clues');
      await waitUntil(() => findAll(editor, '.writer').length > 0);
      await choose(editor, 'Write the clues');
      await waitUntil(() => findAll(editor, '.writer .warning').length > 0, 'no cause', {
        timeout: 20_000,
      });
      expect(nameOf(findAll(editor, '.writer .warning')[0])).to.match(cause);
      expect(areaOf(editor).value).to.equal(text);
    });
  }
});
