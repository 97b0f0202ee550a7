import type { Measure, Unit } from '../composed/words.js';
import type { Template } from '../zebra/template.js';

/** The whodunnit in one language. It is told in the past tense, in which "I" takes the same verbs. */
export interface WhodunnitWords {
  /** Each has a title, what is gone, and where it was locked up. */
  readonly cases: readonly (readonly [title: string, loot: string, store: string])[];
  readonly story: Template;
  readonly question: Template;
  /** `{lie}` is what the thief said, and `{place}` where they were. */
  readonly ending: Template;
  readonly thief: string;
  readonly me: string;
  /** The name of the list, and what one of them is said to be. */
  readonly suspects: readonly [name: string, does: Template];
  /** The label of each trait, and what those who have it do. */
  readonly traits: Readonly<Record<string, string>>;
  /** The phrases for the values that it shares with the topic `mystery`. */
  readonly object: Phrasing;
  readonly place: Phrasing;
  readonly disguise: Phrasing;
  readonly time: Phrasing & Measure & { readonly name: string; readonly unit: Unit };
  /** An hour of the day, from 16 to 23. */
  hour(hour: number): string;
  /** Mends the few verbs that the grammar cannot negate, or that change after "I". */
  mended?(sentence: string): string;
}

interface Phrasing {
  readonly does: Template;
  readonly who?: Template;
}
