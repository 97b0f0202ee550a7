// What the editor's tests have in common.
import { fixture, waitUntil } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import '../../../src/define/zebra-editor.js';
import type { ZebraEditor } from '../../../src/define/zebra-editor.js';
import { findAll, named, nameOf } from '../../support/dom.js';
import { click } from '../../support/input.js';

export const LISTS = 'Name: Ada, Ben, Cleo\nPet: cat, fox, zebra\n';

export const SOUND = `${LISTS}
1. Ben lives in the middle house.
2. The fox's owner lives directly left of Ben.
3. Ada has neither the fox nor the cat.
`;

/** Only the hat can be meant by the last "red". */
export const AMBIGUOUS = `Name: Ada, Ben
Hat: red, blue
Car: red, green

Ada has the green car.
Ada has red.
`;

export async function open(markup = '<zebra-editor save="off"></zebra-editor>') {
  const editor = await fixture<ZebraEditor>(markup);
  await editor.updateComplete;
  return editor;
}

export async function openWith(puzzle: ZebraEditor['puzzle'], attributes = '') {
  const editor = await open(`<zebra-editor save="off" ${attributes}></zebra-editor>`);
  editor.puzzle = puzzle;
  await editor.updateComplete;
  return editor;
}

export const areaOf = (editor: ZebraEditor) => findAll<HTMLTextAreaElement>(editor, 'textarea')[0];
export const diagnosisOf = (editor: ZebraEditor) => nameOf(findAll(editor, '.headline')[0]);
export const detailsOf = (editor: ZebraEditor) =>
  findAll(editor, '[part=diagnosis]')[0].innerText.replace(/\s+/g, ' ');

export function caretLine(editor: ZebraEditor) {
  const { value, selectionStart } = areaOf(editor);
  return value.slice(0, selectionStart).split('\n').length;
}

/** Types with real keys, at an offset or else at the end. */
export async function type(editor: ZebraEditor, text: string, at = areaOf(editor).value.length) {
  areaOf(editor).focus();
  areaOf(editor).setSelectionRange(at, at);
  await sendKeys({ type: text });
  await editor.updateComplete;
}

export async function choose(editor: ZebraEditor, name: string | RegExp) {
  await click(named(editor, name));
  await editor.updateComplete;
}

export async function unfold(editor: ZebraEditor, summary: string) {
  await click(named(editor, summary, 'summary'));
  await editor.updateComplete;
}

/** Pastes at the caret, or over the selection. */
export async function paste(editor: ZebraEditor, text: string) {
  const event = Object.assign(new Event('paste'), { clipboardData: { getData: () => text } });
  areaOf(editor).dispatchEvent(event);
  await editor.updateComplete;
}

export const clipboard = { text: '', isAllowed: true };

beforeEach(() => {
  Object.assign(clipboard, { text: '', isAllowed: true });
  navigator.clipboard.writeText = async (text) => {
    if (!clipboard.isAllowed) throw new DOMException('Not here.', 'NotAllowedError');
    clipboard.text = text;
  };
});

export async function copy(editor: ZebraEditor, what: string) {
  await choose(editor, `Copy ${what}`);
  const box = () => findAll<HTMLTextAreaElement>(editor, '[part=publish] [part=output]')[0];
  await waitUntil(box, 'nothing was copied');
  return box().value;
}

/** The game that some embed code makes. Scripts that are set as HTML do not load. */
export async function played(code: string) {
  const game = (await fixture(code.replace('<zebra-puzzle', '$& save="off"'))).querySelector(
    'zebra-puzzle',
  )!;
  await game.updateComplete;
  return game;
}

const cellOf = (root: Element, [a, b]: readonly string[]) =>
  findAll(root, '[role=gridcell]').find((cell) =>
    [a, b].every((value) => nameOf(cell).includes(` ${value},`)),
  );

/** Gives a ✓ to the first value of each row with each of the others. */
export async function tick(root: Element, rows: readonly (readonly string[])[]) {
  for (const pair of rows.flatMap(([owner, ...rest]) => rest.map((value) => [owner, value]))) {
    await waitUntil(() => cellOf(root, pair), `no cell for ${pair}`, { timeout: 20_000 });
    // A game opens on its other view where the grid is a tight fit.
    if (!cellOf(root, pair)!.checkVisibility()) await click(named(root, 'Grid'));
    await click(cellOf(root, pair)!);
    await click(cellOf(root, pair)!);
  }
}
