import { ContextConsumer } from '@lit/context';
import { expect, waitUntil } from '@open-wc/testing';
import { html, LitElement } from 'lit';
import { zebraContext } from '../../../src/define/context.js';
import { findAll, findNamed } from '../../support/dom.js';
import {
  ANSWER,
  hint,
  markOf,
  mount,
  mountSmall,
  push,
  record,
  settle,
  SMALL,
  textOf,
  tick,
} from './game.js';

customElements.define(
  'own-part',
  class extends LitElement {
    game = new ContextConsumer(this, {
      context: zebraContext,
      subscribe: true,
      callback: (game) => game?.subscribe(() => this.requestUpdate()),
    });
    override render() {
      return html`${this.game.value?.markOf('Ben', '2')}`;
    }
  },
);

describe("a site's hold on the game", () => {
  it('reads what the player marks, and marks what the player sees', async () => {
    const element = await mountSmall();
    const moves = record(element, 'puzzle-move');
    await tick(element, 'House 2, Name Ben');
    expect(element.game!.markOf('Ben', '2')).to.equal('yes');
    await push(element, 'Pencil');
    element.game!.mark('fox', ['House', '3'], 'no');
    expect(markOf(await settle(element), 'House 3, Pet fox')).to.equal('ruled out');
    element.game!.undo();
    expect(moves.slice(1)).to.eql([
      { action: 'move', moves: 2, marks: [{ values: ['2', 'Ben'], mark: 'yes' }] },
      { action: 'move', moves: 3, marks: [{ values: ['3', 'fox'], mark: 'no' }] },
      { action: 'undo', moves: 2, marks: [{ values: ['3', 'fox'], mark: 'blank' }] },
    ]);
  });

  it('counts a hint that the site shows itself', async () => {
    const element = await mountSmall();
    const hints = record(element, 'puzzle-hint');
    expect((await element.game!.hint()).marks).not.to.be.empty;
    expect([hints, textOf(await settle(element), 'advice')]).to.eql([[{ hints: 1 }], '']);
  });

  for (const [where, others] of [
    ['under the whole game', ''],
    ['in a layout', '<zebra-grid></zebra-grid>'],
  ]) {
    it(`reaches a part of the site's own ${where}`, async () => {
      const markup = `<zebra-puzzle>${others}<own-part></own-part></zebra-puzzle>`;
      const element = await mount(markup, { puzzle: SMALL });
      const part = element.querySelector('own-part')!;
      await tick(element, 'House 2, Name Ben');
      await waitUntil(() => part.shadowRoot!.textContent === 'yes');
      expect([part.checkVisibility(), Boolean(findNamed(element, 'Hint'))]).to.eql([true, !others]);
    });
  }
});

describe('a puzzle with a clue that was not understood', () => {
  const clues = SMALL.clues.map((clue, i) => (i === 2 ? { ...clue, facts: [] } : clue));
  const answer = [
    ['1', 'Cleo', 'fox'],
    ['2', 'Ben', 'cat'],
    ['3', 'Ada', 'zebra'],
  ];
  const offered = async (element: Element) => {
    const inRow = ['Hint', 'Check'].filter((name) => findNamed(element, name));
    await push(element, 'Menu');
    await waitUntil(() => findNamed(element, 'Print'));
    const more = [
      findNamed(element, 'Show solver'),
      findNamed(element, /Print the answer/, 'label'),
    ];
    await push(element, 'Menu');
    return [...inRow, ...['solver', 'key'].filter((_, i) => more[i])];
  };

  it('has Check, hints, a key and a win by its answer, and no solver', async () => {
    const element = await mountSmall('', { puzzle: { ...SMALL, clues, answer } });
    expect(await offered(element)).to.eql(['Hint', 'Check', 'key']);
    expect(element.current).not.to.have.property('answer');
    await tick(element, ...ANSWER.slice(0, 2), ANSWER[3]);
    await hint(element);
    await tick(element, ANSWER[2], ...ANSWER.slice(4));
    expect(textOf(element, 'banner')).to.include('Solved');
  });

  it('plays as on paper with no answer, keeps the marks, and tells its author why', async () => {
    const element = await mountSmall('', { puzzle: { ...SMALL, clues } });
    expect(await offered(element)).to.eql([]);
    expect(textOf(element, 'header')).to.match(/clue 3 could not be read.*Add “Answer:”/);
    await tick(element, ...ANSWER);
    expect(findAll(element, '[part=banner], [part=advice]')).to.eql([]);
    element.remove();
    const again = await mountSmall('', { puzzle: { ...SMALL, clues } });
    expect(markOf(again, ANSWER[5])).to.equal('confirmed');
  });
});

describe('a puzzle that is written into the page', () => {
  const written = (clue: string, rest = '') =>
    mount(
      `<zebra-puzzle><pre>Name: Ada, Ben\nPet: cat, fox\n\n1. ${clue}\n\n${rest}</pre></zebra-puzzle>`,
    );
  const ANSWERED = 'Answer:\nAda, fox\nBen, cat\nMy note: Ada is the red herring.';
  const shown = (element: Element) =>
    findAll(element, '.root')
      .map((root) => root.innerText)
      .join(' ');

  it('never judges by a guess', async () => {
    const element = await written('Ada snubs the cat.');
    await tick(element, 'Name Ada, Pet cat', 'Name Ben, Pet fox');
    expect([element.progress.solved, element.game!.check()]).to.eql([false, undefined]);
  });

  it('is won by its answer in any language, and shows none of it', async () => {
    const element = await written('Ada kann die Katze nicht leiden.', ANSWERED);
    expect(shown(element))
      .to.include('nicht leiden')
      .and.not.to.match(/Answer:|herring/);
    await tick(element, 'Name Ada, Pet fox', 'Name Ben, Pet cat');
    expect(element.progress.solved).to.equal(true);
  });

  it('shows neither the answer nor a meaning under an error', async () => {
    const element = await written('Miau! (means: Ada has the cat.)', ANSWERED);
    await waitUntil(() => textOf(element, 'error').includes('Name: Ada'));
    expect(textOf(element, 'error')).to.match(/clue 1: "Miau!" is false.*Name: Ada, Ben/);
    expect(shown(element)).not.to.match(/means|Ada has|Ada, fox|herring/);
  });
});
