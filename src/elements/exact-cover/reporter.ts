import type { Step } from '../../core/exact-cover/step.js';
import type { CoverStore } from '../shared/cover-context.js';
import { fire } from '../shared/events.js';
import { nextFrame } from '../shared/frames.js';
import './events.js';
import type { ViewModel } from './view-model.js';

/** While the search runs, a screen reader gets a sentence no more often than it can read one. */
const SPEECH_MS = 5000;
/** At speed, the lit clue changes no more often than this, lest the list flash. */
const LIGHT_MS = 400;

/** Tells the page, the game and the screen reader where the search is, each at its own pace. */
export class Reporter {
  private latest?: ViewModel;
  private isEventDue = false;
  private reported?: Step;
  /** The last step, or the timeline where there is none: a matrix being built has a new one for each row. */
  private spoken?: object;
  private spokenAt = 0;
  private litAt = 0;
  private told?: {
    readonly game: CoverStore;
    readonly condition?: number;
    readonly rows?: readonly number[];
  };

  constructor(private readonly host: HTMLElement) {}

  report(model: ViewModel, sentence: string): void {
    const { player, timeline } = model;
    const { step } = timeline;
    const now = performance.now();
    const moment = step ?? timeline;
    if (player !== this.latest?.player) this.spoken = moment;
    this.latest = model;
    this.tellGame(model, now);
    if (step !== this.reported && !this.isEventDue) void this.sendEvents(model);

    const isDue =
      !player.isMoving || (now - this.spokenAt > SPEECH_MS && this.host.matches(':focus-within'));
    if (moment === this.spoken || !isDue) return;
    this.spoken = moment;
    this.spokenAt = now;
    model.announce(sentence);
  }

  /** Puts out the game's light, and empties what it showed of the search. */
  leaveGame(): void {
    const { told } = this;
    this.told = undefined;
    if (told?.condition !== undefined) told.game.light(undefined);
    if (told?.rows) told.game.show?.(undefined);
  }

  /** The game draws this view again when it is told, so it is told of changes only. */
  private tellGame(model: ViewModel, now: number): void {
    const { game, player, timeline, options } = model;
    if (game !== this.told?.game) this.leaveGame();
    if (!game) return;
    const before = this.told;
    const isTooSoon = player.isRacing && now - this.litAt < LIGHT_MS;
    const condition = isTooSoon ? before?.condition : conditionAtWork(model);
    const isCompact = options.encoding === 'compact' || !game.encodings?.pure;
    const { chosen } = timeline.search.matrix;
    const rows = isCompact ? [...chosen] : model.subject.compactRows?.(chosen);
    this.told = { game, condition, rows };
    if (!isTooSoon) this.litAt = now;
    if (condition !== before?.condition) game.light(condition);
    if (rows?.join() !== before?.rows?.join()) game.show?.(rows);
  }

  private async sendEvents(model: ViewModel): Promise<void> {
    this.isEventDue = true;
    await nextFrame();
    this.isEventDue = false;
    const { shown, ended } = (this.latest ?? model).player.track;
    const { position, step, search } = shown;
    const { solutions } = search;
    this.reported = step;
    fire(this.host, 'cover-step', { position, step, rows: [...search.matrix.chosen] });
    if (ended) fire(this.host, 'cover-done', { steps: position, solutions });
  }
}

/** The clue or rule behind the last step, if there is one. */
function conditionAtWork({
  subject,
  timeline: { step },
  parts: { column },
}: ViewModel): number | undefined {
  if (step && 'condition' in step) return step.condition;
  return column === undefined ? column : subject.conditionOfColumn?.(column);
}
