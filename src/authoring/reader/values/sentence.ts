import type { Span } from '../../../core/zebra/public-text.js';
import type { Amount } from '../grammar/syntax.js';
import type { Quantity } from '../lists/quantity.js';
import type { ValueList } from '../lists/value-lists.js';

/** The lists of a puzzle. */
export interface PuzzleLists {
  readonly lists: readonly ValueList[];
  /** The number of values in a list. A value's number is `list * size + index`. */
  readonly size: number;
  /**
   * The list that is the row of houses: the author's, or else one added at the end in case a
   * clue needs it. In a puzzle of floors or of a race, the added list is of floors or places.
   */
  readonly street: number;
  readonly isStreetListed: boolean;
}

/** What a whole puzzle tells the reader of any one clue. */
export interface Context extends PuzzleLists {
  /** The author listed the houses, or some clue tells left from right. */
  readonly hasStreet: boolean;

  /** For each list, the words that its values are seen with, in the singular. */
  readonly collocations: readonly ReadonlySet<string>[];
  /** The words of the lists' labels, declared verbs and units, in the singular. */
  readonly labels: ReadonlySet<string>;
  /** The lists whose values are people's names. */
  readonly people: readonly ValueList[];
  /** The values that a word such as "girl" stands for. */
  readonly groups: ReadonlyMap<string, readonly number[]>;
  /** For "west" and the like, whether the numbers of the row rise that way. */
  readonly compass: ReadonlyMap<string, boolean>;
  readonly liars?: Liars;
  readonly usage?: Usage;
}

/**
 * Two ways in which authors use the same words. For some, a bare "is before" is about the houses.
 * For others it is about the times, and the three of "neither A, B nor C" need not be three people.
 */
export type Usage = 'houses' | 'times';

/** The owners of some values lie, or else they alone do not; or so many of the speakers do. */
export type Liars = { readonly lies: boolean } & (
  | { readonly type: 'named'; readonly values: readonly number[] }
  | { readonly type: 'counted'; readonly count: Amount }
);

/** A clue with its values found. */
export interface Sentence {
  readonly terms: readonly Term[];
  /** The terms in outline, with each mention by its index: "the @0 owner is not @1". */
  readonly text: string;
  readonly mentions: readonly Mention[];
  /** Numbers that are neither terms nor mentions, such as the 9 of "K-9". */
  readonly unread: readonly Span[];
  /** It has more than `MOST_TOKENS`, and only those were looked at. */
  readonly isCut: boolean;
}

/** A word, a sign, or all the words of one mention. */
export interface Term {
  /** In lower case and in one spelling. Of a mention, the first word. */
  readonly text: string;
  readonly typed: string;
  readonly start: number;
  readonly end: number;
  readonly isCapital: boolean;
  readonly mention?: number;
}

/** A name or a number in a clue. */
export interface Mention {
  /** As the author typed it. */
  readonly typed: string;
  /** Where it ends in the clue's text. */
  readonly end: number;
  /** The values that it may mean. None, for a number that is in no list. */
  readonly options: readonly number[];
  readonly quantity?: Quantity;
  /** It may be an ordinary word, so it only counts where the sentence needs a value. */
  readonly isLoose?: boolean;
  /** It is only the last word of its value, so it counts only where no other parse does. */
  readonly isShort?: boolean;
  /** It names its value as an end of the order: "the oldest". */
  readonly edge?: 'first' | 'last';
  /** An "'s" follows it. */
  readonly isPossessor?: boolean;
  /** The words that it stands in. Within a puzzle, one phrase names one value. */
  readonly phrase?: string;
}

/** The phrase of a value that names its list, as in "red (Hair)". It is taken at its word. */
export const QUALIFIED = 'qualified';

/** In one sentence, or in one statement between semicolons. */
export const MOST_WORDS = 120;

/** Room for the longest sentence that is written for a compound fact. */
export const MOST_TOKENS = 3000;

/** The mention that a word such as "@2" stands for. */
export function mentionAt(
  { mentions }: Pick<Sentence, 'mentions'>,
  word = '',
): Mention | undefined {
  return word.startsWith('@') ? mentions[Number(word.slice(1))] : undefined;
}

export function listOf({ size }: Pick<Context, 'size'>, value: number): number {
  return Math.floor(value / size);
}

export function wordsIn(text: string): string[] {
  return text.split(' ').filter(Boolean);
}

export function listWith(known: PuzzleLists, value: number): ValueList {
  return known.lists[listOf(known, value)];
}
