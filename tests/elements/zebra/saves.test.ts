import { aTimeout, expect, waitUntil } from '@open-wc/testing';
import { named, nameOf } from '../../support/dom.js';
import { click } from '../../support/input.js';
import {
  ANSWER,
  cell,
  cells,
  marked,
  mount,
  mountSmall,
  push,
  record,
  settle,
  SMALL,
  switchOver,
  textOf,
  tick,
} from './game.js';

const stored = () => Object.keys(localStorage).filter((key) => key.includes(':zebra:'));
const saved = () => JSON.parse(localStorage[stored()[0]]);

describe('a saved zebra game', () => {
  it('brings back marks, struck clues, redo and settings', async () => {
    const game = await mountSmall();
    await switchOver(game, /crosses out/);
    await click(named(game, /Ben is in/, '[part=clue]'));
    await tick(game, 'House 2, Name Ben', 'House 1, Pet fox');
    await push(game, 'Undo');
    const before = marked(game);
    game.remove();
    const again = await mountSmall();
    expect(marked(again)).to.eql(before);
    expect(named(again, /Ben is in/, '[part=clue]').ariaPressed).to.equal('true');
    await push(again, 'Redo');
    expect(marked(again)).to.eql(['House 1, Pet fox, confirmed', 'House 2, Name Ben, confirmed']);
  });

  it('brings back a win without announcing it again', async () => {
    const game = await mountSmall();
    await tick(game, ...ANSWER);
    const banner = textOf(game, 'banner').split(/ (Algorithm|Show)/)[0];
    game.remove();
    const wins = record(document.body, 'puzzle-solved');
    expect(textOf(await mountSmall(), 'banner')).to.include(banner);
    expect(wins).to.eql([]);
  });

  it('holds a random puzzle', async () => {
    const game = await mount('<zebra-puzzle></zebra-puzzle>');
    await click(cells(game)[0]);
    game.remove();
    const again = await mount('<zebra-puzzle></zebra-puzzle>');
    expect(again.current).to.eql(game.current);
    expect(marked(again)).to.have.length(1);
  });

  it('keeps its marks while the lists and the solution stay, and else starts afresh', async () => {
    const [first, second, third] = SMALL.clues;
    const spare = { text: 'Cleo is first.', facts: [{ kind: 'same', values: ['Cleo', '1'] }] };
    const game = await mountSmall();
    const marksWith = async (...clues: unknown[]) => {
      game.puzzle = { ...SMALL, clues } as typeof SMALL;
      return marked(await settle(game)).length;
    };
    await marksWith(first, second, third, spare);
    await click(cells(game)[0]);
    await click(named(game, /Cleo is first/, '[part=clue]'));
    expect(await marksWith({ ...first, text: 'Ben is second.' }, second, third)).to.equal(1);
    const otherEnd = { ...third, facts: [{ kind: 'same', values: ['Cleo', 'zebra'] }] };
    expect(await marksWith(first, second, otherEnd)).to.equal(0);
    expect(await marksWith(first, second, third)).to.equal(1);
  });

  it('runs the clock from the first move, and rests it while the tab is hidden', async () => {
    const game = await mountSmall();
    const setHidden = (value: boolean) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    await aTimeout(1100);
    expect(nameOf(named(game, /^Time/))).to.include('0:00');
    await click(cells(game)[0]);
    await waitUntil(() => !nameOf(named(game, /^Time/)).includes('0:00'), '', { timeout: 9000 });
    setHidden(true);
    await click(cells(game)[1]);
    const { time } = saved();
    await aTimeout(50);
    await click(cells(game)[2]);
    setHidden(false);
    expect(saved().time).to.equal(time).and.be.above(900);
  });

  it('runs the clock again from the first touch after a reload', async () => {
    const game = await mountSmall();
    await click(cells(game)[0]);
    game.remove();
    const again = await mountSmall();
    const { time } = again.progress;
    await aTimeout(30);
    expect(again.progress.time).to.equal(time);
    await push(again, 'Pencil');
    await waitUntil(() => again.progress.time > time);
  });

  for (const [damage, spoil] of Object.entries({
    'is cut short': (text: string) => text.slice(0, 20),
    'is of a later version': (text: string) => text.replace('"version":1', '"version":99'),
    'has a cell off the grid': (text: string) => text.replace(/\[\[\d+/, '[[9999'),
  })) {
    it(`is set aside, and the game plays, if it ${damage}`, async () => {
      const game = await mountSmall();
      await click(cells(game)[0]);
      game.remove();
      const [key] = stored();
      localStorage[key] = spoil(localStorage[key]);
      const again = await mountSmall();
      expect(marked(again)).to.eql([]);
      await click(cell(again, 'House 1, Pet cat'));
      expect(marked(again)).to.have.length(1);
      expect(localStorage[`${key}:unreadable`]).to.include('version');
    });
  }

  it("goes to the host's own storage, in order, however slow that is", async () => {
    const items = new Map<string, string>();
    const delays = [120, 60, 0];
    const storage = {
      getItem: async (key: string) => items.get(key),
      setItem: (key: string, value: string) =>
        aTimeout(delays.shift() ?? 0).then(() => items.set(key, value)),
    };
    const game = await mountSmall('', { storage });
    for (const element of cells(game).slice(0, 3)) element.click();
    await waitUntil(() => [...items.values()].join().includes('"played":3'), '', { timeout: 9000 });
    game.remove();
    expect(marked(await mountSmall('', { storage }))).to.have.length(3);
    expect(localStorage.length).to.equal(0);
  });

  it('comes back when it arrives after the game has begun without it', async () => {
    const game = await mount('<zebra-puzzle houses="3"></zebra-puzzle>');
    await click(cells(game)[0]);
    game.remove();
    const storage = {
      getItem: (key: string) => aTimeout(2500).then(() => localStorage[key]),
      setItem() {},
    };
    const again = await mount('<zebra-puzzle houses="3"></zebra-puzzle>', { storage });
    await waitUntil(() => marked(again).length === 1, 'it never came', { timeout: 20_000 });
    expect(again.current).to.eql(game.current);
  });

  it('is neither waited for nor written over when the storage never answers', async () => {
    const written: string[] = [];
    const storage = {
      getItem: () => new Promise<null>(() => {}),
      setItem: (key: string) => written.push(key),
    };
    const game = await mountSmall('', { storage });
    await click(cells(game)[0]);
    expect(marked(game)).to.have.length(1);
    expect(written).to.eql([]);
  });
});
