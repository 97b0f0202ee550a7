import type { Player } from './player.js';

/** The most steps a second at which a backtrack may still flash. */
export const CALM_SPEED = 3;
const CALM_MS = 1000 / CALM_SPEED;

/** Tells when steps come too fast for anything to flash, be it from playing, scrubbing or a held key. */
export class Pace {
  private position = 0;
  private movedAt = -Infinity;
  private hurried = false;
  private timer?: ReturnType<typeof setTimeout>;

  /** `onCalm` is called when a hurry is over. */
  constructor(private readonly onCalm: () => void) {}

  isHurried({ timeline: { position }, playing, moving, speed }: Player): boolean {
    if (position === this.position) return this.hurried;
    const now = performance.now();
    this.hurried = playing ? speed > CALM_SPEED : moving || now - this.movedAt < CALM_MS;
    this.position = position;
    this.movedAt = now;
    clearTimeout(this.timer);
    if (this.hurried) this.timer = setTimeout(this.calm, CALM_MS);
    return this.hurried;
  }

  private readonly calm = (): void => {
    this.hurried = false;
    this.onCalm();
  };
}
