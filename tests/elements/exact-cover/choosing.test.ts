import { expect, fixtureCleanup } from '@open-wc/testing';
import '../../../src/define/exact-cover-view.js';
import { expectAccessible, findAll, named } from '../../support/dom.js';
import { click, press } from '../../support/input.js';
import {
  isInside,
  onScreenOf,
  position,
  push,
  sentence,
  settled,
  show,
  texts,
  until,
} from './view.js';

type View = Awaited<ReturnType<typeof show>>;

async function pressOn(view: View, selector: string) {
  await click(findAll(view, selector)[0]);
  return sentence(await settled(view));
}

onScreenOf(960, 700);
beforeEach(() => localStorage.clear());

describe('you choose', () => {
  it('points out the column with the fewest rows, and not just one with fewer', async () => {
    const view = await show('mode="choose"', '<pre>P Q R\n1 1 1\n1 1 0\n1 0 0</pre>');
    await push(view, 'P');
    expect(sentence(view)).to.equal('You chose column P, with 3 rows. Column R has only 1 row.');
  });

  it('takes a rank and a square from the board, and says why a square cannot be taken', async () => {
    const view = await show('mode="choose" example="queens-4"');
    const square = (name: string) =>
      `[data-tile="${'abcd'.indexOf(name[0]) + 4 * (+name[1] - 1)}"]`;
    expect(await pressOn(view, square('b1'))).to.match(/^You chose column 1, with 4 rows/);
    expect(await pressOn(view, square('b1'))).to.match(/^Put a queen on b1/);
    expect(await pressOn(view, '.coordinate')).to.match(/^You chose column a, with 2 rows/);
    expect(await pressOn(view, square('a2'))).to.equal(
      'Row a2 cannot be taken: it clashes with row b1 in column SE2.',
    );
    expect(await pressOn(view, square('a3'))).to.match(/^Put a queen on a3/);
  });

  it("takes a sudoku's cell and then its digit from the board", async () => {
    const view = await show('mode="choose" example="sudoku-4"');
    await push(view, 'Skip the givens');
    expect(await pressOn(view, '[data-tile="0"]')).to.match(/^You chose column r1c1/);
    expect(await pressOn(view, '.token')).to.match(/^Write 1 in cell r1c1/);
  });
});

describe('the choices in a narrow view', () => {
  const narrow = (example: string) =>
    show(`mode="exercise" example="${example}" style="width:358px"`);

  it('show all twelve columns of six queens', async () => {
    const view = await narrow('queens-6');
    const [list] = findAll(view, '.choices [role=toolbar]');
    expect([...list.children].filter((button) => isInside(button, list))).to.have.length(12);
  });

  it('show the top of a line that does not fit, and keep the question in sight', async () => {
    const view = await narrow('queens-12');
    const [list] = findAll(view, '.choices [role=toolbar]');
    const cut = [...list.children].find((button) => !isInside(button, list))!;
    expect(list.getBoundingClientRect().bottom - cut.getBoundingClientRect().top).to.be.above(6);
    list.scrollTo(0, list.scrollHeight);
    expect(isInside(findAll(view, '.choices strong')[0], findAll(view, '.choices')[0])).to.equal(
      true,
    );
  });
});

describe('an exercise', () => {
  it('names no better column, and shows what a wrong row removed before the dead end', async () => {
    const view = await show('mode="exercise"');
    expect(await pressOn(view, '[data-column="3"]')).to.equal('You chose column D, with 3 rows.');
    expect(await pressOn(view, '[data-row="0"]')).to.equal(
      'Row 1 cannot be taken: it has no 1 in column D.',
    );
    expect(await pressOn(view, '[data-row="5"]')).to.contain('so rows 1, 2, 4 and 5 would clash');
    await push(view, 'Step forward');
    expect(sentence(view)).to.equal('Dead end: no row is left to cover column A.');
    await push(view, 'Backtrack');
    expect(texts(view, '.choices button')).to.eql(['2', '4']);
    expect(texts(view, '.row.tried')).to.eql(['6, tried: D, E, G']);
  });

  it('can be done by keyboard alone, gives nothing away, and says when it is finished', async () => {
    const view = await show('mode="exercise" panels="picture code trace settings"');
    expect(texts(view, 'button').join()).not.to.match(/Play|forward|Next|trace|steps|algorithm/);
    expect(findAll(view, '.trace, [aria-label="2 rows"]')).to.eql([]);
    expect(texts(view, '.scrubber span')).to.eql(['step 0']);
    await expectAccessible(view);
    named(view, 'A').focus();
    for (const keys of [[], ['ArrowRight'], ['End'], [], [], []]) {
      await press(...keys, 'Enter');
      await settled(view);
    }
    expect(sentence(view)).to.match(/^Solution 1.* You have finished the exercise\.$/);
  });

  it('leaves the squares that no row can fill unmarked', async () => {
    for (const [mode, crosses] of [
      ['choose', 1],
      ['exercise', 0],
    ] as const) {
      const view = await show(`mode="${mode}" example="langford-3"`);
      await push(view, '1', '1@1');
      const signs = findAll(view, '[part=picture] text').map(({ textContent }) => textContent);
      expect(signs.filter((sign) => sign === '×')).to.have.length(crosses);
      fixtureCleanup();
    }
  });

  it('survives a reload, unless save is off', async () => {
    const view = await show('mode="exercise"');
    await push(view, 'A', '4', 'B');
    const before = sentence(view);
    fixtureCleanup();
    const again = await show('mode="exercise"');
    expect([position(again), sentence(again)]).to.eql([3, before]);
    fixtureCleanup();
    expect(position(await show('mode="exercise" save="off"'))).to.equal(0);
  });

  it('says so when it cannot be saved', async () => {
    const view = await show('mode="exercise"');
    view.storage = { getItem: () => null, setItem: () => Promise.reject(new Error('Full.')) };
    let errors = 0;
    view.addEventListener('puzzle-save-error', () => errors++);
    await push(await settled(view), 'A');
    await until(() => errors === 1);
    expect(texts(await settled(view), '.notice')).to.eql(['Your work is not being saved.']);
  });
});
