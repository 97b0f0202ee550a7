import { expect, waitUntil } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { solve, type ChatMessage } from '../../../src/define/zebra.js';
import type { ZebraEditor } from '../../../src/define/zebra-editor.js';
import { expectAccessible, findAll, findNamed, focused, named, nameOf } from '../../support/dom.js';
import { click, press } from '../../support/input.js';
import { areaOf, choose, clipboard, copy, detailsOf, diagnosisOf } from './editor-page.js';
import { LISTS, openWith, paste, played, SOUND, type, unfold } from './editor-page.js';
import { slowIt } from '../../support/slow-it.js';

const GERMAN_CLUES = [
  'Ben wohnt in der Mitte.',
  'Der Fuchs haust gleich links von Ben.',
  'Ada mag weder Fuchs noch Katze.',
];
const GERMAN = `Drei Häuser

Name: Ada, Ben, Cleo
Tier: Katze, Fuchs, Zebra

${GERMAN_CLUES.map((clue, index) => `${index + 1}. ${clue}`).join('\n')}

Wem gehört das Zebra?`;

const IDIOM = 'Ada would not touch the cat with a bargepole.';
const ENGLISH = SOUND.replace(/3\. .*\n/, '3. Ada does not have the fox.\n4. ');

async function typedIntoEmptyBox(text: string) {
  const editor = await openWith('');
  await type(editor, text);
  return editor;
}

/** Picks an option of a labelled list. A driver cannot reach into the browser's own pop-up. */
async function pick(editor: ZebraEditor, label: string, option: string) {
  const field = findAll(editor, 'dialog label').find((each) => nameOf(each).startsWith(label));
  const select = field!.querySelector('select')!;
  select.selectedIndex = [...select.options].findIndex((each) => nameOf(each) === option);
  select.dispatchEvent(new Event('change'));
  await editor.updateComplete;
}

async function writeMeaning(editor: ZebraEditor, sentence: string) {
  await choose(editor, 'Write it');
  await click(findAll(editor, 'dialog input')[0]);
  await sendKeys({ type: sentence });
  await editor.updateComplete;
}

const previewOf = (editor: ZebraEditor) => nameOf(findAll(editor, '.preview')[0]);
const isFormOpen = (editor: ZebraEditor) => findAll(editor, 'dialog[open]').length > 0;

/** The embed shows these clues and no meaning, and is won by the solution that they should have. */
async function expectPlayingEmbed(editor: ZebraEditor, clues: string[], zebra: string) {
  const game = await played(await copy(editor, 'embed code'));
  const puzzle = game.current!;
  expect(puzzle.clues.map(({ text }) => text).slice(-clues.length)).to.eql(clues);
  expect(solve(puzzle).rows![2]).to.eql(['3', 'Ada', zebra]);
  await waitUntil(() => findAll(game, '[role=gridcell]').length > 0, 'no grid');
  const shown = findAll(game.shadowRoot!.firstElementChild!, '*').map(nameOf).join(' ');
  expect(shown).to.contain(clues.at(-1)).and.not.contain('means');
  await click(findAll(game, '[role=gridcell]')[0]);
  expect(nameOf(findAll(game, '[role=gridcell]')[0])).to.contain('ruled out');
}

describe('the form of <zebra-editor>', () => {
  it('starts from picks that are true in the answer, and says when a meaning is false in it', async () => {
    const editor = await openWith(`${LISTS}
1. Ada gave the cat and the fox a wide berth.
2. Ben can't get enough of the fox.

Answer:
Ada, zebra
Ben, fox
Cleo, cat`);
    expect(detailsOf(editor)).to.contain('cannot be read here').and.not.contain('Reword');
    await choose(editor, 'Say what clue 1 means');
    expect(previewOf(editor)).to.match(/^Read as Ada does not go with cat\s*\.$/);
    await click(named(editor, 'Not true', 'label'));
    expect(previewOf(editor)).to.match(/Ada goes with cat.*This is false in your answer/);
    await writeMeaning(editor, 'Ada has the fox.');
    expect(previewOf(editor)).to.match(/Ada goes with fox.*This is false in your answer/);
    await choose(editor, 'Pick it');
    await choose(editor, 'Cancel');
    await choose(editor, 'Say what clue 2 means');
    expect(previewOf(editor)).to.match(/^Read as Ben goes with fox\s*\.$/);
  });

  slowIt('takes a German puzzle from an empty box to a playing embed', async () => {
    const editor = await typedIntoEmptyBox(GERMAN);
    await choose(editor, 'Say what clue 1 means');
    await pick(editor, 'Value 2', 'House 2');
    expect(previewOf(editor)).to.match(/^Read as Ben .*2/);
    await expectAccessible(editor);
    await choose(editor, /^Save( and next)?$/);

    await press('Escape');
    await choose(editor, 'Say what clue 2 means');
    await pick(editor, 'Relation', 'is directly left of, or before');
    await pick(editor, 'Compared by', 'House');
    await choose(editor, /^Save( and next)?$/);

    await press('Escape');
    await choose(editor, 'Say what clue 3 means');
    await writeMeaning(editor, 'Ada has neither the Fuchs nor the Katze');
    await press('Enter');
    await editor.updateComplete;
    expect(diagnosisOf(editor)).to.contain('One solution');
    expect(editor.current).to.include({ title: 'Drei Häuser', question: 'Wem gehört das Zebra?' });
    await expectPlayingEmbed(editor, GERMAN_CLUES, 'Zebra');
  });

  slowIt('takes an English puzzle with an idiom from an empty box to a playing embed', async () => {
    const editor = await typedIntoEmptyBox(ENGLISH + IDIOM);
    await choose(editor, 'Say what clue 4 means');
    await writeMeaning(editor, 'Ada does not have the cat.');
    await choose(editor, 'Save');
    expect(areaOf(editor).value).to.equal(`${ENGLISH}${IDIOM} (means: Ada does not have the cat.)`);
    await expectPlayingEmbed(editor, [IDIOM], 'zebra');
  });

  it('sends a meaning with the embed code, the link and the iframe, and takes it back', async () => {
    const editor = await openWith(`${ENGLISH}${IDIOM} (means: Ada does not have the cat.)`);
    const { current } = editor;
    for (const format of ['embed code', 'link', 'iframe']) {
      const other = await openWith('');
      await paste(other, await copy(editor, format));
      await waitUntil(() => other.current, `${format} was not opened`);
      expect([other.current, areaOf(other).value]).to.eql([current, areaOf(editor).value]);
    }
  });

  it('says that its picks are a guess, where the clue was not understood', async () => {
    const editor = await openWith(`${SOUND}4. Cleo zuletzt.`);
    const form = () => nameOf(findAll(editor, 'dialog[open]')[0]);
    await choose(editor, 'Say what clue 4 means');
    expect(form()).to.contain('only a guess');
    await press('Escape');
    await choose(editor, 'Say what clue 1 means');
    expect(form()).not.to.contain('only a guess');
  });

  it('goes on to the next clue that was not understood', async () => {
    const editor = await openWith(`${LISTS}\n1. Ben zuerst.\n2. Ada zuletzt.`);
    await choose(editor, 'Say what clue 1 means');
    await pick(editor, 'Relation', 'is first, or least');
    await pick(editor, 'Compared by', 'House');
    await choose(editor, 'Save and next');
    expect(nameOf(findAll(editor, 'dialog[open]')[0])).to.match(/^What does clue 2 mean/);
    expect(findAll(editor, 'dialog[open]')[0].contains(focused())).to.be.true;
  });

  it('corrects a clue that was read, in one step of Undo, and can remove the meaning', async () => {
    const editor = await openWith(SOUND);
    await choose(editor, 'Say what clue 1 means');
    await click(named(editor, 'Not true', 'label'));
    await choose(editor, 'Save');
    expect(editor.current ?? diagnosisOf(editor)).not.to.eql((await openWith(SOUND)).current);
    expect(areaOf(editor).value).to.match(/middle house\. \(means: .*not .*\)\n2/);
    await choose(editor, 'Say what clue 1 means');
    await choose(editor, 'Remove the meaning');
    expect(areaOf(editor).value).to.equal(SOUND);
    areaOf(editor).focus();
    await press('Control+z');
    expect(areaOf(editor).value).to.contain('(means: ');
  });

  it('does not save a sentence that it cannot read, and keeps Escape to itself', async () => {
    const editor = await openWith(SOUND);
    await choose(editor, 'Say what clue 1 means');
    await writeMeaning(editor, 'Benn lives in the first house.');
    expect(previewOf(editor)).to.contain('Benn');
    const keys: string[] = [];
    editor.addEventListener('keydown', ({ key }) => keys.push(key));
    await press('Enter');
    expect(isFormOpen(editor)).to.be.true;
    await press('Escape');
    expect([isFormOpen(editor), areaOf(editor).value, keys]).to.eql([false, SOUND, []]);
  });
});

describe('the assistant of <zebra-editor>', () => {
  const replyWith = (house: string) =>
    `Here you are: ${JSON.stringify({
      title: 'Drei Häuser',
      question: 'Wem gehört das Zebra?',
      street: true,
      categories: [
        { name: 'Haus', values: ['1', '2', '3'] },
        { name: 'Name', values: ['Ada', 'Ben', 'Cleo'] },
        { name: 'Tier', values: ['Katze', 'Fuchs', 'Zebra'] },
      ],
      clues: [
        { kind: 'same', values: ['Ben', house] },
        { kind: 'just-before', values: ['Fuchs', 'Ben'] },
        { kind: 'neither', values: ['Ada', 'Fuchs', 'Katze'] },
      ].map((fact, index) => ({ text: GERMAN_CLUES[index], facts: [fact] })),
    })}`;

  async function openAssistant(ask?: ZebraEditor['ask']) {
    const editor = Object.assign(await openWith(GERMAN), { ask });
    await unfold(editor, 'Let an assistant read it');
    return editor;
  }

  async function bringReply(editor: ZebraEditor, reply: string) {
    named(editor, 'The assistant’s reply', 'label').querySelector('textarea')!.focus();
    document.execCommand('insertText', false, reply);
    await choose(editor, 'Check reply');
  }

  const appears = (editor: ZebraEditor, name: string, selector?: string) =>
    waitUntil(() => findNamed(editor, name, selector), `no ${name}`, { timeout: 20_000 });

  it('runs the loop by hand, and changes nothing until the author confirms', async () => {
    const editor = await openAssistant();
    expect(findNamed(editor, 'Ask the assistant')).to.equal(undefined);
    await choose(editor, 'Copy prompt');
    expect(clipboard.text).to.contain('"just-before"').and.contain(GERMAN);

    await bringReply(editor, replyWith('1'));
    await appears(editor, 'Copy feedback');
    await choose(editor, 'Copy feedback');
    expect(clipboard.text).to.contain('no solution').and.contain(GERMAN_CLUES[1]);

    await bringReply(editor, replyWith('2'));
    await appears(editor, 'Yes, use these meanings');
    expect(findAll(editor, '.proposal td').slice(2, 4).map(nameOf)).to.eql([
      GERMAN_CLUES[1],
      'Fuchs is directly to the left of Ben.',
    ]);
    expect(areaOf(editor).value).to.equal(`${GERMAN}\n`);
    await expectAccessible(editor);
    await choose(editor, 'Yes, use these meanings');
    await waitUntil(() => diagnosisOf(editor).includes('One solution'), 'nothing was written', {
      timeout: 20_000,
    });
    expect(areaOf(editor).value).to.contain(`${GERMAN_CLUES[0]} (means: `);
    await expectPlayingEmbed(editor, GERMAN_CLUES, 'Zebra');
  });

  it("runs it in one press with the page's ask", async () => {
    const ask = async (messages: ChatMessage[]) => replyWith(messages.length > 1 ? '2' : '1');
    const editor = await openAssistant(ask);
    await choose(editor, 'Ask the assistant');
    await appears(editor, 'Is this what each clue means?', 'strong');
    expect(findNamed(editor, 'Copy feedback')).to.equal(undefined);
    await type(editor, '!');
    expect(findNamed(editor, 'Yes, use these meanings')).to.equal(undefined);
  });

  it('shows why an ask failed', async () => {
    const editor = await openAssistant(() => Promise.reject(new Error('<b>Offline</b>.')));
    await choose(editor, 'Ask the assistant');
    await appears(editor, 'That did not work. <b>Offline</b>.', 'p');
    expect(detailsOf(editor)).to.match(/needs your answer/);
  });

  it('asks no more once it is stopped', async () => {
    const answers: ((reply: string) => void)[] = [];
    const editor = await openAssistant(() => new Promise((resolve) => answers.push(resolve)));
    await choose(editor, 'Ask the assistant');
    await choose(editor, 'Stop');
    answers[0](replyWith('1'));
    await type(editor, '!');
    expect(answers).to.have.length(1);
  });
});
