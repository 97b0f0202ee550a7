import { InputError, refuseIfAny, type InputProblem } from '../../shared/input-error.js';
import { inLanguage } from '../../shared/language.js';
import { checkTopic } from '../topics/check-topic.js';
import { TOPIC_NAMES, type Topic, type TopicName } from '../topics/topic.js';
import { ENGLISH } from './english.js';
import type { Language } from './language.js';
import { PORTUGUESE } from './portuguese.js';

const languages: { en: Language } & Record<string, Language> = { en: ENGLISH, pt: PORTUGUESE };

/** The table for a language tag, or the English one. A copy of it is the start of a new table. */
export function languageFor(lang?: string): Language {
  return inLanguage(languages, lang);
}

/** Words the puzzles and hints of `lang` from this table, from now on. */
export function addLanguage(lang: string, language: Language): void {
  if (typeof lang !== 'string' || !/^[a-z]{2,3}(-[a-z\d]+)*$/i.test(lang)) {
    throw new InputError({
      place: 'lang',
      cause: 'Expected a language tag, such as "es" or "es-MX".',
    });
  }
  const { topics, beats, expressions, ...words } = ENGLISH;
  const optional = {
    ...(language?.beats && { beats }),
    ...(language?.expressions && { expressions }),
  };
  refuseIfAny(missingWords({ ...words, ...optional, topics: {} }, language, 'language'));
  refuseIfAny(
    TOPIC_NAMES.flatMap((name) => {
      const topic = language.topics[name];
      const place = `language.topics.${name}`;
      if (!topic || outlineOf(checkTopic(topic, place)) === outlineOf(topics[name])) return [];
      const cause =
        'This needs the same count of categories and values, and the same amounts, as in English.';
      return [{ place, cause }];
    }),
  );
  languages[lang.toLowerCase()] = language;
}

/** A built-in topic with the language that it is in: the one asked for, or else English. */
export function namedTopic(name: TopicName, lang?: string): { topic: Topic; language: Language } {
  const language = languageFor(lang);
  const topic = language.topics[name];
  return topic ? { topic, language } : { topic: ENGLISH.topics[name], language: ENGLISH };
}

export function topicTitle(name: TopicName, lang?: string): string {
  return namedTopic(name, lang).topic.title ?? name;
}

/** All that the seeded choices depend on. */
function outlineOf({ order, categories }: Topic): string {
  return JSON.stringify(
    [order, ...categories].map((list) => list && (list.amounts ?? list.values.length)),
  );
}

/** Where a table lacks something that the English one has. One wording may stand for several. */
function missingWords(model: unknown, given: unknown, place: string): InputProblem[] {
  const typeOf = (words: unknown): string => typeof (Array.isArray(words) ? words[0] : words);
  const type = typeOf(model);
  if (given === undefined || given === null) return [{ place, cause: 'This is missing.' }];
  if (typeOf(given) !== type)
    return [{ place, cause: `Expected ${type}, found ${typeOf(given)}.` }];
  if (type !== 'object') return [];
  return Object.entries(model as object).flatMap(([key, words]) =>
    missingWords(words, (given as Record<string, unknown>)[key], `${place}.${key}`),
  );
}
