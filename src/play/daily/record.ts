import * as v from 'valibot';
import { DIFFICULTIES, type Difficulty } from '../../core/shared/difficulty.js';
import type { RecordFormat } from '../shared/saved-record.js';
import { addDays, isDate } from './dates.js';

const DateText = v.custom<string>(isDate);
const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const WinSchema = v.object({
  time: Count,
  hints: Count,
  difficulty: v.picklist(DIFFICULTIES),
  /** It counts towards a streak. */
  isOnTime: v.boolean(),
});

const RecordSchema = v.object({
  version: v.literal(1),
  /** The day that was last played, and whether it was opened on its own date. */
  last: v.optional(v.object({ date: DateText, isOnTime: v.boolean() })),
  /** The first win of each day. */
  wins: v.record(DateText, WinSchema),
});

export type DailyWin = v.InferOutput<typeof WinSchema>;
export type DailyRecord = v.InferOutput<typeof RecordSchema>;
export type DailyWins = Readonly<Partial<DailyRecord['wins']>>;

export const DAILY_FORMAT: RecordFormat<DailyRecord> = {
  parse: (data) => (v.is(RecordSchema, data) ? data : undefined),
  merge: (mine, theirs) => ({
    kept: { ...theirs, ...mine, wins: { ...mine.wins, ...theirs.wins } },
  }),
};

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

/** At each difficulty that has a win: the fastest of those with the fewest hints. */
export function bestWins(wins: DailyWins): DailyWin[] {
  const ranked = Object.values(wins)
    .filter((win) => win !== undefined)
    .sort((a, b) => a.hints - b.hints || a.time - b.time);
  const bestAt = (level: Difficulty): DailyWin | undefined =>
    ranked.find(({ difficulty }) => difficulty === level);
  return DIFFICULTIES.flatMap((level) => bestAt(level) ?? []);
}
