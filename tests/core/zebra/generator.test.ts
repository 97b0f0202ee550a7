import assert from 'node:assert/strict';
import { test } from 'node:test';
import { firstSolutions } from '../../../src/core/exact-cover/first-solutions.js';
import { DIFFICULTIES } from '../../../src/core/shared/difficulty.js';
import { Random } from '../../../src/core/shared/random.js';
import { range } from '../../../src/core/shared/range.js';
import { finish } from '../../../src/core/shared/work.js';
import { supposing } from '../../../src/core/zebra/generator/supposing.js';
import { deduce } from '../../../src/core/zebra/deduce/deduce.js';
import { buildingPure, compactEncoding } from '../../../src/language/zebra/encodings.js';
import { generate } from '../../../src/language/zebra/generate.js';
import { generatingFacts } from '../../../src/core/zebra/generator/generating-facts.js';
import { nameFact } from '../../../src/core/zebra/naming.js';
import type { Puzzle } from '../../../src/core/zebra/puzzle.js';
import { bruteForce, rowsOf } from './brute-force.js';
import { ARITIES } from './random-puzzle.js';
import { SLOW } from '../../support/thorough.js';

function without(puzzle: Puzzle, clue: number): Puzzle {
  return { ...puzzle, clues: puzzle.clues.toSpliced(clue, 1) };
}

test('500 default puzzles have one solution, need every clue, and use every kind', SLOW, () => {
  const kinds = new Set<string>();
  for (const seed of range(500)) {
    const puzzle = generate({ seed });
    const answers = bruteForce(puzzle);
    assert.equal(answers.length, 1, `seed ${seed}`);
    puzzle.clues.forEach(({ facts }, clue) => {
      assert.equal(bruteForce(without(puzzle, clue), 2).length, 2, `seed ${seed}, clue ${clue}`);
      kinds.add(facts[0].kind);
    });
    for (const { problem, conditions, answer } of [
      compactEncoding(puzzle),
      finish(buildingPure(puzzle)),
    ]) {
      const { solutions } = finish(firstSolutions(problem, { conditions }));
      assert.deepEqual(
        solutions.map((rows) => answer(rows).rows),
        [rowsOf(puzzle, answers[0])],
      );
    }
  }
  assert.deepEqual([...kinds].sort(), Object.keys(ARITIES).sort());
});

test('no clue is to spare at the level of its puzzle', () => {
  DIFFICULTIES.forEach((difficulty, level) => {
    for (const seed of range(10)) {
      const puzzle = generate({ houses: 4 + (seed % 2), categories: 3, difficulty, seed });
      for (const clue of range(puzzle.clues.length)) {
        const rest = deduce(without(puzzle, clue));
        assert.ok(
          !rest.solved || DIFFICULTIES.indexOf(rest.difficulty) > level,
          `${difficulty} ${seed}`,
        );
      }
    }
  });
});

test('a tiny grid says which level it gave', () => {
  for (const seed of range(5)) {
    const puzzle = generate({ houses: 3, categories: 2, difficulty: 'hard', seed });
    assert.equal(puzzle.difficulty, 'medium');
    assert.equal(deduce(puzzle).difficulty, 'medium');
  }
});

test('uneven amounts in two categories, with no street, give fair puzzles and rising progress', () => {
  const amounts = [[0.1, 0.2, 0.3, 0.7], undefined, [1 / 3, 2 / 3, 1, 1000000.1], undefined];
  const categories = amounts.map((scale, index) => ({
    name: `Kind ${index}`,
    values: range(4).map((value) => `${index}.${value}`),
    amounts: scale,
  }));
  for (const seed of range(60)) {
    const difficulty = DIFFICULTIES[seed % 4];
    const work = generatingFacts({
      size: 4,
      amounts,
      street: false,
      difficulty,
      random: new Random(seed),
      supposing,
    });
    let slice = work.next();
    for (let done = 0; !slice.done; slice = work.next()) {
      assert.ok((slice.value ?? done) >= done && (slice.value ?? done) <= 1);
      done = slice.value ?? done;
    }
    const clues = slice.value.facts.map((fact) => ({
      text: 'A clue.',
      facts: [nameFact(categories, fact)],
    }));
    assert.deepEqual(bruteForce({ categories, clues }), [slice.value.placement]);
    assert.equal(deduce({ categories, clues }).difficulty, difficulty);
  }
});
