import { expect, fixture, fixtureCleanup, oneEvent, waitUntil } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import '../../src/define/vitral-puzzle.js';
import '../../src/define/zebra-puzzle.js';
import { expectAccessible, findAll, findNamed, named, nameOf } from '../support/dom.js';
import { frame } from '../support/input.js';

type Game = HTMLElementTagNameMap['zebra-puzzle' | 'vitral-puzzle'];

const RealDate = Date;

function setTime(time: string) {
  window.Date = class extends RealDate {
    constructor(value: string | number = time) {
      super(value);
    }
  } as DateConstructor;
}

async function press(game: Game, ...names: (string | RegExp)[]) {
  for (const name of names) {
    await waitUntil(() => findNamed(game, name), `No button is named ${name}`, {
      timeout: 20_000,
      interval: 5,
    });
    named(game, name).click();
    await game.updateComplete;
    await Promise.all(findAll<Game>(game, 'zebra-controls').map((part) => part.updateComplete));
  }
}

async function play(game: Game, moves = Infinity) {
  while (!game.progress.solved && game.progress.moves < moves) {
    await press(game, /^(Hint|Why|Next step|Do it)$/);
  }
}

const shownDate = (game: Game) => findAll<HTMLTimeElement>(game, 'time')[0]?.dateTime;

async function figures(game: Game) {
  await press(game, 'Menu', 'Calendar');
  return findAll(game, 'dl div').map((one) => [...one.children].map(nameOf).join(': '));
}

for (const [tag, size] of [
  ['zebra-puzzle', 'houses="3" categories="2"'],
  ['vitral-puzzle', 'rows="2" cols="3"'],
]) {
  /** Opens the page afresh at this time. */
  const visit = async (time: string, attributes = 'seed="daily" difficulty="easy"') => {
    fixtureCleanup();
    setTime(time);
    const game = await fixture<Game>(`<${tag} ${size} ${attributes}></${tag}>`);
    await game.updateComplete;
    await frame();
    return game;
  };

  describe(`a daily <${tag}>`, () => {
    before(() => setViewport({ width: 390, height: 664 }));
    beforeEach(() => localStorage.clear());
    afterEach(() => {
      fixtureCleanup();
      window.Date = RealDate;
    });

    it('shows its date, by UTC or by its zone, and any other puzzle shows none', async () => {
      const game = await visit('2027-03-01T23:30Z');
      named(game, 'Monday, March 1, 2027');
      const inTokyo = await visit('2027-03-01T23:30Z', 'seed="daily" timezone="Asia/Tokyo"');
      expect([shownDate(inTokyo), inTokyo.current!.seed]).to.eql(['2027-03-02', '2027-03-02']);
      const other = await visit('2027-03-01T23:30Z', 'seed="2027-03-01" difficulty="weekly"');
      await press(other, 'Menu');
      expect([shownDate(other), findNamed(other, 'Calendar')]).to.eql([undefined, undefined]);
      expect(other.current!.difficulty).to.equal('easy');
    });

    it('keeps a streak over midnight, and plays a missed day from the calendar', async () => {
      await play(await visit('2027-03-01T23:58Z'), 1);
      let game = await visit('2027-03-02T00:01Z');
      await play(game);
      await press(game, 'Today’s puzzle');
      await play(game);
      named(findAll(game, '[part=banner]')[0], 'Streak: 2');
      expect((await figures(game)).slice(0, 2)).to.eql(['Streak: 2', 'Longest streak: 2']);

      game = await visit('2027-03-04T09:00Z');
      expect((await figures(game)).join()).to.match(
        /^Streak: 0,Longest streak: 2,Best · Easy: \d:\d\d/,
      );
      await expectAccessible(game);
      named(game, 'Tuesday, March 2, 2027, solved');
      expect(named(game, 'Friday, March 5, 2027').matches(':disabled')).to.equal(true);
      await press(game, 'Wednesday, March 3, 2027');
      expect(game.current!.seed).to.equal('2027-03-03');
      await play(game);
      expect((await figures(game))[0]).to.equal('Streak: 0');
      const look = (name: string) => getComputedStyle(named(game, name)).backgroundColor;
      expect(look('Wednesday, March 3, 2027, solved later')).not.to.equal(
        look('Tuesday, March 2, 2027, solved'),
      );
      await press(game, 'Previous month', 'Sunday, February 28, 2027');
      expect(shownDate(game)).to.equal('2027-02-28');
    });

    it('fires puzzle-solved once for one win, and is still solved after a reload', async () => {
      let wins = 0;
      const count = () => wins++;
      document.addEventListener('puzzle-solved', count);
      let game = await visit('2027-03-01T09:00Z');
      await play(game);
      await press(game, 'Undo');
      await press(game, ...(findNamed(game, 'Redo') ? [] : ['Menu']), 'Redo');
      expect([wins, game.progress.solved]).to.eql([1, true]);
      const { progress } = game;
      game = await visit('2027-03-01T10:00Z');
      expect(game.progress).to.eql(progress);
      await press(game, 'Undo');
      game = await visit('2027-03-01T11:00Z');
      await play(game);
      expect(wins).to.equal(1);
      await press(game, 'Menu', 'Restart');
      await play(game);
      document.removeEventListener('puzzle-solved', count);
      expect(wins).to.equal(2);
    });

    it("keeps a win's time and hints through a restart, a reload and an undo", async () => {
      let game = await visit('2027-03-01T09:00Z');
      await play(game);
      const { progress } = game;
      await press(game, 'Menu', 'Restart');
      game = await visit('2027-03-01T10:00Z');
      await press(game, 'Undo');
      expect(game.progress).to.eql(progress);
    });

    it('counts the solver as help, and stops the clock for it and while the game is hidden', async () => {
      const game = await visit('2027-03-01T09:00Z');
      const isRunning = async () => {
        for (let i = 0; i < 3; i++) await frame();
        const { time } = game.progress;
        await new Promise((resolve) => setTimeout(resolve, 5));
        return game.progress.time > time;
      };
      expect([await isRunning(), game.progress.usedSolver]).to.eql([false, false]);
      await press(game, tag === 'zebra-puzzle' ? 'Pencil' : 'Menu');
      expect([await isRunning(), game.progress.moves]).to.eql([true, 0]);
      game.hidden = true;
      expect(await isRunning()).to.equal(false);
      game.hidden = false;
      expect(await isRunning()).to.equal(true);
      await press(game, ...(findNamed(game, 'Show solver') ? [] : ['Menu']), 'Show solver');
      expect([await isRunning(), game.progress.usedSolver]).to.eql([false, true]);
      await press(game, 'Hide solver');
      await play(game);
      expect(nameOf(findAll(game, '[part=banner]')[0])).to.match(/With the solver and \d+ hint/);
    });

    it('shares by a phone’s share sheet, or the clipboard, or else shows the text', async () => {
      const game = await visit('2027-03-02T09:00Z');
      await play(game);
      const taken: string[] = [];
      const take = async (text: string) => void taken.push(text);
      const refuse = () => Promise.reject(new DOMException('No', 'NotAllowedError'));
      const shareWith = async (share: unknown, writeText: unknown) => {
        Object.defineProperty(navigator, 'share', { value: share, configurable: true });
        Object.defineProperty(navigator, 'clipboard', { value: { writeText }, configurable: true });
        await press(game, /^(Share|Copied)$/);
        await frame();
      };
      const { matchMedia } = window;
      window.matchMedia = (query) => matchMedia(query.replace('(pointer: coarse)', 'all'));
      await shareWith(({ text }: { text: string }) => take(text), refuse);
      window.matchMedia = matchMedia;
      await shareWith(() => take('by a desktop’s sheet'), take);
      named(game, 'Copied');
      await shareWith(refuse, refuse);
      const { value, clientHeight } = findAll<HTMLTextAreaElement>(game, 'textarea')[0];
      expect(clientHeight, 'room for four lines').to.be.above(64);
      expect(taken).to.eql([value, value]);
      const [heading, result, ...rest] = value.split('\n');
      expect(heading).to.match(/ · Mar 2, 2027 · Easy$/);
      expect(result).to.match(/^Solved in \d:\d\d! With \d+ hints?\.$/);
      const day = `#${tag.split('-')[0]}-day=2027-03-02`;
      expect(rest).to.eql(['⬜🟨⬜⬜⬜⬜⬜', location.origin + location.pathname + day]);

      history.replaceState(null, '', day);
      const later = await visit('2027-03-09T09:00Z');
      expect(shownDate(later)).to.equal('2027-03-02');
      await press(later, 'Today’s puzzle');
      expect([shownDate(later), location.hash]).to.eql(['2027-03-09', '']);
    });

    it('says that its record of streaks is damaged, and keeps the game and a copy', async () => {
      await play(await visit('2027-03-01T09:00Z'), 1);
      const key = Object.keys(localStorage).find((one) => one.includes(':daily:'))!;
      localStorage.setItem(key, '{"version":1,"wins":{"March":7}}');
      const game = await visit('2027-03-01T10:00Z');
      expect(nameOf(findAll(game, '[part=advice] p')[0])).to.match(
        /^Your streak .* could not be read/,
      );
      expect(game.progress.moves).to.equal(1);
      await play(game);
      await frame();
      expect(localStorage.getItem(`${key}:unreadable`)).to.contain('March');
    });

    for (const [attributes, message] of [
      ['seed="daily" timezone="Mars/Olympus"', /the timezone attribute: .*"Mars\/Olympus"/],
      ['seed="daily" timezone="BST"', /the timezone attribute: .*"Europe\/London".*"BST"/],
      ['seed="nave" difficulty="weekly"', /the seed attribute: .*weekly/],
    ] as const) {
      it(`refuses ${attributes}, and keeps the saved game`, async () => {
        await play(await visit('2027-03-01T08:00Z'), 1);
        const reported = oneEvent(document.body, 'puzzle-error');
        await visit('2027-03-01T09:00Z', attributes);
        expect((await reported).detail.message).to.match(message);
        expect((await visit('2027-03-01T10:00Z')).progress.moves).to.equal(1);
      });
    }
  });
}
