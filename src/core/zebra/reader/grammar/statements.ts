import {
  conjuncts,
  cued,
  denied,
  EACH_OTHER,
  is,
  joined,
  not,
  owner,
  ownersIn,
  saysOf,
  verbPhrase,
} from './build.js';
import { compare } from './orders.js';
import type { Rule } from './parser.js';
import { coordination, rule, wordings } from './rule.js';
import type { Amount, Owner, Predicate, Statement, Whom } from './syntax.js';
import { matched } from './verb-phrases.js';
import { STANCE } from './vocabulary.js';

/** Whole clauses, and the ways to join them. */
export const STATEMENTS: readonly Rule[] = [
  rule('Sentence', 'Introduction? Clauses', (_, statement) => statement),
  rule('Sentence', 'Clauses ; Sentence', (...both) => joined('and', both)),
  rule('Sentence', 'it is|was not true|so that Clauses', denial),
  rule('Sentence', 'it is|was not the case that Clauses', denial),
  rule('Sentence', 'it is|was false that Clauses', denial),
  rule('Sentence', 'if|whenever Clauses ,? then? Clauses', implies),
  rule('Sentence', 'Clause ,? if Clauses', (then, condition) => implies(condition, then)),
  rule('Sentence', 'Clause ,? only if Clauses', implies, -1),
  rule('Sentence', 'Clause ,? if and only if Clause', (a, b) =>
    joined('all', [implies(a, b), implies(b, a)]),
  ),
  rule('Sentence', 'Clause ,? unless Clause', (...both) => joined('any', both)),
  rule('Sentence', 'unless Clause , Clause', (...both) => joined('any', both)),
  rule('Sentence', 'Owner says|said|claims|claimed|states|stated ,|:|that? Sentence', speech),
  rule('Sentence', 'Base : Sentence', speech),
  ...wordings(
    'Introduction',
    `also|finally|however|moreover|furthermore|and|but|so|now|oh ,? and? / Adverb , / of course ,? /
    as? we|you know ,|that / it is known|true that / note|remember ,|:|that / every|each|one Noun ,`,
    true,
    -1,
  ),

  // "Exactly two of these are true: …". Brackets let such statements nest.
  rule('Sentence', 'Count AreTrue Items', (count, isTrue, items) =>
    joined(count, isTrue ? items : items.map(denial)),
  ),
  rule('Sentence', 'all AreTrue Items', (isTrue, items) =>
    joined('all', isTrue ? items : items.map(denial)),
  ),
  ...wordings('AreTrue', 'of these|the following? Nouns? is|are true :', true),
  ...wordings('AreTrue', 'of these|the following? Nouns? is|are false :', false),
  rule('Items', 'Clause', (last) => [last]),
  rule('Items', 'Clause ;|, and|or? Items', (first, rest) => [first, ...rest]),
  rule('Clause', '( Sentence )', (statement) => statement),

  rule('Clauses', 'Clause', (statement) => statement),
  ...coordination(
    'Clauses',
    'Clause',
    'and|but|while|whereas|yet|so|because|although|though',
    joined,
  ),
  rule(
    'Clauses',
    'Base Finite Base ,? and|, Base Base',
    (a, { text }, ofA, b, ofB) =>
      ofB.isBare
        ? undefined
        : joined(
            'and',
            [
              [a, ofA],
              [b, ofB],
            ].map(([subject, whom]) =>
              saysOf(
                subject,
                verbPhrase([text], { claim: is(whom), openings: ['object'] }) ?? {
                  claim: joined('and', []),
                },
              ),
            ),
          ),
    2,
  ),
  rule('Clauses', 'Clause , Clause', (...both) => joined('and', both), 2),
  rule(
    'Clauses',
    'Clause ,? and? nor|neither Auxiliary Subject Infinitive',
    (first, _, subject, predicate) => joined('and', [first, saysOf(subject, denied(predicate))]),
  ),
  rule(
    'Clauses',
    'Clause ,? and? nor|neither Be Base Complement',
    (first, _, subject, predicate) => joined('and', [first, saysOf(subject, denied(predicate))]),
    1,
  ),

  rule('Clause', 'Subject Predicates', saysOf),
  rule('Clause', 'Owners Predicate ,? Matching', (subject, predicate, isInTurn) =>
    saysOf(subject, matched(isInTurn, predicate)),
  ),
  rule('Clause', 'Matching , Owners Predicate', (isInTurn, subject, predicate) =>
    saysOf(subject, matched(isInTurn, predicate)),
  ),
  rule(
    'Clause',
    'Scope ,? Subject Predicate',
    (scope, subject, predicate) =>
      saysOf(subject, { ...predicate, claim: cued(predicate.claim, { scope }) }),
    1,
  ),
  rule(
    'Clause',
    'it Be Subject who|that Predicates',
    (_, subject, predicate) => saysOf(subject, predicate),
    -1,
  ),
  rule(
    'Clause',
    'it Be not Subject who|that Predicate',
    (_, subject, predicate) => denial(saysOf(subject, predicate)),
    -1,
  ),
  rule('Clause', 'there Be Owner', (_, subject) => saysOf(subject, { claim: joined('and', []) })),
  rule('Clause', 'there Finite Owner', ({ text }, subject) =>
    STANCE.has(text) ? saysOf(subject, { claim: joined('and', []) }) : undefined,
  ),
  rule(
    'Clause',
    'either Owner Predicate',
    (subject, predicate) =>
      predicate.claim.type === 'is' &&
      predicate.claim.whom.type === 'joined' &&
      predicate.claim.whom.by === 'or'
        ? saysOf(subject, predicate)
        : undefined,
    1,
  ),
  rule('Clause', 'there Be not Owner', (_, subject) =>
    saysOf({ ...subject, quantifier: 'no' }, { claim: joined('and', []) }),
  ),

  // The place first: "At one end lives the vet", "In the red house, they drink tea".
  rule('Clause', 'Complement ,? there? Be Subject', (place, _, subject) =>
    isPlace(place) ? saysOf(subject, place) : undefined,
  ),
  rule('Clause', 'Complement ,? there? Finite Subject', (place, { text }, subject) =>
    isPlace(place) && STANCE.has(text)
      ? saysOf(subject, { claim: cued(place.claim, { verbs: [text] }) })
      : undefined,
  ),
  rule(
    'Clause',
    'while? Complement ,? Owner Predicates',
    (place, subject, predicate) => {
      const claims = conjuncts(place.claim);
      // In "On Friday, Ada did not swim", the "not" may be about Friday.
      const isClear = claims.length === 0 || predicate.claim.type !== 'not' || subject.pronoun;
      return isClear &&
        !/^(object|adjective)$/.test(place.openings?.[0] ?? '') &&
        (place.claim.type === 'is' || isPlace(place))
        ? saysOf(
            subject,
            claims.length > 0
              ? { ...predicate, claim: joined('and', [...claims, predicate.claim]) }
              : predicate,
          )
        : undefined;
    },
    1,
  ),

  // Notes without a verb: "Karl behind Mona", "Ada: cat".
  rule(
    'Clause',
    'Base not Complement',
    (subject, predicate) => saysOf(subject, denied(predicate)),
    5,
  ),
  rule('Clause', 'Base Relation', (subject, claim) => saysOf(subject, { claim }), 5),
  rule(
    'Clause',
    'Base Prepositional',
    (subject, place) =>
      subject.topic.length === 0
        ? saysOf(subject, verbPhrase(place.openings ?? [], place) ?? place)
        : undefined,
    5,
  ),
  rule(
    'Clause',
    'Base :|, Base',
    (subject, whom) =>
      [subject, whom].every(({ claims }) => claims.length === 1)
        ? saysOf(subject, { claim: is(whom) })
        : undefined,
    5,
  ),
  rule(
    'Clause',
    'Value Value',
    (...both) =>
      saysOf(owner(both.map(({ mention = 0 }) => ({ type: 'value', mention }))), {
        claim: joined('and', []),
      }),
    5,
  ),

  // Houses between two owners.
  rule('Clause', 'there Be Not? Between between Owner and Owner', (_, isDenied, gap, a, b) =>
    apart(gap, a, b, isDenied),
  ),
  rule('Clause', 'there Be Between between Owner and Owner ,? OnSide', (_, gap, a, b, word) =>
    saysOf(b, { claim: compare({ gap }, { word }, a) }),
  ),
  rule('Clause', 'there Be no Unit in? between Owner and Owner', (_, __, a, b) =>
    saysOf(a, { claim: { type: 'next-to', whom: b } }),
  ),
  rule(
    'Clause',
    'Between separate|separates Owner and|from Owner',
    (gap, a, b) => apart(gap, a, b),
    -1,
  ),
  rule(
    'Clause',
    'Between is|are|stand|stands|lie|lies|sit|sits|live|lives|finished|came in? between Owner and Owner',
    (gap, a, b) => apart(gap, a, b),
    -1,
  ),
  rule(
    'Clause',
    'between Owner and Owner ,? there? is|are|stand|stands|lie|lies Between',
    (a, b, gap) => apart(gap, a, b),
    -1,
  ),
  rule(
    'Clause',
    'the Nouns? difference|gap Scope? between Owners Be Gap',
    (nouns, scope, both, _, gap) =>
      saysOf(both, { claim: { type: 'apart', gap, whom: EACH_OTHER, nouns, scope } }),
    -2,
  ),
  rule('Clause', 'the sum|total of Subject Be Amount', (all, _, total) =>
    saysOf(all, { claim: { type: 'sum', total } }),
  ),
  rule(
    'Clause',
    'the combined|total Nouns of Owners Be Amount',
    (nouns, all, _, total) => saysOf(all, { claim: { type: 'sum', total, nouns } }),
    -3,
  ),
  rule('Clause', 'Owners together Finite Amount', (all, { text }, total) =>
    saysOf(all, { claim: { type: 'sum', total, verbs: [text] } }),
  ),
  rule('Clause', 'together ,? Owners Finite Amount', (all, { text }, total) =>
    saysOf(all, { claim: { type: 'sum', total, verbs: [text] } }),
  ),

  // "Of Ada and the vet, one has the cat and the other drinks tea."
  rule('Clause', 'of|between|among Owners ,|:? one Predicate TheOther Predicate', pairs, -2),
  rule(
    'Clause',
    'of|between|among Owners ,|:? one of them Predicate TheOther Predicate',
    pairs,
    -2,
  ),
  rule(
    'Clause',
    'of|between|among Owners ,|:? one Noun Predicate TheOther Predicate',
    (both, _, ...rest) => pairs(both, ...rest),
  ),
  rule('Clause', 'of|between|among Owners ,|:? one Predicate TheOther Complement', pairs, 1),
  rule('Clause', 'one of Owners Predicate TheOther Predicate', pairs, -2),
  ...wordings('TheOther', ',|;? and|while|but? the other one?', true),
  ...wordings(
    'TheOther',
    ",|;? and|while|but? the other Noun / ,|;? and|while|but? the other Noun? 's Nouns",
    true,
    1,
  ),

  // "The five people are Ada, the vet, …"
  rule(
    'Clause',
    'the Number Nouns are|were|included|include :? Owners',
    ({ amount }, _, all) => allDifferent(all, amount),
    -2,
  ),
  rule(
    'Clause',
    'the Number Nouns will|have|consist be|been|of Owners',
    ({ amount }, _, all) => allDifferent(all, amount),
    -2,
  ),
  rule('Clause', 'no Number of Owners go|belong together', (_, all) => allDifferent(all)),
];

/** The rules of a puzzle of liars: "Whoever has the cat is lying", "Only one tells the truth". */
export const HONESTY: readonly Rule[] = [
  rule('Honesty', 'HonestyRule', (only) => [only]),
  rule('Honesty', 'HonestyRule ,|;? and|but|while? Honesty', (first, rest) => [first, ...rest]),
  rule('HonestyRule', 'Subject Lies', (whom, lies) =>
    ownersIn(whom).every(({ claims }) => claims.some(({ type }) => type === 'value'))
      ? { type: 'named', whom, lies }
      : undefined,
  ),
  rule('HonestyRule', 'only Subject Lies', (whom, lies) => ({ type: 'named', whom, lies })),
  rule('HonestyRule', 'Amount Lies', (count, lies) => ({ type: 'counted', count, lies })),
  rule('HonestyRule', 'Amount of them|the|these Number? Nouns? Lies', (count, _, __, lies) => ({
    type: 'counted',
    count,
    lies,
  })),
  rule('HonestyRule', 'all? the others|other|rest Number? Nouns? Lies', (_, __, lies) => ({
    type: 'the-rest',
    lies,
  })),
  rule('HonestyRule', 'everyone|everybody else Lies', (lies) => ({ type: 'the-rest', lies })),
  ...wordings(
    'Lies',
    'always? lies|lie|lied / is|are|was|were always? lying|liars / is|was a|the liar / never tells|tell the truth',
    true,
  ),
  ...wordings(
    'Lies',
    'always? tells|tell|told the truth / is|are|was|were telling the truth / is|are|was|were truthful|honest / never lies|lie',
    false,
  ),
];

function denial(of: Statement): Statement {
  return { type: 'not', of };
}

function implies(condition: Statement, then: Statement): Statement {
  return { type: 'if', of: [condition, then] };
}

function speech(speaker: Owner, of: Statement): Statement {
  return { type: 'speech', speaker, of };
}

function isPlace({ claim, openings }: Predicate): boolean {
  return openings
    ? !/^(object|adjective)$/.test(openings[0]) && claim.type === 'is'
    : 'whom' in claim
      ? claim.type !== 'is'
      : claim.type === 'between';
}

function apart(gap: Amount, a: Owner, whom: Owner, isDenied = false): Statement {
  const claim = { type: 'apart', gap, whom } as const;
  return saysOf(a, { claim: isDenied ? not(claim) : claim });
}

function pairs(
  subject: Whom,
  first: Predicate,
  _: boolean,
  second: Predicate,
): Statement | undefined {
  return ownersIn(subject).length === 2
    ? { type: 'pairs', subject, claims: [first.claim, second.claim] }
    : undefined;
}

function allDifferent(all: Whom, count?: number): Statement {
  return saysOf(all, { claim: { type: 'different', count } });
}
