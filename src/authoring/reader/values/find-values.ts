import type { Span } from '../../../core/zebra/public-text.js';
import { isReserved } from '../grammar/open-words.js';
import { unitNamed } from '../lists/measures.js';
import { quantityAt, type Quantity } from '../lists/quantity.js';
import type { Scale } from '../lists/scale.js';
import type { ValueList } from '../lists/value-lists.js';
import { ARTICLE, isContent, mayBeVerb, PLACE, PREPOSITION } from '../text/english.js';
import { tokensOf, wordsOf, type Token } from '../text/tokens.js';
import { MOST_TOKENS, QUALIFIED, type Mention, type Sentence, type Term } from './sentence.js';
import type { Match, ValueIndex } from './value-index.js';
import { singular } from './word-forms.js';

/** Finds every value and every number in a clue, the longest first. */
export function findValues(
  text: string,
  lists: readonly ValueList[],
  valueIndex: ValueIndex,
): Sentence {
  const all = tokensOf(text);
  const tokens = all.slice(0, MOST_TOKENS);
  const terms: Term[] = [];
  const mentions: Mention[] = [];
  const unread: Span[] = [];
  const termOf = ({ word, ...token }: Token): Term => ({
    ...token,
    text: word,
    typed: text.slice(token.start, token.end),
  });

  for (let at = 0; at < tokens.length;) {
    const { start } = tokens[at];
    const found = valueAt(tokens, at, lists, valueIndex);
    if (!found) {
      const isDoubled =
        /^(the|is|of|to|in)$/.test(tokens[at].word) && tokens[at].word === tokens[at - 1]?.word;
      if (/^\d/.test(tokens[at].word)) unread.push({ start, end: tokens[at].end });
      else if (!isDoubled) terms.push(termOf(tokens[at]));
      at++;
      continue;
    }
    const own = tokens.slice(at, at + found.length);
    const last = own[own.length - 1];
    const typed = text.slice(start, last.end).replace(/['’]s$/, '');
    const qualifier = qualifierAt(tokens, at + found.length, lists, found.options);
    terms.push({ ...termOf(own[0]), typed, end: last.end, mention: mentions.length });
    if (found.quantity)
      terms.push(
        ...own
          .slice(1)
          .filter(({ word }) => unitNamed(word))
          .map(termOf),
      );
    mentions.push({
      ...found,
      typed,
      end: start + typed.length,
      isPossessor: tokens[at + found.length]?.word === "'s",
      ...(qualifier && { options: qualifier.options, isLoose: false, phrase: QUALIFIED }),
    });
    at += found.length + (qualifier?.length ?? 0);
    // The stop of "Park Ave. is" or "Zing! costs" belongs to the name.
    const goesOn = /^[.!?]["”]?(,|['’]s| \p{Ll})/u.test(text.slice(last.end, last.end + 4));
    const isName = last.isCapital && (own.length > 1 || text[last.end] !== '.');
    if (goesOn && isName && tokens[at]?.start === last.end) at++;
  }
  const outline = terms.map((term) =>
    term.mention === undefined ? term.text : `@${term.mention}`,
  );
  return { terms, text: outline.join(' '), mentions, unread, isCut: all.length > tokens.length };
}

function valueAt(
  tokens: readonly Token[],
  at: number,
  lists: readonly ValueList[],
  valueIndex: ValueIndex,
): (Match & { quantity?: Quantity }) | undefined {
  const name = valueIndex.matchAt(tokens, at);
  const hasDates = lists.some(({ scale }) =>
    /date|month|weekday/.test(scale?.quantities?.[0].kind ?? ''),
  );
  const quantity = quantityAt(tokens, at, hasDates);
  if (
    quantity &&
    quantity.length >= (name?.length ?? 0) &&
    isMeantAsQuantity(tokens, at, quantity, lists)
  ) {
    const size = lists[0].values.length;
    const options = lists.flatMap(({ scale }, list) =>
      indicesOf(quantity, scale).map((index) => list * size + index),
    );
    if (quantity.length === name?.length)
      options.push(...name.options.filter((value) => !options.includes(value)));
    if (options.length > 0 || !/month|weekday/.test(quantity.kind))
      return { options, quantity, length: quantity.length };
  }
  if (name) return isPartOfLabel(tokens, at, name, lists) ? undefined : name;

  const loose = isReserved(tokens[at].word) ? undefined : valueIndex.looseMatchAt(tokens, at);
  // In "the house is painted red", the hobby of painting is not meant.
  const object = at + (ARTICLE.test(tokens[at + 1]?.word) ? 2 : 1);
  const isVerb =
    loose?.isLoose && /(s|ed|ing)$/.test(tokens[at].word) && valueIndex.matchAt(tokens, object);
  return isVerb ? undefined : loose;
}

/** "One", "second", "sat" and "may" are often other words. */
function isMeantAsQuantity(
  tokens: readonly Token[],
  at: number,
  { kind, length }: Quantity,
  lists: readonly ValueList[],
): boolean {
  const { word, isCapital } = tokens[at];
  const [last = '', next = ''] = [tokens[at - 1]?.word, tokens[at + 1]?.word];
  if (length > 1) return true;
  if (kind === 'month' || kind === 'weekday')
    return isCapital || word.length > 3 || PREPOSITION.test(last);
  if (word === 'ground') return next === 'floor' || (/^[.,]?$/.test(next) && last === 'on');
  if (word === 'second') return !/^(\d|one$|a$)/.test(last) || PLACE.test(next);
  if (word === 'first')
    return (
      !/^names?$/.test(next) &&
      !(
        /^(was|were|who|that)$/.test(last) &&
        (mayBeVerb(next) || /^(seen|set|built|met)$/.test(next)) &&
        isContent(next)
      )
    );
  // The 9 of "K-9" and the 3 of "MP3" are parts of words.
  if (
    last.length < 3 &&
    tokens[at - 1]?.isCapital &&
    tokens[at].start - tokens[at - 1].end < 2 &&
    /^\d/.test(word) &&
    isContent(last)
  ) {
    return lists.some(({ scale }) => scale?.affixes.includes(last));
  }
  if (word !== 'one') return true;
  const isLabel = (other: string): boolean =>
    lists.some(
      ({ scale, labelWords }) =>
        scale && [...labelWords, ...scale.affixes].some((own) => singular(own) === singular(other)),
    );
  const isCounting =
    !!unitNamed(next) || (isLabel(next) && !/^(the|,)$/.test(last) && !next.endsWith('s'));
  const isNumbering =
    (last === 'number' || (isLabel(last) && !/\d/.test(tokens[at - 2]?.word ?? ''))) &&
    !/^(who|that|with)$/.test(next) &&
    !/^(of|between)$/.test(tokens[0].word);
  return isCounting || isNumbering;
}

function indicesOf(said: Quantity, scale?: Scale): number[] {
  const isWhole = (kind: string): boolean => kind === 'number' || kind === 'ordinal';
  const tests: ((listed: Quantity) => boolean)[] = [
    ({ kind, amount }) =>
      amount === said.amount &&
      (kind === said.kind ||
        (isWhole(kind) &&
          isWhole(said.kind) &&
          (kind === 'ordinal' ||
            !!scale?.measures.some((measure) => /street|rank|floor|elapsed/.test(measure))))),
    // Shorter ways to say it: "at 3" for 3 pm, "the 10th" or "June" for June 10, "4 million" for 4.
    ({ kind, amount, bare }) => {
      if (kind === 'date')
        return said.kind === 'month'
          ? Math.floor(amount / 100) === said.amount
          : said.kind === 'ordinal' && amount % 100 === said.amount;
      if (kind !== 'clock')
        return (
          kind === 'number' &&
          said.kind === kind &&
          amount === said.bare &&
          said.amount >= amount * 1000 &&
          bare === undefined
        );
      if (said.kind === 'number')
        return bare === (said.amount % 12) * 60 && said.amount <= 12 && said.amount > 0;
      return said.kind === kind && bare === said.bare && (amount === bare || said.amount === bare);
    },
  ];
  const found = tests.map(
    (test) => scale?.quantities?.flatMap((listed, index) => (test(listed) ? index : [])) ?? [],
  );
  return found.find(({ length }) => length === 1) ?? [];
}

/** With a list called "Gold medals", "gold medals" does not mention the colour. */
function isPartOfLabel(
  tokens: readonly Token[],
  at: number,
  { length }: Match,
  lists: readonly ValueList[],
): boolean {
  return lists.some(
    ({ labelWords }) =>
      labelWords.length > length &&
      labelWords.every(
        (word, index) => singular(word) === singular(tokens[at + index]?.word ?? ''),
      ),
  );
}

/** The "(Hair)" of "red (Hair)". */
function qualifierAt(
  tokens: readonly Token[],
  at: number,
  lists: readonly ValueList[],
  options: readonly number[],
): Match | undefined {
  if (tokens[at]?.word !== '(') return undefined;
  for (const value of options) {
    const { name } = lists[Math.floor(value / lists[0].values.length)];
    const wanted = ['(', ...wordsOf(name), ')'];
    if (
      wanted.every((word, index) => singular(word) === singular(tokens[at + index]?.word ?? ''))
    ) {
      return { options: [value], length: wanted.length };
    }
  }
  return undefined;
}
