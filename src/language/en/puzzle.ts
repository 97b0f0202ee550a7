import type { Language } from '../zebra/language.js';

/** A place at a round table. */
export const ENGLISH_PLACES = { place: '{category} {}', inPlace: 'is in {category} {}' };

function negated(phrase: string): string {
  const [verb] = phrase.split(' ');
  const rest = phrase.slice(verb.length);
  if (/^(is|was|can|will)$/.test(verb)) return `${verb} not${rest}`;
  if (verb === 'had') return `did not have${rest}`;
  if (!verb.endsWith('s')) return `is not the one who ${phrase}`;
  const base = verb
    .replace(/^has$/, 'have')
    .replace(/(..)ies$/, '$1y')
    .replace(/(ch|sh|ss|x|zz|o)es$|s$/, '$1');
  return `does not ${base}${rest}`;
}

/** The English topics are what every language falls back on, and come with the generator. */
export const ENGLISH: Language = {
  grammar: {
    negated,
    contracted: (sentence) => sentence,
    repeated: ['the', 'house'],
    and: 'and',
    or: 'or',
    nor: 'or',
    numbers: 'zero one two three four five six seven eight nine'.split(' '),
    decimalMark: '.',
  },
  clues: {
    title: 'Logic Puzzle',
    streetStory: '{count} houses stand in a row, numbered from left to right.',
    story: 'There are {count} sets to put together.',
    rules:
      'Each has one thing from every category, and no two have the same: use the clues to work out who has what.',
    whoDoes: 'the person who {}',
    isWho: 'is {}',
    personWith: 'the person with {}',
    goesWith: 'goes with {}',
    quoted: '“{}”',
    qualified: '“{}” ({category})',
    order: 'in order of {category}',
    orderWithEnds: 'in order of {category} ({first} to {last})',
    example: ', as from {first} to {last}',
    untrue: 'it is not true that {}',
    eitherValue: 'either {}',
    either: '{a} either {b} or {c}, but not both',
    eitherWho: '{a} is either {b} or {c}, but not both',
    neither: 'neither {b} nor {c} {a}',
    neitherApart: 'neither {b} nor {c} {a}, and they are not the same person',
    pairs: 'of {a} and {b}, one {c} and the other {d}',
    pairsOfValues: 'of {a} and {b}, one {c} and the other {d}',
    allDifferent: '{} are all different people',
    noneTogether: 'no two of {} go together',
    eitherEnd: '{verb} either {one} or {other}',
    neitherEnd: '{verb} neither {one} nor {other}',
    inOrder: '{verb} {one} but {other}',
  },
  ending: { question: 'Who {does}?', answer: '{who} {does}.' },
  houses: {
    name: 'House',
    house: 'house {}',
    who: 'the person in house {}',
    does: 'lives in house {}',
    valueDoes: 'is in house {}',
    houseDoes: 'is number {}',
    lives: 'lives',
    stands: 'is',
    unit: ['{} house', '{} houses'],
    thereIs: ['there is', 'there are'],
  },
  street: {
    before: '{a} {lives} somewhere to the left of {b}',
    after: '{a} {lives} somewhere to the right of {b}',
    'before-by': '{a} {lives} to the left of {b}, with exactly {between} between them',
    'after-by': '{a} {lives} to the right of {b}, with exactly {between} between them',
    'just-before': [
      '{a} {lives} directly to the left of {b}',
      '{a} {lives} immediately to the left of {b}',
    ],
    'just-after': [
      '{a} {lives} directly to the right of {b}',
      '{a} {lives} immediately to the right of {b}',
    ],
    'next-to': ['{a} {lives} next to {b}', '{a} {lives} next door to {b}'],
    apart: '{thereIs} exactly {between} between {a} and {b}',
    first: '{a} {lives} at the left end of the street',
    last: '{a} {lives} at the right end of the street',
    'at-end': '{a} {lives} at one end of the street',
    'not-at-end': '{a} {lives} at neither end of the street',
    between: '{a} {lives} somewhere between {b} and {c}, in either order',
    'between-in-order': '{a} {lives} somewhere between {b} on the left and {c} on the right',
  },
  ranking: {
    before: '{a} comes somewhere before {b} {order}',
    after: '{a} comes somewhere after {b} {order}',
    'before-by': '{a} is exactly {gap} less than {b} in {category}{example}',
    'after-by': '{a} is exactly {gap} more than {b} in {category}{example}',
    'just-before': '{a} comes directly before {b} {order}',
    'just-after': '{a} comes directly after {b} {order}',
    'next-to': '{a} comes directly before or directly after {b} {order}',
    apart: '{a} and {b} are exactly {gap} apart in {category}{example}',
    first: '{a} comes first {order}',
    last: '{a} comes last {order}',
    'at-end': '{a} comes either first or last {order}',
    'not-at-end': '{a} comes neither first nor last {order}',
    between: '{a} comes somewhere between {b} and {c} {order}, either way round',
    'between-in-order': '{a} comes somewhere after {b} and somewhere before {c} {order}',
  },
  topics: {},
};
