import { capitalised } from '../../core/shared/text.js';
import { Random } from '../../core/shared/random.js';
import { range } from '../../core/shared/range.js';
import type { Work } from '../../core/shared/work.js';
import type { Recipe } from './generate-options.js';
import {
  generatingFacts,
  type GeneratedFacts,
} from '../../core/zebra/generator/generating-facts.js';
import { lastDeduced, type Pairing } from '../../core/zebra/generator/last-deduced.js';
import type { Supposing } from '../../core/zebra/generator/supposing.js';
import type { CheckedPuzzle } from '../../core/zebra/checked-puzzle.js';
import { nameFact } from '../../core/zebra/naming.js';
import type { Category, NumberedFact, Phrases, Puzzle } from '../../core/zebra/puzzle.js';
import { drawCategory } from '../topics/draw.js';
import type { Topic, TopicCategory } from '../topics/topic.js';
import type { Relation } from './expression-words.js';
import { belongingClause, identityClause, subjectFirst } from './identity-clause.js';
import { rowClause, type OrderFact } from './row-clause.js';
import { fill } from './template.js';
import { Voice } from './voice.js';

/** A puzzle in words, and its solution. Only an expert one needs `supposing`. */
export function* generatingFromRecipe(recipe: Recipe, supposing?: Supposing): Work<CheckedPuzzle> {
  const { houses, seed, topic, language, original } = recipe;
  const setting = { street: !topic.order, categories: categoriesOf(recipe) };
  const generated = yield* generatingFacts({
    size: houses,
    amounts: setting.categories.map(({ amounts }) => amounts),
    street: setting.street,
    difficulty: recipe.difficulty,
    random: new Random(seed),
    supposing,
  });

  const { facts, difficulty } = generated;
  const voice = new Voice(setting, language, topic);
  // English decides which value of a pair comes first, so that every language has the same facts.
  const guide = new Voice(setting, language, original ?? topic);
  const clues = facts.map((drawn, turn) => {
    const fact =
      drawn.kind === 'same' ? { ...drawn, values: subjectFirst(guide, drawn.values) } : drawn;
    return {
      text: voice.sentence(generatedClause(voice, fact, turn)),
      facts: [nameFact(setting.categories, fact)],
    };
  });
  const title = topic.title ?? language.clues.title;
  const asked = yield* asking(voice, guide, topic, generated);
  const story = storyOf(recipe);
  // Hints know the built-in topics. Any other has to travel with its puzzle.
  const own = original || voice.isPlain ? {} : { phrases: { [recipe.lang]: phrasesOf(voice) } };
  const puzzle = { title, story, ...asked, ...setting, clues, ...own, difficulty, seed };
  return { puzzle, solution: generated.placement };
}

/** What `factClause` gives, for the kinds that the generator draws: no rings, bounds or compounds. */
function generatedClause(voice: Voice, fact: NumberedFact, turn: number): string {
  const { kind, values, not } = fact;
  if (kind === 'same') return belongingClause(voice, values[0], [values[1]], not);
  if (kind === 'either' || kind === 'neither' || kind === 'pairs' || kind === 'all-different')
    return identityClause(voice, kind, fact);
  return rowClause(voice, fact as OrderFact<Relation>, turn);
}

function phrasesOf(voice: Voice): Record<string, Phrases> {
  const lists = voice.setting.categories.map(({ name, values }, category) => {
    const { who, does, house, forms, values: all = [] } = voice.phrasesOf(category) ?? {};
    const drawn = forms && values.map((value) => forms[all.indexOf(value)]);
    const phrases = Object.entries({ who, does, house, forms: drawn }).filter(([, each]) => each);
    return [name, Object.fromEntries(phrases)];
  });
  return Object.fromEntries(lists);
}

/** A question about one of the last facts to be deduced, and its answer. */
function* asking(
  voice: Voice,
  guide: Voice,
  topic: Topic,
  { blank, constraints, placement }: GeneratedFacts,
): Work<Pick<Puzzle, 'question' | 'ending'>> {
  const { ending: words, grammar } = voice.language;
  // Bare values are nobody, so "who" cannot be asked of them.
  const usual = voice.isPlain ? undefined : words;
  const { question = usual?.question, ending = usual?.answer } = topic;
  if (!question || !ending) return {};
  const { frame } = blank;
  // The answer is a name where people have names, and else a house.
  const people =
    range(frame.categories).find((category) => guide.phrasesOf(category)?.who === '{}') ?? 0;
  const isAskable = (value: number): boolean =>
    frame.categoryOf[value] !== people && !guide.phrasesOf(frame.categoryOf[value])?.house;
  const pairings = frame.values
    .filter(isAskable)
    .map((value): Pairing => [placement.indexOf(placement[value], people * frame.size), value]);
  const last = yield* lastDeduced(blank, constraints, pairings);
  // A list's first value is its best known: the zebra.
  const pairing = last.find(([, value]) => value % frame.size === 0) ?? last.at(-1);
  if (!pairing) return {};
  const slots = { who: voice.who(pairing[0]), does: voice.does([pairing[1]]) };
  const sentence = (template: string): string =>
    capitalised(grammar.contracted(fill(template, slots)));
  return { question: sentence(question), ending: sentence(ending) };
}

/** The values are drawn by a generator of their own, so they do not change with the difficulty. */
function categoriesOf({ houses, categories, seed, topic, language, original }: Recipe): Category[] {
  const random = new Random(`values ${seed}`);
  const numbers = range(houses).map((i) => i + 1);
  const street = { name: language.houses.name, values: numbers.map(String), amounts: numbers };
  const lists = topic.categories
    .slice(0, categories)
    .map((list, i) => withIcons(list, original?.categories[i]));
  return [topic.order ?? street, ...lists].map((list) => drawCategory(list, houses, random));
}

/** Pictures go by English words, which the English topic has at the same places. */
function withIcons(list: TopicCategory, english?: TopicCategory): TopicCategory {
  if (!english || english.amounts) return list;
  return { icons: english.values.map((value) => value.toLowerCase()), ...list };
}

function storyOf({ houses, topic, language }: Recipe): string {
  const { clues, grammar } = language;
  const scene = topic.story ?? (topic.order ? clues.story : clues.streetStory);

  return `${capitalised(fill(scene, { count: grammar.numbers[houses] }))} ${clues.rules}`;
}
