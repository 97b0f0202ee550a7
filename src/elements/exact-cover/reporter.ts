import type { Step } from '../../core/exact-cover/step.js';
import { fire } from '../shared/events.js';
import { nextFrame } from '../shared/frames.js';
import type {} from './events.js';
import type { ViewModel } from './view-model.js';

/** While the search runs, a screen reader gets a sentence no more often than it can read one. */
const SPEECH_MS = 5000;

/** Tells the page and the screen reader where the search is, each at its own pace. */
export class Reporter {
  #latest?: ViewModel;
  #isEventDue = false;
  #reported?: Step;
  /** The last step, or the timeline where there is none: a matrix being built has a new one for each row. */
  #spoken?: object;
  #spokenAt = 0;

  constructor(private readonly host: HTMLElement) {}

  report(model: ViewModel, sentence: string): void {
    const { player, timeline } = model;
    const { step } = timeline;
    const now = performance.now();
    const moment = step ?? timeline;
    if (player !== this.#latest?.player) this.#spoken = moment;
    this.#latest = model;
    if (step !== this.#reported && !this.#isEventDue) void this.#sendEvents(model);

    const isDue =
      !player.isMoving || (now - this.#spokenAt > SPEECH_MS && this.host.matches(':focus-within'));
    if (moment === this.#spoken || !isDue) return;
    this.#spoken = moment;
    this.#spokenAt = now;
    model.announce(sentence);
  }

  async #sendEvents(model: ViewModel): Promise<void> {
    this.#isEventDue = true;
    await nextFrame();
    this.#isEventDue = false;
    const { shown, ended } = (this.#latest ?? model).player.track;
    const { position, step, search } = shown;
    const { solutions } = search;
    this.#reported = step;
    fire(this.host, 'cover-step', { position, step, rows: [...search.matrix.chosen] });
    if (ended) fire(this.host, 'cover-done', { steps: position, solutions });
  }
}
