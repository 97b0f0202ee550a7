// All that needs the generator. It is loaded for a puzzle that the author did not write.
import type { Work } from '../../core/shared/work.js';
import { sizeOf } from '../../core/zebra/game.js';
import { generatingFromRecipe } from '../../language/zebra/generate-from-recipe.js';
import { recipeOf, type GenerateOptions } from '../../language/zebra/generate-options.js';
import { street } from '../../language/en/street-topic.js';
import { topicTitle } from '../../language/topics/translated-topic.js';
import type { SeedOptions } from '../../core/zebra/link.js';
import type { CheckedPuzzle } from '../../core/zebra/checked-puzzle.js';
import { SIZES, TOPIC_NAMES, type Topic } from '../../language/topics/topic.js';
import type { NewPuzzles } from './state.js';
import type * as Whodunnit from './whodunnit.js';

export interface GeneratorHost {
  /** Runs long work without blocking the page. */
  readonly run: <Result>(work: Work<Result>) => Promise<Result>;
  readonly loadWhodunnit: () => Promise<typeof Whodunnit>;
}

/** The puzzle of a seed, and the options that bring it back, with every default filled in. */
export async function generateFromSeed(
  { puzzle: given, ...asked }: SeedOptions,
  ownTopic: Topic | undefined,
  lang: string,
  { run, loadWhodunnit }: GeneratorHost,
): Promise<CheckedPuzzle & { options: SeedOptions; newPuzzles: NewPuzzles }> {
  const topic = ownTopic ? undefined : (asked.topic ?? 'street');
  const { seed, difficulty = 'medium' } = asked;
  // The generators check their own options, and name the one at fault.
  const wanted = { ...asked, topic: ownTopic ?? topic, lang } as GenerateOptions;
  const expert =
    difficulty === 'expert' ? await import('../../core/zebra/generator/supposing.js') : undefined;
  const english =
    ownTopic || topic === 'street'
      ? { street }
      : (await import('../../language/en/topics.js')).ENGLISH_TOPICS;
  const { puzzle, solution, kept }: CheckedPuzzle & { kept?: string } =
    topic === 'whodunnit'
      ? await (await loadWhodunnit()).openWhodunnit(wanted, given, run)
      : await run(generatingFromRecipe(recipeOf(wanted, english), expert?.supposing));
  const [houses, categories] = [sizeOf(puzzle), puzzle.categories.length - 1];
  const options = { seed, houses, categories, difficulty, topic };
  const topics = ownTopic ? [] : TOPIC_NAMES.map((name) => [name, topicTitle(name, lang)] as const);
  const newPuzzles = { options, most: largestOf(ownTopic), topics };
  return { puzzle, solution, options: { ...options, ...(kept && { puzzle: kept }) }, newPuzzles };
}

function largestOf(topic: Topic | undefined): NewPuzzles['most'] {
  const lists = topic ? [topic.order ?? [], topic.categories].flat() : [];
  return {
    houses: Math.min(SIZES.houses[1], ...lists.map(({ values }) => values.length)),
    categories: Math.min(SIZES.categories[1], topic?.categories.length ?? Infinity),
  };
}
