import { expect, fixtureCleanup } from '@open-wc/testing';
import { parseProblem } from '../../../src/core/exact-cover/parse-problem.js';
import '../../../src/define/exact-cover-view.js';
import { expectAccessible, findAll, findNamed, focused, named, nameOf } from '../../support/dom.js';
import { click, press } from '../../support/input.js';
import {
  clipboard,
  isInside,
  onScreenOf,
  places,
  position,
  push,
  sentence,
  settled,
  show,
  texts,
  until,
} from './view.js';

const EVERY_PANEL = 'panels="picture code solutions tree links trace settings"';

onScreenOf(960, 700);

describe('four queens, solved in a column of 680 px', () => {
  const solved = () =>
    show('example="queens-4" panels="picture tree" start-at="end" style="width:680px"');

  it('show every primary column, with its name upright', async () => {
    const names = findAll(await solved(), '[data-column] span').slice(0, 8);
    expect(names.map(nameOf).join('')).to.equal('1234abcd');
    for (const name of names) expect(getComputedStyle(name).writingMode).to.equal('horizontal-tb');
  });

  it('show the whole tree, with the column of each dead end', async () => {
    const view = await solved();
    const [tree] = findAll(view, '.tree');
    expect(tree.scrollHeight).to.equal(tree.clientHeight);
    expect(findAll(view, '.tree .failed').map(({ dataset }) => dataset.note)).to.eql([
      '3: ✗',
      '4: ✗',
    ]);
  });
});

describe('panels', () => {
  for (const scheme of ['light', 'dark']) {
    it(`are accessible at each kind of step, and fit 320 px (${scheme})`, async () => {
      const view = await show(EVERY_PANEL);
      view.style.cssText = `width:320px;--puzzle-color-scheme:${scheme}`;
      const tabs = texts(await settled(view), '[role=tab]');
      expect(tabs).to.have.length(8);
      for (const [index, tab] of tabs.entries()) {
        view.startAt = [1, 2, 5, 7, 13][index % 5];
        await push(await settled(view), tab);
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

  it('keep the later solutions listed on going to one', async () => {
    const view = await show('example="queens-6" panels="solutions" solutions="all" start-at="end"');
    await push(view, /#1/);
    expect([sentence(view).slice(0, 10), findAll(view, '.found button').length]).to.eql([
      'Solution 1',
      4,
    ]);
  });

  it("keep the tree's current node in sight", async () => {
    const view = await show('example="queens-12" panels="picture tree code" start-at="60"');
    await until(() =>
      isInside(findAll(view, '.tree [aria-current]')[0], findAll(view, '.tree')[0]),
    );
  });

  it('name the rows chosen, so that one is not taken for a count', async () => {
    const view = await show('panels="solutions" start-at="2"');
    expect(texts(view, 'p')).to.include('Chosen so far: row 2');
    await push(view, 'Step forward', 'Step forward');
    expect(texts(view, 'p')).to.include('Chosen so far: rows 2, 3');
  });

  it('unlink and relink the nodes of a row', async () => {
    const view = await show('panels="links" start-at="2"');
    expect(findAll(view, '.unlinked')).to.have.length(3 + 2 + 2 + 3);
    await push(view, 'Restart');
    expect(findAll(view, '.unlinked')).to.eql([]);
  });

  it('step one cover pointer by pointer, beside its two lines of code', async () => {
    const view = await show('panels="links" start-at="2"');
    const state = () => [
      findAll(view, '.unlinked').length,
      ...texts(view, '.pointers :is([aria-current], .aside)'),
    ];
    await push(view, 'Next pointer');
    expect(state()).to.eql([0, 'node.up.down = node.down', '1 of 20: node is row 2 in column A.']);
    await push(view, 'Next pointer');
    expect(state()).to.eql([1, 'node.down.up = node.up', '2 of 20: node is row 2 in column A.']);
    await push(view, 'Step forward');
    expect(state()).to.eql([10, 'Only a try or a backtrack changes pointers.']);
  });

  it('write labels whole, and paint red in a calm red', async () => {
    const view = await show(
      'panels="links"',
      '<pre>breakfast | tablecloth\nearly riser: breakfast tablecloth:red</pre>',
    );
    expect(texts(view, '.links text')).to.include.members([
      'breakfast',
      'tablecloth',
      'early riser',
      'red',
    ]);
    const { fill } = getComputedStyle(findAll(view, '.node.painted rect')[0]);
    const { backgroundColor } = getComputedStyle(findAll(view, 'i.painted')[0]);
    expect(fill).to.equal(backgroundColor);
    expect(fill).to.match(/^oklch\([\d.]+ 0\.12 29\.\d+\)$/);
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
    await push(view, 'More', 'Copy the trace');
    await until(() => copies.length);
    expect(copies[0]).to.match(/^1\. 6 squares.*exhausted: 4 solutions in all\.$/s);
    expect(position(view)).to.equal(3);
    clipboard(false);
    await push(view, 'Copy the trace');
    await until(() => findAll<HTMLTextAreaElement>(view, 'textarea')[0]?.value === copies[0]);
  });

  it('copy a sudoku with its givens inside the matrix', async () => {
    const copies = clipboard();
    await push(await show('example="sudoku-4" panels="settings"'), 'More', 'Copy as DLX');
    await until(() => copies.length);
    expect(parseProblem(copies[0]).rows).to.have.length(64 - 4 * 3);
  });
});

describe('editing', () => {
  beforeEach(() => localStorage.clear());

  const names = (view: Element) =>
    findAll<HTMLInputElement>(view, '.editor input')
      .map(({ value }) => value)
      .join(' ');

  it('changes the matrix that the search then runs, and copies', async () => {
    const view = await show('editable="on"');
    await expectAccessible(view);
    await push(view, 'Add column', 'Next solution');
    expect(sentence(view)).to.contain('no solution');
    await push(
      view,
      'Edit the matrix',
      'Add row',
      'row 7, column H',
      'Delete row 2',
      'Delete column G',
      'Next solution',
    );
    expect(sentence(view)).to.contain('Solution 1');
    const copies = clipboard();
    await push(view, 'More', 'Copy as DLX');
    expect(copies[0]).to.contain('A B C D E F H\nC E F\nB C F\nA D\nB\nD E\nH\n');
  });

  it('renames on a press of a name, and undoes every edit', async () => {
    const view = await show('editable="on" example="colors" panels=""');
    const original = structuredClone(view.current);
    const rename = async (field: string, name: string) => {
      await click(named(view, field, 'input'));
      await press('Control+a', ...name, 'Enter');
      await settled(view);
    };
    await rename('Name of column A', 'B');
    expect([sentence(view), names(view)]).to.eql([
      'Each column needs a name of its own.',
      'A B C x y 1 2 3 4 5 6',
    ]);
    await rename('Name of column A', 'tea');
    await rename('Name of row 1', 'Bo');
    await push(view, 'row Bo, column x (red)', 'row Bo, column x (red)');
    expect(view.current!.rows[0]).to.eql({ ...original!.rows[0], name: 'Bo' });
    await push(view, 'Delete column C', 'Step forward', 'Edit the matrix');
    expect(names(view)).to.equal('tea B x y Bo 2 3 4 5 6');
    await push(view, 'Undo', 'Undo', 'Undo', 'Undo');
    await press('Control+z');
    expect([(await settled(view)).current, names(view)]).to.eql([
      original,
      'A B C x y 1 2 3 4 5 6',
    ]);
    await push(view, 'Redo');
    expect(view.current!.primary[0]).to.equal('tea');
  });

  it('keeps the edits and their undo through a reload, unless save is off', async () => {
    await push(await show('editable="on"'), 'Add row', 'row 7, column A');
    fixtureCleanup();
    const view = await show('editable="on"');
    expect(view.current!.rows[6]).to.eql({ columns: [0] });
    await push(view, 'Undo', 'Undo');
    fixtureCleanup();
    const undone = await show('editable="on"');
    expect(undone.current!.rows).to.have.length(6);
    await push(undone, 'Redo');
    fixtureCleanup();
    expect((await show('editable="on" save="off"')).current!.rows).to.have.length(6);
  });

  it('moves no control when the search starts', async () => {
    const view = await show('editable="on"');
    await click(findAll(view, '[part=sentence]')[0]);
    const before = places(view);
    await push(view, 'Play');
    expect(places(view)).to.eql(before);
    await push(view, 'Pause');
    expect(position(view)).to.be.above(0);
  });

  it('is one tab stop with arrows', async () => {
    const view = await show('editable="on"');
    named(view, 'Name of column A', 'input').focus();
    await press('ArrowDown', 'ArrowDown', 'End', 'ArrowLeft', 'ArrowLeft', 'Enter');
    expect((await settled(view)).current!.rows[1].columns).to.eql([0, 3, 5, 6]);
    await press('Home');
    expect(nameOf(focused())).to.equal('Name of row 2');
    await press('Tab');
    expect(nameOf(focused())).to.equal('Add row');
  });
});
