import { finish, type Work } from '../../core/shared/work.js';
import type { CheckedPuzzle } from '../../core/zebra/checked-puzzle.js';
import { supposing } from '../../core/zebra/generator/supposing.js';
import type { Puzzle } from '../../core/zebra/puzzle.js';
import { ENGLISH_TOPICS } from '../en/topics.js';
import { generatingWhodunnit } from '../whodunnit/whodunnit.js';
import { generatingFromRecipe } from './generate-from-recipe.js';
import { checkTopic } from '../topics/check-topic.js';
import { recipeOf, type GenerateOptions } from './generate-options.js';

export type { GenerateOptions } from './generate-options.js';
export { TOPIC_NAMES, type Topic, type TopicName } from '../topics/topic.js';
export { topicTitle } from '../topics/translated-topic.js';

/**
 * A puzzle with one solution. The same options give the same puzzle everywhere and, but for a
 * whodunnit, in every release.
 */
export function generate(options?: GenerateOptions): Puzzle {
  return options?.topic === 'whodunnit'
    ? finish(generatingWhodunnit(options)).puzzle
    : finish(generating(options));
}

/** `generate` as work that can be run in slices. It leaves the whodunnit out, for pages to load apart. */
export function* generating(options: GenerateOptions = {}): Work<Puzzle> {
  return (yield* generatingChecked(options)).puzzle;
}

/** With the solution, which the generator knows, so that a game need not solve it again. */
export function* generatingChecked(options: GenerateOptions): Work<CheckedPuzzle> {
  return yield* generatingFromRecipe(recipeOf(options, ENGLISH_TOPICS, checkTopic), supposing);
}
