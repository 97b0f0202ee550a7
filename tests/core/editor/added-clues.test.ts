import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { adding } from '../../../src/authoring/editor/amendments.js';
import { finish } from '../../../src/core/shared/work.js';
import { readPuzzle } from '../../../src/authoring/reader/index.js';

const LISTS = 'Name: Ada, Ben, Cleo\nPet: cat, fox, owl\nDrink: cocoa, juice, tea\n\n';

function added(clueLines: string, values: string[]) {
  const text = LISTS + clueLines;
  const { puzzle, clues } = readPuzzle(text);
  const { amendment } = finish(
    adding({ text, puzzle: puzzle!, clues }, [{ kind: 'same', values }]),
  );
  const { facts } = readPuzzle(amendment!.text).clues.at(-1)!;
  assert.deepEqual(facts![0].values.toSorted(), values.toSorted());
  return amendment!.text.slice(text.length + 1);
}

describe("a clue that the editor adds is in the author's manner", () => {
  const cases: [clues: string, values: string[], expected: string][] = [
    ['1. Ada keeps a cat.', ['owl', 'Ben'], '2. Ben keeps an owl.'],
    ['- The fox owner drinks juice.', ['tea', 'cat'], '- The cat owner drinks tea.'],
    ['Ben lives in the middle house.', ['Cleo', '3'], 'Cleo lives in the third house.'],
    ['Ben lives in house 2.', ['1', 'Ada'], 'Ada lives in house 1.'],
    ["The fox's owner does not drink juice.", ['tea', 'cat'], "The cat's owner drinks tea."],
    [
      'The tea drinker lives next to Ben.\nAda does not have the fox.',
      ['juice', 'cat'],
      'The juice drinker has the cat.',
    ],
    [
      'The tea drinker lives next to Ben.\nThe owl keeper lives left of Ada.',
      ['cocoa', 'cat'],
      'The cocoa drinker is the cat keeper.',
    ],
    ['The owl keeper lives left of Ada.', ['2', 'fox'], 'The fox keeper is in the second house.'],
  ];
  for (const [clues, values, expected] of cases) {
    it(expected, () => assert.equal(added(clues, values), expected));
  }

  it('also in another language, where it gets a meaning', () => {
    assert.match(
      added('1. Ada trinkt gern tea. (means: Ada has tea.)', ['Ben', 'juice']),
      /^2\. Ben trinkt gern juice\. \(means: .*\)$/,
    );
  });
});
