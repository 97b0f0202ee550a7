import type { Token } from '../text/tokens.js';
import { unitNamed } from './measures.js';

/** A number, a time or a date, as it is written in a list or in a clue. */
export interface Quantity {
  readonly kind: 'number' | 'ordinal' | 'clock' | 'month' | 'weekday' | 'date';
  /** For a clock, minutes since midnight. For a date, 100 times the month, plus the day. */
  readonly amount: number;
  /** The amount without its "million" or its "pm". */
  readonly bare?: number;
  /** How many tokens it takes. */
  readonly length: number;
}

const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const ODD_ORDINALS = new Map(
  Object.entries({
    ground: 'zero',
    first: 'one',
    second: 'two',
    third: 'three',
    fifth: 'five',
    eighth: 'eight',
    ninth: 'nine',
    twelfth: 'twelve',
  }),
);
const MULTIPLES = new Map(
  Object.entries({ hundred: 100, thousand: 1e3, k: 1e3, million: 1e6, billion: 1e9 }),
);
const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );
const WEEKDAYS = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ');

export function quantityAt(
  tokens: readonly Token[],
  start: number,
  mayBeDate = true,
): Quantity | undefined {
  const words = tokens.slice(start, start + 8).map(({ word }) => word);
  const number = numberIn(words);
  return (mayBeDate ? dateIn(words, number) : undefined) ?? clockIn(words, number) ?? number;
}

function numberIn(words: readonly string[]): Quantity | undefined {
  const [, digits, ending] = /^(-?[\d,]+(?:\.\d+)?)(st|nd|rd|th)?$/.exec(words[0] ?? '') ?? [];
  const whole =
    digits && /\d/.test(digits)
      ? ({
          kind: ending ? 'ordinal' : 'number',
          amount: Number(digits.replaceAll(',', '')),
          length: 1,
        } as const)
      : (spelledIn(words) ?? articleIn(words));
  if (whole?.kind !== 'number') return whole;
  const first = withFraction(whole, words.slice(whole.length));

  // The unit of "$2 million" stands between its two halves.
  const at = first.length + (/^(dollars|quid|euros)$/.test(words[first.length]) ? 1 : 0);
  const multiple = MULTIPLES.get(words[at]);
  if (!multiple) return first;
  const and = words[at + 1] === 'and' ? 1 : 0;
  const rest = digits ? undefined : numberIn(words.slice(at + 1 + and));
  const tail = rest && rest.amount < multiple ? rest : undefined;
  const amount = Math.round(first.amount * multiple) + (tail?.amount ?? 0);
  return {
    kind: 'number',
    amount,
    bare: first.amount,
    length: at + 1 + (tail ? and + tail.length : 0),
  };
}

/** The "a" of "a million" and "a quarter of a mile" is a number, and so is the "half a" of a million. */
function articleIn(words: readonly string[]): Quantity | undefined {
  if (words[0] !== 'a' && words[0] !== 'half') return undefined;
  const [found, half] =
    /^(half )?a (hundred|thousand|[mb]illion|quarter of an?)\b/.exec(words.join(' ')) ?? [];
  return found ? { kind: 'number', amount: half ? 0.5 : 1, length: half ? 2 : 1 } : undefined;
}

/** "Two and a half", "two hours and a half" and "three quarters of a". */
function withFraction(whole: Quantity, after: readonly string[]): Quantity {
  const unit = unitNamed(after[0] ?? '') ? 1 : 0;
  const [, part] = /^and a (half|quarter)\b/.exec(after.slice(unit).join(' ')) ?? [];
  const { amount, length } = whole;
  if (part)
    return { ...whole, amount: amount + (part === 'half' ? 0.5 : 0.25), length: length + unit + 3 };
  const isQuarters = /^quarters? of an?\b/.test(after.join(' '));
  return isQuarters ? { ...whole, amount: amount / 4, length: length + 3 } : whole;
}

function spelledIn([word, next]: readonly string[]): Quantity | undefined {
  if (!word) return undefined;
  const cardinal = ODD_ORDINALS.get(word) ?? word.replace(/ieth$/, 'y').replace(/th$/, '');
  const kind = cardinal === word ? 'number' : 'ordinal';
  if (SMALL.includes(cardinal)) return { kind, amount: SMALL.indexOf(cardinal), length: 1 };
  if (!TENS.includes(cardinal)) return undefined;
  const amount = 20 + 10 * TENS.indexOf(cardinal);
  const ones = kind === 'number' ? spelledIn([next]) : undefined;
  return ones && ones.amount < 10
    ? { ...ones, amount: amount + ones.amount, length: 2 }
    : { kind, amount, length: 1 };
}

function clockIn(words: readonly string[], number?: Quantity): Quantity | undefined {
  if (/^(noon|midday)$/.test(words[0])) return { kind: 'clock', amount: 720, bare: 0, length: 1 };
  const suffix = /^(am|pm|noon|o'clock)$/.exec(words[1])?.[0];
  const [, hour = suffix && number?.amount, minute = 0] =
    (suffix ? /^(\d\d?)[:.](\d\d)$/ : /^(\d\d?):(\d\d)$/).exec(words[0]) ?? [];
  if (hour === undefined) return undefined;
  const written = Number(hour) * 60 + Number(minute);
  const bare = written % 720;
  const amount = suffix === 'pm' ? bare + 720 : suffix === 'am' ? bare : written;
  return { kind: 'clock', amount, bare, length: suffix ? 2 : 1 };
}

function dateIn(words: readonly string[], number?: Quantity): Quantity | undefined {
  const isDay = (day?: Quantity): day is Quantity => !!day && day.amount >= 1 && day.amount <= 31;
  if (isDay(number)) {
    const at = number.length + (words[number.length] === 'of' ? 1 : 0);
    const month = numberAmong(MONTHS, words[at]);
    return month
      ? { kind: 'date', amount: month * 100 + number.amount, length: at + 1 }
      : undefined;
  }
  const month = numberAmong(MONTHS, words[0]);
  if (month) {
    const at = words[1] === 'the' ? 2 : 1;
    const day = numberIn(words.slice(at));
    return isDay(day)
      ? { kind: 'date', amount: month * 100 + day.amount, length: at + day.length }
      : { kind: 'month', amount: month, length: 1 };
  }
  const weekday = numberAmong(WEEKDAYS, words[0].replace(/days$/, 'day'));
  return weekday ? { kind: 'weekday', amount: weekday, length: 1 } : undefined;
}

/** Counts from 1, and knows "Sep", "Sept" and "Thurs". 0 is for any other word. */
function numberAmong(names: readonly string[], word = ''): number {
  const isShort = word.length === 3 || /^(sept|tues|thurs?)$/.test(word);
  return names.findIndex((name) => name === word || (isShort && name.startsWith(word))) + 1;
}
