import { expect, waitUntil } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { findAll, findNamed, heard, named, nameOf } from '../../support/dom.js';
import { centreOf, click, drag, frame } from '../../support/input.js';
import {
  ANSWER,
  cell,
  cells,
  fromMenu,
  marked,
  markOf,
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

describe('zebra with a mouse', () => {
  it('cycles a cell through ✗, ✓ and blank', async () => {
    const game = await mountSmall();
    const seen = [];
    for (let i = 0; i < 3; i++) {
      await click(cell(game, 'House 2, Pet zebra'));
      seen.push(markOf(game, 'House 2, Pet zebra'));
    }
    expect(seen).to.eql(['ruled out', 'confirmed', 'blank']);
  });

  it('crosses out the lines of a ✓, says so, and takes those back with it', async () => {
    const game = await mountSmall();
    await click(cell(game, 'House 2, Pet cat'));
    await tick(game, 'House 2, Pet zebra');
    expect(marked(game)).to.have.length(5);
    expect(heard(game)).to.equal(
      'House 2, Pet zebra, confirmed. Also crossed out: House 2: fox; Pet zebra: 1, 3. Your street: 1 of 6 placed.',
    );
    await click(cell(game, 'House 2, Pet zebra'));
    expect(marked(game)).to.eql(['House 2, Pet cat, ruled out']);
  });

  it('leaves the lines alone when that is switched off', async () => {
    const game = await mountSmall();
    await switchOver(game, /crosses out/);
    await tick(game, 'House 2, Pet zebra');
    expect(marked(game)).to.eql(['House 2, Pet zebra, confirmed']);
  });

  it('undoes, redoes, and undoes a restart', async () => {
    const game = await mountSmall();
    const moves = record(game, 'puzzle-move');
    await click(cell(game, 'House 1, Name Ada'));
    await click(named(game, /Ben is in the middle/, '[part=clue]'));
    await fromMenu(game, 'Restart');
    expect(marked(game)).to.eql([]);
    expect(textOf(game, 'advice')).to.include('Undo');
    expect(named(game, /Ben is in/, '[part=clue]').ariaPressed).to.equal('false');
    await push(game, 'Undo');
    expect(marked(game)).to.eql(['House 1, Name Ada, ruled out']);
    expect(named(game, /Ben is in/, '[part=clue]').ariaPressed).to.equal('true');
    await push(game, 'Redo');
    expect(marked(game)).to.eql([]);
    expect(moves.map(({ action }) => action)).to.eql(['move', 'move', 'move', 'undo', 'redo']);
  });

  it('paints ✗ over the blanks that a drag passes, as one move', async () => {
    const game = await mountSmall();
    await tick(game, 'House 3, Name Ben');
    const before = marked(game);
    await drag(cell(game, 'House 3, Name Ada'), cell(game, 'House 3, Pet zebra'));
    expect(marked(game)).to.have.length(before.length + 3);
    expect(markOf(game, 'House 3, Name Ben')).to.equal('confirmed');
    await push(game, 'Undo');
    expect(marked(game)).to.eql(before);
  });

  it('has Check name a wrong ✓ and a wrong ✗, until the next move', async () => {
    const game = await mountSmall();
    const checks = record(game, 'puzzle-check');
    await tick(game, 'House 1, Name Ada');
    await click(cell(game, 'House 1, Pet fox'));
    await click(cell(game, 'House 1, Pet cat'));
    await push(game, 'Check');
    expect(marked(game).filter((name) => name.endsWith('wrong'))).to.eql([
      'House 1, Name Ada, ticked, wrong',
      'House 1, Pet fox, ruled out, wrong',
    ]);
    expect(heard(game)).to.match(/^2 marks are wrong/);
    expect(checks).to.eql([{ mistakes: 2 }]);
    await click(cell(game, 'House 1, Pet cat'));
    expect(textOf(game, 'advice')).to.equal('');
  });

  it('keeps pencil marks out of Check and the street, and erases them together', async () => {
    const game = await mountSmall();
    await click(cell(game, 'House 1, Pet cat'));
    await push(game, 'Pencil');
    await tick(game, 'House 1, Name Ada');
    expect(marked(game)).to.eql(['House 1, Name Ada, pencilled in', 'House 1, Pet cat, ruled out']);
    await push(game, 'Check');
    expect(heard(game)).to.equal('Every mark is right so far.');
    await fromMenu(game, 'Erase pencil marks');
    expect(marked(game)).to.eql(['House 1, Pet cat, ruled out']);
  });

  it('is not won while a ✓ is wrong, and fills the grid when it is', async () => {
    const game = await mountSmall();
    const wins = record(game, 'puzzle-solved');
    await tick(game, 'Name Ada, Pet cat', ...ANSWER);
    expect(wins).to.eql([]);
    expect(textOf(game, 'advice')).to.include('Not quite');
    await click(cell(game, 'Name Ada, Pet cat'));
    expect(wins).to.have.length(1);
    expect(wins[0]).to.include({ moves: 15, hints: 0 });
    expect(wins[0].time).to.be.above(0);
    expect(textOf(game, 'banner')).to.match(/Solved in \d+:\d\d!/);
    expect(marked(game)).to.have.length(27);
    expect(markOf(game, 'Name Ada, Pet zebra')).to.equal('confirmed');
  });

  it('plays on the street, where placing a value moves it', async () => {
    const game = await mountSmall();
    await push(game, /^House 1, Pet:/);
    await push(game, 'Rule out cat');
    expect(nameOf(named(game, /^House 1, Pet:/))).to.equal('House 1, Pet: could be fox, zebra');
    await push(game, 'Place zebra');
    await push(game, /^House 3, Pet:/);
    await push(game, 'Place zebra');
    expect(marked(game).filter((name) => name.endsWith('confirmed'))).to.eql([
      'House 3, Pet zebra, confirmed',
    ]);
  });

  it('shows live clues from the marks, and not from the answer', async () => {
    const game = await mountSmall();
    const states = () => findAll(game, '[part=clue]').map((clue) => nameOf(clue).split(' ').pop());
    await switchOver(game, /Live clues/);
    await tick(game, 'House 3, Name Ben', 'House 2, Pet fox');
    expect(states()).to.eql(['broken', 'satisfied', 'open']);
  });

  it('lights the lines of the clue under the pointer', async () => {
    const game = await mountSmall();
    const background = (name: string) => getComputedStyle(cell(game, name)).backgroundColor;
    await sendMouse({
      type: 'move',
      position: centreOf(named(game, /Ada has the zebra/, '[part=clue]')),
    });
    await frame();
    expect(background('House 1, Name Ada')).to.equal(background('House 2, Pet zebra'));
    expect(background('House 1, Name Ada')).not.to.equal(background('House 1, Name Ben'));
  });

  it('has all ten blocks and every clue in a 680 px column', async () => {
    const game = await mount(
      '<div style="width: 680px"><zebra-puzzle seed="1"></zebra-puzzle></div>',
    );
    const boxes = cells(game).map((element) => element.getBoundingClientRect());
    expect(boxes).to.have.length(160);
    expect(Math.min(...boxes.map(({ width }) => width))).to.be.at.least(20);
    const [list] = findAll(game, '[part=list]');
    expect(list.clientHeight).to.be.above(0).and.equal(list.scrollHeight);
  });

  it('has a button for the solver where there is room', async () => {
    const game = await mountSmall();
    await push(game, 'Show solver');
    await waitUntil(() => findNamed(game, 'Step forward'));
    await push(game, 'Hide solver');
    expect(findAll(game, 'exact-cover-view')).to.eql([]);
  });

  it('gives a category icons for all its values or for none', async () => {
    const icons = async (pet: string) => {
      const game = await mountSmall('', {
        puzzle: JSON.stringify(SMALL).replace('cat"', `${pet}"`),
      });
      return findAll(game, '[role=columnheader] svg').length;
    };
    expect([await icons('dog'), await icons('axolotl')]).to.eql([3, 0]);
  });

  it("shows a new puzzle's clues from the top", async () => {
    const game = await mount('<zebra-puzzle houses="8" categories="5" seed="1"></zebra-puzzle>');
    const [list] = findAll(game, '[part=list]');
    list.scrollTop = 200;
    expect(list.scrollTop).to.be.above(100);
    game.seed = 2;
    await settle(game);
    expect(list.scrollTop).to.equal(0);
  });

  it('asks before a new puzzle loses work, and offers none on a chosen puzzle', async () => {
    const chosen = await mountSmall();
    await push(chosen, 'Menu');
    expect(findNamed(chosen, 'New puzzle')).to.be.undefined;
    const game = await mount('<zebra-puzzle></zebra-puzzle>');
    const first = game.current;
    await fromMenu(game, 'New puzzle');
    expect(findNamed(game, /will be lost/, 'p')).to.be.undefined;
    await push(game, 'Start');
    await settle(game);
    const second = game.current;
    expect(second?.seed).not.to.equal(first?.seed);
    await click(cells(game)[0]);
    await fromMenu(game, 'New puzzle');
    expect(findNamed(game, /will be lost/, 'p')).to.exist;
    const [houses] = findAll<HTMLSelectElement>(game, 'select');
    houses.value = '3';
    houses.dispatchEvent(new Event('change'));
    await push(game, 'Start');
    await settle(game);
    expect(game.current?.categories[0].values).to.have.length(3);
  });
});
