import type { SeedOptions } from '../../core/zebra/link.js';
import type { Puzzle } from '../../core/zebra/puzzle.js';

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
 * What makes a written puzzle the same puzzle: its words and symbols, without the typography that a
 * blog changes from page to page, and not what the reader made of them, which a release may improve.
 * A clue that has no words of the author's goes by its facts.
 * The older form, under which there are saves, kept letters and digits alone.
 */
export function identityOf({ categories, clues }: Puzzle): [present: string[], older: string[]] {
  const listed = clues.filter(({ fromStory }) => !fromStory);
  const authored = listed.map(({ text, facts }) => text || JSON.stringify(facts));
  const texts = [...categories.flatMap(({ values }) => values), ...authored];
  const lower = texts.map((text) => text.toLowerCase());
  return [
    lower.map((text) => text.replace(TYPOGRAPHY, '') || text),
    lower.map((text) => text.replace(/[^\p{L}\p{N}]/gu, '')),
  ];
}
