import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { parsePuzzle } from '../../../../src/authoring/parse-puzzle.js';
import { solve } from '../../../../src/core/zebra/solve.js';
import { guessesIn, isCertain, readClue, STREET } from './read-clue.js';

const guide = readFileSync(new URL('../../../../docs/writing-puzzles.md', import.meta.url), 'utf8');

/** The sentences in one column of the table under a heading. */
function examples(heading: string, column: number): string[] {
  const rows = guide.split(`## ${heading}`)[1].split('\n## ')[0].split('\n');
  const found = rows.flatMap(
    (row) => row.split('|')[column]?.match(/(?<=`)[A-Z][^`]+\.(?=`)/g) ?? [],
  );
  assert.ok(found.length > 3);
  return found;
}

describe('the guide to writing a puzzle', () => {
  it('opens with a puzzle that has one answer', () => {
    assert.equal(solve(parsePuzzle(/```text\n([^`]+)/.exec(guide)![1])).status, 'unique');
  });

  it('recommends only clues that are certain', () => {
    const clues = ['Clues', 'What is a guess', 'What is not understood'].flatMap((heading) =>
      examples(heading, 2),
    );
    assert.deepEqual(
      clues.filter((clue) => !isCertain(STREET, clue)),
      [],
    );
  });

  it('warns only of clues that are guessed, or not understood', () => {
    for (const clue of examples('What is a guess', 1))
      assert.ok(guessesIn(STREET, clue)?.length, clue);
    for (const clue of examples('What is not understood', 1))
      assert.match(readClue(STREET, clue), /^refused/, clue);
  });
});
