import { expect, fixture, waitUntil } from '@open-wc/testing';
import { countSolutions, parseProblem } from '../../../src/core/exact-cover/index.js';
import { generate, parsePuzzle, type Puzzle } from '../../../src/core/zebra/index.js';
import { readLink } from '../../../src/core/zebra/link.js';
import type { ZebraEditor } from '../../../src/define/zebra-editor.js';
import { expectAccessible, findAll, heard, named } from '../../support/dom.js';
import { frame } from '../../support/input.js';
import { AMBIGUOUS, areaOf, choose, LISTS, openWith, SOUND, type } from './editor-page.js';

const ADDRESSES = 'script-url="/js/zebra.js" game-url="play/"';

let clipboard: string | undefined;
let isAllowed = true;

beforeEach(() => {
  [clipboard, isAllowed] = [undefined, true];
  navigator.clipboard.writeText = async (text) => {
    if (!isAllowed) throw new DOMException('Not here.', 'NotAllowedError');
    clipboard = text;
  };
});

async function copy(editor: ZebraEditor, what: string) {
  await choose(editor, `Copy ${what}`);
  const box = () => findAll<HTMLTextAreaElement>(editor, '[part=output]')[0];
  await waitUntil(box, 'nothing was copied', { timeout: 40_000 });
  return box().value;
}

/** The game that some embed code makes. Scripts that are set as HTML do not load. */
async function played(code: string) {
  const game = (await fixture(code)).querySelector('zebra-puzzle')!;
  await game.updateComplete;
  return game;
}

const facts = (puzzle?: Puzzle) => puzzle!.clues.map((clue) => clue.facts);

describe('publishing from <zebra-editor>', () => {
  const texts = {
    'a plain puzzle': SOUND,
    'other names and an order': `Name: Ada (the captain), Ben\nSize (in order): small, large\n\nThe captain has small.`,
    'a word of two lists': AMBIGUOUS,
    'a generated puzzle': generate({ seed: 5, topic: 'market', difficulty: 'hard' }),
  };
  for (const [name, source] of Object.entries(texts)) {
    it(`gives embed code that plays ${name}`, async () => {
      const editor = await openWith(source, ADDRESSES);
      const code = await copy(editor, 'embed code');
      expect(clipboard).to.equal(code);
      expect(code).to.contain(`<script src="${location.origin}/js/zebra.js"`).and.contain('<ol>');
      expect(code).not.to.match(/^\s*$|^ {4}/m);
      expect((await played(code)).current).to.eql(editor.current);
    });
  }

  it('keeps markup as text', async () => {
    const title = 'Tom &amp; "Jo" &lt;img src=x> &lt;/zebra-puzzle> [gallery] {{ x }}';
    const editor = await openWith(`# ${title}\n\n${SOUND}`);
    const code = await copy(editor, 'embed code');
    expect(code).not.to.match(/<img|\[gallery|\{\{/);
    expect((await played(code)).current!.title).to.equal(
      'Tom & "Jo" <img src=x> </zebra-puzzle> [gallery] {{ x }}',
    );
  });

  it('embeds JSON as the same puzzle', async () => {
    const puzzle = generate({ seed: 2, houses: 3, categories: 2 });
    const editor = await openWith(JSON.stringify(puzzle));
    expect(facts((await played(await copy(editor, 'embed code'))).current)).to.eql(facts(puzzle));
  });

  it('takes its own embed code back when it is pasted', async () => {
    const editor = await openWith(SOUND);
    const { current } = editor;
    const code = await copy(editor, 'embed code');
    await type(editor, 'x');
    areaOf(editor).select();
    const paste = Object.assign(new Event('paste'), { clipboardData: { getData: () => code } });
    areaOf(editor).dispatchEvent(paste);
    await editor.updateComplete;
    expect(areaOf(editor).value).to.equal(SOUND.replace(/^(Name|Pet)/gm, '- $1'));
    expect(editor.current).to.eql(current);
  });

  it('gives a link that needs no feedback', async () => {
    const editor = await openWith(AMBIGUOUS, ADDRESSES);
    const link = new URL(await copy(editor, 'link'));
    expect(link.pathname).to.equal('/play/');
    expect(parsePuzzle((readLink(link.hash) as { text: string }).text)).to.eql(editor.current);
  });

  it('gives an iframe that the game fits, in a column and on a phone', async () => {
    const editor = await openWith(generate({ seed: 1 }));
    const code = await copy(editor, 'iframe');
    const iframe = new DOMParser().parseFromString(code, 'text/html').querySelector('iframe')!;
    const { text } = readLink(new URL(iframe.getAttribute('src')!).hash) as { text: string };
    const column = Number(/clamp\((\d+)px/.exec(code)?.[1] ?? iframe.height);
    for (const [width, height] of [
      [640, column],
      [344, Number(iframe.height)],
    ]) {
      const game = await played(
        `<div style="width: ${width}px"><zebra-puzzle save="off" sound="on"><pre>${text}</pre></zebra-puzzle></div>`,
      );
      for (let i = 0; i < 6; i++) await frame();
      expect(height - game.offsetHeight).to.be.within(0, 400);
    }
  });

  it('gives JSON and DLX, also of a puzzle that does not play yet', async () => {
    const text = `${LISTS}\nBen lives in the middle house.\nBen has the cat.`;
    const editor = await openWith(text);
    expect(named(editor, 'Copy embed code').getAttribute('aria-disabled')).to.equal('true');
    expect(parsePuzzle(await copy(editor, 'JSON'))).to.eql(parsePuzzle(text));
    expect(countSolutions(parseProblem(await copy(editor, 'DLX')))).to.equal(4);
  });

  it('shows the text where the page forbids copying, until the puzzle changes', async () => {
    isAllowed = false;
    const editor = await openWith(SOUND);
    expect(await copy(editor, 'link')).to.contain('game.html#zebra=');
    expect(heard(editor)).to.contain('Copy it from the box');
    await expectAccessible(editor);
    await type(editor, 'Who has the cat?');
    expect(findAll(editor, '[part=output]')).to.have.length(0);
  });
});
