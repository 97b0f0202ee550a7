import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DIFFICULTIES } from '../../../src/core/shared/difficulty.js';
import { TECHNIQUE_LEVELS } from '../../../src/core/zebra/deduce/deduction.js';
import { generate } from '../../../src/language/zebra/generate.js';
import { bruteForce } from './brute-force.js';
import { hasWon, playBySteps, type Sheet } from './play-by-hints.js';
import { seeds } from '../../support/thorough.js';

const SEEDS_BY_SIZE = { 4: 200, 5: 200, 8: 5 };
const LONGEST_CHAIN = 6;

for (const [side, count] of Object.entries(SEEDS_BY_SIZE)) {
  const size = Number(side);
  DIFFICULTIES.forEach((difficulty, level) => {
    test(`${size}×${size} ${difficulty}: one solution, that very grade, and hints alone win`, () => {
      for (const seed of seeds(count)) {
        const puzzle = generate({ houses: size, categories: size, difficulty, seed });
        const answers = bruteForce(puzzle, 2);
        assert.equal(answers.length, 1, `seed ${seed}`);
        assert.equal(puzzle.difficulty, difficulty, `seed ${seed}`);

        const marks: Sheet = new Map();
        const steps = playBySteps(puzzle, marks);
        assert.ok(hasWon(puzzle, marks, answers[0]), `seed ${seed}`);
        const levels = steps.map(({ technique }) =>
          DIFFICULTIES.indexOf(TECHNIQUE_LEVELS[technique]),
        );
        assert.equal(Math.max(...levels), level, `seed ${seed}`);
        for (const step of steps) {
          if (step.technique === 'suppose') assert.ok(step.chain.length <= LONGEST_CHAIN);
        }
      }
    });
  });
}
