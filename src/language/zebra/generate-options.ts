import { DIFFICULTIES, type Difficulty } from '../../core/shared/difficulty.js';
import {
  InputError,
  isInputError,
  refuseIfAny,
  type InputProblem,
} from '../../core/shared/input-error.js';
import { resolveSeed, type Seed } from '../../core/shared/seed.js';
import { ALL_TOPICS, SIZES, TOPIC_NAMES, type Topic, type TopicName } from '../topics/topic.js';
import { translatedTopic } from '../topics/translated-topic.js';
import type { Language } from './language.js';
import { languageFor } from './languages.js';

export interface GenerateOptions {
  /** How many values each category has, from 3 to 8. The default is 4. */
  readonly houses?: number;
  /** From 2 to 8, without the houses or the order that stands in for them. The default is 4. */
  readonly categories?: number;
  /** The default is `medium`. */
  readonly difficulty?: Difficulty;
  /** `daily` is today's date by UTC. The default is a fresh one. */
  readonly seed?: Seed;
  /** The default is `street`. A `whodunnit` has from 2 to 4 categories, and usually 3. */
  readonly topic?: TopicName | 'whodunnit' | Topic;
  /** A language tag. It changes the wording only, and falls back to English. */
  readonly lang?: string;
}

/** The options, checked, with every default filled in. */
export interface Recipe {
  readonly houses: number;
  readonly categories: number;
  readonly difficulty: Difficulty;
  readonly seed: string;
  readonly topic: Topic;
  readonly lang: string;
  readonly language: Language;
  /** The English version of a built-in topic. */
  readonly original?: Topic;
}

/** The built-in topics in English: at least the one that is asked for. */
type EnglishTopics = Readonly<Partial<Record<TopicName, Topic>>>;

const OPTIONS = ['houses', 'categories', 'difficulty', 'seed', 'topic', 'lang'];
const USUAL_SIZE = 4;

/** A caller that has checked its own topic gives no `checkTopic`, and so does not load that code. */
export function recipeOf(
  options: GenerateOptions,
  english: EnglishTopics,
  checkTopic = (topic: Topic): Topic => topic,
): Recipe {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new InputError(expected('the options', 'an object', options));
  }
  const problems = optionProblems(options);
  const lang = typeof options.lang === 'string' ? options.lang : 'en';
  let source: Pick<Recipe, 'topic' | 'language' | 'original'>;
  try {
    source = sourceOf(options.topic ?? 'street', lang, english, checkTopic);
  } catch (error) {
    throw isInputError(error) ? new InputError([...problems, ...error.problems]) : error;
  }
  refuseIfAny(problems);

  const { topic, language } = source;
  const categories = options.categories ?? Math.min(USUAL_SIZE, topic.categories.length);
  const lists = [topic.order ?? [], topic.categories.slice(0, categories)].flat();
  const houses =
    options.houses ?? Math.min(USUAL_SIZE, ...lists.map(({ values }) => values.length));
  if (categories > topic.categories.length) {
    const cause = `The topic has too few categories for ${categories}: it has ${topic.categories.length}.`;
    problems.push({ place: 'categories', cause });
  }
  for (const { name, values } of lists) {
    if (values.length < houses) {
      const cause = `The topic has too few values for ${houses}: "${name}" has ${values.length}.`;
      problems.push({ place: 'houses', cause });
    }
    if (!topic.order && name.toLowerCase() === language.houses.name.toLowerCase()) {
      const cause = `The houses are added for you: leave out "${name}", or give it another name.`;
      problems.push({ place: 'topic', cause });
    }
  }
  refuseIfAny(problems);
  const difficulty = options.difficulty ?? 'medium';
  return { ...source, lang, houses, categories, difficulty, seed: resolveSeed(options.seed) };
}

function optionProblems(options: GenerateOptions): InputProblem[] {
  const problems = Object.keys(options)
    .filter((key) => !OPTIONS.includes(key))
    .map((place) => ({
      place,
      cause: `There is no such option. There are ${OPTIONS.join(', ')}.`,
    }));
  const demand = <Key extends keyof GenerateOptions>(
    key: Key,
    wanted: string,
    isGood: (value: NonNullable<GenerateOptions[Key]>) => boolean,
  ): void => {
    const value = options[key];
    if (value !== undefined && value !== null && !isGood(value))
      problems.push(expected(key, wanted, value));
  };
  for (const key of ['houses', 'categories'] as const) {
    const [least, most] = SIZES[key];
    demand(
      key,
      `a whole number from ${least} to ${most}`,
      (n) => Number.isInteger(n) && n >= least && n <= most,
    );
  }
  demand('difficulty', `one of ${DIFFICULTIES.join(', ')}`, (level) =>
    DIFFICULTIES.includes(level),
  );
  demand(
    'seed',
    'a string or a number',
    (seed) => typeof seed === 'string' || Number.isFinite(seed),
  );
  demand('lang', 'a language tag', (lang) => typeof lang === 'string');
  return problems;
}

function sourceOf(
  topic: NonNullable<GenerateOptions['topic']>,
  lang: string,
  english: EnglishTopics,
  checkTopic: (topic: Topic) => Topic,
): Pick<Recipe, 'topic' | 'language' | 'original'> {
  if (typeof topic === 'object') return { topic: checkTopic(topic), language: languageFor(lang) };
  const name = TOPIC_NAMES.find((known) => known === topic);
  const original = name && english[name];
  if (original) return { ...translatedTopic(name, original, lang), original };
  throw new InputError(
    expected('topic', `one of ${ALL_TOPICS.join(', ')}, or a topic of your own`, topic),
  );
}

function expected(place: string, wanted: string, found: unknown): InputProblem {
  const shown =
    typeof found === 'string'
      ? `"${found}"`
      : found && typeof found === 'object'
        ? 'an object or a list'
        : String(found);
  return { place, cause: `Expected ${wanted}, found ${shown}.` };
}
