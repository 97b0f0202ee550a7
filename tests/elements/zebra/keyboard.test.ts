import { expect } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { findAll, focused, heard, named, nameOf } from '../../support/dom.js';
import { press } from '../../support/input.js';
import { cells, marked, mountSmall, record } from './game.js';

const at = () => nameOf(focused());

describe('zebra by keyboard', () => {
  it('has one tab stop in the clues, one in the grid and one in the street', async () => {
    const game = await mountSmall();
    const stops = (part: string) => findAll(game, `[part=${part}][tabindex='0']`).length;
    expect(['clue', 'cell', 'room'].map(stops)).to.eql([1, 1, 1]);
  });

  it('moves within the staircase and never off it', async () => {
    const game = await mountSmall();
    cells(game)[0].focus();
    await press('ArrowUp', 'ArrowLeft');
    expect(at()).to.equal('House 1, Name Ada, blank');
    await press('End', 'ArrowDown', 'ArrowDown', 'ArrowDown');
    expect(at()).to.equal('House 3, Pet zebra, blank');
    await press('PageDown');
    expect(at()).to.equal('Name Ada, Pet cat, blank');
    await press('Control+End');
    expect(at()).to.equal('Name Cleo, Pet zebra, blank');
  });

  it('marks, clears and undoes', async () => {
    const game = await mountSmall();
    cells(game)[0].focus();
    await press(' ', 'ArrowRight', 'x', 'Delete');
    expect(marked(game)).to.eql(['House 1, Name Ada, ruled out']);
    await press('Control+z');
    expect(marked(game)).to.have.length(2);
    expect(heard(game)).to.equal('Undone. House 1, Name Ben, ruled out.');
    await press('Control+y');
    expect(marked(game)).to.have.length(1);
  });

  it('goes to the clues and back with one key', async () => {
    const game = await mountSmall();
    cells(game)[0].focus();
    await press('ArrowRight', 'c', 'ArrowDown', ' ');
    expect(at()).to.equal('2 The fox is just left of Ben.');
    expect(focused().ariaPressed).to.equal('true');
    await press('c');
    expect(at()).to.equal('House 1, Name Ben, blank');
  });

  it('reads the street out', async () => {
    const game = await mountSmall();
    cells(game)[0].focus();
    await press('o', 's');
    expect(heard(game)).to.equal(
      'Your street: 1 of 6 placed. House 1: Ada. House 2: nothing yet. House 3: nothing yet.',
    );
  });

  it('wins across blocks in a narrow container', async () => {
    await setViewport({ width: 200, height: 900 });
    const game = await mountSmall();
    const wins = record(game, 'puzzle-solved');
    expect(cells(game)).to.have.length(9);
    cells(game)[0].focus();
    await press(
      'ArrowRight',
      'ArrowRight',
      'o',
      'ArrowDown',
      'ArrowLeft',
      'o',
      'ArrowDown',
      'ArrowLeft',
      'o',
    );
    await press('End', 'o', 'ArrowUp', 'ArrowLeft', 'ArrowLeft', 'o', 'ArrowUp', 'ArrowRight', 'o');
    expect(wins).to.have.length(1);
    expect(heard(game)).to.match(/^Solved in .* House 3: Ada, zebra\.$/);
  });

  it('plays the street, and comes back to the room', async () => {
    const game = await mountSmall();
    named(game, /^House 1, Name:/).focus();
    await press('ArrowRight', 'Enter');
    expect(at()).to.equal('Place Ada');
    await press('Tab', 'Tab', 'Enter');
    expect(at()).to.equal('House 2, Name: Ben');
    await press('ArrowDown', 'Enter', 'Escape');
    expect(at()).to.match(/^House 2, Pet:/);
  });
});
