import { expect, waitUntil } from '@open-wc/testing';
import { countSolutions, parseProblem } from '../../../src/define/exact-cover.js';
import { explain, generate, parsePuzzle, type Puzzle } from '../../../src/define/zebra.js';
import { readChecked } from '../../../src/core/zebra/checked-puzzle.js';
import { formatLink, readLink } from '../../../src/core/zebra/link.js';
import { expectAccessible, findAll, findNamed, heard, named, nameOf } from '../../support/dom.js';
import { click } from '../../support/input.js';
import { AMBIGUOUS, areaOf, choose, clipboard, copy, LISTS, openWith } from './editor-page.js';
import { paste, played, SOUND, type, unfold } from './editor-page.js';

const ADDRESSES = 'script-url="/js/zebra.js" game-url="play/"';

const facts = (puzzle?: Puzzle) => puzzle!.clues.map((clue) => clue.facts);

describe('publishing from <zebra-editor>', () => {
  const texts = {
    'a plain puzzle': SOUND,
    'other names and an order': `Name: Ada (the captain), Ben\nSize (in order): small, large\n\nThe captain has small.`,
    'a generated puzzle': generate({ seed: 5, topic: 'market', difficulty: 'hard' }),
  };
  for (const [name, source] of Object.entries(texts)) {
    it(`gives embed code that plays ${name}`, async () => {
      const editor = await openWith(source, ADDRESSES);
      const code = await copy(editor, 'embed code');
      expect(clipboard.text).to.equal(code);
      expect(code).to.contain(`<script src="${location.origin}/js/zebra.js"`).and.contain('<ol>');
      expect(code).not.to.match(/^\s*$|^ {4}/m);
      expect((await played(code)).current).to.eql(editor.current);
    });
  }

  it('keeps the paragraphs of a story', async () => {
    const editor = await openWith(`It rained.\nAll day.\n\nThen it stopped.\n\n${SOUND}`);
    const code = await copy(editor, 'embed code');
    expect(code).to.contain('<p>It rained. All day.</p>\n<p>Then it stopped.</p>');
    expect((await played(code)).current!.story).to.equal(editor.current!.story);
  });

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

  it('takes its own embed code back when it is pasted, with its options', async () => {
    const editor = await openWith(SOUND);
    await unfold(editor, 'More');
    await click(named(editor, 'Hints', 'label'));
    const code = await copy(editor, 'embed code');
    const other = await openWith('');
    await paste(other, code);
    await waitUntil(() => other.current);
    expect(areaOf(other).value).to.equal(SOUND);
    expect(await copy(other, 'embed code'))
      .to.equal(code)
      .and.contain('hints="off"');
  });

  it('gives a link that holds the checked puzzle', async () => {
    const editor = await openWith(SOUND, ADDRESSES);
    const link = new URL(await copy(editor, 'link'));
    expect(link.pathname).to.equal('/play/');
    expect(readChecked((readLink(link.hash) as { text: string }).text).puzzle).to.eql(
      editor.current,
    );
  });

  it('puts its options into the embed code, the link and the iframe', async () => {
    const editor = await openWith(SOUND, 'game-url="/play?a=1#old"');
    await unfold(editor, 'More');
    await click(named(editor, 'Hints', 'label'));
    for (const select of findAll<HTMLSelectElement>(editor, '[part=publish] select')) {
      select.selectedIndex = select.length - 1;
      select.dispatchEvent(new Event('change'));
      await editor.updateComplete;
    }
    const game = await played(await copy(editor, 'embed code'));
    expect([game.getAttribute('hints'), game.lang]).to.eql(['off', 'pt-BR']);
    expect(game.style.getPropertyValue('--puzzle-color-scheme')).to.equal('dark');
    const link = await copy(editor, 'link');
    expect(new URL(link).search).to.equal('?a=1&hints=off&lang=pt-BR&scheme=dark');
    const frame = new DOMParser().parseFromString(await copy(editor, 'iframe'), 'text/html');
    expect(frame.querySelector('iframe')!.getAttribute('src')).to.equal(link);
  });

  it('warns of an address that readers cannot reach', async () => {
    const editor = await openWith(SOUND, 'game-url="https://example.org/game.html"');
    await copy(editor, 'embed code');
    expect(findNamed(editor, /^Your readers cannot reach http:.*zebra-player.js/, 'p')).to.exist;
    await copy(editor, 'link');
    expect(findNamed(editor, /^Your readers/, 'p')).to.equal(undefined);
  });

  it('says so when the page for a saved file does not load', async () => {
    const editor = await openWith(SOUND, ADDRESSES);
    await choose(editor, 'Save as HTML');
    await waitUntil(() => findNamed(editor, /\/js\/game-markup\.js did not load/, 'p'));
  });

  it("asks before a pasted link replaces the author's words", async () => {
    const editor = await openWith(SOUND);
    await type(editor, 'Who has the cat?');
    await paste(editor, `https://example.org/${formatLink({ options: { seed: '7' } }, '2')}`);
    await waitUntil(() => findNamed(editor, 'Replace my text'), 'no offer', { timeout: 20_000 });
    expect(areaOf(editor).value).to.equal(`${SOUND}Who has the cat?`);
    await choose(editor, 'Replace my text');
    expect(editor.current!.clues.map(({ text }) => text)).to.eql(
      generate({ seed: '7' }).clues.map(({ text }) => text),
    );
  });

  it('names a pasted link that was cut short, and keeps the text', async () => {
    const editor = await openWith(SOUND);
    areaOf(editor).select();
    await paste(editor, `game.html${formatLink({ text: AMBIGUOUS }).slice(0, -20)}`);
    await waitUntil(() => findNamed(editor, /damaged/, 'p'));
    expect(areaOf(editor).value).to.equal(SOUND);
  });

  it('gives the solution as a post, with the grid after each paragraph', async () => {
    const editor = await openWith(generate({ seed: 3, houses: 4, categories: 3 }));
    const post = await played(await copy(editor, 'solution'));
    const paragraphs = explain(editor.current!);
    expect([...post.querySelectorAll('p')].map(nameOf)).to.eql(paragraphs);
    const grids = [...post.querySelectorAll('zebra-grid')];
    await Promise.all(grids.map((grid) => grid.updateComplete));
    const blanks = grids.map((grid) => findAll(grid, '[role=gridcell][aria-label$=blank]').length);
    expect(blanks)
      .to.have.length(paragraphs.length)
      .and.eql(blanks.toSorted((a, b) => b - a));
    expect(blanks[0]).to.be.above(blanks.at(-1)!);
    expect(findAll(post, '[part=error]').map(nameOf)).to.eql([]);
  });

  it('gives JSON and DLX, also of a puzzle that does not play yet', async () => {
    const text = `${LISTS}\nBen lives in the middle house.\nBen has the cat.`;
    const editor = await openWith(text);
    expect(named(editor, 'Copy embed code').getAttribute('aria-disabled')).to.equal('true');
    expect(findNamed(editor, 'Copy JSON')).to.equal(undefined);
    await unfold(editor, 'More');
    expect(parsePuzzle(await copy(editor, 'JSON'))).to.eql(parsePuzzle(text));
    expect(countSolutions(parseProblem(await copy(editor, 'DLX')))).to.equal(4);
  });

  it('shows the text where the page forbids copying, until the puzzle changes', async () => {
    clipboard.isAllowed = false;
    const editor = await openWith(SOUND);
    expect(await copy(editor, 'link')).to.contain('game.html#zebra=');
    expect(heard(editor)).to.contain('Copy it from the box');
    await expectAccessible(editor);
    await type(editor, 'Who has the cat?');
    expect(findAll(editor, '[part=output]')).to.have.length(0);
  });
});
