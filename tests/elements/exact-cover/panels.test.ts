import { expect } from '@open-wc/testing';
import { parseProblem } from '../../../src/core/exact-cover/parse-problem.js';
import '../../../src/define/exact-cover-view.js';
import { expectAccessible, findAll, findNamed, focused, named, nameOf } from '../../support/dom.js';
import { click, press } from '../../support/input.js';
import { position, push, sentence, settled, show, texts, until } from './view.js';

const EVERY_PANEL = 'panels="picture code solutions tree links trace settings"';

/** What the view hands to the clipboard from now on. */
function clipboard(accepts = true) {
  const copies: string[] = [];
  navigator.clipboard.writeText = async (text) => {
    if (!accepts) throw new Error('Not allowed.');
    copies.push(text);
  };
  return copies;
}

describe('panels', () => {
  for (const scheme of ['light', 'dark']) {
    it(`are accessible at each kind of step, and fit 320 px (${scheme})`, async () => {
      for (const step of [1, 2, 5, 7, 13]) {
        const view = await show(`${EVERY_PANEL} start-at="${step}"`);
        view.style.cssText = `width:320px;--puzzle-color-scheme:${scheme}`;
        await expectAccessible(view);
        expect(view.scrollWidth).to.equal(320);
      }
    });
  }

  it('are accessible with colours, side conditions and a dense matrix', async () => {
    for (const [example, step] of [
      ['colors', 2],
      ['colors', 3],
      ['sudoku-4', 1],
      ['queens-4', 'end'],
    ]) {
      await expectAccessible(
        await show(`example="${example}" start-at="${step}" panels="picture tree"`),
      );
    }
  });

  it('light the line of code and of the trace', async () => {
    const view = await show('panels="code trace" start-at="5"');
    await until(() => findAll(view, '[aria-current]').length === 2);
    expect(texts(view, '[aria-current]')).to.eql([
      'if c has no row: dead end; return',
      `5. ${sentence(view)}`,
    ]);
  });

  it('go to a node of the tree, and to a solution', async () => {
    const view = await show('panels="tree solutions" solutions="all" start-at="end"');
    await push(view, /#1\s*4, 1, 5/);
    expect(position(view)).to.equal(13);
    await push(view, '3, step 4, column E, dead end');
    expect(position(view)).to.equal(4);
    expect(findAll(view, '.tree button')).to.have.length(3);
  });

  it('name the rows chosen, so that one is not taken for a count', async () => {
    const view = await show('panels="solutions" start-at="2"');
    expect(texts(view, 'p')).to.include('Chosen so far: row 2');
    await push(view, 'Step forward', 'Step forward');
    expect(texts(view, 'p')).to.include('Chosen so far: rows 2, 3');
  });

  it('unlink and relink the nodes of a row', async () => {
    const view = await show('panels="links" start-at="2"');
    expect(findAll(view, '.unlinked circle')).to.have.length(3 + 2 + 2 + 3);
    await push(view, 'Restart');
    expect(findAll(view, '.unlinked')).to.eql([]);
  });

  it('show both step counts, and switch the rule', async () => {
    const view = await show('panels="settings"');
    await until(() => findNamed(view, 'Leftmost · 16 steps'));
    named(view, 'Fewest rows · 13 steps');
    await push(view, /Leftmost/, 'Step forward');
    expect(sentence(view)).to.contain('Column A is the leftmost');
  });

  it('copy the whole trace, or offer it where there is no clipboard', async () => {
    const view = await show('panels="trace" example="queens-6" solutions="all" start-at="3"');
    const copies = clipboard();
    // The trace is written in slices, and its button moves down when it comes.
    await until(() => findAll(view, '.trace p').length);
    await push(view, 'Copy the trace');
    await until(() => copies.length);
    expect(copies[0]).to.match(/^1\. Column.*exhausted: 4 solutions in all\.$/s);
    expect(position(view)).to.equal(3);
    clipboard(false);
    await push(view, 'Copy the trace');
    await until(() => findAll<HTMLTextAreaElement>(view, 'textarea')[0]?.value === copies[0]);
  });

  it('copy a sudoku with its givens inside the matrix', async () => {
    const copies = clipboard();
    await push(await show('example="sudoku-4" panels="settings"'), 'Copy as DLX');
    expect(parseProblem(copies[0]).rows).to.have.length(64 - 4 * 3);
  });
});

describe('you choose', () => {
  it('points out the column with the fewest rows, and not just one with fewer', async () => {
    const view = await show('mode="choose"', '<pre>P Q R\n1 1 1\n1 1 0\n1 0 0</pre>');
    await push(view, /^P\b/);
    expect(sentence(view)).to.equal('You chose column P, with 3 rows. Column R has only 1 row.');
  });

  it('covers what is clicked in the matrix, and says when it is a dead end', async () => {
    const view = await show('mode="choose"');
    const pick = async (selector: string) => {
      await click(findAll(view, selector)[0]);
      return sentence(await settled(view));
    };
    expect(await pick('[data-column="3"]')).to.equal(
      'You chose column D, with 3 rows. Column A has only 2 rows.',
    );
    expect(await pick('[data-row="0"]')).to.contain('You chose column D');
    expect(await pick('[data-row="5"]')).to.equal('Dead end: no row is left to cover column A.');
    await push(view, 'Backtrack');
    expect(texts(view, '.choices button')).to.eql(['2', '4']);
  });

  it('can be done by keyboard alone as an exercise, which gives nothing away', async () => {
    const view = await show(`mode="exercise" ${EVERY_PANEL}`);
    expect(texts(view, 'button').join()).not.to.match(/Play|forward|Next|trace|steps|algorithm/);
    expect(findAll(view, '.trace, [aria-label="2 rows"]')).to.eql([]);
    expect(texts(view, '.scrubber span')).to.eql(['step 0']);
    await expectAccessible(view);
    named(view, 'A').focus();
    for (const keys of [[], ['ArrowRight'], ['End'], [], [], []]) {
      await press(...keys, 'Enter');
      await settled(view);
    }
    expect(sentence(view)).to.contain('Solution 1: nothing is left to cover, with rows 4, 5 and 1');
    expect(nameOf(focused())).to.equal('Restart');
  });
});

describe('editing', () => {
  it('toggles, adds, removes, runs again and copies', async () => {
    const view = await show('editable="on"');
    await expectAccessible(view);
    await push(view, 'Add column', 'Next solution');
    expect(sentence(view)).to.contain('no solution');
    await push(
      view,
      'Edit the matrix',
      'Add row',
      'row 7, column H',
      'Remove row 2',
      'Remove column G',
      'Next solution',
    );
    expect(sentence(view)).to.contain('Solution 1');
    const copies = clipboard();
    await push(view, 'Copy as DLX');
    expect(copies[0]).to.contain('A B C D E F H\nC E F\nB C F\nA D\nB\nD E\nH\n');
  });

  it('is one tab stop with arrows', async () => {
    const view = await show('editable="on"');
    named(view, 'Remove column A').focus();
    await press('ArrowDown', 'ArrowDown', 'End', 'ArrowLeft', 'Enter');
    expect((await settled(view)).current!.rows[1].columns).to.eql([0, 3, 5, 6]);
    await press('Home');
    expect(nameOf(focused())).to.equal('Remove row 2');
    await press('Tab');
    expect(nameOf(focused())).to.equal('Add row');
  });
});
