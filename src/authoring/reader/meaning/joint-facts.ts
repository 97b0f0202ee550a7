import { is, joined, ownersIn } from '../grammar/build.js';
import type { Claim, Owner, Whom } from '../grammar/syntax.js';
import { listOf, type Mention } from '../values/sentence.js';
import { compound, deniedIf, single, type DraftFact, type OwnerReader } from './draft-facts.js';
import { sumOf } from './order-facts.js';
import { Refusal, unnamed } from './refusal.js';

/** What is said of several subjects together, and not of each. */
export function jointFacts(
  reader: OwnerReader,
  owners: readonly Owner[],
  claim: Claim,
  isDenied: boolean,
): DraftFact[] | undefined {
  const all = (): Mention[] => owners.map((one) => reader.referent(reader.named(one)));
  if (claim.type === 'not')
    return isDenied ? undefined : jointFacts(reader, owners, claim.of, true);
  if (claim.type === 'sum') return deniedIf(isDenied, [sumOf(all(), claim, reader.context)]);
  if (claim.type === 'different') {
    if ((claim.count ?? owners.length) !== owners.length) throw unnamed();
    if (owners.length > reader.context.size)
      throw new Refusal(['too-many-owners', owners.length, reader.context.size]);
    return deniedIf(isDenied, [{ kind: 'all-different', values: all() }]);
  }
  if (claim.type === 'matched') {
    const claims = alternativesIn(claim.of);
    if (claims.length !== owners.length || isDenied) throw unnamed();
    if (!claim.isInTurn) return pairedFacts(reader, joined('and', owners), claims);
    return all().flatMap((one, index) => reader.claim(one, claims[index], false));
  }
  if (!('whom' in claim) || claim.whom.type !== 'each-other') return undefined;
  if (owners.length !== 2) throw unnamed();
  if (claim.type === 'is' && isDenied) return [{ kind: 'all-different', values: all() }];
  return reader.saysOf(owners[0], { ...claim, whom: owners[1] }, isDenied);
}

/** The subjects of "neither… nor" are different owners. Values of one list need not say so. */
export function distinctFacts(reader: OwnerReader, owners: readonly Owner[]): DraftFact[] {
  const values = owners.flatMap((one) => reader.tryNamed(one) ?? []);
  const lists = new Set(values.map(({ options }) => listOf(reader.context, options[0])));
  return lists.size > 1 && values.length <= reader.context.size
    ? [{ kind: 'all-different', values, isImplied: true }]
    : [];
}

/** Each owner has one of the claims. */
export function pairedFacts(
  reader: OwnerReader,
  subject: Whom,
  claims: readonly Claim[],
): DraftFact[] {
  const owners = ownersIn(subject).map((one) => reader.named(one));
  const facts = owners.map((one) => claims.map((claim) => single(reader.claim(one, claim, false))));
  if (owners.length === 2 && facts[0].every(({ kind, not }) => kind === 'same' && !not))
    return [{ kind: 'pairs', values: [...owners, ...facts[0].map(({ values }) => values[1])] }];
  const different: DraftFact = { kind: 'all-different', values: owners };
  if (owners.length > 2) return [different, ...facts.map((own) => compound('any', own))];
  const ways = [0, 1].map((first) => compound('all', [facts[0][first], facts[1][1 - first]]));
  return [different, compound('any', ways)];
}

/** "Has the cat and the fox" as "has the cat" and "has the fox". */
function alternativesIn(claim: Claim): readonly Claim[] {
  if (claim.type === 'joined') return claim.of;
  if (claim.type === 'is') return ownersIn(claim.whom).map(is);
  if (claim.type !== 'compare') return [];
  const { gap } = claim;
  if (gap?.bound === 'each')
    return gap.numbers.map((number) => ({
      ...claim,
      gap: { ...gap, bound: 'exactly', numbers: [number] },
    }));
  return ownersIn(claim.whom).map((whom) => ({ ...claim, whom }));
}
