import type { FactKind } from '../../puzzle.js';
import { listWith, type Sentence, type Setting } from '../values/sentence.js';
import type { ValueList } from '../lists/value-lists.js';

/** A fact about mentions, some of which may still fit two categories. */
export interface Statement {
  readonly kind: FactKind;
  readonly mentions: readonly number[];
  /** A further value, which the clue rules out without naming it. */
  readonly unnamed?: number;
  readonly by?: number;
  readonly gap?: number;
  readonly not?: boolean;
  /** From a "left of" or "right of" that says neither "directly" nor "somewhere". */
  readonly isBareSide?: boolean;
}

/** The clue that is being read, in its puzzle. */
export interface Scope {
  readonly sentence: Sentence;
  readonly setting: Setting;
}

/** The categories that a mention may belong to. */
export function listsOf({ sentence, setting }: Scope, mention: number): ValueList[] {
  return sentence.mentions[mention].options.map((value) => listWith(setting, value));
}

/** The mention is what somebody is called. */
export function isName(scope: Scope, mention: number): boolean {
  const lists = listsOf(scope, mention);
  return lists.length > 0 && lists.every(({ holdsNames }) => holdsNames);
}
