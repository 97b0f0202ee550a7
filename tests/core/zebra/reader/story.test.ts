import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import MarkdownIt from 'markdown-it';
import { parsePuzzle } from '../../../../src/authoring/parse-puzzle.js';
import { solve } from '../../../../src/core/zebra/solve.js';
import { guessPuzzle, short } from './read-clue.js';

const LISTS = 'Name: Ada, Ben, Cleo, Dev\nPet: cat, fox, owl, eel';

function factsOf(text: string): string[] {
  return guessPuzzle(text).clues.flatMap(({ facts }) => facts.map(short));
}

describe('lists in other forms', () => {
  const TABLE = '| Name | Pet |\n|---|---|\n| Ada | cat |\n| Ben | fox |\n| Cleo | owl |';
  const forms = {
    'a table of columns': TABLE,
    'that table in HTML': new MarkdownIt().render(TABLE),
    'a table of rows': '| Name | Ada | Ben | Cleo |\n| Pet | cat | fox | owl |',
    'cells from a spreadsheet': 'Name\tPet\nAda\tcat\nBen\tfox\nCleo\towl',
    'lines under headings': '## Name\nAda\nBen\nCleo\n\n## Pet\ncat\nfox\nowl',
    'lines under a line of labels': 'Name, Pet\n\nAda, Ben, Cleo\ncat, fox, owl',
    'bulleted sentences':
      '- Everyone has a different name: one is called Ada, one is called Ben, and one is called Cleo\n' +
      '- Everyone has a different pet: one keeps a cat, one is a fox owner, and one feeds an owl',
    'brackets in the story':
      'Three cousins (Ada, Ben and Cleo) each have a different pet (cat, fox or owl).',
    'sentences of the story':
      'Ada, Ben and Cleo are neighbours. Each pet is a cat, a fox or an owl, in some order.',
  };
  for (const [name, lists] of Object.entries(forms)) {
    it(`may be ${name}`, () => {
      assert.deepEqual(
        parsePuzzle(`${lists}\n\n1. Ada has the fox.\n2. Ben has the owl.`).categories,
        [
          { name: 'Name', values: ['Ada', 'Ben', 'Cleo'] },
          { name: 'Pet', values: ['cat', 'fox', 'owl'] },
        ],
      );
    });
  }
});

describe('a list line under a story', () => {
  for (const story of [
    'Three cousins (Ada, Ben and Cleo) each have a different pet (cat, fox or owl).',
    'Three friends, Ada, Ben and Cleo, each own a different pet: a cat, a fox and an owl.',
  ])
    for (const lines of ['Age: 7, 8, 9', 'Age: 7, 8, 9\nDrink: tea, milk, juice'])
      it(`keeps the lists of "${story}" above ${JSON.stringify(lines)}`, () => {
        const { categories } = parsePuzzle(`${story}\n${lines}\n\n1. Ada has the fox.`);
        assert.deepEqual(
          categories.slice(0, 3).map(({ values }) => values.join()),
          ['Ada,Ben,Cleo', 'cat,fox,owl', '7,8,9'],
        );
      });
});

describe('clues without numbers or full stops', () => {
  it('stay apart, and stay clues', () => {
    const text = `${LISTS}\nPosition: 1, 2, 3, 4\n\nAda behind Ben\nBen behind Cleo\nDev in front of Ada.`;
    assert.deepEqual(factsOf(text), ['after Ada Ben', 'after Ben Cleo', 'before Dev Ada']);
  });

  it('do not take in a sentence that brings on the people', () => {
    const opening = 'Ada and three friends, one of whom owns a fox, met in the park.';
    assert.equal(guessPuzzle(`${LISTS}\n\n${opening}\n\nBen has the cat.`).story, opening);
  });
});

describe('groups', () => {
  const groups = { girl: ['Ada', 'Cleo'], boy: ['Ben', 'Dev'] };
  for (const text of [
    `Ada and Cleo are girls; Ben and Dev are boys.\n${LISTS}`,
    `The girls are Ada and Cleo, and the boys are Ben and Dev.\n${LISTS}`,
    `${LISTS}\ngirl (Name): Ada, Cleo\nboy (Name): Ben, Dev`,
    LISTS.replace('Ada, Ben, Cleo, Dev', 'Ada, Cleo (girls); Ben, Dev (boys)'),
  ]) {
    it(`come from ${JSON.stringify(text)}`, () => {
      const { categories, clues } = parsePuzzle(`${text}\n\n1. A woman has the cat.`);
      assert.deepEqual(categories[0].groups, groups);
      assert.equal(short(clues[0].facts[0]), 'among cat Ada Cleo');
    });
  }

  it('do not come from a sentence that sorts nobody', () => {
    const { categories } = guessPuzzle(`Ada and Ben are friends.\n${LISTS}\n1. Ada has the cat.`);
    assert.equal(categories[0].groups, undefined);
  });

  it('are asked for where the clues tell the sexes apart', () => {
    const lists = 'Name: Ada, Ben\nPet: cat, fox\nAge: 7, 8';
    const clues = '1. The girl with the cat is 7.\n2. The boy with the fox is 8.';
    assert.throws(() => parsePuzzle(`${lists}\n${clues}`), {
      message: /^line 4: "girl" is no group/,
    });
    assert.equal(solve(guessPuzzle(`${lists}\n${clues}\n3. Ada is 7.`)).status, 'unique');
  });
});

describe('the shape of the places', () => {
  const clue = '1. Ada sits next to Ben.';

  it('is a ring at a round table, or for four at a square one', () => {
    for (const table of ['round', 'square']) {
      const [seats] = parsePuzzle(`They sit at a ${table} table.\n${LISTS}\n${clue}`).categories;
      assert.deepEqual([seats.name, seats.ring], ['Seat', true]);
    }
  });

  it('is refused where it is neither a row nor a ring', () => {
    assert.throws(() => parsePuzzle(`They sit at a rectangular table.\n${LISTS}\n${clue}`), {
      message: /^line 4: Houses can only/,
    });
  });

  it('leaves left and right unclear in a ring', () => {
    assert.throws(() => parsePuzzle(`They sit in a circle.\n${LISTS}\n1. Ada sits left of Ben.`), {
      message: /"left" is not clear in a circle/,
    });
  });

  it('gives west a direction only by the story', () => {
    const text = `${LISTS}\nPlot: 1, 2, 3, 4\n1. Ada digs west of Ben.`;
    assert.deepEqual(factsOf(`The plots run from west to east.\n${text}`), ['before Ada Ben']);
    assert.deepEqual(factsOf(`The plots run from east to west.\n${text}`), ['after Ada Ben']);
    assert.throws(() => parsePuzzle(text), { message: /"west"/ });
  });
});

describe('liars', () => {
  const speeches = '1. Ada says, "I have the cat."\n2. Ben: "Ada does not have the fox."';

  it('may be named', () => {
    assert.deepEqual(factsOf(`Ben always lies.\n${LISTS}\n${speeches}`), [
      'same Ada cat',
      'same Ada fox',
    ]);
    assert.deepEqual(factsOf(`Only Ben tells the truth.\n${LISTS}\n${speeches}`), [
      'not same Ada cat',
      'not same Ada fox',
    ]);
  });

  it('may be known by what they have', () => {
    assert.equal(
      factsOf(`Whoever has the owl is lying. The others tell the truth.\n${LISTS}\n${speeches}`)[0],
      'count (same Ada owl; same Ada cat) min 1 max 1',
    );
  });

  it('may be counted, which makes one clue of all that is said', () => {
    assert.deepEqual(factsOf(`Exactly one of them is lying.\n${LISTS}\n${speeches}`), [
      'count (not same Ada cat; same Ada fox) min 1 max 1',
    ]);
  });

  it('are never dropped', () => {
    for (const story of [
      'Every clue is false.',
      'One of these statements is a lie.',
      'Some of them like to lie on Sundays.',
    ])
      assert.throws(() => parsePuzzle(`${story}\n${LISTS}\n${speeches}`), {
        message: /^line 4: .* is only what somebody says/,
      });
  });

  it('make a guess of a plain clue, where the story calls some clues false', () => {
    for (const story of ['Beware, a clue can be wrong.', 'Only two of these are true.'])
      assert.throws(
        () => parsePuzzle(`${story}\n${LISTS}\n1. Ada has the cat.`),
        /may be changed by what the story says/,
      );
  });

  it('are not seen in a village that lies by the sea', () => {
    assert.equal(factsOf(`The village lies by the sea.\n${LISTS}\n1. Ada has the cat.`).length, 1);
  });
});
