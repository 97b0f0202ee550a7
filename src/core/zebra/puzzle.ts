import type { Difficulty } from '../shared/difficulty.js';

/** A zebra puzzle, as plain JSON data. */
export interface Puzzle {
  readonly title?: string;
  readonly story?: string;
  readonly question?: string;
  /** What the win says: the answer to the question. */
  readonly ending?: string;
  /** The first category is a row of houses, left to right. Without this there is no street. */
  readonly street?: boolean;
  /** All of one size. */
  readonly categories: readonly Category[];
  readonly clues: readonly Clue[];
  /** The author's answer: a row for each owner, with one value of every list. Houses may be left out. */
  readonly answer?: readonly (readonly ValueName[])[];
  /** How hints speak of the values: by language tag, and then by the name of the category. */
  readonly phrases?: Readonly<Record<string, Readonly<Record<string, Phrases>>>>;
  /** The level that the generator reached. */
  readonly difficulty?: Difficulty;
  /** The seed that the generator used. */
  readonly seed?: string;
  /** Where `parsePuzzle` guessed. A game trusts those clues only if the `answer` confirms them. */
  readonly assumptions?: readonly Assumption[];
}

export interface Assumption {
  /** The clue's index. */
  readonly clue: number;
  readonly line: number;
  /** As the author typed them: "walks". */
  readonly words: string;
}

export interface Category {
  readonly name: string;
  readonly values: readonly string[];
  /** On an ordered category, the amount of each value: its house number, age, price or month. */
  readonly amounts?: readonly number[];
  /** The picture or paint of each value, by an English word such as "cat" or "red". */
  readonly icons?: readonly string[];
  /** Your own picture of each value: an emoji, the address of an image, or "" for none. */
  readonly pictures?: readonly string[];
  /** The order is a circle, clockwise, so the last value is next to the first. */
  readonly ring?: boolean;
  /** Names for some of the values: `{ girl: ['Ada', 'Cleo'] }`. */
  readonly groups?: Readonly<Record<string, readonly string[]>>;
}

/** How sentences speak of the values of one category. In each phrase, `{}` is a value. */
export interface Phrases {
  /** The owner of a value: "the {} drinker". For people's names it is "{}". */
  readonly who?: string;
  /** What the owner does, verb first: "drinks {}". */
  readonly does?: string;
  /** Where the value describes the house itself: "the {} house". */
  readonly house?: string;
  /** Each value as it stands in a phrase, where that differs: "an owl", "o gato". */
  readonly forms?: readonly string[];
}

export interface Clue {
  /** The sentence that the player sees. */
  readonly text: string;
  /** What it says. All of them hold. There are none if the clue was not understood. */
  readonly facts: readonly Fact[];
  /** The author wrote it as part of the story. Such clues come last. */
  readonly fromStory?: boolean;
}

/** A value by its name, or as `[category, value]` where the name stands in two categories. */
export type ValueName = string | readonly [category: string, value: string];

/**
 * One statement about values `a`, `b`, …, or about other facts. Each value stands for its owner.
 * Inside the engine the same shape holds numbers in place of names: see `NumberedFact`.
 */
export interface Fact<Value = ValueName, By = string> {
  readonly kind: FactKind;
  /** On a compound fact, each value that its parts mention. */
  readonly values: readonly Value[];
  /** The parts of a compound fact: `all`, `any`, `if` or `count`. */
  readonly of?: readonly Fact<Value, By>[];
  /** The ordered category that a comparison is about. The first category, if it is left out. */
  readonly by?: By;
  /** On `before`, `after` and `apart`: the exact difference of amounts, or of places in a ring. */
  readonly gap?: number;
  /** In place of `gap`: the least and the most that the difference may be. */
  readonly minGap?: number;
  readonly maxGap?: number;
  /** On `count`: the fewest and the most of its parts that are true. */
  readonly min?: number;
  readonly max?: number;
  /** On `sum`: the total. */
  readonly amount?: number;
  /** On `ratio`. */
  readonly factor?: number;
  /** The opposite is true. */
  readonly not?: boolean;
  /** The fact is this person's statement: they tell the truth if it holds. Only hints read this. */
  readonly saidBy?: Value;
  /** This person states the opposite: they lie if the fact holds. */
  readonly deniedBy?: Value;
}

export type CompoundKind =
  | 'all'
  /** At least one of its parts is true. */
  | 'any'
  /** The first of its two parts is false, or the second is true. */
  | 'if'
  /** From `min` to `max` of its parts are true. */
  | 'count';

export type FactKind =
  | CompoundKind
  /** a is b. "In house 3" is this too, with a house for b. */
  | 'same'
  /** a has a smaller amount than b: further left, younger, cheaper. */
  | 'before'
  | 'after'
  /** a comes directly before b in the order, whatever their amounts. */
  | 'just-before'
  | 'just-after'
  | 'next-to'
  /** Their amounts differ by `gap`, either way round. With two houses between, the gap is 3. */
  | 'apart'
  | 'first'
  | 'last'
  | 'at-end'
  /** a is somewhere between b and c, either way round. */
  | 'between'
  /** b, a and c stand in that order. */
  | 'between-in-order'
  /** a is b or c, and not both. */
  | 'either'
  /** Neither b nor c is a, and b is not c. */
  | 'neither'
  /** Of a and b, one is c and the other d. */
  | 'pairs'
  /** No two of the values belong together. */
  | 'all-different'
  /** a is one of the others, or more than one. */
  | 'among'
  /** Their amounts add up to `amount`. */
  | 'sum'
  /** a's amount is `factor` times b's. */
  | 'ratio'
  /** a and b are half a ring apart. */
  | 'opposite';

/** A puzzle as an author may write it. The engine works out what is left out. */
export interface PuzzleInput extends Omit<Puzzle, 'clues'> {
  readonly clues: readonly ClueInput[];
}

export interface ClueInput extends Omit<Clue, 'text' | 'facts'> {
  readonly text?: string;
  readonly facts: readonly FactInput[];
}

export interface FactInput extends Omit<Fact, 'values' | 'of'> {
  /** A compound fact needs none. In `among`, the name of a group stands for its values. */
  readonly values?: readonly ValueName[];
  readonly of?: readonly FactInput[];
}

/** A fact as the engine holds it: `by` is a category's index, and a value is `category * size + index`. */
export type NumberedFact = Fact<number, number>;

export const LIMITS = {
  values: 10,
  categories: 12,
  clues: 300,
  bytes: 100_000,
  /** How many compound facts may stand one inside another. */
  depth: 8,
  /** How many simple facts one compound fact may hold, at any depth. */
  parts: 100,
} as const;
