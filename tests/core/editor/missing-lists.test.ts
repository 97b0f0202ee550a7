import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { likelyLists, withLists } from '../../../src/authoring/editor/likely-lists.js';
import { parsePuzzle } from '../../../src/define/zebra.js';

const guessed = (text: string) =>
  Object.fromEntries(likelyLists(text).map(({ name, values }) => [name, values.toSorted().join()]));

describe('the lists that the editor guesses', () => {
  const openings: Record<string, [string, Record<string, string>]> = {
    'a title that looks like names': [
      `Maple Street Mystery\n\nAda keeps the cat.\nBen owns the fox.\nCleo keeps the owl.`,
      { Name: 'Ada,Ben,Cleo', Pet: 'cat,fox,owl' },
    ],
    'people who eat': [
      `At the picnic ate Rosa, Tom and Uma.\n\n1. Rosa ate the pie.\n2. Tom ate the soup.\n3. Uma ate the salad.`,
      { Name: 'Rosa,Tom,Uma', Food: 'pie,salad,soup' },
    ],
    'lists that the story introduces': [
      `Three cousins, Ines, Karl and Mona, went sailing. Their boats are Gull, Tern and Puffin. Each wore a different hat: straw, felt or wool.\n\n- Ines sailed the Gull.`,
      { Name: 'Ines,Karl,Mona', Boat: 'Gull,Puffin,Tern', Hat: 'felt,straw,wool' },
    ],
    'a story with names that are no values': [
      `Last Tuesday, Inspector Vole visited Crooked Lane. Nobody was home.\n\nOlga drinks tea.\nPiet drinks milk.\nQuinn drinks water.`,
      { Name: 'Olga,Piet,Quinn', Drink: 'milk,tea,water' },
    ],
    'names after "named"': [
      `Four dogs named Rex, Fido, Spot and Bella live in a row.\n\n1. Rex plays fetch.\n2. Fido plays tag.`,
      { Dog: 'Bella,Fido,Rex,Spot', Plays: 'fetch,tag' },
    ],
  };
  for (const [name, [text, lists]] of Object.entries(openings)) {
    it(`are right for ${name}`, () => assert.deepEqual(guessed(text), lists));
  }
});

describe('inserted lists', () => {
  const LISTS = 'Name: Ada, Ben, Cleo\nPet: cat, fox, zebra';
  const CLUES = ['Ben lives in the middle house.', 'Ada has the cat.', 'Cleo has the fox.'];
  const STORY = 'Three friends share a street. Ada once lost a zebra there, and each has one pet.';
  const texts = {
    'numbered clues': `# Pets\n\n${STORY}\n\n${CLUES.map((clue, i) => `${i + 1}. ${clue}`).join('\n')}`,
    'a heading over the clues': `Pets\n${STORY}\nClues:\n${CLUES.join('\n')}`,
    'a paragraph of clues': `Pets\n\n${STORY}\n\n${CLUES.join(' ')}\n\nWho has the zebra?`,
    'a paragraph for each clue': `${STORY}\n\n${CLUES.join('\n\n')}`,
    'one paragraph in all': `${STORY} ${CLUES.join(' ')}`,
    HTML: `<p>${STORY}</p><ol>${CLUES.map((clue) => `<li>${clue}</li>`).join('')}</ol>`,
  };
  for (const [name, text] of Object.entries(texts)) {
    it(`leave the story a story, with ${name}`, () => {
      const { story, clues } = parsePuzzle(withLists(text, LISTS), { strict: false });
      const listed = clues.filter(({ fromStory }) => !fromStory);
      assert.deepEqual([story, listed.map(({ text }) => text)], [STORY, CLUES]);
    });
  }

  it('stand first where there is no story', () => {
    assert.equal(withLists(CLUES.join('\n'), LISTS), `${LISTS}\n\n${CLUES.join('\n')}`);
  });
});
