import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import {
  countSolutions,
  InputError,
  parseProblem,
  solutions,
} from '../../../src/define/exact-cover.js';
import { FORMATS } from '../../../src/core/exact-cover/problem.js';
import { assertRefused, retypings } from './readings.js';

/** Each row as its name and the names of its columns, after the names of all the columns. */
function written(text: string) {
  const { primary, rows } = parseProblem(text);
  const lines = rows.map(
    ({ name = '', columns }) => `${name}:${columns.map((column) => primary[column]).join(' ')}`,
  );
  return [primary.join(' '), ...lines].join(' / ');
}

const SETS: [text: string, expected: string][] = [
  ['P = {10, 2}\nQ = {3}', '2 3 10 / P:10 2 / Q:3'],
  ['U = {c, b, a}\nP = {a, b}\nQ = ∅', 'c b a / P:a b / Q:'],
  [
    'Let X = {1, ..., 4} and S = {P, Q}, with\n- P = {1, 4};\n- Q = {2, 3}.',
    '1 2 3 4 / P:1 4 / Q:2 3',
  ],
  ['X = {1, 2}\nY = {1}\nZ = {2}', '1 2 / X:1 2 / Y:1 / Z:2'],
  ['P = {1, 2, 3}\nQ = {1}', '1 2 3 / P:1 2 3 / Q:1'],
  ['Team 1: {Ana Maria, Bo}\nTeam 2: {Bo}', 'Ana Maria Bo / Team 1:Ana Maria Bo / Team 2:Bo'],
  ['$S_{1} = \\{1, 2\\}$\n$S_{2} = \\{3\\}$', '1 2 3 / S1:1 2 / S2:3'],
  ['S = {{1, 2}, {3}}', '1 2 3 / :1 2 / :3'],
  ['P = {(1, 1), (1, 2)}\nQ = {(1,2)}', '(1,1) (1,2) / P:(1,1) (1,2) / Q:(1,2)'],
  ['P = {Tue, Wed}\nQ = {Fri}', 'Tue Wed Fri / P:Tue Wed / Q:Fri'],
  ['P = {0, 1}\nQ = {1}', '0 1 / P:0 1 / Q:1'],
];

test('sets are recognised unasked, with or without their universe', () => {
  for (const [text, expected] of SETS) {
    for (const typed of retypings(text)) assert.equal(written(typed), expected, typed);
    assert.deepEqual(parseProblem(text, { format: 'sets' }), parseProblem(text));
  }
});

test('a slip in a set is named by its line', () => {
  assertRefused('U = {1, 2, 3}\nP = {1}\nQ = {2, 4}', [3, /"4" is not in U/]);
  assertRefused('P = {1, 2}\nQ = {3, 3}', [2, /"3" is repeated/]);
  assertRefused('P = {1, 2\nQ = {3}', [1, /in braces/]);
  assertRefused('P = {1, 2}\nQ = 3, 4', [2, /in braces/]);
  assertRefused('P = {a, ..., f}', [1, /Write these elements out/]);
  assertRefused('U = {1, ..., 999999999}', [1, /100,000 columns/]);
  assertRefused(['1 2 3', 'sets'], [1, /no set here/]);
});

const GRID = '.2..\n4..1\n..4.\n3...';

test('a sudoku is read as people type it, and its solution keeps the givens', () => {
  const expected = parseProblem(GRID, { format: 'sudoku' });
  for (const text of [
    GRID.replaceAll('\n', ''),
    GRID.replaceAll('.', '0'),
    GRID.replace('...', '…'),
    'Monday\n. 2 | . .\n4 . | . 1\n----+----\n. . | 4 .\n3 . | . .',
    ',2,,\n4,,,1\n,,4,\n3,,,',
    '[[0,2,0,0],\n[4,0,0,1],\n[0,0,4,0],\n[3,0,0,0]]',
  ]) {
    for (const typed of retypings(text))
      assert.deepEqual(parseProblem(typed, { format: 'sudoku' }), expected, typed);
  }
  const digits = [...solutions(expected)].map((rows) =>
    rows
      .map((row) => expected.rows[row].name!)
      .sort()
      .map((name) => name.at(-1))
      .join(''),
  );
  assert.deepEqual(digits, ['1234432121433412']);
  assert.equal(countSolutions(parseProblem('.'.repeat(16), { format: 'sudoku' })), 288);
  assert.equal(parseProblem(`5${'0'.repeat(80)}`, { format: 'sudoku' }).rows.length, 721);
});

test('a slip in a sudoku is named by its line', () => {
  assertRefused([GRID.replace('4..1', '4.1'), 'sudoku'], [2, /has 4 cells, and this has 3/]);
  assertRefused([GRID.replace('3', '5'), 'sudoku'], [4, /"5" is not a digit from 1 to 4/]);
  assertRefused(['.'.repeat(80), 'sudoku'], [1, /This has 80 cells/]);
});

test('pieces are turned and flipped, on a board that may have holes', () => {
  const count = (text: string) => countSolutions(parseProblem(text, { format: 'polyomino' }));
  // An S fits a Z only when it is flipped.
  assert.equal(count('##\n ##\n\n ss\nss'), 1);
  // Four places for the gap of the U, with the bar in what is left.
  assert.equal(count('  ###\n  #.#\n  ###\n\n  UUU\n  U.U\n\n  III'), 4);
  // Three ways to lay three dominoes, which are told apart.
  assert.equal(count('###\n###\n\n##\n\n##\n\n##'), 3 * 6);
  assert.equal(count('🟦🟦\r\n \r\n🟥\r\n🟥'), 1);
  const names = (text: string) => parseProblem(text, { format: 'polyomino' }).primary.join(' ');
  assert.equal(names('###\n\nII\n\nO'), 'I O a1 b1 c1');
  assert.equal(names('###\n\n##\n\n#'), 'A B a1 b1 c1');
});

test('a slip among the pieces is named by its line', () => {
  assertRefused(['##\n##', 'polyomino'], [1, /then each piece/]);
  assertRefused(['##\n##\n\nAA  BB', 'polyomino'], [4, /several parts/]);
  assertRefused(['##\n\n..', 'polyomino'], [3, /no squares/]);
});

test('where the form is in doubt, the error names format, and format settles it', () => {
  assertRefused(GRID, [1, /a sudoku.*format/]);
  assertRefused(GRID.replaceAll('\n', ''), [1, /a sudoku.*format/]);
  assertRefused('##\n##\n\n##\n\n##', [1, /its pieces.*format/]);
  assertRefused('Name,Mon,Tue', [1, /no rows.*format/]);
  assertRefused('P = {1, 0}\nQ = {0, 1}', [1, /sets, or rows.*format/]);
  assert.equal(countSolutions(parseProblem('P = {1, 0}\nQ = {0, 1}', { format: 'sets' })), 2);
  assert.equal(countSolutions(parseProblem('P = {1, 0}\nQ = {0, 1}', { format: 'matrix' })), 1);
  assert.deepEqual(parseProblem('0 1\n1', { format: 'dlx' }).primary, ['0', '1']);
  assert.throws(() => parseProblem('A', { format: 'csv' as 'dlx' }), /format: .*dlx, matrix, sets/);
});

test('any text in any format gives a sound problem or an InputError', () => {
  const unit = fc.constantFrom(...'012.#A=,;{}<>()"/', ' ', '\t', '\n', '\n\n', 'U = {', '1, 2}');
  const property = fc.property(
    fc.string({ unit, maxLength: 20, size: 'max' }),
    fc.constantFrom(undefined, ...FORMATS),
    (text, format) => {
      let problem;
      try {
        problem = parseProblem(text, { format });
      } catch (error) {
        return assert.ok(error instanceof InputError, String(error));
      }
      assert.ok(countSolutions(problem, { limit: 1 }) <= 1);
    },
  );
  fc.assert(property, { seed: 4, numRuns: 5000 });
});

test('a universe is known by its place too, and one that may be a row is asked about', () => {
  for (const [text, expected] of [
    ['E = {a, b, c}\nS1 = {a}\nS2 = {b, c}', 'a b c / S1:a / S2:b c'],
    ['N = {1, ..., 3}\nA = {1}\nB = {2}', '1 2 3 / A:1 / B:2'],
    ['{ p q r }\n{\n  { p q }\n  { r }\n}', 'p q r / :p q / :r'],
    ['{p q}\n{p}\n{q}', 'p q / :p q / :p / :q'],
    ['S1 = {1, 2}\nS2 = {1}\nS3 = {2}', '1 2 / S1:1 2 / S2:1 / S3:2'],
    ['Ana = {1}\nBo = {2}\nCy = {1, 2}', '1 2 / Ana:1 / Bo:2 / Cy:1 2'],
    ['U = {1, 2}\nAll = {1, 2}\nAna = {1}', '1 2 / All:1 2 / Ana:1'],
  ]) {
    for (const typed of retypings(text)) assert.equal(written(typed), expected, typed);
  }
  assertRefused('Days = {Mon, Tue}\nAna = {Mon}\nBo = {Tue}', [1, /Days .* universe or a row/]);
  assertRefused('S1 = {1}\nS2 = {2}\nE = {1, 2}', [3, /E .* universe or a row/]);
});

test('beside ticks a cross is a 0, and alone it is a 1', () => {
  for (const [yes, no] of ['✓×', '✔✗', '✓x', '✅❌', ['✔️', '✖️'], '×.', '✗-']) {
    const text = `\tMon\tTue\nAna\t${yes}\t${no}\nBo\t${no}\t${yes}\nCy\t${yes}\t${yes}`;
    for (const typed of [text, text.replaceAll('\t', ' ')].flatMap(retypings))
      assert.equal(written(typed), 'Mon Tue / Ana:Mon / Bo:Tue / Cy:Mon Tue', typed);
  }
  for (const no of ['×', ''])
    assert.equal(written(`Name,Mon,Tue,\nAna,✓,${no},\nBo,${no},✓,`), 'Mon Tue / Ana:Mon / Bo:Tue');
  assertRefused('P Q\na ● x\nb x ●', [2, /Both "●" and "x" stand for 1/]);
});

test('a first line of counts is passed over where it fits, and else names columns', () => {
  for (const [text, expected] of [
    ['2 3\n1 1 0\n0 0 1', 'A B C / :A B / :C'],
    ['3 2\n0 1 1\n1 0 0', 'A B C / :B C / :A'],
    ['2 2\n1 0\n0 1', 'A B / :A / :B'],
    ['3 2\nc0 c1 c2\nc0 c1\nc2', 'c0 c1 c2 / :c0 c1 / :c2'],
    ['2 1\n1 2\n1', '2 1 / :1 2 / :1'],
  ]) {
    for (const typed of retypings(text)) assert.equal(written(typed), expected, typed);
  }
  assertRefused('3 3\n1 1 0\n0 0 1', [1, /the matrix is 2 × 3/]);
  assertRefused('3 2\nc0 c1 c2\nc0 c1\nc3', [4, /"c3" is unknown/]);
});

test('a semicolon can be a colour, and costs are refused by name', () => {
  assert.deepEqual(parseProblem('p q | s\np s:;\nq s:;').rows[1].colors, [null, ';']);
  assertRefused('p q\np |4\nq $1\np q | 6', [2, /costs/], [3, /costs/], [4, /costs/]);
});

test('dashes are blanks in a sudoku, also for a whole row', () => {
  const expected = parseProblem('.2..\n....\n..4.\n3...', { format: 'sudoku' });
  for (const text of [
    '- 2 - -\n- - - -\n- - 4 -\n3 - - -',
    '-2|--\n--|--\n--+--\n--|4-\n3-|--',
    '-2--------4-3---',
  ])
    assert.deepEqual(parseProblem(text, { format: 'sudoku' }), expected, text);
  assertRefused('- 2 - -\n4 - - 1\n- - 4 -\n3 - - -', [1, /a sudoku.*format/]);
});

test('several sudokus, and givens that clash, are named', () => {
  assertRefused([`${GRID}\n\n${GRID}`, 'sudoku'], [6, /several sudokus here, 2/]);
  assertRefused([`${GRID.replaceAll('\n', '')}\n`.repeat(4), 'sudoku'], [2, /several.*4/]);
  assertRefused(
    ['1..1\n.1..\n....\n...1', 'sudoku'],
    [1, /1 in row 1, column 4 clashes with the 1 in row 1, column 1: .* same row/],
    [2, /same box/],
    [4, /same column/],
  );
});

test('ranges and pieces cannot stand for more than a million 1s', () => {
  assertRefused('A = {1, ..., 90000}\n'.repeat(20), [12, /1,000,000 1s/]);
  const block = (side: number) => `${'#'.repeat(side)}\n`.repeat(side);
  const pieces = [block(31), ...Array(100).fill(block(15))].join('\n');
  assert.throws(() => parseProblem(pieces, { format: 'polyomino' }), /1,000,000 1s/);
});
