import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { columnBoard } from '../../../src/core/exact-cover/boards/columns.js';
import { exampleNamed } from '../../../src/core/exact-cover/boards/examples.js';
import '../../../src/define/exact-cover-view.js';
import { findAll, nameOf } from '../../support/dom.js';
import { centreOf } from '../../support/input.js';
import {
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
import { slowIt } from '../../support/slow-it.js';

const EXAMPLES = 'knuth colors queens langford-7 pentominoes pentominoes-3x20 sudoku-4 sudoku-9';
const MARKS = '.active, .stuck, .current, .covered, .reached, .removed';

/** The rows or columns that a sentence names: "row 2", "columns A, x (red) and G". */
function namedIn(text: string, kind: 'row' | 'column') {
  const name = '[\\w#@]+(?: \\([a-z]+\\))?';
  const pattern = new RegExp(
    `(?<!grid |\\d |no |that )\\b${kind}(?: (${name})|s (${name}(?:, ${name})* and ${name}))`,
    'gi',
  );
  return [...text.matchAll(pattern)].flatMap(([, one, many]) =>
    (one ?? many).replace(/ \(\w+\)/g, '').split(/, | and /),
  );
}

function isWhole(label: Element) {
  return label.scrollWidth <= label.clientWidth + 1 && label.scrollHeight <= label.clientHeight + 2;
}

for (const [width, height] of [
  [960, 700],
  [390, 664],
]) {
  describe(`at ${width}×${height}`, () => {
    onScreenOf(width, height);

    for (const example of EXAMPLES.split(' ')) {
      slowIt(
        `shows all that 200 sentences about ${example} single out, in the matrix and on the board`,
        async () => {
          const view = await show(`example="${example}" solutions="all"`);
          const { problem, board = columnBoard(problem) } = exampleNamed(example)!;
          const root = view.shadowRoot!;
          const [matrix, picture, said] = ['matrix', 'picture', 'sentence'].map((part) =>
            root.querySelector(`[part=${part}]`)!,
          );
          const controls = places(view);
          expect(view.getBoundingClientRect().bottom).to.be.at.most(height);
          expect(isInside(picture, view) && isInside(matrix, view)).to.equal(true);

          const columns = [...problem.primary, ...problem.secondary];
          const rows = problem.rows.map(({ name }, row) => name ?? `${row + 1}`);
          for (let step = 1; step <= 200 && !/exhausted/.test(said.textContent); step++) {
            view.step();
            await view.updateComplete;
            const text = nameOf(said);
            const lines = [
              ...namedIn(text, 'row').map(
                (name) =>
                  [name, `[data-row="${rows.indexOf(name)}"]`, 'b', rows.indexOf(name)] as const,
              ),
              ...namedIn(text, 'column').map(
                (name) =>
                  [
                    name,
                    `[data-column="${columns.indexOf(name)}"]`,
                    'span',
                    columns.indexOf(name),
                  ] as const,
              ),
            ];
            expect(lines.length > 0 || /Solution|rules out/.test(text), text).to.equal(true);
            expect(isWhole(said), text).to.equal(true);
            for (const row of matrix.querySelectorAll<HTMLElement>('.row')) {
              const ones = row.querySelectorAll('i').length + Number(row.dataset.unseen ?? 0);
              expect(ones, text).to.equal(problem.rows[Number(row.dataset.row)].columns.length);
            }
            for (const [name, selector, tag, index] of lines) {
              const where = `${name} at step ${step}: ${text}`;
              const line = matrix.querySelector(selector);
              expect(line && isInside(line, matrix), where).to.equal(true);
              const label = line!.querySelector(tag)!;
              expect([label.textContent, isWhole(label)], where).to.eql([name, true]);
              expect(parseFloat(getComputedStyle(label).fontSize), where).to.be.at.least(12);
              for (const tile of tag === 'b'
                ? board.tilesOfRow(index)
                : board.tilesOfColumn(index)) {
                const marks = /Solution/.test(text) ? '.filled, .token' : MARKS;
                expect(
                  picture.querySelector(`[data-tile="${tile}"]`)!.matches(marks),
                  where,
                ).to.equal(true);
              }
            }
          }
          expect(places(view)).to.eql(controls);
        },
      );
    }

    it('fits the screen with every panel, and with choices to make', async () => {
      for (const more of [
        'panels="picture tree code"',
        'panels="picture code solutions tree links trace settings"',
        'mode="exercise"',
      ]) {
        const view = await show(`example="queens" start-at="20" save="off" ${more}`);
        expect(view.offsetHeight).to.be.at.most(height - 16);
        for (const part of findAll(view, '[part]'))
          expect(isInside(part, view), part.className).to.equal(true);
      }
    });
  });
}

// What the mouse rests on is brought into the focus too.
beforeEach(() => sendMouse({ type: 'move', position: [0, 0] }));

describe('a large matrix and its board', () => {
  onScreenOf(960, 700);

  /** The names of the chessboard's squares that have a mark. */
  const squares = (view: Element, mark: string) =>
    findAll(view, `.square.${mark}`)
      .map(({ dataset }) => 'abcd'[+dataset.tile! % 4] + (1 + (+dataset.tile! >> 2)))
      .join(' ');

  it('mark the column at work, its candidates, the rows tried and what is attacked', async () => {
    const view = await show('example="queens-4" start-at="3"');
    expect(sentence(view)).to.equal(
      '2 squares are left in rank 2 (column 2 has the fewest rows). Try each in turn.',
    );
    expect(['active', 'candidate', 'attacked'].map((mark) => squares(view, mark))).to.eql([
      'a2 b2 c2 d2',
      'c2 d2',
      'b1 c1 d1 a2 b2 a3 c3 a4 d4',
    ]);
    await push(view, 'Step forward', 'Step forward');
    expect([sentence(view), squares(view, 'stuck')]).to.eql([
      'Dead end. No square is left in rank 3 (column 3 has no rows).',
      'a3 b3 c3 d3',
    ]);
    await push(view, 'Step forward', 'Step forward');
    expect([squares(view, 'tried'), squares(view, 'current')]).to.eql(['c2', 'd2']);
    expect(texts(view, '.row.tried b')).to.eql(['c2']);
  });

  it('show on each other what is pointed at', async () => {
    const view = await show('example="queens-4" start-at="1"');
    const pointAt = async (selector: string) => {
      await sendMouse({ type: 'move', position: centreOf(findAll(view, selector)[0]) });
      await settled(view);
    };
    await pointAt('[data-column="4"]');
    expect(squares(view, 'pointed')).to.equal('a1 a2 a3 a4');
    await pointAt('[data-tile="14"]');
    expect(texts(view, '.row.pointed b, .board + .caption')).to.eql([
      'row c4: Put a queen on c4',
      'c4',
    ]);
  });

  it('show a solution as a cover of the primary columns', async () => {
    const view = await show('example="queens-4" start-at="end"');
    expect(texts(view, '.head span')).to.include.members([...'1234abcd']);
    expect(texts(view, '.row.chosen b')).to.have.length(4);
  });

  it('show the rows that a dead end has lost', async () => {
    const view = await show('example="sudoku-9" start-at="128"');
    expect(sentence(view)).to.equal(
      'Dead end. No digit is left for cell r8c8 (column r8c8 has no rows).',
    );
    expect(texts(view, '.row.removed b').filter((name) => name.startsWith('r8c8'))).to.have.length(
      9,
    );
  });

  it("skip a sudoku's givens in one press, and keep the step numbers", async () => {
    const view = await show('example="sudoku-9"');
    await push(view, 'Skip the givens');
    for (let i = 0; i < 40; i++, await view.updateComplete) {
      expect(sentence(view)).not.to.match(/given|starting grid/);
      view.step();
    }
    expect(sentence(await show(`example="sudoku-9" start-at="${position(view)}"`))).to.equal(
      sentence(view),
    );
  });

  it('open whole, to be scrolled to the last row and column', async () => {
    const view = await show('example="sudoku-9" start-at="61"');
    await push(view, 'Whole matrix');
    await until(() => findAll(view, '.row.current').length);
    findAll(view, '[part=matrix]')[0].scrollTo(1e6, 1e6);
    await until(() => findAll(view, '[data-row="728"] i').length);
    expect(texts(view, '.head span').at(-1)).to.equal('b9#9');
    await push(view, 'Whole matrix');
    expect(texts(view, '.row.current b')).to.eql(['r4c8#6']);
  });

  it('print whole where that fits the paper, and else say what is left out', async () => {
    const [small, large] = [
      await show('example="queens-4" panels="picture tree"'),
      await show('example="sudoku-9"'),
    ];
    expect(findAll(small, '.row').length).to.be.below(16);
    dispatchEvent(new Event('beforeprint'));
    await Promise.all([small.updateComplete, large.updateComplete]);
    expect([findAll(small, '.row').length, findAll(small, '.head').length]).to.eql([16, 22]);
    expect(texts(large, '.matrix .caption')[0]).to.match(
      /^Showing \d+ of 729 rows, \d+ of 324 columns$/,
    );
    dispatchEvent(new Event('afterprint'));
  });
});
