import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import type { Encoding } from '../../../src/core/exact-cover/encoding.js';
import { firstSolutions } from '../../../src/core/exact-cover/first-solutions.js';
import { provideWords } from '../../../src/language/registry.js';
import { range } from '../../../src/core/shared/range.js';
import { finish } from '../../../src/core/shared/work.js';
import { deduce } from '../../../src/core/zebra/deduce/deduce.js';
import {
  buildingPure,
  compactEncoding,
  toExactCover,
} from '../../../src/language/zebra/encodings.js';
import { checkPuzzle } from '../../../src/language/zebra/clue-texts.js';
import type { Puzzle } from '../../../src/core/zebra/puzzle.js';
import { solve } from '../../../src/core/zebra/solve.js';
import { zebra } from '../../../src/language/pt/zebra.js';
import { bruteForce, rowsOf } from './brute-force.js';
import { randomPuzzle } from './random-puzzle.js';

const ZEBRA = checkPuzzle(
  JSON.parse(readFileSync(new URL('fixtures/zebra-1962.json', import.meta.url), 'utf8')),
);

function answersOf({ problem, conditions, answer }: Encoding): string[] {
  const { solutions } = finish(firstSolutions(problem, { conditions }));
  return solutions.map((rows) => JSON.stringify(answer(rows).rows)).sort();
}

test('the 1962 puzzle gives its published answer, and needs no supposing', () => {
  const { status, rows } = solve(ZEBRA);
  assert.equal(status, 'unique');
  assert.deepEqual(rows, [
    ['1', 'yellow', 'Norwegian', 'fox', 'water', 'Kool'],
    ['2', 'blue', 'Ukrainian', 'horse', 'tea', 'Chesterfield'],
    ['3', 'red', 'English', 'snails', 'milk', 'Old Gold'],
    ['4', 'ivory', 'Spanish', 'dog', 'juice', 'Lucky Strike'],
    ['5', 'green', 'Japanese', 'zebra', 'coffee', 'Parliament'],
  ]);
  const { solved, difficulty } = deduce(ZEBRA);
  assert.deepEqual({ solved, difficulty }, { solved: true, difficulty: 'hard' });
});

test('every encoding has exactly the solutions of brute force, whatever the facts', () => {
  const statuses = new Set<string>();
  for (const seed of range(300)) {
    const puzzle = randomPuzzle(seed, seed % 3 > 0);
    const expected = bruteForce(puzzle)
      .map((answer) => JSON.stringify(rowsOf(puzzle, answer)))
      .sort();
    for (const strength of ['forward', 'fixpoint'] as const) {
      assert.deepEqual(
        answersOf(compactEncoding(puzzle, { strength })),
        expected,
        `${strength} ${seed}`,
      );
    }
    assert.deepEqual(answersOf(finish(buildingPure(puzzle))), expected, `pure ${seed}`);
    const { status, rows } = solve(puzzle);
    assert.equal(status, ['none', 'unique'][expected.length] ?? 'many', `seed ${seed}`);
    assert.equal(expected.includes(JSON.stringify(rows)), expected.length > 0);
    statuses.add(status);
  }
  assert.equal(statuses.size, 3);
});

test('a spent budget is undecided, and a senseless one is refused', () => {
  assert.deepEqual(solve(ZEBRA, { budget: 3 }), { status: 'undecided', placements: [], tries: 3 });
  assert.throws(() => solve(ZEBRA, { budget: NaN }), { name: 'InputError', message: /budget/ });
});

test('a puzzle that is edited between two calls is read again', () => {
  const clues = [...ZEBRA.clues];
  const puzzle = { ...ZEBRA, clues };
  assert.equal(solve(puzzle).status, 'unique');
  clues.pop();
  assert.equal(solve(puzzle).status, 'many');
});

test('rows and columns have names that people can read, in their language', () => {
  provideWords('pt', { zebra });
  const { problem, conditionName } = compactEncoding(ZEBRA, { lang: 'pt-BR' });
  assert.equal(problem.primary.length, 50);
  assert.ok(problem.primary.includes('zebra') && problem.primary.includes('House 2 · Pet'));
  const aboutMilk = problem.rows.filter(({ name }) => name?.startsWith('milk'));
  assert.deepEqual(
    aboutMilk.map(({ name }) => name),
    ['milk → House 3'],
  );
  assert.equal(conditionName(2), 'Pista 3');

  const pure = finish(buildingPure(ZEBRA));
  assert.equal(pure.conditionOfColumn?.(pure.problem.primary.indexOf('Clue 3')), 2);
  assert.equal(pure.conditionOfColumn?.(0), undefined);
});

test('a solution of the pure encoding is told to the game as rows of the compact one', () => {
  const [compact, pure] = [compactEncoding(ZEBRA), finish(buildingPure(ZEBRA))];
  const [rows] = finish(firstSolutions(pure.problem, { limit: 1 })).solutions;
  assert.deepEqual(compact.answer(pure.compactRows?.(rows) ?? []).rows, solve(ZEBRA).rows);
});

test('names stay distinct when values share a name or look like a label', () => {
  const puzzle: Puzzle = {
    categories: [
      { name: 'Door', values: ['red', 'Clue 1'] },
      { name: 'Car', values: ['red', 'Door red'] },
      { name: 'Note', values: ['Clue 1', 'Note Clue 1?'] },
    ],
    clues: [
      {
        text: 'They match.',
        facts: [
          {
            kind: 'same',
            values: [
              ['Door', 'red'],
              ['Car', 'red'],
            ],
          },
        ],
      },
    ],
  };
  const problem = toExactCover(puzzle);
  const names = [...problem.primary, ...problem.secondary];
  assert.equal(new Set(names).size, names.length);
  assert.equal(finish(firstSolutions(problem)).solutions.length, 2);
});
