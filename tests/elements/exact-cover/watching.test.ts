import { aTimeout, expect, fixture } from '@open-wc/testing';
import '../../../src/define/exact-cover-view.js';
import { expectAccessible, findAll, findNamed, heard, named, nameOf } from '../../support/dom.js';
import { frame, press } from '../../support/input.js';
import {
  framesAsked,
  position,
  push,
  record,
  sentence,
  settled,
  show,
  texts,
  until,
} from './view.js';

const TIE = '(a tie goes to the leftmost)';
const KNUTH_TRACE = [
  `Column A has the fewest rows, 2 ${TIE}. Try each in turn.`,
  'Try row 2. It covers columns A, D and G, so rows 4, 5 and 6 would clash and must go.',
  `Column B has the fewest rows, 1 ${TIE}. That row is forced.`,
  'Try row 3. It covers columns B, C and F, so row 1 would clash and must go.',
  'Dead end: no row is left to cover column E.',
  'Backtrack: take row 3 out, and put back what it removed. Column B has nothing left to try.',
  'Backtrack: take row 2 out, and put back what it removed. Column A has 1 row left to try.',
  'Try row 4. It covers columns A and D, so rows 2 and 6 would clash and must go.',
  `Column E has the fewest rows, 1 ${TIE}. That row is forced.`,
  'Try row 1. It covers columns C, E and F, so row 3 would clash and must go.',
  `Column B has the fewest rows, 1 ${TIE}. That row is forced.`,
  'Try row 5. It covers columns B and G, and no row clashes with it.',
  'Solution 1: nothing is left to cover, with rows 4, 1 and 5 chosen.',
  'Backtrack: take row 5 out, and put back what it removed. Column B has nothing left to try.',
  'Backtrack: take row 1 out, and put back what it removed. Column E has nothing left to try.',
  'Backtrack: take row 4 out, and put back what it removed. Column A has nothing left to try. The search is exhausted: 1 solution in all.',
];

describe('watching the search', () => {
  it('speaks of colours only where the problem has some', async () => {
    expect(sentence(await show('example="queens-4"'))).to.match(/takes one 1 at most\.$/);
    expect(sentence(await show('example="colors"'))).to.match(/in one colour\.$/);
  });

  it("tells Knuth's example as a textbook does, forwards and backwards", async () => {
    const view = await show('solutions="all"');
    for (const line of KNUTH_TRACE) {
      await push(view, 'Step forward');
      expect([sentence(view), heard(view)]).to.eql([line, line]);
    }
    for (const line of KNUTH_TRACE.toReversed()) {
      expect(sentence(view)).to.equal(line);
      view.back();
      await view.updateComplete;
    }
    expect(position(view)).to.equal(0);
  });

  it('is only a matrix, a sentence and controls when bare', async () => {
    const view = await show();
    expect(findAll(view, '[part=panel], [part=picture]')).to.eql([]);
    expect(view.current!.rows).to.have.length(6);
    await expectAccessible(view);
  });

  it('gives a screen reader each row and column with its state', async () => {
    const view = await show('start-at="2"');
    const items = findAll(view, '[role=listitem]').map(({ children }) =>
      [...children].map(nameOf).join(', '),
    );
    expect(items).to.include.members([
      'A, covered',
      'C, 2 rows',
      '1, open: C, E, F',
      '2, chosen: A, D, G',
      '4, removed: A, D',
    ]);
    expect(heard(view)).to.equal('');
  });

  it('jumps to a backtrack and to a solution, scrubs by key, and restarts', async () => {
    const view = await show();
    await push(view, 'Next backtrack');
    expect(position(view)).to.equal(6);
    await push(view, 'Next solution');
    expect(position(view)).to.equal(13);
    named(view, 'step', 'input').focus();
    await press('ArrowLeft', 'ArrowLeft');
    expect(sentence(await settled(view))).to.equal(KNUTH_TRACE[10]);
    await push(view, 'Restart');
    expect(position(view)).to.equal(0);
  });

  it('plays to the end, with one event a frame at most and the whole partial solution', async () => {
    const view = await show('example="queens-7" solutions="all" speed="1000"');
    const [steps, done] = [record(view, 'cover-step'), record(view, 'cover-done')];
    let frames = 0;
    view.play();
    for (; done.length === 0; frames++) await frame();
    expect(steps.length).to.be.within(2, frames);
    expect(done).to.eql([{ steps: steps.at(-1)!.position, solutions: 40 }]);
    view.restart();
    await push(view, 'Next solution');
    expect(steps.at(-1)!.rows).to.have.length(7);
  });

  it('makes a still figure, folded as a textbook draws it', async () => {
    const view = await show('start-at="3" controls="off" covered="fold"');
    expect(findAll(view, 'button, input')).to.eql([]);
    expect(texts(view, 'b.row')).to.eql(['1', '3']);
    expect(findAll(view, '.heads [title]').map(({ title }) => title)).to.eql([...'BCEF']);
  });

  it('keeps an order that comes before the problem has loaded', async () => {
    const view = document.createElement('exact-cover-view');
    view.step();
    (await fixture('<div></div>')).append(view);
    expect(position(await settled(view))).to.equal(1);
  });

  it('speaks the language of the page, and keeps its place when that changes', async () => {
    const view = await show('start-at="5"');
    view.parentElement!.lang = 'pt-BR';
    expect(sentence(await settled(view))).to.equal(
      'Beco sem saída: não resta linha para cobrir a coluna E.',
    );
  });
});

describe('a search that would take years', () => {
  const ENDLESS = 'example="queens-20" solutions="all" speed="full" autoplay="on"';

  it('shows its progress, neither flashes nor chatters, and runs nothing once paused', async () => {
    const view = await show(ENDLESS);
    await until(() => /searched/.test(texts(view, '.scrubber span')[0]));
    for (let i = 0; i < 10; i++, await frame())
      expect(findAll(view, '.view:not(.hurried)')).to.eql([]);
    expect(heard(view)).to.equal('');
    await push(view, 'Pause');
    expect(heard(view)).to.equal(sentence(view));
    expect(await framesAsked()).to.equal(0);
    await until(() => findAll(view, '.hurried').length === 0);
  });

  it('rests while hidden, off screen or removed, and goes on afterwards', async () => {
    const view = await show(ENDLESS);
    const parent = view.parentElement!;
    const rests = [
      [() => (view.hidden = true), () => (view.hidden = false)],
      [() => (view.style.marginTop = '9000px'), () => (view.style.marginTop = '')],
      [() => view.remove(), () => parent.append(view)],
    ];
    for (const [leave, comeBack] of rests) {
      leave();
      await aTimeout(200);
      const before = position(await settled(view));
      expect(await framesAsked()).to.equal(0);
      comeBack();
      await until(() => position(view) > before);
    }
  });

  it('stops a jump that has no end when it is paused', async () => {
    const view = await show('example="langford-18"');
    await push(view, 'Next solution', 'Pause');
    expect(findNamed(view, 'Play')).to.exist;
  });
});

describe('a large matrix', () => {
  for (const example of ['pentominoes', 'sudoku']) {
    it(`draws only a window of ${example}, which follows the row at work`, async () => {
      const view = await show(`example="${example}"`);
      const steps = record(view, 'cover-step');
      const [box] = findAll(view, '[part=matrix]');
      for (let i = 0; i < 20; i++) {
        view.step();
        await settled(view);
        const { step } = steps.at(-1)!;
        if (step?.type !== 'try') continue;
        const { top, bottom } = findAll(
          view,
          `[data-row="${step.row}"]`,
        )[0].getBoundingClientRect();
        expect(top).to.be.above(box.getBoundingClientRect().top);
        expect(bottom).to.be.at.most(box.getBoundingClientRect().bottom);
      }
      expect(findAll(view, 'b.row').length).to.be.below(50);
      box.scrollTo(1e6, 1e6);
      await until(() => findAll(view, `[data-row="${view.current!.rows.length - 1}"] i`).length);
    });
  }
});
