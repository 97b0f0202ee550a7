import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { judgedBy, readChecked } from '../../../src/core/zebra/checked-puzzle.js';
import { formatLink, readLink } from '../../../src/core/zebra/link.js';
import { generate, InputError, toHtml, type PuzzleInput } from '../../../src/define/zebra.js';

const PETS: PuzzleInput = {
  title: 'Pets',
  story: 'It rained.\nAll day.\n\nThen it stopped.',
  question: 'Who has the fox?',
  ending: 'It was Ben all along.',
  categories: [
    { name: 'Name', values: ['Ada', 'Ben'], groups: { girl: ['Ada'], host: ['Ada'] } },
    { name: 'Preis', values: ['3,50 €', '4,00 €'] },
  ],
  clues: [{ text: 'Ada zahlt weniger.', facts: [{ kind: 'same', values: ['Ada', '3,50 €'] }] }],
};
const UNREAD = { ...PETS, clues: [{ text: 'Ada zahlt weniger.', facts: [] }] };
const ANSWER = [
  ['Ada', '3,50 €'],
  ['Ben', '4,00 €'],
];

const attributeOf = (html: string) => /puzzle="(.*?)"/.exec(html)![1];
const checkedIn = (html: string) => readChecked(attributeOf(html));
const withoutData = (html: string) => html.replace(attributeOf(html), '…');

describe('toHtml', () => {
  it('writes what a player may read inside the tag, and neither the ending nor the answer', () => {
    const html = toHtml({ ...PETS, answer: ANSWER, notes: ['A note.'] }, { hints: 'off' });
    assert.equal(
      withoutData(html),
      `<div>
<zebra-puzzle hints="off" puzzle="…">
<h3>Pets</h3>
<p>It rained. All day.</p>
<p>Then it stopped.</p>
<ul>
<li>Name: Ada (girl, host), Ben</li>
<li>Preis: 3,50 €; 4,00 €</li>
</ul>
<ol>
<li>Ada zahlt weniger.</li>
</ol>
<p>Who has the fox?</p>
</zebra-puzzle>
</div>`,
    );
    assert.deepEqual(checkedIn(html), { puzzle: PETS, solution: [0, 1, 0, 1] });
  });

  it('keeps a generated puzzle as it is', () => {
    const puzzle = generate({ seed: 5, topic: 'market', houses: 3 });
    assert.deepEqual(checkedIn(toHtml(puzzle)).puzzle, puzzle);
  });

  it('publishes a puzzle that is judged by its answer, or by nothing', () => {
    assert.equal(judgedBy(checkedIn(toHtml({ ...UNREAD, answer: ANSWER }))), 'answer');
    assert.equal(judgedBy(checkedIn(toHtml(UNREAD))), 'nothing');
  });

  it('words a clue that has no text, in the language of the tag', () => {
    const clues = PETS.clues.map(({ facts }) => ({ facts }));
    const [english, german] = ['en', 'de'].map(
      (lang) => checkedIn(toHtml({ ...PETS, clues }, { lang })).puzzle.clues[0].text,
    );
    assert.match(german, /Ada.*3,50/);
    assert.notEqual(german, english);
  });

  it('keeps markup as text', () => {
    const title = `"><img src=x> </zebra-puzzle> [gallery] {{ x }} *a* \`b\` &amp;`;
    const html = toHtml({ ...PETS, title }, { lang: title });
    assert.doesNotMatch(html, /<img|\[gallery|\{\{|<h3>.*[*`]|&amp;</);
    assert.equal(checkedIn(html).puzzle.title, title);
  });

  it('refuses a puzzle that cannot play', () => {
    assert.throws(() => toHtml({ ...PETS, clues: [] }), /more than one solution/);
    assert.throws(() => toHtml({ categories: [] } as never), InputError);
  });
});

it('a link holds a checked puzzle as it is', () => {
  const text = attributeOf(toHtml(PETS));
  const link = formatLink({ text });
  assert.ok(link.startsWith(`#zebra=2&puzzle=${text}&check=`));
  assert.deepEqual(readLink(link), { text });
  assert.throws(() => readLink(link.slice(0, -40)), /damaged/);
});
