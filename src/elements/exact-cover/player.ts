import { survey, type Survey } from '../../core/exact-cover/timeline/survey.js';
import type { Timeline } from '../../core/exact-cover/timeline/timeline.js';
import type { Work } from '../../core/shared/work.js';
import { SLICE_MS } from '../shared/slices.js';

export interface PlayerHost {
  isSeen(): boolean;
  onChange(): void;
}

interface Chore {
  readonly work: Work<unknown>;
  readonly onDone: (result: unknown, milliseconds: number) => void;
  spent: number;
}

/** After a frame that came late, the player does not race to catch up. */
const LONGEST_FRAME_MS = 250;

/** Moves a timeline along in the page's time: a slice a frame, and only while it can be seen. */
export class Player {
  playing = false;
  /** Steps a second. */
  speed = 1;
  /** How long the search is, and how long it takes with nobody watching. */
  forecast?: Survey & { readonly milliseconds: number };

  /** A move along the timeline that takes more than one slice. */
  private journey?: Work<void>;
  private readonly chores: Chore[] = [];
  private frame = 0;
  private lastFrame = 0;
  private stepsDue = 0;

  constructor(
    readonly timeline: Timeline,
    private readonly host: PlayerHost,
  ) {
    this.later(survey(timeline.problem, timeline.options), (result, milliseconds) => {
      this.forecast = { ...result, milliseconds };
    });
  }

  get moving(): boolean {
    return this.playing || !!this.journey;
  }

  /** The last position, where that is known. */
  get length(): number | undefined {
    const { forecast, timeline } = this;
    const holds = forecast?.complete && timeline.picks.size === 0;
    return timeline.length ?? (holds ? forecast.steps : undefined);
  }

  play(): void {
    if (this.timeline.ended) this.seek(0);
    this.playing = true;
    this.stepsDue = 1;
    this.changed();
  }

  pause(): void {
    this.travel(undefined);
  }

  seek(position: number): void {
    this.travel(this.timeline.seek(Math.max(0, position)));
  }

  move(steps: number): void {
    this.seek(this.timeline.position + steps);
  }

  /** Stops playing and makes a move. A short one is over when this returns. */
  travel(journey: Work<void> | undefined): void {
    this.playing = false;
    this.journey = journey && !slice(journey).done ? journey : undefined;
    this.changed();
  }

  /** Does other work in the frames to come, and reports how much time it took. */
  later<Result>(work: Work<Result>, onDone: (result: Result, milliseconds: number) => void): void {
    this.chores.push({ work, onDone: onDone as Chore['onDone'], spent: 0 });
    this.wake();
  }

  /** Starts or stops asking for frames, as there is work and someone to see it. */
  wake(): void {
    if (this.host.isSeen() && (this.moving || this.chores.length > 0)) {
      this.frame ||= requestAnimationFrame(this.tick);
    } else this.sleep();
  }

  sleep(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
  }

  private readonly tick = (now: number): void => {
    const elapsed = Math.min(now - this.lastFrame, LONGEST_FRAME_MS);
    const { journey, timeline } = this;
    const [chore] = this.chores;
    const { position } = timeline;
    const { moving } = this;
    this.lastFrame = now;
    this.frame = 0;
    if (journey) {
      if (slice(journey).done) this.journey = undefined;
    } else if (this.playing) {
      if (this.stepsDue < 1) this.stepsDue += (elapsed * this.speed) / 1000;
      slice(this.takeDueSteps());
      this.stepsDue = this.stepsDue < 1 ? this.stepsDue : 0;
      this.playing = !timeline.ended;
    }
    if (chore) this.attend(chore);
    if (timeline.position !== position || this.moving !== moving) this.host.onChange();
    this.wake();
  };

  private *takeDueSteps(): Work<void> {
    for (; this.stepsDue >= 1 && !this.timeline.ended; yield) {
      this.stepsDue--;
      this.timeline.forward();
    }
  }

  private attend(chore: Chore): void {
    const start = performance.now();
    const { done, value } = slice(chore.work);
    chore.spent += performance.now() - start;
    if (!done) return;
    this.chores.shift();
    chore.onDone(value, chore.spent);
    this.host.onChange();
  }

  private changed(): void {
    this.host.onChange();
    this.wake();
  }
}

function slice<Result>(work: Work<Result>): IteratorResult<unknown, Result> {
  const end = performance.now() + SLICE_MS;
  let result = work.next();
  while (!result.done && performance.now() < end) result = work.next();
  return result;
}
