import type { Technique } from '../../../core/zebra/deduce/deduction.js';
import type { Template } from '../template.js';

/**
 * The words of hints. Values go by the names that the grid shows. Unless it says otherwise, each
 * entry is a sentence without its capital and its full stop, and `{}` is a clause.
 */
export interface BeatWords {
  /** Names that a child can remember. */
  readonly techniques?: Readonly<Record<Technique, string>>;
  /** Clauses about a value `{a}` and one or more values `{b}`. */
  readonly pairings: Moods;
  /** The same where `{b}` is the numbers of houses. */
  readonly houses: Moods;
  /** "houses {}" */
  readonly manyHouses: Template;
  /** Clauses about one part `{}` of a clue. */
  readonly parts: Readonly<Record<'known' | 'would', { true: Template; false: Template }>>;
  /** In a quoted part: comparisons by a `{category}` of plain amounts. */
  readonly amounts: Readonly<
    Record<'less' | 'more' | 'lessBy' | 'moreBy' | 'least' | 'most', Template>
  >;
  /** What stands for a part that is too long to quote. */
  readonly partAbout: Template;
  /** The `{source}` of an inference: a whole clue, or the part that was just named. */
  readonly clue: Template;
  readonly thatPart: Template;

  /** Where to look. */
  readonly lookAtClue: Template;
  readonly lookAtClueAndMarks: Template;
  readonly lookAtLine: Template;
  readonly lookAtLink: Template;
  readonly lookAtTwoLines: Template;
  readonly lookAtGuess: Template;

  /** Before a clause. `then` goes on from the last beat, and `so` from the last sentence. */
  readonly so: Template;
  readonly then: Template;
  readonly also: Template;
  readonly but: Template;
  readonly byClue: Template;
  readonly inClue: Template;

  /** The rules of the grid. */
  readonly oneTick: Template;
  /** In place of a long list. */
  readonly othersCrossed?: Readonly<Record<'known' | 'would', Template>>;
  readonly lastCell: Template;
  readonly pair: Template;
  readonly noOverlap: Template;

  /** Reasons from a clue. `{if}` and `{needed}` are in the mood `if`, and `{then}` in `would`. */
  readonly noFit: Template;
  /** `{a}` stands on that side of `{b}`, so `{b}` is not in the `{house}` at that end. */
  readonly streetEnds?: Readonly<Record<'left' | 'right', Template>>;
  readonly ifThen: Template;
  readonly ifThenToFit: Template;
  readonly rulesOut: Template;
  readonly eitherWay: Template;
  readonly anyWay: Template;
  readonly differ: Template;
  readonly differInHouse: Template;
  readonly oneAndOther: Template;
  readonly bothOrNeither: Template;
  readonly justOne: Template;

  /** A supposition, and the ways in which it fails. */
  readonly suppose: Template;
  readonly supposeToo: Template;
  readonly clueFails: Template;
  readonly cluesHold: Template;
  readonly butFound: Template;
  readonly butSupposed: Template;
  readonly twoTicks: Template;
  readonly emptyLine: Template;
  readonly clash: Template;
  readonly wrongGuess: Template;

  /** The move, once it is made. */
  readonly tick: Template;
  readonly cross: Template;
  /** For more than one cell. `{}` is their number. */
  readonly manyMarks?: Template;
}

/** What is known, what would follow from a guess, and what stands after "if" or "suppose that". */
export type Mood = 'known' | 'would' | 'if';

/** `{b}` is a list with "or" in `is` and `only`, and with "nor" in `not`. */
export type Moods = Readonly<Record<Mood, Readonly<Record<'is' | 'not' | 'only', Template>>>>;
