import type { BeatWords } from './hints/words.js';
import type { Topic, TopicName } from '../topics/topic.js';
import type { ExpressionWords, Relation } from './expression-words.js';
import type { Template } from './template.js';

/** Every word that the zebra engine writes in one language. */
export interface Language {
  readonly grammar: Grammar;
  readonly clues: ClueWords;
  /** Clues about houses. `{lives}` is `houses.lives`, or `houses.stands` where the subject is no person. */
  readonly street: Scale;
  /** Clues about any other order. `{order}` is `clues.order` or `clues.orderWithEnds`. */
  readonly ranking: Scale;
  readonly houses: HouseWords;
  /** The `question` and `ending` of a topic that has none. Left out, its puzzles ask nothing. */
  readonly ending?: { readonly question: Template; readonly answer: Template };
  /** Left out, these facts are worded in English. */
  readonly expressions?: ExpressionWords;
  /** The words of hints. Any that is left out is in English. */
  readonly beats?: Partial<BeatWords>;
  /** A topic that is left out is played in English. */
  readonly topics: Readonly<Partial<Record<TopicName, Topic>>>;
}

export interface Grammar {
  /** Turns "drinks tea" into "does not drink tea". */
  negated(phrase: string): string;
  /** Mends a finished sentence where two phrases meet: "de o gato" becomes "do gato". */
  contracted(sentence: string): string;
  /** Small words before a value that a list says again for each: "owns the cat or the dog". */
  readonly repeated: readonly string[];
  readonly and: string;
  readonly or: string;
  /** The "or" that follows a negation. */
  readonly nor: string;
  /** From zero to nine, as they count houses. */
  readonly numbers: readonly string[];
  readonly decimalMark: string;
  /** A category's name keeps its capital inside a sentence. */
  readonly capitalisesNouns?: boolean;
  /** Stands before the verb of a clause, for `contracted` to move that verb and take out. */
  readonly verbMark?: string;
}

export interface ClueWords {
  /** The title and the story of a topic that has none. */
  readonly title: Template;
  readonly streetStory: Template;
  readonly story: Template;
  /** The sentence after the story. */
  readonly rules: Template;
  /** The owner of a value that has only a `does` phrase, and the other way round. */
  readonly whoDoes: Template;
  readonly isWho: Template;
  /** The `who` and `does` of a value that has no phrases. */
  readonly personWith: Template;
  readonly goesWith: Template;
  /** A value by its name alone, and with its category. */
  readonly quoted: Template;
  readonly qualified: Template;
  readonly order: Template;
  readonly orderWithEnds: Template;
  /** The `{example}` of a gap that has no unit, where the values do not show their amounts. */
  readonly example: Template;
  /** Negates a whole clause. */
  readonly untrue: Template;
  /** Offers two values of one category, two `does` phrases, and two `who` phrases. */
  readonly eitherValue: Template;
  readonly either: Template;
  readonly eitherWho: Template;
  /** With two subjects that are plainly different, and with two that have to be told apart. */
  readonly neither: Template;
  readonly neitherApart: Template;
  /** Each of these two comes for people, and for bare values. */
  readonly pairs: Template;
  readonly pairsOfValues: Template;
  readonly allDifferent: Template;
  readonly noneTogether: Template;
  /** Join two of a topic's `compare` phrases. A `{verb}` that they share is said once. */
  readonly eitherEnd: Template;
  readonly neitherEnd: Template;
  readonly inOrder: Template;
}

export interface HouseWords {
  readonly name: string;
  /** "house {}" */
  readonly house: Template;
  /** "the person in house {}" */
  readonly who: Template;
  /** What a person, a bare value and a house each do: "lives in house {}". */
  readonly does: Template;
  readonly valueDoes: Template;
  readonly houseDoes: Template;
  readonly lives: string;
  readonly stands: string;
  /** A count of one house, and of more. */
  readonly unit: readonly [one: Template, other: Template];
  readonly thereIs: readonly [one: string, other: string];
}

/**
 * A clause for each relation, or several that take turns. One that starts with `{a}` and a verb
 * is negated at the verb. On a street, `{between}` counts the houses inside the `{gap}`.
 */
export type Scale = Readonly<Record<Relation, Template | readonly Template[]>>;
