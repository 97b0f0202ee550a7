import { nearestValue } from './grammar/refusals.js';
import type { Glance } from './layout.js';
import { listOf, type Sentence, type Shelf } from './values/sentence.js';

const WORDS_OF_ORDER = /\b(next to|beside|than|(left|right) of|neither|either)\b/;
const MORE_THAN_A_LIST =
  /\b(not|n?or|next|left|right|between|than|before|after|respectively|(?<!particular |some |any )order|neighbors|ends?|side|apart)\b/;
/** A long story is not searched for misspellings word by word. */
const MOST_CAPITALS = 6;

/** Enough of a sentence to tell a clue from the story. */
export function glanceAt({ text, mentions, capitals }: Sentence, shelf: Shelf): Glance {
  // A number by itself, as in "four boys" or "Puzzle 3", says little.
  const values = mentions.filter(
    ({ options, quantity, isLoose }) => options.length > 0 && !(quantity && isLoose),
  );
  const listed = mentions.filter(({ options }) => options.length > 0);
  const wholeLists = shelf.lists.filter(
    (_, list) =>
      new Set(
        listed.flatMap(({ options }) => options.filter((value) => listOf(shelf, value) === list)),
      ).size === shelf.size,
  );
  const isInWholeList = ({ options }: (typeof mentions)[number]): boolean =>
    options.some((value) => wholeLists.includes(shelf.lists[listOf(shelf, value)]));
  const isEnumeration =
    /@\d+( \w+){0,2} (, )?(and|,) (the |an? )?@/.test(text) &&
    !/@\d+ (is|has|\w+s) (the |an? )?@/.test(text);
  return {
    values: values.length,
    repeatsList:
      wholeLists.length > 0 &&
      values.every(isInWholeList) &&
      isEnumeration &&
      !MORE_THAN_A_LIST.test(text.replace(/\b(but )?not necessarily in that order/, '')),
    soundsLikeClue:
      WORDS_OF_ORDER.test(text.replace(/next to each other/, '')) ||
      [...capitals.keys()]
        .slice(0, MOST_CAPITALS)
        .some((word) => word.length > 3 && nearestValue(word, shelf).share <= 0.25),
  };
}
