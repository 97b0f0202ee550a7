import * as v from 'valibot';
import { DIFFICULTIES, type Difficulty } from '../../core/shared/difficulty.js';
import type { RecordFormat } from '../shared/saved-record.js';
import { addDays, isDate } from './dates.js';

const DateText = v.custom<string>(isDate);
const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const WinSchema = v.object({
  time: Count,
  hints: Count,
  usedSolver: v.optional(v.boolean()),
  difficulty: v.picklist(DIFFICULTIES),
  /** It counts towards a streak. */
  isOnTime: v.boolean(),
});

const RecordSchema = v.object({
  version: v.literal(1),
  /** The day that was last played, and whether it was opened on its own date. */
  last: v.optional(v.object({ date: DateText, isOnTime: v.boolean() })),
  /** The last two days that were begun on their own date, which can still count for a streak. */
  begun: v.optional(v.array(DateText)),
  /** The first win of each day. */
  wins: v.record(DateText, WinSchema),
  /** The keys of the won days whose moves are still saved. */
  saves: v.optional(v.record(DateText, v.string())),
});

export type DailyWin = v.InferOutput<typeof WinSchema>;
export type DailyRecord = v.InferOutput<typeof RecordSchema>;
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
  parse: (data) => (v.is(RecordSchema, data) ? data : undefined),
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
