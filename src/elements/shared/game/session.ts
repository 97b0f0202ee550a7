import {
  NO_MOVES,
  playedMoves,
  rewound,
  withMove,
  type History,
} from '../../../core/shared/history.js';
import type { PuzzleMoveDetail } from '../events.js';
import { Clock } from './clock.js';
import type { Save } from './save.js';

/** All that a game has to say about itself to get undo, a clock, saves and a win. */
export interface Rules<Move, State> {
  /** Checks a move that comes out of a save. */
  isMove(data: unknown): data is Move;
  stateAfter(moves: readonly Move[]): State;
  isWon(state: State): boolean;
}

export type Action = PuzzleMoveDetail['action'];

/** One sitting at one puzzle. */
export class Session<Move, State> {
  history: History<Move> = NO_MOVES;
  state: State;
  isWon = false;
  hints = 0;
  readonly clock = new Clock();
  /** Set by the element that owns the session. Without an action, only the hint count changed. */
  onChange?: (action?: Action) => void;

  /** The win that the player left by starting again, for when they undo that. */
  private lastWin?: { readonly time: number; readonly hints: number };

  constructor(private readonly rules: Rules<Move, State>) {
    this.state = rules.stateAfter([]);
  }

  get canUndo(): boolean {
    return this.history.played > 0;
  }

  get canRedo(): boolean {
    return this.history.played < this.history.moves.length;
  }

  /** Whether leaving this puzzle would lose work. */
  get isUnderWay(): boolean {
    return this.history.moves.length > 0 && !this.isWon;
  }

  play(move: Move): void {
    if (this.isWon) {
      this.lastWin = { time: this.clock.time, hints: this.hints };
      this.clock.set(0);
      this.hints = 0;
    }
    this.go(withMove(this.history, move), 'move');
  }

  undo(): void {
    if (this.canUndo) this.rewind(this.history.played - 1);
  }

  redo(): void {
    if (this.canRedo) this.go(rewound(this.history, this.history.played + 1), 'redo');
  }

  /** Undoes until `played` moves are left. */
  rewind(played: number): void {
    this.go(rewound(this.history, played), 'undo');
  }

  countHint(): void {
    this.hints++;
    this.onChange?.();
  }

  /** Takes over a save, unless one of its moves does not belong to this puzzle. */
  adopt({ moves, played, time, hints }: Save): boolean {
    if (!moves.every((move) => this.rules.isMove(move))) return false;
    this.setHistory({ moves, played });
    this.clock.set(time);
    this.hints = hints;
    return true;
  }

  private go(history: History<Move>, action: Action): void {
    this.setHistory(history);
    if (this.isWon && action === 'undo' && this.lastWin) {
      this.clock.set(this.lastWin.time);
      this.hints = this.lastWin.hints;
    }
    this.onChange?.(action);
  }

  private setHistory(history: History<Move>): void {
    this.history = history;
    this.state = this.rules.stateAfter(playedMoves(history));
    this.isWon = this.rules.isWon(this.state);
  }
}
