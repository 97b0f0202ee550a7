import { EACH_OTHER, joined, not, oneOf, ownersIn, saysOf } from './build.js';
import type { Word } from './lexicon.js';
import { compare } from './orders.js';
import type { Rule } from './parser.js';
import { rule, wordings } from './rule.js';
import type { Amount, Claim, Owner, Predicate, Statement, Whom } from './syntax.js';

/** Clauses about several owners at once: the distance between them, their total, who is who. */
export const SEVERAL_OWNERS: readonly Rule[] = [
  // Houses between two owners.
  rule('Clause', 'there Be Not? Between between Owner and Owner', (_, denial, gap, a, b) =>
    apart(gap, a, b, denial !== undefined),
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
    'between Owner and Owner ,? there? is|are|stand|stands|lie|lies Not? Between',
    (a, b, denial, gap) => apart(gap, a, b, denial !== undefined),
    -1,
  ),
  rule(
    'Clause',
    'the Nouns? difference|gap Scope? between Owners Be Not? Gap',
    (nouns, scope, both, _, denial, gap) => {
      const claim = { type: 'apart', gap, whom: EACH_OTHER, nouns, scope } as const;
      return saysOf(both, { claim: denial === undefined ? claim : not(claim) });
    },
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
  rule('Clause', 'Owners together Finite Amount', totalBy),
  rule('Clause', 'together ,? Owners Finite Amount', totalBy),
  rule('Clause', 'together ,? Owners Be Amount old?', (all, _, total) =>
    saysOf(all, { claim: { type: 'sum', total } }),
  ),

  // "Of Ada and the vet, one has the cat and the other drinks tea."
  rule(
    'Clause',
    'of|between|among Owners ,|:? one of? them? Predicate TheOther Predicate',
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

  // "The girls are not neighbours", "No two boys sit side by side".
  rule('Clause', 'the Number? Group Predicate', (_, group, { claim }) => mutual(group, claim), -1),
  rule('Clause', 'no two Group Predicate', (group, { claim }) => mutual(group, not(claim)), -1),

  // "The five people are Ada, the vet, …"
  rule(
    'Clause',
    'the Number Nouns are|were|included|include :? Unordered? Owners',
    ({ amount }, _, __, all) => allDifferent(all, amount),
    -2,
  ),
  rule(
    'Clause',
    'the Number Nouns will|have|consist be|been|of Owners',
    ({ amount }, _, all) => allDifferent(all, amount),
    -2,
  ),
  rule(
    'Clause',
    'the Rank Nouns? are|were Owners',
    (ranks, nouns, all) =>
      ranks.type === 'rank' && ranks.count
        ? joined('and', [
            allDifferent(all, ranks.count),
            saysOf(all, { claim: { ...ranks, nouns } }),
          ])
        : undefined,
    -3,
  ),
  ...wordings('Unordered', ',|(? in no particular order ,|)|:? / ,|(? in some order ,|)|:?', true),
  rule(
    'Clause',
    'of the Number Nouns ,? there Be Owners',
    ({ amount }, _, __, all) => allDifferent(all, amount),
    -2,
  ),
  // "Either… or" and "neither… nor" say so already.
  rule(
    'Clause',
    'Subject Predicate ,|;? and they are|were not the same Noun?',
    (subject, said) =>
      [subject, said.claim.type === 'is' ? said.claim.whom : subject].some(
        (whom) => whom.type === 'joined' && (whom.by === 'either' || whom.by === 'neither'),
      )
        ? saysOf(subject, said)
        : undefined,
    -2,
  ),
  rule('Clause', 'no Number of Owners go|belong together', (_, all) => allDifferent(all)),
];

function apart(gap: Amount, a: Owner, whom: Owner, isDenied = false): Statement {
  const claim = { type: 'apart', gap, whom } as const;
  return saysOf(a, { claim: isDenied ? not(claim) : claim });
}

function totalBy(all: Whom, { text }: Word, total: Amount): Statement {
  return saysOf(all, { claim: { type: 'sum', total, verbs: [text] } });
}

/** Each of a group is next to the other, or to none of the others. */
function mutual(group: Word, claim: Claim): Statement | undefined {
  const said = claim.type === 'not' ? claim.of : claim;
  if (!/^(next-to|opposite)$/.test(said.type) || !('whom' in said) || said.whom !== EACH_OTHER)
    return undefined;
  if (said === claim && group.group?.length !== 2) return undefined;
  return saysOf(
    { ...oneOf(group), quantifier: said === claim ? 'every' : 'no' },
    { claim: { ...said, whom: oneOf(group) } },
  );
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
