import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { adding } from '../../../src/authoring/editor/added-clues.js';
import { finish } from '../../../src/core/shared/work.js';
import { readPuzzle } from '../../../src/authoring/reader/index.js';

const LISTS = 'Name: Ada, Ben, Cleo\nPet: cat, fox, owl\nDrink: cocoa, juice, tea\n\n';

function added(clueLines: string, values: string[], lists = LISTS) {
  const text = lists + clueLines;
  const { puzzle, clues } = readPuzzle(text);
  const { amendment } = finish(
    adding({ text, puzzle: puzzle!, clues }, [{ kind: 'same', values }]),
  );
  const { facts, guesses } = readPuzzle(amendment!.text).clues.at(-1)!;
  assert.deepEqual(guesses, []);
  assert.deepEqual(facts![0].values.toSorted(), values.toSorted());
  return amendment!.text.slice(text.length + 1);
}

describe('a clue that the editor adds is worded from the lists, and marked as the others are', () => {
  const cases: [clues: string, values: string[], expected: string][] = [
    ['1. Ada keeps a cat.', ['owl', 'Ben'], '2. Ben owns the owl.'],
    ['- The fox owner drinks juice.', ['tea', 'cat'], '- The tea drinker owns the cat.'],
    ['Ben lives in the middle house.', ['Cleo', '3'], 'Cleo lives in house 3.'],
    ['Ben lives in house 2.', ['1', 'Ada'], 'Ada lives in house 1.'],
    ['The owl keeper lives left of Ada.', ['2', 'fox'], 'The fox owner lives in house 2.'],
    ['1. Ada trinkt gern tea. (means: Ada has tea.)', ['Ben', 'juice'], '2. Ben drinks juice.'],
  ];
  for (const [clues, values, expected] of cases) {
    it(expected, () => assert.equal(added(clues, values), expected));
  }

  it("with a list's own verb", () => {
    const lists = LISTS.replace('Pet:', 'Pet (walks):');
    assert.equal(added('1. Ada walks the cat.', ['Ben', 'owl'], lists), '2. Ben walks the owl.');
  });
});
