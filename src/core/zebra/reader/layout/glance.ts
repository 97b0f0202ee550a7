import { nearestValue } from '../grammar/refusals.js';
import { listOf, type Mention, type Sentence, type Shelf } from '../values/sentence.js';

/** What a first look at a sentence shows, before it is read as a clue. */
export interface Glance {
  readonly values: number;
  /** It has values of two lists, or a value and a place in the row. */
  readonly joinsLists: boolean;
  /** It only repeats one of the lists: "Their names are Ada, Ben and Cleo." */
  readonly repeatsList: boolean;
  /** It has a misspelt value, or words such as "next to". */
  readonly soundsLikeClue: boolean;
}

const WORDS_OF_ORDER = /\b(next to(?! each other)|beside|than|(left|right) of|neither|either)\b/;
const UNLISTED_VALUE =
  /\b(the (middle|center|last|(top|bottom) floor|far|ends?|\w+most|\w{3,}est)|(is|came|finished|arrived) last)\b/;
const ENUMERATION = /@\d+( \w+){0,2} (, )?(and|,) (the |an? )?@/;
const MORE_THAN_A_LIST =
  /\b(not|n?or|next|left|right|between|than|before|after|respectively|order|neighbors|ends?|side|apart)\b|@\d+ (is|has|\w+s) (the |an? )?@/;
const IN_NO_ORDER = /\b(not necessarily in that|no particular|some|any) order/;
/** A long story is not searched for misspellings word by word. */
const MOST_CAPITALS = 6;

export function glanceAt({ text, mentions, capitals }: Sentence, shelf: Shelf): Glance {
  // A number by itself, as in "four boys" or "Puzzle 3", says little.
  const values = mentions.filter(
    ({ options, quantity, isLoose }) => options.length > 0 && !(quantity && isLoose),
  );
  const isMisspelt = (word: string): boolean =>
    word.length > 3 && nearestValue(word, shelf).share <= 0.25;
  const isBareList =
    ENUMERATION.test(text) && !MORE_THAN_A_LIST.test(text.replace(IN_NO_ORDER, ''));
  const unlisted = values.length > 0 && UNLISTED_VALUE.test(text) ? 1 : 0;
  const lists = new Set(values.map(({ options }) => listOf(shelf, options[0])));
  return {
    values: values.length + unlisted,
    joinsLists: lists.size + unlisted > 1,
    repeatsList: isBareList && namesWholeLists(mentions, values, shelf),
    soundsLikeClue:
      WORDS_OF_ORDER.test(text) || [...capitals.keys()].slice(0, MOST_CAPITALS).some(isMisspelt),
  };
}

/** Every sure value of the sentence comes with all the others of its list. */
function namesWholeLists(
  mentions: readonly Mention[],
  sure: readonly Mention[],
  shelf: Shelf,
): boolean {
  const named = [...new Set(mentions.flatMap(({ options }) => options))];
  const isInWholeList = (value: number): boolean =>
    named.filter((other) => listOf(shelf, other) === listOf(shelf, value)).length === shelf.size;
  return named.some(isInWholeList) && sure.every(({ options }) => options.some(isInWholeList));
}
