import { groupName } from '../lists/value-lists.js';

import { listOf, type Mention, type PuzzleLists, type Sentence } from '../values/sentence.js';

/** What a first look at a sentence shows, before it is read as a clue. */
export interface Traits {
  readonly values: number;
  /** It has values of two lists, or a value and a place in the row. */
  readonly joinsLists: boolean;
  /** It only repeats one of the lists: "Their names are Ada, Ben and Cleo." */
  readonly repeatsList: boolean;
  /** It names whole lists, each value once, and no other value. */
  readonly namesWholeLists: boolean;
  /** It has words such as "next to". */
  readonly soundsLikeClue: boolean;
}

const WORDS_OF_ORDER =
  /\b(next to(?! each other)|beside|than|behind @|ahead of|in front of|(left|right) of|neither|either)\b/;
const NEARBY = '(neighbors|adjacent|opposite)';
const SIDE_BY_SIDE = `(next to|side by side|(are|were|sit|sat) ${NEARBY})`;
const PLACED_TOGETHER = new RegExp(`\\b${SIDE_BY_SIDE}\\b`);
const KEPT_APART = new RegExp(
  `\\b((no @\\d+ \\w+|not|never)( \\w+)? ${SIDE_BY_SIDE}|(not|never) ${NEARBY})\\b`,
);
const UNLISTED_VALUE =
  /\b(the (middle|center|last|(top|bottom) floor|far|ends?|\w+most|\w{3,}est)|(is|came|finished|arrived) last)\b/;
const ENUMERATION = /@\d+( \w+){0,2} (, )?(and|,) (the |an? )?@/;
const MORE_THAN_A_LIST =
  /\b(not|n?or|next|left|right|between|than|before|after|respectively|order|neighbors|ends?|side|apart|beat|out\w+ed|behind|ahead|above|below|if|unless|opposite|total|add|says)\b|@\d+ (is|has|\w+s) (the |an? )?@/;
export const IN_NO_ORDER =
  /\b(not (nec+es+arily )?(in th(at|is) order|respectively)|(no particular|some|any) order)/;

export function traitsOf({ text, mentions, terms }: Sentence, known: PuzzleLists): Traits {
  // A number by itself, as in "four boys" or "Puzzle 3", says little.
  const values = mentions.filter(
    ({ options, quantity, isLoose, isShort }) =>
      options.length > 0 && !(quantity && isLoose) && !isShort,
  );

  const isBareList = !MORE_THAN_A_LIST.test(text.replace(IN_NO_ORDER, ''));
  const isWhole = ENUMERATION.test(text) && namesWholeLists(mentions, values, known);
  const isEachOnce = new Set(values.map(({ options }) => options.join())).size === values.length;
  const unlisted = values.length > 0 && UNLISTED_VALUE.test(text) ? 1 : 0;
  const lists = new Set(values.map(({ options }) => listOf(known, options[0])));
  // That everybody lives side by side sets the scene. That some do, or do not, is a clue.
  const groupsNamed = terms.filter((term) =>
    known.lists.some(({ groups }) => groups.has(groupName(term.text))),
  );
  const placesSome =
    KEPT_APART.test(text) || (groupsNamed.length === 1 && PLACED_TOGETHER.test(text));
  return {
    values: values.length + unlisted,
    joinsLists: lists.size + unlisted > 1,
    repeatsList: isBareList && isWhole,
    namesWholeLists: isWhole && (isBareList || (known.size > 2 && isEachOnce)),
    soundsLikeClue: WORDS_OF_ORDER.test(text) || placesSome,
  };
}

/** Every sure value of the sentence comes with all the others of its list. */
function namesWholeLists(
  mentions: readonly Mention[],
  sure: readonly Mention[],
  known: PuzzleLists,
): boolean {
  const named = [...new Set(mentions.flatMap(({ options }) => options))];
  const isInWholeList = (value: number): boolean =>
    named.filter((other) => listOf(known, other) === listOf(known, value)).length === known.size;
  return named.some(isInWholeList) && sure.every(({ options }) => options.some(isInWholeList));
}
