import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { explaining } from '../../../src/authoring/explain.js';
import { DIFFICULTIES } from '../../../src/core/shared/difficulty.js';
import { range } from '../../../src/core/shared/range.js';
import { finish } from '../../../src/core/shared/work.js';
import { compose, explain, generate, InputError } from '../../../src/define/zebra.js';
import { TOPIC_NAMES } from '../../../src/language/topics/topic.js';
import { bruteForce } from './brute-force.js';
import { demoPuzzle } from './demo-puzzles.js';
import { hasWon, isTogether } from './play-by-hints.js';

const KEY_STEP = { en: /key step/, pt: /passo decisivo/, es: /paso clave/, de: /entscheidende/ };

describe('explain', () => {
  it('reaches the answer in at most ten paragraphs, of which one is the key step', () => {
    for (const seed of range(32)) {
      const [lang, keyStep] = Object.entries(KEY_STEP)[seed >> 3];
      const [topic, difficulty] = [TOPIC_NAMES[(seed >> 1) % 4], DIFFICULTIES[seed % 4]];
      const puzzle = generate({ seed, lang, topic, difficulty, houses: 3 + (seed % 3) });
      const [answer] = bruteForce(puzzle, 1);
      const paragraphs = finish(explaining(puzzle, { lang }));
      assert.ok(paragraphs.length <= 10);
      assert.equal(paragraphs.filter(({ isKey }) => isKey).length, 1);
      for (const { text, marks, isKey } of paragraphs) {
        assert.equal(keyStep.test(text), isKey, text);
        assert.doesNotMatch(text, /^$|[{}[\]]|undefined|NaN| {2}/);
        for (const [cell, mark] of marks) assert.equal(isTogether(answer, cell), mark === 'yes');
      }
      const last = paragraphs[paragraphs.length - 1];
      assert.ok(hasWon(puzzle, new Map(last.marks), answer));
      assert.ok(last.text.endsWith(puzzle.ending ?? '.'));
    }
  });

  it('keeps to ten paragraphs for the largest puzzle', () => {
    assert.equal(explain(generate({ seed: 1, houses: 8, categories: 8 })).length, 10);
  });

  it('takes the unmasking of a liar for the key step', () => {
    const [first] = explain(demoPuzzle('whodunnit'));
    assert.match(first, /^Here is the key step\. Suppose Basil .* So Clara is lying\./);
  });

  it('says so where a value is beyond the hints, and goes on', () => {
    const puzzle = generate({ seed: 5, houses: 5, categories: 3, difficulty: 'expert' });
    const said = explain({ ...puzzle, clues: puzzle.clues.toSpliced(4, 1) }).join(' ');
    assert.match(said, /It takes longer reasoning to see that the .*\. .* So /);
  });

  it("answers the author's question by a list's declared verb", () => {
    const draft = `Name: Ada, Ben\nGift (brings): kite, robot\n\n1. Ada does not bring the robot.
      \nWho brings the robot?`;
    assert.match(explain(compose(draft)).at(-1)!, /Who brings the robot\? Ben\.$/);
  });

  it('refuses a puzzle whose solution is not known, or not the only one', () => {
    const puzzle = generate({ seed: 1 });
    const [{ text }, ...clues] = puzzle.clues;
    assert.throws(() => explain({ ...puzzle, clues }), /more than one solution/);
    assert.throws(() => explain({ ...puzzle, clues: [{ text, facts: [] }, ...clues] }), InputError);
  });
});
