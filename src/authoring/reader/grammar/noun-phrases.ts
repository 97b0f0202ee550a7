import { PERSON, TITLE } from '../text/english.js';
import {
  cued,
  described,
  is,
  isNamed,
  isOrder,
  joined,
  not,
  oneOf,
  owner,
  valueOf,
} from './build.js';
import type { Word } from './lexicon.js';
import { clauseOf, withSubject } from './modifiers.js';
import type { Rule } from './parser.js';
import { coordination, rule, wordings } from './rule.js';
import type { Amount, Claim, Conjunction, Owner, Predicate, Whom } from './syntax.js';

const MOST_NOUNS = 6;
const SOMEBODY = owner([], { isPerson: true });

/** Who a sentence is about: "the 7-year-old", "Ada's cat", "the vet who is not Ben". */
export const NOUN_PHRASES: readonly Rule[] = [
  rule('Nouns', 'Noun Nouns?', ({ text }, rest = []) =>
    rest.length < MOST_NOUNS ? [text, ...rest] : undefined,
  ),

  // The words around a head, in any order: "tall red Ford driver".
  rule('Head', 'Value', ownerOf),
  rule('Head', 'Noun', ({ text, isPerson }) =>
    owner([], { topic: [text], isPerson: isPerson || undefined }),
  ),
  rule('Head', 'Group', ({ text, group = [], isPerson }) =>
    owner([{ type: 'group', values: group }], {
      isPerson: isPerson || undefined,
      quantifier: /(?<!s|door)s$|men$/.test(text) ? 'every' : undefined,
    }),
  ),
  rule('Head', 'Unlisted', ({ mention = 0 }) => owner([{ type: 'number', mention }])),
  rule('Nominal', 'Head', (head) => head),
  rule('Nominal', 'Head one|ones', (head) => head),
  rule('Nominal', 'Head very? Nominal', compound),
  rule(
    'Nominal',
    'Noun , Nominal',
    ({ text }, rest) => (isNamed(rest) ? compound(owner([], { topic: [text] }), rest) : undefined),
    3,
  ),
  rule('Nominal', 'very|many|several Nominal', (rest) => rest),
  rule('Nominal', 'Rank one?', (rank) => owner([rank])),
  rule('Nominal', 'Rank Nominal', ranked),
  rule('Nominal', 'Rank of the Group', (rank, group) => ranked(rank, oneOf(group))),
  // "The first girl" need not be the first of all.
  rule(
    'Nominal',
    'Ordinal Group',
    ({ amount: nth }, group) => ranked({ type: 'rank', word: 'numbered', nth }, oneOf(group)),
    -2,
  ),
  rule(
    'Nominal',
    'Rank number|amount of Nouns',
    (rank, nouns) => owner([cued(rank, { nouns })]),
    -1,
  ),

  rule('Simple', 'Nominal', bare),
  rule('Simple', 'Determiner Nominal', (_, nominal) => nominal),
  rule(
    'Simple',
    'the Value Nouns?',
    (value, nouns = []) =>
      value.isRole && nouns.every((noun) => /^(years?|old)$/.test(noun))
        ? owner([valueOf(value)], { isPerson: true })
        : undefined,
    -1,
  ),
  rule('Simple', 'Possessive Nominal', (_, nominal) => ({ ...nominal, pronoun: 'possessive' })),
  rule('Simple', 'no Nominal', (nominal) => ({ ...nominal, quantifier: 'no' })),
  rule('Simple', 'none of the Nominal', (nominal) => ({ ...nominal, quantifier: 'no' })),
  rule('Simple', 'neither Group', (group) => ({ ...oneOf(group), quantifier: 'no' })),
  rule('Simple', 'every|each|all|both of? the? Nominal', (nominal) => ({
    ...nominal,
    quantifier: 'every',
  })),
  rule('Simple', 'one of the Group', oneOf),
  rule(
    'Simple',
    'one Noun',
    ({ text, isPerson }) => (isPerson ? { ...SOMEBODY, topic: [text] } : undefined),
    1,
  ),
  rule('Simple', 'one Value', (value) => owner([valueOf(value)]), 2),
  rule('Simple', 'one of the|his|her|their Nouns', () => owner(), 1),
  rule('Simple', 'all|some of? Possessive Nominal', (_, nominal) => nominal),
  rule('Simple', 'the other Nouns? one? , Value ,|$', (_, name) =>
    owner([valueOf(name), not(is(owner([], { pronoun: 'object' })))], { isPerson: name.isPerson }),
  ),
  rule(
    'Simple',
    'Count of them|the Number? Nouns?',
    (count) => owner([], { quantifier: count.numbers[0] === 0 ? 'no' : count }),
    2,
  ),
  rule('Simple', 'Count other Nouns', (count) => owner([], { quantifier: count }), 2),
  rule(
    'Simple',
    'Count Noun',
    (count, { text }) => (PERSON.test(text) ? owner([], { quantifier: count }) : undefined),
    2,
  ),

  rule('Simple', 'Pronoun', (pronoun) => pronoun),
  ...wordings('Simple', 'his|hers|theirs', owner([], { pronoun: 'possessive' }), 2),
  ...wordings('Simple', 'the one / something', owner()),
  ...wordings('Simple', 'someone|somebody|anyone|anybody', SOMEBODY),
  ...wordings(
    'Simple',
    'nobody|noone|none / no one / none of them',
    owner([], { quantifier: 'no' }),
  ),
  ...wordings('Simple', 'everyone|everybody', owner([], { quantifier: 'every' })),
  ...wordings('Pronoun', 'he|she|they|it / he or|/ she', owner([], { pronoun: 'subject' })),
  ...wordings('Pronoun', 'him|her|them', owner([], { pronoun: 'object' })),
  ...wordings('Pronoun', 'i|me|mine', owner([], { pronoun: 'speaker' })),
  ...wordings('Pronoun', 'we|us|you', owner([], { pronoun: 'narrator' })),
  rule('Simple', 'my Nominal', (nominal) => ({ ...nominal, pronoun: 'speaker' }), -1),

  rule('Possession', "'s Nominal? Possession?", (thing = owner(), next) =>
    next ? possessed(thing, next) : thing,
  ),
  rule('Base', 'Simple Possession?', (holder, thing) =>
    thing ? possessed(holder, thing) : holder,
  ),

  rule('Owner', 'Base Modifiers?', described),
  rule('Owner', 'whoever|whichever Predicates', somebodyWho),
  rule('Owner', 'the? who|whom Predicates', somebodyWho, 1),
  rule('Owner', 'whichever Nouns Predicates', (_, predicate) =>
    described(owner(), clauseOf(predicate)),
  ),
  rule('Owner', 'one who|that Predicates', (predicate) => described(owner(), clauseOf(predicate))),
  rule('Owner', 'where|what Owner Predicate', (subject, predicate) =>
    described(owner(), withSubject(subject, predicate)),
  ),
  // Each value has one owner, so "only" adds nothing to values.
  rule('Owner', 'the only one|person|man|woman|child Modifiers', (modifier) =>
    modifier.claims.every(({ type }) => type === 'value')
      ? described(owner(), modifier)
      : undefined,
  ),
  // "The person's child is named Bo" is written for "the person whose child is named Bo".
  rule(
    'Owner',
    "the Noun 's Noun is named|called Value",
    (_, __, value) => owner([valueOf(value)]),
    1,
  ),
  rule('Owner', 'that|those of Owner', (holder) => holder),

  ...coordination('Owners', 'Owner', 'and', listed),
  rule('Subject', 'Owner', (subject) => subject),
  rule('Subject', 'Owners', (subjects) => subjects),
  rule('Subject', 'Count of Owners', soManyOf),
  rule(
    'Subject',
    'the Nouns of Owners',
    (topic, all) =>
      all.type === 'joined'
        ? { ...all, of: all.of.map((one) => ({ ...one, topic, isPerson: false })) }
        : undefined,
    -1,
  ),
  rule('Object', 'Owner', (object) => object),
  rule('Object', 'Owners', (objects) => objects, 1),
  rule('Object', 'Count of Owners', soManyOf),
  rule('Object', 'at least one of Value', (value) => joined('any', [owner([valueOf(value)])])),
  rule('Object', 'Owner ,? but|and? not Owner', (kept, left) => joined('but-not', [kept, left]), 1),
  rule(
    'Object',
    'Owners ,? but not Owner',
    (kept, left) =>
      kept.type === 'joined' && kept.by === 'and'
        ? joined('but-not', [...kept.of, left])
        : undefined,
    2,
  ),
  rule('Object', 'Owner ,? but no Nominal', (...both) => joined('but-not', both), 1),
  rule('Subject', 'not Owner ,? but Owner', (left, kept) => joined('but-not', [kept, left])),
  // Of two lists, "the vet, not Ben" may only say that the vet is not Ben.
  rule(
    'Subject',
    'the? Value ,|( and? not the? Value ,|)',
    (kept, left) =>
      kept.list === left.list ? joined('but-not', [kept, left].map(ownerOf)) : undefined,
    -1,
  ),
  rule('Subject', 'Base , like Base ,', (...both) => listed('and', both)),
  rule('Object', 'Owner ,? instead|rather of|than Owner', (...both) => joined('but-not', both)),
];

function ownerOf(value: Word): Owner {
  return owner([valueOf(value)], { isPerson: value.isPerson || undefined });
}

function soManyOf(count: Amount, all: Whom): Whom | undefined {
  return all.type === 'joined' ? joined(count, all.of) : undefined;
}

function somebodyWho(predicate: Predicate): Owner | undefined {
  return described(SOMEBODY, clauseOf(predicate));
}

function ranked(rank: Claim, rest: Owner): Owner {
  const within = rest.claims.find((claim) => claim.type === 'group')?.values;
  const own = cued(within && rank.type === 'rank' ? { ...rank, within } : rank, {
    nouns: rest.units ?? rest.topic,
  });
  return { ...rest, claims: [own, ...rest.claims], topic: [], quantifier: undefined };
}

function compound(first: Owner, rest: Owner): Owner | undefined {
  const claims = [...first.claims, ...rest.claims];
  const nouns = [...first.topic, ...rest.topic, ...(rest.units ?? [])].filter(
    (word) => !TITLE.test(word),
  );
  const hasValue = claims.some(({ type }) => type !== 'group');
  if (claims.length + nouns.length > MOST_NOUNS + 2) return undefined;
  // "Mr. Green" is a person, and "the Green car" is none.
  const isPerson =
    rest.isPerson ||
    first.topic.some((word) => TITLE.test(word)) ||
    (rest.claims.length > 0 && first.claims.length > 0 && first.isPerson);

  const isAfterName = first.isPerson && first.claims.length > 0 && rest.claims.length === 0;
  return {
    ...rest,
    claims,
    topic: hasValue ? [] : nouns,
    units: hasValue ? nouns : undefined,
    isPerson,
    isBare: isAfterName ? false : undefined,
  };
}

/** Without an article, a name is followed by no noun: "Ben paid" is no phrase. */
function bare(nominal: Owner): Owner | undefined {
  return nominal.isBare === false || isLastWeek(nominal) ? undefined : { ...nominal, isBare: true };
}

/** Without "the", this tells a time and no rank. */
function isLastWeek({ claims: [claim] }: Owner): boolean {
  const isLast = claim?.type === 'rank' && claim.word === 'last';
  return isLast && /^(night|week|month|year|time|summer|winter)$/.test(claim.nouns?.[0] ?? '');
}

function possessed(holder: Owner, thing: Owner): Owner {
  return {
    ...holder,
    claims: [...holder.claims, ...thing.claims],
    topic: thing.topic,
    isPerson: thing.isPerson,
    isPossession: true,
    isBare: undefined,
  };
}

function listed(by: Conjunction, items: readonly Owner[]): Whom | undefined {
  const last = items[items.length - 1];
  if (items.some(({ claims, pronoun }) => claims.length === 0 && !pronoun)) return undefined;
  if (items[0].quantifier === 'no' && by === 'or')
    return joined(
      'neither',
      items.map((item) => ({ ...item, quantifier: undefined })),
    );
  // In "the kite or the drum on Friday", Friday may be said of both.
  if (last.hasAdjunct && !last.isPerson && !items[0].hasAdjunct && isNamed(items[0]))
    return undefined;
  // In "the top or the bottom floor", both share the noun.
  const nouns = last.claims.find(isOrder)?.nouns ?? last.units ?? last.topic;
  return joined(
    by,
    items.map((item) => ({
      ...item,
      claims: item.claims.map((claim) => (claim.type === 'rank' ? cued(claim, { nouns }) : claim)),
    })),
  );
}
