import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  comparedBy,
  formFor,
  inventsHouses,
  withResult,
} from '../../../src/authoring/editor/form-state.js';
import { keyOfFacts } from '../../../src/authoring/editor/meaning.js';
import {
  asKind,
  factsOf,
  JOININGS,
  kindsFor,
  listsToPickFrom,
  UNPICKED,
} from '../../../src/authoring/editor/picked-facts.js';
import type { PickedFacts } from '../../../src/authoring/editor/picked-facts.js';
import { writingInto } from '../../../src/authoring/editor/puzzle-to-text.js';
import { finish } from '../../../src/core/shared/work.js';
import { KINDS } from '../../../src/core/zebra/clues/kinds.js';
import type { Fact, NumberedFact } from '../../../src/core/zebra/puzzle.js';
import { plainSentences, readPuzzle, withMeaning } from '../../../src/authoring/reader/index.js';

const TEXT = `Name: Ada, Ben, Cleo, Dan
Tier: Katze, Fuchs, Zebra, Eule
Alter: 2, 4, 6, 8

1. Ada und der Fuchs haben ein Geheimnis.
`;

const lists = listsToPickFrom(readPuzzle(TEXT));
const [ADA, BEN, FUCHS, EULE] = [4, 5, 9, 11];

function assertSaved(picked: PickedFacts) {
  const facts = factsOf(lists, picked)!;
  const sentence = plainSentences(lists, facts);
  const { categories, clues } = readPuzzle(withMeaning(TEXT, 0, sentence));
  const key = keyOfFacts(categories, clues[0].facts ?? []);
  assert.deepEqual([key, clues[0].guesses], [keyOfFacts(lists.categories, facts), []], sentence);
}

describe('what is picked in the form is what the text then says', () => {
  for (const kind of kindsFor(lists)) {
    it(kind, () => {
      const fact = asKind(lists, { kind, values: [ADA, FUCHS, BEN, EULE] }, kind);
      const { takes = [], needsNumber, ordered } = KINDS[kind];
      const numbers = [...(needsNumber ? [] : [{}]), ...takes.map((field) => ({ [field]: 2 }))];
      for (const by of ordered ? [0, 3] : [undefined]) {
        for (const number of numbers) {
          for (const not of [false, true]) {
            assertSaved({ joining: 'all', facts: [{ ...fact, ...number, by, not }] });
          }
        }
      }
    });
  }

  for (const joining of JOININGS) {
    it(`statements joined by "${joining}"`, () => {
      const facts: NumberedFact[] = [
        { kind: 'same', values: [ADA, FUCHS] },
        { kind: 'before', values: [BEN, EULE], by: 3 },
        { kind: 'same', values: [BEN, FUCHS], not: true },
      ];
      assertSaved({ joining, facts: facts.slice(0, 2) });
      assertSaved({ joining, facts });
    });
  }
});

describe('the form at first', () => {
  const race = 'Name: Mia, Zoe, Tom\nPlace: 1st, 2nd, 3rd\n\n1. Mia pipped Tom to the post.';

  it('offers no houses where the puzzle has places, and shows no fault', () => {
    const { lists, result } = formFor(race, 0, 'pick')!;
    assert.deepEqual(lists.categories.map(({ name }) => name).sort(), ['Name', 'Place']);
    assert.equal(result, undefined);
  });

  it('asks which list is compared, unless the certain clues agree on one', () => {
    const orderIn = (text: string) =>
      asKind(formFor(text, 0, 'pick')!.lists, { kind: 'same', values: [ADA, BEN] }, 'before').by;
    assert.equal(orderIn(TEXT), UNPICKED);
    assert.equal(orderIn(`${TEXT.replace('Alter', 'Age')}2. Ada is older than Ben.`), 3);
  });
});

describe('"before" in a race with places in words', () => {
  const race = 'Name: Mia, Zoe, Tom\nPlatz: Erster, Zweiter, Dritter\n\n1. Mia kam vor Tom an.';
  const PLATZ = 2;

  function assertByPlace({ result }: ReturnType<typeof withResult>) {
    const { categories, clues } = result!.reading;
    assert.match(result!.text, /^Platz \(in order\): Erster/m);
    assert.deepEqual(categories.map(({ name }) => name).sort(), ['Name', 'Platz']);
    const facts: Fact[] = [{ kind: 'before', values: ['Mia', 'Tom'], by: 'Platz' }];
    assert.deepEqual(
      [keyOfFacts(categories, clues[0].facts!), clues[0].guesses],
      [keyOfFacts(categories, facts), []],
    );
  }

  it('is not saved until a list is picked, and then makes that an order', () => {
    const form = formFor(race, 0, 'pick')!;
    const fact = asKind(form.lists, form.picked.facts[0], 'before');
    const picking = (fact: NumberedFact) =>
      withResult({ ...form, picked: { joining: 'all', facts: [fact] } });
    assert.equal(picking(fact).result, undefined);
    assertByPlace(picking({ ...fact, by: PLATZ }));
  });

  it('is asked about where it is written, too', () => {
    const writing = (sentence: string) => withResult({ ...formFor(race, 0, 'write')!, sentence });
    assert.ok(inventsHouses(writing('Mia is before Tom.')));
    assert.ok(!inventsHouses(writing('Mia lives left of Tom.')));
    assertByPlace(withResult(comparedBy(writing('Mia is before Tom.'), PLATZ)));
  });
});

describe("an assistant's puzzle", () => {
  const source = `${TEXT}2. Ben has the Eule.\n\nAnswer: later`;
  const puzzleWith = (facts: Fact[], categories = readPuzzle(source).categories) => ({
    categories,
    clues: [
      { text: 'Ada und der Fuchs haben ein Geheimnis.', facts },
      { text: 'Ben has the Eule.', facts: [{ kind: 'same', values: ['Eule', 'Ben'] } as const] },
    ],
  });

  for (const name of ['Haus', 'Talo']) {
    it(`is text, and keeps the name of its street, "${name}"`, () => {
      const houses = { name, values: ['1', '2', '3', '4'], amounts: [1, 2, 3, 4] };
      const facts: Fact[] = [{ kind: 'just-before', values: ['Ada', 'Fuchs'] }];
      const puzzle = {
        ...puzzleWith(facts, [houses, ...readPuzzle(source).categories]),
        street: true,
      };
      const text = finish(writingInto(source, puzzle));
      assert.match(text, /Geheimnis\. \(means: /);
      const { categories, clues, street } = readPuzzle(text);
      assert.deepEqual([categories[0], !!street], [houses, name === 'Haus']);
      assert.deepEqual(clues[0].facts, facts);
    });
  }

  it('keeps the pictures where the text is laid out anew', () => {
    const houses = { name: 'Haus', values: ['1', '2', '3', '4'], amounts: [1, 2, 3, 4] };
    const reply = puzzleWith(
      [{ kind: 'first', values: ['Ada'] }],
      [houses, ...readPuzzle(source).categories],
    );
    const text = finish(
      writingInto(source.replace('Fuchs,', 'Fuchs (🦊),'), { ...reply, street: true }),
    );
    assert.match(text, /^Haus: [^]*Fuchs \(🦊\)/m);
  });

  it('stays text where its meaning has no sentence, and keeps the notes', () => {
    const [names, pets, ages] = readPuzzle(source).categories;
    const uneven = { ...pets, amounts: [1, 5, 6, 20] };
    const facts: Fact[] = [{ kind: 'before', values: ['Ada', 'Ben'], by: 'Tier', gap: 14 }];
    const text = finish(writingInto(source, puzzleWith(facts, [names, uneven, ages])));
    assert.match(text, /^Name: Ada[^]*^1\. Ada und der Fuchs[^]*^Answer: later$/m);
    assert.doesNotMatch(text, /means/);
  });

  it("is written into the author's text, where that needs it", () => {
    const puzzle = puzzleWith([{ kind: 'same', values: ['Ada', 'Fuchs'], not: true }]);
    const text = finish(writingInto(source, puzzle));
    assert.equal(text.replace(/(?<=Geheimnis\.) \(means: .*\)/, ''), source);
    assert.equal(readPuzzle(text).clues[0].facts![0].not, true);
  });
});
