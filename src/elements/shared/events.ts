import type { InputProblem } from '../../core/shared/input-error.js';

export interface PuzzleMoveDetail {
  readonly action: 'move' | 'undo' | 'redo';
  /** The moves now in force. */
  readonly moves: number;
}

export interface PuzzleSolvedDetail {
  /** The player's time, in milliseconds. */
  readonly time: number;
  readonly moves: number;
  readonly hints: number;
}

export interface PuzzleErrorDetail {
  readonly message: string;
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
