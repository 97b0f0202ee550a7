import { expect, fixtureCleanup, oneEvent, waitUntil } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import type { VitralPuzzle } from '../../../src/define/vitral-puzzle.js';
import { findNamed } from '../../support/dom.js';
import { board, fromMenu, forgetSaves, mount, pressButton, takeHint, text } from './game.js';

const PROGRESS = 'stripes-and-suspects:vitral:progress';
const RANDOM = 'rows="2" cols="3" difficulty="easy"';

const stored = () => Object.values(localStorage) as string[];
const nextTask = () => new Promise((resolve) => setTimeout(resolve));

async function play(game: VitralPuzzle, moves: number) {
  for (let move = 0; move < moves; move++) await takeHint(game);
  await nextTask();
  return board(game);
}

async function reload(attributes: string) {
  fixtureCleanup();
  await nextTask();
  return mount(attributes);
}

/** A game on a storage that is `localStorage` but for the given methods. */
async function mountOn(attributes: string, storage: Partial<NonNullable<VitralPuzzle['storage']>>) {
  fixtureCleanup();
  await nextTask();
  const holder = (await mount('save="off" chapter="1"')).parentElement!;
  holder.innerHTML = `<vitral-puzzle ${attributes}></vitral-puzzle>`;
  const game = holder.querySelector('vitral-puzzle')!;
  game.storage = {
    getItem: (key) => localStorage.getItem(key),
    setItem: (key, value) => localStorage.setItem(key, value),
    ...storage,
  };
  await game.updateComplete;
  return game;
}

describe('a Vitral player’s work', () => {
  const RealDate = Date;
  const setTime = (time: string) => {
    window.Date = class extends RealDate {
      constructor(value: string | number = time) {
        super(value);
      }
    } as DateConstructor;
  };

  before(() => setViewport({ width: 1000, height: 900 }));
  beforeEach(forgetSaves);
  afterEach(() => {
    window.Date = RealDate;
    fixtureCleanup();
  });

  it('outlives a storage that fails once at a reload', async () => {
    const first = await mount(RANDOM);
    const [level, before] = [first.current, await play(first, 1)];
    const failed = new Set<string>();
    const game = await mountOn(RANDOM, {
      getItem: (key) =>
        failed.has(key)
          ? localStorage.getItem(key)
          : (failed.add(key), Promise.reject(new Error('Busy'))),
    });
    // A hint places all the like dice that it can, so one hint may be several moves.
    await waitUntil(() => game.progress.moves === first.progress.moves);
    await game.updateComplete;
    expect([game.current, board(game)]).to.eql([level, before]);
  });

  it('is taken up when saving is switched on, with the progress of the campaign', async () => {
    const before = await play(await mount('chapter="1"'), 3);
    localStorage.setItem(PROGRESS, '{"version":1,"chapter":4,"known":["chapter-3"]}');
    const game = await reload('chapter="1" save="off"');
    await pressButton(game, 'Got it');
    game.save = 'on';
    await waitUntil(() => game.progress.moves === 3);
    await game.updateComplete;
    expect(board(game)).to.eql(before);
    expect(localStorage.getItem(PROGRESS)).to.equal(
      '{"version":1,"chapter":4,"known":["chapter-3","goal"]}',
    );
  });

  it('is not overwritten by an element that comes back', async () => {
    const game = await mount('chapter="1"');
    const parent = game.parentElement!;
    await play(game, 1);
    game.remove();
    const other = await mount('chapter="1"');
    await play(other, 3);
    other.remove();
    parent.append(game);
    await nextTask();
    await play(game, 1);
    expect((await reload('chapter="1"')).progress.moves).to.equal(5);
  });

  it('is said not to be saved when the storage is full', async () => {
    const game = await mountOn('chapter="1"', { setItem: () => Promise.reject(new Error('Full')) });
    const [event] = await Promise.all([oneEvent(game, 'puzzle-save-error'), play(game, 1)]);
    expect(event.detail.message).to.contain('Full');
    expect(text(game)).to.contain('not being saved');
  });

  it('stays at an unfinished daily window after midnight, and offers today’s', async () => {
    const daily = `seed="daily" ${RANDOM}`;
    setTime('2030-05-01T23:58Z');
    let game = await mount(daily);
    const before = await play(game, 2);
    setTime('2030-05-02T00:01Z');
    game.lang = 'en-GB';
    await nextTask();
    expect(board(game)).to.eql(before);
    game = await reload(daily);
    expect([game.current!.seed, board(game)]).to.eql(['2030-05-01', before]);
    await pressButton(game, 'Today’s puzzle');
    expect(game.current!.seed).to.equal('2030-05-02');
    expect(findNamed(game, 'Today’s puzzle')).to.equal(undefined);
  });

  it('goes on to today’s window if the last was not begun', async () => {
    setTime('2030-05-01T23:58Z');
    await mount(`seed="daily" ${RANDOM}`);
    setTime('2030-05-02T00:01Z');
    expect((await reload(`seed="daily" ${RANDOM}`)).current!.seed).to.equal('2030-05-02');
  });

  for (const [name, progress] of [
    ['cut short', '{"version":1,"chapter":9,"known":["chapter-1","chap'],
    ['of the wrong shape', '{"version":1,"chapter":9,"known":{"chapter-1":true}}'],
    ['of a later version', '{"version":2,"chapter":9,"known":["chapter-1"],"stars":3}'],
  ]) {
    it(`is copied before progress that is ${name} is written over`, async () => {
      localStorage.setItem(PROGRESS, progress);
      const game = await mount();
      expect(localStorage.getItem(PROGRESS)).to.equal(progress);
      await fromMenu(game, 'Chapters', /^2\./);
      await waitUntil(() => localStorage.getItem(PROGRESS) !== progress);
      expect(stored()).to.include(progress);
    });
  }

  it('is copied before a later version’s save, from another tab, is written over', async () => {
    const game = await mount('chapter="2"');
    await play(game, 1);
    const key = Object.keys(localStorage).find((one) => one !== PROGRESS)!;
    const newer = '{"version":2,"game":"vitral","turns":[1,2,3]}';
    localStorage.setItem(key, newer);
    await play(game, 1);
    expect(stored()).to.include(newer);
    expect((await reload('chapter="2"')).progress.moves).to.equal(2);
  });

  it('is the same under a newsletter’s address', async () => {
    const { href } = location;
    const before = await play(await mount(RANDOM), 1);
    history.replaceState(null, '', `${href}&mc_cid=1a2b&mc_eid=3c`);
    const game = await reload(RANDOM);
    history.replaceState(null, '', href);
    expect(board(game)).to.eql(before);
  });
});
