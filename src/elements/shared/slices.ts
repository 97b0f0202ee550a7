import type { Work } from '../../core/shared/work.js';

/** Half a frame, which leaves room for a slow last stretch and for drawing. */
export const SLICE_MS = 8;

/** Lets the browser breathe. Unlike a timer, a message is not held back in a background tab. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

/** Runs work between the page's other tasks. It rejects once `signal` is aborted. */
export async function inSlices<Result>(
  work: Work<Result>,
  signal?: AbortSignal,
  onProgress?: (share: number | undefined) => void,
): Promise<Result> {
  for (;;) {
    await nextTask();
    signal?.throwIfAborted();
    const end = performance.now() + SLICE_MS;
    let slice = work.next();
    while (!slice.done && performance.now() < end) slice = work.next();
    if (slice.done) return slice.value;
    onProgress?.(slice.value);
  }
}
