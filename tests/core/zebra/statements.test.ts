import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { parsePuzzle, type Fact } from '../../../src/define/zebra.js';

const LISTS = 'Name: Ada, Ben, Cleo\nPet: cat, fox, owl';
const SPEECHES = '1. Ada says, "I have the cat."\n2. Ben: "Ada does not have the fox."';

function speakersIn(story: string): string[] {
  const speakersOf = ({ saidBy, deniedBy, of = [] }: Fact): string[] => [
    ...(saidBy ? [`${saidBy} says`] : deniedBy ? [`${deniedBy} denies`] : []),
    ...of.flatMap(speakersOf),
  ];
  const { clues } = parsePuzzle(`${story}\n${LISTS}\n${SPEECHES}`);
  return clues.flatMap(({ facts }) => facts.flatMap(speakersOf));
}

describe("a fact that is somebody's statement", () => {
  it('has its speaker from an English speech', () => {
    assert.deepEqual(speakersIn('Whoever has the owl is lying.'), ['Ada says', 'Ben says']);
    assert.deepEqual(speakersIn('Ben always lies.'), ['Ada says', 'Ben denies']);
    assert.deepEqual(speakersIn('Exactly one of them is lying.'), ['Ada denies', 'Ben denies']);
  });

  it('is refused with a speaker who is no value, as are phrases that do not fit', () => {
    const categories = [
      { name: 'Name', values: ['Ada', 'Ben'] },
      { name: 'Pet', values: ['cat', 'fox'] },
    ];
    const read = (rest: object) => () =>
      parsePuzzle(JSON.stringify({ categories, clues: [], ...rest }));
    const facts = [{ kind: 'same', values: ['Ada', 'cat'], saidBy: 'Zoe' }];
    assert.throws(read({ clues: [{ facts }] }), /facts\[0\]\.saidBy: There is no value "Zoe"/);
    assert.throws(read({ phrases: { en: { Job: {} } } }), /phrases\.en\.Job: There is no category/);
    assert.throws(read({ phrases: { en: { Pet: { does: 'owns' } } } }), /Pet\.does: Write \{\}/);
    assert.throws(read({ phrases: { en: { Pet: { forms: ['a cat'] } } } }), /Expected 2/);
  });
});
