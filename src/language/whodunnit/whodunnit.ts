// The topic `whodunnit`. Unlike the other topics, it may give another puzzle for a seed in a later release.
import { capitalised } from '../../core/shared/text.js';
import { InputError } from '../../core/shared/input-error.js';
import { Random } from '../../core/shared/random.js';
import { range } from '../../core/shared/range.js';
import type { Work } from '../../core/shared/work.js';
import type { CheckedPuzzle } from '../../core/zebra/checked-puzzle.js';
import { composingCase, drawTraits } from '../../core/zebra/composer/case.js';
import { Frame } from '../../core/zebra/frame.js';
import { nameFact } from '../../core/zebra/naming.js';
import type { Category, NumberedFact } from '../../core/zebra/puzzle.js';
import { clueText, phrasesOf, speechText, type Cast } from '../composed/clue-text.js';
import { builtInLanguageOf, COMPOSED_WORDS } from '../composed/languages.js';
import type { ListPhrases } from '../composed/words.js';
import { whodunnit as de } from '../de/whodunnit.js';
import { whodunnit as en } from '../en/whodunnit.js';
import { whodunnit as es } from '../es/whodunnit.js';
import { whodunnit as pt } from '../pt/whodunnit.js';
import { drawCategory } from '../topics/draw.js';
import { WHODUNNIT_LISTS, type TopicCategory } from '../topics/topic.js';
import { ENGLISH_TOPICS } from '../en/topics.js';
import { recipeOf, type GenerateOptions, type Recipe } from '../zebra/generate-options.js';
import { fill, withValue } from '../zebra/template.js';
import type { WhodunnitWords } from './words.js';

const WORDS = { en, pt, es, de };
const SUSPECTS =
  'Anouk Bruno Cosima Dario Edith Ferris Ingrid Lucian Mirela Otto Rufus Tamsin'.split(' ');
const HOURS = range(8).map((at) => 16 + at);
/** The lists after the suspects, unless more or fewer are asked for. */
const USUAL_LISTS = 3;

/** The language that a whodunnit is told in. */
export function languageOfWhodunnit(lang: string): keyof typeof WORDS {
  return builtInLanguageOf(lang) ?? 'en';
}

/** A whodunnit and its solution. The language changes the wording only. */
export function* generatingWhodunnit(options: GenerateOptions): Work<CheckedPuzzle> {
  const lang = languageOfWhodunnit(recipeOf({ ...options, topic: 'mystery' }, ENGLISH_TOPICS).lang);
  const asked = recipeOf(
    {
      ...options,
      topic: 'mystery',
      categories: options.categories ?? USUAL_LISTS,
      lang,
    },
    ENGLISH_TOPICS,
  );
  if (asked.categories > WHODUNNIT_LISTS) {
    const cause = `The topic has too few categories for ${asked.categories}: it has ${WHODUNNIT_LISTS}.`;
    throw new InputError({ place: 'categories', cause });
  }
  const { houses: size, seed } = asked;
  const words = WORDS[lang];
  const random = new Random(`whodunnit ${seed}`);
  const [title, loot, store] = random.pick(words.cases);
  const traits = drawTraits(size, Object.keys(words.traits).length, random);
  const cast = castOf(asked, words, traits, random);
  const { categories } = cast.setting;
  const frame = new Frame(
    size,
    categories.map(({ amounts }) => amounts),
  );
  const { answer, statements, facts, difficulty } = yield* composingCase(
    frame,
    traits,
    asked.difficulty,
    random,
  );

  const key = size;
  const told = (fact: NumberedFact, turn: number, alias: readonly [number, string]): string => {
    const text = clueText({ ...cast, aliases: new Map([alias]) }, fact, turn);
    return words.mended?.(text) ?? text;
  };
  const claims = statements.map(({ of = [] }, speaker) => told(of[0], 0, [speaker, words.me]));
  const texts = [
    ...claims.map((claim, speaker) => speechText(cast, speaker, claim, speaker)),
    ...facts.map((fact, turn) => told(fact, turn, [key, words.thief])),
  ];
  const thief = answer[key];
  const slots = {
    loot,
    store,
    who: categories[0].values[thief],
    lie: claims[thief].slice(0, -1),
    place: cast.phrases[2].forms?.[answer.indexOf(thief, 2 * size) % size] ?? '',
  };
  const sentence = (template: string): string =>
    capitalised(cast.language.grammar.contracted(fill(template, slots)));
  const puzzle = {
    title,
    story: sentence(words.story),
    question: sentence(words.question),
    ending: sentence(words.ending),
    categories,
    clues: [...statements, ...facts].map((fact, at) => ({
      text: texts[at],
      facts: [nameFact(categories, fact)],
    })),
    phrases: { [lang]: phrasesOf(cast) },
    difficulty,
    seed,
  };
  return { puzzle, solution: answer };
}

/** The objects, places and disguises are those of the topic `mystery`, whose first object is the key. */
function castOf(
  { houses: size, categories: count, topic, original, language, lang }: Recipe,
  words: WhodunnitWords,
  traits: readonly (readonly number[])[],
  random: Random,
): Cast {
  const names = random.shuffled(SUSPECTS).slice(0, size).sort();
  const groups = Object.keys(words.traits).map((label, at) => [
    label,
    traits[at].map((each) => names[each]),
  ]);
  const suspects: [Category, ListPhrases] = [
    { name: words.suspects[0], values: names, groups: Object.fromEntries(groups) },
    { who: '{}', does: words.suspects[1], groups: words.traits },
  ];
  const drawn = (list: TopicCategory, phrases: ListPhrases): [Category, ListPhrases] => {
    const category = drawCategory(list, size, random);
    const forms =
      list.forms &&
      category.values.map((value) => list.forms?.[list.values.indexOf(value)] ?? value);
    return [category, { ...phrases, forms }];
  };
  const shared = (at: number): TopicCategory => ({
    ...topic.categories[at],
    icons: original?.categories[at].values,
  });
  const { name, who, does, unit, ...measure } = words.time;
  const quantity = (hours: number): string =>
    withValue(unit[hours === 1 ? 0 : 1], language.grammar.numbers[hours]);
  const lists = [
    suspects,
    drawn(shared(2), words.object),
    drawn(shared(1), words.place),
    drawn(
      { name, values: HOURS.map(words.hour), amounts: HOURS },
      { who, does, measure, quantity },
    ),
    drawn(shared(3), words.disguise),
  ].slice(0, count + 1);
  return {
    setting: { categories: lists.map(([category]) => category) },
    language,
    words: COMPOSED_WORDS[languageOfWhodunnit(lang)],
    phrases: lists.map(([, phrases]) => phrases),
  };
}
