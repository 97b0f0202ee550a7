// What a game says in its bar: advice, the win, and notices.
import { html, nothing, type TemplateResult } from 'lit';
import { ChevronLeft, ChevronRight, ChevronsRight, PartyPopper, type IconNode } from 'lucide';
import { nextPress, shownBeat } from '../../../play/shared/advice.js';
import { timeOn } from '../../../play/shared/clock.js';
import type { GameState, GameStore } from '../../../play/shared/state.js';
import type { GameAction } from '../../../play/shared/state.js';
import type { GameWords } from '../../../language/en/game.js';
import { iconButton } from '../button.js';
import { formatDuration } from '../../../language/duration.js';
import { helpSentence } from '../../../language/score.js';
import { icon } from '../icon.js';
import { closeButton } from './buttons.js';
import { dailyAddOn } from './daily-add-on.js';
import type { DAILY_PARTS } from './daily.js';

/** The beat that is shown. `buttons` stand in for those that go back a beat and take the move. */
export function renderAdvice(store: GameStore, words: GameWords, buttons?: unknown): unknown {
  const { advice } = store.getState();
  if (!advice) return nothing;
  const { tone, title, at, beats } = advice;
  const go = (
    label: string,
    shapes: IconNode,
    action: GameAction<never, never>,
    disabled: boolean,
  ): unknown =>
    iconButton(label, shapes, () => store.dispatch(action), { kind: 'quiet', disabled });
  const back = go(words.previousStep, ChevronLeft, { type: 'step-advice', by: -1 }, at === 0);
  const onward = advice.offer
    ? go(words.skipToMove, ChevronsRight, { type: 'accept-advice' }, nextPress(advice) === 'doIt')
    : go(words.nextStep, ChevronRight, { type: 'step-advice', by: 1 }, at === beats.length - 1);
  const count = beats.length > 1 ? `${at + 1}/${beats.length}` : '';
  return html`<div class="message box advice ${tone}" part="advice">
    <div class="message-head">
      <strong class="one-line" .textContent=${title ?? ''}></strong>
      <span .textContent=${count}></span>
    </div>
    <p class="message-text" .textContent=${shownBeat(advice)?.text ?? ''}></p>
    <div class="message-buttons">
      ${buttons ?? (beats.length > 1 ? [back, onward] : nothing)}
      ${closeButton(words, () => store.dispatch({ type: 'dismiss-advice' }))}
    </div>
  </div>`;
}

export function winSentence(state: GameState, words: GameWords): string {
  return `${words.solvedIn(formatDuration(timeOn(state.clock)))} ${helpSentence(state, words)}`;
}

/** `actions` lead on, `ending` answers the puzzle's question, and `solver` is a line of its own. */
export function renderWin(
  { clock, hints, usedSolver }: GameState,
  words: GameWords,
  actions?: unknown,
  ending?: string,
  solver?: unknown,
  emblem: unknown = icon(PartyPopper),
): TemplateResult {
  return html`<div class="message box good banner" part="banner">
    ${emblem} ${ending ? html`<b class="ending" .textContent=${ending}></b>` : nothing}
    <p>
      <strong>${words.solvedIn(formatDuration(timeOn(clock)))}</strong>
      <span>${helpSentence({ hints, usedSolver }, words)}</span>
    </p>
    <div class="toolbar">${actions}</div>
    ${solver ? html`<div class="solver-offer">${solver}</div>` : nothing}
  </div>`;
}

/** One of the things that only a daily puzzle shows. Its code came with the puzzle. */
export function dailyPart(
  name: keyof typeof DAILY_PARTS,
  store: GameStore,
  words: GameWords,
): unknown {
  const { daily } = store.getState();
  return (daily && dailyAddOn.module?.DAILY_PARTS[name](store, words, daily)) ?? nothing;
}
