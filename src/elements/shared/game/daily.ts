// What only a daily puzzle shows: its date, its calendar, and the sharing of a result.
import { html, nothing, type TemplateResult } from 'lit';
import { CalendarDays, Check, ChevronLeft, ChevronRight, Flame, Share2 } from 'lucide';
import { formatDate, monthOf, shareText, weekOf } from '../../../play/daily/calendar.js';
import { addDays, isDate, todayIn, weekdayOf } from '../../../play/daily/dates.js';
import { bestWins, longestStreak, streakOn, type DailyState } from '../../../play/daily/record.js';
import { formatDuration } from '../../../language/duration.js';
import type { GameStore } from '../../../play/shared/state.js';
import type { GameWords } from '../../../language/en/game.js';
import { button, iconButton } from '../button.js';
import { copyText } from '../clipboard.js';
import { pageAddress } from '../page-address.js';
import { showPanel } from './buttons.js';
import { renderPanel } from './menu.js';

export { DailySeries } from '../../../play/daily/series.js';

/** The places where a game has room for these. */
export const DAILY_PARTS = { date, menuItems, offer, win, panel };

/** The day of a shared link, such as `#zebra-day=2027-03-04`. */
export function linkedDay(game: string): string | undefined {
  const date = new URLSearchParams(location.hash.slice(1)).get(`${game}-day`);
  return isDate(date) ? date : undefined;
}

/** Takes that day out of the address, so that a reload does not go back to it. */
export function leaveLinkedDay(game: string): void {
  if (linkedDay(game)) history.replaceState(history.state, '', location.href.split('#')[0]);
}

function date(store: GameStore, words: GameWords, daily: DailyState): unknown {
  const day = formatDate(daily.date, words, { dateStyle: 'full' });
  return html`<time class="date" datetime=${daily.date}>
    ${button(day, () => showPanel(store, 'calendar'), { icon: CalendarDays, kind: 'quiet' })}
  </time>`;
}

function menuItems(store: GameStore, words: GameWords, daily: DailyState): unknown {
  const open = (): void => showPanel(store, 'calendar');
  return [button(words.calendar, open, { icon: CalendarDays }), today(store, words, daily)];
}

function offer(store: GameStore, words: GameWords, daily: DailyState): unknown {
  return daily.isPicked ? nothing : today(store, words, daily);
}

/** Offers today's puzzle to a player who is at an earlier day's. */
function today(store: GameStore, words: GameWords, daily: DailyState): unknown {
  const now = todayIn(daily.zone);
  const open = (): void => store.dispatch({ type: 'ask-day', date: now });
  return daily.date < now ? button(words.todaysPuzzle, open, { primary: true }) : nothing;
}

function win(store: GameStore, words: GameWords, daily: DailyState): unknown {
  const now = todayIn(daily.zone);
  const streak = `${words.streak}: ${streakOn(now, daily.wins)}`;
  return [
    shareButton(store, words, daily, daily.date < now),
    button(streak, () => showPanel(store, 'calendar'), { icon: Flame, kind: 'streak' }),
    today(store, words, daily),
  ];
}

function panel(store: GameStore, words: GameWords, daily: DailyState): unknown {
  const { wins, shared } = daily;
  const figure = (name: string, value: unknown): TemplateResult =>
    html`<div>
      <dt>${name}</dt>
      <dd .textContent=${String(value)}></dd>
    </div>`;
  const bests = bestWins(wins).map(({ difficulty, time, hints }) =>
    figure(
      words.bestTime(words.difficulties[difficulty]),
      `${formatDuration(time)} ${hints > 0 ? words.hintCount(hints) : ''}`,
    ),
  );
  const content = html`${shared?.isCopied === false ? html`<textarea readonly rows="4" aria-label=${words.share} .value=${shared.text}></textarea>` : nothing}
    <div class="calendar">${renderMonth(store, words, daily)}</div>
    <dl class="figures">
      ${figure(words.streak, streakOn(todayIn(daily.zone), wins))}
      ${figure(words.longestStreak, longestStreak(wins))} ${bests}
    </dl>
    ${wins[daily.date] ? shareButton(store, words, daily, false) : nothing}`;
  return renderPanel(store, words, words.calendar, content);
}

function renderMonth(store: GameStore, words: GameWords, daily: DailyState): TemplateResult {
  const now = todayIn(daily.zone);
  const days = monthOf(daily.month ?? daily.date);
  const turn = (label: string, icon: typeof ChevronLeft, month: string): unknown =>
    iconButton(label, icon, () => store.dispatch({ type: 'update-daily', with: { month } }), {
      kind: 'quiet',
      disabled: month > now,
    });
  const dayButton = (date: string): TemplateResult => {
    const name = formatDate(date, words, { dateStyle: 'full' });
    const win = daily.wins[date];
    return html`<button
      type="button"
      class="button day ${win ? (win.isOnTime ? 'is-won' : 'is-won-later') : ''}"
      part="button"
      .style=${`grid-column:${weekdayOf(date) + 1}`}
      aria-label=${win ? `${name}, ${win.isOnTime ? words.dayWon : words.dayWonLater}` : name}
      aria-current=${date === daily.date ? 'date' : nothing}
      ?disabled=${date > now}
      .textContent=${`${Number(date.slice(8))}`}
      @click=${() => store.dispatch({ type: 'ask-day', date })}
    ></button>`;
  };
  const month = formatDate(days[0], words, { month: 'long', year: 'numeric' });
  return html`${turn(words.previousMonth, ChevronLeft, addDays(days[0], -1))}
    <strong aria-live="polite" .textContent=${month}></strong>
    ${turn(words.nextMonth, ChevronRight, addDays(days[0], days.length))}
    ${weekOf(now).map((day) => html`<small aria-hidden="true">${formatDate(day, words, { weekday: 'short' })}</small>`)}
    ${days.map(dayButton)}`;
}

function shareButton(
  store: GameStore,
  words: GameWords,
  daily: DailyState,
  iconOnly: boolean,
): unknown {
  const isCopied = daily.shared?.isCopied;
  const press = (): void =>
    void share(store, shareText(daily, words, `${pageAddress()}#${daily.game}-day=${daily.date}`));
  const options = { icon: isCopied ? Check : Share2, iconOnly, primary: !iconOnly, kind: 'share' };
  return button(isCopied ? words.copied : words.share, press, options);
}

/**
 * By a phone's share sheet, or else the clipboard: many desktop sheets have no Copy. A frame may
 * allow neither, and then shows the text.
 */
async function share(store: GameStore, text: string): Promise<void> {
  try {
    if (matchMedia('(pointer: coarse)').matches) return await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return;
  }
  const isCopied = await copyText(text);
  store.dispatch({ type: 'update-daily', with: { shared: { text, isCopied } } });
  if (!isCopied) showPanel(store, 'calendar');
}
