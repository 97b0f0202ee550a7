import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { parsePuzzle } from '../../../../src/authoring/parse-puzzle.js';
import { solve } from '../../../../src/core/zebra/solve.js';
import { assertRefused, readClue, STREET } from './read-clue.js';

const guide = readFileSync(new URL('../../../../docs/writing-puzzles.md', import.meta.url), 'utf8');

/** The sentences in one column of the table under a heading. */
function examples(heading: string, column: number): string[] {
  const rows = guide.split(`## ${heading}`)[1].split('\n## ')[0].split('\n');
  const found = rows.flatMap(
    (row) => row.split('|')[column]?.match(/(?<=`)[A-Z][^`]+\.(?=`)/g) ?? [],
  );
  assert.ok(found.length > 4);
  return found;
}

describe('the guide to writing a puzzle', () => {
  it('opens with a puzzle that has one answer', () => {
    assert.equal(solve(parsePuzzle(/```text\n([^`]+)/.exec(guide)![1])).status, 'unique');
  });

  it('recommends only clues that are read', () => {
    for (const clue of [...examples('Clues', 2), ...examples('What is refused', 2)]) {
      assert.doesNotMatch(readClue(STREET, clue), /^refused/, clue);
    }
  });

  it('warns only of clues that are refused', () => {
    for (const clue of examples('What is refused', 1)) assertRefused(STREET, clue);
  });
});
