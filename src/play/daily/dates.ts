// A date is text such as "2027-01-31". It is counted in UTC, which has no summer time.
import type { Difficulty } from '../../core/shared/difficulty.js';

const DAY_MS = 86_400_000;
const OFFSET = /^(?:utc|gmt)? ?([-+−–])(0?\d|1[0-4])(?::?([0-5]\d))?$/i;
/** From Monday. */
const WEEK: readonly Difficulty[] = [
  'easy',
  'medium',
  'medium',
  'hard',
  'hard',
  'expert',
  'medium',
];

export function isDate(text: unknown): text is string {
  if (typeof text !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  return !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

/** The date in a zone such as `Europe/Lisbon` or `UTC+2`, or the reader's own for `local`. It throws for no zone. */
export function todayIn(zone: string, now = new Date()): string {
  const [, sign, hours, minutes = 0] = OFFSET.exec(zone) ?? [];
  if (sign) {
    const ahead = (sign === '+' ? 60_000 : -60_000) * (60 * +hours + +minutes);
    return todayIn('UTC', new Date(+now + ahead));
  }
  const timeZone = zone.toLowerCase() === 'local' ? undefined : zone;
  const format = { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' } as const;
  const parts = new Intl.DateTimeFormat('en', format).formatToParts(now);
  const part = (name: string): string | undefined => parts.find(({ type }) => type === name)?.value;
  return ['year', 'month', 'day'].map(part).join('-');
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** 0 for Monday. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

/** What `difficulty` comes to on a date: `weekly` rises from Monday to Saturday. */
export function difficultyOn(date: string, asked?: Difficulty | 'weekly'): Difficulty | undefined {
  return asked === 'weekly' ? WEEK[weekdayOf(date)] : asked;
}
