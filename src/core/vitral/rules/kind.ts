import type { Color, Trait } from '../die.js';

/** One trait of each die in a group of cells, in order: see `markOf`. An empty cell has 0. */
export type Marks = readonly number[];

/** The fields of a rule that are neither its type nor its place. */
export interface Terms {
  readonly color: Color;
  readonly count: number;
  readonly value: number;
}

/** What `next` returns when no later dice can mend the group. */
export const FAILED = -1;

/** Every state of `next` is below this. */
export const STATES = 128;

/** All that the engine knows about one type of rule. */
export interface RuleKind {
  /** The groups of cells that it holds for: one cell, one line, each touching pair, each line. */
  readonly scope: 'cell' | 'line' | 'neighbours' | 'lines';
  readonly trait: Trait;
  /** Kinds of one family are explained in one way. */
  readonly family: 'each-die' | 'count' | 'different' | 'same' | 'order' | 'sum';
  /** The terms that a rule of this type has. */
  readonly fields?: readonly (keyof Terms)[];
  /** The least and the greatest `value`, if that is not a number of pips. */
  readonly values?: readonly [least: number, greatest: number];
  /** Whether the placed die at `position` is at fault. A rule is broken when any die is. */
  blames(marks: Marks, position: number, terms: Terms): boolean;
  /** The rule read die by die, for looking ahead: the state after one more. The first is 0. */
  next(state: number, mark: number, terms: Terms): number;
  /** Whether a full group may end in this state. Any will do, if this is left out. */
  ends?(state: number, terms: Terms): boolean;
  /** The terms worth offering for a full group. The generator keeps those that are true. */
  suggest?(marks: Marks): readonly Partial<Terms>[];
}

export function countOf(marks: Marks, wanted: number): number {
  return marks.reduce((count, mark) => (mark === wanted ? count + 1 : count), 0);
}
