import type { Work } from '../../core/shared/work.js';
import type { SearchLength } from '../../core/exact-cover/timeline/measure.js';
import type { Timeline } from '../../core/exact-cover/timeline/timeline.js';
import type { Track } from '../../core/exact-cover/timeline/track.js';

/** The most steps a second at which a backtrack may still flash. */
const CALM_SPEED = 3;
const CALM_MS = 1000 / CALM_SPEED;
/** After a frame that came late, the player does not race to catch up. */
const LONGEST_FRAME_MS = 250;
/** A move is made at once up to this many steps, or this many steps times rows if that is more. */
const INSTANT = { steps: 150, rowSteps: 20_000 };
/** A move to a step before this one is finished even out of sight, so that a figure prints right. */
const EARLY_STEPS = 10_000;

/** What a player needs of its page: the two ways to wait, and someone to tell of a change. */
export interface PlayerHost {
  inSlices(work: Work<void>, signal: AbortSignal): Promise<void>;
  nextFrame(): Promise<number>;
  onChange(): void;
}

type Passing = (direction: 1 | -1) => Work<void>;

interface Move {
  readonly work: Work<void>;
  readonly goal?: number;
}

/** Moves a track along in the page's time, and rests while nobody can see it. */
export class Player {
  isPlaying = false;
  /** Steps a second. */
  speed = 1;
  /** Steps come more than three a second, by playing, scrubbing or a held key, so nothing may flash. */
  isHurried = false;
  /** How long the whole search is. */
  measured?: SearchLength;
  /** A move that `updateComplete` waits for. */
  pending?: Promise<void>;

  /** Goes on after a step, past any that the reader has asked not to see. */
  #passing?: Passing;
  /** A move that was too long to make at once. */
  #move?: Move;
  readonly #measuring: Work<SearchLength>;
  /** The work that is running in slices, with the way to stop each. */
  readonly #running = new Map<Work<unknown>, AbortController>();
  #isSeen = false;
  #isAnimating = false;
  #stepsDue = 0;
  #movedAt = -Infinity;

  constructor(
    readonly track: Track<Timeline>,
    private readonly host: PlayerHost,
  ) {
    this.#measuring = track.measure();
  }

  get isMoving(): boolean {
    return this.isPlaying || !!this.#move;
  }

  /** It moves too fast for anyone to follow single steps. */
  get isRacing(): boolean {
    return this.isMoving && this.isHurried;
  }

  get isPassingOver(): boolean {
    return !!this.#passing;
  }

  /** The last position, where that is known. */
  get length(): number | undefined {
    const { measured, track } = this;
    return (
      track.length ??
      (measured?.complete && track.shown.picks.size === 0 ? measured.steps : undefined)
    );
  }

  play(): void {
    if (this.track.ended) this.seek(0);
    this.isPlaying = true;
    this.#stepsDue = 1;
    this.host.onChange();
  }

  pause(): void {
    this.isPlaying = false;
    this.#setMove(undefined);
    this.host.onChange();
  }

  seek(position: number): void {
    const goal = Math.max(0, position);
    this.run(this.track.seek(goal), goal);
  }

  step(direction: 1 | -1): void {
    const goal = Math.max(0, (this.#move?.goal ?? this.track.position) + direction);
    this.run(this.#stepsTo(goal, direction), goal);
  }

  /** From now on, `passing` follows each step. It starts with the step that is shown. */
  passOver(passing: Passing | undefined): void {
    this.#passing = passing;
    if (passing) this.run(this.#stepsTo(Math.max(1, this.track.position), 1), this.track.position);
    else this.host.onChange();
  }

  /** Stops playing and makes a move. A short one is over when this returns. */
  run(work: Work<void>, goal?: number): void {
    const now = performance.now();
    this.isPlaying = false;
    this.#start({ work, goal });
    this.isHurried = !!this.#move || now - this.#movedAt < CALM_MS;
    // The move to where a figure opens is not one that the reader saw.
    if (this.#isSeen) this.#movedAt = now;
    this.host.onChange();
  }

  /** Starts or stops what runs by itself. The view calls this after each render. */
  keepRunning(isSeen: boolean, isConnected = isSeen): void {
    this.#isSeen = isSeen;
    const move = this.#move;
    const isEarly = (move?.goal ?? Infinity) < EARLY_STEPS;
    if (move) {
      const done = this.#toggle(
        move.work,
        isSeen || (isConnected && isEarly),
        () => (this.#move = this.pending = undefined),
      );
      if (done && isEarly) this.pending = done;
    }
    if (!this.measured)
      void this.#toggle(this.#measuring, isSeen, (length) => (this.measured = length));
    if (!this.#isAnimating) void this.#animate();
  }

  *#stepsTo(goal: number, direction: 1 | -1): Work<void> {
    yield* this.track.seek(goal);
    if (this.#passing) yield* this.#passing(direction);
  }

  #start(move: Move): void {
    const most = Math.max(
      INSTANT.steps,
      INSTANT.rowSteps / (this.track.shown.problem.rows.length + 1),
    );
    let isDone = false;
    for (let steps = 0; steps < most && !isDone; steps++) isDone = !!move.work.next().done;
    this.#setMove(isDone ? undefined : move);
  }

  #setMove(move: Move | undefined): void {
    if (this.#move) void this.#toggle(this.#move.work, false);
    this.#move = move;
  }

  /** Runs work in slices, or stops it where it is. Returns a promise if that has started it. */
  #toggle<Result>(
    work: Work<Result>,
    isOn: boolean,
    onDone?: (result: Result) => void,
  ): Promise<void> | undefined {
    if (!isOn) {
      this.#running.get(work)?.abort();
      this.#running.delete(work);
      if (work === this.#move?.work) this.pending = undefined;
    }
    if (!isOn || this.#running.has(work)) return undefined;
    const abort = new AbortController();
    this.#running.set(work, abort);
    const { host } = this;
    const running = this.#running;
    // The result is taken as the work ends, since a stop may come before `inSlices` resolves.
    function* toTheEnd(): Work<void> {
      onDone?.(yield* work);
      running.delete(work);
      host.onChange();
    }
    return host.inSlices(toTheEnd(), abort.signal).catch((error) => {
      if (!abort.signal.aborted) throw error;
    });
  }

  async #animate(): Promise<void> {
    this.#isAnimating = true;
    for (let before = performance.now(); this.#isSeen && (this.isMoving || this.isHurried);) {
      const now = await this.host.nextFrame();
      if (this.#isSeen && this.#advance(Math.min(now - before, LONGEST_FRAME_MS)))
        this.host.onChange();
      before = now;
    }
    this.#isAnimating = false;
  }

  /** Does a frame's work, and says whether there is anything new to draw. */
  #advance(elapsed: number): boolean {
    const { track, isHurried, isPlaying } = this;
    const now = performance.now();
    if (isPlaying && elapsed > 0) this.#stepsDue += (elapsed * this.speed) / 1000;
    const steps = isPlaying && !this.#move ? Math.floor(this.#stepsDue) : 0;
    if (steps > 0) this.#start({ work: this.#stepsTo(track.position + steps, 1) });
    // After a long move, skip the missed steps so that playback does not jump.
    if (this.#stepsDue >= 1) this.#stepsDue = this.#stepsDue % 1 || 0;
    this.isPlaying &&= !track.ended;
    if (isPlaying) this.isHurried = this.speed > CALM_SPEED;
    else this.isHurried = !!this.#move || (isHurried && now - this.#movedAt < CALM_MS);
    return (
      steps > 0 || !!this.#move || this.isHurried !== isHurried || this.isPlaying !== isPlaying
    );
  }
}
