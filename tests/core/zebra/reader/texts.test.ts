import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import MarkdownIt from 'markdown-it';
import { parsePuzzle } from '../../../../src/authoring/parse-puzzle.js';
import { checkPuzzle } from '../../../../src/language/zebra/clue-texts.js';
import type { Puzzle } from '../../../../src/core/zebra/puzzle.js';
import { readPuzzle } from '../../../../src/authoring/reader/read-puzzle.js';
import { solve } from '../../../../src/core/zebra/solve.js';
import { guessPuzzle, short } from './read-clue.js';

const LISTS = 'Name: Ada, Ben, Cleo\nPet: cat, fox, zebra';
const CLUES = [
  'Ben lives in the middle house.',
  "The fox's owner lives directly left of Ben.",
  'Ada has neither the fox nor the cat.',
];
const NUMBERED = CLUES.map((clue, index) => `${index + 1}. ${clue}`).join('\n');
const PLAIN = `${LISTS}\n\n${NUMBERED}`;
const MARKDOWN = `# Stripe Street

Three friends live in a row. Who has *which* pet?

- **Name**: Ada, Ben, Cleo
- **Pet:** \`cat\`, \`fox\`, \`zebra\`

## Clues

${NUMBERED}

Who keeps the zebra?`;

function meaning({ street, categories, clues }: Puzzle): unknown {
  return [street, categories, clues.flatMap(({ facts }) => facts)];
}

describe('a puzzle in plain English', () => {
  const puzzle = parsePuzzle(PLAIN);

  it('gains a row of houses, and keeps the sentences of its author', () => {
    assert.equal(puzzle.street, true);
    assert.deepEqual(puzzle.categories[0], {
      name: 'House',
      values: ['1', '2', '3'],
      amounts: [1, 2, 3],
    });
    assert.deepEqual(
      puzzle.clues.map(({ text }) => text),
      CLUES,
    );
    assert.deepEqual(solve(puzzle).rows, [
      ['1', 'Cleo', 'fox'],
      ['2', 'Ben', 'cat'],
      ['3', 'Ada', 'zebra'],
    ]);
  });

  const items = (texts: readonly string[]): string =>
    texts.map((text) => `<li>${text}</li>`).join('');
  const html = `<ul>${items(LISTS.split('\n'))}</ul><ol>${items(CLUES)}</ol>`;
  const sameTexts = {
    'HTML on one line': html,
    'indented HTML': html.replaceAll('<li>', '\n    <li>'),
    'paragraphs and line breaks': `<p>${PLAIN.replace('\n\n', '</p>\n<p>').replace(/(?<!>)\n/g, '<br />\n')}</p>`,
    'entities, comments and inline tags': html
      .replace("'", '&#8217;')
      .replace('middle ', '<em>middle</em>&nbsp;<!-- x -->')
      .replace('has ', 'has <del>not</del> '),
    'nested lists': html.replace(
      /: (.*?)<\/li>/g,
      (_, values: string) => `<ul>${items(values.split(', '))}</ul></li>`,
    ),
    Markdown: MARKDOWN,
    'the HTML of that Markdown': new MarkdownIt({ typographer: true }).render(MARKDOWN),
    'a byte-order mark, CRLF and curly quotes': `\ufeff${PLAIN.replaceAll('\n', '\r\n').replace("'", '’')}`,
    'non-breaking spaces and tabs': PLAIN.replaceAll(', ', ',\t').replaceAll(' ', '\u00a0'),
    'blank lines and indentation': PLAIN.replaceAll('\n', '\n\n      '),
    bullets: PLAIN.replace(/^(\d\. |(?=\w+:))/gm, '• '),
    semicolons: PLAIN.replaceAll(',', ';').replace(/\.$/gm, ';'),
    'no numbers and no full stops': PLAIN.replace(/\d\. |\./g, ''),
    'one paragraph of clues': `${LISTS}\n\n${CLUES.join(' ')}`,
    'one line in all': `${LISTS.replace('\n', '. ')}. Clues: ${NUMBERED.replaceAll('\n', ' ')}`,
    'wrapped clues': PLAIN.replace('left of ', 'left of\n   ').replace('neither ', 'neither\n'),
    'wrapped clues without numbers': `${LISTS}\n\n${CLUES.join('\n').replace('lives directly ', 'lives\ndirectly ')}`,
    'other ways to number': `${LISTS}\n(1) ${CLUES[0]}\nClue 2: ${CLUES[1]}\nIII. ${CLUES[2]}`,
    'lists with "and"': PLAIN.replace(', Cleo', ' and Cleo').replace(', zebra', ', and zebra.'),
    'values under their label': PLAIN.replace(/: |, /g, '\n- '),
    'lists after the clues': `${NUMBERED}\n\n${LISTS}`,
    'a byline': `By: Kim and Lee\n\n${PLAIN}`,
    'an answer at the end': `${PLAIN}\n\nAnswer: Ada has the zebra.\nBen has the cat.`,
    JSON: JSON.stringify(puzzle),
    'JSON in a paragraph': `<p>${JSON.stringify(puzzle).replaceAll('"', '&quot;')}</p>`,
  };
  for (const [name, text] of Object.entries(sameTexts)) {
    it(`is the same with ${name}`, () =>
      assert.deepEqual(meaning(parsePuzzle(text)), meaning(puzzle)));
  }
});

describe('the prose around a puzzle', () => {
  it('gives the title, the story and the question', () => {
    for (const text of [
      MARKDOWN,
      new MarkdownIt().render(MARKDOWN),
      MARKDOWN.replace(/#+ /g, ''),
    ]) {
      const { title, story, question } = parsePuzzle(text);
      assert.deepEqual(
        [title, story, question],
        [
          'Stripe Street',
          'Three friends live in a row. Who has which pet?',
          'Who keeps the zebra?',
        ],
      );
    }
  });

  it('takes no clue from a story that names values, and no list from one with commas', () => {
    const story =
      'Ada drew a zebra for this post.\nHere is one for the weekend: quick, easy, and fun.';
    assert.deepEqual(meaning(guessPuzzle(`${story}\n\n${PLAIN}`)), meaning(parsePuzzle(PLAIN)));
  });

  it('moves a sentence that only sets the scene to the story', () => {
    const { story, clues } = parsePuzzle(
      `${LISTS}\nThere are three houses.\nThe friends are Ada, Ben and Cleo.\n${CLUES.join('\n')}`,
    );
    assert.equal(story, 'There are three houses. The friends are Ada, Ben and Cleo.');
    assert.equal(clues.length, 3);
  });

  it('loses no clue that was left without its number', () => {
    assert.equal(parsePuzzle(PLAIN.replace('2. ', 'Also, ')).clues.length, 3);
  });

  it('keeps unknown angle brackets and escaped markup as text', () => {
    const value = '<img src=x onerror=f()>';
    const text = `Name: Ada, Ben\nToy: ${value}, a<b\n1. Ada has ${value}.`;
    for (const source of [
      text,
      `<p>${text.replaceAll('<', '&lt;').replaceAll('\n', '<br>')}</p>`,
    ]) {
      const { categories, clues } = parsePuzzle(source);
      assert.deepEqual(categories[1].values, [value, 'a<b']);
      assert.equal(clues[0].text, `Ada has ${value}.`);
    }
  });
});

describe('the categories', () => {
  const categoriesOf = (lists: string, clue = 'Ada has the cat.'): Puzzle['categories'] =>
    parsePuzzle(`${LISTS}\n${lists}\n1. ${clue}`).categories;

  it('keep their order where no clue speaks of houses', () => {
    const puzzle = parsePuzzle(`${LISTS}\nAge: 9, 7, 8\n1. Ada is older than Ben.`);
    assert.equal(puzzle.street, undefined);
    assert.deepEqual(
      puzzle.categories.map(({ name }) => name),
      ['Name', 'Pet', 'Age'],
    );
  });

  it("put the author's own row first, in its order", () => {
    assert.deepEqual(categoriesOf('Seat: 6, 2, 4', 'Ada sits left of Ben.')[0], {
      name: 'Seat',
      values: ['2', '4', '6'],
      amounts: [2, 4, 6],
    });
  });

  it('give way where "House" is the name of something else', () => {
    assert.equal(
      categoriesOf('House: red, blue, white', 'Ada lives left of Ben.')[0].name,
      'House number',
    );
  });

  it('take their name from a sentence', () => {
    const text =
      'Each child has a different name: Ada, Ben\nEveryone has their own favourite fruit: fig, plum\n1. Ada likes figs.';
    assert.deepEqual(
      parsePuzzle(text).categories.map(({ name }) => name),
      ['Name', 'Favourite fruit'],
    );
  });

  it('keep a last value with "and" in it where the length says so', () => {
    assert.deepEqual(categoriesOf('Meal: soup, stew, fish and chips')[2].values, [
      'soup',
      'stew',
      'fish and chips',
    ]);
  });

  for (const [list, amounts] of [
    ['Price: $1,200, $950.50, $2 million', [1200, 950.5, 2e6]],
    ['Preis: 3,50 €, 4,00 €, 12,5 €', [3.5, 4, 12.5]],
    ['Preis: €3,50; €4; €1.200,50', [3.5, 4, 1200.5]],
    ['Count: nine, twenty-one, two hundred', [9, 21, 200]],
    ['Cold: -5°, 0°, 5°', [-5, 0, 5]],
    ['Time: 11:30, 12:15, 1:00', [690, 735, 780]],
    ['Month: Nov, Dec, Jan', [11, 12, 13]],
    ['Month: May, January, March', [5, 1, 3]],
    ['Day: Sunday, Wednesday, Saturday', [0, 3, 6]],
    ['Spice (in order): mild, hot, fiery', [1, 2, 3]],
    ['Flight: AB-12, CD-7, EF-9', undefined],
  ] as const) {
    it(`find the amounts of ${list}`, () =>
      assert.deepEqual(categoriesOf(list)[2].amounts, amounts));
  }
});

describe('a bare "left of"', () => {
  it('is marked, so that "directly" can be tried', () => {
    const { clues } = readPuzzle(
      `${LISTS}\n1. Ada has the cat and lives left of Ben.\n2. Ben lives somewhere left of Cleo.`,
    );
    assert.deepEqual(
      clues.map(({ bareSides }) => bareSides),
      [[1], undefined],
    );
  });
});

describe('a word that fits two categories', () => {
  const lists = 'Name: Ada, Ben, Cleo\nHair: red, black, fair\nCar: red, blue, white';
  const text = `${lists}\n1. Ada has black hair.\n2. Ben likes red.\n3. Cleo drives the blue car.\n4. Ada drives the red car.`;

  it('is refused, with the wordings that would settle it', () => {
    assert.throws(() => parsePuzzle(`${lists}\n1. Ben likes red.`), {
      message: 'line 4: "red" fits more than one list. Write "red (Hair)" or "red (Car)".',
    });
  });

  it('is a guess where just one reading has a single solution', () => {
    assert.throws(() => parsePuzzle(text), { message: /^line 5: "red" .* as "red \(Hair\)"/ });
    const puzzle = guessPuzzle(text);
    assert.equal(short(puzzle.clues[1].facts[0]), 'same Ben Hair:red');
    assert.deepEqual(puzzle.assumptions, [{ clue: 1, line: 5, words: 'red' }]);
    assert.deepEqual(checkPuzzle(puzzle), puzzle);
  });

  it('stays refused where no reading, or more than one, has a single solution', () => {
    const twoAnswers = `Name: Ada, Ben\nHair: red, black\nCar: red, blue\n1. Ada likes red.\n2. The one with black hair drives the red car.`;
    for (const source of [`${lists}\n1. Ben likes red.`, twoAnswers]) {
      assert.equal(readPuzzle(source).clues[0].problem?.topic, 'ambiguous');
    }
  });

  it('means the same wherever its phrase returns', () => {
    const { clues } = parsePuzzle(
      `${lists}\n1. The red lover drives the blue car.\n2. Ada is not the red lover.`,
    );
    assert.equal(short(clues[1].facts[0]), 'not same Ada Hair:red');
  });

  it('follows the other values that stand before the same noun', () => {
    const { clues } = guessPuzzle(
      `${lists}\n1. Ada has the blue coupe.\n2. Ben has the red coupe.`,
    );
    assert.equal(short(clues[1].facts[0]), 'same Ben Car:red');
  });
});
