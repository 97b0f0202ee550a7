import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame, generate, solve, toHtml, type ZebraGame } from '../../../src/define/zebra.js';

const puzzle = generate({ seed: 5, houses: 3, categories: 2, difficulty: 'easy' });
const rows = solve(puzzle).rows!;
const [[house, colour], [, otherColour]] = rows;
const unread = { ...puzzle, clues: puzzle.clues.map(({ text }) => ({ text, facts: [] })) };

function fillIn(game: ZebraGame, answer = rows) {
  for (const [first, ...others] of answer)
    for (const value of others) game.mark(first, value, 'yes');
}

async function followHints(game: ZebraGame) {
  for (let asked = 0; asked < 60 && !game.progress.solved; asked++) {
    const { beats, marks } = await game.hint();
    assert.ok(beats.length > 0 && marks.length > 0);
    for (const { values, mark } of marks) game.mark(...values, mark);
  }
}

describe('createGame', () => {
  it('marks, crosses out, undoes and restarts, and tells its listeners until they leave', () => {
    const game = createGame(puzzle);
    const heard = new Set<string>();
    const stop = game.subscribe(() => heard.add(game.markOf(colour, house)));
    game.mark(house, [puzzle.categories[1].name, colour], 'yes');
    assert.deepEqual([game.markOf(house, colour), game.markOf(house, otherColour)], ['yes', 'no']);
    game.undo();
    stop();
    game.mark(house, colour, 'no');
    game.restart();
    assert.equal(game.markOf(house, colour), 'blank');
    game.undo();
    assert.equal(game.markOf(house, colour), 'no');
    game.redo();
    assert.deepEqual([game.progress.moves, [...heard]], [2, ['yes', 'blank']]);
  });

  it('checks, and is won by the solution alone', () => {
    const game = createGame(puzzle);
    game.mark(house, otherColour, 'yes');
    assert.deepEqual(game.check(), [{ values: [house, otherColour], mark: 'yes' }]);
    fillIn(game);
    assert.equal(game.progress.solved, false);
    game.mark(house, otherColour, 'blank');
    assert.deepEqual([game.check(), game.progress.solved], [[], true]);
  });

  it('gives a hint that makes no mark, is counted, and is in the language asked for', async () => {
    const [english, german] = [createGame(puzzle), createGame(puzzle, { lang: 'de' })];
    const [one, other] = [await english.hint(), await german.hint()];
    assert.deepEqual(one.marks, other.marks);
    assert.notDeepEqual(one.beats, other.beats);
    assert.deepEqual([english.progress.moves, english.progress.hints], [0, 1]);
  });

  it('is won by hints, also from a wrong mark, and then gives none', async () => {
    const game = createGame(puzzle);
    game.mark(house, colour, 'no');
    await followHints(game);
    assert.deepEqual([game.progress.solved, await game.hint()], [true, { beats: [], marks: [] }]);
  });

  it('judges by the answer where the clues were not understood, and can show its cells', async () => {
    const game = createGame({ ...unread, answer: rows });
    await followHints(game);
    assert.deepEqual([game.progress.solved, game.markOf(house, colour)], [true, 'yes']);
  });

  it('keeps the marks and judges nothing where there is no answer either', async () => {
    const game = createGame(unread);
    fillIn(game);
    assert.deepEqual(
      [game.progress.solved, game.check(), (await game.hint()).beats, game.markOf(house, colour)],
      [false, undefined, [], 'yes'],
    );
  });

  it('plays the string in the tag that toHtml writes', () => {
    const game = createGame(/ puzzle="([^"]+)"/.exec(toHtml(puzzle))![1]);
    fillIn(game);
    assert.equal(game.progress.solved, true);
  });

  it('names a value, a pair or a mark that it cannot use', () => {
    const game = createGame(puzzle);
    assert.throws(() => game.markOf(house, 'owl'), /"owl": The puzzle has no such value/);
    assert.throws(() => game.mark(colour, otherColour, 'no'), /two different categories/);
    assert.throws(() => game.mark(house, colour, true as never), /"yes", "no" or "blank"/);
    assert.throws(() => createGame({ ...puzzle, clues: [] }), /more than one solution/);
  });
});
