/** A stopwatch as data, in milliseconds. */
export interface Clock {
  /** The time before the present run. */
  readonly elapsed: number;
  /** When the present run began, if the clock is running. */
  readonly since?: number;
}

export function timeOn({ elapsed, since }: Clock, now = performance.now()): number {
  return Math.round(elapsed + (since === undefined ? 0 : now - since));
}
