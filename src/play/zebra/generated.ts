// All that needs the generator and its topics. It is loaded for a puzzle that the author did not write.
import type { Work } from '../../core/shared/work.js';
import { sizeOf } from '../../core/zebra/game.js';
import {
  generatingChecked,
  TOPIC_NAMES,
  topicTitle,
  type GenerateOptions,
  type Topic,
} from '../../language/zebra/generate.js';
import type { SeedOptions } from '../../core/zebra/link.js';
import type { CheckedPuzzle } from '../../core/zebra/checked-puzzle.js';
import { SIZES } from '../../language/topics/topic.js';
import type { NewPuzzles } from './state.js';

export { checkTopic } from '../../language/topics/check-topic.js';
export { addLanguage } from '../../language/zebra/add-language.js';

/** The puzzle of a seed, and how it was made with every default filled in. */
export function* generatingFromSeed(
  asked: SeedOptions,
  ownTopic: Topic | undefined,
  lang: string,
): Work<CheckedPuzzle & { newPuzzles: NewPuzzles }> {
  const topic = ownTopic ? undefined : (asked.topic ?? 'street');
  // The generator checks its own options, and names the one at fault.
  const { puzzle, solution } = yield* generatingChecked({
    ...asked,
    topic: ownTopic ?? topic,
    lang,
  } as GenerateOptions);
  const { seed, difficulty = 'medium' } = asked;
  const [houses, categories] = [sizeOf(puzzle), puzzle.categories.length - 1];
  const options = { seed, houses, categories, difficulty, topic };
  const topics = ownTopic ? [] : TOPIC_NAMES.map((name) => [name, topicTitle(name, lang)] as const);
  return { puzzle, solution, newPuzzles: { options, most: largestOf(ownTopic), topics } };
}

function largestOf(topic: Topic | undefined): NewPuzzles['most'] {
  const lists = topic ? [topic.order ?? [], topic.categories].flat() : [];
  return {
    houses: Math.min(SIZES.houses[1], ...lists.map(({ values }) => values.length)),
    categories: Math.min(SIZES.categories[1], topic?.categories.length ?? Infinity),
  };
}
