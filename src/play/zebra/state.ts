import type { Advice } from '../shared/advice.js';
import type { GameAction, GameState } from '../shared/state.js';
import type { Change, Store } from '../shared/store.js';
import type { Cell, Placement } from '../../core/zebra/cell.js';
import type { Board, Mark, Move } from '../../core/zebra/game.js';
import type { Lights } from '../../language/zebra/hints/lights.js';
import type { SeedOptions } from '../../core/zebra/link.js';
import type { Puzzle } from '../../core/zebra/puzzle.js';
import type * as ClueLogic from './clue-logic.js';
import type { ValueLabels } from '../../core/zebra/value-labels.js';

export type ZebraAdvice = Advice<Move, Lights>;

export interface ZebraState extends GameState<Move, Board, Lights> {
  readonly puzzle: Puzzle;
  /** Unknown where the puzzle plays as on paper, or the solver spent its budget. */
  readonly solution?: Placement;
  /** Once it has been loaded. */
  readonly clueLogic?: typeof ClueLogic;
  readonly labels: ValueLabels;
  /** The tag of the language that the puzzle was loaded in. */
  readonly language: string;
  readonly page: PageOptions;
  /** Absent where the author chose the puzzle. */
  readonly newPuzzles?: NewPuzzles;

  readonly usesPencil: boolean;
  /** The clue that the player last tapped or struck. */
  readonly chosenClue?: number;
  /** The clue under the pointer or the focus. */
  readonly pointedClue?: number;
  readonly walk?: WalkStep;
  /** The player's choice, which stands over the author's. */
  readonly printsAnswer?: boolean;
  readonly fillsWindow: boolean;
  /** The address of this puzzle, once the player has asked for it. */
  readonly link?: string;
  /** How long the solver takes, such as "2 ms". It is timed at the win. */
  readonly solverTime?: string;
  /** What the player has picked so far for a new puzzle. */
  readonly picked?: Partial<SeedOptions>;
}

/** What the author's attributes and layout say, besides the features of every game. */
export interface PageOptions {
  readonly check: boolean;
  readonly printAnswer: boolean;
  /** The player may choose to print the answer. */
  readonly offersAnswer: boolean;
  /** The whole puzzle is a still figure. */
  readonly isFigure: boolean;
  /** The author's layout has a solver view of its own. */
  readonly hasView: boolean;
}

/** What a player who asks for a new puzzle can choose from. */
export interface NewPuzzles {
  /** How the present puzzle was made. It names no topic where the author gave their own. */
  readonly options: SeedOptions;
  /** The largest puzzle that the topic has values for. */
  readonly most: { readonly houses: number; readonly categories: number };
  readonly topics: readonly (readonly [name: string, title: string])[];
}

/** One step of the walk-through, which is shown over the player's grid and never written into it. */
export interface WalkStep {
  /** 0 is the empty grid. */
  readonly step: number;
  readonly steps: number;
  /** The marks while the step is explained, and at its last beat. */
  readonly before: Board;
  readonly after: Board;
  readonly isPlaying: boolean;
}

export type ZebraAction =
  | GameAction<Move, Lights>
  /** Blank, ✗, ✓, and round again. */
  | { readonly type: 'cycle'; readonly cell: Cell }
  /** With the pencil in hand, `mark` pencils `yes` and `no`, and `ink` does not. */
  | {
      readonly type: 'mark' | 'ink';
      readonly cell: Cell;
      readonly mark: Extract<Mark, 'yes' | 'no' | 'blank'>;
    }
  /** A ✓ that takes the place of any other of its kind in its row or column, as moving house does. */
  | { readonly type: 'place'; readonly cell: Cell }
  /** One move, however many cells a drag went over. */
  | { readonly type: 'rule-out'; readonly cells: readonly Cell[] }
  | { readonly type: 'strike' | 'choose-clue'; readonly clue: number }
  | { readonly type: 'point-at-clue'; readonly clue: number | undefined }
  | { readonly type: 'restart' | 'erase-pencil' | 'ink-pencil' | 'toggle-pencil' | 'check' }
  | { readonly type: 'walk'; readonly walk: WalkStep; readonly advice: ZebraAdvice }
  | { readonly type: 'play-walk'; readonly isPlaying: boolean }
  | {
      readonly type: 'update';
      readonly with: Partial<
        Pick<
          ZebraState,
          'page' | 'printsAnswer' | 'fillsWindow' | 'link' | 'picked' | 'clueLogic' | 'solverTime'
        >
      >;
    }
  /** Requests, which change nothing here: the game's element or one of its parts answers them. */
  | { readonly type: 'ask-walk'; readonly step: number }
  | { readonly type: 'ask-new-puzzle'; readonly options: Omit<SeedOptions, 'seed'> }
  | { readonly type: 'ask-focus'; readonly part: 'grid' | 'clues' | 'controls' }
  | { readonly type: 'ask-link' | 'ask-street' };

export type ZebraStore = Store<ZebraState, ZebraAction>;
export type ZebraChange = Change<ZebraState, ZebraAction>;
