import type { Features, GameStore } from './state.js';
import type { SaveKey } from './saved-record.js';

/** What a game's `load` returns: one puzzle in play. */
export interface LoadedGame {
  readonly store: GameStore;
  /** What this puzzle cannot have, whatever the author allows. */
  readonly missingFeatures?: Partial<Features>;
  /** Moves that win it, for a daily puzzle of which only the result is kept. */
  readonly winningMoves?: readonly unknown[];
  /** From `keyByContent` or `keyByPlace`. */
  readonly key: SaveKey;
  /** The puzzle as JSON data, to be saved with the moves where the key does not name it. */
  readonly savedPuzzle?: unknown;
  /** Its puzzle is not saved before the first move, or a daily one would fill the storage. */
  readonly isSavedOnceBegun?: boolean;
}
