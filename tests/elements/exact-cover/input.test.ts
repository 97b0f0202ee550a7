import { expect } from '@open-wc/testing';
import '../../../src/define/exact-cover-view.js';
import { expectAccessible, findAll } from '../../support/dom.js';
import { framesAsked, record, sentence, settled, show, texts, until } from './view.js';

const fault = (view: Element) => texts(view, '[role=alert]').join();

describe('what a view is given', () => {
  it('reads DLX text or a table from its content, and watches it', async () => {
    const view = await show('start-at="end"', '<pre>tea milk\ntea\nmilk\n</pre>');
    expect(sentence(view)).to.contain('rows 1 and 2 chosen');
    view.innerHTML =
      '<table><tr><th></th><th>A</th><th>B</th></tr><tr><th>Ana</th><td>1</td><td>1</td></tr></table>';
    expect(sentence(await settled(view))).to.contain('row Ana chosen');
  });

  it('takes src, and data before that', async () => {
    const view = await show(`src="${URL.createObjectURL(new Blob(['p q\np q']))}"`);
    await until(() => view.current);
    expect(view.current!.primary).to.eql(['p', 'q']);
    view.problem = { primary: ['<b>'], secondary: [], rows: [{ columns: [0] }] };
    expect((await settled(view)).current).to.equal(view.problem);
    view.step();
    expect(sentence(await settled(view))).to.contain('Column <b> has');
  });

  it("draws a teacher's own sudoku and pieces on their boards, and knows sets unasked", async () => {
    const sudoku = await show(
      'format="sudoku" start-at="end"',
      '<pre>.2..\n4..1\n..4.\n3...</pre>',
    );
    expect(texts(sudoku, '[part=picture]')).to.eql(['Board: 1 2 3 4; 4 3 2 1; 2 1 4 3; 3 4 1 2']);
    const pieces = await show(
      'format="polyomino" start-at="end"',
      '<pre>##\n#\n##\n\nLL\nL\n\nII</pre>',
    );
    expect(texts(pieces, '[part=picture]')).to.eql(['Board: I I; L; L L']);
    const sets = await show('start-at="end"', '<pre>P = {1, 2}\nQ = {2}\nR = {3}</pre>');
    expect(sentence(sets)).to.contain('rows P and R chosen');
    sudoku.removeAttribute('format');
    expect(fault(await settled(sudoku))).to.match(/a sudoku.*format/);
  });

  it('takes a problem with no solution as a lesson', async () => {
    const view = await show('example="queens-3" start-at="end"');
    expect(sentence(view)).to.match(/The search is exhausted: there is no solution\.$/);
  });

  it('draws a problem with no rows or no columns, with every panel', async () => {
    const view = await show(
      'start-at="end" panels="picture code solutions tree links trace settings"',
    );
    view.problem = { primary: ['A'], secondary: [], rows: [] };
    expect(sentence(await settled(view))).to.contain('no solution');
    view.problem = { primary: [], secondary: [], rows: [{ columns: [] }] };
    expect(sentence(await settled(view))).to.contain('Solution 1');
  });

  it('names the line of a fault, and keeps the text readable', async () => {
    const view = await show('', '<pre>A B\nA\nB Z\n</pre>');
    expect(fault(view)).to.match(/^This problem cannot be shown.*line 3.*Z/);
    expect(texts(view, '[part=error]')[0]).to.contain('B Z');
    await expectAccessible(view);
  });

  const ATTRIBUTES =
    'example format panels rule solutions covered mode encoding start-at speed controls editable autoplay';
  for (const name of ATTRIBUTES.split(' ')) {
    it(`explains a bad ${name}, and recovers`, async () => {
      const view = await show();
      const errors = record(view, 'puzzle-error');
      view.play();
      view.setAttribute(name, 'banana');
      expect(fault(await settled(view))).to.match(
        new RegExp(`the ${name} attribute: Expected.*banana`),
      );
      expect(errors).to.have.length(1);
      expect(await framesAsked()).to.equal(0);
      view.removeAttribute(name);
      expect(findAll(await settled(view), '.row')).to.have.length(6);
    });
  }
});
