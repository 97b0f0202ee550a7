import type { ElementWords } from '../element-words.js';
import { ENGLISH_EXPRESSIONS } from '../en/expressions.js';
import { ENGLISH } from '../en/puzzle.js';
import { ENGLISH_TOPICS } from '../en/topics.js';
import { refuseIfAny, type InputProblem } from '../../core/shared/input-error.js';
import { addWords, checkLanguageTag } from '../registry.js';
import { checkTopic } from '../topics/check-topic.js';
import { TOPIC_NAMES, type Topic } from '../topics/topic.js';
import type { Language } from './language.js';

/** Words the puzzles and hints of `lang` from this table, from now on. It may hold the elements' words too. */
export function addLanguage(lang: string, language: Language & ElementWords): void {
  checkLanguageTag(lang);
  const { ending, ...words } = ENGLISH;
  const optional = {
    ...(language?.ending && { ending }),
    ...(language?.expressions && { expressions: ENGLISH_EXPRESSIONS }),
  };
  refuseIfAny(missingWords({ ...words, ...optional }, language, 'language'));
  refuseIfAny(
    TOPIC_NAMES.flatMap((name) => {
      const topic = language.topics[name];
      const place = `language.topics.${name}`;
      if (!topic || outlineOf(checkTopic(topic, place)) === outlineOf(ENGLISH_TOPICS[name]))
        return [];
      const cause =
        'This needs the same count of categories and values, and the same amounts, as in English.';
      return [{ place, cause }];
    }),
  );
  const { game, vitral, view, editor } = language;
  addWords(lang, { puzzle: { table: language }, game, vitral, view, editor });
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
