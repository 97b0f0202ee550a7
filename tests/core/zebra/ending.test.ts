import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { DIFFICULTIES } from '../../../src/core/shared/difficulty.js';
import { range } from '../../../src/core/shared/range.js';
import { valuesOf } from '../../../src/core/zebra/cell.js';
import { endingOf } from '../../../src/language/zebra/ending.js';
import { TOPIC_NAMES } from '../../../src/language/zebra/generate.js';
import { deduce, generate, parsePuzzle, solve, type Puzzle } from '../../../src/define/zebra.js';
import { demoPuzzle } from './demo-puzzles.js';

const ZEBRA = parsePuzzle(
  readFileSync(new URL('fixtures/zebra-1962.json', import.meta.url), 'utf8'),
);

function ending(puzzle: Puzzle, question = puzzle.question): string | undefined {
  return endingOf({ ...puzzle, question }, solve(puzzle).placements[0]);
}

/** The numbers of the values that a sentence names. */
function valuesIn({ categories }: Puzzle, sentence = ''): number[] {
  const words = ` ${sentence.replace(/[.,?!]|:(?= )/g, '')} `;
  return categories
    .flatMap(({ values }) => values)
    .flatMap((label, value) => (words.includes(` ${label} `) ? value : []));
}

test('a generated puzzle asks about a fact that is deduced late, and its ending is true', () => {
  const lateness = range(32).map((seed) => {
    const puzzle = generate({
      seed,
      topic: TOPIC_NAMES[seed % 4],
      difficulty: DIFFICULTIES[(seed >> 2) % 4],
    });
    const [answer] = solve(puzzle).placements;
    const [a, b, ...others] = valuesIn(puzzle, puzzle.ending);
    assert.deepEqual([answer[a], others], [answer[b], []], puzzle.ending);
    assert.equal(valuesIn(puzzle, puzzle.question).length, 1, puzzle.question);

    const { steps } = deduce(puzzle);
    const stepOf = (x: number, y: number): number =>
      x === y
        ? 0
        : steps.findIndex(({ yes }) => yes.some((cell) => String(valuesOf(cell)) === `${x},${y}`));
    const direct = stepOf(a, b);
    return (
      (direct >= 0 ? direct : Math.max(stepOf(answer[a], a), stepOf(answer[b], b))) / steps.length
    );
  });
  const sorted = lateness.toSorted((a, b) => a - b);
  assert.ok(sorted[16] > 0.9 && sorted[1] > 0.5, sorted.join(' '));
});

test('the mystery has a crime, and the same culprit in every language', () => {
  const [english, portuguese] = ['en', 'pt-BR'].map((lang) =>
    generate({ seed: 1, topic: 'mystery', lang }),
  );
  assert.match(english.story ?? '', /the silver is gone/);
  assert.match(english.question ?? '', /^The thief .*: who is it\?$/);
  assert.match(english.ending ?? '', /^[A-Z]\w+ .*, and so stole the silver!$/);
  assert.deepEqual(valuesIn(portuguese, portuguese.ending), valuesIn(english, english.ending));
});

test("a topic's own question and ending are checked", () => {
  const categories = [
    { name: 'Baker', values: ['Ada', 'Ben', 'Cleo'], who: '{}' },
    { name: 'Cake', values: ['plum', 'lemon', 'carrot'], does: 'bakes the {} cake' },
  ];
  const topic = {
    categories,
    question: 'The winner {does}. Who is it?',
    ending: '{who} {does}, and wins.',
  };
  assert.match(generate({ topic, seed: 1 }).ending ?? '', /^(Ada|Ben|Cleo) .*, and wins\.$/);
  assert.throws(
    () => generate({ topic: { categories, question: 'Who won?' } }),
    /topic\.question.*\{does\}/,
  );
});

test("an author's question is answered where it is plain what it asks", () => {
  assert.equal(
    ending(ZEBRA, 'Who drinks water, and who owns the zebra?'),
    'Who drinks water? Norwegian (House 1). Who owns the zebra? Japanese (House 5).',
  );
  assert.equal(
    ending(ZEBRA, 'Now think. Which pet is in house 2?'),
    'Which pet is in house 2? horse.',
  );
  assert.equal(
    ending(ZEBRA, 'Where does the Norwegian live?'),
    'Where does the Norwegian live? House 1.',
  );
  assert.equal(ending(demoPuzzle('dinner')), 'Who brought the camera? Priya (Seat 5).');
  assert.match(ending(demoPuzzle('whodunnit')) ?? '', /^Clara did!/);
});

test('any other question is left unanswered, and never answered wrongly', () => {
  for (const question of [
    'Who lives next to the zebra?',
    'Who lives left of the fox?',
    "Who doesn't own the zebra?",
    'Who does not own the zebra?',
    'Who owns the zebra or the fox?',
    'Who envies the zebra?',
    'Who is the Norwegian?',
    'Who is the murderer?',
    'Can you fill in the grid?',
    '',
  ]) {
    assert.equal(ending(ZEBRA, question), undefined, question);
  }
});
