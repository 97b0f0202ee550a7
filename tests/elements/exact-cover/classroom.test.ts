import { expect, fixtureCleanup } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { exampleNamed } from '../../../src/core/exact-cover/boards/examples.js';
import '../../../src/define/exact-cover-editor.js';
import { steps } from '../../../src/define/exact-cover.js';
import { expectAccessible, findAll, findNamed, heard, named } from '../../support/dom.js';
import { centreOf } from '../../support/input.js';
import {
  clipboard,
  goTo,
  onScreenOf,
  position,
  push,
  sentence,
  settled,
  show,
  texts,
  until,
} from './view.js';

onScreenOf(960, 700);

describe('two rules side by side', () => {
  const RULES = ['fewest', 'leftmost'] as const;
  const searches = RULES.map((rule) => [...steps(exampleNamed('queens-6')!.problem, { rule })]);
  const race = async (attributes: string) => {
    const view = await show(`rule="both" ${attributes}`);
    await until(() => findAll(view, 'table').length === 2);
    return view;
  };

  it('are named, with their tries by level and their trees at one scale', async () => {
    const view = await race('example="queens-6"');
    expect(texts(view, '[part=panel] strong')).to.eql(['Fewest rows', 'Leftmost']);
    findAll(view, '[part=panel]').forEach((panel, i) => {
      const levels: number[] = [];
      let level = 0;
      for (const { type } of searches[i]) {
        if (type === 'try') levels[level] = (levels[level] ?? 0) + 1;
        level += Number(type === 'try') - Number(type === 'backtrack');
      }
      expect(texts(panel, 'td').map(Number)).to.eql(levels);
    });
    const scales = findAll(view, '.levels svg').map((tree) => {
      const { a, d } = (tree as unknown as SVGSVGElement).getScreenCTM()!;
      return [a.toFixed(1), d.toFixed(1)];
    });
    expect(scales[0]).to.eql(scales[1]);
    await expectAccessible(view);
  });

  it('move together, and the longer goes on alone', async () => {
    const [fewest, leftmost] = searches;
    const tries = (search: typeof fewest) => search.filter(({ type }) => type === 'try').length;
    const view = await race(`example="queens-6" start-at="${fewest.length + 1}"`);
    expect(sentence(view)).to.equal(
      `Fewest rows: finished, with ${tries(fewest)} tries and 4 solutions. Leftmost: ${tries(leftmost.slice(0, fewest.length + 1))} tries and 3 solutions so far.`,
    );
    await push(view, 'Next solution', 'Next solution');
    await until(() => position(view) === leftmost.length);
    await push(view, 'Restart', 'Step forward', 'Step forward');
    expect(sentence(view)).to.match(/^Fewest rows: 1 try .* Leftmost: 1 try /);
  });

  it('give an estimate, called so, of a search that is too long to count', async () => {
    const view = await race('example="queens-12"');
    for (const size of texts(view, '.size'))
      expect(size).to.match(/about ([\d,]{7}|[\d.]+ million) steps in all \(an estimate\)$/);
    const panel = await show('example="queens-12" solutions="all" panels="settings"');
    panel.scrollIntoView();
    await until(() => findNamed(panel, /^Leftmost · .*million steps in all \(an estimate\)$/));
  });
});

describe('a matrix that is built', () => {
  it('gains a row at each step, with its move on the board', async () => {
    const view = await show('example="langford-3" mode="build"');
    expect([findAll(view, '.row'), findAll(view, '.head').length]).to.eql([[], 9]);
    await push(view, 'Step forward', 'Step forward');
    const said =
      'Put the 1s in places 2 and 4. That choice is row 1@2, with a 1 in columns 1, @2 and @4.';
    expect([sentence(view), heard(view)]).to.eql([said, said]);
    expect(texts(view, '.row b')).to.eql(['1@1', '1@2']);
    expect(findAll(view, '.square.current')).to.have.length(2);
    await expectAccessible(view);
    view.startAt = 'end';
    expect(sentence(await settled(view))).to.match(/The matrix is complete\.$/);
  });
});

describe('an exercise that is handed in', () => {
  beforeEach(() => localStorage.clear());
  afterEach(() => goTo(location.pathname + location.search));

  it('is not restarted by a double click on its last row', async () => {
    clipboard();
    const view = await show('mode="exercise"');
    await push(view, 'A', '4', 'E', '1', 'B');
    const last = centreOf(named(view, '5'));
    for (let clicks = 0; clicks < 2; clicks++, await settled(view))
      await sendMouse({ type: 'click', position: last });
    expect(sentence(view)).to.match(/You have finished/);
    expect(texts(view, '.hand-in > p')).to.eql(['Each column chosen had the fewest rows.']);
    await expectAccessible(view);
  });

  it("replays as far as the student came, and leaves the reader's own work alone", async () => {
    const copies = clipboard();
    await push(await show('mode="exercise" save="off"'), 'D', '4', 'C', 'More', 'Copy the link');
    fixtureCleanup();
    const view = await show('mode="exercise"');
    await push(view, 'B');
    goTo(copies[0].replace(/[^#]*/, ''));
    await until(() => /fewer rows/.test(texts(view, '.hand-in > p')[0]));
    expect(texts(view, '.hand-in > p')).to.eql([
      'Replay of an unfinished exercise. At steps 1 and 3, a column with fewer rows could have been chosen.',
    ]);
    await push(view, 'Step forward');
    expect(sentence(view)).to.equal('You chose column C, with 2 rows. Column E has only 1 row.');
    await push(view, 'Close the replay');
    expect(sentence(view)).to.equal('You chose column B, with 2 rows.');
  });

  it("replays on the student's own version of an editable matrix", async () => {
    const copies = clipboard();
    const student = await show('mode="exercise" editable="on" save="off"');
    await push(student, 'Add row', 'row 7, column A', 'A', '7', 'More', 'Copy the link');
    fixtureCleanup();
    goTo(copies[0].replace(/[^#]*/, ''));
    const view = await show('mode="exercise" editable="on"');
    await push(view, 'Step forward', 'Step forward');
    expect([sentence(view).slice(0, 10), findAll(view, '[role=alert]')]).to.eql(['Try row 7.', []]);
  });

  it('says so when a link is cut short, or is for another problem', async () => {
    const copies = clipboard();
    await push(await show('mode="exercise" save="off"'), 'D', 'More', 'Copy the link');
    fixtureCleanup();
    const fragment = copies[0].replace(/[^#]*/, '');
    goTo(fragment);
    const view = await show('mode="exercise" example="colors"');
    expect(texts(view, '[role=alert]').join()).to.match(/another problem/);
    goTo(fragment.slice(0, -20));
    expect(texts(await settled(view), '[role=alert]').join()).to.match(/cut short/);
  });
});
