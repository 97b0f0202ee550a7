import type { Color, Trait } from '../../../core/vitral/die.js';
import type { RuleType } from '../../../core/vitral/level.js';
import type { RuleKind, Terms } from '../../../core/vitral/rules/kind.js';
import type { Reason } from '../../../core/vitral/proof/proof.js';

export type WordedReason = Exclude<Reason, { type: 'glass' }>;

/** A colour, or a number of pips. */
export type Mark = Color | number;

export interface NamedDie {
  readonly color: Color;
  readonly pips: number;
  /** How many like it are in the tray. */
  readonly copies: number;
}

/** What the words of any step may draw on. Cells are given by their letters. */
export interface StepTerms extends Terms {
  readonly type?: RuleType;
  readonly scope?: RuleKind['scope'];
  readonly trait: Trait;
  /** "row 2" */
  readonly line: string;
  /** The empty cells of that line, and whether it has any die yet. */
  readonly empty: number;
  readonly isBegun: boolean;
  /** What the dice in that line add up to. */
  readonly sumSoFar: number;
  /** The cells that lose dice. None is named where they are many: they are "the lit cells". */
  readonly cells: readonly string[];
  readonly cellCount: number;
  /** The cells that the step rests on. None is named where each cell rests on different ones. */
  readonly from: readonly string[];
  readonly isFromPlaced: boolean;
  /** How many cells apart the first of each are, along the line. */
  readonly distance: number;
  /** The marks that the reason gives, or else those that it strikes out. */
  readonly marks: readonly Mark[];
  readonly die: NamedDie;
  /** All this holds only if the dice stay where they are, which they cannot. */
  readonly isSupposed: boolean;
}

/** What a step leaves its cells with. */
export type Outcome =
  | { readonly type: 'must-be' | 'cannot-be'; readonly marks: readonly Mark[] }
  | { readonly type: 'not-below' | 'not-above'; readonly pips: number }
  | { readonly type: 'only-this-die' | 'not-this-die' | 'no-die' };

export type Technique =
  | 'only-die'
  | 'only-cells'
  | 'sum'
  | 'order'
  | 'count'
  | 'one-color'
  | 'reserved'
  | 'dead-end'
  | 'broken'
  | 'guess';

/** How one language gives a Vitral hint. */
export interface HintWords {
  readonly techniques: Readonly<Record<Technique, string>>;
  readonly lookAtCell: (cell: string) => string;
  readonly lookAtDie: (die: NamedDie) => string;
  readonly suppose: string;
  /** What some cells' own rules ask for, and the die that is being placed if they all refuse it. */
  readonly glass: (
    asks: readonly (readonly [cell: string, mark: Mark])[],
    die?: NamedDie,
  ) => string;
  /** Strikes by colour have left these cells no die of these numbers, or the other way round. */
  readonly noneLeft: (
    marks: readonly Mark[],
    cells: readonly string[],
    isSupposed: boolean,
  ) => string;
  /** A sentence, without its capital. */
  readonly reason: (reason: WordedReason, terms: StepTerms) => string;
  /** A sentence that begins with "So". */
  readonly outcome: (outcome: Outcome, terms: StepTerms) => string;
  readonly onlyDie: (die: NamedDie, cell: string) => string;
  readonly lastInTray: (die: NamedDie, cell: string) => string;
  readonly onlyCells: (die: NamedDie, cells: readonly string[]) => string;
  readonly noDie: (cell: string) => string;
  readonly noCell: (die: NamedDie, cells: number) => string;
  readonly takeBack: (die: NamedDie, cell: string) => string;
  readonly broken: (rule: string) => string;
  readonly deadEndBySearch: string;
  readonly guess: (die: NamedDie, cell: string) => string;
  readonly placed: (die: NamedDie, place: string) => string;
  readonly placedAll: (die: NamedDie) => string;
  readonly takenBack: (die: NamedDie) => string;
  readonly none: string;
  /** For a screen reader: where a lettered cell is, and which cells are lit. */
  readonly cellIs: (letter: string, place: string) => string;
  readonly lit: (places: readonly string[]) => string;
}
