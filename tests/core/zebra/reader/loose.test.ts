import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { parsePuzzle } from '../../../../src/authoring/parse-puzzle.js';
import { solve } from '../../../../src/core/zebra/solve.js';
import { assertRefused, guessPuzzle, readClue, reads, short, STREET, table } from './read-clue.js';

reads(
  'asides that name no value',
  STREET,
  `
  Ada has the cat because she does not like noise. => same Ada cat
  Although he was tired, Ben drank the cocoa. => same Ben cocoa
  The vet, who has been working since dawn, drinks tea. => same vet tea
  Cleo keeps the fox (which everyone admires). => same Cleo fox
  Dev ordered juice, and then he walked slowly uptown. => same Dev juice
  Ada has the cat. It never occurred to her that the weather would change. => same Ada cat
  Happily for Gus, Ben is the pilot. => same Ben pilot
  Ben, as usual, ordered cocoa. => same Ben cocoa
`,
);

reads(
  'reasons and occasions that name values',
  STREET,
  `
  When Ada bought the cat, she became a vet. => same Ada cat; same Ada vet
  Since Ben is the pilot, the baker is older than Cleo. => same Ben pilot; after baker Cleo by Age
  As for the tailor, he keeps the mouse. => same tailor mouse
  Ada met the fox while in the red house. => same Ada fox; same Ada red
  Ben found the mouse while he was in the blue house. => same Ben mouse; same Ben blue
`,
);

reads(
  'what a clause leaves out',
  STREET,
  `
  Ada doesn't have the cat, but the vet does. => not same Ada cat; same vet cat
  Ben isn't 22; Cleo is. => not same Ben 22; same Cleo 22
  Ada doesn't keep the fox (Dev does). => not same Ada fox; same Dev fox
  Ada drinks tea, but the pilot doesn't. => same Ada tea; not same pilot tea
  The baker didn't order juice; that was Ben. => not same baker juice; same Ben juice
  Ada, unlike the judge, drinks kefir. => same Ada kefir; not same judge kefir
  The foxes aren't in house 1, and neither are the ponies. => not same fox 1; not same pony 1
  In house 2 tea isn't served, nor cocoa. => not same tea 2; not same cocoa 2
  Ada keeps the cat, Ben the fox and Cleo the pony. => same Ada cat; same Ben fox; same Cleo pony
  Ada drinks tea and Ben cocoa. => same Ada tea; same Ben cocoa
  Ada works in house 1, Ben in house 2, and the vet in house 4. => same Ada 1; same Ben 2; same vet 4
  Ada either bought the cat in the red house, or in house 3. => same Ada cat; either cat red 3
  Ada has the cat, but Ben is older. => same Ada cat; after Ben Ada by Age
  The vet drinks tea, and the pilot is 2 years younger. => same vet tea; before pilot vet by Age gap 2
`,
);

reads(
  'one and not another',
  STREET,
  `
  It was Ada, not the vet, who ordered tea. => same Ada tea; not same vet tea
  It wasn't Ben but the pilot who bought the fox. => same pilot fox; not same Ben fox
  Not Cleo but the judge keeps the mouse. => same judge mouse; not same Cleo mouse
  Ada drinks tea instead of cocoa. => same Ada tea; not same Ada cocoa
  Ben keeps the fox but no pony. => same Ben fox; not same Ben pony
  Either Ada or the vet has the fox (but not both!). => either fox Ada vet
  Somebody drinks tea, and the other one, Ben, has the fox. => same Ben fox; not same Ben tea
`,
);

reads(
  'how far a denial reaches',
  STREET,
  `
  Ada and the vet did not both order tea. => not all (same Ada tea; same vet tea)
  Ada and Ben are not both left of Cleo. => not all (before Ada Cleo; before Ben Cleo)
  Ada and the vet both did not order tea. => not same Ada tea; not same vet tea
  Ada did not buy the cat or order tea. => not same Ada cat; not same Ada tea
  Ben wasn't the vet, nor was he drinking juice. => not same Ben vet; not same Ben juice
  Ada lives left of Ben, but not directly. => before Ada Ben; not just-before Ada Ben
  Ada and the vet do not have one house between them. => not apart Ada vet gap 2
  Ada and the vet do not differ in age by 2 years. => not apart Ada vet by Age gap 2
  The age gap between Ada and Ben is not 2 years. => not apart Ada Ben by Age gap 2
  Neither Ada nor the vet has the fox, and they are not the same person. => neither fox Ada vet
`,
);

reads(
  'orders among several',
  STREET,
  `
  Ada is older than Ben or the vet. => after Ada Ben by Age; after Ada vet by Age
  Ada and Ben are 2 and 4 years older than the vet, respectively. => after Ada vet by Age gap 2; after Ben vet by Age gap 4
  In some order, the pilot and Cleo are two and six years younger than Dev. => all-different pilot Cleo; any (all (before pilot Dev by Age gap 2; before Cleo Dev by Age gap 6); all (before pilot Dev by Age gap 6; before Cleo Dev by Age gap 2))
  Ada and Ben are two years apart in age. => apart Ada Ben by Age gap 2
  Ada is older than exactly one person. => count (after Ada Ben by Age; after Ada Cleo by Age; after Ada Dev by Age; after Ada Eve by Age) min 1 max 1
  At least three people live to the left of Ben. => count (before Ada Ben; before Cleo Ben; before Dev Ben; before Eve Ben) min 3
  Nobody is older than Cleo. => not after Ada Cleo by Age; not after Ben Cleo by Age; not after Dev Cleo by Age; not after Eve Cleo by Age
  The two oldest are Ada and the vet. => all-different Ada vet; among Ada 28 26; among vet 28 26
  Ada's neighbours are Ben and the vet. => next-to Ben Ada; next-to vet Ada
  Ben has only one neighbour. => at-end Ben
  Ben has people on both sides of him. => not at-end Ben
  Ada and the vet live at opposite ends. => at-end Ada; at-end vet; all-different Ada vet
  The pilot is flanked by Ada and Ben. => next-to pilot Ada; next-to pilot Ben; between pilot Ada Ben
  Ada lives closer to the left end than Ben does. => before Ada Ben
  Ada is between Ben and Cleo in order of Age (20 to 28), either way round. => between Ada Ben Cleo by Age
  Nobody is 23. => among Ada 20 22 24 26 28
`,
);

reads(
  'a race',
  `Name: Ada, Cleo (girls); Ben, Dev (boys)
Place: 1st, 2nd, 3rd, 4th
Shirt: red, blue, green, white`,
  `
  Ada was in the top two. => among Ada 1st 2nd
  Ada came second to Ben. => all (same Ada 2nd; just-after Ada Ben by Place)
  The one in red was runner-up to Dev. => all (same red 2nd; just-after red Dev by Place)
  Ada lost to the one in red. => after Ada red by Place
  Ben lost to a girl. => any (after Ben Ada by Place; after Ben Cleo by Place)
  Ben did not lose to Cleo. => not after Ben Cleo by Place
  Ben did not do as well as Cleo. => after Ben Cleo by Place
  Of the four, Dev finished last. => last Dev by Place
`,
);

reads(
  'two rankings',
  `Name: Ada, Ben, Cleo, Dev
Chess: 1st, 2nd, 3rd, 4th
Darts: 1st, 2nd, 3rd, 4th`,
  `
  Ada never came last. => not last Ada by Chess; not last Ada by Darts
  Ben did not win any game. => not first Ben by Chess; not first Ben by Darts
  Ada never beat Ben. => not before Ada Ben by Chess; not before Ada Ben by Darts
`,
);

reads(
  'initials, and values by a part or a form of their names',
  `First name: Ada, Ben, Cleo
Last name: Bell, Cole, Ames
Dish: apple pie, bean soup, cod cake
Hobby: hiking, archery, chess`,
  `
  No one's first and last names start with the same letter. => not same Ada Ames; not same Ben Bell; not same Cleo Cole
  Nobody has the same first and last initial. => not same Ada Ames; not same Ben Bell; not same Cleo Cole
  Exactly one of them has the same initial in her first name and in her dish. => count (same Ada apple pie; same Ben bean soup; same Cleo cod cake) min 1 max 1
  Ada didn't make the pie. => not same Ada apple pie
  The hiker made the soup. => same hiking bean soup
  The archer is Ben. => same archery Ben
`,
);

describe('what only looks like storytelling', () => {
  for (const [clue, naming] of table(`
    Ada has the cat. That is not so.
    Ada has the cat. She also owns the wolf. => wolf
    Ada has the cat, and she drinks coffee. => coffee
    Ada has the cat because she likes the zebar. => Did you mean "zebra"?
    Ada was offered tea, but she refused. => "refused"
    Ada was offered the cat, which she refused. => refused
    When Ben has the cat, Ada drinks tea.
    Ada thinks that Ben has the cat.
    Ada thinks she has the cat.
    Ada is 2 and 4 years older than Ben. => respectively
    Ben is older.
    The oldest isn't Ben, but he lives next to Cleo. => pronoun
    Ada lives next to Ben, both are older than Cleo.
    Ada and the vet play tennis together.
    Ada's house is by the red house.
    Ada is older than the lodger by 21 years.
    Ada isn't 23. => "23"
  `)) {
    it(clue, () => assertRefused(STREET, clue, naming));
  }

  it('does not pass over a length of time that is a value', () => {
    const lists = 'Name: Ada, Ben\nCity: Oslo, Rome\nNights: 7, 10';
    assertRefused(lists, 'Ada spent a week in Oslo.', '"week" could change');
    assert.equal(readClue(lists, 'Ada spent a summer in Oslo.'), 'same Ada Oslo');
  });

  it('takes what somebody thinks for a guess', () => {
    assert.equal(readClue(STREET, 'Ada thought it was the fox.'), 'same Ada fox');
    assertRefused(STREET, 'Ada thought it was the fox.', 'thought');
    assertRefused(STREET, 'Ben was sure that it was a pony.', 'sure');
  });

  it('asks who the girls are where "the other girl" matters', () => {
    assert.throws(
      () => parsePuzzle(`${STREET}\n1. A girl has the cat, and the other girl, Cleo, drinks tea.`),
      /Give the groups/,
    );
  });
});

describe('speech', () => {
  const LIAR = 'Name: Ada, Ben, Cleo\nPet: cat, fox, owl\nBen always lies.';
  for (const [clue, facts] of table(`
    "I have the fox," Ben said. => not same Ben fox
    "I have the fox," replied Cleo. => same Cleo fox
    Ben told us, "Ada has the owl." => not same Ada owl
    Ben insisted, “Cleo has the cat.” => not same Cleo cat
    According to Ben, Ada has the owl. => not same Ada owl
  `)) {
    it(clue, () => assert.equal(readClue(LIAR, clue), facts));
  }

  it('is refused without a speaker, and is a guess under a rule of lying that is not read', () => {
    assertRefused(LIAR, '"Cleo has the cat."', 'who says this');
    assert.throws(
      () => parsePuzzle(`${LIAR.replace('always lies', 'is a fibber')}\n1. Ben: "I have the cat."`),
      /is only what somebody says. Name any liars/,
    );
  });
});

describe('words that authors use in two ways', () => {
  const LISTS = 'Name: Ada, Ben, Cleo\nDay: Monday, Tuesday, Wednesday\nPet: cat, fox, owl';
  const puzzle = (...clues: string[]): string => `${LISTS}\n\n${clues.join('\n')}`;
  const PETS = ['Ada has the cat.', 'Ben has the fox.', 'Ada is before Ben.'];
  const bareOrderIn = (text: string): string => short(guessPuzzle(text).clues[2].facts[0]);

  it('takes a bare "is before" for days where only that gives one answer', () => {
    const text = puzzle(
      ...PETS,
      'Ben is left of Ada.',
      'Ada is left of Cleo.',
      'Cleo came on Monday.',
    );
    assert.equal(bareOrderIn(text), 'before Ada Ben by Day');
    assert.throws(() => parsePuzzle(text), /can be read in two ways/);
  });

  it('takes it for houses where only that gives one answer', () => {
    const text = puzzle(
      ...PETS,
      'Cleo is on the far left.',
      'Ben came on Monday.',
      'Ada came on Tuesday.',
    );
    assert.equal(bareOrderIn(text), 'before Ada Ben');
  });

  it('refuses it where the answer does not tell', () => {
    assert.throws(() => parsePuzzle(puzzle(...PETS, 'Ben is left of Cleo.')), /could be about/);
  });

  it('lets two subjects of a long "neither" be one person where the puzzle needs that', () => {
    const text = puzzle(
      'Neither Ada, Ben nor the cat owner came on Monday.',
      'Ada has the cat and came on Tuesday.',
      'Ben has the fox.',
    );
    assert.equal(solve(guessPuzzle(text)).status, 'unique');
    assert.throws(() => parsePuzzle(text), /can be read in two ways/);
  });
});

describe('a puzzle copied from a page', () => {
  const { story, clues } = parsePuzzle(`# The Race
Source: Puzzle Corner, March, page 4, top
Runner: Gail, Hugo, Iris
Shoes: red, blue, black

1
Gail wore red,
and Hugo wore blue.
2
Iris did not wear red.`);

  it('takes a line of credits for no list', () => assert.match(story ?? '', /^Source/));

  it('takes a number on its own line for that of the clue below', () => {
    assert.deepEqual(
      clues.map(({ text }) => text),
      ['Gail wore red, and Hugo wore blue.', 'Iris did not wear red.'],
    );
  });

  it('reads the "if" of a question as a clue', () => {
    const factsOf = (question: string): string[] =>
      parsePuzzle(`${STREET}\n\n1. Ben has the fox.\n\n${question}`).clues.flatMap(({ facts }) =>
        facts.map(short),
      );
    assert.deepEqual(factsOf('If Ada drinks tea, who has the zebra?'), [
      'same Ben fox',
      'same Ada tea',
    ]);
    assert.deepEqual(factsOf('Given that the vet is not 22, what does Cleo drink?'), [
      'same Ben fox',
      'not same vet 22',
    ]);
    assert.deepEqual(factsOf('If all this is so, who has the zebra and the tea?'), [
      'same Ben fox',
    ]);
  });

  it('keeps an unnumbered clue that has a name before "people"', () => {
    assert.equal(
      parsePuzzle(`${STREET}\n\nAda is left of Ben.\nBen has people on both sides.`).clues.length,
      2,
    );
  });
});
