import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { DIFFICULTIES } from '../../../src/core/shared/difficulty.js';
import { Random } from '../../../src/core/shared/random.js';
import { range } from '../../../src/core/shared/range.js';
import { finish } from '../../../src/core/shared/work.js';
import { cellOf } from '../../../src/core/zebra/cell.js';
import { crossedOut, sizeOf } from '../../../src/core/zebra/game.js';
import { generate, TOPIC_NAMES } from '../../../src/language/zebra/generate.js';
import { cellIn, flattened, type Proof } from '../../../src/core/zebra/proof/proof.js';
import { nextProof, type ProvedStep } from '../../../src/core/zebra/proof/prove.js';
import { modelOf } from '../../../src/core/zebra/model.js';
import type { Puzzle } from '../../../src/core/zebra/puzzle.js';
import { bruteForce, type Answer } from './brute-force.js';
import { ProofChecker } from './check-proof.js';
import { isTogether, mark, type Sheet } from './play-by-hints.js';
import { randomExpressions } from './random-expressions.js';
import { randomPuzzle } from './random-puzzle.js';

/** `PROOFS=4` checks four times as many puzzles. */
const SCALE = Number(process.env.PROOFS ?? 1);

function checkedProof(puzzle: Puzzle, marks: Sheet, { step, proof }: ProvedStep): Proof {
  assert.ok(proof, 'there is no proof');
  const crossed = crossedOut(marks, sizeOf(puzzle));
  for (const claim of proof.marks) {
    const shown = marks.get(cellIn(claim)) ?? (crossed.has(cellIn(claim)) && 'no');
    assert.equal(shown, claim.isTrue ? 'yes' : 'no', 'it cites a mark that is not there');
  }
  for (const { clue, fact } of proof.facts) assert.ok(modelOf(puzzle).facts[clue].includes(fact));
  assert.deepEqual(
    proof.conclusion.map((claim) => [cellIn(claim), claim.isTrue]),
    [...step.yes.map((cell) => [cell, true]), ...step.no.map((cell) => [cell, false])],
  );
  const checker = new ProofChecker(puzzle);
  checker.checkGrounds(proof);
  checker.checkInferences(proof);
  return proof;
}

/** Checks up to so many hints, one after another. */
function play(puzzle: Puzzle, marks: Sheet = new Map(), most = Infinity): Proof[] {
  const proofs: Proof[] = [];
  for (let next; proofs.length < most && (next = finish(nextProof(puzzle, marks)));) {
    proofs.push(checkedProof(puzzle, marks, next));
    mark(marks, next.step);
  }
  return proofs;
}

function rightMarks(puzzle: Puzzle, answer: Answer, random: Random): Sheet {
  const size = sizeOf(puzzle);
  const cells = range(answer.length).flatMap((a) => range(a - (a % size)).map((b) => cellOf(a, b)));
  const chosen = random.shuffled(cells).slice(0, random.below(cells.length >> 1));
  return new Map(chosen.map((cell) => [cell, isTogether(answer, cell) ? 'yes' : 'no']));
}

function rulesIn(proofs: readonly Proof[]): string[] {
  const inferences = proofs.flatMap((proof) => flattened(proof.inferences));
  return [...new Set(inferences.map(({ rule }) => rule))].sort();
}

describe('a hint follows from what it cites, and cites nothing spare', () => {
  for (const difficulty of DIFFICULTIES) {
    it(`in ${difficulty} puzzles, from the empty grid and from random right marks`, () => {
      for (const seed of range(50 * SCALE)) {
        const [houses, categories] = seed % 10 === 9 ? [5, 4] : [4, 3];
        const topic = TOPIC_NAMES[seed % 4];
        const puzzle = generate({ seed, difficulty, houses, categories, topic });
        assert.ok(play(puzzle).length > 0);
        play(puzzle, rightMarks(puzzle, bruteForce(puzzle, 1)[0], new Random(seed)), 12);
      }
    });
  }

  it('with any simple fact about any values', () => {
    const proofs = range(40 * SCALE).flatMap((seed) => play(randomPuzzle(seed)));
    assert.ok(proofs.length > 400);
  });

  it('with groups, sums, rings and nested facts', () => {
    const proofs = range(40 * SCALE).flatMap((seed) => {
      const { puzzle, answer } = randomExpressions(seed, { shape: seed % 2 ? [3, 3] : [4, 3] });
      return [...play(puzzle), ...play(puzzle, rightMarks(puzzle, answer, new Random(seed)), 4)];
    });
    for (const rule of ['narrow', 'settle', 'test', 'suppose'])
      assert.ok(rulesIn(proofs).includes(rule));
  });
});

describe('the checker', () => {
  const puzzle = generate({
    topic: 'space',
    houses: 4,
    categories: 4,
    difficulty: 'expert',
    seed: '31vs1qor',
  });
  const checker = new ProofChecker(puzzle);
  const proof = play(puzzle).find(({ inferences }) => inferences[0].rule === 'suppose');
  assert.ok(proof);

  it('refuses a proof that lacks a mark or a clue', () => {
    assert.throws(
      () => checker.checkGrounds({ ...proof, marks: proof.marks.slice(1) }),
      /not follow/,
    );
    assert.throws(() => checker.checkGrounds({ ...proof, facts: [] }), /not follow/);
    assert.throws(() => checker.checkInferences({ ...proof, marks: [] }), /from nowhere/);
  });

  it('refuses a proof with a spare clue', () => {
    const facts = [...proof.facts, { clue: 10, fact: modelOf(puzzle).facts[10][0] }];
    assert.throws(() => checker.checkGrounds({ ...proof, facts }), /is spare/);
  });
});
