import { expect, fixture } from '@open-wc/testing';
import '../../../src/define/exact-cover-editor.js';
import type { ExactCoverView } from '../../../src/elements/exact-cover/exact-cover-view.js';
import { findAll, findNamed } from '../../support/dom.js';
import { isInside, onScreenOf, push, sentence, settled, until } from './view.js';

const source = await (await fetch('/demo/lesson.html')).text();
const lesson = new DOMParser().parseFromString(source, 'text/html');

async function mounted(figure: Element) {
  const column = await fixture(`<div style="width: 370px">${figure.innerHTML}</div>`);
  return settled(column.querySelector('exact-cover-view')!);
}

describe('the lesson, on a phone', () => {
  onScreenOf(390, 664);
  const figures = [...lesson.querySelectorAll('figure')];

  figures.forEach((figure, index) => {
    it(`fits figure ${index + 1} on the screen, with each button that its caption asks for`, async () => {
      const view = await mounted(figure);
      expect(view.offsetHeight).to.be.at.most(664);
      expect(sentence(view)).to.be.a('string');
      const caption = figure.querySelector('figcaption')!.textContent.replace(/\s+/g, ' ');
      for (const [, name] of caption.matchAll(/“(.*?)”/g)) {
        const button = findNamed(view, name);
        expect(button && isInside(button, view), name).to.equal(true);
      }
    });
  });

  it('ends with a sudoku that the search solves, in a box where no row wraps', async () => {
    const { outerHTML } = lesson.querySelector('exact-cover-editor')!;
    const editor = (await fixture(`<div style="width: 370px">${outerHTML}</div>`)).children[0];
    await until(() => findAll(editor, 'exact-cover-view').length);
    const [box] = findAll(editor, 'textarea');
    expect([box.scrollWidth, box.scrollHeight]).to.eql([box.clientWidth, box.clientHeight]);
    const [view] = findAll<ExactCoverView>(editor, 'exact-cover-view');
    view.scrollIntoView();
    await push(await settled(view), 'More', 'Next solution');
    await until(() => /^Solution 1: the board is complete/.test(sentence(view)));
  });
});
