import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { formatPuzzle, parsePuzzle } from '../../../src/define/zebra.js';

const CLUES = [
  'Ben lives in the middle house.',
  "The fox's owner lives directly left of Ben.",
  'Ada has neither the fox nor the cat.',
];
const textWith = (pets: string, names = 'Ada, Ben, Cleo') =>
  `Name: ${names}\nPet: ${pets}\n\n${CLUES.map((clue, i) => `${i + 1}. ${clue}`).join('\n')}`;
const htmlWith = (pets: string) =>
  `<ul><li>Name: Ada, Ben, Cleo</li><li>Pet: ${pets}</li></ul><ol><li>${CLUES.join('</li><li>')}</li></ol>`;

const PLAIN = parsePuzzle(textWith('cat, fox, zebra'));
const withPets = (pictures: string[]) => ({
  ...PLAIN,
  categories: PLAIN.categories.map((list) => (list.name === 'Pet' ? { ...list, pictures } : list)),
});

const EMOJI = ['🐈‍⬛', '🦊', '🦓'];
const IMAGES = ['cat.png', 'https://example.com/a_b_/fox.jpg?w=1&h=2', '/img/zebra.svg'];
const [CAT, FOX, ZEBRA] = IMAGES;

describe('the pictures of a written list', () => {
  for (const [name, text, pictures] of [
    ['emoji', textWith('cat (🐈‍⬛), fox (🦊), zebra (🦓)'), EMOJI],
    ['emoji before a closing "and"', textWith('cat (🐈‍⬛), fox (🦊) and zebra (🦓).'), EMOJI],
    ['one emoji', textWith('cat, fox (🦊) (vixen), zebra'), ['', '🦊', '']],
    ['addresses', textWith(`cat (${CAT}), fox (${FOX}), zebra (${ZEBRA})`), IMAGES],
    ['Markdown', textWith(`![](${CAT}) cat, **fox** ![a fox](${FOX}), ![zebra](${ZEBRA})`), IMAGES],
    [
      'HTML',
      htmlWith(
        `<img src="${CAT}" alt="cat">, fox (<a href="x">${FOX.replace('&', '&amp;')}</a>), <img alt="" src='${ZEBRA}'> <em>zebra</em>`,
      ),
      IMAGES,
    ],
    [
      "WordPress's images of emoji",
      htmlWith('cat, fox (<img class="emoji" alt="🦊" src="1f98a.svg">), zebra'),
      ['', '🦊', ''],
    ],
  ] as const) {
    it(`are read from ${name}`, () => {
      assert.deepEqual(parsePuzzle(text), withPets([...pictures]));
    });
  }

  it('stand beside groups', () => {
    const { categories } = parsePuzzle(
      textWith('cat, fox, zebra', 'Ada (👩), Cleo (👧) (girls); Ben (👦) (boys)'),
    );
    const { values, pictures, groups } = categories[1];
    assert.deepEqual(
      [values, pictures],
      [
        ['Ada', 'Cleo', 'Ben'],
        ['👩', '👧', '👦'],
      ],
    );
    assert.deepEqual(Object.values(groups!), [['Ada', 'Cleo'], ['Ben']]);
  });

  it('leave alone an emoji in the story, and one that is part of a value', () => {
    const text = `Welcome home (🏠).\n\n${textWith('🐱 cat, 🦊 fox, 🦓 zebra')}`;
    const { categories, title, story } = parsePuzzle(text, { strict: false });
    assert.deepEqual(categories[2], { name: 'Pet', values: ['🐱 cat', '🦊 fox', '🦓 zebra'] });
    assert.match(`${title} ${story}`, /\(🏠\)/);
  });

  it('survive formatPuzzle', () => {
    for (const pictures of [
      EMOJI,
      IMAGES,
      ['1️⃣', '', 'data:image/png;base64,AA/+=='],
      ['★', '🇧🇷', '/pic?id=3'],
    ])
      assert.deepEqual(parsePuzzle(formatPuzzle(withPets(pictures))), withPets(pictures));
  });
});

describe('the pictures of JSON', () => {
  for (const [pictures, fault] of [
    [['🐱'], /categories\[2\]\.pictures.*Expected 3/],
    [['🐱', 'fox', '🦓'], /pictures\[1\].*"fox" is neither/],
    [['javascript:a.b()', '', ''], /pictures\[0\].*is neither/],
  ] as const) {
    it(`refuse ${pictures}`, () => {
      assert.throws(() => parsePuzzle(JSON.stringify(withPets([...pictures]))), fault);
    });
  }
});
