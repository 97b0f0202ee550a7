import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { finish } from '../../../src/core/shared/work.js';
import { formatChecked, judgedBy, readChecked } from '../../../src/core/zebra/checked-puzzle.js';
import { checking } from '../../../src/core/zebra/checking.js';
import { generate, solve, type Fact, type Puzzle } from '../../../src/define/zebra.js';
import { bruteForce, isTrueOf, rowsOf } from './brute-force.js';
import { randomPuzzle } from './random-puzzle.js';

const check = (puzzle: Puzzle) => finish(checking(puzzle));
const same = (a: string, b: string): Fact => ({ kind: 'same', values: [a, b] });
const guess = (clue: number) => ({
  clue,
  line: 1,
  words: 'snubs',
  values: ['Ada', 'cat'],
  lists: ['Name', 'Pet'],
});

const PETS: Puzzle = {
  categories: [
    { name: 'Name', values: ['Ada', 'Ben', 'Cleo'] },
    { name: 'Pet', values: ['cat', 'fox', 'zebra'] },
  ],
  clues: [
    { text: 'Ben has the fox.', facts: [same('Ben', 'fox')] },
    { text: 'Ada snubs the cat.', facts: [same('Ada', 'cat')] },
  ],
};
const rows = (...pets: string[]) => ['Ada', 'Ben', 'Cleo'].map((name, i) => [name, pets[i]]);
const AS_GUESSED = rows('cat', 'fox', 'zebra');
const AS_MEANT = rows('zebra', 'fox', 'cat');
const guessed = { ...PETS, assumptions: [guess(1)] } as Puzzle;
const factCounts = ({ clues }: Puzzle) => clues.map(({ facts }) => facts.length);

describe('what a game may judge by', () => {
  it('is the clues when all are certain, with or without an answer that agrees', () => {
    for (const puzzle of [PETS, { ...PETS, answer: AS_GUESSED }])
      assert.deepEqual(check(puzzle), { puzzle: PETS, solution: [0, 1, 2, 0, 1, 2] });
  });

  it('is the clues when the guesses lead to exactly the answer', () => {
    assert.deepEqual(check({ ...guessed, answer: AS_GUESSED }), check(PETS));
  });

  it('is the answer when a guess goes against it, and then the guess is not used', () => {
    const checked = check({ ...guessed, answer: AS_MEANT });
    assert.deepEqual(
      [judgedBy(checked), factCounts(checked.puzzle), checked.solution],
      ['answer', [1, 0], [0, 1, 2, 2, 1, 0]],
    );
  });

  it('is nothing when there is a guess and no answer, though the guess gives one solution', () => {
    const checked = check(guessed);
    assert.deepEqual([judgedBy(checked), factCounts(checked.puzzle)], ['nothing', [1, 0]]);
  });

  it('takes an unread sentence of the story for story once the answer confirms the rest', () => {
    const clues = [...PETS.clues, { text: 'It rained.', facts: [], fromStory: true }];
    assert.equal(judgedBy(check({ ...PETS, clues })), 'nothing');
    assert.deepEqual(check({ ...PETS, clues, answer: AS_GUESSED }), check(PETS));
  });

  it('names a certain clue that is false in the answer, and nothing of the answer', () => {
    assert.throws(
      () => check({ ...PETS, answer: AS_MEANT }),
      ({ message }: Error) => /^clue 2: "Ada snubs/.test(message) && !/zebra|Cleo/.test(message),
    );
  });

  it('refuses certain clues with many solutions or none, whatever else is given', () => {
    const few = { ...PETS, clues: PETS.clues.slice(0, 1) };
    assert.throws(() => check({ ...few, answer: AS_MEANT }), /more than one solution/);
    const clues = [...PETS.clues, { text: 'Ben has the cat.', facts: [same('Ben', 'cat')] }];
    assert.throws(() => check({ ...guessed, clues }), /no solution/);
  });

  it('finds houses that the answer leaves out, or does without them if it cannot', () => {
    const puzzle = generate({ seed: 3, houses: 3, categories: 2 });
    const { rows, placements } = solve(puzzle);
    const answer = rows!.map((row) => row.slice(1));
    assert.deepEqual(check({ ...puzzle, answer }).solution, placements[0]);
    const clues = puzzle.clues.map(({ text }) => ({ text, facts: [] }));
    const checked = check({ ...puzzle, clues, answer });
    assert.deepEqual(checked.puzzle.categories, puzzle.categories.slice(1));
    assert.deepEqual(rowsOf(checked.puzzle, checked.solution!).sort(), answer.toSorted());
  });

  it('never keeps a fact that is false in the answer, nor judges by another answer', () => {
    const seen = new Set<string>();
    for (let seed = 0; seed < 60; seed++) {
      const honest = seed % 2 ? randomPuzzle(seed) : generate({ seed, houses: 3, categories: 2 });
      const [truth] = bruteForce(honest, 1);
      // Every third clue is a guess, and some of those are misread.
      const isGuess = (clue: number) => clue % 3 === 0;
      const clues = honest.clues.map(({ text, facts }, i) => ({
        text,
        facts: isGuess(i) && (i + seed) % 5 < 2 ? [{ ...facts[0], not: !facts[0].not }] : facts,
      }));
      const assumptions = clues.flatMap((_, i) => (isGuess(i) ? guess(i) : []));
      const answer = rowsOf(honest, truth);
      const checked = check({ ...honest, clues, assumptions, answer } as Puzzle);
      seen.add(judgedBy(checked));
      assert.deepEqual(checked.solution, truth, `seed ${seed}`);
      const facts = checked.puzzle.clues.flatMap((clue) => clue.facts);
      assert.ok(
        facts.every((fact) => isTrueOf(honest, fact, truth)),
        `seed ${seed}`,
      );
      if (judgedBy(checked) === 'clues') assert.equal(bruteForce(checked.puzzle, 2).length, 1);
    }
    assert.deepEqual([...seen].sort(), ['answer', 'clues']);
  });
});

describe('a faulty answer is named by its place, and is not quoted', () => {
  for (const [answer, message] of [
    [AS_MEANT.slice(1), /^answer: Expected 3 rows/],
    [rows('zebra', 'fox', 'owl'), /^answer\[2\]\[1\]: No list has this value/],
    [rows('zebra', 'fox', 'fox'), /^answer\[2\]\[1\]: .* twice/],
    [[['Ada'], ...AS_MEANT.slice(1)], /^answer\[0\]: Expected one value of "Pet", found 0/],
  ] as const)
    it(String(message), () => assert.throws(() => check({ ...guessed, answer }), { message }));
});

describe('a checked puzzle as a string', () => {
  const checked = check({ ...PETS, title: 'Três “portas” <b>🦓' });
  const text = formatChecked(checked);

  it('reads back, also with its line broken', () => {
    assert.match(text, /^[\w.-]+$/);
    assert.deepEqual(readChecked(text.replace(/.{60}/g, '$&\n')), checked);
  });

  it('is refused when it is cut short, or of a later version', () => {
    assert.throws(() => readChecked(text.slice(0, -20)), /damaged/);
    assert.throws(() => readChecked(text.replace('zebra1', 'zebra2')), /newer version/);
  });
});
