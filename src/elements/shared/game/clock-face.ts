import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveElement,
  type TemplateResult,
} from 'lit';
import { Timer } from 'lucide';
import { formatDuration } from '../duration.js';
import { icon } from '../icon.js';
import { Presence } from '../presence.js';
import type { Clock } from './clock.js';
import type { Settings } from './settings.js';
import type { GameWords } from './words.js';

/** The clock as a button that hides it. It ticks only while it runs and somebody can see it. */
export class ClockFace implements ReactiveController {
  private readonly presence: Presence;
  private shown?: Clock;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly host: ReactiveElement) {
    this.presence = new Presence(host, () => host.requestUpdate());
    host.addController(this);
  }

  render(clock: Clock, settings: Settings, words: GameWords): TemplateResult {
    const isShown = settings.isOn('clock');
    const time = formatDuration(clock.time);
    this.shown = isShown ? clock : undefined;
    return html`<button
      type="button"
      class="button clock"
      part="button clock"
      title=${isShown ? words.hideClock : words.showClock}
      aria-label=${isShown ? `${words.time} ${time}. ${words.hideClock}` : words.showClock}
      @click=${() => settings.set('clock', !isShown)}
    >
      ${icon(Timer)}${isShown ? time : nothing}
    </button>`;
  }

  hostUpdate(): void {
    this.shown = undefined;
  }

  hostUpdated(): void {
    clearTimeout(this.timer);
    if (!this.shown?.isRunning || !this.presence.isSeen) return;
    this.timer = setTimeout(() => this.host.requestUpdate(), 1000 - (this.shown.time % 1000));
  }
}
