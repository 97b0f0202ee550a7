export const TOPIC_NAMES = ['street', 'mystery', 'market', 'space'] as const;

export type TopicName = (typeof TOPIC_NAMES)[number];

/** The whodunnit is no table of words as the others are, and has a generator of its own. */
export const ALL_TOPICS = [...TOPIC_NAMES, 'whodunnit'] as const;

/** The most categories that the whodunnit has, besides its suspects. */
export const WHODUNNIT_LISTS = 4;

/** The sizes of a generated puzzle. The first category is not counted. */
export const SIZES = { houses: [3, 8], categories: [2, 8] } as const;

/** What a generated puzzle is about, in one language, as plain JSON data. */
export interface Topic {
  readonly title?: string;
  /** One sentence that sets the scene. `{count}` is the number of people, as a word. */
  readonly story?: string;
  /** Asks for someone by what they do: "The thief {does}: who is it?" */
  readonly question?: string;
  /** What the win says: "{who} {does}, and so is the thief!" */
  readonly ending?: string;
  /** An ordered category that takes the place of the houses. */
  readonly order?: TopicCategory;
  /** A puzzle of three categories takes the first three. */
  readonly categories: readonly TopicCategory[];
}

/** A name and values are enough. The phrases, in which `{}` is a value, make the clues read well. */
export interface TopicCategory {
  readonly name: string;
  readonly values: readonly string[];
  /** Each value as it stands in a phrase, where that differs: "an owl", "o gato". */
  readonly forms?: readonly string[];
  /** The picture or paint of each value, by an English word such as "cat" or "red". */
  readonly icons?: readonly string[];
  /** The owner of a value: "the {} drinker". For people's names it is "{}". */
  readonly who?: string;
  /** What the owner does, verb first, in the present tense: "drinks {}". */
  readonly does?: string;
  /** Where the value describes the house itself: "the {} house". */
  readonly house?: string;
  /** Makes the category an ordered one: the amount of each value, ascending. */
  readonly amounts?: readonly number[];
  readonly compare?: Comparisons;
}

/** How an ordered category compares people. Each phrase has its verb first; `{b}` is the other person. */
export interface Comparisons {
  /** "is younger than {b}" */
  readonly less: string;
  readonly more: string;
  /** "is exactly {gap} younger than {b}" */
  readonly lessBy: string;
  readonly moreBy: string;
  /** "is the youngest" */
  readonly least: string;
  readonly most: string;
  /** "arrives sometime between {b} and {c}, in either order" */
  readonly between?: string;
  /** A whole clause: "{a} and {b} arrive exactly {gap} apart". */
  readonly apart?: string;
  /** A gap of one, and any other: "{} year" and "{} years". */
  readonly unit: readonly [one: string, other: string];
}
