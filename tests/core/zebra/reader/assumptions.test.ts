import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import MarkdownIt from 'markdown-it';
import { parsePuzzle } from '../../../../src/authoring/parse-puzzle.js';
import { checkPuzzle } from '../../../../src/language/zebra/clue-texts.js';
import { readPuzzle, withMeaning, withVerb } from '../../../../src/authoring/reader/index.js';
import { short } from './read-clue.js';

const LISTS = 'Name: Ada, Ben, Cleo\nPet: cat, fox, owl';
const WALKS = `${LISTS}\n1. Ben has the owl.\n2. Ada walks the cat.`;

function assumedIn(text: string): string[] {
  return (parsePuzzle(text).assumptions ?? []).map(({ words }) => words);
}

describe('an unknown verb', () => {
  it('joins its values, and is listed', () => {
    const puzzle = parsePuzzle(WALKS);
    assert.equal(short(puzzle.clues[1].facts[0]), 'same Ada cat');
    assert.deepEqual(puzzle.assumptions, [
      { clue: 1, line: 4, words: 'walks', values: ['Ada', 'cat'], lists: ['Name', 'Pet'] },
    ]);
    assert.deepEqual(checkPuzzle(puzzle), puzzle);
  });

  it('is refused with `strict`', () => {
    assert.throws(() => parsePuzzle(WALKS, { strict: true }), {
      name: 'InputError',
      message: /^line 4: "walks" is not known/,
    });
  });

  for (const [clue, words] of [
    ['Ada is fond of the cat.', 'is fond of'],
    ['Ada does not walk the cat.', 'walk'],
    ['Ada turned up her nose at the cat.', 'turned up her nose at'],
    ['Ada has a grudge about the cat.', 'has a grudge about'],
    ['Ada copied the one with the cat.', 'copied'],
    ['The one who walks the cat lives next to Ben.', 'walks'],
    ['The pet that Ada fancies is the cat.', 'fancies'],
    ['Ada walks either the cat or the fox.', 'walks'],
  ]) {
    it(`is found, and can be confirmed, in "${clue}"`, () => {
      const text = `${LISTS}\n1. ${clue}`;
      assert.deepEqual(assumedIn(text), [words]);
      const confirmed = parsePuzzle(withVerb(text, readPuzzle(text).assumptions[0]), {
        strict: true,
      });
      assert.deepEqual(
        [confirmed.categories, confirmed.clues],
        [parsePuzzle(text).categories, parsePuzzle(text).clues],
      );
    });
  }

  for (const [reason, text] of Object.entries({
    'the list declares it': WALKS.replace('Pet:', 'Pet (walks):'),
    'the story uses it for the list': `Each child walks a different pet.\n${WALKS}`,
    "the list's name uses it": WALKS.replace('Pet:', 'Pet walked:'),
    'several clues use it': WALKS.replace('has', 'walks'),
  })) {
    it(`is known where ${reason}`, () => assert.deepEqual(assumedIn(text), []));
  }

  it('is not known by a story that uses it for something else', () => {
    assert.deepEqual(assumedIn(`It is a long walk to school.\n${WALKS}`), ['walks']);
  });

  it('is not seen in an adjective, or before an order', () => {
    assert.deepEqual(
      assumedIn(`${LISTS}\n1. Ada has a sleepy cat.\n2. Ben dwells next to Ada.`),
      [],
    );
  });

  it("leaves a unit in a list's name", () => {
    assert.equal(
      parsePuzzle(`${LISTS}\nWeight (pounds): 3, 4, 5\n1. The cat weighs 3 pounds.`).categories[2]
        .name,
      'Weight (pounds)',
    );
  });
});

describe('a stated meaning', () => {
  const GERMAN = `${LISTS}\n\n1. Ben hat keine Katze.\n2. Ada has the owl.`;
  const stated = withMeaning(GERMAN, 0, 'Ben does not have the cat (Pet).');

  it('is read in place of the clue, and hidden from the player', () => {
    for (const text of [
      stated,
      new MarkdownIt({ typographer: true }).render(stated),
      stated.replace(' (means', '\n(Means'),
      stated.replace('does not', 'does\n  not'),
    ]) {
      const [{ text: shown, facts }] = parsePuzzle(text, { strict: true }).clues;
      assert.deepEqual([shown, short(facts[0])], ['Ben hat keine Katze.', 'not same Ben cat']);
    }
  });

  it('can be replaced and removed', () => {
    assert.equal(
      withMeaning(stated, 0, 'Ben has the fox.'),
      withMeaning(GERMAN, 0, 'Ben has the fox.'),
    );
    assert.equal(withMeaning(stated, 0, undefined), GERMAN);
  });

  it('takes the choice that feedback makes', () => {
    const text =
      'Name: Ada, Ben\nHair: red, black\nCar: red, blue\n1. Ja. (means: Ada likes red.)\n2. Ben has the red car.';
    assert.equal(
      readPuzzle(text, { feedback: true }).qualifiedText,
      text.replace('likes red', 'likes red (Hair)'),
    );
  });
});
