import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { writingClues } from '../../../src/authoring/editor/clue-writing.js';
import { reviewing, type Findings } from '../../../src/authoring/editor/findings.js';
import { unpublish } from '../../../src/authoring/editor/pasted.js';
import { embedCode } from '../../../src/authoring/editor/snippets.js';
import { formatPuzzle } from '../../../src/authoring/format-puzzle.js';
import { finish } from '../../../src/core/shared/work.js';
import { compose, explain, generate } from '../../../src/define/zebra.js';
import type { ComposeOptions, Puzzle } from '../../../src/define/zebra.js';
import { seeds, SLOW } from '../../support/thorough.js';

const LISTS = {
  en: 'Name: Maya, Tom, Priya, Oscar, June\nCake: lemon drizzle, carrot cake, brownie, éclair, scone\nApron: red, blue, green, striped, spotted',
  de: 'Name: Ada, Ben, Cleo, Dev\nGeschenk: Ball, Buch, Roller, Puzzle\nAlter: 7, 8, 9, 10',
  pt: 'Nome: Ada, Ben, Cleo, Dev\nBebida: chá, café, leite, suco\nPresente: bola, livro, pipa, boneca',
  es: 'Nombre: Ada, Ben, Cleo, Dev\nMascota: gato, perro, loro, conejo\nEdad: 7, 8, 9, 10',
};

function reviewed(text: string, lang = 'en') {
  let findings!: Findings;
  finish(reviewing(text, (latest) => (findings = latest), lang));
  return { text, puzzle: findings.parsed!.puzzle, checked: findings.checked! };
}

const written = (lists: string, options: ComposeOptions) =>
  reviewed(finish(writingClues(lists, new Set(), options)).text, options.lang);

describe('the hints of a puzzle that the editor wrote', () => {
  it('have the phrases of its clues, in each language', () => {
    for (const [lang, lists] of Object.entries(LISTS)) {
      for (const seed of seeds(4)) {
        const { text, puzzle, checked } = written(lists, { lang, seed });
        const wanted = { ...puzzle, phrases: compose(lists, { lang, seed }).phrases };
        assert.deepEqual(explain(puzzle, { lang }), explain(wanted, { lang }), text);
        assert.deepEqual(checked.puzzle.phrases, puzzle.phrases);
      }
    }
  });

  it('name the liar, in each language', () => {
    const speakersIn = ({ clues }: Puzzle) =>
      clues.flatMap(({ facts }) => facts[0].of?.flatMap(({ saidBy }) => saidBy ?? []) ?? []);
    for (const [lang, lists] of Object.entries(LISTS)) {
      const options = { lang, seed: 1, kinds: ['liars', 'matches', 'choices'] } as const;
      const { checked } = written(lists, options);
      assert.ok(speakersIn(checked.puzzle).length >= 3);
      assert.deepEqual(speakersIn(checked.puzzle), speakersIn(compose(lists, options)));
      if (lang === 'en') assert.match(explain(checked.puzzle).join(), /is lying|the truth/);
    }
  });

  it('leave the text that is pasted back as it was', SLOW, () => {
    const { text, checked } = written(LISTS.en, { seed: 1, kinds: ['liars', 'matches'] });
    const code = embedCode({ text, checked, options: {} }, 'https://example.org/a.js', 'en');
    assert.equal(finish(unpublish(code)!.text).trim(), text.trim());
  });
});

describe("the hints of an author's own puzzle", () => {
  it("keep the author's verbs, and get none that the clues do not use", () => {
    const { puzzle } = reviewed(`Name: Ada, Ben, Cleo
Pet: cat, fox, zebra
Time: 1 pm, 2 pm, 3 pm
Drink: tea, milk, juice

1. Ada walks the cat. (means: Ada has the cat.)
2. The zebra is not Ben's. (means: Ben does not have the zebra.)
3. Ada leaves before Ben. (means: Ada is before Ben in order of Time.)
4. Ben leaves before Cleo. (means: Ben is before Cleo in order of Time.)
5. Neither Ada nor Ben drinks tea.
6. Ben does not drink milk.`);
    const { Pet, Time, Drink } = puzzle.phrases!.en;
    assert.deepEqual([Pet.does, Time, Drink.does], ['walks the {}', undefined, 'drinks {}']);
    assert.doesNotMatch(explain(puzzle).join(), /owns|arrive/);
  });

  it("keep a built-in topic's phrases", () => {
    for (const topic of ['street', 'market'] as const)
      assert.equal(reviewed(formatPuzzle(generate({ seed: 1, topic }))).puzzle.phrases, undefined);
  });
});
