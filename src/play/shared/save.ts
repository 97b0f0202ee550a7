import { playedMoves } from './history.js';
import type { RecordFormat } from './saved-record.js';

/** How long a game has taken, and the help that it had. */
export interface Score {
  /** In milliseconds. */
  readonly time: number;
  readonly hints: number;
  /** The player watched the solver before the win. Older saves do not say. */
  readonly usedSolver?: boolean;
}

/** The one envelope of both games. Only a game knows what its moves and its puzzle look like. */
export interface Save extends Score {
  version: 1;
  game: string;
  moves: unknown[];
  played: number;
  /** Present while the moves in force win the game. */
  isWon?: true;
  /** The win that the player left by starting again. */
  lastWin?: Score;
  /** Present where the key does not name the puzzle. */
  puzzle?: unknown;
}

export function isCount(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0;
}

// Checked by hand, so that a page which reads no JSON of its author's needs no schema library.
function isSave(data: unknown): data is Save {
  const { version, game, moves, played, lastWin = data } = Object(data);
  const hasHistory = Array.isArray(moves) && isCount(played) && played <= moves.length;
  return (
    version === 1 && typeof game === 'string' && hasHistory && isScore(data) && isScore(lastWin)
  );
}

function isScore(data: unknown): boolean {
  const { time, hints } = Object(data);
  return isCount(time) && isCount(hints);
}

export const SAVE_FORMAT: RecordFormat<Save> = {
  parse: (data) => (isSave(data) ? data : undefined),

  /** The moves made here go on top of those made elsewhere. Of two puzzles, the further one stays. */
  merge(mine, theirs, base) {
    if (!isSame(mine.puzzle, theirs.puzzle)) {
      const [kept, other] = mine.played > theirs.played ? [mine, theirs] : [theirs, mine];
      return { kept, displaced: other.moves.length > 0 ? other : undefined };
    }
    const known = base && isSame(base.puzzle, mine.puzzle) ? sharedStart(mine, base) : 0;
    const added = playedMoves(mine).slice(Math.max(known, sharedStart(mine, theirs)));
    const moves = [...playedMoves(theirs), ...added];
    const history = added.length > 0 ? { moves, played: moves.length, isWon: undefined } : {};
    const [time, hints] = [Math.max(mine.time, theirs.time), Math.max(mine.hints, theirs.hints)];
    const usedSolver = mine.usedSolver || theirs.usedSolver;
    return { kept: { ...theirs, ...history, time, hints, usedSolver } };
  },
};

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** How many moves in force two games begin with alike. */
function sharedStart(one: Save, other: Save): number {
  const most = Math.min(one.played, other.played);
  let count = 0;
  while (count < most && isSame(one.moves[count], other.moves[count])) count++;
  return count;
}
