import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import '../../../src/define/zebra.js';
import { DIFFICULTIES } from '../../../src/core/shared/difficulty.js';
import { Random } from '../../../src/core/shared/random.js';
import { range } from '../../../src/core/shared/range.js';
import { isTrueOf } from './brute-force.js';
import { randomExpression } from './random-expressions.js';
import { KINDS } from '../../../src/core/zebra/clues/kinds.js';
import { formatPuzzle } from '../../../src/authoring/format-puzzle.js';
import {
  generate,
  TOPIC_NAMES,
  type GenerateOptions,
} from '../../../src/language/zebra/generate.js';
import { parsePuzzle } from '../../../src/authoring/parse-puzzle.js';
import type { Category, Fact, Puzzle } from '../../../src/core/zebra/puzzle.js';
import { ARITIES } from './random-puzzle.js';
import { seeds } from '../../support/thorough.js';

function readBack(puzzle: Puzzle): Puzzle {
  const text = formatPuzzle(puzzle);
  const again = parsePuzzle(text);
  assert.deepEqual(
    again.clues.map(({ facts }) => facts),
    puzzle.clues.map(({ facts }) => facts),
    text,
  );
  assert.equal(again.street ?? false, puzzle.street ?? false);
  return again;
}

function mixed(seed: number): GenerateOptions {
  return {
    seed,
    houses: seed === 1 ? 8 : 3 + (seed % 3),
    categories: 2 + (seed % 7),
    difficulty: DIFFICULTIES[seed % 4],
  };
}

describe('formatPuzzle', () => {
  for (const topic of TOPIC_NAMES) {
    for (const lang of ['en', 'pt']) {
      it(`reads back generated ${topic} puzzles in ${lang}`, () => {
        for (const seed of seeds(8)) {
          const puzzle = generate({ ...mixed(seed), topic, lang });
          const { title, story, categories } = readBack(puzzle);
          assert.deepEqual([title, story], [puzzle.title, puzzle.story]);
          assert.deepEqual(
            categories.map(({ values }) => values),
            puzzle.categories.map(({ values }) => values),
          );
        }
      });
    }
  }

  it("reads back puzzles of an author's topic", () => {
    const categories = [
      { name: 'Guest', values: ['Ada', 'Ben', 'Cleo', 'Dov'] },
      { name: 'Dish', values: ['salad', 'fish and chips', 'pie', 'rice, fried'] },
      { name: 'Spice', values: ['mild', 'warm', 'hot', 'fiery'], amounts: [1, 2, 3, 4] },
    ];
    const order = {
      name: 'Weight',
      values: ['0.1 kg', '0.2 kg', '0.5 kg', '0.9 kg'],
      amounts: [0.1, 0.2, 0.5, 0.9],
    };
    for (const seed of seeds(16)) {
      readBack(
        generate({
          seed,
          difficulty: DIFFICULTIES[seed % 4],
          topic: { categories, ...(seed % 3 === 0 && { order }) },
        }),
      );
    }
  });

  it("keeps a default puzzle's own sentences", () => {
    for (let seed = 0; seed < 10; seed++) {
      const puzzle = generate({ seed });
      assert.deepEqual(readBack(puzzle).clues, puzzle.clues);
    }
  });

  const categories: Category[] = [
    { name: 'House', values: ['1', '2', '3', '4'], amounts: [1, 2, 3, 4] },
    { name: 'Name', values: ['Ada', 'Ben', 'Cleo', 'Dov'] },
    { name: 'Hair', values: ['red', 'black', 'fair', 'grey'] },
    { name: 'Coat', values: ['red', 'blue', 'green', 'tan'] },
    { name: 'Age', values: ['12', '7', '9', '20'], amounts: [12, 7, 9, 20] },
  ];

  it('restates every kind of fact', () => {
    for (const kind of Object.keys(ARITIES) as (keyof typeof ARITIES)[]) {
      const { ordered, takes, needsNumber } = KINDS[kind];
      const values = (['Ada', ['Hair', 'red'], 'blue', '9'] as const).slice(0, ARITIES[kind]);
      for (const by of ordered ? [undefined, 'Age'] : [undefined]) {
        for (const gap of needsNumber ? [2] : takes ? [0, 2] : [0]) {
          for (const not of ordered || kind === 'same' ? [false, true] : [false]) {
            const fact: Fact = {
              kind,
              values,
              ...(by && { by }),
              ...(gap && { gap }),
              ...(not && { not }),
            };
            readBack({ street: true, categories, clues: [{ text: '?', facts: [fact] }] });
          }
        }
      }
    }
  });

  it('reads back nested facts of every kind, rings and groups', () => {
    const row = categories.filter(({ name }) => name !== 'Coat');
    const round = row.map((category, index) => ({
      ...category,
      ...(index === 0 && { ring: true }),
      ...(index === 1 && { groups: { girl: ['Ada', 'Cleo'], host: ['Ada'] } }),
    }));
    const random = new Random('format');
    for (const seed of seeds(120)) {
      const lists = seed % 2 === 0 ? row : round;
      const fact = randomExpression(lists, random, seed % 4);
      const puzzle = {
        street: true,
        categories: lists,
        clues: [{ text: 'Ein Hinweis.', facts: [fact] }],
      };
      const text = formatPuzzle(puzzle);
      const again = parsePuzzle(text, { strict: true });
      assert.deepEqual([again.categories, again.clues[0].text], [lists, 'Ein Hinweis.']);
      for (let trial = 0; trial < 30; trial++) {
        const answer = lists.flatMap((_, index) => (index ? random.shuffled(range(4)) : range(4)));
        const isTrue = again.clues[0].facts.every((each) => isTrueOf(again, each, answer));
        assert.equal(isTrue, isTrueOf(puzzle, fact, answer), text);
      }
    }
  });

  it('states the meaning of a sentence that says something else', () => {
    const clues: Puzzle['clues'] = [
      { text: 'Ben has the blue coat.', facts: [{ kind: 'same', values: ['Ben', 'blue'] }] },
      {
        text: 'Ada is left of Ben.',
        facts: [
          { kind: 'just-before', values: ['Ada', 'Ben'] },
          { kind: 'same', values: ['Ada', 'tan'] },
        ],
      },
    ];
    const prose = {
      title: 'Coats <b>&amp;</b> hair',
      story: 'It is a cold day.',
      question: 'Who is warm?',
    };
    const again = readBack({ ...prose, street: true, categories, clues });
    assert.deepEqual(
      again.clues.map(({ text }) => text),
      clues.map(({ text }) => text),
    );
    assert.deepEqual([again.title, again.story, again.question], Object.values(prose));
  });
});
