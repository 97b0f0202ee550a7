import { ENGLISH } from '../en/puzzle.js';
import { ENGLISH_TOPICS } from '../en/topics.js';
import type { Language } from '../zebra/language.js';
import { languageFor } from '../zebra/languages.js';
import type { Topic, TopicName } from './topic.js';

/** A built-in topic with the language that it is in: the one asked for, or else English. */
export function namedTopic(name: TopicName, lang?: string): { topic: Topic; language: Language } {
  const language = languageFor(lang);
  const topic = language.topics[name];
  return topic ? { topic, language } : { topic: ENGLISH_TOPICS[name], language: ENGLISH };
}

export function topicTitle(name: TopicName, lang?: string): string {
  return namedTopic(name, lang).topic.title ?? name;
}
