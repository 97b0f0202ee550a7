import { afterPaint, nextTask } from '../../shared/slices.js';

/** The queue in which the parts draw a puzzle in place of the last, a frame each. */
export class Turns {
  private last: Promise<unknown> = Promise.resolve();
  private finished?: Promise<unknown>;

  take(draw: () => unknown): Promise<unknown> {
    return (this.last = this.last.then(afterPaint).then(draw));
  }

  /** Resolves once every part has had its turns. */
  async allTaken(): Promise<void> {
    while (this.finished !== this.last) {
      const awaited = this.last;
      await awaited;
      // Time for a part that has just been told of a change to join the queue.
      await nextTask();
      this.finished = awaited;
    }
  }
}
