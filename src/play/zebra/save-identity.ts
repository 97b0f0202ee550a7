import type { SeedOptions } from '../../core/zebra/link.js';
import type { CheckedPuzzle } from '../../core/zebra/checked-puzzle.js';

const TYPOGRAPHY = /[\s\p{Pd}\p{Pi}\p{Pf}\p{Cf}'"„‚″′.,;:…*_]|\uFE0F/gu;

/** The options in a save. A seed keeps its puzzle for good, so this is all that a save has to hold. */
export function asSeedOptions(data: unknown): SeedOptions | undefined {
  const { seed, houses, categories, difficulty } = Object(data);
  // The generator checks their values.
  return [seed, houses, categories, difficulty].includes(undefined)
    ? undefined
    : (data as SeedOptions);
}

/**
 * What makes a written puzzle the same puzzle: its lists and its solution, so that marks outlast a
 * mended clue. Typography, which a blog changes from page to page, is left out. The others are what
 * its save may have gone by before: while it had no solution, and in the two earlier releases.
 */
export function identitiesOf({
  puzzle,
  solution,
}: CheckedPuzzle): [present: unknown, ...older: unknown[]] {
  const plain = (text: string): string =>
    text.toLowerCase().replace(TYPOGRAPHY, '') || text.toLowerCase();
  const values = puzzle.categories.flatMap(({ values }) => values);
  const clues = puzzle.clues.filter(({ fromStory }) => !fromStory);
  const onPaper = [values.map(plain), plain(puzzle.title ?? ''), clues.length];
  const texts = [...values, ...clues.map(({ text, facts }) => text || JSON.stringify(facts))];
  const older = [
    texts.map(plain),
    texts.map((text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')),
  ];
  return solution ? [[values.map(plain), solution], onPaper, ...older] : [onPaper, ...older];
}
