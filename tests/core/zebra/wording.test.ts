import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import '../../../src/core/zebra/index.js';
import { DIFFICULTIES } from '../../../src/core/shared/difficulty.js';
import { finish } from '../../../src/core/shared/work.js';
import { cellOf } from '../../../src/core/zebra/cell.js';
import { KINDS } from '../../../src/core/zebra/clues/kinds.js';
import { deduce } from '../../../src/core/zebra/deduce/deduce.js';
import { TECHNIQUE_LEVELS } from '../../../src/core/zebra/deduce/deduction.js';
import { nextDeduction } from '../../../src/core/zebra/deduce/next-deduction.js';
import { generate, TOPIC_NAMES } from '../../../src/core/zebra/generate.js';
import { parsePuzzle } from '../../../src/core/zebra/parse-puzzle.js';
import type { Fact, Puzzle } from '../../../src/core/zebra/puzzle.js';
import { describeFact } from '../../../src/core/zebra/wording/describe-fact.js';
import { explainDeduction, type Explanation } from '../../../src/core/zebra/wording/explain.js';
import { languageFor } from '../../../src/core/zebra/wording/languages.js';
import { ARITIES, randomPuzzle } from './random-puzzle.js';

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

const BROKEN = /^$|[{}]|undefined|NaN| {2}| [.,]| (de|em|por) [oa]s? /;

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

describe('explainDeduction', () => {
  const [ADA, IRIS] = [4, 8];

  /** The hint that uses marks, after all that the fact says outright has been marked. */
  function hint(fact: Fact, crosses: [number, number][]): Explanation {
    const puzzle = { ...LANE, clues: [{ text: 'A clue.', facts: [fact] }] };
    const marks = new Map<number, 'yes' | 'no'>(crosses.map(([a, b]) => [cellOf(a, b), 'no']));
    for (;;) {
      const step = finish(nextDeduction(puzzle, marks));
      assert.ok(step);
      if (step.clues.length > 0 && step.premises.length > 0) return explainDeduction(puzzle, step);
      for (const cell of step.no) marks.set(cell, 'no');
      for (const cell of step.yes) marks.set(cell, 'yes');
    }
  }

  it('argues from a cross by saying what would otherwise follow', () => {
    assert.deepEqual(hint({ kind: 'just-before', values: ['Ada', 'Iris'] }, [[IRIS, 2]]), {
      look: 'Look at clue 1, and at your marks for “Iris”.',
      why: 'Clue 1 means that “Ada” is directly to the left of “Iris”. If “Ada” is in house 2, then “Iris” is in house 3. But “Iris” is not in house 3. So “Ada” is not in house 2.',
      move: 'Cross out house 2 for “Ada”.',
    });
  });

  it('names the one way that is left', () => {
    const { why } = hint({ kind: 'pairs', values: ['Ada', '2', 'Iris', '9'] }, [[ADA, IRIS]]);
    assert.match(
      why,
      /one way for the clue to be true: “Iris” is in house 2, and “Ada” goes with “9”/,
    );
  });

  it('has whole sentences for written puzzles of any shape', () => {
    for (let seed = 0; seed < 300; seed++) {
      const puzzle = randomPuzzle(seed);
      for (const step of deduce(puzzle).steps) {
        for (const text of Object.values(explainDeduction(puzzle, step, seed % 2 ? 'en' : 'pt')))
          assert.doesNotMatch(text, BROKEN);
      }
    }
  });

  it('has whole sentences for every technique, with a topic and without, in both languages', () => {
    const techniques = new Set<string>();
    for (let seed = 0; seed < 32; seed++) {
      const lang = seed % 3 === 0 ? 'pt' : 'en';
      const puzzle = generate({
        seed,
        lang,
        houses: 5,
        topic: TOPIC_NAMES[(seed >> 2) % 4],
        difficulty: DIFFICULTIES[seed % 4],
      });
      for (const step of deduce(puzzle).steps) {
        techniques.add(step.technique);
        const themed = explainDeduction(puzzle, step, lang);
        const plain = explainDeduction({ ...puzzle, title: 'Untitled' }, step, lang);
        for (const text of [...Object.values(themed), ...Object.values(plain)]) {
          assert.match(text, /^\p{Lu}.*\.$/u);
          assert.doesNotMatch(text, BROKEN);
        }
        if ('fact' in step) {
          const clue = puzzle.clues[step.clues[0]].text;
          assert.ok(themed.why.toLowerCase().includes(clue.toLowerCase()), themed.why);
        }
      }
    }
    assert.deepEqual([...techniques].sort(), Object.keys(TECHNIQUE_LEVELS).sort());
  });
});

it("explains an author's comparison by its amounts, and does not call that the author's words", () => {
  const puzzle = parsePuzzle(`Name: Ann, Bo, Cy
    Price: $4, $6, $8
    Rank: 1st, 2nd, 3rd
    1. Ann paid $2 more than Bo.
    2. Cy paid the most.
    3. Ann ranked ahead of Bo.
    4. Cy ranked last.`);
  const reasons = deduce(puzzle)
    .steps.map((step) => explainDeduction(puzzle, step).why)
    .join('\n');
  assert.match(reasons, /Clue 1 means that “Ann” is exactly \$2 higher in price than “Bo”\./);
  assert.match(reasons, /Clue 2 means that “Cy” has the highest price\./);
  assert.match(
    reasons,
    /Clue 3 means that “Ann” comes somewhere before “Bo” in order of rank \(1st to 3rd\)/,
  );
});
