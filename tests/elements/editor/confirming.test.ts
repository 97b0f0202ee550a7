import { expect, waitUntil } from '@open-wc/testing';
import type { ZebraEditor } from '../../../src/define/zebra-editor.js';
import { expectAccessible, findAll, named, nameOf } from '../../support/dom.js';
import { press } from '../../support/input.js';
import { AMBIGUOUS, areaOf, choose, copy, detailsOf, diagnosisOf, LISTS } from './editor-page.js';
import { openWith, played, tick, type } from './editor-page.js';
import { slowIt } from '../../support/slow-it.js';

const RACE = `# Das Rennen

Name: Mia, Tom, Zoe
Platz: Erster, Zweiter, Dritter
Preis: 3,50 €, 4,00 €, 4,50 €

1. Tom kam gleich nach Zoe ins Ziel.
2. Mia hat das Rennen nicht gewonnen.
3. Wer zuletzt ankam, zahlte am wenigsten.
4. Zoe zahlte mehr als Tom.
`;

const IDIOMS = `${LISTS}Drink: cocoa, juice, tea

1. Ada would not touch the cat with a bargepole.
2. The fox is the apple of Ben's eye.
3. Cleo steers clear of cocoa.
4. Juice is right up Ada's street.
`;

const WALKS = `${LISTS}
1. Ben has the fox.
2. Ada walks the cat.
`;

async function enterAnswer(editor: ZebraEditor, rows: string[][]) {
  await choose(editor, /^(No, let me enter mine|Enter the answer)$/);
  expect(named(editor, 'Save the answer').getAttribute('aria-disabled')).to.equal('true');
  await tick(findAll(editor, 'dialog[open]')[0], rows);
  await expectAccessible(editor);
  await choose(editor, 'Save the answer');
}

/** The embed code has the clues as they were typed, and is won by these rows. */
async function expectWon(editor: ZebraEditor, text: string, rows: string[][]) {
  expect(areaOf(editor).value).to.satisfy((value: string) => value.startsWith(text));
  const game = await played(await copy(editor, 'embed code'));
  expect(game.current!.clues.map((clue) => clue.text)).to.eql(text.match(/(?<=^\d\. ).*/gm));
  await tick(game, rows);
  await waitUntil(() => game.progress.solved, 'no win');
}

const rowsOf = (editor: ZebraEditor, list: number) =>
  [...findAll(editor, '.doubts')[list].querySelectorAll('.typed')].map(nameOf);

describe('from an empty <zebra-editor> to a won game, with no clue reworded', () => {
  const cases = {
    'a German race with places in words': [
      RACE,
      [
        ['Zoe', 'Erster', '4,50 €'],
        ['Tom', 'Zweiter', '4,00 €'],
        ['Mia', 'Dritter', '3,50 €'],
      ],
    ],
    'an English puzzle full of idioms': [
      IDIOMS,
      [
        ['Ada', 'zebra', 'juice'],
        ['Ben', 'fox', 'cocoa'],
        ['Cleo', 'cat', 'tea'],
      ],
    ],
  } satisfies Record<string, [string, string[][]]>;
  for (const [name, [text, rows]] of Object.entries(cases)) {
    slowIt(name, async () => {
      const editor = await openWith('');
      await type(editor, text);
      expect(findAll(editor, '.verdict.good').map(nameOf)).to.eql([]);
      // The last row follows from the others.
      await enterAnswer(editor, rows.slice(0, -1));
      expect(diagnosisOf(editor)).to.equal('It plays by your answer');
      await expectWon(editor, text, rows);
    });
  }
});

describe('a guess in <zebra-editor>', () => {
  it('is marked, and one Yes confirms it by writing the answer', async () => {
    const editor = await openWith(WALKS);
    expect(detailsOf(editor)).to.match(/^Is this your answer\?.* Ada cat Ben fox Cleo zebra Yes/);
    expect(findAll(editor, '.doubts mark').map(nameOf)).to.eql(['walks']);
    expect(findAll(editor, '.line.doubt').map(nameOf)).to.eql(['2. Ada walks the cat.']);
    await expectAccessible(editor);
    await choose(editor, 'Yes, that is my answer');
    expect(diagnosisOf(editor)).to.match(/^Confirmed by your answer/);
    expect(findAll(editor, '.line.doubt').map(nameOf)).to.eql([]);
    expect(nameOf(findAll(editor, '[part=publish]')[0])).not.to.contain('as on paper');
    await expectWon(editor, WALKS, [
      ['Ada', 'cat'],
      ['Ben', 'fox'],
      ['Cleo', 'zebra'],
    ]);
    areaOf(editor).focus();
    await press('Control+z');
    expect(areaOf(editor).value).to.equal(WALKS);
  });

  it('is named as misread once the author has entered another answer', async () => {
    const editor = await openWith(WALKS.replace('walks', 'shuns'));
    await enterAnswer(editor, [
      ['Ada', 'zebra'],
      ['Ben', 'fox'],
    ]);
    expect(detailsOf(editor)).to.contain('This clue was misread');
    expect(rowsOf(editor, 0)).to.eql(['Ada shuns the cat.']);
    expect(findAll(editor, '.line.fault').map(nameOf)).to.eql(['2. Ada shuns the cat.']);
  });

  it('is published as on paper while there is no answer, and the editor says so', async () => {
    const editor = await openWith(WALKS);
    expect(named(editor, /published as on paper/, 'p')).to.exist;
    const game = await played(await copy(editor, 'embed code'));
    expect(game.current!.clues.map(({ facts }) => facts.length)).to.eql([1, 0]);
  });

  const misleading = {
    'a denied verb': "Name: Maya, Noah\nGift: scarf, book\n\n1. Maya didn't give the scarf.",
    'an amount that is no price':
      'Name: Pat, Sam\nPrice: $5, $10\n\n1. Pat paid with $10 and got change.',
    'a word of two lists': AMBIGUOUS,
    'places that are no order': 'Name: Mia, Tom\nPlatz: Erster, Zweiter\n\n1. Mia kam vor Tom an.',
  };
  for (const [name, text] of Object.entries(misleading)) {
    it(`gets no green verdict for ${name}, and leaves the text alone`, async () => {
      const editor = await openWith(text);
      expect(diagnosisOf(editor)).to.match(/your answer/);
      expect(findAll(editor, '.verdict.good').map(nameOf)).to.eql([]);
      expect(areaOf(editor).value.trim()).to.equal(text.trim());
    });
  }
});

describe('an answer in <zebra-editor>', () => {
  const ANSWER = '\nAnswer:\nAda, zebra\nBen, fox\nCleo, cat\n';

  it('stops the game if a certain clue is false in it', async () => {
    const editor = await openWith(WALKS.replace('walks', 'has') + ANSWER);
    expect(diagnosisOf(editor)).to.equal('The clues and your answer disagree');
    expect([rowsOf(editor, 0), editor.current]).to.eql([['Ada has the cat.'], undefined]);
  });

  it('is what a suggested clue leads to', async () => {
    for (const answer of [ANSWER, ANSWER.replace(/zebra([^]*)cat/, 'cat$1zebra')]) {
      const editor = await openWith(`${LISTS}\n1. Ben has the fox.\n${answer}`);
      await choose(editor, 'Add this clue');
      expect(diagnosisOf(editor)).to.contain('One solution');
    }
  });
});
