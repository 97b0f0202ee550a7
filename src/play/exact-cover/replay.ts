import type { Step } from '../../core/exact-cover/step.js';
import type { SearchLength } from '../../core/exact-cover/timeline/measure.js';
import type { Timeline } from '../../core/exact-cover/timeline/timeline.js';
import type { Track } from '../../core/exact-cover/timeline/track.js';
import type { Work } from '../../core/shared/work.js';
import { replayExercise, type ExerciseSave } from './exercise-save.js';

/** A student's exercise, to be watched. It ends where the student stopped. */
export class Replay implements Track<Timeline> {
  /** Known once the student's choices have been made again. */
  length?: number;

  readonly #choosing: Work<void>;

  constructor(
    readonly shown: Timeline,
    save: ExerciseSave,
  ) {
    this.#choosing = replayExercise(shown, save);
  }

  get position(): number {
    return this.shown.position;
  }

  get furthest(): number {
    return this.shown.furthest;
  }

  get ended(): boolean {
    return this.position === this.length;
  }

  *seek(goal: number): Work<void> {
    yield* this.shown.seek(Math.min(goal, yield* this.#lastPosition()));
  }

  *skipTo(type: Step['type']): Work<void> {
    do {
      yield;
      yield* this.seek(this.position + 1);
    } while (!this.ended && this.shown.step?.type !== type);
  }

  *measure(): Work<SearchLength> {
    return { steps: yield* this.#lastPosition(), complete: true, milliseconds: 0 };
  }

  *#lastPosition(): Work<number> {
    yield* this.#choosing;
    return (this.length = this.furthest);
  }
}
