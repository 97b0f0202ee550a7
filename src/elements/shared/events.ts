import type { InputProblem } from '../../core/shared/input-error.js';

export interface PuzzleMoveDetail {
  /** What the player did. A restart is a move. */
  readonly action: 'move' | 'undo' | 'redo';
  /** The moves now in force. */
  readonly moves: number;
}

export interface PuzzleSolvedDetail {
  /** The player's time, in milliseconds. */
  readonly time: number;
  /** The moves in force at the win. */
  readonly moves: number;
  /** The hints and walk-throughs that the player asked for. */
  readonly hints: number;
}

export interface PuzzleErrorDetail {
  /** The place and cause, as the element shows them. */
  readonly message: string;
  /** Every fault. */
  readonly problems: readonly InputProblem[];
}

declare global {
  interface GlobalEventHandlersEventMap {
    'puzzle-ready': CustomEvent<null>;
    'puzzle-move': CustomEvent<PuzzleMoveDetail>;
    'puzzle-solved': CustomEvent<PuzzleSolvedDetail>;
    'puzzle-error': CustomEvent<PuzzleErrorDetail>;
  }
}
