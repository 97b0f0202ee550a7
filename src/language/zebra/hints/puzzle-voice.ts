// Finds the phrases in which hints speak of a puzzle's values.
import type { Category, Phrases, Puzzle } from '../../../core/zebra/puzzle.js';
import { phrasesInClues } from '../../en/clue-phrases.js';
import { ENGLISH } from '../../en/puzzle.js';
import { tagsOf } from '../../registry.js';
import { namedTopic } from '../../topics/named-topic.js';
import { TOPIC_NAMES, type Topic, type TopicCategory } from '../../topics/topic.js';
import { languageFor } from '../languages.js';
import { Voice } from '../voice.js';

/** A list of people's names, in the built-in languages. */
const NAMES = /^((first |vor)?nam(e|es|en)|nomes?|nombres?|persons?|people|suspects?|guests?)$/i;

/** The puzzle's own `phrases`, or else its built-in topic's, or else those of its English clues. */
export function voiceOf(puzzle: Puzzle, lang = 'en'): Voice {
  const language = languageFor(lang);
  const [base, whole] = tagsOf(lang);
  const given = Object.entries(puzzle.phrases ?? {});
  const [, own] =
    given.find(([tag]) => tagsOf(tag)[1] === whole) ??
    given.find(([tag]) => tagsOf(tag)[0] === (language === ENGLISH ? 'en' : base)) ??
    [];
  const builtIn = TOPIC_NAMES.map((name) => namedTopic(name, lang)).find(
    (named) => named.language === language && isDrawnFrom(puzzle, named.topic),
  );
  if (builtIn && !own) return new Voice(puzzle, language, builtIn.topic);

  const found = !own && language === ENGLISH ? phrasesInClues(puzzle) : [];
  const [order, ...categories] = puzzle.categories.map(({ name, values }, index): TopicCategory => {
    const phrases: Phrases | undefined = own?.[name] ?? found[index];
    return { name, values, ...(NAMES.test(name) && !own ? { who: '{}' } : phrases) };
  });
  return new Voice(puzzle, language, { order, categories });
}

function isDrawnFrom({ street, categories: [first, ...rest] }: Puzzle, topic: Topic): boolean {
  const isPartOf = ({ name, values }: Category, list?: TopicCategory): boolean =>
    list?.name === name && values.every((value) => list.values.includes(value));
  return (
    (topic.order ? isPartOf(first, topic.order) : street === true) &&
    rest.every((category, index) => isPartOf(category, topic.categories[index]))
  );
}
