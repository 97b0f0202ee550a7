import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import MarkdownIt from 'markdown-it';
import { formatPuzzle } from '../../../../src/authoring/format-puzzle.js';
import { parsePuzzle } from '../../../../src/authoring/parse-puzzle.js';
import { readForPlay } from '../../../../src/authoring/reader/read-for-play.js';
import {
  readPuzzle,
  withAnswer,
  withOrder,
  withoutAnswer,
  withoutNotes,
} from '../../../../src/authoring/reader/index.js';
import { publicText } from '../../../../src/core/zebra/public-text.js';

const LISTS = 'Name: Mia, Tom, Zoe\nPlatz: Erster, Zweiter, Dritter\nPreis: 3,50 €, 4,00 €, 4,50 €';
const CLUES = [
  'Wer gewann, zahlte am meisten.',
  'Tom kam gleich nach Zoe ins Ziel.',
  'Mia kam zuletzt und zahlte 3,50 €.',
];
const RACE = `${LISTS}\n\n${CLUES.join('\n')}\n\n`;
const ROWS = [
  ['Mia', 'Dritter', '3,50 €'],
  ['Tom', 'Zweiter', '4,00 €'],
  ['Zoe', 'Erster', '4,50 €'],
];
const LINES = ROWS.map((row) => row.join(', ')).join('\n');
const TABLE = `| Name | Platz | Preis |\n|-|-|-|\n${ROWS.map((row) => `| ${row.join(' | ')} |`).join('\n')}`;
const html = (markdown: string): string => new MarkdownIt({ breaks: true }).render(markdown);

const PETS = 'Name: Ada, Ben, Cleo\nPet: cat, fox, owl\n\n1. Ben has the owl.\n';
const ANSWER = '\nAnswer:\nAda, cat\nBen, owl\nCleo, fox';

describe('an answer', () => {
  for (const [form, section] of Object.entries({
    lines: `Answer:\n${LINES}`,
    'lines under "Answer key"': `Answer key\n${LINES}`,
    'bullets in bold': `**Answers**\n\n${LINES.replace(/^(\w+),/gm, '- **$1**:')}`,
    'numbered sentences': `SOLUTION\n${LINES.replace(/^(\w+), (\w+),/gm, '1. $1 wurde $2 und zahlte')}`,
    'one line': `Solution: ${LINES.replaceAll('\n', '; ')}`,
    'a table': `## Solution\n\n${TABLE}`,
    'a table with a column for each owner': `Answer\n\n${['Name', 'Platz', 'Preis'].map((name, at) => [name, ...ROWS.map((row) => row[at])].join(' | ')).join('\n')}`,
    'lines among notes': `Answer\nSECRET: start with Tom.\n${LINES}\nSo Zoe is not Dritter for 4,00 €.`,
  }))
    it(`may be ${form}, and reaches no player`, () => {
      for (const text of [
        RACE + section,
        html(RACE + section),
        (RACE + section).replaceAll('\n', '\r\n'),
      ]) {
        const { answer, ...shown } = parsePuzzle(text);
        assert.deepEqual(answer, ROWS);
        assert.deepEqual(
          shown.clues,
          CLUES.map((clue) => ({ text: clue, facts: [] })),
        );
        assert.deepEqual(Object.keys(shown), ['categories', 'clues']);
        assert.doesNotMatch(publicText(text).split('zahlte 3,50 €.')[1], /Mia|Tom|Zoe|SECRET/);
      }
    });

  it('tells a value of two lists by its place, by its list or by the head of a table', () => {
    const text = 'Name: Ada, Ben\nHair: red, grey\nCar: red, grey\n1. Wer weiß?!\n\nAnswer\n';
    for (const rows of [
      'Ada, red, grey\nBen, grey, red',
      'Ada: grey car, red hair\nBen: red (Car), grey',
      'Name | Car | Hair\nAda | grey | red\nBen | red | grey',
    ])
      assert.deepEqual(readForPlay(text + rows).answer?.[0], [
        'Ada',
        ['Hair', 'red'],
        ['Car', 'grey'],
      ]);
  });

  it('may name the houses that no list names, or leave them out', () => {
    const text = `${PETS}2. Ada lives left of Ben.\n\nAnswer\n`;
    const firstRow = (rows: string) => readForPlay(text + rows).answer?.[0];
    assert.deepEqual(firstRow('House 2: Ada, cat\nHouse 3: Ben, owl\nHouse 1: Cleo, fox'), [
      '2',
      'Ada',
      'cat',
    ]);
    assert.deepEqual(firstRow('1. Ada, cat\n2. Ben, owl\n3. Cleo, fox'), ['Ada', 'cat']);
  });

  it('may give the only list in the order of the row', () => {
    const text = 'Name: Ada, Ben, Cleo\n\n1. Ada lives left of Ben.\n\nAnswer\n';
    assert.deepEqual(readForPlay(`${text}Cleo\nAda\nBen`).answer, [
      ['1', 'Cleo'],
      ['2', 'Ada'],
      ['3', 'Ben'],
    ]);
    assert.equal(readForPlay(`${text}Cleo\nAda\nAda`).answer, undefined);
  });

  it('confirms a guess that leads to it, and takes the facts of one that does not', () => {
    const factsOf = (clue: string) =>
      parsePuzzle(`${PETS}2. ${clue}\n${ANSWER}`).clues.map(({ facts }) => facts.length);
    assert.deepEqual(factsOf('Ada walks the cat.'), [1, 1]);
    assert.deepEqual(factsOf('Ada shuns the fox.'), [1, 0]);
  });

  it('confirms a guess at a direction only if it, or a certain clue, tells the ends apart', () => {
    const street = `Name: Ada, Ben, Cleo\nPet: cat, fox, owl\n
1. Ben lives in the middle house.\n2. Ada has the cat.\n3. Ben has the fox.
4. Ada snoozes left of Cleo.\n`;
    const judged = (rest: string) => {
      const { categories, clues } = parsePuzzle(street + rest);
      return [categories.length, clues[3].facts.length];
    };
    const noHouses = '\nAnswer\nAda, cat\nBen, fox\nCleo, owl';
    const houses = '\nAnswer\nHouse 1: Ada, cat\nHouse 2: Ben, fox\nHouse 3: Cleo, owl';
    assert.deepEqual(judged(noHouses), [2, 0]);
    assert.deepEqual(judged(houses), [3, 1]);
    assert.deepEqual(judged(`5. Ada lives left of Ben.\n${noHouses}`), [3, 1]);
  });

  it('makes an error of a certain clue that is false in it', () => {
    assert.throws(() => parsePuzzle(`${PETS}2. Ada has the fox.\n${ANSWER}`), {
      message: /^clue 2: "Ada has the fox." is false in the answer/,
    });
  });

  it('is refused, and not quoted, where two owners have one value', () => {
    assert.throws(() => readForPlay(PETS + ANSWER.replace('fox', 'cat')), {
      message: 'line 7: The answer gives one value to two owners.',
    });
  });

  it('is only a note if it is not whole, and the error for a guess says so', () => {
    const partial = ANSWER.replace('fox', 'fax');
    assert.equal(parsePuzzle(`${PETS}2. Ada has the cat.\n${partial}`).answer, undefined);
    assert.throws(
      () => parsePuzzle(`${PETS}2. Ada walks the cat.\n${partial}`),
      /line 10: The answer needs 3 lines/,
    );
  });

  it('is added by `formatPuzzle` where the story would else be a guess', () => {
    const puzzle = { ...parsePuzzle(`${PETS}2. Ada has the cat.`), story: 'Ada drew a fox.' };
    const { answer, ...again } = parsePuzzle(formatPuzzle(puzzle));
    assert.deepEqual([again, answer?.[0]], [puzzle, ['Ada', 'cat']]);
  });

  it('is written by `formatPuzzle`', () => {
    for (const text of [`${RACE}Answer:\n${LINES}`, `${PETS}2. Ada walks the cat.\n${ANSWER}`])
      assert.deepEqual(parsePuzzle(formatPuzzle(parsePuzzle(text))), parsePuzzle(text));
  });
});

describe('what only the author may see', () => {
  for (const text of [
    `Who has the owl? (Answer: SECRET)\n\n${PETS}`,
    `${PETS}\nWho has the owl? [answer: SECRET (of course)]`,
    `${PETS}\nWho has the owl? Answer: SECRET`,
    `Answer: SECRET\n\n${PETS}`,
    `Answer: SECRET, Ben and Cleo\n\n${PETS}`,
    `${PETS}2. Ada lives in house 2. Answer: SECRET`,
    `${PETS}\n<details><summary>Show answer</summary>SECRET</details>`,
    `${PETS}\nLösung: SECRET`,
    `${PETS}2. Oui. (means: SECRET (Pet).)`,
  ])
    it(`is hidden in ${JSON.stringify(text)}`, () => {
      assert.doesNotMatch(JSON.stringify(readForPlay(text)) + publicText(text), /SECRET/);
      assert.equal(readForPlay(text).clues[0].text, 'Ben has the owl.');
    });

  it('is not a list that is called "Solutions"', () => {
    const text = PETS.replace('\n\n', '\nSolutions: acid, base, brine\n\n');
    assert.equal(parsePuzzle(text).categories[2].name, 'Solutions');
  });

  it('is cut from JSON, which may be broken', () => {
    assert.doesNotMatch(publicText('{"clues": [,], "answer": [["SECRET"]]'), /SECRET/);
  });
});

describe('the edits of a text', () => {
  const noted = `${RACE}Answer key\n\n${TABLE}\n\nStart with Tom.`;

  it('replace the answer, and keep the notes', () => {
    const other = ROWS.map(([name], at) => [name, ...ROWS[2 - at].slice(1)]);
    for (const text of [noted, html(noted)]) {
      const changed = withAnswer(text, other);
      assert.deepEqual(readForPlay(changed).answer, other);
      assert.match(changed, /Start with Tom/);
      assert.doesNotMatch(changed, /Mia\W+(td\W+)*Dritter/);
    }
  });

  it('take out the notes, or the answer too', () => {
    assert.deepEqual(readForPlay(withoutNotes(noted)), readForPlay(noted));
    assert.doesNotMatch(withoutNotes(noted), /Start/);
    assert.equal(withoutAnswer(noted).trim(), RACE.trim());
  });

  for (const [place, lists] of Object.entries({
    'a line': 'Name: Ada, Ben, Cleo\nSpice: mild, hot, fiery',
    'a table': '| Name | Spice |\n|-|-|\n| Ada | mild |\n| Ben | hot |\n| Cleo | fiery |',
    'the story': 'Three cousins (Ada, Ben and Cleo) each like a spice (mild, hot or fiery).',
  }))
    it(`put a list from ${place} in order`, () => {
      const { categories } = readPuzzle(withOrder(`${lists}\n\n1. Ada likes mild.`, 'Spice'));
      assert.deepEqual(
        categories.map(({ name, amounts }) => [name, amounts]),
        [
          ['Name', undefined],
          ['Spice', [1, 2, 3]],
        ],
      );
    });
});
