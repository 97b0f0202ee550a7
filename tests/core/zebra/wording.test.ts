import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import '../../../src/define/zebra.js';
import { KINDS } from '../../../src/core/zebra/clues/kinds.js';
import type { Fact, Puzzle } from '../../../src/core/zebra/puzzle.js';
import { describeFact } from '../../../src/language/zebra/describe-fact.js';
import { languageFor } from '../../../src/language/zebra/languages.js';
import { ARITIES } from './random-puzzle.js';

const LANE: Puzzle = {
  street: true,
  categories: [
    { name: 'House', values: ['1', '2', '3', '4'], amounts: [1, 2, 3, 4] },
    { name: 'Name', values: ['Ada', 'Ben', 'Cleo', 'Rose'] },
    { name: 'Flower', values: ['Iris', 'Lily', 'Pansy', 'Rose'] },
    { name: 'Age', values: ['12', '7', '9', '20'], amounts: [12, 7, 9, 20] },
  ],
  clues: [],
};

describe('describeFact', () => {
  const cases: [Fact, string, string][] = [
    [
      { kind: 'same', values: ['Ada', '2'], not: true },
      '“Ada” is not in house 2.',
      '“Ada” não fica na casa 2.',
    ],
    [
      { kind: 'same', values: [['Name', 'Rose'], '9'] },
      '“Rose” (Name) goes with “9” (Age).',
      '“Rose” (Name) vai com “9” (Age).',
    ],
    [
      { kind: 'before', values: ['Ada', '3'] },
      '“Ada” is somewhere to the left of house 3.',
      '“Ada” fica em algum lugar à esquerda da casa 3.',
    ],
    [
      { kind: 'after', values: ['Ada', 'Iris'], gap: 3 },
      '“Ada” is to the right of “Iris”, with exactly two houses between them.',
      '“Ada” fica à direita de “Iris”, com exatamente duas casas no meio.',
    ],
    [
      { kind: 'apart', values: ['Ada', 'Iris'], gap: 2, not: true },
      'It is not true that there is exactly one house between “Ada” and “Iris”.',
      'Não é verdade que há exatamente uma casa entre “Ada” e “Iris”.',
    ],
    [
      { kind: 'before', values: ['Ada', 'Iris'], by: 'Age', not: true },
      '“Ada” does not come somewhere before “Iris” in order of age (7 to 20).',
      '“Ada” não vem em algum lugar antes de “Iris” na ordem de age (de 7 a 20).',
    ],
  ];
  for (const [fact, english, portuguese] of cases) {
    it(english, () => {
      assert.equal(describeFact(LANE, fact), english);
      assert.equal(describeFact(LANE, fact, 'pt-BR'), portuguese);
    });
  }

  it('never gives two different facts one sentence', () => {
    const facts = (Object.keys(ARITIES) as (keyof typeof ARITIES)[]).flatMap((kind) => {
      const { ordered, takes, needsNumber } = KINDS[kind];
      const values = ['Ada', 'Iris', 'Lily', '9'].slice(0, ARITIES[kind]);
      const bounds = [{ minGap: 2 }, { maxGap: 2 }, { minGap: 2, maxGap: 3 }];
      const gaps = [
        ...(needsNumber ? [] : [{}]),
        ...(takes ? [{ gap: 2 }, { gap: 3 }, ...bounds] : []),
      ];
      return (ordered ? [undefined, 'Age'] : [undefined]).flatMap((by) =>
        gaps.flatMap((gap) => [false, true].map((not) => ({ kind, values, by, ...gap, not }))),
      );
    });
    for (const lang of ['en', 'pt']) {
      const sentences = facts.map((fact) => describeFact(LANE, fact, lang));
      assert.equal(new Set(sentences).size, facts.length);
      for (const sentence of sentences) assert.doesNotMatch(sentence, /[{}]|undefined|NaN/);
    }
  });
});

describe('English negation', () => {
  it("turns an author's verbs around", () => {
    const phrases = [
      'has a',
      'flies a',
      'ties a',
      'watches a',
      'goes to',
      'uses a',
      'was a',
      'bought a',
    ];
    assert.deepEqual(phrases.map(languageFor('en').grammar.negated), [
      'does not have a',
      'does not fly a',
      'does not tie a',
      'does not watch a',
      'does not go to',
      'does not use a',
      'was not a',
      'is not the one who bought a',
    ]);
  });
});
