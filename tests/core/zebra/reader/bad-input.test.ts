import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Random } from '../../../../src/core/shared/random.js';
import { range } from '../../../../src/core/shared/range.js';
import { parsePuzzle } from '../../../../src/authoring/parse-puzzle.js';
import { readForPlay } from '../../../../src/authoring/reader/read-for-play.js';
import { checkPuzzle } from '../../../../src/language/zebra/clue-texts.js';
import { readPuzzle } from '../../../../src/authoring/reader/read-puzzle.js';
import { FAIR, STREET } from './read-clue.js';

const LISTS = 'Name: Ada, Ben, Cleo\nPet: cat, fox, zebra';
const CLUE = '1. Ada has the cat.';
const letters = (count: number): string[] =>
  range(count).map((index) => `x${'abcdefghijklm'[index]}`);
const manyLists = (count: number): string =>
  letters(count)
    .map((name) => `${name}: ${name}one, ${name}two`)
    .join('\n');

describe('bad input', () => {
  const cases: Record<string, [text: string, topic: string, message: RegExp]> = {
    'an empty text': ['', 'no-lists', /^line 1: There are no lists/],
    'no lists': [
      'Ada has the cat.\nBen has the fox.',
      'no-lists',
      /such as "Pet: cat, fox, zebra"/,
    ],
    'a list of nothing': ['Name: ,', 'no-lists', /^line 1: There are no lists/],
    'no clues': [LISTS, 'no-clues', /^line 2: There are no clues/],
    'a single list': [
      'Name: Ada, Ben\n1. Ada has the cat.',
      'list',
      /^line 1: One list is not enough/,
    ],
    'lists of unequal length': [
      `${LISTS}\nDrink: tea, milk\n${CLUE}`,
      'list',
      /^line 3: "Drink" has 2 values, but other lists have 3/,
    ],
    'a list of one': [`${LISTS}\nDrink: tea\n${CLUE}`, 'list', /^line 3: "Drink" has 1 value/],
    'a repeated value': [
      `${LISTS}\nDrink: tea, milk, Tea\n${CLUE}`,
      'list',
      /^line 3: "Tea" is listed twice in "Drink"/,
    ],
    'a repeated list': [
      `${LISTS}\npet: ox, pig, hen\n${CLUE}`,
      'list',
      /^line 3: There is already a list called "pet"/,
    ],
    'an unknown name': [
      `${LISTS}\n\n${CLUE}\n2. Clea has the fox.`,
      'clue',
      /^line 5: "Clea" is not in any list. Did you mean "Cleo has the fox."\?$/,
    ],

    'a bad clue in HTML on one line': [
      `<p>${LISTS.replace('\n', '<br>')}</p><ol><li>Ada has the cat.</li><li>Ben is wiser than Ada.</li></ol>`,
      'clue',
      /^line 1, clue 2: "wiser/,
    ],
    'houses that run backwards': [
      `The houses are numbered from right to left.\n${LISTS}\n1. Ada lives in house 1.`,
      'clue',
      /^line 4: Houses can only stand/,
    ],
    'too many values': [
      `A: ${letters(11).join(', ')}\nB: ${range(11).join(', ')}\n${CLUE}`,
      'limit',
      /^line 1: "A" has 11 values, and a list can have 10/,
    ],
    'too many lists': [
      `${manyLists(13)}\n${CLUE}`,
      'limit',
      /^line 13: A puzzle can have 12 lists/,
    ],
    'too many lists for houses': [
      `${manyLists(12)}\n1. xaone is left of xbone.`,
      'limit',
      /the houses count as one/,
    ],
    'too many clues': [
      LISTS + `\n${CLUE}`.repeat(301),
      'limit',
      /^line 303: A puzzle can have 300 clues/,
    ],
    'too long a clue': [
      `${LISTS}\n1. Ada has the ${'very '.repeat(130)}cat.`,
      'clue',
      /^line 3: A clue can have 120 words/,
    ],
    'too long a text': [LISTS.padEnd(100_001), 'limit', /100 kB/],
    'JSON under a comment': ['// saved\n{\n"categories": []}', 'json', /^line 1: This is not JSON/],
    'broken JSON': ['{\n"categories": [,]}', 'json', /^line 2: This is not JSON/],
    'JSON of the wrong shape': ['{"categories": []}', 'json', /^clues: This is missing/],
  };
  for (const [name, [text, topic, message]] of Object.entries(cases)) {
    it(`names ${name}`, () => {
      assert.throws(() => parsePuzzle(text), { name: 'InputError', message });
      const { problems, clues } = readPuzzle(text);
      assert.equal((problems[0] ?? clues.find(({ problem }) => problem)?.problem)?.topic, topic);
    });
  }

  it('refuses what is no string', () => {
    assert.throws(() => parsePuzzle(undefined as unknown as string), { name: 'InputError' });
  });

  it('lists every fault, and still reads the clues that are sound', () => {
    const text = `${LISTS}\n1. Ada hates the cat.\n2. Ben has the fox.\n3. Cleo is wiser than Ben.`;
    assert.throws(() => parsePuzzle(text), { message: /^line 3: "hates".*\nline 5: "wiser/ });
    const { clues } = readForPlay(text);
    assert.deepEqual(clues[1].facts, [{ kind: 'same', values: ['Ben', 'fox'] }]);
  });
});

describe('random text', () => {
  const WORDS =
    `Ada Ben Cleo cat fox tea red vet kite drum 20 22 2 one two first second last $5 noon the the the a is is has
    lives not no and and or nor either neither but , , . ; : ( ) 's who of to than next left right between directly house
    houses years older oldest more less most before after from apart end ends middle other different are there she both
    if then unless says twice as at least total of these true true: odd girl never respectively within
    in order Age by constructor __proto__ toString @0 @99 <li> <b> &amp; &#0; ** " \n \n\n \n- \n2. Pet: 1e999 ٣ 😀 \ud800`.split(
      / +/,
    );
  const CLUES = [
    'Ada is two years older than the one who has the cat .',
    'Of Ada and the vet , one has the fox and the other is the oldest .',
    'Neither Ada nor Ben lives in the second house from the right .',
    'There are two houses between the vet and the red house .',
    'Ada , who is not the vet , has either the cat or the fox and lives next to Ben .',
    'Ada , the vet and the cat owner are three different people .',
    'If Ada has the cat , then Ben is at least 2 years older than the vet .',
    'Exactly two of these are true : Ada has the cat ; Ben is twice as old as Ada ; Cleo is the vet .',
    'Ada paid $5 more than the one who arrived first .',
  ].map((clue) => clue.split(' '));

  function mutated(words: readonly string[], random: Random): string {
    const result = [...words];
    for (let edits = 1 + random.below(3); edits > 0; edits--) {
      result.splice(
        random.below(result.length),
        random.below(3),
        ...range(random.below(3)).map(() => random.pick(WORDS)),
      );
    }
    return result.join(' ');
  }

  it('gives a sound puzzle or its faults, and never a crash', () => {
    const random = new Random(process.env.FUZZ_SEED ?? 'reader');
    let puzzles = 0;
    for (let round = 0; round < Number(process.env.FUZZ_ROUNDS ?? 600); round++) {
      const lists = random.pick([STREET, STREET, FAIR]);
      const soup = range(2 + random.below(8)).map(() => random.pick(WORDS));
      const text = `${round % 5 === 0 ? mutated(lists.split(' '), random) : lists}\n1. ${mutated(round % 4 === 0 ? soup : random.pick(CLUES), random)}`;
      assert.doesNotThrow(() => {
        const { puzzle, problems, clues } = readPuzzle(text);
        assert.equal(puzzle === undefined, problems.length > 0);
        for (const { cause } of [
          ...problems,
          ...clues.flatMap(({ problem, guesses }) => problem ?? guesses),
        ])
          assert.doesNotMatch(cause, /undefined|NaN|@[1-8]/);
        if (puzzle) puzzles += Math.sign(checkPuzzle(puzzle).clues[0].facts.length);
      }, text);
    }
    assert.ok(puzzles > 10, 'some of the texts must reach the end of the reader');
  });
});
