import { denied, is, isNamed, joined, ownersIn, saysOf, THE_FORMER, verbPhrase } from './build.js';
import { compare } from './orders.js';
import type { Rule } from './parser.js';
import { exactly } from './amounts.js';
import { rule } from './rule.js';
import type { Owner, Predicate, Statement } from './syntax.js';
import { direct } from './verb-phrases.js';

/** Clauses that leave out what was said just before: "…, but Ben does", "…, and Ben is older". */
export const ELLIPSES: readonly Rule[] = [
  rule('Clauses', 'either Owner Predicate ,? or Base is|was|does|did|has', (a, predicate, b) =>
    saysOf(joined('either', [a, b]), predicate),
  ),
  rule(
    'Clauses',
    'Owner Predicate ,? and? nor|neither is|are|was|were|do|does|did|has Base',
    (a, predicate, b) =>
      predicate.claim.type === 'not' ? saysOf(joined('and', [a, b]), predicate) : undefined,
  ),
  rule('Clauses', 'Owner Predicate ,|;|(? but? Base is|was|does|did|has )?', instead, -1),
  rule('Clauses', 'Owner Predicate ,|; that is|was Owner', instead, -1),
  rule('Clauses', 'Owner Predicate ,|;? but|and? Base is|was|does|did|has not', (a, said, b) =>
    said.claim.type === 'is' ? saysOf(joined('but-not', [a, b]), said) : undefined,
  ),
  rule('Clause', 'Owner , unlike Owner , Predicate', (a, b, said) => unlike(a, said, b)),
  rule('Clause', 'unlike Owner , Owner Predicate', (b, a, said) => unlike(a, said, b)),
  rule('Clauses', 'Owner Predicate , unlike Owner', unlike),

  // "In May the kite was not sold, nor the drum": all that is left to deny is May.
  rule('Clause', 'Prepositional ,? Owner Predicate', (when, a, said) =>
    deniesNoValue(said) ? saysOf(a, denied(when)) : undefined,
  ),
  rule('Clause', 'Prepositional ,? Owner Predicate ,? nor is|was? Base', (when, a, said, b) =>
    deniesNoValue(said) ? saysOf(joined('and', [a, b]), denied(when)) : undefined,
  ),
  rule('Clause', 'Prepositional ,? Owners Finite', (when, all) => saysOf(all, when)),

  // "Ada keeps the cat, Ben the fox and Cleo the owl", "Ada slept in a tent, and Ben in a hut".
  rule('Clauses', 'Gapped', (clauses) => joined('and', clauses), 1),
  rule('Gapped', 'Base Finite Remnant Remnants', (subject, { text }, first, rest) => {
    // Only after a name can a bare value be told from the rest of a noun: "Ben cocoa".
    if (
      !subject.isPerson &&
      rest.some(
        ([, { claim, openings }]) =>
          openings?.[0] === 'object' && claim.type === 'is' && ownersIn(claim.whom)[0].isBare,
      )
    )
      return undefined;
    const clauses = [[subject, first] as const, ...rest].map(([one, remnant]) => {
      const isAlike = remnant.openings?.[0] === first.openings?.[0] && isNamed(one);
      const predicate = isAlike && one.isPerson === subject.isPerson && verbPhrase([text], remnant);
      return predicate && saysOf(one, predicate);
    });
    return clauses.every((clause) => !!clause) ? clauses : undefined;
  }),
  rule('Remnants', ',|;? and Base Remnant', (...last) => [last]),
  rule('Remnants', ',|; Base Remnant Remnants?', (one, remnant, rest = []) => [
    [one, remnant] as const,
    ...rest,
  ]),
  rule('Remnant', 'Base', direct),
  rule('Remnant', 'Link Base', (link, whom) => ({ claim: is(whom), openings: [link] })),

  // "Either bought the kite in May, or at the fair": the kite is sure.
  rule(
    'Predicate',
    'either Finite Base Prepositional ,? or Prepositional',
    ({ text }, thing, first, second) =>
      verbPhrase(
        [text],
        direct({
          ...thing,
          claims: [...thing.claims, joined('either', [first.claim, second.claim])],
        }),
      ),
  ),

  rule(
    'Order',
    'even? Degree? Comparative still?',
    (degree, { text }) => compare(degree, { word: text }, THE_FORMER),
    3,
  ),
  rule('Order', 'on? the next|following Measure', ({ text }) =>
    compare({ gap: exactly(1, [text]) }, { word: 'after' }, THE_FORMER),
  ),
];

/** "Ada does not have the cat, but Ben does." */
function instead(a: Owner, said: Predicate, b: Owner): Statement | undefined {
  const { claim } = said;
  return claim.type === 'not' && isNamed(b)
    ? joined('and', [saysOf(a, said), saysOf(b, { ...said, claim: claim.of })])
    : undefined;
}

function unlike(a: Owner, said: Predicate, b: Owner): Statement | undefined {
  return said.claim.type === 'not' ? instead(a, said, b) : saysOf(joined('but-not', [a, b]), said);
}

function deniesNoValue({ claim }: Predicate): boolean {
  return claim.type === 'not' && claim.of.type === 'aside';
}
