import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { firstSolutions } from '../../../src/core/exact-cover/first-solutions.js';
import { finish } from '../../../src/core/shared/work.js';
import { codeOf, diceIn, dieOf } from '../../../src/core/vitral/die.js';
import { encodingOf } from '../../../src/language/vitral/encoding.js';
import { groupsOf } from '../../../src/core/vitral/group.js';
import { chapters, countSolutions, deduce, type Level } from '../../../src/define/vitral.js';
import { CandidateBoard } from '../../../src/core/vitral/candidate-board.js';
import { reach } from '../../../src/core/vitral/reach.js';
import { solutionOf } from '../../../src/core/vitral/solve.js';
import { vitralWords } from '../../../src/language/vitral/wording.js';
import { vitral as portuguese } from '../../../src/language/pt/vitral.js';
import { code, rule, SEEDED, smallLevel } from './arbitrary.js';
import { bruteForce } from './brute-force.js';

const FREE: Level = {
  id: '',
  title: '',
  rows: 2,
  cols: 3,
  dice: ['R1', 'R1', 'R1', 'G2', 'G2', 'B3'],
  rules: [],
};

test('counts what brute force counts, with and without reach', () => {
  const property = fc.property(smallLevel, (level) => {
    const expected = bruteForce(level).length;
    assert.equal(countSolutions(level), expected);
    const { problem, conditions } = encodingOf(level, vitralWords('en'));
    assert.equal(finish(firstSolutions(problem, { conditions })).solutions.length, expected);
  });
  fc.assert(property, { ...SEEDED, numRuns: 400 });
});

test('like dice do not multiply solutions', () => {
  assert.equal(countSolutions(FREE), 720 / (6 * 2));
});

test('a board rule that is given again changes nothing', () => {
  const rules = [{ type: 'adjacent-values-differ' }] as const;
  const repeated = { ...FREE, rules: Array(200).fill(rules[0]) };
  assert.equal(countSolutions(repeated), bruteForce({ ...FREE, rules }).length);
  assert.equal(groupsOf(repeated).length, 7);
});

test('stops at a limit, and throws when the budget is spent', () => {
  assert.equal(countSolutions(FREE, { limit: 7 }), 7);
  assert.throws(() => countSolutions(FREE, { budget: 10 }), { name: 'BudgetError' });
  assert.throws(() => countSolutions(FREE, { limit: -1 }), { name: 'InputError' });
});

test('every deduced die is in every solution, and only a unique level is solved', () => {
  const property = fc.property(smallLevel, (level) => {
    const solutions = bruteForce(level);
    const { solved, steps } = deduce(level);
    if (solved) assert.equal(solutions.length, 1);
    for (const { cell, die } of steps) assert.ok(solutions.every((board) => board[cell] === die));
  });
  fc.assert(property, { ...SEEDED, numRuns: 600 });
});

test('reach keeps exactly the candidates that some completion of the rule uses', () => {
  const dice = fc.array(code, { minLength: 5, maxLength: 5 });
  const inRow = rule(1, 5).filter((rule) => 'line' in rule && rule.line === 'row');
  const struck = fc.array(fc.tuple(fc.nat(4), fc.nat(4)), { maxLength: 10, size: 'max' });
  const property = fc.property(dice, inRow, struck, (dice, rule, struck) => {
    const level = { ...FREE, rows: 1, cols: 5, dice, rules: [rule] };
    const { board, candidates, tray } = new CandidateBoard(level);
    for (const [cell, piece] of struck) candidates[cell] &= ~(1 << dieOf(dice[piece]));
    const ways = bruteForce(level).filter((way) =>
      way.every((die, cell) => candidates[cell] & (1 << dieOf(die))),
    );
    assert.deepEqual(
      reach(groupsOf(level)[0], board, candidates, tray).map(
        (set) => new Set(diceIn(set).map(codeOf)),
      ),
      dice.map((_, cell) => new Set(ways.map((way) => way[cell]))),
    );
  });
  fc.assert(property, { ...SEEDED, numRuns: 600 });
});

test('a level that cannot be solved is refused by the rule that makes it so', () => {
  const rules = [
    { type: 'cell-color', row: 0, col: 0, color: 'blue' },
    { type: 'cell-value', row: 1, col: 1, value: 3 },
    { type: 'colors-unique', line: 'col', index: 2 },
  ] as const;
  assert.throws(() => finish(solutionOf({ ...FREE, rules })), {
    name: 'InputError',
    message: /^rules\[1\]: The level cannot be solved/,
  });
});

test('the encoding for the view ends on the solution, in words', () => {
  const chapter = chapters[12];
  const encoding = encodingOf(chapter, portuguese);
  const { solutions } = finish(firstSolutions(encoding.problem, encoding));
  const codes = encoding
    .answer(solutions[0])
    .rows.flatMap(([, ...dice]) => dice.map((die) => die[0]));
  assert.deepEqual([solutions.length, codes], [1, chapter.solution!.map((code) => code[1])]);
  assert.equal(encoding.problem.primary[6], 'Linha 2, coluna 2');
  assert.match(encoding.answer(solutions[0]).rows[3][5], /^[1-6] [a-z]+$/);
});
