import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { addLanguage } from '../../../src/define/zebra.js';
import { stemmer } from 'stemmer';
import { DIFFICULTIES } from '../../../src/core/shared/difficulty.js';
import { isInputError } from '../../../src/core/shared/input-error.js';
import {
  generate,
  TOPIC_NAMES,
  topicTitle,
  type GenerateOptions,
  type Topic,
} from '../../../src/language/zebra/generate.js';
import { numberFact } from '../../../src/core/zebra/naming.js';
import type { Puzzle } from '../../../src/core/zebra/puzzle.js';
import { solve } from '../../../src/core/zebra/solve.js';
import { checkTopic } from '../../../src/language/topics/check-topic.js';
import { namedTopic } from '../../../src/language/topics/named-topic.js';
import { languageFor } from '../../../src/language/zebra/languages.js';

const PICNIC: Topic = {
  categories: [
    { name: 'Guest', values: ['Ada', 'Ben', 'Cleo'] },
    { name: 'Dish', values: ['salad', 'quiche', '<b>{a} $& pie</b>'] },
  ],
};

function outline({ categories, clues }: Puzzle): unknown {
  return {
    lists: categories.map(({ amounts, icons }) => ({ amounts, icons })),
    facts: clues.map(({ facts }) => facts.map((fact) => numberFact(categories, fact))),
  };
}

function refusal(action: () => unknown): string[] {
  try {
    action();
  } catch (error) {
    assert.ok(isInputError(error), String(error));
    return error.problems.map(({ place, cause }) => `${place}: ${cause}`);
  }
  return assert.fail('It was accepted.');
}

describe('generate', () => {
  it('makes a medium 4×4 street by default', () => {
    const puzzle = generate({ seed: 1 });
    assert.deepEqual(
      puzzle.categories.map(({ name }) => name),
      ['House', 'Colour', 'Pet', 'Drink', 'Job'],
    );
    assert.deepEqual(puzzle.categories[0].values, ['1', '2', '3', '4']);
    assert.deepEqual([puzzle.street, puzzle.difficulty, puzzle.seed], [true, 'medium', '1']);
    assert.ok(puzzle.categories[2].values.includes('zebra'));
    assert.deepEqual(JSON.parse(JSON.stringify(puzzle)), puzzle);
  });

  it('gives the seed that makes the same puzzle again', () => {
    for (const puzzle of [generate(), generate({ seed: 'daily' })]) {
      assert.deepEqual(generate({ seed: puzzle.seed }), puzzle);
    }
    assert.match(generate({ seed: 'daily' }).seed ?? '', /^\d{4}-\d\d-\d\d$/);
  });

  for (const topic of TOPIC_NAMES) {
    it(`names one solvable ${topic} puzzle by a seed in both languages`, () => {
      for (let seed = 0; seed < 12; seed++) {
        const options = {
          topic,
          seed,
          houses: 3 + (seed % 3),
          categories: 2 + (seed % 7),
          difficulty: DIFFICULTIES[seed % 4],
        };
        const [english, portuguese] = ['en', 'pt-BR'].map((lang) => generate({ ...options, lang }));
        assert.deepEqual(outline(portuguese), outline(english));
        assert.equal(portuguese.title, topicTitle(topic, 'pt'));
        assert.equal(solve(portuguese).status, 'unique');
        for (const { text } of [...english.clues, ...portuguese.clues])
          assert.match(text, /^\p{Lu}[^{}]+\.$/u);
        for (const { text } of portuguese.clues) assert.doesNotMatch(text, / (de|em|por) [oa]s? /);
      }
    });

    it(`has eight lists of eight unlike values in the ${topic} topic`, () => {
      for (const lang of ['en', 'pt']) {
        const { order, categories } = checkTopic(namedTopic(topic, lang).topic);
        const values = [order ?? [], categories].flat().flatMap((list) => list.values);
        assert.deepEqual(
          categories.map((list) => list.values.length),
          Array(8).fill(8),
        );
        assert.equal(new Set(values.map((value) => stemmer(value))).size, values.length);
        assert.deepEqual(
          values.filter((value) => value.length > 10),
          [],
        );
      }
    });
  }

  it('falls back to English', () => {
    assert.deepEqual(generate({ seed: 3, lang: 'fi' }), generate({ seed: 3 }));
  });

  it('names every bad option', () => {
    const options = {
      houses: 9,
      categories: 2.5,
      difficulty: 'evil',
      seed: NaN,
      topic: 'farm',
      lang: 4,
      size: 4,
    };
    const problems = refusal(() => generate(options as unknown as GenerateOptions));
    assert.deepEqual(
      problems.map((problem) => problem.split(':')[0]).sort(),
      Object.keys(options).sort(),
    );
    assert.ok(
      problems.includes('difficulty: Expected one of easy, medium, hard, expert, found "evil".'),
    );
  });
});

describe("an author's topic", () => {
  it('needs only names and values, and keeps them as they are', () => {
    const puzzle = generate({ topic: PICNIC, seed: 2 });
    assert.deepEqual(puzzle.categories.slice(1), PICNIC.categories);
    assert.equal(solve(puzzle).status, 'unique');
    for (const { text, facts } of puzzle.clues) {
      for (const value of facts[0].values) assert.ok(text.includes(String(value)), text);
    }
  });

  it('can put an order of its own in place of the houses', () => {
    const order = {
      name: 'Weight',
      values: ['0.1 kg', '0.2 kg', '0.5 kg'],
      amounts: [0.1, 0.2, 0.5],
    };
    const puzzle = generate({ topic: { ...PICNIC, order }, seed: 2 });
    assert.deepEqual([puzzle.street, puzzle.categories[0]], [false, order]);
    assert.equal(solve(puzzle).status, 'unique');
  });

  it('is refused with every fault in its lists', () => {
    const categories = [
      { name: 'Guest', values: ['Ada', 'Ben'] },
      { name: 'Dish', values: ['pie', ' Pie\u00a0', 'ada'], amounts: [3, 2, 1] },
    ];
    assert.deepEqual(
      refusal(() => generate({ topic: { categories } })),
      [
        'topic.categories[0].values: "Guest" has too few values: it needs at least 3, and has 2.',
        'topic.categories[1].values[1]: "Pie" is repeated: it is already in "Dish".',
        'topic.categories[1].values[2]: "ada" is repeated: it is already in "Guest".',
        'topic.categories[1].amounts: List the values from the smallest amount to the largest, with no amount twice.',
      ],
    );
  });

  it('is refused where it is too small for the size asked for', () => {
    assert.deepEqual(
      refusal(() => generate({ topic: PICNIC, houses: 4, categories: 3 })),
      [
        'categories: The topic has too few categories for 3: it has 2.',
        'houses: The topic has too few values for 4: "Guest" has 3.',
        'houses: The topic has too few values for 4: "Dish" has 3.',
      ],
    );
  });

  it('is refused where a phrase has no place for the value', () => {
    const categories = [{ ...PICNIC.categories[0], does: 'is {name}' }, PICNIC.categories[1]];
    assert.deepEqual(
      refusal(() => generate({ topic: { categories } })),
      ['topic.categories[0].does: This needs {}, and nothing else in braces.'],
    );
  });
});

describe('addLanguage', () => {
  const english = languageFor('en');

  it('words the same puzzle from the new table, and a missing topic in English', () => {
    const houses = { ...english.houses, name: 'Hoose' };
    addLanguage('sco', { ...english, houses, topics: { street: namedTopic('street').topic } });
    const puzzle = generate({ seed: 5, lang: 'sco-GB' });
    assert.equal(puzzle.categories[0].name, 'Hoose');
    assert.deepEqual(outline(puzzle), outline(generate({ seed: 5 })));
    assert.deepEqual(
      generate({ seed: 5, topic: 'space', lang: 'sco' }),
      generate({ seed: 5, topic: 'space' }),
    );
  });

  it('refuses a table with a word missing, or a topic of another shape', () => {
    const houses = { ...english.houses, lives: undefined as unknown as string };
    assert.deepEqual(
      refusal(() => addLanguage('cy', { ...english, houses })),
      ['language.houses.lives: This is missing.'],
    );
    assert.match(
      refusal(() => addLanguage('cy', { ...english, topics: { street: PICNIC } }))[0],
      /^language\.topics\.street: /,
    );
    assert.equal(languageFor('cy'), english);
  });
});
