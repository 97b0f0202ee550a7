import type { Beat } from '../../hint.js';
import type { Die, DieSet, Trait } from '../../../core/vitral/die.js';

/** More dice than this are too small to read in a cell, which then lists their colours or numbers. */
export const MOST_DICE_SHOWN = 4;

export type HintBeat = Beat<HintLights>;

/** What one beat of a hint shows on the window and the tray. */
export interface HintLights {
  readonly rules?: readonly number[];
  /** The cells that the beat is about. */
  readonly cells?: readonly number[];
  /** The cells that it rests on. */
  readonly from?: readonly number[];
  /** The letters by which the words name cells. A cell keeps its letter through a hint. */
  readonly letters?: Readonly<Record<number, string>>;
  /** By cell, what it could take before this beat and what the beat strikes out. */
  readonly candidates?: Readonly<Record<number, CellCandidates>>;

  /** The same for the tray. Any other die is dimmed. */
  readonly tray?: CellCandidates;
  /** The die that a cell is sought for, and the cells where it cannot go by the beats so far. */
  readonly sought?: Die;
  readonly crossed?: readonly number[];
  /** By cell, a die that is only supposed or proposed. */
  readonly ghosts?: Readonly<Record<number, Die>>;
  /** The lit cells and dice cannot be as they are. */
  readonly isClash?: boolean;
}

export interface CellCandidates {
  readonly dice: DieSet;
  readonly struck: DieSet;
  /** Whether their colours or their numbers are what matters. */
  readonly trait?: Trait;
}
