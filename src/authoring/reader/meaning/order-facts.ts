import { range } from '../../../core/shared/range.js';
import { cued } from '../grammar/build.js';
import type { Amount, Claim, Comparison, OrderClaim, Whom } from '../grammar/syntax.js';
import { hasMeasure } from '../lists/value-lists.js';
import { PLACE } from '../text/english.js';
import { listOf, type Context, type Mention } from '../values/sentence.js';
import { axisFor, type Axis, type Evidence } from './axis.js';
import {
  admits,
  among,
  compound,
  deniedIf,
  fixed,
  identityOf,
  single,
  type DraftFact,
  type OwnerReader,
} from './draft-facts.js';
import { gapsIn, unitSize } from './gap.js';
import {
  AMOUNT,
  ANY_ORDER,
  IN_A_RANKING,
  IN_THE_STREET,
  senseOf,
  STREET_UNLESS_NAMED,
  type Sense,
} from './senses.js';
import { Refusal, unnamed } from './refusal.js';

type ClaimOf<Type> = OrderClaim & { readonly type: Type };

/** The facts of a claim about an order, by the list that its words point to. */
export function orderFacts(
  owner: Mention,
  claim: OrderClaim,
  isDenied: boolean,
  reader: OwnerReader,
): DraftFact[] {
  const { context } = reader;
  const listFor = (sense: Sense, word: string, more?: Partial<Evidence>): number =>
    axisFor(sense, { ...claim, word, gap: undefined, ...more }, context).by;
  const row = context.hasStreet ? IN_THE_STREET : IN_A_RANKING;
  // The verb of "dwells next to" says nothing of the list.
  const rowFor = (word: string): number => axisFor(row, { word, scope: claim.scope }, context).by;
  const withEach = (whom: Whom, factsOf: (values: Mention[]) => DraftFact[]): DraftFact[] =>
    reader.eachOf(whom, owner, isDenied, (other, denied) =>
      deniedIf(denied, factsOf([owner, other])),
    );

  switch (claim.type) {
    case 'compare':
      return comparisonFacts(owner, claim, isDenied, reader);
    case 'rank': {
      if (claim.count) {
        if (claim.within) throw new Refusal(['rank-in-group']);
        const values = range(claim.count).map(
          (index) => rankedValue({ ...claim, nth: index + 1 }, context).options[0],
        );
        return deniedIf(isDenied, [among(owner, values)]);
      }
      const value = rankedValue(claim, context);
      if (claim.within) return deniedIf(isDenied, foremostOf(owner, claim.within, value, context));
      // "The fifth (last) house" says one thing twice.
      return owner.end === 0 && identityOf(owner) === identityOf(value) && !isDenied
        ? []
        : deniedIf(isDenied, [{ kind: 'same', values: [owner, value] }]);
    }
    case 'next-to':
      return withEach(claim.whom, (values) => [{ kind: 'next-to', values, by: rowFor('next to') }]);
    case 'opposite': {
      const by = context.lists.findIndex(
        ({ isRing }, list) => isRing && (!claim.scope || list === rowFor('opposite')),
      );
      if (by < 0 || context.size % 2 === 1) throw new Refusal(['no-opposite']);
      return withEach(claim.whom, (values) => [{ kind: 'opposite', values, by }]);
    }
    case 'apart': {
      const { gap } = claim;
      const by = listFor(gap.units.some((unit) => PLACE.test(unit)) ? row : ANY_ORDER, 'apart', {
        gap,
      });
      return withEach(claim.whom, (values) => [
        withGap({ kind: 'apart', values, by }, gap, context),
      ]);
    }
    case 'between': {
      const [a, b] = claim.ends.map((end) => reader.named(end, owner));
      const [bound, other] = claim.ends.map((end) => boundOf(end, reader));
      const by = listFor(context.hasStreet ? STREET_UNLESS_NAMED : ANY_ORDER, 'between', {
        bound: bound === other ? bound : undefined,
      });
      const sides = claim.isTight
        ? [a, b].map((end): DraftFact => ({ kind: 'next-to', values: [owner, end], by }))
        : [];
      if (isRound(by, claim, context) && claim.isTight && !claim.isInOrder)
        return deniedIf(isDenied, [...sides, { kind: 'same', values: [a, b], not: true }]);
      refuseInRing('between', by, claim, context);
      return deniedIf(isDenied, [
        ...sides,
        { kind: claim.isInOrder ? 'between-in-order' : 'between', values: [owner, a, b], by },
      ]);
    }
    case 'at-end':
    case 'inner': {
      const by = rowFor('end');
      refuseInRing('end', by, claim, context);
      if (claim.type === 'inner' && context.size !== 4)
        throw new Refusal(['unclear-middle', context.size]);
      return deniedIf(isDenied !== (claim.type === 'inner'), [
        { kind: 'at-end', values: [owner], by },
      ]);
    }
    case 'odd':
    case 'even': {
      const by = listFor(context.hasStreet ? STREET_UNLESS_NAMED : ANY_ORDER, claim.type);
      const rest = claim.type === 'odd' ? 1 : 0;
      return deniedIf(isDenied, [
        among(
          owner,
          valuesWhere(by, (number) => Math.abs(number) % 2 === rest, context),
        ),
      ]);
    }
    case 'ratio': {
      const { by, isRising } = axisFor(
        claim.word === 'more' ? AMOUNT : known(claim.word),
        claim,
        context,
      );
      if (!isRising) throw new Refusal(['falling-ratio', claim.word]);
      return withEach(claim.whom, (values) => [
        { kind: 'ratio', values, by, factor: claim.factor },
      ]);
    }
    case 'sum':
      return deniedIf(isDenied, [sumOf([owner], claim, context)]);
  }
}

export function sumOf(values: Mention[], claim: ClaimOf<'sum'>, context: Context): DraftFact {
  const { bound, numbers, units } = claim.total;
  if (bound !== 'exactly') throw new Refusal(['inexact-total']);
  const { by } = axisFor(
    AMOUNT,
    { ...claim, word: 'total', nouns: [...units, ...(claim.nouns ?? [])] },
    context,
  );
  return {
    kind: 'sum',
    values,
    by,
    amount: numbers[0] * (unitSize(units, context.lists[by]) ?? 1),
  };
}

/** Where every order is a ranking, "never last" is about each of them. */
export function inEachRanking(claim: Claim, { lists, street, hasStreet }: Context): Claim[] {
  const orders = lists.filter(({ scale }, list) => scale && (hasStreet || list !== street));
  return orders.length > 1 && orders.every((list) => hasMeasure(list, 'rank'))
    ? orders.map(({ labelWords }) => cued(claim, { scope: ['order', ...labelWords] }))
    : [claim];
}

/** "Nobody scored 81", where 81 lies between the listed scores, says only what the list says. */
export function nobodyHas({ quantity, typed }: Mention, context: Context): DraftFact {
  const amount = quantity?.amount ?? NaN;
  const list = context.lists.findIndex(
    ({ scale }) =>
      scale && Math.min(...scale.amounts) < amount && amount < Math.max(...scale.amounts),
  );
  if (list < 0) throw new Refusal(['unlisted', typed]);
  return among(
    fixed(list === 0 ? context.size : 0),
    valuesWhere(list, () => true, context),
  );
}

/** The value that "the second oldest" or "the middle house" names. */
export function rankedValue(claim: ClaimOf<'rank'>, context: Context): Mention {
  const { word, nth = 1, isReversed = false } = claim;
  const { size, hasStreet, lists } = context;
  const isInARow = word === 'middle' && (hasStreet || PLACE.test(claim.nouns?.[0] ?? ''));
  const sense = isInARow ? IN_THE_STREET : known(word === 'middle' ? 'numbered' : word);
  const { by, isRising } = axisFor(
    sense,
    { ...claim, word: word === 'numbered' ? `number ${nth}` : word },
    context,
  );
  if (word !== 'numbered') refuseInRing(word, by, claim, context);
  const amounts = lists[by].scale?.amounts ?? [];
  const fromTop = isRising !== isReversed && word !== 'middle' && word !== 'numbered';
  const amount = [...amounts].sort((a, b) => (fromTop ? b - a : a - b))[
    word === 'middle' ? (size - 1) / 2 : nth - 1
  ];
  if (amount === undefined) throw new Refusal(['no-rank', word, nth, size]);
  // "The first house" is house 1, where "the leftmost house" is an end of the row.
  const isHouse = word === 'numbered' && by === context.street && !claim.within;
  const isEdge = nth === 1 && word !== 'middle' && !isHouse;
  return fixed(by * size + amounts.indexOf(amount), {
    typed: word,
    edge: isEdge ? (fromTop ? 'last' : 'first') : undefined,
  });
}

/** "The oldest girl": no girl is older. `edge` is the oldest of all. */
function foremostOf(
  owner: Mention,
  group: readonly number[],
  { edge, options }: Mention,
  context: Context,
): DraftFact[] {
  if (!edge) throw new Refusal(['rank-in-group']);
  const by = listOf(context, options[0]);
  return group.map((member) => ({
    kind: edge === 'last' ? 'before' : 'after',
    values: [owner, fixed(member)],
    by,
    not: true,
  }));
}

function comparisonFacts(
  owner: Mention,
  claim: Comparison,
  isDenied: boolean,
  reader: OwnerReader,
): DraftFact[] {
  const { context } = reader;
  const { word, whom, manner, gap } = claim;
  if (gap?.bound === 'each') throw new Refusal(['unclear-gaps']);
  // No two amounts are equal, so "not as old as" is "younger than".
  if (manner === 'as' && isDenied)
    return comparisonFacts(
      owner,
      { ...claim, manner: undefined, isReversed: !claim.isReversed, hasThan: true },
      false,
      reader,
    );
  if (manner === 'as' || (manner === 'much' && isDenied))
    throw new Refusal([manner === 'as' ? 'as-much' : 'not-much']);

  const [only] =
    whom.type === 'owner' &&
    whom.claims.length === 1 &&
    !whom.hasAdjunct &&
    !whom.isPerson &&
    (whom.isBare || whom.topic.every((noun) => context.labels.has(noun)))
      ? whom.claims
      : [];
  const number = only?.type === 'number' ? reader.mentions[only.mention] : undefined;
  const bound = boundOf(whom, reader);
  const units = whom.type === 'owner' && (number || bound !== undefined) ? (whom.units ?? []) : [];
  if (word === 'over' && bound === undefined && !number) throw unnamed();
  const evidence = { ...claim, nouns: [...(claim.nouns ?? []), ...units], bound };
  const axis = directed(claim, evidence, context);
  const { by } = axis;
  if (word === 'over' && hasMeasure(context.lists[by], 'rank'))
    throw new Refusal(['more-in-ranking']);
  const isRising = axis.isRising !== !!claim.isReversed;
  const side = isRising ? 'after' : 'before';
  if (!word.endsWith('clockwise') && !(manner === 'directly' && /^(before|after)$/.test(word)))
    refuseInRing(word, by, claim, context);
  else if (!gap && manner !== 'directly') throw new Refusal(['how-far-round']);

  if (number?.quantity && !gap) {
    const limit = number.quantity.amount * (unitSize(units, context.lists[by]) ?? 1);
    if (
      context.lists[by].scale?.quantities?.[0].kind.replace('ordinal', 'number') !==
      number.quantity.kind
    )
      throw new Refusal(['unlisted', number.typed]);
    const beyond: Amount = { bound: isRising ? 'over' : 'under', numbers: [limit], units };
    return [
      among(
        owner,
        valuesWhere(by, (each) => admits(beyond, each) !== isDenied, context),
      ),
    ];
  }
  const isBareSide = /^(left|right)$/.test(word) && !manner && !gap;
  // To be older than Ben or Cleo is to be older than each.
  const isEach =
    claim.hasThan &&
    !gap &&
    !isDenied &&
    whom.type === 'joined' &&
    (whom.by === 'or' || whom.by === 'either' || whom.by === 'nor');
  return reader.eachOf(isEach ? { ...whom, by: 'and' } : whom, owner, isDenied, (other, denied) => {
    const fact: DraftFact = {
      kind: manner === 'directly' ? `just-${side}` : side,
      values: [owner, other],
      by,
      isBareSide,
    };
    return deniedIf(denied, [gap ? withGap(fact, gap, context) : fact]);
  });
}

/** West and east are an order only where the story says how the places are numbered. */
function directed({ word }: Comparison, evidence: Evidence, context: Context): Axis {
  const rising = context.compass.get(word);
  if (rising !== undefined)
    return { ...axisFor(IN_THE_STREET, evidence, context), isRising: rising };
  const axis = axisFor(known(word), evidence, context);
  if (word.endsWith('clockwise') && !context.lists[axis.by].isRing)
    throw new Refusal(['no-ring', word]);
  return axis;
}

function known(word: string): Sense {
  const sense = senseOf(word);
  if (!sense) throw new Refusal(['unclear-order', word]);
  return sense;
}

function withGap(fact: DraftFact, gap: Amount, context: Context): DraftFact {
  const ways = gapsIn(context.lists[fact.by ?? 0], gap).map((each) => ({ ...each, ...fact }));
  return ways.length > 1 ? compound('any', ways) : single(ways);
}

/** The list of an amount that stands by itself, as in "older than 30" or "before March". */
function boundOf(whom: Whom, { mentions, context }: OwnerReader): number | undefined {
  const [only, more] = whom.type === 'owner' && whom.isBare ? whom.claims : [];
  const mention = only?.type === 'value' && !more ? mentions[only.mention] : undefined;
  return mention?.quantity && mention.options.length === 1
    ? listOf(context, mention.options[0])
    : undefined;
}

/** The values of a list by the numbers that they are written with. */
function valuesWhere(
  list: number,
  test: (number: number) => boolean,
  { lists, size }: Context,
): number[] {
  const { amounts = [], quantities, measures } = lists[list].scale ?? {};
  const isAsWritten = measures?.includes('street') || quantities?.[0].kind !== 'number';
  return amounts.flatMap((amount, index) =>
    test((isAsWritten && quantities?.[index].amount) || amount) ? list * size + index : [],
  );
}

/** "In order of Seat" goes by the numbers, even in a circle. */
function isRound(by: number, { scope }: OrderClaim, { lists }: Context): boolean {
  return !!lists[by].isRing && scope?.[0] !== 'order';
}

function refuseInRing(word: string, by: number, claim: OrderClaim, context: Context): void {
  if (isRound(by, claim, context)) throw new Refusal(['in-ring', word]);
}
