import assert from 'node:assert/strict';
import { test } from 'node:test';
import { finish } from '../../../src/core/shared/work.js';
import { boardAfter, type Move } from '../../../src/core/zebra/game.js';
import { hintFor } from '../../../src/play/zebra/hint.js';
import { bruteForce, isTrueOf, rowsOf } from './brute-force.js';
import { demoPuzzle } from './demo-puzzles.js';
import { hasWon } from './play-by-hints.js';

for (const page of ['dinner', 'whodunnit'] as const) {
  test(`the demo's ${page} has one solution, and Hint alone wins it, each time with a reason`, () => {
    const puzzle = demoPuzzle(page);
    const answers = bruteForce(puzzle);
    assert.equal(answers.length, 1);
    const moves: Move[] = [];
    for (let hint; (hint = finish(hintFor(puzzle, boardAfter(moves).marks)));) {
      assert.ok(hint.beats.length > 1, hint.result.text);
      moves.push(hint.move);
    }
    assert.ok(hasWon(puzzle, new Map(boardAfter(moves).marks), answers[0]));
  });
}

test('in the whodunnit, the one with the key lies, and nobody else does', () => {
  const puzzle = demoPuzzle('whodunnit');
  const [answer] = bruteForce(puzzle);
  const lies = puzzle.clues.filter(
    ({ facts: [{ kind, of = [] }] }) => kind === 'count' && !isTrueOf(puzzle, of[0], answer),
  );
  const [thief] = rowsOf(puzzle, answer).find((row) => row.includes('key')) ?? [];
  assert.deepEqual(
    lies.map(({ text }) => text.split(' ')[0]),
    [thief],
  );
});
