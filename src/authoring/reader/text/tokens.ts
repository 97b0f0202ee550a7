import { endsInAbbreviation } from './passages.js';

/** A word, a number or a sign. */
export interface Token {
  /** In lower case, without accents, and in one spelling. */
  readonly word: string;
  readonly isCapital: boolean;
  readonly start: number;
  readonly end: number;
}

const TOKEN =
  /\d' ?\d\d?(?:["”″]|'')|(?:\d{1,9}[ -]?)?[¼-¾⅐-⅞]|(?<![^\s(])\d{1,9}[ -][1357]\/[248](?![\d/])|(?<=\d)\p{No}|(?<![^\s($£€])(?:\.\d{1,9}|1\/2(?= \p{L}))|(?:(?<![^\s(])[-−])?\d{1,30}(?:[.:]\d{1,30}|,\d{3}(?!\d)|,\d\d?(?= ?(?:[€$£%]|eur|kr|zł|chf))|(?<=[€$£] ?[\d.]{1,12}),\d\d(?!\d)){0,9}(?:(?:st|nd|rd|th)\b)?|[ap]\.m\b\.?|i\.e\.,?|\p{L}[\p{L}\p{M}]{0,60}(?:'\p{L}{1,30}|(?<=s)'(?= )|(?<=\b\p{Lu}{1,2})[-+#−]+(?![\p{L}\d]))?|'s\b|(?<= )[-–]+(?= )|!=|[—,;.:()!?%#&/~\p{S}\p{Nd}]/giu;
const UNIT_BEFORE_MORE =
  /(\b|\d)([ck]?m|ft|in|mi|yds?|oz|lbs?|k?g|mins?|secs?|hrs?|yrs?|pts?|mph)\.( \P{Lu}|,)/u;
const CONTRACTION =
  /^(is|are|was|were|do|does|did|has|have|had|could|would|must|wo|ca|can)(?:n'?t|(?<=can)not)$/;

const SPELLINGS = new Map(
  Object.entries({
    wo: 'will',
    ca: 'can',
    capt: 'captain',
    mount: 'mt',
    saint: 'st',
    grey: 'gray',
    centre: 'center',
    boquet: 'bouquet',
    '&': 'and',
    '=': 'is',
    '!': '.',
    '—': ',',
    '–': ',',
    '-': ',',
    '--': ',',
    $: 'dollars',
    '£': 'quid',
    '€': 'euros',
    eur: 'euros',
    '¥': 'yen',
    '¢': 'cents',
    '%': 'percent',
    '°': 'degrees',
    '#': 'number',
  }),
);

export function tokensOf(source: string): Token[] {
  const text = source
    .replace(/[‘’ʼ´′]/g, "'")
    .replace(/[０-９]/g, (digit) => digit.normalize('NFKC'));
  const tokens: Token[] = [];
  for (const { 0: typed, index: start } of text.matchAll(TOKEN)) {
    const end = start + typed.length;
    if (typed === '!' && text[end] === ')') continue;
    if (typed === '.' && isAbbreviating(text, start)) continue;
    // "The first month (i.e. May)" says no more than "the first month (May)".
    if (/^i\.e\./i.test(typed)) continue;
    const isNumberSign = /^no\. ?\d/i.test(text.slice(start, end + 3));
    const isInches = typed === 'in' && text[end] === '.' && /^\d/.test(tokens.at(-1)?.word ?? '');
    wordsIn(isNumberSign ? '#' : isInches ? 'inches' : folded(typed)).forEach((word, index) => {
      const isCapital = index === 0 && /^\p{Lu}/u.test(typed);
      tokens.push({ word: SPELLINGS.get(word) ?? word, isCapital, start, end });
    });
    // "$5" is read as it is spoken, with the unit after the number.
    if (/^\.?\d/.test(typed) && /[$£€¥] ?$/.test(text.slice(Math.max(0, start - 2), start))) {
      const [sign, number] = tokens.splice(-2);
      tokens.push({ ...number, start: sign.start }, { ...sign, end });
    }
  }
  return tokens;
}

export function wordsOf(text: string): string[] {
  return tokensOf(text).map(({ word }) => word);
}

/** The stop at `at` ends "Dr." or "ft.", and no sentence. */
function isAbbreviating(text: string, at: number): boolean {
  return (
    endsInAbbreviation(text.slice(Math.max(0, at - 8), at), text.slice(at + 1, at + 7)) ||
    UNIT_BEFORE_MORE.test(text.slice(Math.max(0, at - 6), at + 3))
  );
}

function folded(typed: string): string {
  return typed
    .normalize('NFD')
    .replace(/(?<=\p{L})\p{M}+/gu, '')
    .toLowerCase()
    .replace('−', '-')
    .replace(/^\.(?=\d)/, '0.')
    .replace(
      /^([\d.]+),(\d\d?)$/,
      (_, whole: string, cents) => `${whole.replaceAll('.', '')}.${cents}`,
    )
    .replace(/^([ap])\.m\.?/, '$1m')
    .replace(/^im+ed\w{2,5}ly$/, 'immediately')
    .replace(/^inbetween$/, 'between')
    .replace(/^n[ie]{1,2}gh?bo/, 'neighbo')
    .replace(/(?<=col|neighb|fav|flav)our/, 'or');
}

function wordsIn(word: string): string[] {
  const [, feet, inches] = /^(\d)' ?(\d+)/.exec(word) ?? [];
  if (feet) return [String(12 * Number(feet) + Number(inches)), 'inches'];
  const fraction = /[/\p{No}]/u.test(word) && decimalOf(word);
  if (fraction) return [fraction];
  const contraction = CONTRACTION.exec(word);
  if (contraction) return [contraction[1], 'not'];
  const [, owner, ending] = /^(.+)'(s?)$/.exec(word) ?? [];
  if (!owner) return [word];
  return [owner, ending && /^(that|who|there|it|s?he)$/.test(owner) ? 'is' : "'s"];
}

/** "2.5" for "2½" and "2 1/2". */
function decimalOf(word: string): string | undefined {
  const spelledOut = word.replace(/(\d)(\p{No})/u, '$1 $2').normalize('NFKC');
  const [, whole = 0, above, below] = /^(?:(\d+)[ -])?(\d)[/⁄](\d+)$/.exec(spelledOut) ?? [];
  return above && String(Number(whole) + Number(above) / Number(below));
}
