// What a game says in its bar: advice, the win, and notices.
import { html, nothing, type TemplateResult } from 'lit';
import { ChevronLeft, ChevronRight, ChevronsRight, PartyPopper, X } from 'lucide';
import { nextPress, shownBeat } from '../../../core/shared/game/advice.js';
import { timeOn } from '../../../core/shared/game/clock.js';
import type { GameState, GameStore } from '../../../core/shared/game/state.js';
import type { GameWords } from '../../../locales/en/game.js';
import { button } from '../button.js';
import { formatDuration } from '../../../core/shared/duration.js';
import { icon } from '../icon.js';
import { loadedModule } from '../../../core/shared/loaders.js';
import type { DAILY_PARTS } from './daily.js';

/** The beat that is shown. `buttons` stand in for those that go back a beat and take the move. */
export function renderAdvice(store: GameStore, words: GameWords, buttons?: unknown): unknown {
  const { advice } = store.getState();
  if (!advice) return nothing;
  const { tone, title, at, beats } = advice;
  const quiet = { iconOnly: true, kind: 'quiet' };
  const back = button(words.previousStep, () => store.dispatch({ type: 'step-advice', by: -1 }), {
    ...quiet,
    icon: ChevronLeft,
    disabled: at === 0,
  });
  const skip = button(words.skipToMove, () => store.dispatch({ type: 'accept-advice' }), {
    ...quiet,
    icon: ChevronsRight,
    disabled: nextPress(advice) === 'doIt',
  });
  const next = button(words.nextStep, () => store.dispatch({ type: 'step-advice', by: 1 }), {
    ...quiet,
    icon: ChevronRight,
    disabled: at === beats.length - 1,
  });
  const count = beats.length > 1 ? `${at + 1}/${beats.length}` : '';
  return html`<div class="message advice ${tone}" part="advice">
    <div class="message-head">
      <strong .textContent=${title ?? ''}></strong>
      <span .textContent=${count}></span>
    </div>
    <p class="message-text" .textContent=${shownBeat(advice)?.text ?? ''}></p>
    <div class="message-buttons">
      ${buttons ?? (beats.length > 1 ? [back, advice.offer ? skip : next] : nothing)}
      ${button(words.close, () => store.dispatch({ type: 'dismiss-advice' }), { ...quiet, icon: X })}
    </div>
  </div>`;
}

export function winSentence({ clock, hints }: GameState, words: GameWords): string {
  return `${words.solvedIn(formatDuration(timeOn(clock)))} ${words.withHints(hints)}`;
}

/** `actions` are the buttons that lead on, and `ending` answers the puzzle's question. */
export function renderWin(
  { clock, hints }: GameState,
  words: GameWords,
  actions?: unknown,
  ending?: string,
): TemplateResult {
  return html`<div class="message banner" part="banner">
    ${icon(PartyPopper)} ${ending ? html`<b class="ending" .textContent=${ending}></b>` : nothing}
    <p>
      <strong>${words.solvedIn(formatDuration(timeOn(clock)))}</strong> ${words.withHints(hints)}
    </p>
    <div class="toolbar">${actions}</div>
  </div>`;
}

/** One of the things that only a daily puzzle shows. Its code came with the puzzle. */
export function dailyPart(
  name: keyof typeof DAILY_PARTS,
  store: GameStore,
  words: GameWords,
): unknown {
  const { daily } = store.getState();
  return (daily && loadedModule('daily')?.DAILY_PARTS[name](store, words, daily)) ?? nothing;
}
