import type { Passage } from '../text/passages.js';

/** A list as the author typed it. */
export interface TypedList {
  readonly label: string;
  readonly items: readonly string[];
  readonly line: number;
  /** The line that starts with the label. Absent where the label is no text of the author's. */
  readonly head?: Passage;
  /** It was found in a sentence of the story. */
  readonly isTold?: boolean;
  /** The words around its values, where each is a sentence: "one keeps a goat". */
  readonly verbs?: readonly string[];
}

/** The lines of a text, each either a list or something else. */
export type Part = TypedList | Passage;

export function isList(part: Part): part is TypedList {
  return 'items' in part;
}

/** "Pet" for "Pet (walks)". */
export function bareLabel(label: string): string {
  return label.replace(/ ?\([^()]*\)$/, '');
}
