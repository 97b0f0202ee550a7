import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Random } from '../../../src/core/shared/random.js';
import { range } from '../../../src/core/shared/range.js';
import { cellOf, type Cell } from '../../../src/core/zebra/cell.js';
import { clueValues } from '../../../src/core/zebra/value-names.js';
import { clueState, satisfiesClues } from '../../../src/core/zebra/clue-state.js';
import { deduce } from '../../../src/core/zebra/deduce/deduce.js';
import {
  TECHNIQUE_LEVELS,
  type Deduction,
  type Statement,
} from '../../../src/core/zebra/deduce/deduction.js';
import { generate } from '../../../src/language/zebra/generate.js';
import type { Fact, Puzzle } from '../../../src/core/zebra/puzzle.js';
import { bruteForce, isTrueOf, type Answer } from './brute-force.js';
import { hasWon, isTogether, mark, nextStep, playBySteps, type Sheet } from './play-by-hints.js';
import { randomPuzzle } from './random-puzzle.js';
import { SLOW } from '../../support/thorough.js';

/** Up to `most` marks, all true of `answer`. */
function rightMarks(puzzle: Puzzle, answer: Answer, random: Random, most: number): Sheet {
  const size = puzzle.categories[0].values.length;
  const cells = range(answer.length).flatMap((a) => range(a - (a % size)).map((b) => cellOf(a, b)));
  const chosen = random.shuffled(cells).slice(0, random.below(most + 1));
  return new Map(chosen.map((cell) => [cell, isTogether(answer, cell) ? 'yes' : 'no']));
}

function agrees(answer: Answer, marks: Sheet, cells: Iterable<Cell> = marks.keys()): boolean {
  return [...cells].every((cell) => isTogether(answer, cell) === (marks.get(cell) === 'yes'));
}

function says({ value, relation, others }: Statement, answer: Answer): boolean {
  return others.some((other) => answer[other] === answer[value]) !== (relation === 'is-not');
}

/** A step must follow from the clues and marks that it names, and its words from each other. */
function assertFollows(
  puzzle: Puzzle,
  worlds: readonly Answer[],
  marks: Sheet,
  step: Deduction,
): void {
  const facts = step.clues.flatMap((clue) => puzzle.clues[clue].facts);
  const isAsCited = (world: Answer): boolean =>
    facts.every((fact) => isTrueOf(puzzle, fact, world));
  for (const world of worlds) {
    const isMarked = agrees(world, marks, step.because);
    const isPremised = step.premises.every((premise) => says(premise, world));
    assert.ok(isPremised || !isMarked, 'the marks do not give the premises');
    if (!(step.technique === 'suppose' ? isMarked : isPremised) || !isAsCited(world)) continue;
    assert.ok(
      step.conclusions.every((conclusion) => says(conclusion, world)),
      step.technique,
    );
    assert.ok(
      step.yes.every((cell) => isTogether(world, cell)),
      step.technique,
    );
    assert.ok(!step.no.some((cell) => isTogether(world, cell)), step.technique);
  }
}

test('from any right marks, no hint contradicts any solution that brute force finds', () => {
  for (const seed of range(400)) {
    const puzzle = randomPuzzle(seed);
    const random = new Random(seed);
    const answers = bruteForce(puzzle);
    const marks = rightMarks(puzzle, random.pick(answers), random, 10);
    const possible = answers.filter((answer) => agrees(answer, marks));
    playBySteps(puzzle, marks);
    assert.ok(
      possible.every((answer) => agrees(answer, marks)),
      `seed ${seed}`,
    );
  }
});

test(
  'each step follows from no more than what it cites, and so does each link of a chain',
  SLOW,
  () => {
    const seen = new Set<string>();
    for (const seed of range(120)) {
      const difficulty = seed % 3 ? 'expert' : 'hard';
      const puzzle =
        seed % 4
          ? generate({ houses: 4, categories: 2, difficulty, seed })
          : generate({ houses: 3, categories: 3, difficulty, seed });
      const worlds = bruteForce({ ...puzzle, clues: [] });
      const marks: Sheet = new Map();
      for (const step of playBySteps(puzzle)) {
        assertFollows(puzzle, worlds, marks, step);
        seen.add(step.technique);
        if (step.technique === 'suppose') {
          seen.add(step.contradiction.type);
          const supposed: Sheet = new Map(marks).set(step.no[0], 'yes');
          for (const link of step.chain) {
            assertFollows(puzzle, worlds, supposed, link);
            assert.ok(link.because.every((cell) => supposed.has(cell)));
            for (const cell of link.yes) supposed.set(cell, 'yes');
            for (const cell of link.no) supposed.set(cell, 'no');
          }
        }
        mark(marks, step);
      }
    }
    const expected = [...Object.keys(TECHNIQUE_LEVELS), 'clash', 'empty-line', 'broken-clue'];
    assert.deepEqual([...seen].sort(), expected.sort());
  },
);

test('hints win a generated puzzle from any right marks', SLOW, () => {
  for (const seed of range(80)) {
    const puzzle = generate({ difficulty: seed % 2 ? 'expert' : 'hard', seed });
    const [answer] = bruteForce(puzzle);
    const marks = rightMarks(puzzle, answer, new Random(seed), 20);
    playBySteps(puzzle, marks);
    assert.ok(hasWon(puzzle, marks, answer), `seed ${seed}`);
  }
});

test('wrong marks and contradictory clues never make a hint throw, or a puzzle count as solved', () => {
  for (const seed of range(300)) {
    const puzzle = randomPuzzle(seed, false);
    const stranger = new Random(seed).pick(bruteForce({ ...puzzle, clues: [] }, 50));
    playBySteps(puzzle, rightMarks(puzzle, stranger, new Random(seed), 6));
    if (deduce(puzzle).solved) assert.equal(bruteForce(puzzle).length, 1, `seed ${seed}`);
  }
});

test('a walk-through wins, and has no step that leads nowhere', () => {
  for (const seed of range(40)) {
    const puzzle = generate({ difficulty: seed % 2 ? 'expert' : 'medium', seed });
    const { steps } = deduce(puzzle);
    const marks: Sheet = new Map();
    for (const step of steps) mark(marks, step);
    assert.ok(hasWon(puzzle, marks, bruteForce(puzzle)[0]));
    const used = new Set(steps.flatMap(({ because }) => because));
    for (const { yes, no } of steps) assert.ok(yes.length > 0 || no.some((cell) => used.has(cell)));
  }
});

const categories = [
  { name: 'House', values: ['1', '2', '3', '4'] },
  { name: 'Pet', values: ['cat', 'dog', 'fish', 'owl'] },
  { name: 'Age', values: ['20', '30', '40', '50'], amounts: [20, 30, 40, 50] },
];
const [CAT, DOG, AGE_20, AGE_40] = [4, 5, 8, 10];

function streetWith(fact: Fact): Puzzle {
  return { street: true, categories, clues: [{ text: 'A clue.', facts: [fact] }] };
}

function sheet(...marks: [number, number, 'yes' | 'no'][]): Sheet {
  return new Map(marks.map(([a, b, sign]) => [cellOf(a, b), sign]));
}

test('a hint cites only the marks that it needs, and never proposes a ✗ that a ✓ implies', () => {
  const puzzle = streetWith({ kind: 'next-to', values: ['cat', 'dog'] });
  const step = nextStep(puzzle, sheet([CAT, 1, 'yes'], [DOG, AGE_20, 'no']));
  assert.equal(step?.technique, 'clue-placed');
  assert.deepEqual(step.because, [cellOf(CAT, 1)]);
  assert.deepEqual([step.yes, step.no], [[], [cellOf(DOG, 3)]]);
});

test('a live clue goes by the marks, also those made on the street alone', () => {
  const older = streetWith({ kind: 'after', values: ['cat', 'dog'], by: 'Age' });
  assert.deepEqual(clueValues(older, 0), [CAT, DOG]);
  assert.equal(clueState(older, sheet(), 0), 'open');
  assert.equal(clueState(older, sheet([CAT, AGE_40, 'yes']), 0), 'open');
  assert.equal(clueState(older, sheet([DOG, AGE_20, 'yes']), 0), 'satisfied');
  assert.equal(clueState(older, sheet([CAT, 2, 'yes'], [AGE_20, 2, 'yes']), 0), 'broken');

  const same = streetWith({ kind: 'same', values: ['cat', '20'] });
  assert.equal(clueState(same, sheet([CAT, AGE_20, 'yes']), 0), 'satisfied');
  assert.equal(clueState(same, sheet([DOG, AGE_20, 'yes']), 0), 'broken');
  assert.equal(clueState(same, sheet([CAT, 0, 'yes'], [AGE_20, 0, 'yes']), 0), 'satisfied');
});

test('a live clue is never wrong, and is settled once the street is full', () => {
  for (const seed of range(150)) {
    const puzzle = randomPuzzle(seed);
    const size = puzzle.categories[0].values.length;
    const random = new Random(seed);
    const world = puzzle.categories.flatMap((_, index) =>
      index ? random.shuffled(range(size)) : range(size),
    );
    const some = rightMarks(puzzle, world, random, 30);
    const street: Sheet = new Map(
      range(world.length)
        .slice(size)
        .map((value) => [cellOf(value, world[value]), 'yes']),
    );
    const truths = puzzle.clues.map(({ facts }) =>
      facts.every((fact) => isTrueOf(puzzle, fact, world)),
    );
    truths.forEach((isTrue, clue) => {
      assert.notEqual(clueState(puzzle, some, clue), isTrue ? 'broken' : 'satisfied');
      assert.equal(clueState(puzzle, street, clue), isTrue ? 'satisfied' : 'broken');
    });
    assert.equal(satisfiesClues(puzzle, world), !truths.includes(false));
    assert.ok(satisfiesClues(puzzle, bruteForce(puzzle, 1)[0]));
  }
});
