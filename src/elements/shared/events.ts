import type { InputProblem } from '../../core/shared/input-error.js';
import type { MarkedPair } from '../../play/zebra/public-game.js';

export interface PuzzleMoveDetail {
  /** What the player did. A restart is a move. */
  readonly action: 'move' | 'undo' | 'redo';
  /** The moves now in force. */
  readonly moves: number;
  /** In the zebra game: each pair whose mark changed, with its mark now. Pencil marks count as `blank`. */
  readonly marks?: readonly MarkedPair[];
  /** In Vitral: each die that moved. */
  readonly dice?: readonly MovedDie[];
}

/** A die's code, such as `G4`, and its cells, counted from 0 in reading order. `null` is the tray. */
export interface MovedDie {
  readonly die: string;
  readonly from: number | null;
  readonly to: number | null;
}

export interface PuzzleSolvedDetail {
  /** The player's time, in milliseconds. */
  readonly time: number;
  /** The moves in force at the win. */
  readonly moves: number;
  /** The hints and walk-throughs that the player asked for. */
  readonly hints: number;
  /** The player watched the solver before the win. */
  readonly usedSolver: boolean;
}

export interface PuzzleErrorDetail {
  /** The place and cause, as the element shows them. */
  readonly message: string;
  /** Every fault. */
  readonly problems: readonly InputProblem[];
}

export interface PuzzleHintDetail {
  /** The hints that the player has asked for, this one included. */
  readonly hints: number;
}

export interface PuzzleCheckDetail {
  /** How many of the player's marks are wrong. */
  readonly mistakes: number;
}

export interface PuzzleSaveErrorDetail {
  /** What the storage said. */
  readonly message: string;
}

declare global {
  interface GlobalEventHandlersEventMap {
    'puzzle-ready': CustomEvent<null>;
    'puzzle-move': CustomEvent<PuzzleMoveDetail>;
    'puzzle-solved': CustomEvent<PuzzleSolvedDetail>;
    'puzzle-error': CustomEvent<PuzzleErrorDetail>;
    'puzzle-hint': CustomEvent<PuzzleHintDetail>;
    'puzzle-check': CustomEvent<PuzzleCheckDetail>;
    'puzzle-save-error': CustomEvent<PuzzleSaveErrorDetail>;
  }
}

export type Events = GlobalEventHandlersEventMap;
export type DetailOf<Name extends keyof Events> =
  Events[Name] extends CustomEvent<infer Detail> ? Detail : never;

export function fire<Name extends keyof Events>(
  element: Element,
  name: Name,
  detail: DetailOf<Name>,
): void {
  element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}
