import { expect, fixture, fixtureCleanup } from '@open-wc/testing';
import type { ExactCoverEditor } from '../../../src/define/exact-cover-editor.js';
import '../../../src/define/exact-cover-editor.js';
import type { ExactCoverView } from '../../../src/define/exact-cover-view.js';
import { expectAccessible, findAll, named } from '../../support/dom.js';
import { click, press } from '../../support/input.js';
import { clipboard, goTo, onScreenOf, sentence, settled, texts, until } from './view.js';

async function editorOf(attributes = '', text = '') {
  const editor = await fixture<ExactCoverEditor>(
    `<exact-cover-editor ${attributes}><pre>${text}</pre></exact-cover-editor>`,
  );
  await editor.updateComplete;
  return editor;
}

const boxOf = (editor: Element) => findAll<HTMLTextAreaElement>(editor, 'textarea')[0];
const viewOf = (editor: Element) => findAll<ExactCoverView>(editor, 'exact-cover-view')[0];
const reports = (editor: Element, text: RegExp) =>
  until(() => text.test(texts(editor, '[part=report]')[0]));

async function paste(editor: Element, text: string) {
  await click(boxOf(editor));
  await press('Control+a');
  document.execCommand('insertText', false, text);
}

describe('<exact-cover-editor>', () => {
  onScreenOf(1280, 720);
  beforeEach(() => localStorage.clear());
  afterEach(() => goTo(location.pathname + location.search));

  it('takes each format unasked, and says which it guessed', async () => {
    const editor = await editorOf();
    for (const [text, report, hasBoard] of [
      ['P = {1, 2}\nQ = {3}', /^2 rows × 3 columns\s*1 solution/, false],
      ['.2..\n4..1\n..4.\n3...', /^Read as: Sudoku/, true],
      ['###\n###\n\nLL\nL\n\nVV\nV', /^Read as: Polyominoes.*4 solutions/, true],
      ['a b\na\nb\na b', /^3 rows × 2 columns\s*2 solutions/, false],
    ] as const) {
      await paste(editor, text);
      await reports(editor, report);
      expect(findAll(await settled(viewOf(editor)), '[part=picture]')).to.have.length(+hasBoard);
    }
    await expectAccessible(editor);
  });

  it('marks faults at their lines, in words about the problem, and keeps the last view', async () => {
    const editor = await editorOf('', 'A B\nA\nB');
    await paste(editor, 'A B\nA Y\nB\nB Z');
    await reports(editor, /^line 2: Column "Y" is unknown.*line 4: Column "Z"/);
    expect(findAll(editor, '.numbers')[0].textContent).to.equal('1\n✗ 2\n3\n✗ 4');
    expect([viewOf(editor).inert, viewOf(editor).current!.rows.length]).to.eql([true, 2]);
    await click(named(editor, /line 4/));
    const { value, selectionStart, selectionEnd } = boxOf(editor);
    expect(value.slice(selectionStart, selectionEnd)).to.equal('B Z');
  });

  it('says that solutions are missing, or shows one too many', async () => {
    const editor = await editorOf('expected-solutions="2"', 'a b\nboth: a b');
    await reports(editor, /missing: this has 1 solution, and should have 2/);
    await paste(editor, 'a b\nboth: a b\none: a\ntwo: b');
    await reports(editor, /2 solutions, as expected/);
    await paste(editor, 'a b\nboth: a b\none: a\ntwo: b\nagain: a');
    await reports(editor, /too many: this should have 2 solutions, and solution 3 is two, again/);
    await click(named(editor, 'Show it'));
    await until(() => /^Solution 3: .* rows two and again/.test(sentence(editor)));
  });

  it('keeps the draft, and lets Undo take back starting over', async () => {
    await paste(await editorOf('', 'A\nA'), 'mine\nmine');
    fixtureCleanup();
    const editor = await editorOf('', 'A\nA');
    expect(boxOf(editor).value).to.equal('mine\nmine');
    await click(named(editor, 'Start over'));
    expect(boxOf(editor).value).to.equal('A\nA');
    await press('Control+z');
    expect(boxOf(editor).value).to.equal('mine\nmine');
  });

  it("opens a link without losing the reader's own draft, and keeps edits to both", async () => {
    const copies = clipboard();
    await click(
      named(await editorOf('expected-solutions="7"', 'é &lt;b>\né'), 'Copy a link to this'),
    );
    fixtureCleanup();
    const editor = await editorOf();
    await paste(editor, 'mine\nmine');
    const fragment = copies[0].replace(/[^#]*/, '');
    const showsAt = async (address: string, text: string) => {
      goTo(address);
      await until(() => boxOf(editor).value === text);
    };
    await showsAt(fragment, 'é <b>\né');
    await reports(editor, /should have 7/);
    await paste(editor, 'my answer');
    await showsAt(fragment.slice(0, -9), 'mine\nmine');
    expect(texts(editor, '[role=alert]').join()).to.match(/cut short/);
    await showsAt(fragment, 'my answer');
  });

  it("holds the exercise that a teacher's link sets, to the end of the search", async () => {
    const copies = clipboard();
    const openCopied = () => {
      fixtureCleanup();
      goTo(copies.at(-1)!.replace(/[^#]*/, ''));
      return editorOf();
    };
    const teacher = await editorOf(
      'mode="exercise-all" expected-solutions="2"',
      'a\none: a\ntwo: a',
    );
    await click(named(teacher, 'Copy a link to this'));

    const student = await openCopied();
    expect(texts(student, '.picker').join())
      .to.match(/^Format/)
      .and.not.match(/In the view|Expected/);
    const take = async (...names: string[]) => {
      for (const name of names) await click(named(await settled(viewOf(student)), name));
    };
    await take('a', 'one');
    await until(() => /^Solution 1/.test(sentence(student)));
    expect(findAll(student, '.hand-in')).to.eql([]);
    await take('Backtrack', 'two');
    await until(() => /^Solution 2/.test(sentence(student)));
    while (findAll(student, '.hand-in').length === 0) await take('Backtrack');
    await take('Copy the link');

    const replay = await openCopied();
    await until(() => /^Replay of a finished/.test(texts(replay, '.hand-in > p').join()));
    expect(viewOf(replay).solutions).to.equal('all');
  });

  it('explains a bad attribute', async () => {
    const editor = await editorOf('expected-solutions="many"');
    expect(texts(editor, '[role=alert]').join()).to.match(/expected-solutions attribute.*many/);
  });
});
