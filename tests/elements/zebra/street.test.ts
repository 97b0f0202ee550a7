import { expect, waitUntil } from '@open-wc/testing';
import { emulateMedia, sendMouse, setViewport } from '@web/test-runner-commands';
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
import { itWithMedia } from '../../support/media.js';
import { ANSWER, marked, mount, mountSmall, push, record, SMALL, textOf, tick } from './game.js';

const room = (game: Element, name: string) => named(game, new RegExp(`^${name}:`));
const says = (game: Element, name: string) => nameOf(room(game, name)).slice(name.length + 2);
const seen = (root: Element, selector: string) =>
  findAll(root, selector).filter((each) => each.checkVisibility({ visibilityProperty: true }));
const shows = (game: Element, name: string) =>
  seen(room(game, name), '.name').map((sign) => sign.textContent || sign.dataset.sign);

async function choose(game: Element, name: string, ...buttons: string[]) {
  await click(room(game, name));
  for (const button of buttons) await push(game, button);
}

/** The element that a page of the demo holds, with a layout of our own if one is given. */
async function demoMarkup(page: string, layout = '') {
  const html = await (await fetch(`/demo/${page}.html`)).text();
  const game = new DOMParser().parseFromString(html, 'text/html').querySelector('zebra-puzzle');
  return `<zebra-puzzle save="off">${game?.innerHTML}${layout}</zebra-puzzle>`;
}

function expectWithin(outer: Element, inner: Element) {
  const [a, b] = [outer, inner].map((element) => element.getBoundingClientRect());
  const margins = [b.left - a.left, b.top - a.top, a.right - b.right, a.bottom - b.bottom];
  expect(Math.min(...margins), nameOf(inner)).to.be.above(-1);
}

describe('<zebra-street>', () => {
  it('shows what is still possible in each room, and then what is placed', async () => {
    const game = await mountSmall('save="off"');
    expect(shows(game, 'House 1, Name')).to.eql(['Ada', 'Ben', 'Cleo']);
    expect(findAll(room(game, 'House 1, Pet'), 'svg')).to.have.length(3);
    await choose(game, 'House 2, Name', 'Place Ben');
    await choose(game, 'House 1, Pet', 'Rule out cat', 'Close');
    expect(shows(game, 'House 1, Name')).to.eql(['Ada', 'Cleo']);
    expect(shows(game, 'House 2, Name')).to.eql(['Ben']);
    expect(seen(room(game, 'House 1, Pet'), 'svg')).to.have.length(2);
    expect(says(game, 'House 1, Pet')).to.equal('could be fox, zebra');
  });

  it('moves a value that is placed again, and takes a mark back at a second press', async () => {
    const game = await mountSmall('save="off"');
    await choose(game, 'House 1, Pet', 'Place zebra');
    await choose(game, 'House 3, Pet', 'Place zebra');
    expect(marked(game).filter((name) => name.endsWith('confirmed'))).to.eql([
      'House 3, Pet zebra, confirmed',
    ]);
    await choose(game, 'House 3, Pet', 'Place zebra', 'Rule out fox', 'Rule out fox');
    expect(marked(game)).to.eql([]);
  });

  it('takes pencil marks, which rule nothing out, and which ink replaces', async () => {
    const game = await mountSmall('save="off"');
    await push(game, 'Pencil');
    await choose(game, 'House 1, Name', 'Place Ada');
    await choose(game, 'House 2, Name', 'Rule out Cleo', 'Close');
    expect(says(game, 'House 1, Name')).to.equal('Ada, pencilled in');
    expect(says(game, 'House 2, Name')).to.equal('could be Ada, Ben, Cleo (pencilled out)');
    expect(marked(game)).to.eql([
      'House 1, Name Ada, pencilled in',
      'House 2, Name Cleo, pencilled out',
    ]);
    await choose(game, 'House 2, Name', 'Rule out Cleo', 'Close');
    await push(game, 'Pencil');
    await choose(game, 'House 1, Name', 'Place Ada');
    expect(says(game, 'House 1, Name')).to.equal('Ada');
    expect(says(game, 'House 2, Name')).to.equal('could be Ben, Cleo');
  });

  it('is one tab stop, and comes back to the room after a choice', async () => {
    const game = await mountSmall('save="off"');
    room(game, 'House 1, Name').focus();
    await press('ArrowLeft', 'ArrowRight', 'Enter');
    expect(nameOf(focused())).to.equal('Place Ada');
    await expectAccessible(findAll(game, 'zebra-street')[0]);
    await press('Tab', 'Tab', 'Enter');
    expect(nameOf(focused())).to.equal('House 2, Name: Ben');
    await press('ArrowDown', 'Enter', 'Escape');
    expect(nameOf(focused())).to.match(/^House 2, Pet:/);
    expect(findAll(game, '[part=room][tabindex="0"]')).to.have.length(1);
  });

  it('seats a ring at a round table, where the last seat is next to the first', async () => {
    const game = await mount(await demoMarkup('dinner', '<zebra-street></zebra-street>'));
    const [first, second, , fourth, , last] = findAll(game, '[part=house]').map((seat) =>
      seat.getBoundingClientRect(),
    );
    expect(fourth.left).to.equal(first.left);
    expect(last.top).to.equal(second.top);
    expect(last.left).to.be.below(first.left);
    expect(findAll(game, '#title').map(nameOf)).to.include('Your table');
    await expectAccessible(findAll(game, 'zebra-street')[0]);
    room(game, 'Seat 1, Guest').focus();
    await press('ArrowLeft');
    expect(nameOf(focused())).to.match(/^Seat 6, Guest:/);
  });

  for (const [width, height] of [
    [200, 200],
    [346, 180],
    [346, 460],
    [740, 220],
  ]) {
    it(`scrolls to each room, and keeps its chooser inside a box of ${width}×${height}`, async () => {
      const layout = `<zebra-street style="width: ${width}px; height: ${height}px"></zebra-street>`;
      for (const markup of [
        `<zebra-puzzle seed="3" save="off">${layout}</zebra-puzzle>`,
        await demoMarkup('dinner', layout),
      ]) {
        const game = await mount(markup);
        const [street] = findAll(game, 'zebra-street');
        const rooms = findAll(game, '[part=room]');
        expect(street.offsetHeight).to.equal(height);
        for (const each of rooms) {
          each.scrollIntoView({ block: 'nearest', inline: 'nearest' });
          expectWithin(street, each);
          for (const sign of findAll(each, '.options > *')) expectWithin(each, sign);
        }
        await click(rooms.at(-1)!);
        expectWithin(street, findAll(street, 'dialog')[0]);
      }
    });
  }
});

describe('the street and the grid', () => {
  const boardOf = (game: Element) =>
    ['room', 'cell'].filter((part) => seen(game, `[part=${part}]`).length > 0).join();
  const sized = (houses: number) =>
    mount(`<zebra-puzzle seed="1" houses="${houses}" difficulty="easy"></zebra-puzzle>`);

  it('open by the number of houses, until a choice that is kept', async () => {
    await setViewport({ width: 390, height: 664 });
    expect(boardOf(await sized(4))).to.equal('cell');
    const five = await sized(5);
    expect(boardOf(five)).to.equal('room');
    await push(five, 'Grid');
    expect([boardOf(five), boardOf(await sized(6))]).to.eql(['cell', 'cell']);
    await push(five, 'Street');
    expect([boardOf(five), boardOf(await sized(4))]).to.eql(['room', 'room']);
  });

  it('both show at once where there is room', async () => {
    await setViewport({ width: 1280, height: 720 });
    expect(boardOf(await sized(5))).to.equal('room,cell');
  });

  it('give way to the finished street at the win, and come back with Undo', async () => {
    await setViewport({ width: 220, height: 664 });
    const game = await mountSmall('save="off"');
    for (const name of ANSWER) {
      await push(game, `House and ${name.split(' ')[2]}`);
      await tick(game, name);
    }
    expect(boardOf(game)).to.equal('room');
    await push(game, 'Undo');
    expect(boardOf(game)).to.equal('cell');
  });

  it('go to the clues and back with one key', async () => {
    const game = await mountSmall();
    await push(game, 'Street');
    room(game, 'House 1, Name').focus();
    await press('ArrowRight', 'c');
    expect(nameOf(focused())).to.match(/^1 Ben is/);
    await press('c');
    expect(nameOf(focused())).to.match(/^House 2, Name:/);
  });

  it('light the values of the clue under the pointer', async () => {
    const game = await mountSmall();
    await choose(game, 'House 1, Name', 'Rule out Ada', 'Close');
    await sendMouse({ type: 'move', position: centreOf(named(game, /Ada has the zebra/)) });
    await frame();
    const lit = seen(game, '.option.named').map((one) => findAll(one, '.name')[0].dataset.sign);
    expect(lit).to.eql(['zebra', 'Ada', 'zebra', 'Ada', 'zebra']);
  });
});

describe('the ending', () => {
  async function win(game: Element) {
    for (const [house, name, pet] of [
      [1, 'Cleo', 'fox'],
      [2, 'Ben', 'cat'],
      [3, 'Ada', 'zebra'],
    ]) {
      await tick(game, `House ${house}, Name ${name}`, `House ${house}, Pet ${pet}`);
    }
  }
  const puzzle = { ...SMALL, question: 'Who owns the zebra?' };
  const hops = (game: Element) =>
    findAll(game, '[part=house]').flatMap((house) => house.getAnimations());

  it('answers the question, aloud too, while the houses hop', async () => {
    const game = await mountSmall('save="off"', { puzzle });
    await win(game);
    expect(hops(game)).to.have.length(3);
    expect(textOf(game, 'banner')).to.match(/^Who owns the zebra\? Ada \(House 3\)\. Solved in/);
    await waitUntil(() => heard(game).includes('Who owns the zebra? Ada'));
  });

  it("offers the solver, with its time beside the player's", async () => {
    const game = await mountSmall('save="off"');
    await win(game);
    await waitUntil(() =>
      /Solved in .* Algorithm X takes [\d.]+ ms\./.test(textOf(game, 'banner')),
    );
    await push(findAll(game, '[part=banner]')[0], 'Show solver');
    await waitUntil(() => findNamed(game, 'Step forward'));
  });

  it('says nothing of a solver that is off', async () => {
    const game = await mountSmall('save="off" solver="off"');
    await win(game);
    expect(textOf(game, 'banner')).not.to.match(/Algorithm|solver/);
    expect(findNamed(game, 'Show solver')).to.be.undefined;
  });

  itWithMedia('keeps the houses still for a reader who asks for reduced motion', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    const game = await mountSmall('save="off"', { puzzle });
    await win(game);
    const seen = hops(game);
    await emulateMedia({ reducedMotion: 'no-preference' });
    expect([game.progress.solved, seen]).to.eql([true, []]);
  });
});

describe('a puzzle of expressions', () => {
  for (const page of ['dinner', 'whodunnit']) {
    it(`is won by hints alone: the demo's ${page}`, async function () {
      this.timeout(60_000);
      await setViewport({ width: 390, height: 664 });
      const game = await mount(await demoMarkup(page));
      const wins = record(game, 'puzzle-solved');
      for (let hints = 0; wins.length === 0 && hints < 100; hints++) {
        // Its keys and clicks have tests of their own, and here they would take most of a minute.
        named(game, 'Hint').click();
        await waitUntil(() => findNamed(game, 'Skip to the move'), 'no hint came', {
          interval: 5,
          timeout: 10_000,
        });
        named(game, 'Skip to the move').click();
        await frame();
      }
      expect(wins).to.have.length(1);
      expect(seen(game, '.room.taken')).to.have.length(findAll(game, '[part=room]').length);
    });
  }

  it("words clues that have no text in the element's language, and keeps one save for both", async () => {
    const puzzle = { ...SMALL, clues: SMALL.clues.map(({ facts }) => ({ facts })) };
    const markup = (lang: string) =>
      `<zebra-puzzle lang="${lang}"><script type="application/json">${JSON.stringify(puzzle)}</script></zebra-puzzle>`;
    const english = await mount(markup('en'));
    expect(nameOf(findAll(english, '[part=clue]')[0])).to.contain('“Ben” is in house 2.');
    await choose(english, 'House 2, Name', 'Place Ben');
    english.remove();
    const portuguese = await mount(markup('pt-BR'));
    expect(nameOf(findAll(portuguese, '[part=clue]')[0])).to.contain('“Ben” fica na casa 2.');
    expect(says(portuguese, 'House 2, Name')).to.equal('Ben');
  });
});
