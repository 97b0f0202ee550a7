import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Encoding } from '../../../src/core/exact-cover/encoding.js';
import { firstSolutions } from '../../../src/core/exact-cover/first-solutions.js';
import { countSolutions } from '../../../src/define/exact-cover.js';
import { Random } from '../../../src/core/shared/random.js';
import { range } from '../../../src/core/shared/range.js';
import { finish } from '../../../src/core/shared/work.js';
import { cellOf, valuesOf, type Cell } from '../../../src/core/zebra/cell.js';
import { clueState } from '../../../src/core/zebra/clue-state.js';
import { deduce } from '../../../src/core/zebra/deduce/deduce.js';
import type { Deduction } from '../../../src/core/zebra/deduce/deduction.js';
import { diagnosing } from '../../../src/authoring/diagnosis/diagnose.js';
import {
  buildingPure,
  compactEncoding,
  toExactCover,
} from '../../../src/language/zebra/encodings.js';
import { simpleFactsIn } from '../../../src/core/zebra/facts.js';
import type { FactInput, Puzzle } from '../../../src/core/zebra/puzzle.js';
import { KINDS } from '../../../src/core/zebra/clues/kinds.js';
import { solve } from '../../../src/core/zebra/solve.js';
import { everyAnswer, isTrueOf, rowsOf, solutionsAmong, type Answer } from './brute-force.js';
import { randomExpressions } from './random-expressions.js';
import { SLOW } from '../../support/thorough.js';

function answersOf({ problem, conditions, answer }: Encoding): string[] {
  const { solutions } = finish(firstSolutions(problem, { conditions }));
  return solutions.map((rows) => JSON.stringify(answer(rows).rows)).sort();
}

function bruteForce(puzzle: Puzzle): Answer[] {
  return solutionsAmong(puzzle, everyAnswer(puzzle));
}

function withClues(puzzle: Puzzle, clues: readonly number[]): Puzzle {
  return { ...puzzle, clues: clues.map((clue) => puzzle.clues[clue]) };
}

function isTogether(answer: Answer, cell: Cell): boolean {
  const [a, b] = valuesOf(cell);
  return answer[a] === answer[b];
}

test('the random expressions are of every kind', () => {
  const facts = range(40).flatMap((seed) =>
    randomExpressions(seed).puzzle.clues.flatMap(({ facts }) => facts),
  );
  const kinds = new Set([...facts, ...facts.flatMap(simpleFactsIn)].map(({ kind }) => kind));
  assert.deepEqual([...kinds].sort(), Object.keys(KINDS).sort());
});

test('solve and every encoding have exactly the solutions of brute force', () => {
  const statuses = new Set<string>();
  for (const seed of range(45)) {
    const { puzzle } = randomExpressions(seed, { honest: seed % 3 > 0 });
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

test('the pure encoding of one expression has one solution for each answer that makes it true', () => {
  for (const seed of range(150)) {
    const { puzzle } = randomExpressions(seed, { clues: 1, honest: false });
    assert.equal(
      Number(countSolutions(toExactCover(puzzle))),
      bruteForce(puzzle).length,
      `seed ${seed}`,
    );
  }
});

test('twice as long a clue adds about twice as many rows', () => {
  const categories = [...'ABCDEFG'].map((name) => ({
    name,
    values: range(6).map((i) => name + i),
  }));
  const rowsFor = (...facts: FactInput[]): number =>
    toExactCover({ street: true, categories, clues: facts.map((fact) => ({ facts: [fact] })) }).rows
      .length;
  const values = categories.slice(1).flatMap((category) => category.values);
  const parts = (length: number): FactInput[] =>
    range(length).map((i) => ({ kind: 'next-to', values: [values[i], values[i + 7]] }));
  const clues: ((length: number) => FactInput)[] = [
    (length) => ({ kind: 'any', of: parts(2 * length) }),
    (length) => ({ kind: 'count', of: parts(2 * length), min: length, max: length }),
    (length) => ({ kind: 'among', values: values.slice(5, 6 + 2 * length) }),
  ];
  for (const clue of clues) {
    const [short, long] = [5, 10].map((length) => rowsFor(clue(length)) - rowsFor());
    assert.ok(long <= 2.3 * short, `${clue(1).kind}: ${short}, ${long}`);
  }
  assert.ok(rowsFor({ kind: 'sum', values: values.slice(0, 10), amount: 35 }) - rowsFor() < 1000);
});

test('a live clue is broken or satisfied only if it is, and is one of them on a full street', () => {
  const early = new Set<string>();
  for (const seed of range(60)) {
    const { puzzle } = randomExpressions(seed, { clues: 6 });
    const random = new Random(seed);
    const size = puzzle.categories[0].values.length;
    const answers = everyAnswer(puzzle);
    const played = random.pick(answers);
    const markOf = (cell: Cell) => [cell, isTogether(played, cell) ? 'yes' : 'no'] as const;
    const cells = played.flatMap((_, a) => range(a - (a % size)).map((b) => cellOf(a, b)));
    const some = new Map(cells.filter(() => random.below(3) === 0).map(markOf));
    const street = new Map(played.slice(size).map((house, i) => markOf(cellOf(size + i, house))));
    const fitting = answers.filter((answer) =>
      [...some].every(([cell, mark]) => isTogether(answer, cell) === (mark === 'yes')),
    );
    puzzle.clues.forEach(({ facts: [fact] }, clue) => {
      const state = clueState(puzzle, some, clue);
      const truths = new Set(fitting.map((answer) => isTrueOf(puzzle, fact, answer)));
      if (state !== 'open')
        assert.deepEqual([...truths], [state === 'satisfied'], `seed ${seed}, clue ${clue}`);
      if (fact.of) early.add(state);
      const expected = isTrueOf(puzzle, fact, played) ? 'satisfied' : 'broken';
      assert.equal(clueState(puzzle, street, clue), expected, `seed ${seed}, clue ${clue}`);
    });
  }
  assert.equal(early.size, 3);
});

test('every deduction follows from the clues and the marks that it cites', SLOW, () => {
  const techniques = new Set<Deduction['technique']>();
  for (const seed of range(36)) {
    const { puzzle, answer } = randomExpressions(seed);
    const answers = everyAnswer(puzzle);
    const { solved, steps } = deduce(puzzle);
    if (solved) assert.equal(bruteForce(puzzle).length, 1, `seed ${seed}`);
    for (const { technique, clues, because, yes, no } of steps) {
      const marked = answers.filter((each) =>
        because.every((cell) => isTogether(each, cell) === isTogether(answer, cell)),
      );
      for (const each of [answer, ...solutionsAmong(withClues(puzzle, clues), marked)]) {
        const isRight =
          yes.every((cell) => isTogether(each, cell)) && !no.some((cell) => isTogether(each, cell));
        assert.ok(isRight, `seed ${seed}: ${technique}`);
      }
      if (clues.some((clue) => puzzle.clues[clue].facts[0].of)) techniques.add(technique);
    }
  }
  assert.deepEqual([...techniques].sort(), ['clue-options', 'clue-placed', 'outright', 'suppose']);
});

test('a diagnosis of expressions is true', () => {
  const statuses = new Set<string>();
  for (const seed of range(24)) {
    const { puzzle } = randomExpressions(seed, { shape: [3, 3], honest: seed % 2 > 0 });
    const diagnosis = finish(diagnosing(puzzle, solve(puzzle)));
    const count = (clues: readonly number[]): number => bruteForce(withClues(puzzle, clues)).length;
    const without = (clues: readonly number[], clue: number) =>
      clues.filter((each) => each !== clue);
    const all = range(puzzle.clues.length);
    statuses.add(diagnosis.status);
    if (diagnosis.status === 'none') {
      const { clues } = diagnosis.clash;
      assert.equal(count(clues), 0);
      for (const clue of clues) assert.ok(count(without(clues, clue)) > 0);
    } else if (diagnosis.status === 'many') {
      assert.equal(diagnosis.count, count(all));
    } else if (diagnosis.status === 'unique') {
      assert.deepEqual(
        diagnosis.spare,
        all.filter((clue) => count(without(all, clue)) === 1),
      );
    }
  }
  assert.equal(statuses.size, 3);
});
