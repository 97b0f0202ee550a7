import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import MarkdownIt from 'markdown-it';
import { parsePuzzle } from '../../../../src/authoring/parse-puzzle.js';
import { readPuzzle, withMeaning } from '../../../../src/authoring/reader/index.js';
import { short } from './read-clue.js';

const LISTS = 'Name: Ada, Ben, Cleo\nPet: cat, fox, owl';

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

  it('may be a guess, which is marked inside the brackets', () => {
    const text = withMeaning(GERMAN, 0, 'Ben snubs the cat.');
    const [{ start, end }] = readPuzzle(text).clues[0].guesses;
    assert.equal(text.slice(start, end), 'snubs');
  });

  it('is quoted by no error', () => {
    for (const meaning of ['Ben snubs the cat.', 'Ben snubs the wolf.'])
      assert.throws(
        () => parsePuzzle(withMeaning(GERMAN, 0, meaning)),
        ({ message }: Error) => /^line 4: /.test(message) && !/snubs|wolf/.test(message),
      );
  });
});
