import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { range } from '../../src/core/shared/range.js';
import { TOPIC_NAMES } from '../../src/language/zebra/generate.js';
import { addLanguage, generate } from '../../src/define/zebra.js';
import { numberFact } from '../../src/core/zebra/naming.js';
import type { Puzzle } from '../../src/core/zebra/puzzle.js';
import { describeFact } from '../../src/language/zebra/describe-fact.js';
import { inflected, negated } from '../../src/language/de/grammar.js';
import { GERMAN } from '../../src/language/de/puzzle.js';
import { joinedWords } from '../../src/language/es/grammar.js';
import { SPANISH } from '../../src/language/es/puzzle.js';
import { randomExpressions } from './zebra/random-expressions.js';

const BROKEN =
  /[{}[\]]|undefined|NaN| {2}| [.,]|,[.,]| de el | (von|in) dem | (von|mit|neben) (die|das) /;

const factsOf = ({ categories, clues }: Puzzle) =>
  clues.map(({ facts }) => facts.map((fact) => numberFact(categories, fact)));

for (const [lang, table] of Object.entries({ es: SPANISH, de: GERMAN })) {
  describe(`the language ${lang}`, () => {
    it("passes the checks that a page's own table must", () => {
      assert.doesNotThrow(() => addLanguage(`${lang}-test`, table));
    });

    it("gives a seed's own puzzle, in whole sentences", () => {
      for (const seed of range(12)) {
        const options = { seed, topic: TOPIC_NAMES[seed % 4], houses: 4, categories: 8 };
        const [english, puzzle] = [generate(options), generate({ ...options, lang })];
        assert.deepEqual(factsOf(puzzle), factsOf(english));
        assert.notEqual(puzzle.title, english.title);
        for (const text of [
          puzzle.story,
          puzzle.question,
          puzzle.ending,
          ...puzzle.clues.map((clue) => clue.text),
        ]) {
          assert.match(text ?? '', /^[¿\p{Lu}].*[.?!]$/u);
          assert.doesNotMatch(text ?? '', BROKEN);
        }
      }
    });

    it('keeps a price on one line with its sign', () => {
      const puzzle = JSON.stringify(generate({ seed: 1, topic: 'market', lang }));
      assert.match(puzzle, /\d\u00a0€/);
      assert.doesNotMatch(puzzle, / €/);
    });

    it('words every kind of fact', () => {
      for (const { puzzle } of range(30).map((seed) => randomExpressions(seed))) {
        for (const fact of puzzle.clues.flatMap(({ facts }) => facts)) {
          assert.doesNotMatch(describeFact(puzzle, fact, lang), BROKEN);
        }
      }
    });
  });
}

describe('German grammar', () => {
  for (const [marked, sentence] of [
    ['links von [dat] das roten Haus', 'links vom roten Haus'],
    ['das roten Haus steht neben [dat] der Koch', 'das rote Haus steht neben dem Koch'],
    ['die Person, die [end] will [akk] der Diamant,', 'die Person, die den Diamanten will'],
    [
      'also [inv] Ada [v]gehört zu Hund, und Bo [v]ist da',
      'also gehört Ada zu Hund, und Bo ist da',
    ],
    ['„von dem [dat] der Hund,“ gilt: ja', '„von dem [dat] der Hund,“ gilt: Ja'],
    [negated('versteckt sich in [dat] der Turm'), 'versteckt sich nicht im Turm'],
    [negated('sammelt [pl] Münzen'), 'sammelt keine Münzen'],
  ]) {
    it(sentence, () => assert.equal(inflected(marked), sentence));
  }
});

it('does not call who lives in a house its neighbour, in Spanish', () => {
  const puzzles = JSON.stringify(
    range(6).map((seed) => generate({ seed, topic: 'street', lang: 'es' })),
  );
  assert.match(puzzles, /habitante de la casa/);
  assert.doesNotMatch(puzzles, /vecino de la casa/);
});

it("joins Spanish words, but not in an author's values", () => {
  assert.equal(
    joinedWords('al lado de el juez y Iván, 7 o 8, agua y hielo, «de el y Iván»'),
    'al lado del juez e Iván, 7 u 8, agua y hielo, «de el y Iván»',
  );
});
