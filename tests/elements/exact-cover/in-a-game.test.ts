// Only the core view is loaded here, as in a game's script, until the last test.
import { ContextProvider } from '@lit/context';
import { expect, fixture } from '@open-wc/testing';
import type { Encoding } from '../../../src/core/exact-cover/encoding.js';
import '../../../src/define/core-view.js';
import { gameReport } from '../../../src/elements/exact-cover/game-add-on.js';
import { coverContext } from '../../../src/elements/shared/cover-context.js';
import { expectAccessible, findAll, findNamed, nameOf } from '../../support/dom.js';
import { isInside, position, push, record, sentence, settled, show, texts, until } from './view.js';

gameReport.provideLazily(() => import('../../../src/elements/exact-cover/game-report.js'));

const ROWS = [
  { name: 'Ana first', columns: [0, 2] },
  { name: 'Ana second', columns: [0, 3] },
  { name: 'Bo first', columns: [1, 2] },
  { name: 'Bo second', columns: [1, 3] },
];

/** Two people in a queue, where Ana is not first. */
const compact: Encoding = {
  problem: { primary: ['Ana', 'Bo', 'first', 'second'], secondary: [], rows: ROWS },
  *conditions(matrix) {
    if (matrix.rowState(0) === 'live') yield { type: 'rule-out', condition: 4, rows: [0] };
  },
  conditionName: (condition) => `Clue ${condition + 1}`,
  answer: (chosen) => ({
    head: ['Who', 'Place'],
    rows: [['Ana', chosen.includes(1) ? 'second' : '']],
  }),
};

const pure: Encoding = {
  ...compact,
  problem: {
    primary: ['Clue 5'],
    secondary: ['Ana'],
    rows: [{ columns: [0, 1], colors: [null, 'second'] }],
  },
  conditions: undefined,
  conditionOfColumn: () => 4,
};

class Game {
  listeners = new Set<() => void>();
  shown?: readonly number[];
  encodings = {
    compact: () => compact,
    *pure() {
      yield 0.5;
      return pure;
    },
  };
  playerTime = 83_000;
  lit?: number;

  subscribe(listener: () => void) {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  notify() {
    for (const listener of this.listeners) listener();
  }

  show(rows?: readonly number[]) {
    this.shown = rows;
    this.notify();
  }

  light(condition?: number) {
    this.lit = condition;
  }
}

function provide(host: HTMLElement) {
  const game = new Game();
  new ContextProvider(host, { context: coverContext, initialValue: game }).hostConnected();
  return game;
}

async function inGame(attributes = '') {
  const host = await fixture<HTMLElement>('<div></div>');
  const game = provide(host);
  const ready = record(host, 'puzzle-ready');
  host.innerHTML = `<exact-cover-view ${attributes}></exact-cover-view>`;
  return { game, ready, view: await settled(host.querySelector('exact-cover-view')!) };
}

describe('inside a game', () => {
  it('lights the clue at work, and puts it out on leaving', async () => {
    const { game, view, ready } = await inGame();
    await push(view, 'Step forward');
    expect([sentence(view), game.lit]).to.eql(['Clue 5 rules out row “Ana first”.', 4]);
    expect(findAll(view, '[part=matrix]')[0].clientWidth).to.be.above(view.clientWidth * 0.8);
    await expectAccessible(view);
    view.remove();
    expect([game.lit, ready]).to.eql([undefined, []]);
  });

  it("plays to the answer, with its steps and time beside the player's", async () => {
    const { view } = await inGame('autoplay="on" speed="30"');
    await until(() => /Solution/.test(sentence(view)));
    expect(texts(view, '[part=answer] td')).to.eql(['second']);
    expect(texts(view, '.times p').join()).to.match(
      /^Algorithm X 6 steps · [\d.]+ ms,Your time 1:23$/,
    );
  });

  it('starts at a speed that leaves time to read', async () => {
    const { view } = await inGame();
    expect(texts(view, '.speed span')).to.eql(['0.5/s']);
  });

  it('does not start by itself for a reader who asks for reduced motion', async () => {
    const { matchMedia } = window;
    window.matchMedia = () => matchMedia('all');
    const { view } = await inGame('autoplay="on" speed="full"');
    window.matchMedia = matchMedia;
    expect(position(await settled(view))).to.equal(0);
  });

  it('switches to the pure encoding, where a column is a clue', async () => {
    const { game, view } = await inGame();
    await push(view, 'Pure encoding', 'Step forward');
    expect([view.current, game.lit, game.shown]).to.eql([pure.problem, 4, undefined]);
  });

  it('keeps its place through a move in the game, and starts afresh on a new puzzle', async () => {
    const { game, view } = await inGame();
    view.step();
    game.notify();
    expect(position(await settled(view))).to.equal(1);
    game.encodings = { ...game.encodings };
    game.notify();
    expect(position(await settled(view))).to.equal(0);
  });

  it('tells the game which rows are chosen, and that none are when it leaves', async () => {
    const { game, view } = await inGame('start-at="3"');
    expect(game.shown).to.eql([1]);
    await push(view, 'Next solution');
    expect(game.shown).to.eql([1, 2]);
    view.remove();
    expect(game.shown).to.equal(undefined);
  });

  for (const [width, height] of [
    [370, 330],
    [800, 560],
    [800, 760],
  ]) {
    it(`fills a box of ${width}×${height}, with its sentence and controls inside`, async () => {
      const { view } = await inGame(`style="width:${width}px;height:${height}px" start-at="3"`);
      const [card] = findAll(view, '[part=card]');
      expect([card.offsetWidth, card.offsetHeight]).to.eql([width, height]);
      for (const part of findAll(view, '[part=sentence], [part=button], .row')) {
        expect(isInside(part, card), nameOf(part)).to.equal(true);
      }
    });
  }

  it('waits for the game that it names', async () => {
    const view = await show('for="late"');
    expect(view.current).to.equal(undefined);
    provide(await fixture('<div id="late"></div>'));
    expect((await settled(view)).current).to.equal(compact.problem);
  });

  it('takes up the panels and examples when their script arrives', async () => {
    const { view } = await inGame('panels="settings" start-at="2"');
    const alone = await show('example="queens-4"');
    expect(texts(alone, '.waiting')[0]).to.contain('exact-cover-view.js');
    await import('../../../src/define/exact-cover-view.js');
    expect((await settled(alone)).current!.rows).to.have.length(16);
    expect(position(view)).to.equal(2);
    expect(findNamed(view, 'Fold away')).to.exist;

    let copied = '';
    navigator.clipboard.writeText = async (text) => void (copied = text);
    await push(view, 'More', 'Copy as DLX');
    await until(() => copied.includes('Clue5 | Ana'));
  });
});
