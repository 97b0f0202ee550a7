import { keyOfFacts, negationOf } from '../../../core/zebra/facts.js';
import type { Fact } from '../../../core/zebra/puzzle.js';
import type { Amount, Claim, Conjunction, Owner, Whom } from '../grammar/syntax.js';
import type { Context, Mention } from '../values/sentence.js';
import { Refusal, unnamed } from './refusal.js';

/** A fact about mentions, some of which may still fit two lists. A compound has no `values` yet. */
export interface DraftFact extends Fact<Mention, number> {
  readonly of?: readonly DraftFact[];
  /** It comes from a "left of" that says neither "directly" nor "somewhere". */
  readonly isBareSide?: boolean;
  /** The clue only suggests it, and not every author means it. */
  readonly isImplied?: boolean;
}

/** A part of a coordination: its facts, or with `isDenied` those of its denial. */
export type Alternative = (isDenied: boolean) => DraftFact[];

/** What the facts of an order, or of several owners, need from the one who interprets the parse. */
export interface OwnerReader {
  readonly mentions: readonly Mention[];
  readonly context: Context;
  named(owner: Owner, subject?: Mention): Mention;
  tryNamed(owner: Owner): Mention | undefined;
  referent(mention: Mention): Mention;
  claim(subject: Mention, claim: Claim, isDenied: boolean): DraftFact[];
  saysOf(subject: Whom, claim: Claim, isDenied: boolean): DraftFact[];
  eachOf(
    whom: Whom,
    subject: Mention,
    isDenied: boolean,
    factsWith: (other: Mention, isDenied: boolean) => DraftFact[],
  ): DraftFact[];
}

/** A value that no word of the clue names by itself. */
export function fixed(value: number, more?: Partial<Mention>): Mention {
  return { typed: '', end: 0, options: [value], ...more };
}

export function identityOf({ options, end }: Mention): string {
  return options.length === 1 ? String(options[0]) : `@${end}`;
}

export function compound(
  kind: Fact['kind'],
  of: readonly DraftFact[],
  more?: Pick<Fact, 'min' | 'max'>,
): DraftFact {
  return { kind, values: [], of, ...more };
}

/** Facts that all hold, as one fact. */
export function single(facts: readonly DraftFact[]): DraftFact {
  if (facts.length === 0) throw unnamed();
  return facts.length === 1 ? facts[0] : compound('all', facts);
}

export function deniedIf(isDenied: boolean, facts: DraftFact[]): DraftFact[] {
  return isDenied ? [{ ...negationOf(single(facts)), isBareSide: undefined }] : facts;
}

export function among(owner: Mention, values: readonly number[]): DraftFact {
  if (values.length === 0) throw new Refusal(['no-value-fits']);
  return {
    kind: values.length === 1 ? 'same' : 'among',
    values: [owner, ...values.map((value) => fixed(value))],
  };
}

export function admits({ bound, numbers }: Amount, number: number): boolean {
  const [a, b] = numbers;
  const [isFrom, isTo] = [number >= a - 1e-9, number <= a + 1e-9];
  switch (bound) {
    case 'exactly':
    case 'either':
      return numbers.some((each) => Math.abs(each - number) < 1e-9);
    case 'least':
      return isFrom;
    case 'most':
      return isTo;
    case 'over':
      return !isTo;
    case 'under':
      return !isFrom;
    case 'each':
      return false;
    case 'range':
      return isFrom && number <= b + 1e-9;
  }
}

/** `items` says what is joined. Only owners that are known to differ make a `neither`. */
export function combined(
  by: Conjunction,
  parts: readonly Alternative[],
  isDenied: boolean,
  items: 'claims' | 'owners' | 'different owners' = 'claims',
): DraftFact[] {
  const each = (): DraftFact[] => parts.map((part) => single(part(false)));
  const none = (): DraftFact[] => {
    const facts = parts.map((part) => single(part(true)));
    const values =
      items === 'different owners' && facts.every(({ not }) => not) && aroundOne(facts);
    if (values && facts.length === 2) return [{ kind: 'neither', values }];
    return facts;
  };
  if (typeof by === 'object') return deniedIf(isDenied, [counted(by, each(), items !== 'claims')]);
  if (isDenied && /^(and|but-not|neither)$/.test(by))
    throw new Refusal(['unclear-denial'], { isFinal: by !== 'but-not' });
  switch (by) {
    case 'and':
      return parts.flatMap((part) => part(false));
    case 'but-not':
      return parts.flatMap((part, index) => part(index === parts.length - 1));
    case 'all':
      return deniedIf(isDenied, [compound('all', each())]);
    case 'neither':
      return none();
    case 'nor':
      if (!isDenied) throw new Refusal(['stray-nor'], { isFinal: false });
      return none();
    case 'or':
    case 'either':
    case 'any':
      return isDenied ? none() : [oneOf(by, each())];
  }
}

/** "Either… or" means one and not both, and so does an "or" between two values. */
function oneOf(by: 'or' | 'either' | 'any', facts: readonly DraftFact[]): DraftFact {
  const values = facts.every(({ not }) => !not) && aroundOne(facts);
  if (values && by !== 'any' && facts.length === 2) return { kind: 'either', values };
  if (by === 'either') return compound('count', facts, { min: 1, max: 1 });
  return values ? { kind: 'among', values } : compound('any', facts);
}

export function counted(count: Amount, facts: readonly DraftFact[], areOwners = false): DraftFact {
  const fitting = [0, ...facts.map((_, index) => index + 1)].filter((number) =>
    admits(count, number),
  );
  const [min, max] = [fitting[0], fitting[fitting.length - 1]];
  if (max - min + 1 !== fitting.length) throw new Refusal(['wrong-count', facts.length]);
  if (count.bound === 'least' && min === 1)
    return areOwners ? oneOf('any', facts) : compound('any', facts);
  const [hasMin, hasMax] = [!/most|under/.test(count.bound), !/least|over/.test(count.bound)];
  return compound('count', facts, { ...(hasMin && { min }), ...(hasMax && { max }) });
}

/** Where all the facts join one value to another, that value and then the others. */
function aroundOne(facts: readonly DraftFact[]): Mention[] | undefined {
  if (facts.some(({ kind }) => kind !== 'same')) return undefined;
  const side = [0, 1].find(
    (at) => new Set(facts.map(({ values }) => identityOf(values[at]))).size === 1,
  );
  return side === undefined
    ? undefined
    : [facts[0].values[side], ...facts.map(({ values }) => values[1 - side])];
}

/** For a mention, all that the facts say are the same owner, by their identities. */
export function ownersBy(facts: readonly DraftFact[]): (mention: Mention) => string[] {
  const owners = new Map<string, string[]>();
  const ownerOf = (mention: Mention): string[] =>
    owners.get(identityOf(mention)) ?? [identityOf(mention)];
  for (const { values } of facts.filter(({ kind, not }) => kind === 'same' && !not)) {
    const merged = [...new Set(values.flatMap(ownerOf))].sort();
    for (const name of merged) owners.set(name, merged);
  }
  return ownerOf;
}

/**
 * The same for facts that say the same in another order, or by another name for an owner: after
 * "Ada has the cat", it is all one whether Ada or the cat is next to Ben.
 */
export function meaningOf(facts: readonly DraftFact[]): string {
  const ownerOf = ownersBy(facts);
  const parts = facts.flatMap((fact): DraftFact[] =>
    fact.kind === 'neither' && !fact.not
      ? [1, 2].map((at) => ({ kind: 'same', values: [fact.values[0], fact.values[at]], not: true }))
      : [fact],
  );
  return keyOfFacts(parts, (mention) => ownerOf(mention).join());
}
