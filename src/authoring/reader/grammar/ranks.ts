import { LIMITS } from '../../../core/zebra/puzzle.js';
import { cued, joined, not, owner } from './build.js';
import type { Word } from './lexicon.js';
import { compare, DIRECTLY } from './orders.js';
import type { Rule } from './parser.js';
import { rule, wordings } from './rule.js';
import type { Claim, Owner } from './syntax.js';

const AT_END = owner([{ type: 'at-end' }]);

/** Owners by their place in an order: "the oldest", "second from the right", "at one end". */
export const RANKS: readonly Rule[] = [
  rule('Extreme', 'Superlative', ({ text }) => rank(text)),
  rule('Rank', 'Extreme', (extreme) => extreme),
  rule('Rank', 'most Adjective', ({ text }) => rank(text), -1),
  rule('Rank', 'least Adjective', ({ text }) => rank(text, undefined, true), -1),
  rule('Rank', 'Ordinal', ({ amount, parts }) =>
    parts.has('Value') ? undefined : rank('numbered', amount),
  ),
  rule('Rank', 'Ordinal to|from? Rank', ({ amount }, from) => countedFrom(from, amount), -2),
  rule(
    'Rank',
    'next to Rank',
    (from) => (from.type === 'rank' && from.word === 'last' ? countedFrom(from, 2) : undefined),
    -1,
  ),
  rule('Rank', 'next Superlative', ({ text }) => rank(text, 2)),
  ...wordings('Extreme', 'last', rank('last')),
  ...wordings('Rank', 'final', rank('final')),
  ...wordings('Rank', 'penultimate / last but one', rank('last', 2)),
  ...wordings('Rank', 'exact? middle|center|central', rank('middle')),
  ...wordings('Extreme', 'top|topmost|uppermost', rank('highest')),
  ...wordings('Extreme', 'bottom|bottommost', rank('lowest')),
  ...wordings('Rank', 'winner', rank('winner')),
  ...wordings('Rank', 'runner up', rank('winner', 2), -1),
  rule('Order', 'second|2nd only? to Owner', secondTo, -3),
  rule('Order', 'runner up to Owner', secondTo, -3),
  ...wordings('Rank', 'front', rank('front')),
  ...wordings('Rank', 'back|rear', rank('front', undefined, true), 1),
  ...wordings('Extreme', 'leftmost', rank('left')),
  ...wordings('Extreme', 'rightmost', rank('right')),
  ...wordings('Rank', 'odd numbered?', { type: 'odd' }),
  ...wordings('Rank', 'even numbered?', { type: 'even' }),
  rule('Rank', 'Extreme Number', anyOf, -2),
  rule('Rank', 'Number Superlative', (count, { text }) => anyOf(rank(text), count), -2),
  rule('Rank', 'first Number', (count) => anyOf(rank('numbered'), count), -2),
  rule(
    'Simple',
    'one of the Rank Nouns?',
    (ranks, nouns) =>
      ranks.type === 'rank' && ranks.count ? owner([{ ...ranks, nouns }]) : undefined,
    -1,
  ),
  rule('Rank', 'Side most', ({ text }) => rank(text)),
  rule('Rank', 'far? Side hand? end', ({ text }) => rank(text)),
  rule('Rank', 'far|extreme|very|furthest|farthest to|on? the? Side hand? end|side?', ({ text }) =>
    rank(text),
  ),
  rule('Nominal', 'last|end|very|far end? Noun? on the Side', (_, { text }) => owner([rank(text)])),
  rule('Nominal', 'Ordinal Noun? one? from the? Side end?', ({ amount }, _, { text }) =>
    owner([rank(text, amount)]),
  ),
  rule('Nominal', 'Ordinal Noun? one? on the Side', ({ amount }, _, { text }) =>
    amount === 1 ? owner([rank(text)]) : undefined,
  ),
  rule(
    'Nominal',
    'Ordinal Noun? from the Rank',
    ({ amount }, noun, from) => {
      const counted = countedFrom(from, amount);
      return counted && owner([noun ? cued(counted, { nouns: [noun.text] }) : counted]);
    },
    -2,
  ),
  rule('Nominal', 'Ordinal ( Rank ) Nouns', ({ amount }, gloss, nouns) =>
    owner([rank('numbered', amount), gloss].map((claim) => cued(claim, { nouns }))),
  ),

  ...wordings('OfTheRow', 'of the street|row|road|line', true),
  ...wordings(
    'Simple',
    `one|either of the Number? far|end|outer|outermost|corner? ends|corners|edges|extremes|extremities /
    one|either of the Number? end|outer|outermost|corner Place /
    one|an|a|either|the far? end|ends|corner|edge|border|extreme Place? /
    one end OfTheRow? or the other`,
    AT_END,
  ),
  ...wordings('Simple', 'neither end', owner([not({ type: 'at-end' })])),
  ...wordings('Simple', 'one of the Number? middle|center|inner Place', owner([{ type: 'inner' }])),
];

function rank(word: string, nth?: number, isReversed?: boolean): Claim {
  return { type: 'rank', word, nth, isReversed };
}

/** "Second to last" names no winner. */
function secondTo(winner: Owner): Claim | undefined {
  return winner.claims.some(({ type }) => type === 'value')
    ? joined('all', [rank('winner', 2), compare(DIRECTLY, { word: 'beaten' }, winner)])
    : undefined;
}

function countedFrom(from: Claim, nth: number): Claim | undefined {
  return from.type === 'rank' && !from.nth && from.word !== 'middle' ? { ...from, nth } : undefined;
}

function anyOf(from: Claim, { amount: count }: Word): Claim | undefined {
  return from.type === 'rank' && count > 1 && count < LIMITS.values
    ? { ...from, count }
    : undefined;
}
