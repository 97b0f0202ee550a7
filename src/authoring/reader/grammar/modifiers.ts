import { conjuncts, cued, is, isNamed, isOrder, not, ownersIn, valueOf } from './build.js';
import type { Rule } from './parser.js';
import { rule } from './rule.js';
import type { Modifier, Owner, Predicate } from './syntax.js';
import { HAVING } from './vocabulary.js';

/** What follows a noun and describes it: "with the cat", "who is not Ben", "(the vet)". */
export const MODIFIERS: readonly Rule[] = [
  rule('Modifiers', 'Modifier Modifiers?', (first, rest) =>
    rest ? followedBy(first, rest) : first,
  ),
  rule('Modifier', 'Prepositional', ({ claim, openings = [] }) => ({
    claims: conjuncts(claim),
    isAdjunct: openings[0] !== 'of',
    hasPerson:
      (openings[0] !== 'of' &&
        claim.type === 'is' &&
        ownersIn(claim.whom).some(({ isPerson }) => isPerson)) ||
      undefined,
  })),
  rule('Modifier', 'Participial', (predicate) => ({ ...clauseOf(predicate), isReduced: true })),
  rule('Modifier', 'not Participial', ({ claim, meets }) => ({ claims: [not(claim)], meets })),
  rule('Modifier', 'Relation', (relation) => ({ claims: [relation], isAdjunct: true }), 1),
  rule('Modifier', 'Scope', (scope) => ({ claims: [], cues: { scope } })),
  rule('Modifier', 'to Infinitive', clauseOf, 1),
  rule(
    'Modifier',
    'to Verb Owner?',
    ({ text }, object) =>
      object?.claims.length ? undefined : { claims: [], cues: { verbs: [text] } },
    -1,
  ),
  rule('Modifier', 'of them? all|the Number? Nouns?', () => ({ claims: [] }), 1),
  rule(
    'Modifier',
    'the Value',
    (value) => (value.isRole ? setOff({ claims: [valueOf(value)] }) : undefined),
    3,
  ),
  rule('Modifier', 'other than Owner', (whom) => ({ claims: [not(is(whom))] })),
  rule('Modifier', 'Adverb', ({ text }) => (text === 'only' ? undefined : { claims: [] }), 1),
  rule('Modifier', 'a|an|/ Measure', () => ({ claims: [] }), 1),
  rule('Modifier', 'who Predicates', (predicate) => ({ ...clauseOf(predicate), isOfPerson: true })),
  rule('Modifier', 'that|which Predicates', clauseOf),
  rule('Modifier', 'whose the? Base Predicates', (thing, predicate) =>
    withSubject({ ...thing, isPerson: false }, predicate),
  ),
  rule('Modifier', 'Preposition which|whom Owner Predicate', (_, subject, predicate) =>
    withSubject(subject, predicate),
  ),

  rule('Modifier', 'that|which|whom|who|where Owner Predicate', withSubject),
  rule(
    'Modifier',
    'Base Predicate',
    (subject, predicate) =>
      isNamed(subject) || subject.pronoun ? withSubject(subject, predicate) : undefined,
    2,
  ),
  rule('Modifier', ',|( who|which Predicates ,|)|$', setOffClause),
  rule('Modifier', ',|( whose Base Predicates ,|)|$', (thing, predicate) =>
    setOff(withSubject({ ...thing, isPerson: false }, predicate)),
  ),
  rule('Modifier', ', where Owner Predicate ,|$', (subject, predicate) =>
    setOff(withSubject(subject, predicate)),
  ),
  rule('Modifier', '( Complement )', setOffClause),
  rule(
    'Modifier',
    ', Complement ,|$',
    (predicate) =>
      predicate.openings?.length || predicate.claim.type === 'is' || 'gap' in predicate.claim
        ? setOffClause(predicate)
        : undefined,
    2,
  ),
];

export function clauseOf({ claim, meets }: Predicate): Modifier {
  return { claims: conjuncts(cued(claim, { verbs: [] })), meets, isClause: true };
}

function setOffClause(predicate: Predicate): Modifier | undefined {
  return setOff(clauseOf(predicate));
}

function setOff(modifier: Modifier | undefined): Modifier | undefined {
  return modifier && { ...modifier, isSetOff: true };
}

/** A clause with a subject of its own: "that Mona keeps", "where they drink tea". */
export function withSubject(subject: Owner, { claim, meets }: Predicate): Modifier | undefined {
  if (subject.quantifier) return undefined;
  const { topic, claims, isPerson } = subject;
  if (claim.type === 'not' && claims.length > 0)
    return claim.of.type === 'aside' ? { claims: [not(is(subject))] } : undefined;
  const verb = claim.type === 'aside' ? claim.words[0] : undefined;
  return {
    claims: [...claims, ...conjuncts(topic.length > 0 ? cued(claim, { topic }) : claim)],
    isClause: true,
    meets: isPerson && claims.length > 0 && verb && !HAVING.has(verb) ? verb : meets,
  };
}

/** A phrase that follows an order or a clause belongs to its last noun or its verb. */
function followedBy(first: Modifier, rest: Modifier): Modifier | undefined {
  const endsInNoun = first.claims.some(
    (claim) => isOrder(claim) && ('whom' in claim || 'ends' in claim),
  );
  if ((endsInNoun || (first.isClause && rest.isAdjunct)) && !first.isSetOff) return undefined;
  return {
    claims: [...first.claims, ...rest.claims],
    cues: first.cues ?? rest.cues,
    meets: first.meets ?? rest.meets,
    hasPerson: first.hasPerson ?? rest.hasPerson,
    isAdjunct: (first.isAdjunct && first.claims.length > 0) || rest.isAdjunct,
    isOfPerson: first.isOfPerson,
    isReduced: first.isReduced,
    isSetOff: first.isSetOff,
  };
}
