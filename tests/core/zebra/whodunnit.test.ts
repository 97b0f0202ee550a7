import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { DIFFICULTIES } from '../../../src/core/shared/difficulty.js';
import { modelOf } from '../../../src/core/zebra/model.js';
import { deduce, generate } from '../../../src/define/zebra.js';
import { bruteForce, isTrueOf, rowsOf } from './brute-force.js';
import { SLOW } from '../../support/thorough.js';

describe('a whodunnit', () => {
  for (const [seed, difficulty] of [...DIFFICULTIES, ...DIFFICULTIES].entries()) {
    it(
      `has one ${difficulty} solution, in which only the thief lies (seed ${seed})`,
      seed < 4 ? {} : SLOW,
      () => {
        const houses = seed < 4 ? 4 : 5;
        const puzzle = generate({
          topic: 'whodunnit',
          seed,
          difficulty,
          houses,
          categories: 7 - houses,
        });
        const answers = bruteForce(puzzle, 2);
        assert.equal(answers.length, 1);
        assert.deepEqual([puzzle.difficulty, deduce(puzzle).difficulty], [difficulty, difficulty]);

        const [thief] = rowsOf(puzzle, answers[0]).find((row) => row.includes('key')) ?? [];
        const claims = puzzle.clues.slice(0, houses).map(({ facts }) => facts[0].of![0]);
        assert.deepEqual(
          claims.map(({ saidBy }) => saidBy),
          puzzle.categories[0].values,
        );
        const lies = claims.filter((claim) => !isTrueOf(puzzle, claim, answers[0]));
        assert.deepEqual(
          lies.map(({ saidBy }) => saidBy),
          [thief],
        );
        assert.ok(puzzle.ending?.startsWith(`${thief} is the thief!`));
        const traits = Object.values(puzzle.categories[0].groups ?? {});
        assert.equal(new Set(traits.flat()).size, houses);
      },
    );
  }

  it('is the same puzzle in each language, in finished sentences', () => {
    for (const seed of ['daily', 1, 2]) {
      const [english, ...others] = ['en', 'pt-BR', 'es', 'de', 'fi'].map((lang) =>
        generate({ topic: 'whodunnit', seed, lang, categories: 4, houses: 3 }),
      );
      assert.deepEqual(others.pop(), english);
      for (const puzzle of others) {
        assert.deepEqual(modelOf(puzzle).facts, modelOf(english).facts);
        assert.notEqual(puzzle.story, english.story);
      }
      for (const { story, question, ending, clues } of [english, ...others]) {
        const all = [story, question, ending, ...clues.map(({ text }) => text)].join(' ');
        assert.doesNotMatch(
          all,
          /[{}[\]|]|undefined|\s\s|\bI (is|has)|the one who|Eu (não )?chegou|Yo (no )?llegó/,
        );
      }
    }
  });

  it('refuses more categories than it has', () => {
    assert.throws(() => generate({ topic: 'whodunnit', categories: 5 }), /categories: .* it has 4/);
  });
});
