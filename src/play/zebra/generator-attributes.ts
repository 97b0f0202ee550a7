import type { SeedOptions } from '../../core/zebra/link.js';
import { ALL_TOPICS, SIZES, type Topic } from '../../language/topics/topic.js';
import {
  readChoice,
  readDifficulty,
  readWhole,
  type AttributeValue,
} from '../shared/attributes.js';

export interface GeneratorAttributes {
  readonly seed?: AttributeValue;
  readonly houses?: AttributeValue;
  readonly categories?: AttributeValue;
  readonly difficulty?: AttributeValue;
  readonly topic?: string | Topic | null;
}

/** What an element's attributes ask of the generator. */
export interface Asked {
  readonly options: Omit<SeedOptions, 'seed'>;
  readonly ownTopic?: Topic;
}

export async function readGeneratorAttributes(
  attributes: GeneratorAttributes,
  loadOwnWords: () => Promise<{ readOwnTopic(given: unknown): Topic }>,
): Promise<Asked> {
  const { houses, categories, difficulty, topic } = attributes;
  const isOwn =
    typeof topic === 'string' ? topic.includes('{') : typeof topic === 'object' && topic !== null;
  return {
    options: {
      houses: readWhole('houses', houses, ...SIZES.houses),
      categories: readWhole('categories', categories, ...SIZES.categories),
      difficulty: readDifficulty(difficulty, attributes.seed),
      topic: isOwn ? undefined : readChoice('topic', topic ? String(topic) : null, ALL_TOPICS),
    },
    ownTopic: isOwn ? (await loadOwnWords()).readOwnTopic(topic) : undefined,
  };
}
