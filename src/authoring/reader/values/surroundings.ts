import { hintsAt, unitNamed } from '../lists/measures.js';
import type { ValueList } from '../lists/value-lists.js';
import { anyOf, ARTICLE, isContent, mayBeVerb } from '../text/english.js';
import {
  listWith,
  mentionAt,
  wordsIn,
  type Mention,
  type PuzzleLists,
  type Sentence,
} from './sentence.js';
import { root, singular } from './word-forms.js';

/** A mention, and the words on either side that belong to it, the nearest first. */
export interface Surroundings {
  readonly mention: Mention;
  readonly before: readonly string[];
  readonly after: readonly string[];
}

const BOUNDARY = anyOf(
  '@\\d+ who whose that which and or nor but than between next beside left right before after [,;.]',
);
const [MOST_BEFORE, MOST_AFTER] = [6, 2];

/** The word is in the list's name, or stands beside its numbers. */
export function names(word: string, { labelWords, scale }: ValueList): boolean {
  return [...labelWords, ...(scale?.affixes ?? [])].some(
    (own) =>
      own === word ||
      (own[0] === word[0] &&
        (singular(own) === singular(word) || root(own) === root(word) || word === `${own}d`)),
  );
}

/** The word names the list, or its unit, or goes with what it measures: "paid" for a price. */
export function pointsAt(word: string, list: ValueList): boolean {
  const { unit, measures = [] } = list.scale ?? {};
  const isUnit = !!unit && unit.family === unitNamed(word)?.family;
  return names(word, list) || isUnit || measures.some((measure) => hintsAt(word, measure));
}

/** One for each mention of the sentence, in order. */
export function surroundingsIn(sentence: Sentence, known: PuzzleLists): Surroundings[] {
  const words = wordsIn(sentence.text);
  const isNumberAt = (at: number): boolean => !!mentionAt(sentence, words[at])?.quantity;
  // In "house 1 or 3" and "5 or 6 years old", the numbers share their words.
  const outermost = (at: number, step: number): number =>
    isNumberAt(at) && /^(n?or|and|,)$/.test(words[at + step]) && isNumberAt(at + 2 * step)
      ? outermost(at + 2 * step, step)
      : at;

  return words.flatMap((word, at) => {
    const mention = mentionAt(sentence, word);
    if (!mention) return [];
    const before = wordsBefore(
      words.slice(Math.max(0, at - 4 * MOST_BEFORE), outermost(at, -1)),
      sentence,
      known,
    );
    const rest = words.slice(outermost(at, 1) + 1, at + MOST_BEFORE + MOST_AFTER);
    // The "in Latin" of "a B in Latin" tells the list as a noun would.
    const label = /^(in|at)$/.test(rest[0]) ? (rest[1] === 'the' ? 2 : 1) : 0;
    const isLabel = mention.options.some((value) =>
      names(rest[label] ?? '', listWith(known, value)),
    );
    const following = isLabel ? rest.slice(label) : rest;
    return { mention, before, after: wordsAfter(following) };
  });
}

function wordsBefore(words: readonly string[], sentence: Sentence, known: PuzzleLists): string[] {
  const boundary = words.findLastIndex((word) => BOUNDARY.test(word));
  const own = words.slice(boundary + 1);
  // The "hair" of "black hair likes red" is spoken for.
  const previous =
    mentionAt(sentence, words[boundary])?.options.map((value) => listWith(known, value)) ?? [];
  const isSpokenFor = (word: string): boolean =>
    previous.some((list) =>
      unitNamed(word) || !mayBeVerb(word) ? pointsAt(word, list) : names(word, list),
    );
  while (own.length > 1 && isSpokenFor(own[0])) own.shift();
  return own.slice(-MOST_BEFORE).reverse();
}

/** Up to a verb that leads to the next value. */
function wordsAfter(words: readonly string[]): string[] {
  const leadsToValue = (at: number): boolean =>
    !!words[at + (ARTICLE.test(words[at + 1]) ? 2 : 1)]?.startsWith('@');
  const end = words.findIndex(
    (word, at) => at === MOST_AFTER || !isContent(word) || (mayBeVerb(word) && leadsToValue(at)),
  );
  return words.slice(0, end < 0 ? undefined : end);
}
