/** The moves of a game. Those from `played` on were undone, and can be redone. */
export interface History<Move> {
  readonly moves: readonly Move[];
  readonly played: number;
}

export const NO_MOVES: History<never> = { moves: [], played: 0 };

export function playedMoves<Move>(history: History<Move>): readonly Move[] {
  return history.moves.slice(0, history.played);
}

export function withMove<Move>(history: History<Move>, move: Move): History<Move> {
  return { moves: [...playedMoves(history), move], played: history.played + 1 };
}

/** The history with only its first `played` moves in force. Undo and redo are one move either way. */
export function rewound<Move>(history: History<Move>, played: number): History<Move> {
  return { ...history, played: Math.max(0, Math.min(history.moves.length, played)) };
}
