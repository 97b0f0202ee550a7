import type { Color, Trait } from '../../../core/vitral/die.js';
import type { RuleType } from '../../../core/vitral/level.js';
import type { Reason } from '../../../core/vitral/reason.js';
import type { RuleKind, Terms } from '../../../core/vitral/rules/kind.js';

/** A reason that takes looking ahead. Each has a beat of its own. */
export type ReasonAhead = Exclude<Reason, { type: 'seen' }>;

/** A colour, or a number of pips. */
export type Mark = Color | number;

export interface NamedDie {
  readonly color: Color;
  readonly pips: number;
  /** How many like it are in the tray. */
  readonly copies: number;
}

/** A rule, as it stands in one line or place. */
export interface RuleTerms extends Terms {
  readonly type: RuleType;
  readonly family: RuleKind['family'];
  readonly scope: RuleKind['scope'];
  readonly trait: Trait;
  /** "row 2" */
  readonly line: string;
  /** The colours or numbers of the placed dice that the step rests on. */
  readonly placed: readonly Mark[];
  /** What the dice in the line add up to. */
  readonly sumSoFar: number;
}

/** What the words of a step that looks ahead may draw on. Cells are given by their letters. */
export interface StepTerms extends RuleTerms {
  /** The cells that lose dice. None is named where they are many: they are "the lit cells". */
  readonly cells: readonly string[];
  readonly cellCount: number;
  /** The cells that the reason speaks of. */
  readonly from: readonly string[];
  /** The marks that the reason gives. */
  readonly marks: readonly Mark[];
  /** The marks that are struck out. For `left-over`, none if they are many or some dice keep them. */
  readonly struck: readonly Mark[];
  /** The one die that is struck out, where others with its mark stay. */
  readonly die?: NamedDie;
  /** All this holds only if a wrong die stays where it is. */
  readonly isSupposed: boolean;
}

/** What a step leaves its cells with. */
export type Outcome =
  | { readonly type: 'must-be' | 'cannot-be'; readonly marks: readonly Mark[] }
  | { readonly type: 'not-this-die'; readonly die: NamedDie }
  /** No one sentence fits all its cells, or nothing is left: the window shows what is struck. */
  | { readonly type: 'as-shown' };

export type Technique =
  | 'only-die'
  | 'only-cell'
  | 'sum'
  | 'order'
  | 'count'
  | 'one-color'
  | 'reserved'
  | 'wrong-die'
  | 'broken'
  | 'guess';

/** How one language gives a Vitral hint. */
export interface HintWords {
  readonly techniques: Readonly<Record<Technique, string>>;
  /** The nudges. `line` is where the deciding rule is, if the hint needs to look ahead. */
  readonly findDie: (cell: string, line?: string) => string;
  readonly findCell: (die: NamedDie, line?: string) => string;
  /** A clause, without its capital: what anyone can see that a rule forbids. */
  readonly seen: (terms: RuleTerms) => string;
  /** The clause that stands for those that do not fit in the beat. */
  readonly moreSeen: string;
  /** Such clauses as one sentence. */
  readonly allSeen: (clauses: readonly string[]) => string;
  /** What follows them, about one cell or the lit ones, or about one die. */
  readonly seeWhatIsLeft: (cell?: string) => string;
  readonly seeCrosses: (die: NamedDie) => string;
  /** A sentence, without its capital. That of `left-over` says its own outcome. */
  readonly reason: (reason: ReasonAhead, terms: StepTerms) => string;
  /** A sentence that begins with "So", or with "Then" if it is supposed. */
  readonly outcome: (outcome: Outcome, terms: StepTerms) => string;
  readonly onlyDie: (die: NamedDie, cell: string) => string;
  readonly lastInTray: (die: NamedDie, cell: string) => string;
  readonly onlyCells: (die: NamedDie, cells: readonly string[]) => string;
  readonly breaks: (die: NamedDie, cell: string) => string;
  readonly wrongDie: (die: NamedDie, cell: string) => string;
  readonly findTrouble: string;
  readonly noDie: (cell: string) => string;
  readonly noCell: (die: NamedDie) => string;
  readonly deadEndBySearch: string;
  readonly takeBack: (die: NamedDie, cell: string) => string;
  readonly guess: (die: NamedDie, cell: string) => string;
  readonly placed: (die: NamedDie, place: string) => string;
  readonly placedAll: (die: NamedDie) => string;
  readonly takenBack: (die: NamedDie) => string;
  readonly none: string;
  /** For a screen reader: where a lettered cell is, and which cells are lit. */
  readonly cellIs: (letter: string, place: string) => string;
  readonly lit: (places: readonly string[]) => string;
}
