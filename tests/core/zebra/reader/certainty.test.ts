import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { formatPuzzle } from '../../../../src/authoring/format-puzzle.js';
import { parsePuzzle } from '../../../../src/authoring/parse-puzzle.js';
import { readPuzzle } from '../../../../src/authoring/reader/read-puzzle.js';
import { Random } from '../../../../src/core/shared/random.js';
import { range } from '../../../../src/core/shared/range.js';
import { guessesIn, guessPuzzle, isCertain, short } from './read-clue.js';
import { FOOLING, PLAIN, ROW } from './sample-clues.js';
import { SLOW } from '../../../support/thorough.js';

const LISTS = 'Name: Ada, Ben, Cleo\nPet: cat, fox, owl';
const WALKS = `${LISTS}\n1. Ben has the owl.\n2. Ada walks the cat.`;

function samples(byLists: Record<string, string>): [lists: string, clue: string][] {
  return Object.entries(byLists).flatMap(([lists, clues]) =>
    clues
      .trim()
      .split('\n')
      .map((clue): [string, string] => [lists, clue]),
  );
}

function guessedIn(text: string): string[] {
  return (readPuzzle(text).puzzle?.assumptions ?? []).map(({ words }) => words);
}

describe('a certain sentence', () => {
  const certain = samples(PLAIN).filter((sample) => isCertain(...sample));

  it('is what nine in ten plain clues are', () => {
    assert.ok(certain.length >= 0.9 * samples(PLAIN).length, `only ${certain.length}`);
  });

  it('is none of those that were written to fool the reader', () => {
    const fooled = samples(FOOLING).filter((sample) => isCertain(...sample));
    assert.deepEqual(
      fooled.map(([, clue]) => clue),
      [],
    );
  });

  it('stays certain with no made-up word, in any place', SLOW, () => {
    const random = new Random('made-up words');
    const madeUp = (): string =>
      range(2)
        .map(() => random.pick([...'bgkmvz']) + random.pick([...'aou']))
        .join('') + random.pick(['x', 'k', 's', 'ed', 'ing', 'ly', 'er', 'est', 'ish']);
    for (const [lists, clue] of certain) {
      const words = clue.slice(0, -1).split(' ');
      // One text for each clue, since the lists take longer to read than a sentence does.
      const changed = range(words.length + 1).flatMap((at) =>
        [0, 1].map(
          (removed) =>
            `${[...words.slice(0, at), madeUp(), ...words.slice(at + removed)].join(' ')}.`,
        ),
      );
      const { clues } = readPuzzle(
        `${lists}\n\nClues:\n${changed.map((each) => `1. ${each}`).join('\n')}`,
      );
      assert.equal(clues.length, changed.length);
      for (const { text, problem, guesses } of clues)
        assert.ok(problem ?? guesses.length > 0, text);
    }
  });
});

describe('a guess', () => {
  it('is refused, unless `strict` is false', () => {
    assert.throws(() => parsePuzzle(WALKS), { name: 'InputError', message: /^line 4: "walks"/ });
    const { clues, assumptions } = guessPuzzle(WALKS);
    assert.equal(short(clues[1].facts[0]), 'same Ada cat');
    assert.deepEqual(assumptions, [{ clue: 1, line: 4, words: 'walks' }]);
  });

  it('has the place of its words in the source', () => {
    const text = `<p>${WALKS.replaceAll('\n', '<br>').replace('walks', '<b>walks</b>')}</p>`;
    const [{ start, end }] = readPuzzle(text).clues[1].guesses;
    assert.equal(text.slice(start, end), 'walks');
  });

  it('has the place of its words in a stated meaning', () => {
    const text = `${LISTS}\n1. Oui. (means:  Ben has the owl.) (means: <i>Ada</i>  walks the cat)`;
    const [{ start, end }] = readPuzzle(text).clues[0].guesses;
    assert.equal(text.slice(start, end), 'walks');
  });

  for (const [clue, words] of [
    ["Ada's dentist has the cat.", 'dentist'],
    ['Ada is a coffee abstainer.', 'abstainer'],
    ['Ada unsuccessfully ordered the coffee.', 'unsuccessfully'],
    ['Ada drinks tea at 4.', '4'],
    ['Ada lives left of Ben with a gap.', 'gap'],
    ["Ada's friend drinks tea.", 'friend'],
    ['Ada likes the youngest.', 'likes the youngest'],
    ['Ada is blue.', 'blue'],
    ['The vet is not green.', 'green'],
    ['Ada has a dog house.', 'house'],
    ['Ada has cat food.', 'food'],
  ])
    it(`is "${words}" in "${clue}"`, () => assert.deepEqual(guessesIn(ROW, clue), [words]));

  it('is none where the value is what a person can be, or how a house looks', () => {
    const lists = `${LISTS}\nHeight: tall, short, tiny\nTeam (is): home, away, neutral\nColour: red, blue, tan`;
    for (const clue of [
      'Ada is tall.',
      'Ada is neutral.',
      "Ada's house is red.",
      'Ada has the red house.',
    ])
      assert.ok(isCertain(lists, clue), clue);
  });

  it('is none where the list declares the verb, or has it in its name', () => {
    for (const label of ['Pet (walks):', 'Pet walked:'])
      assert.deepEqual(guessedIn(WALKS.replace('Pet:', label)), []);
  });

  it("is a verb that only the story, other clues or another list's label vouch for", () => {
    assert.deepEqual(guessedIn(`Each child walks a different pet.\n${WALKS}`), ['walks']);
    assert.deepEqual(guessedIn(WALKS.replace('has', 'walks')), ['walks', 'walks']);
    const hates = `${LISTS}\nFood (hates): kale, peas, rice\n1. Ada hates kale.\n2. Ben hates the fox.`;
    assert.deepEqual(guessedIn(hates), ['hates']);
  });

  it("leaves a unit in a list's name", () => {
    const text = `${LISTS}\nWeight (pounds): 3, 4, 5\n1. The cat weighs 3 pounds.`;
    assert.equal(parsePuzzle(text).categories[2].name, 'Weight (pounds)');
  });

  it('opens from JSON that an earlier version stored', () => {
    const assumption = { clue: 1, line: 4, words: 'walks' };
    const stored = {
      ...guessPuzzle(WALKS),
      notes: ['line 3: …'],
      assumptions: [{ ...assumption, values: ['Ada', 'cat'], lists: ['Name', 'Pet'] }],
    };
    assert.deepEqual(parsePuzzle(JSON.stringify(stored)), guessPuzzle(WALKS));
  });
});

describe('the setting of a clue', () => {
  const PEOPLE = 'Name: Ida, Joe, Kit';
  for (const text of [
    `${PEOPLE}\nFloor: 1, 2, 3\n1. Ida lives on a floor above Joe.`,
    `${PEOPLE}\nFloor: 1, 2, 3\n1. One person lives between Ida and Joe.`,
    `${PEOPLE}\nTime: 11 pm, midnight, 1 am\n1. Ida came before Joe.`,
    `${PEOPLE}\nPlatz: Erster, Zweiter, Dritter\n1. Ida is before Joe.`,
    `${PEOPLE}\nPrice: $5, $10, $15\n1. Ida paid with $10 and got change.`,
    `The shelves are numbered from top to bottom.\n${PEOPLE}\nShelf: 1, 2, 3\n1. Ida is above Joe.`,
    `House 1 is on the right.\n${PEOPLE}\nHouse: 1, 2, 3\n1. Ida lives left of Joe.`,
    `They are listed in reverse.\n${PEOPLE}\nPlace: 1st, 2nd, 3rd\n1. Ida came before Joe.`,
    `Every clue below is nonsense.\n${LISTS}\n1. Ada has the cat.`,
  ])
    it(`makes a guess of ${JSON.stringify(text)}`, () => assert.notDeepEqual(guessedIn(text), []));

  for (const text of [
    `${LISTS}\nAge: 7, 8, 9\n1. Ada lives left of Ben.`,
    `They live in a row of houses.\n${LISTS}\nDay: Monday, Tuesday, Friday\n1. Ada lives next to Ben.`,
    `The houses are numbered 1 to 3 from left to right.\n${LISTS}\n1. Ada lives left of Ben.`,
    `Ada, Ben and Cleo live side by side. Use the clues to find their pets.\n${LISTS}\n1. Ada has the cat.\n\nGood luck!`,
    `${LISTS}\n\nAda has the cat.\nEach has a different pet.\nBen has the fox.`,
  ])
    it(`leaves ${JSON.stringify(text)} certain`, () => assert.deepEqual(guessedIn(text), []));
});

describe('a sentence of the story', () => {
  it('is a clue, after the others, if it is read for certain', () => {
    const story = 'Three friends have pets. Ada does not own the owl.';
    const puzzle = parsePuzzle(`${story}\n\n${LISTS}\n\n1. Ben has the cat.`);
    assert.equal(puzzle.story, story);
    assert.deepEqual(parsePuzzle(formatPuzzle(puzzle)), puzzle);
    assert.deepEqual(
      puzzle.clues.map(({ facts, fromStory }) => [short(facts[0]), fromStory]),
      [
        ['same Ben cat', undefined],
        ['not same Ada owl', true],
      ],
    );
  });

  it('is a guess if it misspells its values, and the error names the slip', () => {
    assert.throws(() => parsePuzzle(`${LISTS}\nAdda has the ox.\nBen has the fox.`), {
      message:
        /^line 3: "Adda has the ox." was taken for story, and may be a clue. Did you mean "Ada"\?/,
    });
  });

  for (const [place, text] of Object.entries({
    'relates two values': `Ada can’t abide the owl.\n\n${LISTS}\n\n1. Ben has the cat.`,
    'passes for the title': `Ada has the owl\n\n${LISTS}\n\n1. Ben has the cat.`,
    'is dropped among the clues': `${LISTS}\n\nBen has the cat.\nOnly one of them is shy.`,
    'stands between numbered clues': `${LISTS}\n\n1. Ben has the cat.\n\nThe rest is a fib.\n\n2. Ada has the owl.`,
  }))
    it(`is a guess if it ${place}`, () => {
      assert.throws(() => parsePuzzle(text), /was taken for story/);
      const { facts, fromStory } = guessPuzzle(text).clues.at(-1)!;
      assert.deepEqual([facts, fromStory], [[], true]);
    });
});
