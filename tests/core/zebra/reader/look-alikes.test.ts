// Wordings that look like a plain fact, and say something else.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readPuzzle } from '../../../../src/authoring/reader/read-puzzle.js';
import { assertRefused, FAIR, isCertain, reads, STREET } from './read-clue.js';

const RACE = `Name: Ada, Cleo, Eve (girls); Ben, Dev (boys)
Shirt: red, blue, green, white, black
Age: 8, 9, 10, 11, 12
Place: 1st, 2nd, 3rd, 4th, 5th`;

const ROW = `Name: Ada, Cleo (girls); Ben, Dev (boys)
Pet: cat, dog, fox, fish
House: 1, 2, 3, 4`;

reads(
  'an ordinal that is not the place',
  RACE,
  `
  Ada finished second to last. => same Ada 4th
  Ada did not finish second-to-last. => not same Ada 4th
  The first boy to finish wore red. => not after red Ben by Place; not after red Dev by Place; among red Ben Dev
  Just behind Ada came the child in red. => just-after red Ada by Place
`,
);

reads(
  'a difference after an amount',
  FAIR,
  `
  Ada paid $2.50, $5 less than Ben. => same Ada $2.50; before Ada Ben by Price gap 5
  Ada scored 30 points, 10 points ahead of Ben. => same Ada 30; after Ada Ben by Score gap 10
  Ada paid $5 less than Ben paid for the drum. => before Ada Ben by Price gap 5; same Ben drum
  Ada arrived at noon, two hours after Ben bought the kite. => same Ada noon; after Ada Ben by Time gap 120; same Ben kite
  Ada arrived two hours after the kite was sold. => after Ada kite by Time gap 120
  Ada arrived at noon at the earliest. => not before Ada noon by Time
  Ada arrived at noon at the latest. => not after Ada noon by Time
  Ada arrived only after Ben. => after Ada Ben by Time
  Ada, 10 cm taller than Ben, has the kite. => same Ada kite; after Ada Ben by Height gap 10
`,
);

reads(
  'neighbours',
  ROW,
  `
  Ada lives in house 1, 2 houses left of Ben. => same Ada 1; before Ada Ben gap 2
  Ada lives 1 - 2 houses left of Ben. => before Ada Ben minGap 1 maxGap 2
  Ada, not Ben, lives next to Cleo. => next-to Ada Cleo; not next-to Ben Cleo
  The cat owner, not Ben, lives next to Cleo. => next-to cat Cleo; not same cat Ben
  Ada lives next to Ben only. => next-to Ada Ben; count (next-to Ada Cleo; next-to Ada Ben; next-to Ada Dev) min 1 max 1
  Only Ben lives left of Ada. => before Ben Ada; count (before Cleo Ada; before Ben Ada; before Dev Ada) min 1 max 1
  Ada lives left of only Ben. => before Ada Ben; count (before Ada Cleo; before Ada Ben; before Ada Dev) min 1 max 1
  Ada lives left of Ben and Cleo but not Dev. => before Ada Ben; before Ada Cleo; not before Ada Dev
  In house 1, neither Ada nor Ben lives. => neither 1 Ada Ben
  Ada's only neighbour is Ben. => at-end Ada; next-to Ada Ben
  Ada has only one neighbour, Ben. => at-end Ada; next-to Ada Ben
  Ada has Ben on one side and the cat on the other. => next-to Ada Ben; next-to Ada cat; between Ada Ben cat
  Ada lives in house 2, with the cat on her immediate left. => same Ada 2; just-after Ada cat
  Ada does not live as far right as Ben. => before Ada Ben
  The girls do not live next to each other. => not any (next-to Cleo Ada)
  No two girls live side by side. => not any (next-to Cleo Ada)
  The boys live next to each other. => any (next-to Dev Ben)
`,
);

reads(
  'small words around a plain fact',
  STREET,
  `
  Ada has the cat, though not in the red house. => same Ada cat; not same Ada red
  Nobody but Ada drinks cocoa. => same Ada cocoa
  Ada drinks cocoa only. => same Ada cocoa
  The one who only drinks cocoa lives next to Ben. => next-to cocoa Ben
  Ada, like Ben, does not drink cocoa. => not same Ada cocoa; not same Ben cocoa
  Ada does not drink cocoa, unlike Ben. => not same Ada cocoa; same Ben cocoa
  Unlike Ben, Ada drinks cocoa. => same Ada cocoa; not same Ben cocoa
  Assuming Ada has the cat, Ben has the fox. => if (same Ada cat; same Ben fox)
  As long as Ada has the cat, Ben has the fox. => if (same Ada cat; same Ben fox)
  Ada lives left of Ben, but not next door. => before Ada Ben; not just-before Ada Ben
  Ada is 24 at most. => not after Ada 24 by Age
  Together, Ada and Ben are 42 years old. => sum Ada Ben by Age amount 42
`,
);

describe('a sentence about neighbours that names nobody', () => {
  const cluesWith = (sentence: string) =>
    readPuzzle(`${ROW}\n\n${sentence}\nAda has the cat.`).clues.filter(
      ({ fromStory }) => !fromStory,
    ).length;

  for (const story of [
    'Four friends live side by side, and no two have the same pet.',
    'No two neighbours have the same pet.',
    'Two girls and two boys live next to each other.',
  ])
    it(`is story: ${story}`, () => assert.equal(cluesWith(story), 1));

  for (const clue of [
    'Siblings never live next to each other.',
    'No two twins are neighbours.',
    'Siblings are not neighbours.',
    'Siblings are never neighbours.',
    "Siblings aren't adjacent.",
    'Siblings are not opposite.',
  ])
    it(`is a clue, if one that cannot be read: ${clue}`, () => assert.equal(cluesWith(clue), 2));
});

describe('what cannot be told from its look-alike', () => {
  for (const [lists, clue, naming] of [
    [RACE, 'Ada was the second girl to finish.', 'In a group'],
    [RACE, 'Ada finished at least third.', 'better or worse'],
    [RACE, 'Ada wore her oldest red shirt.', 'oldest'],
    [RACE, 'The girls are next to each other in age.', ''],
    [RACE, 'The oldest child to beat Ben wore red.', ''],
    [RACE, 'After Ben, Ada is the oldest.', ''],
    [RACE, 'Of the children who beat Ben, Ada is the oldest.', ''],
    [RACE, 'Last year, Ada was 9.', ''],
    [RACE, 'Ada tried to beat Ben.', '"tried"'],
    [RACE, 'Ada expected to win.', '"expected"'],
    [RACE, 'Ada wore red for the first time.', ''],
    [RACE, 'At last, Ada wore red.', 'At last'],
    [ROW, 'In the end, Ada chose the cat.', 'In the end'],
    [ROW, 'Ada feeds the cat at the end of the day.', ''],
    [ROW, 'Ada only lives next to Ben and Cleo.', '"only"'],
    [FAIR, 'The kite costs more than the drum, but not by $5.', ''],
    [FAIR, 'Ada paid twice as much as Ben or more.', ''],
  ])
    it(`is refused: ${clue}`, () => assertRefused(lists, clue, naming));

  it('takes an ordinal before a strange noun for a guess', () => {
    assertRefused(RACE, 'Ada, a third grader, wore red.', 'grader');
    assert.ok(isCertain(RACE, 'Ada, in third place, wore red.'));
    assert.ok(isCertain(RACE, 'The third runner wore red.'));
    const confirmed = RACE.replace('Place:', 'Place (3rd grade):');
    assert.ok(isCertain(confirmed, 'Ada is in 3rd grade.'));
  });

  it('only guesses that the oldest girl is the oldest, where nobody is known to be a girl', () => {
    const { clues } = readPuzzle(`Name: Ada, Ben, Cleo\nAge: 7, 8, 9\n
1. Ada is the oldest girl.
2. The boy who is 7 is Ben.`);
    assert.match(clues[0].guesses[0].cause, /"girl" is no group/);
  });
});
