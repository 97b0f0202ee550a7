import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { DIFFICULTIES } from '../../../src/core/shared/difficulty.js';
import { range } from '../../../src/core/shared/range.js';
import { finish } from '../../../src/core/shared/work.js';
import { cellOf, valuesOf } from '../../../src/core/zebra/cell.js';
import { boardAfter, marking, type Move } from '../../../src/core/zebra/game.js';
import type { FactInput, Puzzle } from '../../../src/core/zebra/puzzle.js';
import {
  addLanguage,
  createGame,
  deduce,
  generate,
  parsePuzzle,
} from '../../../src/define/zebra.js';
import { beats as ENGLISH_BEATS } from '../../../src/language/en/beats.js';
import type { Beat, Hint } from '../../../src/language/hint.js';
import { TOPIC_NAMES } from '../../../src/language/topics/topic.js';
import { checkPuzzle } from '../../../src/language/zebra/clue-texts.js';
import type { Lights } from '../../../src/language/zebra/hints/lights.js';
import { languageFor } from '../../../src/language/zebra/languages.js';
import { beatsForStep, hintFor } from '../../../src/play/zebra/hint.js';
import { bruteForce } from './brute-force.js';
import { demoPuzzle } from './demo-puzzles.js';
import { hasWon } from './play-by-hints.js';
import { randomExpressions } from './random-expressions.js';
import { randomPuzzle } from './random-puzzle.js';
import { seeds, SLOW } from '../../support/thorough.js';

type ZebraHint = Hint<Move, Lights>;

const LANGUAGES = ['en', 'pt', 'es', 'de'];
const BROKEN = /^$|[{}[\]]|undefined|NaN| {2}| [.,?]|,[.,?]| (de|em|por) [oa]s? /;

function hintsOf(puzzle: Puzzle, lang?: string, start: Move[] = []): ZebraHint[] {
  const hints: ZebraHint[] = [];
  const moves = [...start];
  for (let hint; (hint = finish(hintFor(puzzle, boardAfter(moves).marks, lang)));) {
    hints.push(hint);
    moves.push(hint.move);
  }
  return hints;
}

function textOf(hints: readonly ZebraHint[]): string {
  return hints.map(({ beats }) => beats.map(({ text }) => text).join(' ')).join('\n');
}

function places({ move }: ZebraHint, size: number): boolean {
  return !!move.cells?.some(([cell, mark]) => mark === 'yes' && valuesOf(cell)[0] < size);
}

function assertWhole(beats: readonly Beat<Lights>[]): void {
  for (const { text, lights } of beats) {
    assert.doesNotMatch(text, BROKEN);
    assert.match(text, /^[^\p{Ll}].*[.?]$/u);
    // A sentence is never cut, so one of long phrases can run over.
    assert.ok(text.split(' ').length <= (/\. /.test(text) ? 25 : 36), text);
    const { lines = [], because = [], moves = [], wrong = [], clues = [] } = lights;
    assert.ok([lines, because, moves, wrong, clues].flat().length > 0, `nothing is lit: ${text}`);
    for (const [, number] of text.matchAll(/\b(?:clue|pista|Hinweis) (\d+)/gi))
      assert.deepEqual(clues, [Number(number) - 1], text);
  }
}

function assertSound({ beats, result }: ZebraHint): void {
  assertWhole([...beats, result]);
}

describe('every beat is whole and short, and lights something', () => {
  it('for each technique, topic and language', SLOW, () => {
    const techniques = new Set<string | undefined>();
    for (const seed of range(64)) {
      const lang = LANGUAGES[seed >> 4];
      const [topic, difficulty] = [TOPIC_NAMES[(seed >> 2) % 4], DIFFICULTIES[seed % 4]];
      const hints = hintsOf(generate({ seed, lang, houses: 5, topic, difficulty }), lang);
      hints.forEach(assertSound);
      assert.doesNotMatch(textOf(hints), /“\p{L}|«/u, 'a value has no phrase');
      if (lang === 'en') for (const { technique } of hints) techniques.add(technique);
    }
    assert.deepEqual(techniques, new Set(Object.values(ENGLISH_BEATS.techniques)));
  });

  it('for written puzzles of any shape, even with clues that contradict each other', () => {
    for (const seed of seeds(32)) {
      const [lang, honest] = [LANGUAGES[seed % 4], seed % 3 > 0];
      hintsOf(randomPuzzle(seed, honest), lang).forEach(assertSound);
      hintsOf(randomExpressions(seed, { shape: [4, 3], honest }).puzzle, lang).forEach(assertSound);
    }
  });

  it('for the steps of deduce', () => {
    const puzzle = generate({ topic: 'space', difficulty: 'expert', seed: '31vs1qor' });
    const { steps } = deduce(puzzle);
    steps.forEach((step, index) => {
      const { marks } = boardAfter(steps.slice(0, index).map(marking));
      const beats = beatsForStep(puzzle, marks, step);
      assertWhole(beats);
      assert.deepEqual(beats.at(-1)?.lights.moves, [...step.yes, ...step.no]);
    });
  });
});

describe('a hint serves the next value', () => {
  it('so a medium 4×4 takes 20 hints and 60 beats at most, on average', SLOW, () => {
    const games = range(100).map((seed) => {
      const puzzle = generate({ seed });
      const hints = hintsOf(puzzle);
      const { marks } = boardAfter(hints.map(({ move }) => move));
      assert.ok(hasWon(puzzle, new Map(marks), bruteForce(puzzle, 1)[0]));
      return hints;
    });
    assert.ok(games.flat().length <= 20 * 100);
    assert.ok(games.flat().flatMap(({ beats }) => beats).length <= 60 * 100);
  });

  it('so with three lists of an expert puzzle placed, one comes within four hints', SLOW, () => {
    for (const seed of ['e1', ...range(40)]) {
      const puzzle = generate({ seed, difficulty: 'expert' });
      const [answer] = bruteForce(puzzle, 1);
      for (const open of [1, 2, 3, 4]) {
        const placed = range(20).filter((value) => value >= 4 && value >> 2 !== open);
        const yes = placed.map((value) => cellOf(value, answer[value]));
        const hints = hintsOf(puzzle, 'en', [marking({ yes, no: [] })]);
        assert.ok(hints.slice(0, 4).some((hint) => places(hint, 4)));
        // Which of the placed values go together is plain from the street.
        const cells = hints.flatMap(({ move }) => move.cells ?? []);
        assert.ok(cells.every(([cell]) => valuesOf(cell).some((value) => value >> 2 === open)));
      }
    }
  });

  it('for a player who marks only the street, by hand', () => {
    for (const seed of range(20)) {
      const puzzle = generate({ seed, houses: 5, difficulty: DIFFICULTIES[seed % 4] });
      const [answer] = bruteForce(puzzle, 1);
      const moves: Move[] = [marking({ yes: [cellOf(5, answer[5])], no: [] })];
      for (let hint; (hint = finish(hintFor(puzzle, boardAfter(moves).marks)));) {
        const cells = hint.move.cells?.filter(([cell]) => valuesOf(cell)[0] < 5) ?? [];
        assert.ok(cells.length > 0, hint.beats[0].text);
        moves.push({ cells });
      }
      assert.ok(hasWon(puzzle, new Map(boardAfter(moves).marks), answer));
    }
  });

  it('and its nudge gives no mark away', () => {
    for (const { beats } of hintsOf(generate({ seed: 2, difficulty: 'expert' }))) {
      const [{ text, lights }] = beats;
      assert.match(text, /\?/);
      assert.deepEqual([lights.moves, lights.supposed], [undefined, undefined]);
    }
  });

  it('after one hint for all the clues that can be marked as they stand', () => {
    const puzzle = generate({ topic: 'mystery', difficulty: 'expert', seed: 'e1' });
    const [first, ...rest] = hintsOf(puzzle);
    assert.match(first.beats[0].text, /^Clues 2, 3, 4, 5 and 6 can be marked just as they stand/);
    assert.doesNotMatch(textOf(rest), /as (it|they) stand/);
  });
});

describe("hints speak in the puzzle's own phrases", () => {
  for (const [lang, sentence] of [
    ['en', 'The milk drinker lives in house 2. So by clue 6, the turtle owner lives in house 3.'],
    ['pt', 'Então, pela pista 6, o dono da tartaruga mora na casa 3.'],
    ['es', 'vive en la casa 3.'],
    ['de', 'Also wohnt die Person mit der Milch nicht in Haus 4.'],
  ]) {
    it(`of a built-in topic, in ${lang}`, () => {
      const said = textOf(hintsOf(generate({ seed: 1, lang }), lang));
      assert.ok(said.includes(sentence), said);
    });
  }

  it("of an author's topic, also after a trip through JSON", () => {
    const categories = [
      { name: 'Baker', values: ['Ada', 'Ben', 'Cleo'], who: '{}' },
      { name: 'Cake', values: ['plum', 'lemon', 'fig'], who: 'the {} baker', does: 'bakes {}' },
    ];
    const puzzle = parsePuzzle(JSON.stringify(generate({ seed: 1, topic: { categories } })));
    assert.match(textOf(hintsOf(puzzle)), /the (plum|lemon|fig) baker lives in house \d/);
  });

  it('of its English clues', () => {
    const puzzle = parsePuzzle(`Name: Ada, Ben, Cleo\nPet: cat, fox, owl\nColour: red, blue, pink
      1. Ada keeps a fox.\n2. Ben lives in the red house.\n3. Ada lives in house 1.
      4. The pink house is directly to the left of the red house.\n5. Cleo does not keep the owl.
      6. Ada does not live in the pink house.`);
    const said = textOf(hintsOf(puzzle));
    assert.match(said, /Ada keeps the fox\./);
    assert.match(said, /Cleo does not keep the owl\./);
    assert.match(said, /the red house is number 3\./);
  });

  it('of the words by which its clues call an owner', () => {
    const puzzle = parsePuzzle(`Name: Ada, Ben, Cleo\nPet: cat, fox, zebra
      1. Ben lives in the middle house.\n2. The fox's owner lives directly left of Ben.
      3. Ada has neither the fox nor the cat.`);
    const said = textOf(hintsOf(puzzle));
    assert.match(said, /the fox's owner lives in house 1/);
    assert.doesNotMatch(said, /“|goes with/);
  });

  it('but never in those of another language', () => {
    assert.doesNotMatch(textOf(hintsOf(generate({ seed: 1 }), 'de')), /owner|lives|drink/);
    assert.doesNotMatch(textOf(hintsOf(demoPuzzle('whodunnit'), 'pt')), /the one|was /);
  });

  it("with English for each word that a page's own table leaves out", () => {
    addLanguage('en-XA', { ...languageFor('en'), beats: { startWithClue: 'peek at no. {clue}' } });
    assert.match(textOf(hintsOf(generate({ seed: 1 }), 'en-XA')), /\? Peek at no\. 6\. By clue 6/);
  });
});

describe('a statement', () => {
  const LISTS = 'Name: Ada, Ben, Cleo\nPet: cat, fox, owl';

  it('is told as a lie or the truth', () => {
    const said = textOf(hintsOf(demoPuzzle('whodunnit')));
    assert.match(
      said,
      /Clara was not in the orchard\. So Clara is lying\. Only the one with the key lies\. So Clara had the key\./,
    );
    assert.match(said, /So Agnes is telling the truth: Agnes was in the library\./);
  });

  it('is told so in each language', () => {
    for (const [lang, lie] of Object.entries({
      pt: 'Então Clara está mentindo.',
      es: 'Así que Clara está mintiendo.',
      de: 'Also lügt Clara.',
    })) {
      const hints = hintsOf(demoPuzzle('whodunnit'), lang);
      hints.forEach(assertSound);
      assert.ok(textOf(hints).includes(lie), lang);
    }
  });

  it('counts among those of the other speakers', () => {
    const puzzle = parsePuzzle(`Exactly one of them is lying.\n${LISTS}
      1. Ada says, "I have the cat."\n2. Ben says, "I have the fox."\n3. Ada has the owl.`);
    assert.match(
      textOf(hintsOf(puzzle)),
      /Ada has the owl\. So Ada is lying\. Nobody else can be lying\. So Ben has the fox\./,
    );
  });

  it('of a known liar is not marked as it stands', () => {
    const puzzle = parsePuzzle(`Ben always lies.\n${LISTS}
      1. Ada says, "I have the cat."\n2. Ben says, "I have the fox."`);
    assert.match(textOf(hintsOf(puzzle)), /Ben is lying\. The words in clue 2 are false\. So Ben/);
  });
});

describe('where there is no step to give', () => {
  const categories = [
    { name: 'Name', values: ['Ada', 'Ben', 'Cleo'] },
    { name: 'Pet', values: ['cat', 'fox', 'owl'] },
  ];
  const puzzle: Puzzle = {
    categories,
    clues: [
      { text: 'Ada has the cat.', facts: [{ kind: 'same', values: ['Ada', 'cat'] }] },
      { text: 'Ben fears all that flies.', facts: [] },
    ],
    answer: categories[0].values.map((name, index) => [name, categories[1].values[index]]),
  };

  it('a wrong mark is named first, and only that mark is taken back', async () => {
    const game = await createGame(puzzle);
    game.mark('Ben', 'fox', 'no');
    game.mark('Ada', 'cat', 'yes');
    const { beats, marks } = await game.hint();
    assert.match(beats[0], /^One mark is wrong: the cross at Name Ben, Pet fox\./);
    assert.deepEqual(marks, [{ values: ['Ben', 'fox'], mark: 'blank' }]);
  });

  it('the clues that were understood come first, and then one cell is offered', async () => {
    const game = await createGame(puzzle);
    assert.match((await game.hint()).beats.join(' '), /Clue 1 tells us that Ada has the cat/);
    game.mark('Ada', 'cat', 'yes');
    assert.deepEqual(await game.hint(), {
      beats: ['The clues that I can read do not help here. I can reveal a cell.'],
      marks: [{ values: ['Ben', 'fox'], mark: 'yes' }],
    });
  });
});

describe('a supposition', () => {
  const [{ beats }] = hintsOf(demoPuzzle('whodunnit'));

  it('is played out up to its clash', () => {
    assert.deepEqual(
      beats.slice(0, 4).map(({ text }) => text),
      [
        'Who had the key? Try a guess, and see where it leads.',
        'Suppose Basil had the key.',
        'Basil did not have the umbrella, and Esme did not have the key. So Esme is lying. But only the one with the key lies.',
        'So our guess was wrong: Basil did not have the key.',
      ],
    );
  });

  it('has its ghost mark up to the clash, and then the opposite', () => {
    const guess = cellOf(1, 5);
    assert.deepEqual(
      beats.slice(0, 4).map(({ lights }) => lights.supposed),
      [undefined, [[guess, 'yes']], [[guess, 'yes']], [[guess, 'no']]],
    );
    assert.ok(beats[2].lights.wrong?.length);
  });
});

describe('the reason from a clue', () => {
  const categories = [
    { name: 'House', values: ['1', '2', '3', '4'], amounts: [1, 2, 3, 4] },
    { name: 'Name', values: ['Ada', 'Ben', 'Cleo', 'Rose'] },
    { name: 'Flower', values: ['iris', 'sweet pea', 'pansy', 'Rose'] },
  ];
  const phrases = { en: { Name: { who: '{}' }, Flower: { does: 'grows the {}' } } };
  const [ADA, BEN, CLEO, IRIS] = [4, 5, 6, 8];
  const neighbours: FactInput = { kind: 'next-to', values: ['Ada', 'Ben'] };
  const atHome = (name: string, house: string): FactInput => ({
    kind: 'same',
    values: [name, house],
  });

  /** All the hints from one fact and some marks. */
  function reasons(fact: FactInput, yes: number[] = [], no: number[] = []): string {
    const puzzle = checkPuzzle({ street: true, categories, phrases, clues: [{ facts: [fact] }] });
    return textOf(hintsOf(puzzle, 'en', [marking({ yes, no })]));
  }

  it('argues from a cross', () => {
    assert.match(
      reasons({ kind: 'just-before', values: ['Ada', 'iris'] }, [], [cellOf(IRIS, 2)]),
      /The person who grows the iris does not live in house 3\. So by clue 1, Ada does not live in house 2\./,
    );
  });

  it('says which end of the street is in the way', () => {
    const said = reasons({ kind: 'after', values: ['Ada', 'Ben'] });
    assert.match(
      said,
      /someone lives somewhere to the left of Ada\. So Ada does not live in house 1/,
    );
    assert.match(
      said,
      /someone lives somewhere to the right of Ben\. So Ben does not live in house 4/,
    );
  });

  it('names the choices that a clue gives, and tells values of one name apart', () => {
    const facts = [{ kind: 'either', values: [['Name', 'Rose'], 'iris', 'pansy'] }];
    assert.match(
      textOf(hintsOf(checkPuzzle({ street: true, categories, clues: [{ facts }] }))),
      /Clue 1 tells us that Rose goes with either “iris” or “pansy”\./,
    );
  });

  it('takes a condition forwards and backwards', () => {
    const fact: FactInput = { kind: 'if', of: [neighbours, atHome('Cleo', '4')] };
    assert.match(
      reasons(fact, [cellOf(ADA, 0), cellOf(BEN, 1)]),
      /That makes the “if” in clue 1 true, so the rest of it holds\. .*Cleo lives in house 4\./,
    );
    assert.match(
      reasons(fact, [cellOf(ADA, 0), cellOf(CLEO, 2)]),
      /What clue 1 promises is not so, which makes its “if” false\. .*Ben (does not live in house 2|lives in house 4)\./,
    );
  });

  it('counts the parts that are settled', () => {
    const of = [atHome('Ada', '1'), atHome('Ben', '2'), atHome('Cleo', '3')];
    assert.match(
      reasons({ kind: 'count', max: 1, of }, [cellOf(ADA, 0)]),
      /Ada lives in house 1\. That makes one part of clue 1 true, and no more can be\./,
    );
    assert.match(
      reasons({ kind: 'count', min: 2, of }, [], [cellOf(ADA, 0)]),
      /That makes one part of clue 1 false, so the rest must be true\. So Ben lives in house 2\./,
    );
  });
});
