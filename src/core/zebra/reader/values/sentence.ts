import type { Quantity } from '../lists/quantity.js';
import type { ValueList } from '../lists/value-lists.js';

/** The lists of a puzzle. */
export interface Shelf {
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
export interface Setting extends Shelf {
  /** The author listed the houses, or some clue tells left from right. */
  readonly hasStreet: boolean;
  /** The words of the story and of the lists' labels, in the singular. */
  readonly storyWords: ReadonlySet<string>;
  /** Those of them that say what the puzzle is about: "each hates a different food". */
  readonly themeWords: ReadonlySet<string>;
  /** For each list, the words that its values are seen with, in the singular. */
  readonly company: readonly ReadonlySet<string>[];
}

/** A clue with its values found. The grammar works on `text`: "the @0 owner is not @1". */
export interface Sentence {
  readonly text: string;
  readonly mentions: readonly Mention[];
  /** Words with a capital letter that are no values, as typed, by their plain form. */
  readonly capitals: ReadonlyMap<string, string>;
  /** It has more than `MOST_WORDS`, and only those were looked at. */
  readonly isCut: boolean;
  /** The list that "in order of age" names. */
  readonly by?: number;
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
  /** It names its value as an end of the order: "the oldest". */
  readonly edge?: 'first' | 'last';
  /** The words that it stands in. Within a puzzle, one phrase names one value. */
  readonly phrase?: string;
}

/** Why a clue cannot be read, and what wording would work. */
export class Refusal extends Error {}

/** The frames are patterns with several open ends, so their input must have a bound. */
export const MOST_WORDS = 120;

export const MENTION = /@\d+/g;

/** The numbers of the mentions in a part of a sentence. */
export function mentionsIn(text: string): number[] {
  return (text.match(MENTION) ?? []).map((mark) => Number(mark.slice(1)));
}

/** The mention that a word such as "@2" stands for. */
export function mentionAt(
  { mentions }: Pick<Sentence, 'mentions'>,
  word = '',
): Mention | undefined {
  return word.startsWith('@') ? mentions[Number(word.slice(1))] : undefined;
}

export function listOf({ size }: Pick<Setting, 'size'>, value: number): number {
  return Math.floor(value / size);
}

export function wordsIn(text: string): string[] {
  return text.split(' ').filter(Boolean);
}

export function listWith(shelf: Shelf, value: number): ValueList {
  return shelf.lists[listOf(shelf, value)];
}

/** What `read` gives, or why it refuses. */
export function attempt<Result>(read: () => Result): Result | Refusal {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
