import type { Work } from '../../shared/work.js';
import type { Step } from '../step.js';
import type { SearchLength } from './measure.js';

/** What a view's controls move along: one search, two side by side, or a matrix being built. */
export interface Track<Shown> {
  /** How many steps lie behind. */
  readonly position: number;
  /** The highest position that has been reached. */
  readonly furthest: number;
  /** The last position, where that is known without measuring. */
  readonly length?: number;
  readonly ended: boolean;
  /** The search to draw at this position. */
  readonly shown: Shown;
  /** Goes to a position, or to the end if that comes first. */
  seek(goal: number): Work<void>;
  /** Goes on to the next step of a kind, or to the end. */
  skipTo(type: Step['type']): Work<void>;
  measure(): Work<SearchLength>;
}
