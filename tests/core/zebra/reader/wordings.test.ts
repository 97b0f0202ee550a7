import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { guessPuzzle, readClue, reads, short, STREET } from './read-clue.js';

const PEOPLE = 'Name: Ada, Ben, Cleo, Dev\n';

reads(
  'a street that also has ages',
  STREET,
  `
  Ada is somewhere between Ben and Cleo in age. => between Ada Ben Cleo by Age
  In age, Ada is next to Ben. => next-to Ada Ben by Age
  Ada is last in age. => last Ada by Age
  Ada was born 2 years before Ben. => after Ada Ben by Age gap 2
  Ada is 4 years Ben's junior. => before Ada Ben by Age gap 4
  Ada isn't quite as old as Ben. => before Ada Ben by Age
  Ada lives left of and adjacent to Ben. => just-before Ada Ben
  Ada lives left of Ben (next door). => just-before Ada Ben
  Ada lives immediatly left from Ben. => just-before Ada Ben
  Ada has a neighbour on her right who keeps the fox. => just-before Ada fox
  Ada lives in one of the outer houses. => at-end Ada
  Ada lives at one of the two ends. => at-end Ada
  Ada lives at the very end on the right. => last Ada
  Ada lives in the fifth (last) house. => same Ada 5
  Ada is between Ben and Cleo, in this order. => between-in-order Ada Ben Cleo
  There is exactly one car between Ada and Ben. => apart Ada Ben gap 2
`,
);

reads(
  'places in a ranking',
  `${PEOPLE}Seed: 1, 2, 3, 4`,
  `
  Ada is seeded one spot higher than Ben. => before Ada Ben by Seed gap 1
  Ada played 1 slot earlier than Ben. => before Ada Ben by Seed gap 1
  Ada beat Ben. => before Ada Ben by Seed
  Ada was beaten by Ben. => after Ada Ben by Seed
  Ada did not win. => not first Ada by Seed
  Ada is at the back of the queue. => last Ada by Seed
`,
);

reads(
  'rows without a list',
  `${PEOPLE}Pet: cat, fox, owl, eel`,
  `
  Ada lives on the ground floor. => same Ada 1
  Ada lives two floors up from Ben. => after Ada Ben gap 2
  Ada lives on the floor right under Ben. => before Ada Ben gap 1
  Ada sits in one of the middle seats. => not at-end Ada
`,
);

reads(
  'dates, and places on a map',
  `${PEOPLE}Date: Feb. 2, Feb. 9, Feb. 16, Feb. 23
Town: Oslo, Park Ave., Mt. Fir, Second St.
Boat: Zing!, Puffin, Capt. Kid, Tern`,
  `
  Ada sails on February 9th. => same Ada Feb. 9
  Ada and Ben sail exactly 1 week apart. => apart Ada Ben by Date gap 7
  Ada's trip predates Ben's. => before Ada Ben by Date
  Ada sails immediately following Ben. => just-after Ada Ben by Date
  The Tern went missing near Oslo. => same Tern Oslo
  Ada came over from Mount Fir. => same Ada Mt. Fir
  The one on Park Ave. is Ben. => same Park Ave. Ben
  Ben is flying off to Second Street. => same Ben Second St
  Zing! belongs to Dev. => same Zing! Dev
  Cleo steers the Captain Kid. => same Cleo Capt. Kid
`,
);

describe('lists that are not what their names suggest', () => {
  for (const [list, clue, facts] of [
    ['Year: 90 BC, 80 BC, 70 BC, 60 BC', 'Ada ruled before Ben.', 'before Ada Ben by Year'],
    ['Seats: 20, 50, 80, 90', 'Ada has 30 more seats than Ben.', 'after Ada Ben by Seats gap 30'],
    ['Orders: 12, 24, 36, 48', 'Ada took more rolls than Ben.', 'after Ada Ben by Orders'],
    ['Page: 7, 8, 9, 10', 'Ada is somewhere before Ben.', 'before Ada Ben by Page'],
    ['Steps: 5, 6, 7, 8', 'Ada took 2 fewer steps than Ben.', 'before Ada Ben by Steps gap 2'],
    [`Height: 5'2", 5'5", 5'8", 6'0"`, `Ada is 5'8".`, `same Ada 5'8"`],
    ['Weight: 2, 3, 4, 5', 'Ada outweighs Ben.', 'after Ada Ben by Weight'],
    ['Wins: 2, 3, 4, 5\nLosses: 6, 7, 8, 9', 'Ada lost more than Ben.', 'after Ada Ben by Losses'],
    ['pets = [cat, fox, owl, eel]', 'Ada has the cat.', 'same Ada cat'],
  ]) {
    it(clue, () => assert.equal(readClue(PEOPLE + list, clue), facts));
  }

  it('counts the years before Christ backwards', () => {
    const text = `${PEOPLE}Year: 90 BC, 80 BC, 70 BC, 60 BC\nAda ruled in 80 BC.`;
    assert.deepEqual(guessPuzzle(text).categories[1].amounts, [-90, -80, -70, -60]);
  });
});

describe('what one clue shows about another', () => {
  const factsOf = (clues: string): string[] =>
    guessPuzzle(`${PEOPLE}Pet: cat, fox, owl, eel\n\n${clues}`).clues.flatMap(({ facts }) =>
      facts.map(short),
    );

  it('keeps a clue without a number above the numbered ones', () => {
    assert.deepEqual(
      factsOf('Ada and Ben went to the fair.\nAda has the fox.\n1. Ben has the owl.'),
      ['same Ada fox', 'same Ben owl'],
    );
  });

  it('keeps a clue about the top floor that has lost its number', () => {
    assert.deepEqual(factsOf('1. Ben has the owl.\n\nAda lives on the top floor.'), [
      'same Ben owl',
      'last Ada',
    ]);
  });

  it('reads a dislike by which several clues name people', () => {
    assert.deepEqual(
      factsOf('The one who fears the fox is Ada.\nThe one who fears the owl is not Ben.'),
      ['same fox Ada', 'not same owl Ben'],
    );
  });

  it('refuses the ground floor beside numbered floors', () => {
    assert.throws(() => factsOf('Ada lives on the ground floor.\nBen lives on the first floor.'));
  });
});

reads(
  'a word in two lists',
  `Name: Ada, May, Rose
Hair: red, black, fair
Car: red, black, white
Flower: rose, lily, iris
Month: April, May, June
Age: 1, 2, 3`,
  `
  Ada has red hair. => same Ada Hair:red
  Ada's car is black. => same Ada Car:black
  The woman with black hair drives the red car. => same Hair:black Car:red
  Ada chose red (Car). => same Ada Car:red
  Rose grows the rose. => same Rose rose
  May was born in May. => same Name:May Month:May
  The 2-year-old lives in house 3. => same Age:2 House:3
`,
);
