// What people rely on for good. A failure here is a broken promise: mend the code, not the fixture.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { describe, it } from 'node:test';
import { parseProblem, steps } from '../../src/define/exact-cover.js';
import { DIFFICULTIES } from '../../src/core/shared/difficulty.js';
import * as vitral from '../../src/define/vitral.js';
import { TOPIC_NAMES } from '../../src/language/zebra/generate.js';
import * as zebra from '../../src/define/zebra.js';
import { pinned } from '../support/pinned.js';

const digest = (data: unknown) =>
  createHash('sha256').update(JSON.stringify(data)).digest('hex').slice(0, 16);

function holds(file: string, name: string, make: () => unknown) {
  it(name, async () => assert.deepEqual(make(), await pinned(file, name, make)));
}

describe('a seed keeps its zebra puzzle', () => {
  const sizes = [
    [3, 2],
    [4, 4],
    [5, 5],
    [6, 3],
    [8, 8],
  ];
  const orders: zebra.GenerateOptions[] = [
    ...[0, 1, 42, 'wet sunday', '2027-01-01', 'ação'].map((seed) => ({ seed })),
    ...DIFFICULTIES.flatMap((difficulty, level) =>
      sizes.map(([houses, categories], i) => ({
        seed: i,
        houses,
        categories,
        difficulty,
        topic: TOPIC_NAMES[(i + level) % 4],
      })),
    ),
    { seed: 1, lang: 'pt-BR' },
  ];
  for (const order of orders) {
    holds('zebra-seeds', Object.values(order).join(' '), () => {
      // The sentences are left out, so that wording can be improved.
      const puzzle = zebra.generate(order);
      const values = puzzle.categories.map((category) => category.values);
      return `${zebra.solve(puzzle).rows![0].join(', ')}; ${digest([values, puzzle.clues.map(({ facts }) => facts)])}`;
    });
  }
});

const outline = ({ dice, rules, solution }: vitral.Level) =>
  `${solution!.join(' ')}; ${digest([dice, rules])}`;

describe('a seed keeps its Vitral level', () => {
  const sizes = [
    [2, 3],
    [3, 4],
    [4, 4],
    [5, 5],
  ];
  const orders: vitral.GenerateOptions[] = [
    ...[0, 1, 42, '2027-01-01'].map((seed) => ({ seed })),
    ...DIFFICULTIES.flatMap((difficulty) =>
      sizes.map(([rows, cols], seed) => ({ seed, rows, cols, difficulty })),
    ),
  ];
  for (const order of orders)
    holds('vitral-seeds', Object.values(order).join(' '), () => outline(vitral.generate(order)));
});

describe('a chapter keeps its level, which its saves go by', () => {
  vitral.chapters.forEach((level, i) =>
    holds('vitral-seeds', `chapter ${i + 1}`, () => outline(level)),
  );
});

describe('a problem keeps its steps', () => {
  for (const [name, text] of Object.entries({
    'a matrix with a dead end and two solutions': '1 1 0 0\n0 1 1 0\n1 0 0 1\n0 0 1 1\n1 0 1 0',
    colours: 'A B C | x\nA x:red\nA x:blue\nB x:blue\nB C x:red\nC',
  })) {
    holds('steps', name, () =>
      [...steps(parseProblem(text))].map((step) => JSON.stringify(step).replaceAll('"', '')),
    );
  }
});
