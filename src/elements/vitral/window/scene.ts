import type { Position } from '../../../core/vitral/game.js';
import type { Level } from '../../../core/vitral/level.js';
import type { Spot } from '../play/spot.js';
import type { Words } from '../words/words.js';

/** All that the window and the tray draw from. */
export interface Scene {
  readonly level: Level;
  readonly position: Position;
  readonly words: Words;
  /** Tapped, or being dragged from. */
  readonly chosen?: Spot;
  /** Where a dragged die would land, or where a hint points. */
  readonly target?: Spot;
  /** The numbers of the rules that are being spoken of. */
  readonly lit: readonly number[];
}
