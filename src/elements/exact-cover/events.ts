import type { Step } from '../../core/exact-cover/step.js';

export interface CoverStepDetail {
  /** How many steps lie behind. */
  readonly position: number;
  /** The step that led here; none at the start. */
  readonly step?: Step;
  /** The whole partial solution, as row indices in the order in which they were chosen. */
  readonly rows: readonly number[];
}

export interface CoverDoneDetail {
  /** How many steps the search took. */
  readonly steps: number;
  /** How many solutions it found: 1 at most, unless `solutions` is `all`. */
  readonly solutions: number;
}

declare global {
  interface GlobalEventHandlersEventMap {
    'cover-step': CustomEvent<CoverStepDetail>;
    'cover-done': CustomEvent<CoverDoneDetail>;
  }
}
