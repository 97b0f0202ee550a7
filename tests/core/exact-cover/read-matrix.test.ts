import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseProblem, type Problem } from '../../../src/define/exact-cover.js';
import { assertRefused, retypings } from './readings.js';

/** The matrix 101 / 010 / 110, under the given labels. */
function matrix(columns = 'A,B,C', rows = '', primaries = 3): Problem {
  const names = rows.split(',');
  return {
    primary: columns.split(',').slice(0, primaries),
    secondary: columns.split(',').slice(primaries),
    rows: [[0, 2], [1], [0, 1]].map((columns, row) =>
      names[row] ? { name: names[row], columns } : { columns },
    ),
  };
}

const BARE = matrix();
const HEADED = matrix('P,Q,R');
const NAMED = matrix('A,B,C', 'a,b,c');
const BOTH = matrix('P,Q,R', 'a,b,c');

const FORMS: [form: string, text: string, expected: Problem][] = [
  ['spaces', '1 0 1\n0 1 0\n1 1 0', BARE],
  ['commas', '1,0,1\n0,1,0\n1,1,0', BARE],
  ['commas and spaces', '1, 0, 1\n0, 1, 0\n1, 1, 0', BARE],
  ['trailing commas', '1,0,1,\n0,1,0,\n1,1,0,', BARE],
  ['trailing commas but one', '1,0,1,\n0,1,0,\n1,1,0', BARE],
  ['semicolons', '1;0;1\n0;1;0\n1;1;0', BARE],
  ['tabs', '1\t0\t1\n0\t1\t0\n1\t1\t0', BARE],
  ['tabs and empty cells', '1\t\t1\n\t1\t\n1\t1\t', BARE],
  ['tabs, trimmed at the ends', '1\t\t1\n\t1\n1\t1', BARE],
  ['digits run together', '101\n010\n110', BARE],
  ['dots and crosses', 'x . x\n. X .\nx x .', BARE],
  ['dots and crosses run together', 'x.x\n.x.\nxx.', BARE],
  ['hashes run together', '#.#\n.#.\n##.', BARE],
  ['hashes', '# . #\n. # .\n# # .', BARE],
  ['dashes', '1 - 1\n- 1 -\n1 1 -', BARE],
  ['truth values', 'TRUE,FALSE,TRUE\nFALSE,TRUE,FALSE\nTRUE,TRUE,FALSE', BARE],
  ['decimals', '1,00;0,00;1,00\n0,00;1,00;0,00\n1,00;1,00;0,00', BARE],
  ['exponents', '1.0e+00 0.0e+00 1.0e+00\n0.0e+00 1.0e+00 0.0e+00\n1E+00 1E+00 0E+00', BARE],
  ['a column of missing labels', 'Set,P,Q,R\n,1,0,1\n,0,1,0\n,1,1,0', HEADED],
  [
    'labels of two words',
    'big red 1 0 1\nbig blue 0 1 0\npale red 1 1 0',
    matrix('A,B,C', 'big red,big blue,pale red'),
  ],
  ['a list of lists', '[[1,0,1],[0,1,0],[1,1,0]]', BARE],
  ['a list of lists on lines', '[\n  [1, 0, 1],\n  [0, 1, 0],\n  [1, 1, 0],\n]', BARE],
  ['an assignment', 'const m = [\n  [1, 0, 1],\n  [0, 1, 0],\n  [1, 1, 0]\n];', BARE],
  ['NumPy', 'np.array([[1, 0, 1],\n  [0, 1, 0],\n  [1, 1, 0]])', BARE],
  ['printed NumPy', '[[1. 0. 1.]\n [0. 1. 0.]\n [1. 1. 0.]]', BARE],
  ['MATLAB', 'M = [1 0 1; 0 1 0; 1 1 0]', BARE],
  ['MATLAB on lines', '[1 0 1;\n0 1 0;\n1 1 0]', BARE],
  ['MATLAB without brackets', '1 0 1; 0 1 0; 1 1 0', BARE],
  ['braces', '{{1,0,1},{0,1,0},{1,1,0}}', BARE],
  ['parentheses', '(1 0 1)\n(0 1 0)\n(1 1 0)', BARE],
  ['bars at the sides', '| 1 0 1 |\n| 0 1 0 |\n| 1 1 0 |', BARE],
  ['LaTeX', '\\begin{pmatrix}\n1 & 0 & 1 \\\\\n0 & 1 & 0 \\\\\n1 & 1 & 0\n\\end{pmatrix}', BARE],
  ['comments', '| a remark\n# another\n1 0 1\n0 1 0\n// a third\n1 1 0', BARE],
  ['column labels', 'P Q R\n1 0 1\n0 1 0\n1 1 0', HEADED],
  ['column labels run together', 'PQR\n101\n010\n110', HEADED],
  ['column labels over digits run together', 'P Q R\n101\n010\n110', HEADED],
  ['column labels over a rule', 'P Q R\n-----\n1 0 1\n0 1 0\n1 1 0', HEADED],
  ['column labels over lists', 'P Q R\n[1 0 1]\n[0 1 0]\n[1 1 0]', HEADED],
  ['column labels over empty cells', 'P\tQ\tR\nx\t\tx\n\tx\nx\tx', HEADED],
  ['a title and empty rows', 'My matrix,,\n,,\nP,Q,R\n1,0,1\n,,\n0,1,0\n1,1,0', HEADED],
  ['a title over spaces', 'First exercise\n\nP Q R\n1 0 1\n0 1 0\n1 1 0', HEADED],
  ['columns x, y, z', 'x y z\n1 0 1\n0 1 0\n1 1 0', matrix('x,y,z')],
  ['columns from 1', '1 2 3\n1 0 1\n0 1 0\n1 1 0', matrix('1,2,3')],
  ['columns from 0', '0 1 2\n1 0 1\n0 1 0\n1 1 0', matrix('0,1,2')],
  ['columns that look like cells', '00 01 10\n1 0 1\n0 1 0\n1 1 0', matrix('00,01,10')],
  ['row labels', 'a 1 0 1\nb 0 1 0\nc 1 1 0', NAMED],
  ['row labels with colons', 'a: 1 0 1\nb: 0 1 0\nc: 1 1 0', NAMED],
  ['row labels with colons and commas', 'a: 1,0,1\nb: 0,1,0\nc: 1,1,0', NAMED],
  ['row labels and lists', 'a = [1, 0, 1]\nb = [0, 1, 0]\nc = [1, 1, 0]', NAMED],
  ['row labels and digits run together', 'a 101\nb 010\nc 110', NAMED],
  ['some row labels', 'a: 1 0 1\n0 1 0\n1 1 0', matrix('A,B,C', 'a')],
  ['rows x, y, z', 'x 1 0 1\ny 0 1 0\nz 1 1 0', matrix('A,B,C', 'x,y,z')],
  ['numbered rows', '1 1 0 1\n2 0 1 0\n3 1 1 0', matrix('A,B,C', '1,2,3')],
  ['Row 1', 'Row 1 1 0 1\nRow 2 0 1 0\nRow 3 1 1 0', matrix('A,B,C', 'Row 1,Row 2,Row 3')],
  ['long labels', 'big red 1 0 1\nb 0 1 0\nc 1 1 0', matrix('A,B,C', 'big red,b,c')],
  ['both labels', '  P Q R\na 1 0 1\nb 0 1 0\nc 1 1 0', BOTH],
  ['both labels and a corner', 'row P Q R\na 1 0 1\nb 0 1 0\nc 1 1 0', BOTH],
  ['both labels and lines', '  | P Q R\n--+------\na | 1 0 1\nb | 0 1 0\nc | 1 1 0', BOTH],
  ['a sheet', '\tP\tQ\tR\na\t1\t\t1\nb\t\t1\t\nc\t1\t1\t', BOTH],
  ['a trimmed sheet', 'P\tQ\tR\na\t1\t\t1\nb\t\t1\t\nc\t1\t1', BOTH],
  ['a sheet with a corner', 'Set\tP\tQ\tR\na\t1\t\t1\nb\t\t1\nc\t1\t1', BOTH],
  ['a sheet with unused columns', ',,P,Q,R,,\n,a,1,0,1,,\n,b,0,1,0,,\n,c,1,1,0,,', BOTH],
  [
    'Markdown',
    '| | P | Q | R |\n|-|:-:|-|-|\n| a | 1 | | 1 |\n| b | | 1 | |\n| c | 1 | 1 | |',
    BOTH,
  ],
  ['bare Markdown', 'P | Q | R\n--- | --- | ---\n1 | 0 | 1\n0 | 1 | 0\n1 | 1 | 0', HEADED],
  ['bars between all cells', 'P | Q | R\n1 | 0 | 1\n0 | 1 | 0\n1 | 1 | 0', HEADED],
  ['numbers on both sides', '  0 1 2\n0 1 0 1\n1 0 1 0\n2 1 1 0', matrix('0,1,2', '0,1,2')],
  ['the same letters on both sides', 'A B C\nA 1 0 1\nB 0 1 0\nC 1 1 0', matrix('A,B,C', 'A,B,C')],
  [
    'quoted cells',
    '"","P ""1""",Q;q,R r\n"a (1)","1","0","1"\nb: two,0,1,0\nc,1,1,0',
    matrix('P "1",Q;q,R r', 'a (1),b: two,c'),
  ],
  [
    'rows named as sets',
    '\tP\tQ\tR\n{1,3}\t1\t0\t1\n{2}\t0\t1\t0\n{1}\t1\t1\t0',
    { ...BOTH, rows: BOTH.rows.map((row, i) => ({ ...row, name: ['{1,3}', '{2}', '{1}'][i] })) },
  ],
  [
    'columns named as squares',
    '(0,0) (0,1) (1,0)\n1 0 1\n0 1 0\n1 1 0',
    { ...BARE, primary: ['(0,0)', '(0,1)', '(1,0)'] },
  ],
  ['a lone quote in a label', '3" nail,Q,R\n1,0,1\n0,1,0\n1,1,0', matrix('3" nail,Q,R')],
  [
    'row labels of 0s and 1s',
    'Bus,P,Q,R\n10,1,0,1\n11,0,1,0\n100,1,1,0',
    matrix('P,Q,R', '10,11,100'),
  ],
  [
    'labels that start with #',
    '# id;P;Q;R\n# first;1;0;1\nb;0;1;0\nc;1;1;0',
    matrix('P,Q,R', '# first,b,c'),
  ],
  ['yes and no', 'P Q R\na Yes No Yes\nb No Yes No\nc Yes Yes No', BOTH],
  ['Y and N', ',P,Q,R\na,Y,N,Y\nb,N,Y,N\nc,Y,Y,N', BOTH],
  ['a German sheet', 'P;Q;R\nWAHR;FALSCH;WAHR\nFALSCH;WAHR;FALSCH\nWAHR;WAHR;FALSCH', HEADED],
  ['R', '     [,1] [,2] [,3]\n[1,] 1 0 1\n[2,] 0 1 0\n[3,] 1 1 0', matrix('V1,V2,V3', '1,2,3')],
  ['a bar among the labels', 'P Q | R\n1 0 1\n0 1 0\n1 1 0', matrix('P,Q,R', '', 2)],
  ['a bar in every line', 'P Q | R\na 1 0 | 1\nb 0 1 | 0\nc 1 1 | 0', matrix('P,Q,R', 'a,b,c', 2)],
  ['a bar and no labels', '1 0 | 1\n0 1 | 0\n1 1 | 0', matrix('A,B,C', '', 2)],
];

for (const [form, text, expected] of FORMS) {
  test(`a matrix is read from ${form}`, () => {
    for (const typed of retypings(text)) assert.deepEqual(parseProblem(typed), expected, typed);
  });
}

test('the smallest matrices are matrices, although they would pass for DLX', () => {
  const ones = (text: string) => parseProblem(text).rows.map(({ columns }) => columns);
  assert.deepEqual(ones('1'), [[0]]);
  assert.deepEqual(ones('1 0\n0 1'), [[0], [1]]);
  assert.deepEqual(ones('1\t\n\t1'), [[0], [1]]);
  assert.deepEqual(ones('10\n10'), [[0], [0]]);
  assert.deepEqual(ones('A\n1\n0'), [[0], []]);
  assert.deepEqual(ones('1 2\n1 0\n0 1'), [[0], [1]]);
  assert.deepEqual(ones('1 0 1'), [[0, 2]]);
  assert.deepEqual(ones('a 1 0 1'), [[0, 2]]);
});

test('a column with no 1 in it is kept', () => {
  assert.deepEqual(parseProblem('0 1 0\n0 1 0').primary, ['A', 'B', 'C']);
  assert.deepEqual(parseProblem('P\tQ\tR\n\t1\t\n\t1').primary, ['P', 'Q', 'R']);
  assert.deepEqual(parseProblem(',1,\n,1,').primary, ['A', 'B', 'C']);
});

test('columns after Z are AA, AB, …', () => {
  assert.deepEqual(parseProblem('1'.repeat(28)).primary.slice(-3), ['Z', 'AA', 'AB']);
});

test('a slip in a matrix is named by its line, and never read as a label', () => {
  assertRefused('1 0 1\n0 1\n1 1 0', [2, /ragged/]);
  assertRefused('1 0\n0 1 1\n1 1', [2, /ragged/]);
  assertRefused('1 0\n1', [2, /ragged/]);
  assertRefused('10\n010\n110', [1, /ragged/]);
  assertRefused('1,0,1\n0,1\n1,1,0', [2, /ragged/]);
  assertRefused('P Q\n1 0 1\n0 1 1', [2, /ragged/], [3, /ragged/]);
  assertRefused('P Q R\na 1 0 1\nb 0 1', [3, /ragged/]);
  assertRefused('P\tQ\n1\t\n\t1\t1', [3, /ragged/]);
  assertRefused('1 0 2\n0 1 0', [1, /"2" is not 0 or 1/]);
  assertRefused('1 0\n2 1', [2, /"2"/]);
  assertRefused('1 0 1\nl 1 0\n1 1 0', [2, /"l"/]);
  assertRefused('1 0 1\no 1 0', [2, /"o"/]);
  assertRefused('101\n012\n110', [2, /"2"/]);
  assertRefused('P Q R\n\n1 2 0\n0 1 0\n0 1', [3, /"2"/], [5, /ragged/]);
  assertRefused('Set,P,Q\na,NaN,0\nb,0,1', [2, /"NaN"/]);
  assertRefused('P,Q\nyes,no\n1,0', [2, /"yes"/], [2, /"no"/]);
  assertRefused('Set,Soup,Wine\na,yes,no\nb,1,0', [2, /"yes"/], [2, /"no"/]);
  assertRefused('Soup Wine\na 1 2\nb 0 1\nc 1 0', [2, /"2"/]);
  assertRefused('P,"Q\nq",R\n1,0,1\n0,2,0', [4, /"2"/]);
  assertRefused('P Q P\n1 0 1', [1, /"P" is repeated/]);
});

test('takes rows named x and y for labelled rows', () => {
  const { rows } = parseProblem('x 1 0\ny 0 1');
  assert.deepEqual(
    rows.map(({ name, columns }) => [name, columns]),
    [
      ['x', [0]],
      ['y', [1]],
    ],
  );
});

test('reads two columns as pandas saves and prints them', () => {
  for (const text of [',0,1\n0,1,1\n1,0,1', '   0  1\n0  1  1\n1  0  1']) {
    const rows = [
      { name: '0', columns: [0, 1] },
      { name: '1', columns: [1] },
    ];
    assert.deepEqual(parseProblem(text), { primary: ['0', '1'], secondary: [], rows });
  }
});
