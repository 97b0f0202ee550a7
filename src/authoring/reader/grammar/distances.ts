import { PLACE } from '../text/english.js';

import { exactly } from './amounts.js';
import { cued, described, EACH_OTHER, joined, not, owner, saysOf } from './build.js';
import { compare, DIRECTLY } from './orders.js';
import type { Rule } from './parser.js';
import { guessed, rule, wordings } from './rule.js';
import type { Amount, Claim, Degree, Owner, Predicate, Whom } from './syntax.js';

/** Orders with no direction: "next to", "two houses from", "between", and also ratios and sums. */
export const DISTANCES: readonly Rule[] = [
  ...wordings(
    'NextTo',
    'next door? to / beside|alongside / adjacent to / side by side with / neighbors with',
    true,
  ),
  rule('Order', 'directly|immediately|right|just|exactly? NextTo Compared', (_, whom) => ({
    type: 'next-to',
    whom,
  })),
  rule(
    'Order',
    'directly|immediately Direction or directly|immediately? Direction Compared',
    (a, b, whom) =>
      /^(before after|after before|left right|right left|above below|below above)$/.test(
        `${a.word} ${b.word}`,
      )
        ? { type: 'next-to', whom }
        : undefined,
  ),
  ...wordings(
    'Order',
    'side by side / next door / adjacent houses? / next|direct|immediate? door? neighbors of? EachOther?',
    { type: 'next-to', whom: EACH_OTHER },
  ),
  rule('Order', 'in|on|at adjacent|neighboring|consecutive Unit', ({ text, parts }) =>
    parts.has('Place')
      ? { type: 'next-to', whom: EACH_OTHER }
      : apart(exactly(1, [text]), EACH_OTHER),
  ),
  ...wordings('Neighbor', 'next|direct|immediate? door? neighbor', ''),
  rule('Neighbor', 'Side hand? neighbor', ({ text }) => text),
  rule('Owner', 'Determiner? Neighbor of|to Owner', (_, side, whom) =>
    owner([neighborOf(whom, side)]),
  ),
  rule('Owner', 'one of Base neighbors', (whom) => owner([neighborOf(whom, '')])),
  rule(
    'Clause',
    'Base next|direct|immediate? door? Number? neighbors are|were Owners',
    (whom, _, all) => saysOf(all, { claim: neighborOf(whom, '') }),
  ),
  ...wordings(
    'Predicate',
    'has|had only|just|exactly? one neighbor',
    { claim: { type: 'at-end' } },
    -1,
  ),
  rule('Predicate', 'has|had only|just one neighbor ,|: Owner', (whom) => onlyNeighbor(whom), -1),
  rule('Clause', "Simple 's only neighbor Be Owner", (one, _, whom) =>
    saysOf(one, onlyNeighbor(whom)),
  ),
  rule('Predicate', 'has|had Owner on one side and Owner on the other', (a, b) => ({
    claim: between(DIRECTLY, a, b),
  })),
  ...wordings(
    'Predicate',
    'has|had neighbors|people|someone on both|each|either side|sides of? him|her|them?',
    { claim: not({ type: 'at-end' }) },
  ),
  rule(
    'Clause',
    'Owners are|were|live|lived|sit|sat|stand|stood at|on opposite ends OfTheRow?',
    (both) =>
      joined('and', [
        saysOf(both, { claim: { type: 'at-end' } }),
        saysOf(both, { claim: { type: 'different', count: 2 } }),
      ]),
  ),
  rule('Owner', 'Base Neighbor Modifiers?', (whom, side, modifier) =>
    whom.isBare ? undefined : described(owner([neighborOf(whom, side)]), modifier),
  ),
  ...wordings('Opposite', 'opposite to|from? / across from', true),
  ...wordings('Opposite', 'across the table from', true, -1),
  rule('Order', 'directly|right|exactly? Opposite Compared', (_, whom) => ({
    type: 'opposite',
    whom,
  })),
  rule('Order', 'Gap away|apart|down|along|over from Compared', apart),
  rule(
    'Order',
    'Gap from Compared',
    (gap, whom) => (gap.units.some((unit) => PLACE.test(unit)) ? apart(gap, whom) : undefined),
    -1,
  ),
  rule(
    'Order',
    'either? on? the Measure before or on? the? Measure? after Compared',
    ({ text }, _, whom) => apart(exactly(1, [text]), whom),
    -2,
  ),
  rule(
    'Owner',
    'the Ordinal Place from Compared',
    ({ amount }, { text }, whom) => owner([apart(exactly(amount, [text]), whom)]),
    -1,
  ),
  rule('Order', 'Gap apart', (gap) => apart(gap, EACH_OTHER)),
  rule('Order', 'within Gap of|from Compared', (gap, whom) =>
    apart({ ...gap, bound: 'most' }, whom),
  ),
  rule('Order', 'separated by Between', (gap) => apart(gap, EACH_OTHER), -1),
  rule('Order', 'separated from Owner by Between', (whom, gap) => apart(gap, whom), -1),
  rule('Order', 'with Between between them', (gap) => apart(gap, EACH_OTHER)),

  rule('Order', 'Manner? in? between Owner and Owner InOrder?', between),
  rule(
    'Relation',
    'Manner? in? between Owner and Owner Scope InOrder',
    (manner, a, b, scope, isInOrder) => cued(between(manner, a, b, isInOrder), { scope }),
  ),
  rule('Order', 'Manner? in the middle of Owner and Owner InOrder?', between, -1),
  rule('Order', 'Manner? in? between Owner on the left and Owner on the right', (manner, a, b) =>
    between(manner, a, b, true),
  ),
  rule('Order', 'flanked by Owner and Owner', (a, b) => between(DIRECTLY, a, b)),
  ...wordings('InOrder', ',|(? in that|this order ,|)?', true),
  // A misspelt "that".
  ...guessed(rule('InOrder', ',? in Noun order', () => true, 1)),
  ...wordings('InOrder', ',? in either|any|some order / ,? either way round', false),

  // Ratios and sums.
  rule('Order', 'exactly? Factor as many|much? Nouns? as Compared', (factor, nouns = [], whom) => ({
    type: 'ratio',
    factor,
    word: 'more',
    nouns,
    whom,
  })),
  rule(
    'Order',
    'exactly? Factor as many? Nouns? Adjective as Compared',
    (factor, _, { text }, whom) => ({ type: 'ratio', factor, word: text, whom }),
    -1,
  ),
  rule(
    'Order',
    'exactly? Factor Owner',
    (factor, whom) => ({ type: 'ratio', factor, word: 'more', nouns: whom.topic, whom }),
    1,
  ),
  rule('Order', 'a total|sum of Amount', (total) => ({ type: 'sum', total })),
  rule(
    'Order',
    'a combined|total Nouns of Amount',
    (nouns, total) => ({ type: 'sum', total, nouns }),
    -1,
  ),
  rule('Order', 'Amount Together', (total) => ({ type: 'sum', total })),
  ...wordings('Together', 'in total|all / combined|together|altogether / between them', true),
];

/** A neighbour of somebody, on one side or on either. `isInverse` says that the other is the neighbour. */
export function neighborOf(whom: Whom, side: string, isInverse = false): Claim {
  return side
    ? compare(DIRECTLY, { word: side, isReversed: isInverse }, whom)
    : { type: 'next-to', whom };
}

function onlyNeighbor(whom: Whom): Predicate {
  return { claim: joined('and', [{ type: 'at-end' }, { type: 'next-to', whom }]) };
}

function apart(gap: Amount, whom: Whom): Claim {
  return { type: 'apart', gap, whom };
}

function between(degree: Degree | undefined, a: Owner, b: Owner, isInOrder = false): Claim {
  if ([a, b].some(({ claims }) => claims[0]?.type === 'number'))
    return joined('all', [
      compare({}, { word: 'over' }, a),
      compare({}, { word: 'over', isReversed: true }, b),
    ]);
  return { type: 'between', ends: [a, b], isInOrder, isTight: degree?.manner === 'directly' };
}
