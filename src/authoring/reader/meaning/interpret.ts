import { range } from '../../../core/shared/range.js';
import { isPlainWord } from '../certainty/unknown-words.js';
import { conjuncts, isOrder, joined } from '../grammar/build.js';
import type { Claim, Joined, Owner, Statement, Whom } from '../grammar/syntax.js';

import { listOf, type Context, type Mention } from '../values/sentence.js';
import {
  among,
  combined,
  compound,
  counted,
  deniedIf,
  fixed,
  identityOf,
  single,
  type DraftFact,
  type OwnerReader,
} from './draft-facts.js';
import { distinctFacts, jointFacts, pairedFacts } from './joint-facts.js';
import { letterFacts } from './letters.js';
import { inEachRanking, nobodyHas, orderFacts, rankedValue } from './order-facts.js';
import { Refusal, unnamed } from './refusal.js';

/** Turns one parse into facts. It keeps track of who has been named, for the pronouns. */
export class Interpreter implements OwnerReader {
  /** What the noun phrases take for granted. It holds even where the statement is denied. */
  readonly presupposed: DraftFact[] = [];
  readonly referents: Mention[];
  #speaker?: Mention;

  constructor(
    readonly mentions: readonly Mention[],
    readonly context: Context,
    earlier: readonly Mention[] = [],
  ) {
    this.referents = [...earlier];
  }

  statement(statement: Statement, isDenied = false): DraftFact[] {
    switch (statement.type) {
      case 'says-of':
        return this.saysOf(statement.subject, statement.claim, isDenied);
      case 'pairs':
        return deniedIf(isDenied, pairedFacts(this, statement.subject, statement.claims));
      case 'if':
        return deniedIf(isDenied, [
          compound(
            'if',
            statement.of.map((part) => single(this.statement(part))),
          ),
        ]);
      case 'not':
        // "It is not true that" denies its statement as a whole.
        if (statement.of.type === 'joined' && statement.of.by === 'and')
          return this.statement(statement.of, true);
        return deniedIf(!isDenied, this.statement(statement.of));
      case 'joined':
        return combined(
          statement.by,
          statement.of.map((part) => (denied) => this.statement(part, denied)),
          isDenied,
        );
      case 'speech':
        this.#speaker = this.named(statement.speaker);
        return this.#spoken(this.#speaker, statement.of);
    }
  }

  /** The value that stands for an owner. All else that is said of the owner is presupposed. */
  named(owner: Owner, subject?: Mention): Mention {
    const found = this.tryNamed(owner, subject);
    if (!found) throw unnamed();
    return found;
  }

  /** The facts of an order, whose other end may be several owners or any of a group. */
  eachOf(
    whom: Whom,
    subject: Mention,
    isDenied: boolean,
    factsWith: (other: Mention, isDenied: boolean) => DraftFact[],
  ): DraftFact[] {
    if (whom.type === 'joined')
      return combined(
        whom.by,
        whom.of.map((one) => (denied) => this.eachOf(one, subject, denied, factsWith)),
        isDenied,
      );
    if (whom.type !== 'owner') throw unnamed();
    const other = whom.quantifier ? undefined : this.tryNamed(whom, subject);
    if (other) return factsWith(this.referent(other), isDenied);
    if (typeof whom.quantifier !== 'object' && !whom.claims.some(({ type }) => type === 'group'))
      throw unnamed();
    return deniedIf(
      isDenied,
      this.#quantified(whom, (member, denied) =>
        identityOf(member) === identityOf(subject) ? undefined : factsWith(member, denied),
      ),
    );
  }

  saysOf(subject: Whom, claim: Claim, isDenied: boolean): DraftFact[] {
    if (subject.type === 'joined') {
      const shared =
        subject.by === 'and' ? jointFacts(this, subject.of, claim, isDenied) : undefined;
      if (shared) return shared;
      const facts = combined(
        subject.by,
        subject.of.map((one) => (denied) => this.saysOf(one, claim, denied)),
        isDenied,
        'different owners',
      );
      return subject.by === 'neither' && subject.of.length > 2 && this.context.usage !== 'times'
        ? [...facts, ...distinctFacts(this, subject.of)]
        : facts;
    }
    if (subject.type !== 'owner') throw unnamed();
    const isQuantified =
      subject.quantifier === 'no' ||
      (subject.quantifier && !subject.claims.some(({ type }) => type === 'value'));
    const named = isQuantified ? undefined : this.tryNamed(subject, undefined, true);
    if (named) return this.claim(this.referent(named), claim, isDenied);

    // The subject names no value, so one in the rest of the sentence stands for it.
    const isStranger =
      !!subject.isBare && subject.topic.some((noun) => !isPlainWord(noun, this.context));
    const isNarrator = (!!subject.pronoun || isStranger) && subject.claims.length === 0;
    const isNobody = subject.quantifier === 'no' || (isNarrator && claim.type === 'not');
    const said = isNarrator && claim.type === 'not' ? claim.of : claim;
    const all = [...conjuncts(said), ...subject.claims];
    const [pivot, rest] =
      subject.quantifier && subject.quantifier !== 'no'
        ? []
        : (this.#split(isNobody ? [...subject.claims, ...conjuncts(said)] : all) ?? []);
    if (pivot && rest) {
      const facts = this.claim(this.referent(pivot), joined('and', rest), false);
      return deniedIf(isDenied !== isNobody, facts);
    }
    if (subject.quantifier === 'no' && all.length === 1 && all[0].type === 'number')
      return deniedIf(isDenied, [nobodyHas(this.mentions[all[0].mention], this.context)]);
    const hasGroup = subject.claims.some(({ type }) => type === 'group');
    if (!subject.quantifier && !(hasGroup && claim.type !== 'not')) throw unnamed();
    return deniedIf(
      isDenied,
      this.#quantified(subject, (member, denied) => this.claim(member, claim, denied)),
    );
  }

  /** "Every girl…", "no boy…" or "a girl…", as facts about each of them in turn. */
  #quantified(
    owner: Owner,
    factsOf: (member: Mention, isDenied: boolean) => DraftFact[] | undefined,
  ): DraftFact[] {
    const { lists, size, street } = this.context;
    const group = owner.claims.find((claim) => claim.type === 'group');
    const list = Math.max(
      lists.findIndex(({ holdsNames }) => holdsNames),
      street === 0 ? 1 : 0,
    );
    const members = group?.values ?? range(size).map((index) => list * size + index);
    const limits = joined(
      'and',
      owner.claims.filter((claim) => claim !== group),
    );
    const cases = members.flatMap((value) => {
      const facts = factsOf(fixed(value), owner.quantifier === 'no');
      // Nobody is older than themselves, or next to themselves.
      const isAboutSelf = facts?.some(
        ({ by, values }) =>
          by !== undefined &&
          values.length === 2 &&
          values.every(({ options }) => options.join() === String(value)),
      );
      return facts && !isAboutSelf
        ? { conditions: this.claim(fixed(value), limits, false), facts }
        : [];
    });
    const { quantifier = 'any' } = owner;
    if (quantifier !== 'no' && quantifier !== 'every') {
      const each = cases.map(({ conditions, facts }) => single([...conditions, ...facts]));
      return quantifier === 'any' ? [compound('any', each)] : [counted(quantifier, each)];
    }
    return cases.flatMap(({ conditions, facts }) =>
      conditions.length > 0 ? compound('if', [single(conditions), single(facts)]) : facts,
    );
  }

  claim(subject: Mention, claim: Claim, isDenied: boolean): DraftFact[] {
    if (isOrder(claim)) return orderFacts(subject, claim, isDenied, this);
    switch (claim.type) {
      case 'value':
        return deniedIf(isDenied, [
          { kind: 'same', values: [subject, this.mentions[claim.mention]] },
        ]);
      case 'number':
        throw new Refusal(['unlisted', this.mentions[claim.mention].typed]);
      case 'group':
        return deniedIf(isDenied, [among(subject, claim.values)]);
      case 'letter':
        return letterFacts(subject, claim, isDenied, this.context);
      case 'is':
        return this.#isOne(subject, claim.whom, isDenied, claim.isByVerb);
      case 'not':
        if (isDenied) throw new Refusal(['double-denial']);
        return (claim.isNever ? inEachRanking(claim.of, this.context) : [claim.of]).flatMap(
          (each) => this.claim(subject, each, true),
        );
      case 'joined':
        return combined(
          claim.by,
          claim.of.map((part) => (denied) => this.claim(subject, part, denied)),
          isDenied,
        );
      case 'aside':
        if (isDenied) throw unnamed();
        return [];
      case 'unclear':
        throw new Refusal([claim.doubt, claim.word]);
      case 'different':
      case 'matched':
        throw unnamed();
    }
  }

  #isOne(subject: Mention, whom: Whom, isDenied: boolean, isByVerb = false): DraftFact[] {
    if (whom.type === 'joined')
      return combined(
        whom.by,
        whom.of.map((one) => (denied) => this.#isOne(subject, one, denied, isByVerb)),
        isDenied,
        this.#areDifferent(whom, isByVerb) ? 'different owners' : 'owners',
      );
    if (
      whom.type !== 'owner' ||
      typeof whom.quantifier === 'object' ||
      (whom.quantifier === 'every' && !whom.claims.some(({ type }) => type === 'group'))
    )
      throw unnamed();
    if (whom.quantifier === 'no') {
      // "Has no trouble with the cat" denies the trouble.
      if (whom.topic.length > 0) throw new Refusal(['denied-noun', whom.topic]);
      if (isDenied) throw new Refusal(['double-denial']);
      return this.#isOne(subject, { ...whom, quantifier: undefined }, true, isByVerb);
    }
    // To deny "drinks tea in the red house" does not put the tea in the red house.
    const [other, rest = []] =
      (isByVerb && whom.hasAdjunct ? undefined : this.#split(whom.claims)) ?? [];
    if (other) {
      // After "the oldest is not Ben", "he" may be either of them.
      const isRank = subject.edge || subject.quantity?.kind === 'ordinal';
      if (isRank && isDenied && !isByVerb && whom.isBare) this.referent(other);
      this.presupposed.push(...this.claim(other, joined('and', rest), false));
      return deniedIf(isDenied, [{ kind: 'same', values: [subject, other] }]);
    }
    if (whom.claims.length === 1) return this.claim(subject, whom.claims[0], isDenied);
    // "The other" is not the one who was named before.
    if (whom.claims.length === 0 && whom.pronoun === 'object' && isDenied && !isByVerb)
      return [{ kind: 'same', values: [subject, this.named(whom, subject)], not: true }];
    if (whom.claims.length === 0) throw unnamed();
    return deniedIf(isDenied, this.claim(subject, joined('and', whom.claims), false));
  }

  tryNamed(owner: Owner, subject?: Mention, isSubject = false): Mention | undefined {
    const [own, rest = owner.claims] = this.#split(owner.claims) ?? [];
    const isPronoun =
      owner.pronoun && (isSubject || !own) && (owner.pronoun !== 'possessive' || isSubject);
    const antecedent = isPronoun ? this.#antecedent(owner, subject) : undefined;
    const found = antecedent ?? own;
    if (found)
      this.presupposed.push(
        ...this.claim(found, joined('and', antecedent ? owner.claims : rest), false),
      );
    return found;
  }

  /** "Is neither the vet nor the Swede" names two people. "Has neither tea nor a cat" tells less. */
  #areDifferent({ by, of }: Joined<Owner>, isByVerb: boolean): boolean {
    const lists = of.map(({ claims }) =>
      listOf(this.context, this.#split(claims)?.[0].options[0] ?? NaN),
    );
    return (
      (by === 'neither' && !isByVerb && of.every(({ isBare, isPerson }) => !isBare || isPerson)) ||
      lists.every((list) => list === lists[0])
    );
  }

  /** The first claim that names a value, and the others. */
  #split(claims: readonly Claim[]): [Mention, Claim[]] | undefined {
    const naming =
      claims.find(({ type }) => type === 'value') ??
      claims.find((claim) => claim.type === 'rank' && !claim.within && !claim.count);
    const rest = claims.filter((claim) => claim !== naming);
    if (naming?.type === 'value') return [this.mentions[naming.mention], rest];
    return naming?.type === 'rank' ? [rankedValue(naming, this.context), rest] : undefined;
  }

  #antecedent({ pronoun }: Owner, subject?: Mention): Mention | undefined {
    if (pronoun === 'speaker' || pronoun === 'narrator')
      return pronoun === 'speaker' ? this.#speaker : undefined;
    const others = this.referents.filter(
      (one) => !subject || identityOf(one) !== identityOf(subject),
    );
    const [first, rival] = others.length === 0 && this.#speaker ? [this.#speaker] : others;
    // In "the cat is not Ada's, and she…", the subject before is not the only one who is named.
    const isPerson = ({ options }: Mention): boolean =>
      options.some((value) =>
        this.context.people.includes(this.context.lists[listOf(this.context, value)]),
      );
    const followsOwner =
      first &&
      !isPerson(first) &&
      this.mentions.some((other) => isPerson(other) && other.isPossessor);
    if (rival || followsOwner) throw new Refusal(['unclear-pronoun']);
    return first;
  }

  referent(mention: Mention): Mention {
    const isNew = this.referents.every((other) => identityOf(other) !== identityOf(mention));
    if (isNew && mention.typed) this.referents.push(mention);
    return mention;
  }

  /** A liar's statement is false as a whole, and anybody else's is true. */
  #spoken(speaker: Mention, statement: Statement): DraftFact[] {
    const before = this.presupposed.length;
    const said = this.statement(statement);
    const whole = { ...single([...said, ...this.presupposed.splice(before)]), saidBy: speaker };
    const { liars } = this.context;
    if (!liars || liars.type === 'counted') return [whole];
    const isNamed = liars.values.includes(speaker.options[0]);
    if (
      isNamed ||
      liars.values.every(
        (value) => listOf(this.context, value) === listOf(this.context, speaker.options[0]),
      )
    )
      return deniedIf(isNamed === liars.lies, [whole]);
    const [lies] = deniedIf(!liars.lies, [among(speaker, liars.values)]);
    return [compound('count', [lies, whole], { min: 1, max: 1 })];
  }
}
