import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  CLUE_KINDS,
  composedText,
  kindsFor,
  swapping,
} from '../../../src/authoring/compose/index.js';
import { DIFFICULTIES } from '../../../src/core/shared/difficulty.js';
import { Random } from '../../../src/core/shared/random.js';
import { range } from '../../../src/core/shared/range.js';
import { finish } from '../../../src/core/shared/work.js';
import { cellOf } from '../../../src/core/zebra/cell.js';
import { TECHNIQUE_LEVELS } from '../../../src/core/zebra/deduce/deduction.js';
import {
  compose,
  deduce,
  parsePuzzle,
  solve,
  type Category,
  type ComposeOptions,
  type Fact,
  type Puzzle,
  type PuzzleDraft,
} from '../../../src/define/zebra.js';
import { bruteForce, rowsOf } from './brute-force.js';
import { seeds, SLOW } from '../../support/thorough.js';

const PARTY = `Jo's Birthday

Name: Ada, Cleo (girls); Ben, Dev, Eli (boys)
Gift (brings): kite, book, puzzle, robot, scarf
Age: 6, 8, 10, 12, 14`;
const TABLE = `Seat (in a circle): 1, 2, 3, 4
Name: Ada, Ben, Cleo, Dev
Drink: tea, coffee, milk, juice`;

const textsOf = ({ clues }: Puzzle) => clues.map(({ text }) => text);
const factsOf = ({ clues }: Puzzle) => clues.flatMap(({ facts }) => facts);
const without = (puzzle: Puzzle, clue: number) => ({
  ...puzzle,
  clues: puzzle.clues.toSpliced(clue, 1),
});

function onlyRows(puzzle: Puzzle) {
  const answers = bruteForce(puzzle, 2);
  assert.equal(answers.length, 1, textsOf(puzzle).join('\n'));
  return rowsOf(puzzle, answers[0]);
}

function randomLists(random: Random): Pick<Puzzle, 'categories' | 'street'> {
  const size = 3 + random.below(3);
  const named = (name: string, prefix: string) => ({
    name,
    values: range(size).map((at) => prefix + 'aeiou'[at]),
  });
  const numbered = (name: string, amounts: number[]) => ({
    name,
    values: amounts.map(String),
    amounts,
  });
  const places = range(size).map((at) => at + 1);
  const first = random.pick<Category | undefined>([
    numbered('House', places),
    { ...numbered('Seat', places), ring: true },
    undefined,
  ]);
  const others = random.shuffled<Category>([
    { ...named('Name', 'N'), groups: { girl: ['Na', 'Ni'] } },
    named('Pet', 'p'),
    numbered('Age', random.shuffled([10, 11, 14, 20, 22, 27, 28]).slice(0, size)),
    named('Thing', 't'),
  ]);
  const categories = [...(first ? [first] : []), ...others].slice(
    0,
    size === 5 ? 3 : 2 + random.below(3),
  );
  return { categories, street: first?.name === 'House' };
}

describe('compose', () => {
  it('keeps any lists, part of an answer and clues, and adds just what one solution needs', () => {
    for (const seed of seeds(48)) {
      const random = new Random(seed);
      const lists = randomLists(random);
      const model = compose(lists, { seed: `model ${seed}`, difficulty: 'easy' });
      const clues = model.clues.slice(0, random.below(3));
      const answer = onlyRows(model)
        .slice(random.below(6))
        .map((row) => row.filter(() => random.below(3) > 0));
      const puzzle = compose(
        { ...lists, clues, answer },
        { seed, difficulty: DIFFICULTIES[seed % 4] },
      );

      const rows = onlyRows(puzzle);
      assert.deepEqual(puzzle.categories, lists.categories);
      assert.deepEqual(puzzle.answer, rows);
      assert.deepEqual(puzzle.clues.slice(0, clues.length), clues);
      for (const given of answer)
        assert.ok(rows.some((row) => given.every((name) => row.includes(name))));
      for (const clue of range(puzzle.clues.length).slice(clues.length))
        assert.equal(bruteForce(without(puzzle, clue), 2).length, 2, `seed ${seed}, clue ${clue}`);
      const { solved, difficulty } = deduce(puzzle);
      assert.deepEqual([solved, difficulty], [true, puzzle.difficulty], `seed ${seed}`);
    }
  });

  for (const level of DIFFICULTIES) {
    it(`makes a varied ${level} puzzle with a good path`, () => {
      for (const seed of range(3)) {
        const puzzle = compose(`${PARTY}\n\nWho brings the robot?`, { seed, difficulty: level });
        const { steps, difficulty } = deduce(puzzle);
        const facts = factsOf(puzzle);
        assert.deepEqual([puzzle.difficulty, difficulty], [level, level]);
        assert.equal(steps[0].technique, 'outright');
        assert.ok(
          steps.filter(({ technique }) => TECHNIQUE_LEVELS[technique] === level).length > 1,
        );
        for (const { kind } of facts)
          assert.ok(facts.filter((fact) => fact.kind === kind).length <= facts.length / 2, kind);
        if (level !== 'easy')
          assert.ok(facts.filter(({ kind, not }) => kind === 'same' && !not).length <= 1);

        const owner = onlyRows(puzzle).findIndex((row) => row.includes('robot'));
        const placed = steps.flatMap(({ yes }) => yes).filter((cell) => cell < cellOf(5, 6));
        assert.equal(puzzle.question, 'Who brings the robot?');
        assert.ok(placed.indexOf(cellOf(owner, 8)) >= placed.length - 3, `seed ${seed}`);
      }
    });
  }

  const SIGNS: Record<string, (fact: Fact) => boolean> = {
    groups: ({ kind }) => kind === 'among',
    bounds: ({ minGap }) => minGap !== undefined,
    conditions: ({ kind }) => kind === 'if' || kind === 'any',
    counts: ({ kind, of }) => kind === 'count' && !of?.[0].saidBy,
    sums: ({ kind }) => kind === 'sum' || kind === 'ratio',
    liars: ({ of }) => !!of?.[0].saidBy,
  };

  it('draws on every kind that the lists allow', () => {
    const facts = range(12).flatMap((seed) => factsOf(compose(PARTY, { seed })));
    for (const [kind, isOfKind] of Object.entries(SIGNS)) assert.ok(facts.some(isOfKind), kind);
    assert.deepEqual(
      kindsFor(PARTY),
      CLUE_KINDS.filter((kind) => kind !== 'rings'),
    );
    assert.deepEqual(kindsFor(TABLE), [
      'matches',
      'choices',
      'conditions',
      'counts',
      'rings',
      'liars',
    ]);
    assert.match(textsOf(compose(TABLE, { seed: 1 })).join(), /next to|opposite|clockwise/);
  });

  it('writes only the kinds that are asked for, and each of them', SLOW, () => {
    for (const [kind, isOfKind] of Object.entries(SIGNS)) {
      const facts = factsOf(
        compose(PARTY, { seed: 1, kinds: ['matches', kind] } as ComposeOptions),
      );
      assert.ok(facts.some(isOfKind), kind);
      assert.ok(
        facts.every((fact) => fact.kind === 'same' || isOfKind(fact)),
        kind,
      );
    }
    const kinds = factsOf(compose(PARTY, { seed: 1, kinds: ['before', 'either'] })).map(
      ({ kind }) => kind,
    );
    assert.deepEqual(new Set(kinds), new Set(['before', 'either']));
  });

  it("says which level it gave where the author's clues allow no other", () => {
    const { categories, clues } = compose(PARTY, { seed: 1, difficulty: 'easy' });
    const puzzle = compose({ categories, clues }, { difficulty: 'expert' });
    assert.deepEqual([puzzle.difficulty, puzzle.clues], ['easy', clues]);
  });

  it('gives a seed the same facts in each language, and leaves no slot or mark in a sentence', () => {
    const drafts = [
      PARTY,
      TABLE,
      'House: 1, 2, 3, 4\nColour: red, green, blue, white\nTime: 9:00, 9:30, 10:00, 10:30',
    ];
    for (const [seed, draft] of drafts.entries()) {
      const [english, ...others] = ['en', 'pt-BR', 'es', 'de'].map((lang) =>
        compose(draft, { seed, lang }),
      );
      for (const puzzle of others) {
        assert.deepEqual(factsOf(puzzle), factsOf(english));
        for (const text of textsOf(puzzle)) assert.doesNotMatch(text, /\b(the|is|who)\b/);
      }
      for (const text of [english, ...others].flatMap(textsOf)) {
        assert.doesNotMatch(text, /[{}[\]|]|undefined|\s\s|goes with/);
        if (seed < 2) assert.doesNotMatch(text, /\b(lives|house|door|mora|vive|wohnt)\b/);
      }
    }
  });

  for (const [lists, lang, wanted] of [
    [
      'Name: Ada, Ben\nPet (walks): cat, fox',
      'en',
      /^(Ada|Ben) (walks|does not walk) the (cat|fox)\.$/,
    ],
    ['Name: Ada, Ben\nHat: red, blue', 'en', /wears? the (red|blue) hat\.$/],
    ['Nome: Ana, Bia\nPresente: livro, bola', 'pt', /tem (o livro|a bola)\.$/],
    ['Nombre: Ana, Eva\nCiudad: Lima, Quito', 'es', /viene de (Lima|Quito)\.$/],
    ['Name: Anna, Ben\nHaustier: Hund, Fisch', 'de', /hat (nicht )?den (Hund|Fisch)\.$/],
  ] as const) {
    it(`words ${JSON.stringify(lists)} from the list's name`, () => {
      assert.match(compose(lists, { lang, kinds: ['matches'] }).clues[0].text, wanted);
    });
  }

  it('quotes each value and group that is foreign to the language by itself', SLOW, () => {
    for (const [lang, either, group] of [
      ['de', /hat entweder „\w+“ oder „\w+“ als Gift/, /gehört zur Gruppe „(boy|girl)“/],
      ['pt', /tem (ou )?“\w+” ou “\w+” como gift/, /é do grupo “(boy|girl)”/],
      ['es', /tiene (o (bien )?)?«\w+» o (bien )?«\w+» como gift/, /es del grupo «(boy|girl)»/],
    ] as const) {
      const kinds = ['either', 'groups', 'matches'] as const;
      const text = range(6)
        .flatMap((seed) => textsOf(compose(PARTY, { lang, seed, kinds })))
        .join('\n');
      assert.match(text, either);
      assert.match(text, group);
      assert.doesNotMatch(text, /„\w+ |“\w+ |«\w+ | (boy|girl)/);
    }
  });

  it('seats people round a table, wherever the list of seats stands', () => {
    const [names, seats] = ['Name: Ada, Ben, Cleo, Dev', 'Seat (in a circle): 1, 2, 3, 4'];
    for (const draft of [`${names}\n${seats}`, `${seats}\n${names}`]) {
      const { clues } = compose(draft, { kinds: ['rings', 'matches'], seed: 1 });
      for (const { text } of clues) assert.match(text, /\bsits?\b[^()]+$/);
    }
  });

  it('says a difference in the unit of its list, and none that the values do not bear out', () => {
    const name = { name: 'Name', values: ['Ada', 'Ben', 'Cleo', 'Dev'] };
    const clueOf = (values: string[], amounts: number[]) =>
      textsOf(
        compose(
          { categories: [name, { name: 'Slot', values, amounts }] },
          { seed: 1, kinds: ['apart', 'before'] },
        ),
      ).join();
    assert.match(clueOf(['$2', '$4', '$6', '$8'], [2, 4, 6, 8]), /\$[246] less/);
    assert.match(clueOf(['1 pm', '3 pm', '5 pm', '7 pm'], [1, 3, 5, 7]), /[246] hours before/);
    assert.throws(() => clueOf(['9:00', '9:30', '10:00', '10:30'], [1, 2, 3, 4]), /For "apart"/);
  });
});

describe('a composed puzzle as text', () => {
  it("keeps the author's text, and reads back for certain in each language", () => {
    const source = `${PARTY}\n\n- Ada does not bring the kite.\n\nAnswer:\nAda, robot\nBen, 14\nKeep this secret.`;
    for (const [seed, lang] of ['en', 'pt', 'es', 'de'].entries()) {
      const puzzle = compose(source, { seed, lang, kinds: ['matches', 'order', 'liars', 'sums'] });
      const text = finish(composedText(source, puzzle));
      assert.ok(text.startsWith(`${PARTY}\n\n- Ada does not bring the kite.\n- `), text);
      assert.match(text, /\nAda, robot, \d+\n[^]*Keep this secret\.\n$/);
      const read = parsePuzzle(text.slice(0, text.indexOf('Answer:')));
      assert.deepEqual([textsOf(read), read.question], [textsOf(puzzle), puzzle.question]);
      assert.deepEqual(solve(read).rows, puzzle.answer);
    }
  });

  it('is certain for a list with a unit in brackets', () => {
    const source =
      'Name: Ada, Ben, Cleo, Dev\nPet: cat, fox, owl, hen\nWeight (kg): 50, 60, 70, 80';
    for (const [seed, lang] of ['en', 'pt', 'es', 'de'].entries()) {
      const puzzle = compose(source, { seed, lang, kinds: ['matches', 'order', 'bounds', 'sums'] });
      const text = finish(composedText(source, puzzle));
      assert.ok(text.startsWith(source), text);
      const read = parsePuzzle(text.slice(0, text.indexOf('Answer:')));
      assert.deepEqual(solve(read).rows, puzzle.answer);
    }
  });

  it('is certain where "has" would not join a value to its owner', () => {
    const source = 'Nome: Ana, Bia, Caio\nJob: vet, actor, chef';
    const puzzle = compose(source, { seed: 1, lang: 'pt', kinds: ['matches', 'counts'] });
    const text = finish(composedText(source, puzzle));
    assert.deepEqual(
      solve(parsePuzzle(text.slice(0, text.indexOf('Answer:')))).rows,
      puzzle.answer,
    );
  });

  it('has one clue swapped, with the others and the answer as they were', () => {
    const puzzle = compose(TABLE, { seed: 2 });
    const text = finish(composedText(TABLE, puzzle));
    const swapped = finish(swapping(text, 1, { seed: 3 }));
    assert.notEqual(swapped.clues[1].text, puzzle.clues[1].text);
    assert.deepEqual(textsOf(without(swapped, 1)), textsOf(without(puzzle, 1)));
    assert.deepEqual(onlyRows(swapped), puzzle.answer);
    assert.deepEqual(textsOf(parsePuzzle(finish(composedText(text, swapped)))), textsOf(swapped));
  });
});

describe('compose refuses', () => {
  const PETS = 'Name: Ada, Ben, Cleo\nPet: cat, fox, owl\n';
  const categories = [
    { name: 'Name', values: ['Ada', 'Ben', 'Cleo'] },
    { name: 'Pet', values: ['cat', 'fox', 'owl'] },
  ];
  const refusals: [draft: unknown, message: string, options?: unknown][] = [
    [`${PETS}Answer:\nAda, Unicorn`, 'line 4: The answer has "Unicorn", which is in no list.'],
    [`${PETS}Answer:\nAda, cat\nBen, cat`, 'line 5: The answer has "cat" twice.'],
    [`${PETS}Answer:\nAda, cat, fox`, '"cat" and "fox" are both of "Pet"'],
    [
      `${PETS}1. Ada has the fox.\nAnswer:\nAda, cat`,
      'line 3: "Ada has the fox." cannot be true with the answer',
    ],
    [
      `${PETS}1. Ada has the fox.\n2. Ben has the fox.`,
      'line 4: "Ben has the fox." cannot be true with the clues before it.',
    ],
    [`${PETS}1. Ada snubs the fox.`, 'line 3: "snubs"'],
    ['Name: Ada, Ben, Cleo', 'One list is not enough'],
    [{ categories, answer: [['Ada', 'yak']] }, 'answer[0][1]: No list has "yak".'],
    [{ categories, answer: [['Ada'], ['Ada', 'cat']] }, 'answer[1]: The answer has "Ada" twice.'],
    [{ categories, clues: [{ text: 'Eh?', facts: [] }] }, 'clue 1: Its meaning is not certain.'],
    [null, 'the draft'],
    [PETS, 'For "sums", the puzzle needs a list of three or more numbers', { kinds: ['sums'] }],
    [PETS, '"riddles" is no kind of clue', { kinds: ['riddles'] }],
    [PETS, 'Name at least one', { kinds: [] }],
    [PARTY, 'these kinds alone cannot lead to one solution', { kinds: ['groups'] }],
    [PETS, 'difficulty', { difficulty: 'fiendish' }],
  ];
  for (const [draft, message, options] of refusals) {
    it(`with ${message}`, () => {
      assert.throws(
        () => compose(draft as PuzzleDraft, options as ComposeOptions),
        (error: Error) => {
          assert.ok(error.name === 'InputError' && error.message.includes(message), String(error));
          return true;
        },
      );
    });
  }
});
