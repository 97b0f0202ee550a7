import assert from 'node:assert/strict';
import { test } from 'node:test';
import { InputError, parseLevel } from '../../../src/define/vitral.js';

const LEVEL = {
  id: 'porch',
  title: 'The Porch',
  rows: 2,
  cols: 2,
  dice: ['R1', 'R2', 'G3', 'B4'],
  rules: [
    { type: 'sum', line: 'row', index: 0, value: 3 },
    { type: 'cell-color', row: 1, col: 1, color: 'blue' },
  ],
};

function problemsOf(changes: object) {
  try {
    parseLevel(JSON.stringify({ ...LEVEL, ...changes }));
  } catch (error) {
    assert.ok(error instanceof InputError);
    return error.problems;
  }
  return [];
}

const placesOf = (changes: object) => problemsOf(changes).map(({ place }) => place);

test('reads a level, also as an editor or a blog engine leaves it', () => {
  const text = JSON.stringify(LEVEL, null, 2);
  const mangled = `\ufeff${text.replace(/"(.*?)"/g, '“$1”').replaceAll('\n ', '\r\n\u00a0')}`;
  assert.deepEqual(parseLevel(text), LEVEL);
  assert.deepEqual(parseLevel(mangled), LEVEL);
});

test('names each fault by its field', () => {
  const rule = (fields: object) => placesOf({ rules: [fields] });
  assert.deepEqual(problemsOf({ dice: ['R1'] }), [
    { place: 'dice', cause: 'A 2×2 window needs 4 dice, and this has 1.' },
  ]);
  assert.deepEqual(placesOf({ dice: ['R1', 'X2', 'G7', 4] }), ['dice[1]', 'dice[2]', 'dice[3]']);
  assert.deepEqual(rule({ type: 'product' }), ['rules[0].type']);
  assert.deepEqual(rule({ type: 'constructor' }), ['rules[0].type']);
  assert.deepEqual(rule({ type: 'ascending', line: 'col', index: 2 }), ['rules[0].index']);
  assert.deepEqual(rule({ type: 'sum', line: 'diagonal', index: 0 }), [
    'rules[0].line',
    'rules[0].value',
  ]);
  assert.deepEqual(rule({ type: 'cell-value', row: -1, col: 0, value: 7 }), [
    'rules[0].row',
    'rules[0].value',
  ]);
  assert.deepEqual(placesOf({ rules: [null] }), ['rules[0]']);
});

test('lists every fault at once', () => {
  const changes = { title: 3, dice: ['R1', 'R9'], rules: [{ type: 'lucky' }] };
  assert.deepEqual(placesOf(changes).sort(), ['dice', 'dice[1]', 'rules[0].type', 'title']);
});

test('a solution must use the dice and keep the rules', () => {
  assert.deepEqual(placesOf({ solution: ['R2', 'R1', 'G3', 'B4'] }), []);
  assert.deepEqual(placesOf({ solution: ['R1', 'R2', 'B4', 'B4'] }), ['solution[3]']);
  assert.deepEqual(problemsOf({ solution: ['R1', 'R2', 'B4', 'G3'] }), [
    { place: 'solution', cause: 'It breaks rules[1], of type cell-color.' },
  ]);
});

test('names the limit that is passed', () => {
  assert.match(problemsOf({ rows: 7 })[0].cause, /1 to 6/);
  assert.match(problemsOf({ rules: Array(201).fill(LEVEL.rules[0]) })[0].cause, /200 rules/);
  assert.match(problemsOf({ title: 'x'.repeat(100_000) })[0].cause, /100 kB/);
});

test('refuses what is not a level', () => {
  for (const text of ['', '{', '[]', 'null', '3'])
    assert.throws(() => parseLevel(text), InputError);
});
