import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { range } from '../../../src/core/shared/range.js';
import { finish } from '../../../src/core/shared/work.js';
import { diagnosing, type DiagnoseOptions } from '../../../src/authoring/diagnosis/diagnose.js';
import { generate } from '../../../src/language/zebra/generate.js';
import { nameFact } from '../../../src/core/zebra/naming.js';
import type { Fact, Puzzle } from '../../../src/core/zebra/puzzle.js';
import { solve } from '../../../src/core/zebra/solve.js';
import { bruteForce, isTrueOf } from './brute-force.js';
import { randomPuzzle } from './random-puzzle.js';

const diagnose = (puzzle: Puzzle, options?: DiagnoseOptions) =>
  finish(diagnosing(puzzle, solve(puzzle), options));

const only = (puzzle: Puzzle, clues: readonly number[]): Puzzle => ({
  ...puzzle,
  clues: clues.map((clue) => puzzle.clues[clue]),
});
const without = (clues: readonly number[], clue: number) => clues.filter((other) => other !== clue);
const clashes = (puzzle: Puzzle, clues: readonly number[]) =>
  bruteForce(only(puzzle, clues), 1).length === 0;

function* subsets(size: number, among: number): Generator<number[]> {
  if (size === 0) return yield [];
  for (let last = size - 1; last < among; last++) {
    for (const rest of subsets(size - 1, last)) yield [...rest, last];
  }
}

/** Random puzzles with this status, small enough for brute force to try every set of clues. */
function puzzlesThatAre(status: string, count: number, honest: boolean, mostClues = 14) {
  const puzzles: Puzzle[] = [];
  for (let seed = 0; puzzles.length < count; seed++) {
    const whole = randomPuzzle(seed, honest);
    const clues = whole.clues.slice(0, status === 'many' ? 2 + (seed % 7) : mostClues);
    const isSmall = whole.categories.length * whole.categories[0].values.length <= 12;
    if (isSmall && solve({ ...whole, clues }).status === status) puzzles.push({ ...whole, clues });
  }
  return puzzles;
}

const street = (...facts: Fact[]): Puzzle => ({
  street: true,
  categories: [
    { name: 'House', values: ['1', '2', '3'] },
    { name: 'Name', values: ['Ada', 'Ben', 'Cleo'] },
  ],
  clues: facts.map((fact) => ({ text: 'A clue.', facts: [fact] })),
});

describe('a puzzle with no solution', () => {
  const puzzles = puzzlesThatAre('none', 80, false);

  it('gets a clash, and brute force finds no smaller one', () => {
    for (const puzzle of puzzles) {
      const diagnosis = diagnose(puzzle);
      assert(diagnosis.status === 'none');
      const { clues, proven } = diagnosis.clash;
      assert.equal(proven, 'smallest');
      assert(clashes(puzzle, clues));
      for (const fewer of subsets(clues.length - 1, puzzle.clues.length)) {
        assert(!clashes(puzzle, fewer));
      }
    }
  });

  it('prefers two early clues to three late ones', () => {
    const puzzle = street(
      { kind: 'same', values: ['Ada', '1'] },
      { kind: 'same', values: ['Ada', '2'] },
      { kind: 'same', values: ['Cleo', '1'], not: true },
      { kind: 'same', values: ['Cleo', '2'], not: true },
      { kind: 'same', values: ['Cleo', '3'], not: true },
    );
    const clash = { clues: [0, 1], proven: 'smallest' };
    assert.deepEqual(diagnose(puzzle), { status: 'none', clash });
  });

  it('claims no more than a small budget has proven', () => {
    const claims = new Set<string>();
    for (const puzzle of puzzles.slice(0, 30)) {
      const best = diagnose(puzzle);
      for (const budget of [0, 40, 120, 300]) {
        const diagnosis = diagnose(puzzle, { budget });
        assert(diagnosis.status === 'none' && best.status === 'none');
        const { clues, proven } = diagnosis.clash;
        claims.add(proven);
        assert(clashes(puzzle, clues));
        if (proven === 'smallest') assert.equal(clues.length, best.clash.clues.length);
        if (proven !== 'clashing') assert(!clues.some((c) => clashes(puzzle, without(clues, c))));
      }
    }
    assert.equal(claims.size, 3);
  });
});

describe('a puzzle with many solutions', () => {
  const cases = puzzlesThatAre('many', 120, true).map((puzzle) => {
    const diagnosis = diagnose(puzzle);
    assert(diagnosis.status === 'many');
    return { puzzle, diagnosis, answers: bruteForce(puzzle) };
  });

  it('has the count and the open values that brute force finds', () => {
    assert(cases.some(({ diagnosis }) => !diagnosis.isAll));
    for (const { diagnosis, answers } of cases) {
      assert.equal(diagnosis.count, Math.min(101, answers.length));
      assert.equal(diagnosis.isAll, answers.length <= 100);
      const values = answers[0]
        .map((_, value) => ({ value, partners: [...new Set(answers.map((a) => a[value]))].sort() }))
        .filter(({ partners }) => partners.length > 1);
      assert.deepEqual(diagnosis.open, { values, isComplete: true });
    }
  });

  it('is settled by the facts on offer, and by one where a pairing would do', () => {
    for (const { puzzle, diagnosis, answers } of cases) {
      const { facts, settles } = diagnosis.settlement;
      const named = facts.map((fact) => nameFact(puzzle.categories, fact));
      const left = answers.filter((answer) => named.every((f) => isTrueOf(puzzle, f, answer)));
      assert(settles ? left.length === 1 : left.length > 0 && left.length < answers.length);
      const pairingSettles = [...subsets(2, answers[0].length)].some(
        ([a, b]) => answers.filter((answer) => answer[a] === answer[b]).length === 1,
      );
      if (pairingSettles && diagnosis.isAll) assert(settles && facts.length === 1);
    }
  });

  it('says where "directly" would settle it', () => {
    const directSides = (puzzle: Puzzle, bareSides: (number[] | undefined)[]) => {
      const diagnosis = diagnose(puzzle, { bareSides });
      return diagnosis.status === 'many' && diagnosis.directSides;
    };
    const leftOfBen: Fact = { kind: 'before', values: ['Ada', 'Ben'] };
    const one = street({ kind: 'first', values: ['Ada'] }, leftOfBen);
    assert.deepEqual(directSides(one, [undefined, [0]]), [[1]]);
    assert.deepEqual(directSides(one, []), []);
    assert.deepEqual(directSides(street(leftOfBen), [[0]]), []);

    const pets = { name: 'Pet', values: ['cat', 'fox', 'owl'] };
    const both = street(
      leftOfBen,
      { kind: 'after', values: ['fox', 'cat'] },
      { kind: 'first', values: ['Ada'] },
      { kind: 'first', values: ['cat'] },
    );
    const puzzle = { ...both, categories: [...both.categories, pets] };
    assert.deepEqual(directSides(puzzle, [[0], [0]]), [[0, 1]]);
  });

  it('admits that more may be open when the budget is spent', () => {
    const diagnosis = diagnose(street({ kind: 'before', values: ['Ada', 'Ben'] }), { budget: 0 });
    assert(diagnosis.status === 'many');
    assert(!diagnosis.isAll && !diagnosis.open.isComplete && !diagnosis.settlement.settles);
  });
});

describe('a puzzle with one solution', () => {
  it('has the spare clues that brute force finds', () => {
    for (const puzzle of puzzlesThatAre('unique', 60, true)) {
      const all = range(puzzle.clues.length);
      const spare = all.filter((c) => bruteForce(only(puzzle, without(all, c)), 2).length === 1);
      const diagnosis = diagnose(puzzle);
      assert(diagnosis.status === 'unique');
      assert.deepEqual([diagnosis.spare, diagnosis.isComplete], [spare, true]);
    }
  });

  it('has the level that the generator gave it', () => {
    for (const difficulty of ['easy', 'medium', 'hard', 'expert'] as const) {
      const puzzle = generate({ seed: 3, difficulty });
      const diagnosis = diagnose(puzzle);
      assert(diagnosis.status === 'unique' && diagnosis.isDeducible);
      assert.equal(diagnosis.difficulty, puzzle.difficulty);
    }
  });
});

it('says nothing of a puzzle that the solver could not decide', () => {
  const puzzle = generate({ seed: 1 });
  const diagnosis = finish(diagnosing(puzzle, solve(puzzle, { budget: 0 })));
  assert.deepEqual(diagnosis, { status: 'undecided' });
});
