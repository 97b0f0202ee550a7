import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { DIFFICULTIES } from '../../../src/core/shared/difficulty.js';
import { Random } from '../../../src/core/shared/random.js';
import { range } from '../../../src/core/shared/range.js';
import { finish } from '../../../src/core/shared/work.js';
import { cellOf } from '../../../src/core/zebra/cell.js';
import { nextProof, type Proof } from '../../../src/core/zebra/deduce/next-proof.js';
import { sizeOf } from '../../../src/core/zebra/game.js';
import { generate, TOPIC_NAMES } from '../../../src/language/zebra/generate.js';
import { modelOf } from '../../../src/core/zebra/model.js';
import type { Puzzle } from '../../../src/core/zebra/puzzle.js';
import { bruteForce, type Answer } from './brute-force.js';
import { ProofChecker } from './check-proof.js';
import { hasWon, isTogether, type Sheet } from './play-by-hints.js';
import { demoPuzzle } from './demo-puzzles.js';
import { randomExpressions } from './random-expressions.js';
import { randomPuzzle } from './random-puzzle.js';
import { seeds, SLOW } from '../../support/thorough.js';

/** `PROOFS=4` checks four times as many puzzles. */
const SCALE = Number(process.env.PROOFS ?? 1);

/** Checks up to so many hints, one after another. */
function play(puzzle: Puzzle, marks: Sheet = new Map(), most = Infinity): Proof[] {
  const checker = new ProofChecker(puzzle);
  const proofs: Proof[] = [];
  for (let proof; proofs.length < most && (proof = finish(nextProof(puzzle, marks)));) {
    checker.check(proof, marks);
    checker.checkNothingSpare(proof);
    for (const step of proof.steps) {
      if ('fact' in step) assert.ok(modelOf(puzzle).facts[step.clues[0]].includes(step.fact));
      assert.ok(![...step.yes, ...step.no].every((cell) => marks.has(cell)), 'it is no news');
      for (const cell of step.no) marks.set(cell, 'no');
      for (const cell of step.yes) marks.set(cell, 'yes');
    }
    proofs.push(proof);
  }
  return proofs;
}

function rightMarks(puzzle: Puzzle, answer: Answer, random: Random): Sheet {
  const size = sizeOf(puzzle);
  const cells = range(answer.length).flatMap((a) => range(a - (a % size)).map((b) => cellOf(a, b)));
  const chosen = random.shuffled(cells).slice(0, random.below(cells.length >> 1));
  return new Map(chosen.map((cell) => [cell, isTogether(answer, cell) ? 'yes' : 'no']));
}

function techniquesIn(proofs: readonly Proof[]): string[] {
  return proofs.flatMap(({ steps }) => steps.map(({ technique }) => technique));
}

describe('a hint follows from what it cites, and has no step to spare', () => {
  for (const difficulty of DIFFICULTIES) {
    it(`in ${difficulty} puzzles, from the empty grid and from random right marks`, () => {
      for (const seed of seeds(30 * SCALE)) {
        const [houses, categories] = seed % 10 === 9 ? [5, 4] : [4, 3];
        const topic = TOPIC_NAMES[seed % 4];
        const puzzle = generate({ seed, difficulty, houses, categories, topic });
        const [answer] = bruteForce(puzzle, 1);
        for (const marks of [new Map(), rightMarks(puzzle, answer, new Random(seed))]) {
          play(puzzle, marks);
          assert.ok(hasWon(puzzle, marks, answer), `seed ${seed}`);
        }
      }
    });
  }

  it('with any simple fact about any values', () => {
    const proofs = range(40 * SCALE).flatMap((seed) => play(randomPuzzle(seed)));
    assert.ok(techniquesIn(proofs).length > 200);
  });

  it('with groups, sums, rings and nested facts', SLOW, () => {
    const proofs = range(40 * SCALE).flatMap((seed) => {
      const { puzzle, answer } = randomExpressions(seed, { shape: seed % 2 ? [3, 3] : [4, 3] });
      return [...play(puzzle), ...play(puzzle, rightMarks(puzzle, answer, new Random(seed)), 4)];
    });
    for (const technique of ['outright', 'clue-placed', 'clue-options', 'suppose'])
      assert.ok(techniquesIn(proofs).includes(technique));
  });

  it('with liars', () => {
    assert.ok(techniquesIn(play(demoPuzzle('whodunnit'))).includes('suppose'));
  });
});

describe('the checker', () => {
  const puzzle = generate({ seed: 1 });
  const checker = new ProofChecker(puzzle);
  const steps = play(puzzle).flatMap((proof) => proof.steps);
  const index = steps.findIndex(({ technique }) => technique === 'clue-placed');
  const [before, step] = [steps.slice(0, index), steps[index]];
  assert.ok(step.technique === 'clue-placed');
  const checking = (changed: Partial<typeof step>) => () =>
    checker.check({ evident: [], steps: [...before, { ...step, ...changed }] }, new Map());

  it('refuses a step that lacks a mark, a premise or its clue', () => {
    assert.doesNotThrow(checking({}));
    assert.throws(checking({ because: [] }), /premise does not follow/);
    assert.throws(checking({ premises: [] }), /"clue-placed" does not follow/);
    assert.throws(checking({ fact: modelOf(puzzle).facts[3][0] }), /not follow/);
    assert.throws(() => checker.check({ evident: [], steps: [step] }, new Map()), /from nowhere/);
  });

  it('refuses a proof with a spare step', () => {
    const proof = { evident: [], steps: [steps[steps.length - 1], step], goal: step };
    assert.throws(() => checker.checkNothingSpare(proof), /is spare/);
  });
});
