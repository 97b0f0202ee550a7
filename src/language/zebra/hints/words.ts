import type { Technique } from '../../../core/zebra/deduce/deduction.js';
import type { Template } from '../template.js';

/**
 * The words of hints. Each is a sentence without its capital and its full stop. Unless it says
 * otherwise, `{}` is a clause in the words of the clues, and `{clue}` the number of a clue.
 */
export interface BeatWords {
  /** Names that a child can remember. */
  readonly techniques: Readonly<Record<Technique, string>>;

  /** The nudge asks about `{}`: a person, a house by its colour, a bare value, what someone does. */
  readonly askHome: Template;
  readonly askHouse: Template;
  readonly askPlace: Template;
  readonly askWho: Template;
  readonly askAbout: Template;
  readonly startWithClue: Template;
  readonly startWithMarks: Template;
  readonly startWithValue: Template;
  readonly startWithGuess: Template;
  /** `{}` is the numbers of one clue, or of more, that can be marked as they stand. */
  readonly plainClues: readonly [one: Template, other: Template];
  readonly findTheirCells: Template;

  /** `so` follows a reason, and `then` goes on from the last beat. */
  readonly so: Template;
  readonly then: Template;
  readonly also: Template;
  readonly but: Template;

  /** Reasons from a clue. */
  readonly clueSays: Template;
  readonly accordingToClue: Template;
  readonly clueGivesMarks: Template;
  readonly soByClue: Template;
  readonly inBothCases: Template;
  readonly differentPeople: Template;
  /** Stands for the other person in a comparison. */
  readonly someone: string;

  /** Reasons from the grid. `{category}` is the name of a list. */
  readonly lastCell: Template;
  readonly pair: Template;
  readonly noOverlap: Template;

  /** Clauses about a speaker `{}`. */
  readonly isLying: Template;
  readonly isTruthful: Template;
  /** What follows from that. `{liar}` is whoever lies, by what they have or do. */
  readonly onlyLiarLies: Template;
  readonly liarLies: Template;
  readonly distrustClue: Template;
  readonly restAreTruthful: Template;
  readonly restAreLying: Template;

  /** A condition that is met, and one whose consequence has failed. */
  readonly ifIsTrue: Template;
  readonly thenIsFalse: Template;
  /** For one part of a clue, and for a `{count}` of them. */
  readonly enoughTrue: readonly [one: Template, other: Template];
  readonly enoughFalse: readonly [one: Template, other: Template];

  /** A guess, and the ways in which it fails. */
  readonly suppose: Template;
  readonly clueFails: Template;
  readonly emptyLine: Template;
  readonly clash: Template;
  readonly wrongGuess: Template;

  /** Once the marks are made. */
  readonly nowYouKnow: Template;
  readonly cluesAreMarked: Template;

  /** For `explain`: before the hardest step, for a value that no hint reaches, and at the end. */
  readonly keyStep: Template;
  readonly turnsOut: Template;
  readonly allPlaced: Template;
}
