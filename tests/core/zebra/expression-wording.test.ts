import assert from 'node:assert/strict';
import { test } from 'node:test';
import '../../../src/define/zebra.js';
import { Random } from '../../../src/core/shared/random.js';
import { range } from '../../../src/core/shared/range.js';
import { checkPuzzle } from '../../../src/language/zebra/clue-texts.js';
import type { FactInput } from '../../../src/core/zebra/puzzle.js';
import { describeFact } from '../../../src/language/zebra/describe-fact.js';
import { everyAnswer, solutionsAmong } from './brute-force.js';
import { randomExpression, randomExpressions } from './random-expressions.js';

const CATEGORIES = [
  { name: 'Seat', values: ['1', '2', '3', '4'], ring: true },
  { name: 'Name', values: ['Ada', 'Ben', 'Cleo', 'Dev'], groups: { girl: ['Ada', 'Cleo'] } },
  { name: 'Pet', values: ['cat', 'dog', 'fox', 'owl'] },
  { name: 'Age', values: ['7', '9', '14', '20'], amounts: [7, 9, 14, 20] },
];

function textOf(fact: FactInput, lang?: string): string {
  return checkPuzzle({ categories: CATEGORIES, clues: [{ facts: [fact] }] }, lang).clues[0].text;
}

const values = ['Ada', 'fox'];
const p: FactInput = { kind: 'same', values: ['Ben', 'cat'] };
const q: FactInput = { kind: 'same', values: ['Dev', '2'] };
const r: FactInput = { kind: 'opposite', values, not: true };

const SENTENCES: readonly [FactInput, string][] = [
  [{ kind: 'if', of: [p, q] }, 'If “Ben” goes with “cat”, then “Dev” is in seat 2.'],
  [{ kind: 'any', of: [p, q] }, '“Ben” goes with “cat” or “Dev” is in seat 2, or both.'],
  [
    { kind: 'any', of: [p, q], not: true },
    'None of these is true: “Ben” goes with “cat”; “Dev” is in seat 2.',
  ],
  [
    { kind: 'count', of: [p, q, r], min: 2, max: 2 },
    'Exactly one of these is false: “Ben” goes with “cat”; “Dev” is in seat 2; “Ada” is not directly opposite “fox”.',
  ],
  [
    { kind: 'if', of: [{ kind: 'if', of: [p, q] }, r] },
    'If (if “Ben” goes with “cat”, then “Dev” is in seat 2), then “Ada” is not directly opposite “fox”.',
  ],
  [
    { kind: 'among', values: ['owl', 'girl'] },
    '“owl” goes with either “Ada” or “Cleo” (the group “girl”).',
  ],
  [{ kind: 'after', values, gap: 3 }, '“Ada” is exactly three places clockwise from “fox”.'],
  [
    { kind: 'after', values, by: 'Age', minGap: 2 },
    '“Ada” is more than “fox” in age, and the difference is at least 2.',
  ],
  [{ kind: 'sum', values, amount: 5 }, 'The total seat number of “Ada” and “fox” is 5.'],
  [{ kind: 'ratio', values, by: 'Age', factor: 2 }, 'The age of “Ada” is 2 times that of “fox”.'],
];

for (const [fact, sentence] of SENTENCES)
  test(sentence, () => assert.equal(textOf(fact), sentence));

test('Portuguese has its own words for them', () => {
  assert.equal(
    textOf({ kind: 'if', of: [q, r] }, 'pt-BR'),
    'Se “Dev” fica no lugar 2, então “Ada” não fica de frente para “fox”.',
  );
});

test('every expression makes a whole sentence, and two that share one mean the same', () => {
  for (const seed of range(6)) {
    const { puzzle } = randomExpressions(seed, { shape: [2 + (seed % 3), 2], clues: 0 });
    const random = new Random(seed);
    const answers = everyAnswer(puzzle);
    const meanings = new Map<string, string>();
    for (const index of range(500)) {
      const fact = randomExpression(puzzle.categories, random, index % 4);
      const meaning = solutionsAmong(
        { ...puzzle, clues: [{ text: '', facts: [fact] }] },
        answers,
      ).join(' ');
      for (const lang of ['en', 'pt']) {
        const sentence = describeFact(puzzle, fact, lang);
        assert.doesNotMatch(sentence, /[{}]|undefined|NaN| {2}| [.,;]/);
        assert.equal(meanings.get(sentence) ?? meaning, meaning, sentence);
        meanings.set(sentence, meaning);
      }
    }
  }
});
