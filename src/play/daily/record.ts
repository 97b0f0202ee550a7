import { DIFFICULTIES, type Difficulty } from '../../core/shared/difficulty.js';
import { isScore, type Score } from '../shared/save.js';
import type { RecordFormat } from '../shared/saved-record.js';
import { addDays, isDate } from './dates.js';

export interface DailyWin extends Score {
  readonly difficulty: Difficulty;
  /** It counts towards a streak. */
  readonly isOnTime: boolean;
}

export interface DailyRecord {
  readonly version: 1;
  /** The day that was last played, and whether it was opened on its own date. */
  readonly last?: { readonly date: string; readonly isOnTime: boolean };
  /** The last two days that were begun on their own date, which can still count for a streak. */
  readonly begun?: string[];
  /** The first win of each day. */
  readonly wins: Record<string, DailyWin>;
  /** The keys of the won days whose moves are still saved. */
  readonly saves?: Record<string, string>;
}

export type DailyWins = Readonly<Partial<DailyRecord['wins']>>;

/** What a daily puzzle adds to its game's state. */
export interface DailyState {
  readonly game: string;
  readonly date: string;
  readonly zone: string;
  readonly difficulty: Difficulty;
  readonly wins: DailyWins;
  /** The player chose this day, so needs no reminder of today's. */
  readonly isPicked: boolean;
  /** A date in the month that the calendar has been turned to. */
  readonly month?: string;
  /** The result, where the system has no share sheet, and whether the clipboard took it. */
  readonly shared?: { readonly text: string; readonly isCopied: boolean };
}

export const DAILY_FORMAT: RecordFormat<DailyRecord> = {
  parse: (data) => (isDailyRecord(data) ? data : undefined),
  merge: (mine, theirs) => ({
    kept: {
      ...theirs,
      ...mine,
      begun: lastTwo([...(mine.begun ?? []), ...(theirs.begun ?? [])]),
      wins: { ...mine.wins, ...theirs.wins },
      saves: { ...mine.saves, ...theirs.saves },
    },
  }),
};

function isDailyRecord(data: unknown): data is DailyRecord {
  const { version, last, begun = [], wins, saves = {} } = Object(data);
  return (
    version === 1 &&
    (last === undefined || (isDate(last?.date) && typeof last.isOnTime === 'boolean')) &&
    Array.isArray(begun) &&
    begun.every(isDate) &&
    isByDate(wins, isWin) &&
    isByDate(saves, (key) => typeof key === 'string')
  );
}

function isByDate(data: unknown, isValue: (value: unknown) => boolean): boolean {
  if (typeof data !== 'object' || !data) return false;
  return Object.entries(data).every(([date, value]) => isDate(date) && isValue(value));
}

function isWin(data: unknown): boolean {
  const { usedSolver = false, difficulty, isOnTime } = Object(data);
  const hasFlags = typeof usedSolver === 'boolean' && typeof isOnTime === 'boolean';
  return isScore(data) && hasFlags && DIFFICULTIES.includes(difficulty);
}

export function lastTwo(dates: readonly string[]): string[] {
  return [...new Set(dates)].sort().slice(-2);
}

/** The days in a row that were won on time. Today does not break it before it is over. */
export function streakOn(today: string, wins: DailyWins): number {
  const last = wins[today]?.isOnTime ? today : addDays(today, -1);
  let days = 0;
  while (wins[addDays(last, -days)]?.isOnTime) days++;
  return days;
}

export function longestStreak(wins: DailyWins): number {
  const ends = Object.keys(wins).filter((date) => !wins[addDays(date, 1)]?.isOnTime);
  return Math.max(0, ...ends.map((date) => streakOn(date, wins)));
}

/** At each difficulty that has a win: the fastest of those with the fewest hints, and no solver. */
export function bestWins(wins: DailyWins): DailyWin[] {
  const ranked = Object.values(wins)
    .filter((win): win is DailyWin => win !== undefined && !win.usedSolver)
    .sort((a, b) => a.hints - b.hints || a.time - b.time);
  const bestAt = (level: Difficulty): DailyWin | undefined =>
    ranked.find(({ difficulty }) => difficulty === level);
  return DIFFICULTIES.flatMap((level) => bestAt(level) ?? []);
}
