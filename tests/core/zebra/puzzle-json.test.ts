import assert from 'node:assert/strict';
import { test } from 'node:test';
import '../../../src/define/zebra.js';
import { isInputError } from '../../../src/core/shared/input-error.js';
import { range } from '../../../src/core/shared/range.js';
import { deduce } from '../../../src/core/zebra/deduce/deduce.js';
import { toExactCover } from '../../../src/language/zebra/encodings.js';
import { generate } from '../../../src/language/zebra/generate.js';
import { nameFact, numberFact } from '../../../src/core/zebra/naming.js';
import { parsePuzzle } from '../../../src/authoring/parse-puzzle.js';
import { checkPuzzle } from '../../../src/language/zebra/clue-texts.js';
import type { Fact, Puzzle } from '../../../src/core/zebra/puzzle.js';
import { solve } from '../../../src/core/zebra/solve.js';

const categories = [
  { name: 'House', values: ['1', '2', '3'] },
  { name: 'Pet', values: ['cat', 'dog', 'fish'] },
  { name: 'Age', values: ['3', '5', '9'], amounts: [3, 5, 9] },
];

function withFacts(...facts: unknown[]): unknown {
  return { street: true, categories, clues: [{ text: 'A clue.', facts }] };
}

function faultsOf(data: unknown): string[] {
  try {
    checkPuzzle(data);
    return [];
  } catch (error) {
    assert.ok(isInputError(error));
    return error.problems.map(({ place, cause }) => `${place}: ${cause}`);
  }
}

test('a street gets its numbers, $schema goes, and the input is left alone', () => {
  const puzzle = checkPuzzle({ $schema: 'puzzle.json', street: true, categories, clues: [] });
  assert.deepEqual(puzzle.categories[0].amounts, [1, 2, 3]);
  assert.ok(!('$schema' in puzzle) && !('amounts' in categories[0]));
  assert.deepEqual(checkPuzzle(puzzle), puzzle);
});

test('every fault of every fact is named by its field', () => {
  const faults = faultsOf(
    withFacts(
      { kind: 'same', values: ['cat', 'cow', '3'] },
      { kind: 'apart', values: ['cat', 'dog'], by: 'Pet' },
      { kind: 'either', values: ['cat', '1', '2'], not: true, gap: 1, by: 'Age' },
      { kind: 'before', values: ['cat', ['Pet', '1']], by: 'Height', gap: 0 },
    ),
  );
  assert.deepEqual(
    faults.map((fault) => fault.replace('clues[0].facts', '')),
    [
      '[0].values: "same" takes 2 values, and this has 3.',
      '[0].values[1]: There is no value "cow".',
      '[0].values[2]: "3" stands in several categories: write ["category", "3"].',
      '[1].by: "apart" needs an ordered category, and "Pet" has no amounts.',
      '[1].gap: "apart" needs a gap.',
      '[2].by: "either" compares nothing.',
      '[2].gap: "either" takes no gap.',
      '[3].values[1]: There is no value ["Pet","1"].',
      '[3].by: There is no category "Height".',
      '[3].gap: A gap must be a number above 0.',
    ],
  );
});

test('every fault of every category is named by its field', () => {
  const faults = faultsOf({
    street: true,
    categories: [
      { name: 'House', values: ['a', 'b', 'c'], amounts: [1, 3, 2] },
      { name: 'House', values: ['cat', 'cat', ' '], icons: ['cat'] },
      { name: 'Age', values: ['x', 'y'], amounts: [4, 4] },
    ],
    clues: [{ text: '', facts: [] }],
  });
  assert.deepEqual(
    faults.map((fault) => fault.split(':')[0]),
    [
      'categories[0].amounts[2]',
      'categories[1].name',
      'categories[1].values[1]',
      'categories[1].values[2]',
      'categories[1].icons',
      'categories[2].values',
      'categories[2].amounts[1]',
      'clues[0].text',
      'clues[0].facts',
    ],
  );
});

test('a limit is named', () => {
  const clue = { text: 'A clue.', facts: [{ kind: 'first', values: ['cat'] }] };
  const long = { name: 'Long', values: range(11).map(String) };
  assert.match(faultsOf({ categories, clues: range(301).map(() => clue) })[0], /at most 300 clues/);
  assert.match(faultsOf({ categories: [long, long], clues: [] })[0], /at most 10 values/);
  assert.match(
    faultsOf({ categories: range(13).map(() => categories[0]), clues: [] })[0],
    /at most 12 categories/,
  );
  assert.match(faultsOf({ street: true, categories: [], clues: [] })[0], /at least 2 categories/);
});

test('the public functions refuse what is not a puzzle', () => {
  for (const data of [
    undefined,
    null,
    7,
    'text',
    [],
    {},
    withFacts({ kind: 'likes', values: [] }),
  ]) {
    for (const run of [solve, deduce, toExactCover]) {
      assert.throws(() => run(data as Puzzle), { name: 'InputError' });
    }
  }
});

test('facts go to numbers and back, with a category only where a name needs it', () => {
  const fact: Fact = {
    kind: 'after',
    values: ['dog', ['House', '3']],
    by: 'Age',
    gap: 2,
    not: true,
  };
  const numbered = numberFact(categories, fact);
  assert.deepEqual(numbered, { ...fact, values: [4, 2], by: 2 });
  assert.deepEqual(nameFact(categories, numbered), fact);
  assert.deepEqual(nameFact(categories, { kind: 'last', values: [3], by: 0 }), {
    kind: 'last',
    values: ['cat'],
  });
});

test('reads JSON that was pasted with its Markdown fence', () => {
  const puzzle = generate({ seed: 1 });
  assert.deepEqual(parsePuzzle(`\`\`\`json\n${JSON.stringify(puzzle, null, 2)}\n\`\`\`\n`), puzzle);
});

const CAT_FIRST = { kind: 'first', values: ['cat'] };

test('every fault of an expression is named by its field, however deep it lies', () => {
  const faults = faultsOf(
    withFacts(
      { kind: 'any', of: [] },
      { kind: 'all' },
      { kind: 'if', of: [CAT_FIRST] },
      { kind: 'count', of: [CAT_FIRST, CAT_FIRST], min: 2, max: 1 },
      { kind: 'count', of: [CAT_FIRST], min: 2 },
      { kind: 'count', of: [CAT_FIRST], max: 0.5 },
      {
        kind: 'any',
        of: [CAT_FIRST, { kind: 'all', of: [{ kind: 'among', values: ['cat', 'boy'] }] }],
      },
      { kind: 'sum', values: ['cat', 'dog'], by: 'Pet', amount: 8 },
      { kind: 'sum', values: ['cat', 'dog'], by: 'Age' },
      { kind: 'ratio', values: ['cat', 'dog'], by: 'Age', factor: 0 },
      { kind: 'before', values: ['cat', 'dog'], minGap: 2, maxGap: 1 },
      { kind: 'before', values: ['cat', 'dog'], gap: 2, maxGap: 3 },
      { kind: 'opposite', values: ['cat', 'dog'] },
      { kind: 'same', of: [CAT_FIRST], min: 1 },
    ),
  );
  assert.deepEqual(
    faults.map((fault) => fault.replace('clues[0].facts', '')),
    [
      '[0].of: "any" takes 1 to 100 facts, and this has 0.',
      '[1].of: This is missing.',
      '[2].of: "if" takes 2 facts, and this has 1.',
      '[3].min: min is 2, which is above max, 1.',
      '[4].min: min is 2, and "of" has only 1.',
      '[5].max: A count must be a whole number, 0 or more.',
      '[6].of[1].of[0].values[1]: There is no value or group "boy".',
      '[7].by: "sum" needs an ordered category, and "Pet" has no amounts.',
      '[8].amount: "sum" needs an amount.',
      '[9].factor: A factor must be a number above 0.',
      '[10].minGap: minGap is 2, which is above maxGap, 1.',
      '[11].gap: An exact gap cannot go with minGap or maxGap.',
      '[12].by: "opposite" needs a ring, and "House" is not one.',
      '[13].values: This is missing.',
      '[13].of: "same" is about values, and takes no facts.',
      '[13].min: "same" takes no min.',
    ],
  );
});

test('the faults of groups and rings are named by their fields', () => {
  const groups = { furry: ['cat', 'cow', 'cat'], cat: ['cat'], none: [], wet: ['fish'] };
  const facts = [
    { kind: 'opposite', values: ['cat', 'dog'] },
    { kind: 'same', values: ['1', 'wet'] },
    { kind: 'among', values: ['1', 'toString'] },
  ];
  const lists = [
    { ...categories[0], ring: true },
    { ...categories[1], groups },
  ];
  assert.deepEqual(faultsOf({ categories: lists, clues: [{ facts }] }), [
    'categories[1].groups.furry[1]: "Pet" has no value "cow".',
    'categories[1].groups.furry[2]: "cat" is listed twice.',
    'categories[1].groups.cat: "cat" is already a value of "Pet".',
    'categories[1].groups.none: A group needs at least one value.',
    'clues[0].facts[0].kind: "House" is a ring of 3, and in an odd ring no two places are opposite.',
    'clues[0].facts[1].values[1]: "wet" is a group, which can only follow the first value of an "among".',
    'clues[0].facts[2].values[1]: There is no value or group "toString".',
  ]);
});

test('nesting and length have limits, which data without end meets too', () => {
  const nested = (depth: number): unknown =>
    range(depth).reduce<unknown>((part) => ({ kind: 'any', of: [part] }), CAT_FIRST);
  assert.deepEqual(faultsOf(withFacts(nested(8))), []);
  const tooDeep = `clues[0].facts[0]${'.of[0]'.repeat(8)}.of: Compound facts can be nested at most 8 deep.`;
  assert.deepEqual(faultsOf(withFacts(nested(9))), [tooDeep]);
  assert.deepEqual(faultsOf(withFacts(nested(100_000))), [tooDeep]);
  const long = { kind: 'any', of: range(60).map(() => CAT_FIRST) };
  assert.match(faultsOf(withFacts({ kind: 'all', of: [long, long] }))[0], /\.of: .* at most 100 /);
});

test('groups are written out, a compound fact lists its values, and a clue without text is worded', () => {
  const lists = categories.with(1, {
    ...categories[1],
    groups: { furry: ['cat', 'dog'] },
  } as never);
  const of = [
    { kind: 'among', values: [['House', '3'], 'furry'] },
    { kind: 'same', values: [['Pet', 'cat'], '9'] },
  ];
  const data = { street: true, categories: lists, clues: [{ facts: [{ kind: 'if', of }] }] };
  const puzzle = parsePuzzle(JSON.stringify(data));
  const [{ text, facts }] = puzzle.clues;
  assert.deepEqual(facts[0].values, [['House', '3'], 'cat', 'dog', '9']);
  assert.deepEqual(facts[0].of?.[0].values, [['House', '3'], 'cat', 'dog']);
  assert.match(text, /^If house 3 .*“furry”.*, then “cat” goes with “9” \(Age\)\.$/);
  assert.match(checkPuzzle(data, 'pt').clues[0].text, /^Se a casa 3 /);
  assert.deepEqual(checkPuzzle(puzzle), puzzle);
});
