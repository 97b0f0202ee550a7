import type { Work } from '../../core/shared/work.js';

/** Half a frame, which leaves room for a slow last stretch and for drawing. */
const SLICE_MS = 8;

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

/** Resolves once the browser has drawn what there is, or at once where it draws nothing. */
export async function afterPaint(): Promise<void> {
  if (!document.hidden) await new Promise(requestAnimationFrame);
  await nextTask();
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
    const slice = oneSlice(work);
    // What is done with the result gets a task of its own.
    if (slice.done) {
      await nextTask();
      signal?.throwIfAborted();
      return slice.value;
    }
    onProgress?.(slice.value);
  }
}

/** Works for one slice of time, and for `least` yields however long they take. */
export function oneSlice<Result>(
  work: Work<Result>,
  least = 0,
): IteratorResult<number | undefined, Result> {
  const end = performance.now() + SLICE_MS;
  let result = work.next();
  for (let i = 0; !result.done && (i < least || performance.now() < end); i++) result = work.next();
  return result;
}
