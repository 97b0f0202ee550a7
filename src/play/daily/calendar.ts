import type { GameWords } from '../../language/en/game.js';
import { formatDuration } from '../../language/duration.js';
import { helpSentence } from '../../language/score.js';
import { range } from '../../core/shared/range.js';
import { addDays, todayIn, weekdayOf } from './dates.js';
import { streakOn, type DailyState, type DailyWin } from './record.js';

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
  const score = wins[date] ?? { time: 0, hints: 0 };
  const today = todayIn(zone);
  const streak = streakOn(today, wins);
  return [
    `${HEADINGS[game]} · ${formatDate(date, words, { dateStyle: 'medium' })} · ${words.difficulties[difficulty]}`,
    `${words.solvedIn(formatDuration(score.time))} ${helpSentence(score, words)}`,
    weekOf(date)
      .map((day) => squareOf(wins[day]))
      .join('') + (streak > 1 ? ` 🔥${streak}` : ''),
    link,
  ].join('\n');
}

function squareOf(win: DailyWin | undefined): string {
  if (!win) return '⬜';
  if (!win.isOnTime) return '🟦';
  return win.hints > 0 || win.usedSolver ? '🟨' : '🟩';
}
