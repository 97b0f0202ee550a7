import { compoundOf, simpleFactsIn, speakerOf } from '../../../core/zebra/facts.js';
import type { CompoundKind, NumberedFact } from '../../../core/zebra/puzzle.js';
import { listOf, listWith, QUALIFIED, type Context, type Mention } from '../values/sentence.js';
import type { DoubtKind } from '../causes/doubt-words.js';
import { identityOf, ownersBy, type DraftFact } from './draft-facts.js';
import { Refusal } from './refusal.js';

/** A clue that the grammar has read. Some of its mentions may still fit two categories. */
export interface Draft {
  readonly facts: readonly DraftFact[];
  readonly doubts: readonly Doubt[];
  /** It is what somebody says, so it may be a lie. */
  readonly isSpeech?: boolean;
}

/** Characters of a clue that make its reading a guess. */
export interface Doubt {
  readonly start: number;
  readonly end: number;
  readonly why: DoubtKind;
  /** The name of the list that the clue may be about instead. */
  readonly rival?: string;
}

/** The value that was chosen for each phrase that is open. */
export type Picks = ReadonlyMap<string, number>;

/** Rules out what a fact cannot mean: nobody's pet is another pet, or lives left of itself. */
export function withoutNonsense(facts: readonly DraftFact[], context: Context): DraftFact[] {
  const narrowed = new Map<Mention, Mention>();
  const current = (mention: Mention): Mention => narrowed.get(mention) ?? mention;
  for (const fact of facts.flatMap(simpleFactsIn)) {
    const isIdentity = /^(same|n?either|pairs|among)$/.test(fact.kind);
    for (const [a, b] of opposed(fact).flatMap(([x, y]) => [
      [x, y],
      [y, x],
    ])) {
      const [sure, ...rivals] = current(a).options;
      if (rivals.length > 0) continue;
      const options = current(b).options.filter((value) =>
        isIdentity ? listOf(context, value) !== listOf(context, sure) : value !== sure,
      );
      if (options.length > 0) narrowed.set(b, { ...b, options });
      else if (
        a.typed &&
        b.typed &&
        a.end > 0 === b.end > 0 &&
        !(a.phrase === QUALIFIED && b.phrase === QUALIFIED) &&
        (fact.kind === 'same' ? !fact.not || facts.length === 1 : !isIdentity)
      ) {
        if (current(b).options[0] !== sure) throw bothIn(current(a), b, context);
        throw new Refusal(['both-sides', a.typed], { isFinal: false });
      }
    }
  }
  const sound = facts.map((fact) => withMentions(fact, current));
  if (sound.length > 1) refuseTwoOfAList(sound, context);
  return sound;
}

/** "Ada prefers tea to cocoa" does not give Ada both. */
function refuseTwoOfAList(facts: readonly DraftFact[], context: Context): void {
  const ownerOf = ownersBy(facts);
  const sure = mentionsIn({ facts }).filter(({ options, end }) => options.length === 1 && end > 0);
  for (const a of sure) {
    const list = listOf(context, a.options[0]);
    const b = sure.find(
      (other) =>
        other.options[0] !== a.options[0] &&
        listOf(context, other.options[0]) === list &&
        ownerOf(a).includes(identityOf(other)),
    );
    if (b) throw bothIn(a, b, context);
  }
}

function bothIn(a: Mention, b: Mention, context: Context): Refusal {
  const { name } = listWith(context, a.options[0]);
  return new Refusal(['same-list', a.typed, b.typed, name], { isFinal: false });
}

function opposed({ kind, values }: DraftFact): Mention[][] {
  if (kind === 'all-different' || kind === 'sum') return [];
  const sides = kind === 'pairs' ? 2 : 1;
  return values.slice(0, sides).flatMap((a) => values.slice(sides).map((b) => [a, b]));
}

function withMentions(fact: DraftFact, change: (mention: Mention) => Mention): DraftFact {
  return {
    ...fact,
    values: fact.values.map(change),
    of: fact.of?.map((part) => withMentions(part, change)),
  };
}

/** One phrase names one value: where a phrase is certain in one clue, it is so in all of them. */
export function withPhrasesAgreed(drafts: readonly (Draft | Refusal)[]): (Draft | Refusal)[] {
  const meanings = new Map<string | undefined, Set<number>>();
  for (const { phrase, options } of drafts.flatMap((draft) =>
    draft instanceof Refusal ? [] : mentionsIn(draft),
  )) {
    if (options.length === 1)
      meanings.set(phrase, (meanings.get(phrase) ?? new Set<number>()).add(options[0]));
  }
  const agreed = (mention: Mention): Mention => {
    const options = mention.options.filter((value) => meanings.get(mention.phrase)?.has(value));
    return options.length === 1 ? { ...mention, options } : mention;
  };
  return drafts.map((draft) =>
    draft instanceof Refusal
      ? draft
      : { ...draft, facts: draft.facts.map((fact) => withMentions(fact, agreed)) },
  );
}

export function mentionsIn({ facts }: Pick<Draft, 'facts'>): Mention[] {
  return facts.flatMap(simpleFactsIn).flatMap(({ values }) => values);
}

/** In the order of the clue, each once. */
export function openMentions(draft: Draft): Mention[] {
  const open = mentionsIn(draft).filter(({ options }) => options.length > 1);
  return [...new Map(open.map((mention) => [identityOf(mention), mention])).values()].sort(
    (a, b) => a.end - b.end,
  );
}

/** The key under which an open mention is picked. */
export function keyOf({ phrase, options }: Mention): string {
  return `${phrase}:${options.join()}`;
}

export function valueOf(mention: Mention, picks: Picks): number {
  return picks.get(keyOf(mention)) ?? mention.options[0];
}

/** A clue's facts, unless one of its mentions is still open. */
export function factsOf(draft: Draft, picks: Picks): NumberedFact[] | undefined {
  if (openMentions(draft).some((mention) => !picks.has(keyOf(mention)))) return undefined;
  const chosen = (mention: Mention): number => valueOf(mention, picks);
  const numbered = (given: DraftFact): NumberedFact => {
    const { kind, of, min, max, not, values } = given;
    return {
      ...(of
        ? compoundOf(kind as CompoundKind, of.map(numbered), { min, max, not })
        : { ...given, of, values: values.map(chosen), saidBy: undefined, deniedBy: undefined }),
      ...speakerOf(given, chosen),
    };
  };
  return draft.facts.map(numbered);
}
