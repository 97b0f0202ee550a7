import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { addLanguage } from '../../../src/define/zebra.js';
import { DIFFICULTIES } from '../../../src/core/shared/difficulty.js';
import type { Hint } from '../../../src/language/hint.js';
import { range } from '../../../src/core/shared/range.js';
import { finish } from '../../../src/core/shared/work.js';
import { cellOf } from '../../../src/core/zebra/cell.js';
import { deduce } from '../../../src/core/zebra/deduce/deduce.js';
import { boardAfter, marking, type Move } from '../../../src/core/zebra/game.js';
import { generate, TOPIC_NAMES } from '../../../src/language/zebra/generate.js';
import { hintFor, hintForStep } from '../../../src/play/zebra/hint.js';
import type { Lights } from '../../../src/language/zebra/hints/lights.js';
import { checkPuzzle } from '../../../src/language/zebra/clue-texts.js';
import type { FactInput, Puzzle } from '../../../src/core/zebra/puzzle.js';
import { languageFor } from '../../../src/language/zebra/languages.js';
import { beats as ENGLISH_BEATS } from '../../../src/language/en/beats.js';
import { randomExpressions } from './random-expressions.js';
import { randomPuzzle } from './random-puzzle.js';
import { SPANISH_HINTS } from './spanish-hints.js';

type ZebraHint = Hint<Move, Lights>;

const LANGUAGES = ['pt', 'es', 'de'];
const BROKEN = /^$|[{}[\]]|undefined|NaN| {2}| [.,]| (de|em|por) [oa]s? /;
const SPACE = {
  topic: 'space',
  houses: 4,
  categories: 4,
  difficulty: 'expert',
  seed: '31vs1qor',
} as const;

function hintsOf(puzzle: Puzzle, lang?: string, start: Move[] = []): ZebraHint[] {
  const hints: ZebraHint[] = [];
  const moves = [...start];
  for (let hint; (hint = finish(hintFor(puzzle, boardAfter(moves).marks, lang)));) {
    hints.push(hint);
    moves.push(hint.move);
  }
  return hints;
}

function textsOf({ beats, result }: ZebraHint): string[] {
  return [...beats, result].map(({ text }) => text);
}

function assertSound({ beats, result }: ZebraHint): void {
  for (const { text, lights } of [...beats, result]) {
    assert.doesNotMatch(text, BROKEN);
    assert.match(text, /^[^\p{Ll}].*\.$/u);
    assert.ok(text.split(' ').length <= 25, text);
    const { lines = [], because = [], moves = [], wrong = [], clues = [] } = lights;
    assert.ok([lines, because, moves, wrong, clues].flat().length > 0, `nothing is lit: ${text}`);
    const named = [...text.matchAll(/(?:clue|pista|Hinweis) (\d+)/gi)].map(
      ([, number]) => Number(number) - 1,
    );
    for (const clue of named) assert.deepEqual(clues, [clue], text);
  }
}

describe('every beat is whole, has 25 words at most, and lights something', () => {
  it('for each technique, in each language', () => {
    const techniques = new Set<string | undefined>();
    for (const seed of range(32)) {
      const lang = seed < 20 ? 'en' : LANGUAGES[seed % 3];
      const topic = TOPIC_NAMES[(seed >> 2) % 4];
      const hints = hintsOf(
        generate({ seed, lang, houses: 5, topic, difficulty: DIFFICULTIES[seed % 4] }),
        lang,
      );
      hints.forEach(assertSound);
      if (lang === 'en') for (const { technique } of hints) techniques.add(technique);
    }
    assert.deepEqual(techniques, new Set(Object.values(ENGLISH_BEATS.techniques ?? {})));
  });

  it('for written puzzles of any shape, even with clues that contradict each other', () => {
    for (const seed of range(32)) {
      const lang = [...LANGUAGES, 'en'][seed % 4];
      hintsOf(randomPuzzle(seed, seed % 3 > 0), lang).forEach(assertSound);
      hintsOf(
        randomExpressions(seed, { shape: [4, 3], honest: seed % 3 > 0 }).puzzle,
        lang,
      ).forEach(assertSound);
    }
  });

  it('for the steps of deduce, whose moves they make', () => {
    const puzzle = generate(SPACE);
    const { steps } = deduce(puzzle);
    steps.forEach((step, index) => {
      const hint = hintForStep(puzzle, steps, index);
      assertSound(hint);
      assert.deepEqual(hint.move, marking(step));
    });
  });
});

describe('a supposition', () => {
  const hints = hintsOf(generate(SPACE));

  it('is told as what would follow, with the reason for its clash', () => {
    assert.deepEqual(textsOf(hints[37]), [
      'Try a guess in the year cells for Zebra, and see where it leads.',
      'Suppose that Zebra went with 2074.',
      'Then by clue 7, White would go with 2073.',
      'Zebra would go with 2074. So by clue 1, Blue would go with 2073.',
      'But White would go with 2073 too. That is a clash.',
      'So that guess was wrong, and we rub it out: Zebra does not go with 2074.',
      'Zebra does not go with 2074, so that cell gets a cross.',
    ]);
  });

  it('adds ghost marks up to the clash, and then rubs them out', () => {
    const { beats } = hints[37];
    assert.deepEqual(
      beats.map(({ lights }) => lights.supposed?.length ?? 0),
      [0, 1, 2, 3, 3, 0],
    );
    assert.deepEqual(
      beats[4].lights.wrong?.toSorted(),
      beats[4].lights.supposed
        ?.slice(1)
        .map(([cell]) => cell)
        .sort(),
    );
  });

  it('cites no clue that it does not need', () => {
    assert.deepEqual(
      hints[33].beats.flatMap(({ lights }) => lights.clues ?? []),
      [],
    );
  });
});

describe('the reason from a clue', () => {
  const categories = [
    { name: 'House', values: ['1', '2', '3', '4'], amounts: [1, 2, 3, 4] },
    { name: 'Name', values: ['Ada', 'Ben', 'Cleo', 'Rose'] },
    { name: 'Flower', values: ['iris', 'sweet pea', 'pansy', 'Rose'] },
    { name: 'Price', values: ['$4', '$6', '$8', '$10'], amounts: [4, 6, 8, 10] },
  ];
  const [ADA, BEN, IRIS] = [4, 5, 8];

  /** The reasons of all the hints from one fact and some marks. */
  function reasons(fact: FactInput, yes: number[] = [], no: number[] = []): string {
    const puzzle = checkPuzzle({ street: true, categories, clues: [{ facts: [fact] }] });
    const hints = hintsOf(puzzle, 'en', [marking({ yes, no })]);
    return hints.map((hint) => textsOf(hint).slice(1, -1).join(' ')).join('\n');
  }

  it('argues from a cross by saying what would otherwise follow', () => {
    assert.match(
      reasons({ kind: 'just-before', values: ['Ada', 'iris'] }, [], [cellOf(IRIS, 2)]),
      /^By clue 1, if Ada were in house 2, Iris would be in house 3\. But Iris is not in house 3\. So Ada is not in house 2\.$/m,
    );
  });

  it('speaks of prices as prices, and tells values of one name apart', () => {
    assert.match(
      reasons({ kind: 'before', values: [['Name', 'Rose'], 'sweet pea'], by: 'Price' }),
      /If Rose \(name\) went with \$10, no price for “sweet pea” would fit clue 1\./,
    );
  });

  it('says which end of the street is in the way', () => {
    const said = reasons({ kind: 'after', values: ['Ada', 'iris'] });
    assert.match(
      said,
      /Iris is to the left of Ada, and nothing is left of house 1\. So Ada is not in house 1\./,
    );
    assert.match(
      said,
      /Ada is to the right of Iris, and nothing is right of house 4\. So Iris is not in house 4\./,
    );
  });

  it('names the choices that a clue gives', () => {
    assert.match(
      reasons({ kind: 'either', values: ['Ada', 'iris', 'pansy'] }),
      /^By clue 1, Ada can only go with Iris or Pansy\. That rules out “sweet pea” and Rose \(flower\)\.$/m,
    );
  });

  it('points at a long part, and takes it as the clue has it', () => {
    const of: FactInput[] = [
      { kind: 'before', values: ['Ada', 'Ben'], gap: 2, not: true },
      { kind: 'same', values: ['Cleo', 'iris'] },
    ];
    assert.match(
      reasons({ kind: 'if', of }, [cellOf(ADA, 2), cellOf(BEN, 1)]),
      /So in clue 1, the part about Ada and Ben is true\. Then by clue 1, Cleo goes with Iris\./,
    );
  });

  it('takes a condition apart', () => {
    const of: FactInput[] = [
      { kind: 'next-to', values: ['Ada', 'Ben'] },
      { kind: 'same', values: ['Cleo', 'iris'] },
    ];
    assert.match(
      reasons({ kind: 'if', of }, [cellOf(ADA, 0), cellOf(BEN, 1)]),
      /Ada is in house 1, and Ben is in house 2\. So in clue 1, “Ada lives next to Ben” is true\. Then by clue 1, Cleo goes with Iris\./,
    );
  });
});

it('words hints from a table that has `hints` and no `beats`', () => {
  const english = languageFor('en');
  addLanguage('es-MX', {
    ...english,
    grammar: {
      ...english.grammar,
      negated: (phrase) => `no ${phrase}`,
      and: 'y',
      or: 'o',
      nor: 'ni',
    },
    clues: { ...english.clues, goesWith: 'va con {}' },
    hints: SPANISH_HINTS,
  });
  const hints = hintsOf(generate(SPACE), 'es-MX');
  hints.forEach(assertSound);
  assert.deepEqual(textsOf(hints[1]), [
    'Mira la pista 2.',
    'La pista 2 quiere decir que Vera va con Jupiter.',
    'Marca Jupiter para Vera.',
  ]);
  assert.doesNotMatch(hints.flatMap(textsOf).join(' '), /\b(the|so|with|clue|would|and|is)\b/i);
});
