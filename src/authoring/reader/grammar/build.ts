// What the rules make their meanings with.
import type { Word } from './lexicon.js';
import type {
  Claim,
  Conjunction,
  Cues,
  Joined,
  Modifier,
  OrderClaim,
  Owner,
  Predicate,
  Statement,
  Whom,
} from './syntax.js';
import { HAVING, STANCE } from './vocabulary.js';

export const EACH_OTHER: Whom = { type: 'each-other' };
/** The one who was named before. */
export const THE_FORMER = owner([], { pronoun: 'object' });
export const JUST_ONE = owner([], { quantifier: { bound: 'exactly', numbers: [1], units: [] } });
const ORDERS = new Set(
  'compare rank next-to opposite apart between at-end inner odd even ratio sum'.split(' '),
);
/** The prepositions after which "lives" or "sits" tells where somebody is. */
const WITHIN = new Set('in at on inside with for'.split(' '));

export function owner(claims: readonly Claim[] = [], more?: Partial<Owner>): Owner {
  return { type: 'owner', claims, topic: [], ...more };
}

export function oneOf({ group = [] }: Word): Owner {
  return owner([{ type: 'group', values: group }]);
}

export function joined<Item>(by: Conjunction, of: readonly Item[]): Joined<Item> {
  return { type: 'joined', by, of };
}

export function is(whom: Whom): Claim {
  return { type: 'is', whom };
}

export function not(of: Claim): Claim {
  return { type: 'not', of };
}

export function denied(predicate: Predicate, isNever = false): Predicate {
  return { ...predicate, claim: { type: 'not', of: predicate.claim, ...(isNever && { isNever }) } };
}

export function isOrder(claim: Claim): claim is OrderClaim {
  return ORDERS.has(claim.type);
}

export function isSuperlative(claim: Claim): boolean {
  return claim.type === 'rank' && claim.word !== 'numbered';
}

export function isNamed({ claims }: Owner): boolean {
  return claims.some(({ type }) => type === 'value' || type === 'rank');
}

export function ownersIn(whom: Whom): readonly Owner[] {
  return whom.type === 'owner' ? [whom] : whom.type === 'joined' ? whom.of : [];
}

/** The claims that all hold where this one does. To be somebody is to have their claims. */
export function conjuncts(claim: Claim): readonly Claim[] {
  if (claim.type === 'joined' && claim.by === 'and') return claim.of.flatMap(conjuncts);
  if (claim.type === 'is' && claim.whom.type === 'owner' && claim.whom.quantifier !== 'no')
    return claim.whom.claims;
  if (claim.type === 'is' && claim.whom.type === 'joined' && claim.whom.by === 'and')
    return claim.whom.of.map(is).flatMap(conjuncts);
  return claim.type === 'aside' ? [] : [claim];
}

/** Gives each order in a claim those cues that it does not have from nearer words. */
export function cued(claim: Claim, cues: Cues): Claim {
  switch (claim.type) {
    case 'not':
    case 'matched':
      return { ...claim, of: cued(claim.of, cues) };
    case 'joined':
      return { ...claim, of: claim.of.map((part) => cued(part, cues)) };
    case 'is':
      return { ...claim, whom: cuedWhom(claim.whom, cues) };
    case 'letter':
      return { ...claim, topic: claim.topic ?? cues.topic };
    default:
      return isOrder(claim) ? { ...cues, ...claim } : claim;
  }
}

function cuedWhom(whom: Whom, cues: Cues): Whom {
  const each = (one: Owner): Owner => ({
    ...one,
    claims: one.claims.map((claim) => cued(claim, cues)),
  });
  if (whom.type === 'joined') return { ...whom, of: whom.of.map(each) };
  return whom.type === 'owner' ? each(whom) : whom;
}

export function described(host: Owner, modifier: Modifier | undefined): Owner | undefined {
  if (!modifier) return host;
  const { cues, meets, isAdjunct, isOfPerson, isSetOff } = modifier;
  if (modifier.isReduced && host.isBare && host.isPerson && isNamed(host)) return undefined;
  if (isSetOff && !isNamed(host)) return undefined;
  // "The oldest after Ben" is not the oldest.
  if (
    host.claims.some(isSuperlative) &&
    (modifier.hasPerson ||
      modifier.claims.some((claim) => claim.type === 'group' || (isOrder(claim) && !isSetOff)))
  )
    return undefined;
  if (cues && !host.claims.some(isOrder)) return undefined;
  const isPerson = host.isPerson || isOfPerson;
  const { topic } = host;
  const added = modifier.claims.map((claim) => (topic.length > 0 ? cued(claim, { topic }) : claim));
  return {
    ...host,
    claims: [
      ...host.claims.map((claim) => (cues ? cued(claim, cues) : claim)),
      ...(isPerson && meets ? [onePersonOrTwo(meets)] : added),
    ],
    isPerson,
    hasPerson: host.hasPerson || modifier.hasPerson || !!meets || undefined,
    hasAdjunct: (isAdjunct && added.length > 0 && isNamed(host)) || undefined,
  };
}

/** A verb with what follows it. */
export function verbPhrase(verbs: readonly string[], rest?: Predicate): Predicate | undefined {
  if (!rest) return { claim: { type: 'aside', words: verbs } };
  const { claim, openings = [] } = rest;
  const [verb] = verbs;
  const objects = objectsOf(claim);
  // In "lives catty-corner to Ben", an unknown word stands where a word of position would.
  const isPlace = (opening: string): boolean =>
    WITHIN.has(opening) ||
    (opening === 'object' &&
      objects.every(
        ({ isPerson, topic, isBare, claims }) =>
          !isPerson && topic.length === 0 && (isBare || claims[0]?.type !== 'value'),
      ));
  if (STANCE.has(verb) && !openings.every(isPlace)) return undefined;
  if (claim.type === 'is' && claim.whom.type === 'owner' && claim.whom.claims.length === 0)
    return { claim: { type: 'aside', words: [...verbs, ...claim.whom.topic] } };
  // In "bought the vase but later than Ben", the order belongs to an earlier verb.
  if (claim.type === 'joined' && openings[0] === 'object' && claim.of.some(isOrder))
    return undefined;
  const isOwn = HAVING.has(verb) || openings[0] === 'as';
  const isMeeting =
    openings.length > 0 &&
    objects.some(({ isPerson, hasPerson }) => hasPerson || (isPerson && !isOwn));
  return {
    claim: cued(claim.type === 'is' ? { ...claim, isByVerb: true } : claim, { verbs }),

    hasObject:
      (openings[0] === 'object' &&
        objects.some(
          ({ claims, hasAdjunct, topic }) =>
            claims.length > 0 && (hasAdjunct || topic.length === 0),
        )) ||
      undefined,
    meets: isMeeting ? verb : rest.meets,
  };
}

export function objectsOf(claim: Claim): readonly Owner[] {
  if (claim.type === 'joined') return claim.of.flatMap(objectsOf);
  if (claim.type === 'not' || claim.type === 'matched') return objectsOf(claim.of);
  return claim.type === 'is' ? ownersIn(claim.whom) : [];
}

export function joinedPredicates(by: Conjunction, items: readonly Predicate[]): Predicate {
  return {
    claim: joined(
      by,
      items.map(({ claim }) => claim),
    ),
    openings: items.flatMap(({ openings }) => openings ?? []),
    meets: items.find(({ meets }) => meets)?.meets,
  };
}

export function saysOf(subject: Whom, { claim, meets }: Predicate): Statement {
  const owners = ownersIn(subject);
  if (meets && owners.some(({ isPerson }) => isPerson))
    return { type: 'says-of', subject, claim: onePersonOrTwo(meets) };
  const topic = owners.at(-1)?.topic ?? [];
  return { type: 'says-of', subject, claim: topic.length > 0 ? cued(claim, { topic }) : claim };
}

/** It says no more than the noun phrase takes for granted. */
export function mentioning(subject: Whom): Statement {
  return { type: 'says-of', subject, claim: joined('and', []) };
}

function onePersonOrTwo(verb: string): Claim {
  return { type: 'unclear', doubt: 'one-person-or-two', word: verb };
}

export function valueOf({ mention = 0 }: Word): Claim {
  return { type: 'value', mention };
}
