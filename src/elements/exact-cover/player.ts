import { survey, type Survey } from '../../core/exact-cover/timeline/survey.js';
import type { Timeline } from '../../core/exact-cover/timeline/timeline.js';
import type { Work } from '../../core/shared/work.js';
import { nextTask, oneSlice } from '../shared/slices.js';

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
/** A move of this many steps times rows is made at once however busy the machine, so a still figure is right. */
const SURE_ROW_STEPS = 2500;

/** Moves a timeline along in the page's time: a slice a frame, and only while it can be seen. */
export class Player {
  playing = false;
  /** Steps a second. */
  speed = 1;
  /** How long the search is, and how long it takes with nobody watching. */
  forecast?: Survey & { readonly milliseconds: number };

  /** A move along the timeline that takes more than one slice. */
  private journey?: Work<void>;
  private goal?: number;
  private readonly chores: Chore[] = [];
  private isAwake = false;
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

  /** It moves, and someone sees it. */
  get isRunning(): boolean {
    return this.moving && this.host.isSeen();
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
    const goal = Math.max(0, position);
    this.travel(this.timeline.seek(goal), goal);
  }

  move(steps: number): void {
    this.seek(((this.journey && this.goal) ?? this.timeline.position) + steps);
  }

  /** Stops playing and makes a move. A short one is over when this returns. */
  travel(journey: Work<void> | undefined, goal?: number): void {
    const sureSteps = SURE_ROW_STEPS / (this.timeline.problem.rows.length + 1);
    this.goal = goal;
    this.playing = false;
    this.journey = journey && !oneSlice(journey, sureSteps).done ? journey : undefined;
    this.changed();
  }

  /** Does other work in the frames to come, and reports how much time it took. */
  later<Result>(work: Work<Result>, onDone: (result: Result, milliseconds: number) => void): void {
    this.chores.push({ work, onDone: onDone as Chore['onDone'], spent: 0 });
    this.wake();
  }

  /** Asks for frames for as long as there is work, and someone to see it. */
  wake(): void {
    if (!this.isAwake) void this.runFrames();
  }

  private get hasWork(): boolean {
    return this.host.isSeen() && (this.moving || this.chores.length > 0);
  }

  /** Searching, laying out and painting each get a task of their own, so that none is long. */
  private async runFrames(): Promise<void> {
    this.isAwake = true;
    for (let before = performance.now(); this.hasWork;) {
      const now = await new Promise(requestAnimationFrame);
      await nextTask();
      const hasChanged = this.hasWork && this.advance(Math.min(now - before, LONGEST_FRAME_MS));
      before = now;
      await nextTask();
      if (hasChanged) this.host.onChange();
    }
    this.isAwake = false;
  }

  /** Does a frame's work, and says whether there is anything new to draw. */
  private advance(elapsed: number): boolean {
    const { journey, timeline, moving } = this;
    const { position } = timeline;
    if (journey) {
      if (oneSlice(journey).done) this.journey = undefined;
    } else if (this.playing) {
      if (elapsed > 0) this.stepsDue += (elapsed * this.speed) / 1000;
      oneSlice(this.takeDueSteps());
      // Steps that did not fit in the slice are not owed.
      if (this.stepsDue >= 1) this.stepsDue = 0;
      this.playing = !timeline.ended;
    }
    return this.attendToChore() || timeline.position !== position || this.moving !== moving;
  }

  private *takeDueSteps(): Work<void> {
    for (; this.stepsDue >= 1 && !this.timeline.ended; yield) {
      this.stepsDue--;
      this.timeline.forward();
    }
  }

  /** Says whether that finished it. */
  private attendToChore(): boolean {
    const [chore] = this.chores;
    if (!chore) return false;
    const start = performance.now();
    const { done, value } = oneSlice(chore.work);
    chore.spent += performance.now() - start;
    if (!done) return false;
    this.chores.shift();
    chore.onDone(value, chore.spent);
    return true;
  }

  private changed(): void {
    this.host.onChange();
    this.wake();
  }
}
