import { expect, fixture, fixtureCleanup, oneEvent, waitUntil } from '@open-wc/testing';
import { generate } from '../../../src/language/zebra/generate.js';
import type { ZebraEditor } from '../../../src/define/zebra-editor.js';
import { findAll, findNamed } from '../../support/dom.js';
import { AMBIGUOUS, areaOf, choose, open, openWith, SOUND, type } from './editor-page.js';

const EDITOR = '<zebra-editor></zebra-editor>';

async function openAll(markup: string) {
  fixtureCleanup();
  const editors = [...(await fixture(`<div>${markup}</div>`)).children] as ZebraEditor[];
  await Promise.all(editors.map((editor) => editor.updateComplete));
  return editors;
}

const firstLine = (editor: ZebraEditor) => areaOf(editor).value.split('\n')[0];

beforeEach(() => localStorage.clear());

describe('the source of <zebra-editor>', () => {
  it('is its content, as the text that an author would type', async () => {
    const editor = await open(`<zebra-editor save="off">
      <h3>Cats &amp; foxes</h3>
      <ul><li>Name: Ada, Ben</li><li>Pet: cat, fox</li></ul>
      <ol><li>Ada has the <em>cat</em>.</li></ol>
    </zebra-editor>`);
    expect(areaOf(editor).value).to.equal(
      '# Cats & foxes\n\n- Name: Ada, Ben\n- Pet: cat, fox\n\n1. Ada has the cat.\n',
    );
  });

  it('is a file, without its byte-order mark, indent and CRLF', async () => {
    const file = new Blob([`\ufeff${SOUND.replace(/^(?=.)/gm, '  ').replaceAll('\n', '\r\n')}`]);
    const editor = await open(
      `<zebra-editor save="off" src="${URL.createObjectURL(file)}"></zebra-editor>`,
    );
    expect(areaOf(editor).value).to.equal(SOUND);
  });

  it('is data, written out in English', async () => {
    const puzzle = generate({ seed: 4 });
    const editor = await openWith(puzzle);
    expect(areaOf(editor).value).to.contain(`1. ${puzzle.clues[0].text}`);
  });

  it('is an error if it is data but no puzzle', async () => {
    const editor = await open();
    Object.assign(editor, { puzzle: { clues: [] } });
    expect((await oneEvent(editor, 'puzzle-error')).detail.message).to.contain('categories');
    expect(editor.current).to.equal(undefined);
  });
});

describe('the draft of <zebra-editor>', () => {
  it('comes back, to each editor its own', async () => {
    const [one, two] = await openAll(EDITOR + EDITOR);
    await type(one, ' A', 14);
    await type(two, ' B', 14);
    const again = await openAll(EDITOR + EDITOR);
    expect(again.map(firstLine)).to.eql(['# Lantern Lane A', '# Lantern Lane B']);
  });

  it('is kept under a name and in a format that stay', async () => {
    const [editor] = await openAll('<zebra-editor save-key="mine"></zebra-editor>');
    await type(editor, '!');
    const [[key, value], ...others] = Object.entries(localStorage);
    expect(key).to.match(/^stripes-and-suspects:editor:mine:/);
    expect([JSON.parse(value), others]).to.eql([{ version: 1, text: areaOf(editor).value }, []]);
  });

  it('does not hide a new source', async () => {
    const [editor] = await openAll(`<zebra-editor>${SOUND}</zebra-editor>`);
    await type(editor, 'x', 0);
    const [same] = await openAll(`<zebra-editor>${SOUND}</zebra-editor>`);
    expect(firstLine(same)).to.match(/^xName/);
    const [other] = await openAll(`<zebra-editor># New\n${SOUND}</zebra-editor>`);
    expect(firstLine(other)).to.equal('# New');
  });

  it('is not kept with save="off", and needs no storage that works', async () => {
    const editor = await open();
    await type(editor, 'x');
    const fail = () => {
      throw new Error('Full.');
    };
    Object.assign(editor, { save: 'on', storage: { getItem: fail, setItem: fail } });
    await editor.updateComplete;
    await type(editor, '!', 14);
    expect([editor.current!.title, localStorage.length]).to.eql(['Lantern Lane!', 0]);
  });

  it('follows another tab, and can bring back what was written here', async () => {
    const [editor] = await openAll(EDITOR);
    await type(editor, ' A', 14);
    const [key] = Object.keys(localStorage);
    const newValue = JSON.stringify({ version: 1, text: AMBIGUOUS });
    localStorage.setItem(key, newValue);
    dispatchEvent(new StorageEvent('storage', { key, newValue, storageArea: localStorage }));
    await waitUntil(() => firstLine(editor) !== '# Lantern Lane A');
    await editor.updateComplete;
    // To qualify it here would change it under the hands of whoever is typing there.
    expect(areaOf(editor).value).to.equal(AMBIGUOUS);
    await choose(editor, 'Bring back my version');
    expect(firstLine(editor)).to.equal('# Lantern Lane A');
  });

  it('is set aside if it is of a format that is not known', async () => {
    await type((await openAll(EDITOR))[0], 'x');
    const [key] = Object.keys(localStorage);
    localStorage.setItem(key, '{"version":2,"pages":[]}');
    const [editor] = await openAll(EDITOR);
    expect(findAll(editor, '[part=error]')).to.have.length(0);
    await type(editor, 'y');
    expect(localStorage.getItem(`${key}:unreadable`)).to.equal('{"version":2,"pages":[]}');
  });

  /** A storage that holds a draft from an earlier visit, and whose methods a test can replace. */
  async function storageWithDraft() {
    const items = new Map<string, string>();
    const storage = {
      getItem: (key: string): string | undefined | Promise<string | undefined> => items.get(key),
      setItem: (key: string, value: string): unknown => items.set(key, value),
    };
    const visit = async (save = 'on') => {
      const [editor] = await openAll(`<zebra-editor save="${save}"></zebra-editor>`);
      await Object.assign(editor, { storage }).updateComplete;
      return editor;
    };
    await type(await visit(), ' Old', 14);
    return { storage, visit, stored: () => [...items.values()].join() };
  }

  async function expectBothKept(editor: ZebraEditor, stored: () => string) {
    await waitUntil(() => stored().includes('Lane New'), 'the new text was not stored');
    expect(stored()).to.contain('Lane Old');
    expect(firstLine(editor)).to.equal('# Lantern Lane New');
    await choose(editor, 'Open the other version');
    expect(firstLine(editor)).to.equal('# Lantern Lane Old');
  }

  it('is not lost when reading it fails once', async () => {
    const { storage, visit, stored } = await storageWithDraft();
    const { getItem } = storage;
    storage.getItem = () => Promise.reject(new Error('Busy.'));
    const editor = await visit();
    storage.getItem = getItem;
    await type(editor, ' New', 14);
    await expectBothKept(editor, stored);
  });

  it('is not lost when the storage answers late, nor is what was typed meanwhile', async () => {
    const { storage, visit, stored } = await storageWithDraft();
    const { getItem } = storage;
    let answer!: () => void;
    const delay = new Promise<void>((resolve) => (answer = resolve));
    storage.getItem = (key) => delay.then(() => getItem(key));
    const editor = await visit();
    await type(editor, ' New', 14);
    answer();
    await expectBothKept(editor, stored);
  });

  it('is not lost when saving is turned on', async () => {
    const { visit, stored } = await storageWithDraft();
    const editor = await visit('off');
    await type(editor, ' New', 14);
    editor.save = 'on';
    await expectBothKept(editor, stored);
  });

  it('shows a notice and fires an event while it cannot be written', async () => {
    const { storage, visit, stored } = await storageWithDraft();
    const editor = await visit();
    const { setItem } = storage;
    const notice = () => findNamed(editor, 'Your work is not being saved.', 'p');
    const events: string[] = [];
    editor.addEventListener('puzzle-save-error', ({ detail }) => events.push(detail.message));
    storage.setItem = () => Promise.reject(new Error('Full.'));
    await type(editor, 'ab', 14);
    expect([events, !!notice()]).to.eql([['Error: Full.'], true]);
    storage.setItem = setItem;
    await type(editor, 'c', 16);
    expect([stored().includes('Laneabc'), !!notice()]).to.eql([true, false]);
  });

  it('stays when the editor is moved', async () => {
    const editor = await open();
    await type(editor, ' A', 14);
    editor.parentElement!.append(editor);
    await type(editor, 'B', 16);
    expect(editor.current!.title).to.equal('Lantern Lane AB');
  });
});
