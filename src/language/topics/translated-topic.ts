import { ENGLISH } from '../en/puzzle.js';
import { TITLES } from '../en/street-topic.js';
import type { Language } from '../zebra/language.js';
import { languageFor } from '../zebra/languages.js';
import type { Topic, TopicName } from './topic.js';

export interface SpokenTopic {
  readonly topic: Topic;
  readonly language: Language;
}

/** A built-in topic with the language that it is in: the one asked for, or else `english`. */
export function translatedTopic(name: TopicName, english: Topic, lang?: string): SpokenTopic {
  const language = languageFor(lang);
  const topic = language.topics[name];
  return topic ? { topic, language } : { topic: english, language: ENGLISH };
}

export function topicTitle(name: TopicName, lang?: string): string {
  const topic = languageFor(lang).topics[name];
  return topic ? (topic.title ?? name) : TITLES[name];
}
