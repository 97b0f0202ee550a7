import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { exampleNamed } from '../../src/core/exact-cover/boards/examples.js';
import { parseProblem } from '../../src/define/exact-cover.js';
import { isInputError } from '../../src/core/shared/input-error.js';
import { isMoveOf as isVitralMove } from '../../src/core/vitral/game.js';
import * as vitral from '../../src/define/vitral.js';
import { RULE_TYPES } from '../../src/core/vitral/rules/kinds.js';
import { KINDS } from '../../src/core/zebra/clues/kinds.js';
import { isMoveOf as isZebraMove } from '../../src/core/zebra/game.js';
import * as zebra from '../../src/define/zebra.js';
import { checkTopic } from '../../src/language/topics/check-topic.js';
import { TOPIC_NAMES } from '../../src/language/topics/topic.js';
import { ENGLISH_TOPICS } from '../../src/language/en/topics.js';
import { PORTUGUESE_TOPICS } from '../../src/language/pt/topics.js';
import { SAVE_FORMAT } from '../../src/play/shared/save.js';
import { complaintsOf, readSchema } from './schema-check.js';

type Reader = (json: string) => unknown;

const ODD_VALUES = [null, true, -1, 0, 2.5, 7, 1000, '', ' ', 'odd', [], {}];

function kindOf(value: unknown) {
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
}

/** Every copy of the data with one place changed. `isShape` is a change that needs no context to judge. */
function* mutants(
  data: unknown,
  path = '',
): Generator<{ data: unknown; path: string; isShape: boolean }> {
  for (const odd of ODD_VALUES) {
    const isShape = kindOf(odd) !== kindOf(data) && odd !== 1000 && data !== null;
    yield { data: odd, path: `${path} = ${JSON.stringify(odd)}`, isShape };
  }
  if (typeof data !== 'object' || data === null) return;
  const isList = Array.isArray(data);
  if (!isList) yield { data: { ...data, extra: 1 }, path: `${path}.extra`, isShape: true };
  for (const [key, value] of Object.entries(data).slice(0, isList ? 2 : undefined)) {
    const changed = (to: unknown) => Object.assign(isList ? [...data] : { ...data }, { [key]: to });
    if (!isList) yield { data: changed(undefined), path: `no ${path}.${key}`, isShape: false };
    for (const inner of mutants(value, `${path}.${key}`)) {
      yield { ...inner, data: changed(inner.data) };
    }
  }
}

function accepts(read: Reader, data: unknown) {
  try {
    return Boolean(read(JSON.stringify(data)));
  } catch (error) {
    if (isInputError(error)) return false;
    throw error;
  }
}

/** The schema refuses nothing that the code takes, and of shapes it takes nothing that the code refuses. */
function expectAgreement(name: string, read: Reader, sample: unknown) {
  const complaints = complaintsOf(name);
  assert.ok(accepts(read, sample));
  assert.equal(complaints(sample), '');
  for (const { data, path, isShape } of mutants(sample)) {
    if (accepts(read, data)) assert.equal(complaints(data), '', `The code takes ${path}.`);
    else if (isShape) assert.notEqual(complaints(data), '', `The code refuses ${path}.`);
  }
}

function expectValid(name: string, all: readonly unknown[]) {
  const complaints = complaintsOf(name);
  for (const data of all) assert.equal(complaints(data), '');
}

describe('zebra-puzzle.schema.json', () => {
  const categories = [
    { name: 'Age', values: [...'123456'], amounts: [1, 2, 3, 4, 5, 6], ring: true },
    {
      name: 'Pet',
      values: [...'abcdef'],
      icons: ['cat', 'dog', 'fox', 'owl', 'fish', 'bee'],
      groups: { small: ['a', 'b'] },
    },
  ];

  it('holds for what the generator and the reader write', () => {
    const generated = TOPIC_NAMES.flatMap((topic) =>
      (['easy', 'expert'] as const).map((difficulty) =>
        zebra.generate({ seed: 'a', topic, difficulty }),
      ),
    );
    const read = generated.map((puzzle) => zebra.parsePuzzle(zebra.formatPuzzle(puzzle)));
    expectValid('zebra-puzzle', [...generated, ...read]);
  });

  it('agrees with parsePuzzle on damaged puzzles', () => {
    const part = { kind: 'before', values: ['a', 'b'], by: 'Age', gap: 1, not: true };
    const facts = [
      part,
      { kind: 'count', of: [part, { kind: 'among', values: ['1', 'small'] }], min: 1, max: 1 },
    ];
    const about = {
      title: 'T',
      story: 'S',
      question: 'Q',
      ending: 'E',
      difficulty: 'easy',
      seed: 's',
    };
    const clues = [{ text: 'A clue.', facts }];
    const sample = { ...about, notes: ['N'], street: false, categories, clues };
    expectAgreement('zebra-puzzle', zebra.parsePuzzle, sample);
  });

  it('agrees on every kind of fact, with any number of values and any options', () => {
    const complaints = complaintsOf('zebra-puzzle');
    const { kind: kinds } = readSchema('zebra-puzzle').definitions.fact.properties;
    const options = [
      {},
      { gap: 1 },
      { by: 'Age' },
      { not: true },
      { not: false },
      { minGap: 1 },
      { gap: 1, maxGap: 2 },
      { amount: 3 },
      { factor: 2 },
      { max: 1 },
    ];
    const part = {
      kind: 'same',
      values: [
        ['Pet', 'a'],
        ['Pet', 'b'],
      ],
    };
    for (const kind of new Set([...Object.keys(KINDS), ...kinds.enum])) {
      for (const values of ['', 'a', 'ab', 'abc', 'abcd', 'abcde']) {
        for (const option of options) {
          const fact = KINDS[kind as zebra.FactKind].isCompound
            ? { kind, of: [...values].map(() => part), ...option }
            : { kind, values: [...values].map((value) => ['Pet', value]), ...option };
          const puzzle = { categories, clues: [{ text: 'A clue.', facts: [fact] }] };
          assert.equal(
            !complaints(puzzle),
            accepts(zebra.parsePuzzle, puzzle),
            JSON.stringify(fact),
          );
        }
      }
    }
  });
});

describe('zebra-topic.schema.json', () => {
  const topics = [ENGLISH_TOPICS, PORTUGUESE_TOPICS].flatMap(Object.values);

  it('holds for the topics of every language', () => expectValid('zebra-topic', topics));

  it('agrees with the generator on damaged topics', () => {
    for (const topic of topics.slice(0, TOPIC_NAMES.length)) {
      expectAgreement('zebra-topic', (json) => checkTopic(JSON.parse(json)), topic);
    }
  });
});

describe('exact-cover-problem.schema.json', () => {
  it('holds for the examples, the text formats and a zebra puzzle', () => {
    const examples = ['knuth', 'colors', 'queens-4', 'langford-3', 'sudoku-4'];
    expectValid('exact-cover-problem', [
      ...examples.map((name) => exampleNamed(name)!.problem),
      parseProblem('a b | c\nfirst: a c:red\nb'),
      parseProblem('1 0\n0 1'),
      zebra.toExactCover(zebra.generate({ seed: 'a' })),
    ]);
  });

  it('agrees with parseProblem on damaged problems', () => {
    const rows = [{ name: 'lunch', columns: [0, 1], colors: [null, 'white'] }];
    const read: Reader = (json) => json.startsWith('{') && parseProblem(json);
    expectAgreement('exact-cover-problem', read, { primary: ['soup'], secondary: ['wine'], rows });
  });
});

describe('vitral-level.schema.json', () => {
  it('holds for the chapters and for generated levels', () => {
    expectValid('vitral-level', [...vitral.chapters, vitral.generate({ seed: 'a' })]);
  });

  it('agrees with parseLevel on damaged levels', () => {
    for (const level of [vitral.chapters[0], vitral.generate({ seed: 'a' })]) {
      expectAgreement('vitral-level', vitral.parseLevel, level);
    }
  });

  it('agrees on every type of rule, at and past the bounds of each field', () => {
    const complaints = complaintsOf('vitral-level');
    const { type: types } = readSchema('vitral-level').definitions.rule.properties;
    const full = { row: 0, col: 0, line: 'row', index: 0, color: 'red', count: 1, value: 1 };
    const values = [undefined, -1, 0, 1, 5, 6, 7, 8, 999, 1000, 'col', 'purple', 'pink'];
    for (const type of new Set([...RULE_TYPES, ...types.enum])) {
      for (const field of Object.keys(full)) {
        for (const value of values) {
          const rule = { type, ...full, [field]: value };
          const level = { rows: 6, cols: 6, dice: Array(36).fill('R1'), rules: [rule] };
          assert.equal(!complaints(level), accepts(vitral.parseLevel, level), JSON.stringify(rule));
        }
      }
    }
  });
});

// What the games write is held to this schema in the browser, by installed.test.ts.
describe('save.schema.json', () => {
  const puzzle = zebra.generate({ seed: 'a' });
  const games = {
    // The game would take a list for a move that does nothing, which no schema should promise.
    zebra: (move: unknown) => !Array.isArray(move) && isZebraMove(puzzle, move),
    vitral: (move: unknown) => isVitralMove(vitral.chapters[0], move),
  };
  const moves = {
    zebra: [{ cells: [[4, 'pencil-no']], clues: [[0, true]] }],
    vitral: [{ piece: 0, to: 1 }, 'restart'],
  };

  for (const game of ['zebra', 'vitral'] as const) {
    it(`agrees with the ${game} game on damaged saves`, () => {
      const read: Reader = (json) => {
        const save = SAVE_FORMAT.parse(JSON.parse(json));
        return save?.game === game && save.moves.every(games[game]);
      };
      const sample = { version: 1, game, moves: moves[game], played: 1, time: 5, hints: 0 };
      expectAgreement('save', read, sample);
    });
  }
});
