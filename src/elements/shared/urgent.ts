/** Queues a task ahead of the next frame, where the browser can. Says whether it could. */
function postUrgent(task: () => void): boolean {
  // Safari has no scheduler, and a page may have given the name to something else.
  return !!globalThis.scheduler?.postTask?.(task, { priority: 'user-blocking' });
}

/** Acts in a task of its own, or just before the next paint if that comes first. */
export function beforePaint(act: () => void): void {
  void new Promise((resolve) => {
    requestAnimationFrame(resolve);
    postUrgent(() => resolve(0));
  }).then(act);
}

let isLayoutDue = false;

/** After a render: has the page laid out ahead of its paint, so that the two are not one long task. */
export function layOutEarly(): void {
  isLayoutDue ||= postUrgent(() => {
    isLayoutDue = false;
    document.documentElement.getBoundingClientRect();
  });
}
