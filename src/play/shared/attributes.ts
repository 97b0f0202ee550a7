import { isDate, todayIn } from '../daily/dates.js';
import { DIFFICULTIES, type Difficulty } from '../../core/shared/difficulty.js';
import { InputError } from '../../core/shared/input-error.js';

/** What an attribute's property may hold: frameworks also set numbers, booleans and `null`. */
export type AttributeValue = string | number | boolean | null | undefined;

export type Switch = 'on' | 'off' | boolean;

/** An attribute's text, without the curly quotes that an editor may have left around it. */
export function readText(value: AttributeValue): string | undefined {
  const text = String(value ?? '').replace(/^[\s“”″‘’]+|[\s“”″‘’]+$/g, '');
  return text === '' ? undefined : text;
}

export function badAttribute(name: string, value: AttributeValue, wanted: string): InputError {
  return new InputError({
    place: `the ${name} attribute`,
    cause: `Expected ${wanted}, found "${String(value)}".`,
  });
}

export function readChoice<Choice extends string>(
  name: string,
  value: AttributeValue,
  choices: readonly Choice[],
): Choice | undefined {
  const text = readText(value)?.toLowerCase();
  const choice = choices.find((known) => known === text);
  if (text === undefined || choice) return choice;
  throw badAttribute(name, value, `one of ${choices.join(', ')}`);
}

/** A bare attribute is on, and `true` and `false` count too, since frameworks write those. */
export function readSwitch(name: string, value: AttributeValue, fallback: boolean): boolean {
  if (value === undefined || value === null) return fallback;
  const text = readText(value)?.toLowerCase() ?? 'on';
  if (text === 'on' || text === 'true') return true;
  if (text === 'off' || text === 'false') return false;
  throw badAttribute(name, value, 'on or off');
}

export function readWhole(
  name: string,
  value: AttributeValue,
  least: number,
  most = Infinity,
): number | undefined {
  const text = readText(value);
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && +text >= least && +text <= most) return +text;
  const bounds = most === Infinity ? `, ${least} or more` : ` from ${least} to ${most}`;
  throw badAttribute(name, value, `a whole number${bounds}`);
}

/** `weekly` goes by the day of the week, so it needs a seed that has one. */
export function readDifficulty(
  value: AttributeValue,
  seed: AttributeValue,
): Difficulty | 'weekly' | undefined {
  const difficulty = readChoice('difficulty', value, [...DIFFICULTIES, 'weekly']);
  const day = readText(seed)?.toLowerCase();
  if (difficulty !== 'weekly' || day === 'daily' || isDate(day)) return difficulty;
  throw badAttribute('seed', day ?? '', '"daily" or a date, since the difficulty is weekly');
}

/** An abbreviation names several zones, or half a year: `Intl` takes BST for Dhaka, and EST for Panama. */
const ABBREVIATION = /^(?!utc|gmt|[cew]et)[a-z]{3}$/i;

export function readZone(value: AttributeValue): string {
  const zone = readText(value);
  try {
    if (!zone || (!ABBREVIATION.test(zone) && todayIn(zone))) return zone ?? 'UTC';
  } catch {
    // `Intl` knows no such zone.
  }
  throw badAttribute('timezone', value, '"local", or a zone such as "Europe/London" or "UTC+2"');
}
