/** The one way to wait for drawing. An animation is `while (isMoving) step(await nextFrame())`. */
export function nextFrame(): Promise<number> {
  return new Promise(requestAnimationFrame);
}
