import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import {
  formatDlx,
  InputError,
  parseProblem,
  steps,
  type Problem,
} from '../../../src/define/exact-cover.js';
import { arbitraryProblem, KNUTH, named } from './arbitrary-problem.js';
import { assertRefused, retypings } from './readings.js';
import { SLOW } from '../../support/thorough.js';

const RUNS = { seed: 2, numRuns: 400 };

test('DLX text has comments, secondary columns, colours, long names and named rows', () => {
  const text = [
    '| Who sits where | and why',
    "breakfast_table B' | seat lamp",
    'early bird: breakfast_table seat:window',
    '|-------|',
    "B' seat:window lamp",
    'lamp:on',
    "B': B'",
  ].join('\n');
  for (const typed of retypings(text)) {
    assert.deepEqual(parseProblem(typed), {
      primary: ['breakfast_table', "B'"],
      secondary: ['seat', 'lamp'],
      rows: [
        { name: 'early bird', columns: [0, 2], colors: [null, 'window'] },
        { columns: [1, 2, 3], colors: [null, 'window', null] },
        { columns: [3], colors: ['on'] },
        { name: "B'", columns: [1] },
      ],
    });
  }
});

test('DLX columns may have names that look like the cells of a matrix', () => {
  const heads = ['00 01 10 11', '1 2 3 4', '0 1 2 3', 'x y z w', '0,0 0,1 1,0 1,1', '0 1 | 2 3'];
  for (const head of heads) {
    const names = head.split(' ').filter((name) => name !== '|');
    const [a, b, c, d] = names;
    const { primary, secondary, rows } = parseProblem(`${head}\n${a} ${b}\n${c} ${d}\n${b}`);
    assert.deepEqual([...primary, ...secondary], names);
    assert.deepEqual(rows, [{ columns: [0, 1] }, { columns: [2, 3] }, { columns: [1] }]);
  }
  assert.deepEqual(parseProblem('x\nx').primary, ['x']);
  assert.deepEqual(parseProblem('| DLX\n0 1\n1 0').rows, [{ columns: [1, 0] }]);
});

test('DLX text is read as other solvers write it', () => {
  const expected = parseProblem('p q | z\np z:1\nq z:1\np q');
  for (const text of [
    '// three rows\np q | z\np z:1 // the first\nq z:1\np q',
    '# three rows\np q | z\np z:1\n% and then\nq z:1\np q',
    '< p q > [ z ]\np z:1; q z:1;\np\nq;',
    'p q | z\np z:1;\nq z:1;\np q;',
  ]) {
    for (const typed of retypings(text)) assert.deepEqual(parseProblem(typed), expected, typed);
  }
  assert.deepEqual(parseProblem('# a\n# a\na').primary, ['#', 'a']);
  assert.equal(parseProblem('tea milk\ntea with milk: tea milk').rows[0].name, 'tea with milk');
  assertRefused('< p q >\np;\n\nq; r;', [4, /"r" is unknown/]);
});

test('broken JSON around a 9 MB string is an InputError', SLOW, () => {
  for (const inside of ['a'.repeat(9e6), '\\n'.repeat(45e5)]) {
    assertRefused(`{"primary": ["${inside}"]\n"rows": []}`, [2, /expected a comma/]);
    assertRefused(`{"primary": ["${inside}`, [1, /unfinished string/]);
    assertRefused(`{"primary" "${inside}"}`, [1, /^.{0,120}$/]);
  }
});

test('a table in the comments is a comment', () => {
  assert.deepEqual(parseProblem('| a | b |\n|---|---|\n| 1 | 0 |\nA B\nA B').primary, ['A', 'B']);
});

test('every fault of DLX text is named by its line and cause', () => {
  assertRefused('A B\nA C\n\nB B', [2, /"C" is unknown/], [4, /"B" is repeated/]);
  assertRefused('| note\nA B A\nA', [2, /"A" is repeated/]);
  assertRefused('A | A\nA', [1, /"A" is repeated/]);
  assertRefused('A B | X\nA:red X:red', [2, /"A" is primary/]);
  assertRefused('A | X\nA X: red', [2, /colour must follow/], [2, /"red" is unknown/]);
  assertRefused('2|A 0:3|B C\nA B', [1, /"2\|A" has a multiplicity/], [1, /multiplicity/]);
  assertRefused('A | X | Y\nA', [1, /one "\|"/]);
  assertRefused('A X:1\nA', [1, /colon/]);
  assertRefused('00 01\n00 11', [2, /"11" is unknown/]);
  assertRefused('1 2 3\n1 2\n3 0', [3, /"0" is unknown/]);
  assertRefused('A B\nA x', [2, /"x" is unknown/]);
  for (const empty of ['', ' \n', '| only a comment']) assertRefused(empty, [1, /no line names/]);
});

test('text past a limit is refused, and the message names the limit', SLOW, () => {
  assert.throws(() => parseProblem('A\n'.repeat(5_000_001)), /10 MB/);
  assertRefused(named('c', 100_001).join(' '), [1, /100,000 columns/]);
  assertRefused('1'.repeat(100_001), [1, /100,000 columns/]);
  assertRefused('A\n'.repeat(500_002), [500_002, /500,000 rows/]);
  assertRefused('1\n'.repeat(500_001), [500_001, /500,000 rows/]);
  const wide = { primary: named('c', 100_001), rows: [] };
  assert.throws(() => parseProblem(JSON.stringify(wide)), /100,000 columns/);
  assert.equal(parseProblem(named('c', 100_000).join(' ')).primary.length, 100_000);
});

test('a problem is read from JSON', () => {
  for (const typed of retypings(JSON.stringify(KNUTH, null, 2))) {
    assert.deepEqual(parseProblem(typed), KNUTH);
  }
  assertRefused('{\n"primary": ["A"]\n"rows": []}', [3, /not JSON/]);
});

test('any text gives a sound problem or an InputError', () => {
  const piece = fc.constantFrom(...'01x.AB2:|,;[]{}"-=#&', ' ', ' ', '\t', '\n', '\n', '1 0', '--');
  const property = fc.property(fc.string({ unit: piece, maxLength: 24, size: 'max' }), (text) => {
    let problem;
    try {
      problem = parseProblem(text);
    } catch (error) {
      return assert.ok(error instanceof InputError, String(error));
    }
    assert.ok([...steps(problem)].length > 0);
  });
  fc.assert(property, { ...RUNS, numRuns: 5000 });
});

test('formatDlx shortens what other solvers would refuse, and keeps it in comments', () => {
  const problem: Problem = {
    primary: ['House 2 · Pet', 'A'],
    secondary: ['zebra'],
    rows: [
      { name: 'Clue 1: zebra', columns: [0, 2], colors: [null, 'second'] },
      { columns: [] },
      { columns: [1] },
    ],
  };
  const text = [
    '| DLX',
    '| column House2Pe = House 2 · Pet',
    '| color s = second',
    'House2Pe A | zebra',
    '| row = Clue 1: zebra',
    'House2Pe zebra:s',
    '| empty row',
    'A',
    '',
  ].join('\n');
  assert.equal(formatDlx(problem), text);
  assert.deepEqual(parseProblem(text), problem);
});

function renamed(names: fc.Arbitrary<string>): fc.Arbitrary<Problem> {
  const pool = fc.array(names, { minLength: 25, maxLength: 25 });
  return fc.tuple(arbitraryProblem(1), pool).map(([{ primary, secondary, rows }, pool]) => ({
    primary: primary.map((_, column) => pool[column]),
    secondary: secondary.map((_, column) => pool[6 + column]),
    rows: rows.map(({ columns, colors }, row) => ({
      name: pool[11 + row],
      columns,
      ...(colors && { colors: colors.map((c) => c && (pool[c === 'r' ? 9 : 10] || 'none')) }),
    })),
  }));
}

test('what formatDlx writes is read back as it was', () => {
  const names = fc.constantFrom(
    ...['0', '1', 'x', '|', 'a:', 'a: b', '2|A', '{"', 'é', 'House 2 · Pet', 'House 2 · Pets'],
    ...['```', 'House2Pe', 'row = 1', '| empty row', '---', '1,0', '猫'],
  );
  const property = fc.property(renamed(names), (problem) => {
    assert.deepEqual(parseProblem(formatDlx(problem)), problem);
  });
  fc.assert(property, RUNS);
});

test("whatever the names hold, the search is the same and the text is in Knuth's bounds", () => {
  const unit = fc.constantFrom(...'a1 :|\n\r\t\u00a0\u2028\u200b“"’\'e\u0301😀');
  const property = fc.property(renamed(fc.string({ unit, maxLength: 4 })), (problem) => {
    const text = formatDlx(problem);
    assert.deepEqual([...steps(parseProblem(text))], [...steps(problem)]);
    for (const line of text.trim().split('\n')) {
      if (line.startsWith('|')) continue;
      for (const word of line.split(' ')) assert.match(word, /^(\||[!-9;-{}~]{1,8}(:[!-~])?)$/);
    }
  });
  fc.assert(property, RUNS);
});
