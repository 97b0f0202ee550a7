import { ENGLISH_TOPICS } from '../en/topics.js';
import type { TopicName } from './topic.js';
import { translatedTopic, type SpokenTopic } from './translated-topic.js';

/** `translatedTopic`, for code that has all the English topics at hand. */
export function namedTopic(name: TopicName, lang?: string): SpokenTopic {
  return translatedTopic(name, ENGLISH_TOPICS[name], lang);
}
