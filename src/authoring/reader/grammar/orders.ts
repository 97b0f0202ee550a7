import { exactly } from './amounts.js';
import {
  conjuncts,
  cued,
  EACH_OTHER,
  isNamed,
  joined,
  JUST_ONE,
  not,
  owner,
  ownersIn,
} from './build.js';
import type { Word } from './lexicon.js';
import type { Rule } from './parser.js';
import { rule, wordings } from './rule.js';
import type { Amount, Claim, Degree, Direction, Owner, Whom } from './syntax.js';

export const DIRECTLY: Degree = { manner: 'directly' };

/** Where one owner stands to another: "two houses left of", "older than", "over 22". */
export const ORDERS: readonly Rule[] = [
  rule('Relation', 'Order Scope?', (order, scope) => (scope ? cued(order, { scope }) : order)),
  rule('Relation', 'Scope Order', (scope, order) => cued(order, { scope })),
  rule('Relation', 'somewhere|sometime in the? Nouns Order', (nouns, order) =>
    cued(order, { topic: nouns }),
  ),
  rule('Scope', ',? in order|terms of Filler Remark?', (nouns) => ['order', ...nouns], -2),
  rule(
    'Scope',
    ',? in|at|by|on|for the? Nouns? OrderName Nouns?',
    (before = [], { text }, after = []) => [...before, text, ...after],
  ),
  rule('Filler', 'Noun Filler?', ({ text }, rest = []) =>
    rest.length < 6 ? [text, ...rest] : undefined,
  ),
  rule(
    'Filler',
    'of|in|to|from|for|on|at|the|a|his|her|their|us|off|away|out|up|down Filler?',
    (rest = []) => rest,
    1,
  ),
  rule('Filler', 'per Noun', () => []),
  // The ends of a list, as a reminder of its order: "in order of age (21 to 29)".
  ...wordings('Remark', '( Nouns? Mention Nouns? to Nouns? Mention Nouns? )', true, 1),
  ...wordings(
    'Remark',
    '(|, your left|right )|,|$ / (|, but? not necessarily directly|immediately|adjacent )|,|$',
    true,
  ),
  rule('Remark', '(|, but? not necessarily NextTo Pronoun )|,|$', () => true),

  rule('Compared', 'does|did|do|is|was? Object', (whom) =>
    ownersIn(whom).every(isSure) ? whom : undefined,
  ),
  rule(
    'Compared',
    'Owner does|did|do|is|was|has|had',
    (whom) => (isSure(whom) ? whom : undefined),
    1,
  ),
  rule('Compared', 'Owner Finite', (whom) => (isSure(whom) ? whom : undefined), 2),
  rule('Compared', 'Base Be Participle', (whom) => (isNamed(whom) ? whom : undefined), 3),
  rule(
    'Compared',
    'Base Finite Remnant',
    (whom, _, { claim }) => {
      const said = conjuncts(claim);
      const isPlain = said.length > 0 && said.every(({ type }) => type === 'value');
      return isPlain && isNamed(whom) ? { ...whom, claims: [...whom.claims, ...said] } : undefined;
    },
    3,
  ),
  rule('Compared', 'only Owner', (whom) =>
    whom.isPerson && isNamed(whom) ? joined('and', [whom, JUST_ONE]) : undefined,
  ),
  rule('Compared', 'EachOther', () => EACH_OTHER),
  ...wordings(
    'Compared',
    'all? the others|rest / all? the other Number? Nouns / everyone|everybody|anyone else',
    { type: 'the-others' },
  ),
  ...wordings('EachOther', 'each other / one another', true),

  // Before and after, by any measure.
  rule('Order', 'Degree? Direction Compared Remark?', compare),
  rule(
    'Order',
    'Direction Owner by Gap',
    (direction, whom, gap) => compare({ gap }, direction, whom),
    -1,
  ),
  rule('Order', 'Degree? Direction Owner , with Between between them?', (_, direction, whom, gap) =>
    compare({ gap }, direction, whom),
  ),
  rule(
    'Order',
    'Direction Owner , NextTo Pronoun',
    (direction, whom) => compare(DIRECTLY, direction, whom),
    -1,
  ),
  rule(
    'Order',
    'Direction Owner ,|( directly|immediately|adjacent|next door? )|$',
    (direction, whom) => compare(DIRECTLY, direction, whom),
  ),
  rule(
    'Order',
    'Direction Owner ,|( but|and? not directly|immediately|adjacent|next door? )|$',
    (direction, whom) =>
      joined('and', [compare({}, direction, whom), not(compare(DIRECTLY, direction, whom))]),
    -1,
  ),
  rule('Order', 'NextTo ,? and Direction ,? Compared', (_, direction, whom) =>
    compare(DIRECTLY, direction, whom),
  ),
  rule('Order', 'Direction ,? and NextTo ,? Compared', (direction, _, whom) =>
    compare(DIRECTLY, direction, whom),
  ),
  rule('Order', 'Degree? to|on|at Base immediate? Side hand? side?', (degree, whom, { text }) =>
    whom.topic.length === 0 && !whom.isBare && whom.claims.length > 0
      ? compare(degree, { word: text }, whom)
      : undefined,
  ),
  rule(
    'Order',
    'to|on|at Base immediate Side',
    (whom, { text }) => compare(DIRECTLY, { word: text }, whom),
    -1,
  ),
  rule('Order', 'no Than Compared', (direction, whom) => not(compare({}, direction, whom))),
  rule('Order', 'quite? as|so Adjective as Compared', ({ text }, whom) =>
    compare({ manner: 'as' }, { word: text }, whom),
  ),
  rule('Order', 'quite? as|so well|good as Compared', (whom) =>
    compare({ manner: 'as' }, { word: 'better' }, whom),
  ),
  rule('Order', 'quite? as|so much|many Nouns? as Compared', (nouns, whom) =>
    compare({ manner: 'as' }, { word: 'more', nouns }, whom),
  ),
  rule('Order', 'quite? as|so far to? the? Side as Compared', ({ text }, whom) =>
    compare({ manner: 'as' }, { word: text }, whom),
  ),
  rule('Order', 'Gap Base senior', (gap, whom) => compare({ gap }, { word: 'older' }, whom)),
  rule('Order', 'Gap Base junior', (gap, whom) => compare({ gap }, { word: 'younger' }, whom)),
  rule('Owner', 'a|an Degree? Than Compared Scope?', (degree, direction, whom, scope) =>
    direction.nouns?.length
      ? owner([cued(compare(degree, direction, whom), scope ? { scope } : {})])
      : undefined,
  ),
  rule(
    'Owner',
    'the Ordinal Place Direction Compared',
    ({ amount }, { text }, direction, whom) =>
      owner([compare({ gap: exactly(amount, [text]) }, direction, whom)]),
    -1,
  ),
  rule('Owner', 'the next Place Direction Compared', ({ text }, direction, whom) =>
    owner([compare({ gap: exactly(1, [text]) }, direction, whom)]),
  ),
  rule(
    'Owner',
    'the Measure Manner? Direction Compared',
    ({ text }, _, direction, whom) =>
      /^(day|night|week|month|year|hour|floor)$/.test(text)
        ? owner([compare({ gap: exactly(1, [text]) }, direction, whom)])
        : undefined,
    -2,
  ),

  rule('Degree', 'Gap in the? line|queue', (gap) => ({ gap }), -2),
  rule('Degree', 'Manner Remark?', (manner) => manner),
  rule('Degree', 'Gap directly|immediately?', (gap) => ({ gap })),
  ...wordings('Manner', 'directly|immediately|just|exactly|right', DIRECTLY),
  ...wordings('Manner', 'somewhere|sometime|somewhat|anywhere / some time|where', {
    manner: 'somewhere',
  }),
  ...wordings('Manner', 'some amount', { manner: 'somewhere' }, -1),
  ...wordings('Manner', 'much|far|slightly|well|way / a lot|little|bit', { manner: 'much' }, -1),

  rule('Direction', 'Than', (direction) => ({ ...direction, hasThan: true })),
  rule('Than', 'Comparative Filler? than', ({ text }, nouns = []) => ({ word: text, nouns })),
  rule('Than', 'Comparative Scope than', ({ text }, scope) => ({ word: text, scope }), -1),
  rule('Than', 'more Adjective Nouns? than', ({ text }, nouns) => ({ word: text, nouns }), -1),
  rule(
    'Than',
    'less Adjective Nouns? than',
    ({ text }, nouns) => ({ word: text, nouns, isReversed: true }),
    -1,
  ),
  ...wordings('Than', 'further|farther up than', { word: 'further up' }, -1),
  ...wordings('Than', 'further|farther down than', { word: 'further down' }, -1),
  ...wordings('Than', 'closer|nearer to? the surface than', { word: 'shallower' }, -1),
  rule('Direction', 'OnSide of|from|to', (word) => ({ word })),
  rule('Direction', 'to? Side of|from|to', ({ text }) => ({ word: text })),
  rule('Direction', 'to|on|at the immediate|direct Side of', ({ text }) => ({
    word: text,
    ...DIRECTLY,
  })),
  rule(
    'Direction',
    'further|farther|more|closer|nearer to? the? Side end? than|of',
    ({ text }) => ({
      word: text,
      manner: 'somewhere',
    }),
  ),
  rule('Direction', 'further|farther? to? the? Compass of|than', ({ text }) => ({ word: text })),
  rule('OnSide', 'to|on|at the|his|her|its|their Side hand? side? Remark?', ({ text }) => text),
  ...directions({
    before: 'before / prior to / preceding',
    after: 'after|following',
    ahead: 'ahead of / a head of / in front of',
    behind: 'behind',
    above: 'above / upstairs from|of / up from',
    below: 'below|beneath|underneath|under / downstairs from|of / down from',
    clockwise: 'clockwise from|of',
    anticlockwise: 'anticlockwise|counterclockwise from|of / counter|anti clockwise from|of',
  }),
  ...wordings('Direction', 'beaten|outranked by', { word: 'beaten' }, -1),
  ...wordings('Direction', 'followed by', { word: 'before' }, -1),
  ...wordings('Direction', 'preceded by', { word: 'after' }, -1),
  rule('OrderVerb', 'directly|immediately OrderVerb', (verb) => ({
    ...verb,
    word: verb.word.replace('follows', 'after'),
    ...DIRECTLY,
  })),
  ...wordings('OrderVerb', 'beat|beats|outrank|outranks|outranked|defeated', { word: 'beat' }),
  ...wordings('OrderVerb', 'lose|loses|lost out? to', { word: 'beaten' }, -1),
  ...wordings('OrderVerb', 'precede|precedes|preceded|predate|predates|predated', {
    word: 'before',
  }),
  ...wordings('OrderVerb', 'follow|follows|followed|postdates|postdated', { word: 'follows' }),
  ...wordings('OrderVerb', 'trail|trails|trailed', { word: 'behind', verbs: ['finished'] }),
  ...wordings('OrderVerb', 'outscore|outscores|outscored', { word: 'more', verbs: ['scored'] }),
  ...wordings('OrderVerb', 'outweigh|outweighs|outweighed', { word: 'heavier' }),
  ...wordings('OrderVerb', 'outearn|outearns|outearned|outspent', {
    word: 'more',
    verbs: ['earned'],
  }),

  // Bounds on one amount: "over 22", "by Wednesday".
  rule('Order', 'over Base', (whom) => bound('over', whom)),
  rule('Order', 'under Base', (whom) => bound('under', whom), -1),
  rule('Order', 'at least Base', (whom) => bound('least', whom)),
  rule('Order', 'at most Base', (whom) => bound('most', whom)),
  rule('Order', 'Base at the? least', (whom) => bound('least', whom)),
  rule('Order', 'Base at the? most', (whom) => bound('most', whom)),
  rule('Order', 'Preposition? Moment at the earliest', (_, moment) =>
    not(compare({}, { word: 'before' }, amountOf(moment))),
  ),
  rule('Order', 'Preposition? Moment at the latest', (_, moment) =>
    not(compare({}, { word: 'after' }, amountOf(moment))),
  ),
  rule('Order', 'up to Base', (whom) => bound('most', whom), -1),
  rule('Order', 'Preposition? Base or Comparative', (_, whom, { text }) =>
    whom.isBare && !whom.isPerson
      ? not(compare({}, { word: text, isReversed: true }, whom))
      : undefined,
  ),
  rule('Order', 'by Moment', (moment) => not(compare({}, { word: 'after' }, amountOf(moment)))),
  rule('Order', 'on|at|in or Direction Base', (direction, whom) =>
    not(compare({}, { ...direction, isReversed: true }, whom)),
  ),
];

export function compare(degree: Degree | undefined, direction: Direction, whom: Whom): Claim {
  if (whom.type === 'the-others' && !degree?.gap) return { type: 'rank', ...direction };
  return { type: 'compare', ...direction, ...degree, whom };
}

function directions(table: Readonly<Record<string, string>>): Rule[] {
  return Object.entries(table).flatMap(([word, patterns]) =>
    wordings('Direction', patterns, { word }),
  );
}

/** In "next to Ben in the red house", either of them may be in the red house. */
function isSure({ claims, pronoun, quantifier, isBare, hasAdjunct }: Owner): boolean {
  const isCounted = typeof quantifier === 'object';
  return (claims.length > 0 || !!pronoun || isCounted) && !(isBare && hasAdjunct);
}

function amountOf({ mention = 0 }: Word): Owner {
  return owner([{ type: 'value', mention }], { isBare: true });
}

function bound(kind: Amount['bound'], whom: Owner): Claim | undefined {
  if (!whom.isBare || whom.isPerson || whom.claims.length !== 1) return undefined;
  const beyond = compare(
    {},
    { word: 'over', isReversed: kind === 'under' || kind === 'least' },
    whom,
  );
  return kind === 'over' || kind === 'under' ? beyond : not(beyond);
}
