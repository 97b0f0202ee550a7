import {
  conjuncts,
  cued,
  denied,
  is,
  isNamed,
  isOrder,
  isSuperlative,
  joined,
  JUST_ONE,
  mentioning,
  saysOf,
  verbPhrase,
} from './build.js';
import type { Rule } from './parser.js';
import { coordination, rule, wordings } from './rule.js';
import type { Owner, Predicate, Statement, Whom } from './syntax.js';
import { matched } from './verb-phrases.js';
import { SAYS, STANCE } from './vocabulary.js';

/** Whole clauses, and the ways to join them. */
export const STATEMENTS: readonly Rule[] = [
  rule('Sentence', 'Introduction? Clauses', (_, statement) => statement),
  rule('Sentence', 'Clauses ; Sentence', (...both) => joined('and', both)),
  rule('Sentence', 'it is|was Untrue that Clauses', (_, of) => denial(of)),
  ...wordings('Untrue', 'not true|so / not the case / false', true),
  rule('Sentence', 'if|whenever Clauses ,? then? Clauses', implies),
  rule('Sentence', 'Supposing Clauses , then? Clauses', (_, ...both) => implies(...both)),
  ...wordings(
    'Supposing',
    'assuming|supposing|provided|providing that? / in case / as|so long as',
    true,
    -3,
  ),
  rule('Sentence', 'Clause ,? if Clauses', (then, condition) => implies(condition, then)),
  rule('Sentence', 'Clause ,? only if Clauses', implies, -1),
  rule('Sentence', 'Clause ,? if and only if Clause', (a, b) =>
    joined('all', [implies(a, b), implies(b, a)]),
  ),
  rule('Sentence', 'Clause ,? unless Clause', (...both) => joined('any', both)),
  rule('Sentence', 'unless Clause , Clause', (...both) => joined('any', both)),
  rule(
    'Sentence',
    'Owner Says ,|:|that? Sentence',
    (speaker, _, said) => speech(speaker, said),
    -3,
  ),
  rule('Sentence', 'Clauses ,? Says Owner', (said, _, speaker) => speech(speaker, said), -3),
  rule('Sentence', 'Clauses , Base Says', (said, speaker) => speech(speaker, said), -3),
  rule('Sentence', 'according to Base ,? Sentence', speech, -3),
  ...wordings('Says', `${SAYS.join('|')} / tells|told us|me|you`, true),
  rule('Sentence', 'Base : Sentence', speech),
  ...wordings(
    'Introduction',
    `also|finally|meanwhile|however|moreover|furthermore|and|but|so|now|oh ,? and? / Adverb , / of course ,? /
    as? we|you know ,|that / it is known|true that / note|remember ,|:|that / every|each|one Noun ,`,
    true,
    -1,
  ),
  rule('Introduction', 'of all? the Number ,', ({ amount }) => amount > 2 || undefined),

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
    -1,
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

  rule('Clauses', 'Clause ,? and / or Clause', (...both) => joined('any', both)),

  rule('Clause', 'Subject both|all|each? Predicates', saysOf),
  rule('Clause', 'Owners Predicate ,|( but|and not both )|$', (subject, predicate) =>
    subject.type === 'joined' && (subject.by === 'or' || subject.by === 'either')
      ? saysOf({ ...subject, by: 'either' }, predicate)
      : undefined,
  ),
  ...wordings('Only', 'only / nobody|noone|none but|except / no one but|except', true),
  rule('Clause', 'Only Owner Predicate', (_, subject, predicate) => {
    const said = saysOf(subject, predicate);
    // Each value has one owner anyway.
    if (conjuncts(predicate.claim).every(({ type }) => type === 'value')) return said;
    return isNamed(subject) ? joined('and', [said, saysOf(JUST_ONE, predicate)]) : undefined;
  }),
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
  rule(
    'Clause',
    'it Be Base ,|( and? not Base ,|) who|that Predicate',
    (_, a, b, predicate) => saysOf(joined('but-not', [a, b]), predicate),
    -3,
  ),
  rule(
    'Clause',
    'it Be not Base ,? but Base ,? who|that Predicate',
    (_, b, a, predicate) => saysOf(joined('but-not', [a, b]), predicate),
    -3,
  ),
  rule('Clause', 'Owners Auxiliary not both|all Infinitive', notAll, -1),
  rule('Clause', 'Owners Be not both|all Complement', notAll, -1),
  rule('Clause', 'there Be Owner', (_, subject) => mentioning(subject)),
  rule('Clause', 'there Finite Owner', ({ text }, subject) =>
    STANCE.has(text) ? mentioning(subject) : undefined,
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
    mentioning({ ...subject, quantifier: 'no' }),
  ),

  // The place first: "At one end lives the vet", "In the red house, they drink tea".
  rule('Clause', 'Complement ,? there? Be Subject', (place, _, subject) =>
    isPlace(place) ? saysOf(subject, place) : undefined,
  ),
  rule('Clause', 'Complement ,? there? Finite Subject', (place, { text }, subject) =>
    isPlace(place) && (STANCE.has(text) || /^(came|comes|finished)$/.test(text))
      ? saysOf(subject, { claim: cued(place.claim, { verbs: [text] }) })
      : undefined,
  ),
  rule(
    'Clause',
    'Complement ,? Owner Predicates',
    (place, subject, predicate) => {
      const claims = conjuncts(place.claim);
      // In "On Friday, Ada did not swim", the "not" may be about Friday.
      const isClear = claims.length === 0 || predicate.claim.type !== 'not' || subject.pronoun;
      // "After Ben, Ada is the oldest" does not make her the oldest.
      const isLimit = claims.some(isOrder) && conjuncts(predicate.claim).some(isSuperlative);
      return isClear &&
        !isLimit &&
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
];

function denial(of: Statement): Statement {
  return { type: 'not', of };
}

function notAll(subjects: Whom, _: unknown, predicate: Predicate): Statement | undefined {
  return subjects.type === 'joined' && subjects.by === 'and'
    ? denial(saysOf({ ...subjects, by: 'all' }, predicate))
    : undefined;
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
