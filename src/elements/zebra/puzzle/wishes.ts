import { DIFFICULTIES } from '../../../core/shared/difficulty.js';
import { readJson } from '../../../core/shared/json.js';
import { TOPIC_NAMES, type Topic } from '../../../core/zebra/generate.js';
import { checkTopic, SIZES } from '../../../core/zebra/topics/check-topic.js';
import { readChoice, readWhole, type AttributeValue } from '../../shared/attributes.js';
import type { Wishes } from './opening.js';

interface Attributes {
  readonly houses?: AttributeValue;
  readonly categories?: AttributeValue;
  readonly difficulty?: AttributeValue;
  readonly topic?: string | Topic | null;
}

/** What an element's attributes ask of the generator. */
export function readWishes({ houses, categories, difficulty, topic }: Attributes): {
  wishes: Wishes;
  ownTopic?: Topic;
} {
  const given = typeof topic === 'string' && topic.includes('{') ? readJson(topic) : topic;
  const isOwn = typeof given === 'object' && given !== null;
  return {
    wishes: {
      houses: readWhole('houses', houses, ...SIZES.houses),
      categories: readWhole('categories', categories, ...SIZES.categories),
      difficulty: readChoice('difficulty', difficulty, DIFFICULTIES),
      topic: isOwn ? undefined : readChoice('topic', given ? String(given) : null, TOPIC_NAMES),
    },
    ownTopic: isOwn ? checkTopic(given) : undefined,
  };
}
