import type { Work } from '../../core/shared/work.js';

/** Half a frame, which leaves room for a slow last stretch and for drawing. */
const SLICE_MS = 8;

/** Runs work between the page's other tasks. It rejects once `signal` is aborted. */
export async function inSlices<Result>(
  work: Work<Result>,
  signal?: AbortSignal,
  onProgress?: (share: number | undefined) => void,
): Promise<Result> {
  for (;;) {
    // Unlike a timer, a message is not held back in a background tab.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
    port1.close();
    signal?.throwIfAborted();
    const end = performance.now() + SLICE_MS;
    let step = work.next();
    while (!step.done && performance.now() < end) step = work.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}
