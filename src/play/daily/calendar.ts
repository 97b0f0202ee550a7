import type { GameWords } from '../../language/en/game.js';
import { formatDuration } from '../../language/duration.js';
import { range } from '../../core/shared/range.js';
import { addDays, todayIn, weekdayOf } from './dates.js';
import { streakOn } from './record.js';
import type { DailyState } from './series.js';

const HEADINGS: Partial<Record<string, string>> = { zebra: '🦓 Zebra', vitral: '🪟 Vitral' };

export function formatDate(
  date: string,
  words: GameWords,
  format: Intl.DateTimeFormatOptions,
): string {
  return new Intl.DateTimeFormat(words.locale, { ...format, timeZone: 'UTC' }).format(
    new Date(date),
  );
}

/** The days of the month that a date is in. */
export function monthOf(date: string): string[] {
  const month = date.slice(0, 8);
  return range(31)
    .map((day) => addDays(`${month}01`, day))
    .filter((day) => day.startsWith(month));
}

/** Monday to Sunday. */
export function weekOf(date: string): string[] {
  return range(7).map((day) => addDays(date, day - weekdayOf(date)));
}

/** A won day's result. Its picture is the player's week, so it gives nothing of the puzzle away. */
export function shareText(daily: DailyState, words: GameWords, link: string): string {
  const { game, date, difficulty, wins, zone } = daily;
  const { time = 0, hints = 0 } = wins[date] ?? {};
  const today = todayIn(zone);
  const square = (day: string): string => (wins[day] ? (wins[day].hints > 0 ? '🟨' : '🟩') : '⬜');
  const streak = streakOn(today, wins);
  return [
    `${HEADINGS[game]} · ${formatDate(date, words, { dateStyle: 'medium' })} · ${words.difficulties[difficulty]}`,
    `${words.solvedIn(formatDuration(time))} ${words.withHints(hints)}`,
    weekOf(date).map(square).join('') + (streak > 1 ? ` 🔥${streak}` : ''),
    link,
  ].join('\n');
}
