import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import { Timer } from 'lucide';
import { timeOn, type Clock } from '../../../play/shared/clock.js';
import type { GameStore } from '../../../play/shared/state.js';
import type { GameWords } from '../../../language/en/game.js';
import { formatDuration } from '../../../language/duration.js';
import { icon } from '../icon.js';
import { Presence } from '../presence.js';

/** The clock as a button that hides it. It ticks only while it runs and somebody can see it. */
export class ClockButton implements ReactiveController {
  readonly #presence: Presence;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: ReactiveElement,
    private readonly getStore: () => GameStore | undefined,
  ) {
    this.#presence = new Presence(host, () => host.requestUpdate());
    host.addController(this);
  }

  render(words: GameWords): unknown {
    const clock = this.#shownClock;
    const time = clock && formatDuration(timeOn(clock));
    return html`<button
      type="button"
      class="button quiet clock"
      part="button clock"
      title=${time ? words.hideClock : words.showClock}
      aria-label=${time ? `${words.time} ${time}. ${words.hideClock}` : words.showClock}
      @click=${() => this.getStore()?.dispatch({ type: 'set', setting: 'clock', isOn: !time })}
    >
      ${icon(Timer)}${time ? html`<span .textContent=${time}></span>` : nothing}
    </button>`;
  }

  hostUpdated(): void {
    clearTimeout(this.#timer);
    const clock = this.#shownClock;
    if (clock?.since === undefined || !this.#presence.isSeen) return;
    this.#timer = setTimeout(() => this.host.requestUpdate(), 1000 - (timeOn(clock) % 1000));
  }

  get #shownClock(): Clock | undefined {
    const state = this.getStore()?.getState();
    return state?.settings.clock ? state.clock : undefined;
  }
}
