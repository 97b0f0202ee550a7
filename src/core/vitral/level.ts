import type { Difficulty } from '../shared/difficulty.js';
import type { Color } from './die.js';

/** A Vitral level, as plain JSON data. */
export interface Level extends WindowRules {
  readonly id: string;
  readonly title: string;
  readonly subtitle?: string;
  /** The types of rule that this level introduces. */
  readonly intro?: readonly string[];
  /** One code a cell: a colour's letter and the pips, as in "G4". */
  readonly dice: readonly string[];
  /** A board that wins, in reading order. */
  readonly solution?: readonly string[];
  /** The difficulty that the generator reached. */
  readonly difficulty?: Difficulty;
  /** The seed that the generator used. */
  readonly seed?: string;
}

/** A window and its rules, without any dice. */
export interface WindowRules {
  readonly rows: number;
  readonly cols: number;
  readonly rules: readonly Rule[];
}

/** A window, its rules and its dice: the part of a level that solving needs. */
export type Setup = WindowRules & { readonly dice: readonly string[] };

export type Rule = CellRule | LineRule | BoardRule;

export type RuleType = Rule['type'];

export type CellRule = { readonly row: number; readonly col: number } & (
  | { readonly type: 'cell-color'; readonly color: Color }
  | { readonly type: 'cell-value'; readonly value: number }
);

export type LineRule = { readonly line: 'row' | 'col'; readonly index: number } & (
  | { readonly type: 'color-count'; readonly color: Color; readonly count: number }
  | {
      readonly type: 'colors-unique' | 'values-unique' | 'colors-same' | 'ascending' | 'descending';
    }
  | {
      readonly type: 'sum' | 'value-none' | 'values-below' | 'values-above';
      readonly value: number;
    }
);

export interface BoardRule {
  readonly type:
    | 'adjacent-colors-differ'
    | 'adjacent-values-differ'
    | 'lines-colors-unique'
    | 'lines-values-unique';
}

export const LIMITS = { side: 6, rules: 200, bytes: 100_000 } as const;

/** The least and the most rows or columns of a generated level. */
export const SIDES = [2, 5] as const;
