import type { Phrases } from '../../core/zebra/puzzle.js';
import type { ExpressionWords } from '../zebra/expression-words.js';
import type { Template } from '../zebra/template.js';

/** What a composed clue says otherwise than a generated one, in one language. */
export interface ComposedWords {
  readonly expressions: Partial<ExpressionWords>;
  /** Wordings of a condition, which take turns. */
  readonly conditions: readonly Template[];
  /** Another way to name a subject, from what they do: "whoever {}". */
  readonly whoever: Template;
  /** What `{who}` says. These take turns too. */
  readonly speeches: readonly Template[];
}

/** How sentences speak of one list. */
export interface ListPhrases extends Phrases {
  /** For each group, what its members do: "is a girl". */
  readonly groups?: Readonly<Record<string, string>>;
  readonly measure?: Measure;
  /** Puts a difference or a total into words: "2 years". Without it, none can be said. */
  readonly quantity?: (amount: number) => string;
}

/** How an ordered list compares people. `(less|more)` gives a word for each direction. */
export interface Measure {
  /** "is (younger|older) than {b}" */
  readonly than: Template;
  /** "is {} (younger|older) than {b}" */
  readonly by: Template;
  /** "is the (youngest|oldest)" */
  readonly ends: Template;
  /** "the ages of {values} add up to {}" */
  readonly sum?: Template;
  /** "is twice as old as {b}" */
  readonly twice?: Template;
}

/** The words for one of a unit, and for any other number. */
export type Unit = readonly [one: Template, other: Template];
