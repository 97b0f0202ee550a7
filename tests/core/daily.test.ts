import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import { game as words } from '../../src/language/en/game.js';
import { monthOf, shareText } from '../../src/play/daily/calendar.js';
import { addDays, isDate, todayIn } from '../../src/play/daily/dates.js';
import { bestWins, longestStreak, streakOn } from '../../src/play/daily/record.js';
import { DailySeries } from '../../src/play/daily/series.js';
import { GameSaves, type Records } from '../../src/play/shared/game-saves.js';
import { newGame, reduceGame, progressOf, type GameChange } from '../../src/play/shared/state.js';
import { SavedRecord } from '../../src/play/shared/saved-record.js';
import { createStore } from '../../src/play/shared/store.js';

/** A game that two moves win. */
const RULES = {
  isMove: (data: unknown): data is null => data === null,
  boardAfter: (moves: readonly null[]) => moves.length,
  isWon: (count: number) => count === 2,
  isBlank: (count: number) => count === 0,
};

/** A site with one storage and a set clock. Each visit loads its page afresh. */
function site(context: TestContext, zone = 'UTC') {
  const stored = new Map<string, string>();
  const [getItem, setItem] = [stored.get.bind(stored), stored.set.bind(stored)];
  const storage = { getItem, setItem, removeItem: stored.delete.bind(stored) };
  const setTime = (time: string) => context.mock.timers.setTime(Date.parse(time));
  context.mock.timers.enable({ apis: ['Date'] });

  async function visit(time: string, linked?: string) {
    await new Promise(setImmediate);
    setTime(time);
    const known = new Map<string, unknown>();
    const host = { storage: () => storage, onWritten() {}, onFailed: () => assert.fail() };
    const records: Records = {
      record<Value>(...[name, format]: Parameters<typeof records.record<Value>>) {
        if (!known.has(name.key)) known.set(name.key, new SavedRecord(name, format, host));
        return known.get(name.key) as SavedRecord<Value>;
      },
      keyByPlace: () => assert.fail(),
    };
    const [saves, series] = [new GameSaves(records, 'two', () => {}), new DailySeries(records)];
    const options = { game: 'two', zone, difficulty: 'weekly', identity: 0, linked } as const;
    const game = await series.open(options, (date) =>
      saves.restore({
        key: saves.keyByContent(date),
        store: createStore(reduceGame, newGame(RULES)),
        winningMoves: [null, null],
      }),
    );
    game.store.subscribe((change) => {
      saves.onChange(change as GameChange);
      series.onChange(change as GameChange);
    });
    saves.follow(game);
    series.follow(game);
    const daily = () => game.store.getState().daily!;
    const move = () => game.store.dispatch({ type: 'move', move: null });
    const win = () => {
      while (!game.store.getState().isWon) move();
    };
    const { store } = game;
    return { store, daily, move, win, streak: () => streakOn(todayIn(zone), daily().wins) };
  }
  return { visit, setTime, stored };
}

test('a week of play rises to Saturday, and makes a streak of seven', async (context) => {
  const { visit } = site(context);
  const week = [];
  for (let day = 0; day < 7; day++) {
    const page = await visit(`${addDays('2027-03-01', day)}T08:00Z`);
    assert.equal(page.streak(), day);
    page.win();
    week.push([page.daily().difficulty, page.streak()].join(' '));
  }
  assert.deepEqual(week, [
    'easy 1',
    'medium 2',
    'medium 3',
    'hard 4',
    'hard 5',
    'expert 6',
    'medium 7',
  ]);
});

test('a missed day ends a streak, and the longest is remembered', async (context) => {
  const { visit } = site(context);
  for (const day of ['01', '02', '03']) (await visit(`2027-03-${day}T08:00Z`)).win();
  const page = await visit('2027-03-05T08:00Z');
  assert.equal(page.streak(), 0);
  page.win();
  assert.deepEqual([page.streak(), longestStreak(page.daily().wins)], [1, 3]);
});

test('a game that runs past midnight counts, unless it is left for a whole day', async (context) => {
  const { visit, setTime } = site(context);
  const open = await visit('2027-03-01T23:58Z');
  setTime('2027-03-02T00:05Z');
  open.win();
  (await visit('2027-03-02T23:58Z')).move();
  const reloaded = await visit('2027-03-03T00:01Z');
  reloaded.win();
  assert.deepEqual([reloaded.daily().date, reloaded.streak()], ['2027-03-02', 2]);
  (await visit('2027-03-03T09:00Z')).move();
  const late = await visit('2027-03-05T09:00Z', '2027-03-03');
  late.win();
  assert.deepEqual([late.daily().date, longestStreak(late.daily().wins)], ['2027-03-03', 2]);
});

test("yesterday's game counts when it is won after today's", async (context) => {
  const { visit } = site(context);
  (await visit('2027-03-01T08:00Z')).win();
  (await visit('2027-03-02T08:00Z')).move();
  (await visit('2027-03-03T08:00Z', '2027-03-03')).win();
  const tuesday = await visit('2027-03-03T09:00Z', '2027-03-02');
  tuesday.win();
  assert.equal(tuesday.streak(), 3);
});

test("no unfinished day but yesterday opens in place of today's", async (context) => {
  const { visit } = site(context);
  (await visit('2027-03-01T08:00Z')).move();
  assert.equal((await visit('2027-03-02T08:00Z')).daily().date, '2027-03-01');
  assert.equal((await visit('2027-03-03T08:00Z')).daily().date, '2027-03-03');
  const linked = await visit('2027-03-03T09:00Z', '2027-03-01');
  assert.equal(linked.store.getState().history.played, 1);
  assert.equal((await visit('2027-03-03T09:00Z', '2027-03-04')).daily().date, '2027-03-03');
});

test('a long-won day is kept as its result alone, and still opens as won', async (context) => {
  const { visit, stored } = site(context);
  for (let day = 0; day < 30; day++) {
    const date = addDays('2027-03-01', day);
    const page = await visit(`${date}T08:00Z`, date);
    page.store.dispatch({ type: 'count-hint' });
    page.win();
    // The second day is begun again, so it has work in it.
    if (day === 1) page.move();
  }
  assert.equal([...stored.keys()].filter((key) => !key.includes(':daily:')).length, 8 + 1);
  const first = await visit('2027-03-31T08:00Z', '2027-03-01');
  const { solved, hints } = progressOf(first.store.getState());
  assert.deepEqual([solved, hints, first.streak()], [true, 1, 30]);
  const second = await visit('2027-03-31T09:00Z', '2027-03-02');
  assert.equal(second.store.getState().history.played, 3);
});

test('a win with the solver is kept as one, and sets no best time', async (context) => {
  const { visit } = site(context);
  (await visit('2027-03-01T08:00Z')).store.dispatch({ type: 'show-panel', panel: 'solver' });
  const page = await visit('2027-03-01T09:00Z');
  page.win();
  assert.deepEqual([page.streak(), bestWins(page.daily().wins)], [1, []]);
  assert.match(shareText(page.daily(), words, ''), /With the solver’s help\.\n🟨/);
});

for (const [change, first, times] of [
  // Each is half an hour from a midnight in New York, around a day of 23 hours and one of 25.
  ['begins', '2027-03-13', ['03-14T04:30', '03-14T05:30', '03-15T04:30', '03-17T03:30']],
  ['ends', '2027-11-06', ['11-07T03:30', '11-08T04:30', '11-08T05:30', '11-10T04:30']],
] as const) {
  test(`no day is lost or doubled when summer time ${change}`, async (context) => {
    const { visit } = site(context, 'America/New_York');
    for (const [day, time] of times.entries()) {
      const page = await visit(`2027-${time}Z`);
      page.win();
      assert.deepEqual([page.daily().date, page.streak()], [addDays(first, day), day + 1]);
    }
  });
}

test('`local` is the reader’s own zone', (context) => {
  const { TZ } = process.env;
  context.after(() => (TZ ? (process.env.TZ = TZ) : delete process.env.TZ));
  process.env.TZ = 'Pacific/Auckland';
  assert.equal(todayIn('local', new Date('2027-03-01T12:00Z')), '2027-03-02');
  const zones = ['UTC+2', 'gmt+5:30', '+0545', 'UTC+14', 'UTC−11'];
  const days = (now: string) => zones.map((zone) => +todayIn(zone, new Date(now)).slice(8));
  assert.deepEqual(days('2027-03-02T18:20Z'), [2, 2, 3, 3, 2]);
  assert.deepEqual(days('2027-03-02T22:00Z'), [3, 3, 3, 3, 2]);
  assert.deepEqual(days('2027-03-02T10:59Z'), [2, 2, 2, 3, 1]);
});

test('a best time is the fastest of the wins with the fewest hints', () => {
  const win = (time: number, hints: number) =>
    ({ time, hints, difficulty: 'easy', isOnTime: true }) as const;
  assert.deepEqual(bestWins({ a: win(5, 9), b: win(90, 0), c: win(70, 0) }), [win(70, 0)]);
});

test('knows the calendar', () => {
  assert.deepEqual(
    ['2027-02-10', '2028-02-29'].map((date) => monthOf(date).length),
    [28, 29],
  );
  assert.deepEqual(['2028-02-29', '2027-02-29', '2027-13-01'].map(isDate), [true, false, false]);
});
