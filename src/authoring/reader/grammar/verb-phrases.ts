import { PERSON, PLACE } from '../text/english.js';
import {
  conjuncts,
  denied,
  EACH_OTHER,
  is,
  isNamed,
  isOrder,
  joined,
  joinedPredicates,
  JUST_ONE,
  not,
  owner,
  ownersIn,
  THE_FORMER,
  verbPhrase,
} from './build.js';
import type { Word } from './lexicon.js';
import type { Rule } from './parser.js';
import { coordination, rule, wordings } from './rule.js';
import type { Conjunction, Phrases, Predicate, Whom } from './syntax.js';

/** What is said of a subject. "Has" and "owns" are finite; "have" and "owning" follow other words. */
export const VERB_PHRASES: readonly Rule[] = [
  rule('Predicates', 'Predicate', same),
  rule('Predicates', 'Predicate ,? too|either|also', same),
  rule('Predicates', 'Predicate as well', same),
  rule('Predicates', 'Predicate only', only),
  ...coordination('Predicates', 'Predicate', 'and|but|yet|so|though|although', joinedPredicates),
  rule('Predicates', 'Predicate , Predicate', (...both) => joinedPredicates('and', both), 2),
  rule('Predicates', 'Predicate ,? nor Auxiliary Pronoun Infinitive', (first, _, __, second) =>
    joinedPredicates('and', [first, denied(second)]),
  ),
  rule('Infinitives', 'Infinitive', same),
  ...coordination('Infinitives', 'Infinitive', 'and', (by, items) =>
    // A "not" before the first verb is about the others too.
    (by === 'and' || by === 'or') && items[0].claim.type === 'not'
      ? undefined
      : joinedPredicates(by, items),
  ),
  rule('Complements', 'Complement', same),
  ...coordination('Complements', 'Complement', 'and|but|yet|though|although', complements, 2),
  rule('Complements', 'Complement , Complement', (first, second) =>
    second.claim.type === 'not' || (isOrder(second.claim) && first.claim.type !== 'not')
      ? joinedPredicates('and', [first, second])
      : undefined,
  ),

  // Its meaning is whether it denies every occasion.
  ...wordings('Not', 'not', false),
  ...wordings('Not', 'never / not ever', true),
  rule('Predicate', 'Adverb Predicate', withAdverb),
  rule('Predicate', ', Adverb , Predicate', second),
  rule('Predicate', 'never Predicate', (rest) => denied(rest, true)),
  rule('Predicate', 'Auxiliary both|all? Infinitives', second),
  rule('Predicate', 'Be both|all? Complements', (_, rest) => afterBe(rest)),
  rule('Predicate', 'Be nor Complement', (_, rest) => denied(afterBe(rest)), 1),
  rule('Predicate', 'Finite AfterVerb?', withVerb),
  rule('Predicate', 'ValueVerb Prepositional?', byValueVerb),
  // "Paid $10, $5 less than Ben".
  rule('Predicate', 'Finite Complement , Relation', (verb, rest, claim) => {
    const [first, second] = [withVerb(verb, { rest }), withVerb(verb, { rest: { claim } })];
    return 'gap' in claim && first && second ? joinedPredicates('and', [first, second]) : undefined;
  }),

  ...wordings('Predicate', 'go|belong|live|are together', { claim: is(EACH_OTHER) }),
  rule('Predicate', ', Participial , Predicate', (...both) => joinedPredicates('and', both), 1),

  ...wordings('Infinitive', 'go|belong|live together', { claim: is(EACH_OTHER) }),
  rule('Infinitive', 'Not Infinitives', (isNever, rest) => denied(rest, isNever)),
  rule('Infinitive', 'Adverb Infinitive', withAdverb),
  rule('Infinitive', 'have Infinitive', same),
  rule('Infinitive', 'be|been|being Complements', afterBe),
  rule('Infinitive', 'Verb AfterVerb?', withVerb),
  rule('Infinitive', 'ValueVerb Prepositional?', byValueVerb),
  rule('Participial', 'Adverb? Participle AfterVerb', (_, verb, after) => {
    const phrase = after.rest && withVerb(verb, after);
    // In "the book lent in May, but shorter than…", the order belongs to the main verb.
    if (
      phrase?.claim.type === 'joined' &&
      phrase.claim.of.some(isOrder) &&
      after.rest?.openings?.length
    )
      return undefined;
    return phrase?.hasObject && !verb.text.endsWith('ing')
      ? { ...phrase, lead: 'passive' }
      : phrase;
  }),
  rule('Participial', 'having? being|been Complement', afterBe),

  rule('AfterVerb', 'Complements', (rest) => ({ rest })),
  rule('AfterVerb', 'Particle Complements?', ({ text }, rest) => ({ particle: text, rest })),
  rule(
    'AfterVerb',
    'in|on Complements',
    (rest) => (rest.openings?.[0] === 'object' ? undefined : { rest }),
    1,
  ),
  rule(
    'Predicate',
    'likes|loves|enjoys|liked|loved Owner the? most|best',
    (whom) => verbPhrase(['likes'], direct(whom)),
    -1,
  ),
  rule('AfterVerb', 'Preposition', () => ({}), 2),
  rule('AfterVerb', 'place Complements', (rest) => ({ particle: 'place', rest }), -1),
  rule('AfterVerb', 'Owner Particle', (object, { text }) => ({
    particle: text,
    rest: direct(object),
  })),
  rule(
    'AfterVerb',
    'Base Owner',
    (first, second) =>
      isNamed(second) && !second.isBare
        ? {
            rest: direct({
              ...second,
              claims: [...first.claims, ...second.claims],
              hasPerson: first.isPerson,
              hasAdjunct: true,
            }),
          }
        : undefined,
    3,
  ),

  rule('Complement', 'Object', direct),
  rule('Complement', 'Prepositional', same),
  rule('Complement', 'Relation', (claim) => ({ claim })),
  rule('Complement', 'Participial', same),
  rule('Complement', 'Participle', ({ text }) => verbPhrase([text]), 1),
  rule(
    'Complement',
    'Verb Prepositional',
    (adjective, rest) => {
      const phrase = withVerb(adjective, { rest });
      return phrase && { ...phrase, openings: ['adjective'] };
    },
    1,
  ),
  rule('Complement', 'to Infinitive', (rest) => ({ ...rest, lead: 'to' })),
  rule('Complement', 'Adverb Complement', withAdverb),
  rule('Complement', 'Not Complements', (isNever, rest) => ({
    ...denied(rest, isNever),
    lead: 'not',
  })),
  rule('Complement', 'anything|anywhere|everywhere|anyone|anybody but|except Complement', denied),
  rule('Complement', 'anything|anywhere|something|somewhere other than Complement', denied),
  rule('Complement', 'Preposition? any Nouns but|except Object', (_, __, whom) =>
    denied(direct(whom)),
  ),
  rule('Complement', 'different|distinct from Object', (whom) => ({ claim: not(is(whom)) })),
  rule('Complement', 'Preposition? the same Nouns? as Object', (_, nouns, whom) =>
    sameAs(whom, nouns),
  ),
  rule('Complement', 'Preposition? the same Nouns? one?', (_, nouns) => sameAs(EACH_OTHER, nouns)),
  rule(
    'Complement',
    'Preposition? all? Number? different|distinct|separate Nouns?',
    (_, count) => ({
      claim: { type: 'different', count: count?.amount },
    }),
  ),
  rule('Complement', ',? Matching ,? Complement', (isInTurn, rest) => matched(isInTurn, rest)),
  ...wordings('Matching', 'respectively / in that order', true),
  ...wordings(
    'Matching',
    'in some|either|any order / but? not necessarily in that|this order',
    false,
  ),

  rule('Link', 'Preposition', ({ text }) => text),
  rule('Link', 'right|exactly|directly in|at', () => 'in'),
  rule('Link', 'under the Noun of', () => 'with'),
  rule('Prepositional', 'Link exactly|precisely? Object', (link, whom) => ({
    claim: is(whom),
    openings: [link],
  })),
  rule(
    'Prepositional',
    'for|of|about Participial',
    ({ claim, meets }) => (claim.type === 'is' ? { claim, meets, openings: ['for'] } : undefined),
    2,
  ),
  rule('Prepositional', 'for|with|at Relation', (claim) =>
    claim.type === 'compare' ? { claim, openings: ['for'] } : undefined,
  ),
  rule(
    'Complement',
    'exactly|precisely Owner',
    (whom) => (whom.isBare ? direct(whom) : undefined),
    1,
  ),
];

function same(predicate: Predicate): Predicate {
  return predicate;
}

function second(_: unknown, predicate: Predicate): Predicate {
  return predicate;
}

function withAdverb({ text }: Word, predicate: Predicate): Predicate {
  return text === 'only' ? only(predicate) : predicate;
}

/** "Drinks only tea" says no more than "drinks tea". "Lives only next to Ben" says more. */
function only(predicate: Predicate): Predicate {
  const { claim } = predicate;
  if (claim.type !== 'next-to' && claim.type !== 'compare') return predicate;
  // "Only after Ben" and "only $5 more" rule out nobody.
  if (claim.type === 'compare' && (claim.gap || claim.manner || claim.word === 'after'))
    return predicate;
  return claim.whom.type === 'owner' && claim.whom.isPerson
    ? { ...predicate, claim: { ...claim, whom: joined('and', [claim.whom, JUST_ONE]) } }
    : { claim: { type: 'unclear', doubt: 'unclear-word', word: 'only' } };
}

export function direct(whom: Whom): Predicate {
  return { claim: is(whom), openings: ['object'] };
}

export function matched(isInTurn: boolean, predicate: Predicate): Predicate {
  return { ...predicate, claim: { type: 'matched', isInTurn, of: predicate.claim } };
}

function afterBe({ claim, meets, openings: [opening] = [] }: Predicate): Predicate {
  const isEmpty =
    claim.type === 'is' && claim.whom.type === 'owner' && claim.whom.claims.length === 0;
  const topic = isEmpty && claim.whom.type === 'owner' ? claim.whom.topic : [];
  // "Is friends with the vet" and "is at the vet" are not "is the vet".
  const company = (claim.type === 'is' ? ownersIn(claim.whom) : []).find(
    (one) => (one.hasPerson && one.isBare) || (one.isPerson && /^(at|with)$/.test(opening)),
  );
  return {
    claim: isEmpty ? { type: 'aside', words: ['is', ...topic] } : claim,
    meets: meets ?? (company && (company.topic.at(-1) ?? opening)),
  };
}

/** "Ada paints", where painting is a value. */
function byValueVerb({ mention = 0 }: Word, rest?: Predicate): Predicate | undefined {
  return rest && conjuncts(rest.claim).length > 0
    ? undefined
    : { claim: is(owner([{ type: 'value', mention }])) };
}

function withVerb(
  { text: verb }: Word,
  { particle, rest }: Phrases['AfterVerb'] = {},
): Predicate | undefined {
  // Only "be" and "have" are followed by "not".
  if (rest?.lead === 'not' && !/^ha(s|ve|d)$/.test(verb)) return undefined;

  // In "drinks iced tea", "iced" is no verb.
  if (rest?.lead === 'passive') return undefined;
  return verbPhrase(particle === 'place' ? ['happened'] : [verb], rest);
}

/** To be in the same house is to be the same owner. To be the same height is not. */
function sameAs(whom: Whom, nouns: readonly string[] = []): Predicate | undefined {
  return nouns.every((noun) => PERSON.test(noun) || PLACE.test(noun))
    ? { claim: is(whom) }
    : undefined;
}

/** Plain objects are joined as noun phrases, and "not a or b" denies both. */
function complements(by: Conjunction, items: readonly Predicate[]): Predicate | undefined {
  const isPlain = items.every(
    ({ claim, openings }) => claim.type === 'is' && openings?.[0] === 'object',
  );
  // In "twice as much as Ben or more", it is not more than Ben.
  const endsInABound =
    by === 'or' && items.some(({ claim }) => 'whom' in claim && claim.whom === THE_FORMER);
  if (
    isPlain ||
    endsInABound ||
    (by !== 'and' && by !== 'either' && items.some(({ claim }) => claim.type === 'not'))
  )
    return undefined;
  return joinedPredicates(by, items);
}
