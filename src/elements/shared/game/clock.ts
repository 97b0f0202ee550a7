/** A stopwatch. It holds no timer: whoever shows it asks for the time. */
export class Clock {
  private banked = 0;
  private since?: number;

  get isRunning(): boolean {
    return this.since !== undefined;
  }

  /** In whole milliseconds. */
  get time(): number {
    return Math.round(
      this.banked + (this.since === undefined ? 0 : performance.now() - this.since),
    );
  }

  run(isRunning: boolean): void {
    this.banked = this.time;
    this.since = isRunning ? performance.now() : undefined;
  }

  set(time: number): void {
    this.banked = time;
    this.since = undefined;
  }
}
