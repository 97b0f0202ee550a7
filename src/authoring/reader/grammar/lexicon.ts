import { unitNamed } from '../lists/measures.js';
import { hasMeasure, type ValueList } from '../lists/value-lists.js';
import { senseOf } from '../meaning/senses.js';
import { anyOf, isContent, looksFinite, PERSON, PLACE } from '../text/english.js';
import {
  listWith,
  type Context,
  type Mention,
  type Sentence,
  type Term,
} from '../values/sentence.js';

import { pointsAt } from '../values/surroundings.js';
import { singular } from '../values/word-forms.js';
import {
  ADVERB,
  ALSO_OPEN,
  degreeOf,
  describesLabel,
  isOpen,
  isParticiple,
  partsOfOpenWord,
  type Parts,
  type Window,
} from './open-words.js';
import * as V from './vocabulary.js';

export interface Word extends Term {
  /** What a literal word of a rule is compared with. Empty for a value. */
  readonly literal: string;
  /** The parts that it can play, each at a cost. */
  readonly parts: ReadonlyMap<string, number>;
  /** The number that it stands for, or 0. */
  readonly amount: number;
  readonly bare?: number;
  /** The first list that it may be a value of. */
  readonly list?: ValueList;
  readonly isPerson: boolean;
  /** After "the" it is a person: "the vet", "the 7-year-old". */
  readonly isRole: boolean;
  readonly group?: readonly number[];
}

const AGENT = anyOf('lover drinker smoker keeper enthusiast wearer');
const ROLES = /job|occupation|profession|career|nationalit/i;

/** The words of a sentence, each with the parts that it can play there. */
export function wordsOf({ terms, mentions }: Sentence, context: Context): Word[] {
  return terms.map((term, at) => {
    const window: Window = {
      term,
      context,
      text: (offset) =>
        terms[at + offset]?.mention === undefined ? (terms[at + offset]?.text ?? '') : '@',
      mention: (offset) => mentions[terms[at + offset]?.mention ?? -1],
    };
    const mention = window.mention(0);
    const lists = mention?.options.map((value) => listWith(context, value)) ?? [];
    const parts = mention
      ? { ...partsOfMention(mention, window), Mention: 0 }
      : { ...partsOfWord(window), Idle: /^['\p{L}]/u.test(term.text) && 0 };
    const group = mention ? undefined : context.groups.get(singular(term.text));
    const isOfEach = (test: (list: (typeof lists)[number]) => boolean | undefined): boolean =>
      lists.length > 0 && lists.every(test);
    return {
      ...term,
      literal: (mention ? mention.quantity || mention.isLoose : !describesLabel(window))
        ? term.text
        : '',
      parts: new Map(
        Object.entries({ ...parts, Anything: term.text !== ';' && 0 }).flatMap(([part, cost]) =>
          cost === false ? [] : [[part, cost]],
        ),
      ),
      amount: mention?.quantity?.amount ?? (term.text === 'one' ? 1 : 0),
      bare: mention?.quantity?.bare,
      list: lists.at(0),
      isPerson: mention
        ? isOfEach((list) => context.people.includes(list))
        : (PERSON.test(term.text) && term.text !== 'people') || AGENT.test(term.text),
      isRole: isOfEach(({ name, scale }) => ROLES.test(name) || scale?.measures.includes('age')),
      group,
    };
  });
}

function partsOfMention({ options, quantity, isLoose, isShort }: Mention, window: Window): Parts {
  const isListed = options.length > 0;
  if (!quantity) {
    const { text, isCapital } = window.term;
    if (isShort) return { ...partsOfWord(window), Value: 5 };
    if (!isLoose) return { Value: 0, ValueVerb: !isCapital && looksFinite(text) && 3 };
    // "Traveled" is a verb before it is the value "Travel", and "the swimmer" is the value first.
    const { Finite = false, Verb, Participle } = partsOfOpenWord(window);
    return { Value: 0, ValueVerb: Verb === 0 && -1, Noun: 2, Finite, Verb, Participle };
  }
  const { kind } = quantity;
  // "20 cats" counts cats, and "10–20" is a range.
  const counts =
    isLoose && window.mention(1)?.typed.endsWith('s') && !V.DETERMINER.has(window.text(-1));
  const next = window.mention(1)?.quantity;
  const startsRange = kind === 'number' && next?.kind === kind && next.amount > quantity.amount;

  // "Her second scoop" is no place in a race.
  const namesItsList = options.some((value) =>
    pointsAt(window.text(1), listWith(window.context, value)),
  );
  if (
    kind === 'ordinal' &&
    V.POSSESSIVE.has(window.text(-1)) &&
    isContent(window.text(1)) &&
    isListed &&
    !namesItsList
  )
    return { Noun: 0 };
  return {
    Value:
      isListed && !counts && !startsRange && !(kind === 'number' && isADifference(window)) && 0,
    Unlisted: (!isListed || counts) && kind !== 'ordinal' && 2,
    Number: kind === 'number' && 0,
    Ordinal: kind === 'ordinal' && (isListed ? 1 : 0),
    Moment: isMoment(options, window.context) && 0,
    Adverb: window.term.text === 'first' && isAdverbOfOrder(window) && -1,
  };
}

function partsOfWord(window: Window): Parts {
  const { term, text, context } = window;
  const word = term.text;
  if (word === "'s")
    return { Be: [V.SMALL, V.PREPOSITION].some((small) => small.has(text(1))) && 1 };
  if (!/^\p{L}/u.test(word)) return { Dash: word === ',' && term.typed !== ',' && 0 };
  const isFunctionWord =
    V.BE.has(word) || V.AUXILIARY.has(word) || (V.PREPOSITION.has(word) && word !== 'like');
  const degree = degreeOf(word);
  const closed: Parts = {
    Be: V.BE.has(word) && 0,
    Auxiliary: V.AUXILIARY.has(word) && 0,
    Preposition: isPreposition(window) && 0,
    Determiner: V.DETERMINER.has(word) && 0,
    Possessive: V.POSSESSIVE.has(word) && 0,
    Particle: V.PARTICLE.has(word) && !(word === 'over' && window.mention(1)?.quantity) && 0,
    Adverb:
      word === 'last'
        ? isAdverbOfOrder(window) && -1
        : ADVERB.has(word) &&
          !(text(-1) === 'not' && /^(only|just|always|often|quite|very)$/.test(word)) &&
          (/^(just|there|very|quite)$/.test(word) ? 1 : 0),
    Number: word === 'one' && 0,
    Side: /^(left|right)$/.test(word) && 0,
    Compass: /^(north|south|east|west)$/.test(word) && 0,
    Place: PLACE.test(word) && 0,
    Character: word.length === 1 && 0,
    Adjective: !degree && !V.SMALL.has(word) && !!senseOf(word) && 0,
    ...(degree && !describesLabel(window) && { [degree]: 0 }),
  };
  if (/^(has|have|had|having|does|did|do)$/.test(word))
    return { ...closed, Finite: 0, Verb: 0, Participle: word === 'having' && 0 };
  if (isFunctionWord) return closed;
  if (context.groups.has(singular(word))) return { ...closed, Group: 0 };
  if (isOpen(window)) return { ...closed, ...partsOfOpenWord(window) };
  if (/^(final|winner)$/.test(word)) return { ...closed, Noun: 3 };
  if (endsAnAmount(window)) return { ...closed, Noun: 0 };
  // As a noun after "the", "left" or "end" would drop a place from the clue.
  const isVerb =
    ALSO_OPEN.has(word) && !V.DETERMINER.has(text(-1)) && !V.BE.has(text(-1)) && text(1) !== 'of';
  return isVerb
    ? { ...closed, Finite: looksFinite(word) || word === 'left' ? 2 : false, Verb: 2 }
    : closed;
}

/** The "$5" of "$5 less than Ben" is nobody's price. The 5 of "took room 5 later than Ben" is a room. */
function isADifference({ text }: Window): boolean {
  const next = text(unitNamed(text(1)) ? 2 : 1);
  return /^(more|less|fewer)$/.test(next) || (text(-1) === ',' && degreeOf(next) === 'Comparative');
}

function isMoment(options: readonly number[], context: Context): boolean {
  return (
    options.length > 0 && options.every((value) => hasMeasure(listWith(context, value), 'moment'))
  );
}

/** Some prepositions also set a bound or compare, and are then no plain link. */
function isPreposition(window: Window): boolean {
  const { term, text, mention, context } = window;
  switch (term.text) {
    case 'about':
      return !mention(1)?.quantity;
    case 'as':
      return V.DETERMINER.has(text(1)) || ![text(2), text(3)].includes('as');
    case 'at':
      return (
        !/^(least|most|best|worst)$/.test(text(1)) &&
        !(
          text(1) === 'the' &&
          /^(latest|earliest|most|least)$/.test(text(2)) &&
          !isContent(text(3))
        )
      );
    case 'by':
    case 'through':
      return !isMoment(mention(1)?.options ?? [], context);
    case 'like':
      return text(-1).endsWith('ed');
    default:
      return V.PREPOSITION.has(term.text);
  }
}

/** The "first" of "was first mapped by". */
function isAdverbOfOrder({ text }: Window): boolean {
  return (
    text(-1) !== 'the' &&
    !looksFinite(text(-1)) &&
    !text(1).endsWith('ing') &&
    isParticiple(text(1))
  );
}

/** "5 miles away", "15% off", "$5 each". */
function endsAnAmount({ term, text, mention }: Window): boolean {
  const isAfterAmount = [-1, -2, -3].some((offset) => mention(offset)?.quantity);
  return (
    isAfterAmount &&
    /^(away|off|across|distant|each|down|up)$/.test(term.text) &&
    !PLACE.test(text(-1)) &&
    !/^(from|of)$/.test(text(1))
  );
}
