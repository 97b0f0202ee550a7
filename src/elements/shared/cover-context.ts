import { createContext } from '@lit/context';
import type { Encoding } from '../../core/exact-cover/encoding.js';
import type { Work } from '../../core/shared/work.js';

/** The ways to put a game's puzzle as exact cover, each built when it is asked for. */
export interface Encodings {
  /** With side conditions. */
  readonly compact: () => Encoding;
  /** With everything inside the matrix, where the game has such a form. It is much larger. */
  readonly pure?: () => Work<Encoding>;
}

/** All that `<exact-cover-view>` knows of a game. */
export interface CoverStore {
  /** Returns the way to stop listening. */
  subscribe(listener: () => void): () => void;
  /** A new object for each puzzle and language; `undefined` while the game has no puzzle. */
  readonly encodings: Encodings | undefined;
  /** The player's time so far, in milliseconds. */
  readonly playerTime: number;
  /** Lights the clue or rule behind a side condition, or none. */
  light(condition: number | undefined): void;
  /** Tells the game which rows of its compact encoding are chosen, or that none are followed. */
  show?(rows: readonly number[] | undefined): void;
}

/** A registered symbol, so that a game and a view from two scripts find each other. */
export const coverContext = createContext<CoverStore>(Symbol.for('stripes-and-suspects/cover@1'));
