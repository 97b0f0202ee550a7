import { aTimeout, expect, fixture } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import '../../../src/define/exact-cover-view.js';
import {
  expectAccessible,
  findAll,
  findNamed,
  focused,
  heard,
  named,
  nameOf,
} from '../../support/dom.js';
import { centreOf, click, frame, press } from '../../support/input.js';
import {
  framesAsked,
  onScreenOf,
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
  'Backtrack: take row 3 out, uncover columns B, C and F, and put back row 1. Column B has nothing left to try.',
  'Backtrack: take row 2 out, uncover columns A, D and G, and put back rows 4, 5 and 6. Column A has 1 row left to try.',
  'Try row 4. It covers columns A and D, so rows 2 and 6 would clash and must go.',
  `Column E has the fewest rows, 1 ${TIE}. That row is forced.`,
  'Try row 1. It covers columns C, E and F, so row 3 would clash and must go.',
  `Column B has the fewest rows, 1 ${TIE}. That row is forced.`,
  'Try row 5. It covers columns B and G, and no row clashes with it.',
  'Solution 1: nothing is left to cover, with rows 4, 1 and 5 chosen.',
  'Backtrack: take row 5 out and uncover columns B and G. Column B has nothing left to try.',
  'Backtrack: take row 1 out, uncover columns C, E and F, and put back row 3. Column E has nothing left to try.',
  'Backtrack: take row 4 out, uncover columns A and D, and put back rows 2 and 6. Column A has nothing left to try. The search is exhausted: 1 solution in all.',
];

onScreenOf(680, 700);

describe('watching the search', () => {
  it('speaks of colours only where the problem has some', async () => {
    expect(sentence(await show('', 'A | x'))).to.match(/takes one 1 at most\.$/);
    expect(sentence(await show('example="queens-4"'))).to.match(/^Place queens/);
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

  it('gives each name the colour of its row or column, and lights what is pointed at', async () => {
    const view = await show('start-at="2"');
    const colorOf = (element: Element) => getComputedStyle(element).color;
    const names = findAll(view, '[part=sentence] b');
    expect(names.map(nameOf).join('')).to.equal('2ADG456');
    const [tried, active, covered, , removed] = names.map(colorOf);
    const inMatrix = (selector: string) => findAll(view, `[part=matrix] ${selector}`)[0];
    expect([tried, active, covered, removed]).to.eql([
      colorOf(inMatrix('[data-row="1"] b')),
      getComputedStyle(inMatrix('[data-column="0"]')).backgroundColor,
      colorOf(inMatrix('[data-column="3"]')),
      colorOf(inMatrix('[data-row="3"] b')),
    ]);
    expect(new Set([tried, active, removed]).size).to.equal(3);
    await sendMouse({ type: 'move', position: centreOf(names[5]) });
    expect(texts(await settled(view), '.row.pointed b')).to.eql(['5']);
    await sendMouse({ type: 'move', position: [0, 0] });
    expect(findAll(await settled(view), '.pointed')).to.eql([]);
  });

  it('is scaled as a whole by --cover-font-size', async () => {
    const sizes = async (font: number) => {
      const view = await show(`style="--cover-font-size:${font}px"`);
      return ['[part=sentence]', '.row b', '.head span'].map((selector) =>
        parseFloat(getComputedStyle(findAll(view, selector)[0]).fontSize),
      );
    };
    const small = await sizes(10);
    expect(await sizes(15)).to.eql(small.map((size) => size * 1.5));
  });

  it('is only a matrix, a sentence and controls when bare', async () => {
    const view = await show();
    expect(findAll(view, '[part=panel], [part=picture]')).to.eql([]);
    expect(texts(view, 'button, input')).to.eql([
      'step',
      'Restart',
      'Step back',
      'Play',
      'Step forward',
    ]);
    expect(view.offsetHeight).to.be.below(440);
    await expectAccessible(view);
  });

  it('gives a screen reader each row and column with its state', async () => {
    const view = await show('start-at="2"');
    const items = findAll(view, '[role=listitem]').map((item) =>
      findAll(item, 'span, [role=img]').map(nameOf).join(', '),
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
    const view = await show('example="knuth"');
    await push(view, 'More', 'Next backtrack');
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
    expect(texts(view, '.row b')).to.eql(['1', '3']);
    expect(findAll(view, '.head').map(({ title }) => title)).to.eql([...'BCEF']);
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

  it('guesses at no total, neither flashes nor chatters, and runs nothing once paused', async () => {
    const view = await show(ENDLESS);
    await until(() => position(view) > 1000);
    expect(texts(view, '.scrubber span')[0]).to.match(/^step [\d,]+$/);
    for (let i = 0; i < 10; i++, await frame())
      expect(findAll(view, '.view:not(.hurried)')).to.eql([]);
    expect(heard(view)).to.equal('');
    await push(view, 'Pause');
    expect(heard(view)).to.equal(sentence(view));
    await until(() => findAll(view, '.hurried').length === 0);
    expect(await framesAsked()).to.equal(0);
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

describe('on a slide', () => {
  function keysHeard() {
    const keys: string[] = [];
    document.addEventListener('keydown', ({ key }) => keys.push(key));
    return keys;
  }

  it('steps by arrows and Page Down, and lets them go on at either end', async () => {
    const view = await show('start-at="10"');
    const keys = keysHeard();
    await click(findAll(view, '[part=sentence]')[0]);
    await press('ArrowRight', 'PageDown', 'PageUp', 'PageDown');
    named(view, 'step', 'input').focus();
    await press('PageDown');
    expect([position(await settled(view)), keys]).to.eql([13, []]);
    await press('PageDown', 'ArrowRight', 'Home', 'ArrowLeft');
    expect([position(await settled(view)), keys]).to.eql([
      0,
      ['PageDown', 'ArrowRight', 'ArrowLeft'],
    ]);
  });

  it('takes the keys when the page focuses it', async () => {
    const view = await show();
    view.focus();
    await press('PageDown');
    expect(position(await settled(view))).to.equal(1);
  });

  it('keeps Space on a button and Escape in its menu, and no other key', async () => {
    const view = await show('panels="trace"');
    const keys = keysHeard();
    await push(view, 'More');
    await press('Escape');
    expect([findNamed(view, 'Copy as DLX'), nameOf(focused())]).to.eql([undefined, 'More']);
    await press('Escape', ' ', 's');
    expect(keys).to.eql(['Escape', 's']);
  });

  it('keeps its sentence alive under a page translator', async () => {
    const view = await show();
    findAll(view, '[part=sentence]')[0].innerHTML = '<font>Busque filas.</font>';
    await push(view, 'Step forward');
    expect(sentence(view)).to.equal(KNUTH_TRACE[0]);
  });

  it('measures nothing while it draws a step', async () => {
    const view = await show('example="queens" panels="picture tree trace"');
    const { getBoundingClientRect } = Element.prototype;
    let measures = 0;
    Element.prototype.getBoundingClientRect = function () {
      measures++;
      return getBoundingClientRect.call(this);
    };
    for (let i = 0; i < 5; i++, await settled(view)) view.step();
    Element.prototype.getBoundingClientRect = getBoundingClientRect;
    expect([position(view), measures]).to.eql([5, 0]);
  });
});
