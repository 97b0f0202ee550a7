import { measuresNamedBy, unitNamed } from '../lists/measures.js';
import { senseOf } from '../meaning/senses.js';
import { anyOf, isContent, PERSON, PLACE, TITLE } from '../text/english.js';
import { nearestValue } from '../values/nearest-value.js';
import {
  listWith,
  type Context,
  type Mention,
  type Sentence,
  type Term,
} from '../values/sentence.js';
import { names } from '../values/surroundings.js';
import { singular } from '../values/word-forms.js';
import * as V from './vocabulary.js';

/** The parts that a single word can play in a sentence. */
export type Part =
  | 'Value'
  | 'ValueVerb'
  | 'Group'
  | 'Number'
  | 'Unlisted'
  | 'Ordinal'
  | 'Moment'
  | 'Narrator'
  | 'Noun'
  | 'Unit'
  | 'Measure'
  | 'Place'
  | 'OrderName'
  | 'Character'
  | 'Finite'
  | 'Verb'
  | 'Participle'
  | 'Be'
  | 'Auxiliary'
  | 'Adverb'
  | 'Particle'
  | 'Preposition'
  | 'Determiner'
  | 'Possessive'
  | 'Adjective'
  | 'Comparative'
  | 'Superlative'
  | 'Side'
  | 'Compass';

export interface Word extends Term {
  /** What a literal word of a rule is compared with. Empty for a value. */
  readonly literal: string;
  /** The parts that it can play, each at a cost. */
  readonly parts: ReadonlyMap<string, number>;
  /** The number that it stands for, or 0. */
  readonly amount: number;
  readonly bare?: number;
  readonly isPerson: boolean;
  /** After "the" it is a person: "the vet", "the 7-year-old". */
  readonly isRole: boolean;
  readonly group?: readonly number[];
}

type Parts = Partial<Record<Part, number | false>>;

/** A word with its neighbours. A mention among them is "@", and beyond the sentence they are empty. */
interface Window {
  readonly term: Term;
  readonly text: (offset: number) => string;
  readonly mention: (offset: number) => Mention | undefined;
  readonly context: Context;
}

const AGENT = anyOf('lover drinker smoker keeper enthusiast wearer');
const ROLES = /job|occupation|profession|career|nationalit/i;
const ON_A_MAP = anyOf(`towns? cit(y|ies) villages? countr(y|ies) states? islands? lakes? rivers?
  parks? mountains? locations? destinations? sites? regions? ports? planets? landmarks?`);
const IN_A_LINE = V.words('line queue row street race week day month year');
/** Small words that are also ordinary words, if seldom. */
const ALSO_OPEN = V.words('left last end ends total side center times');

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
    const parts = mention ? partsOfMention(mention, window) : partsOfWord(window);
    const isOfEach = (test: (list: (typeof lists)[number]) => boolean | undefined): boolean =>
      lists.length > 0 && lists.every(test);
    return {
      ...term,
      literal: (mention ? mention.quantity || mention.isLoose : !describesLabel(window))
        ? term.text
        : '',
      parts: new Map(
        Object.entries(parts).flatMap(([part, cost]) => (cost === false ? [] : [[part, cost]])),
      ),
      amount: mention?.quantity?.amount ?? (term.text === 'one' ? 1 : 0),
      bare: mention?.quantity?.bare,
      isPerson: mention
        ? isOfEach((list) => context.people.includes(list))
        : (PERSON.test(term.text) && term.text !== 'people') || AGENT.test(term.text),
      isRole: isOfEach(({ name, scale }) => ROLES.test(name) || scale?.measures.includes('age')),
      group: mention ? undefined : context.groups.get(singular(term.text)),
    };
  });
}

/** A word that is never a form or a part of a value's name. */
export function isReserved(word: string): boolean {
  return (
    V.SMALL.has(word) || V.UNREAD.has(word) || V.DISLIKE.has(word) || degreeOf(word) !== undefined
  );
}

export function looksFinite(word: string): boolean {
  return V.PAST.has(word) || V.PAST_OR_PARTICIPLE.has(word) || /^\p{L}+([^su]s|ed)$/u.test(word);
}

function isParticiple(word: string): boolean {
  return /..(ed|ing)$/.test(word) || V.PARTICIPLE.has(word) || V.PAST_OR_PARTICIPLE.has(word);
}

function partsOfMention({ options, quantity, isLoose }: Mention, window: Window): Parts {
  const isListed = options.length > 0;
  if (!quantity) {
    const { text, isCapital } = window.term;
    if (!isLoose) return { Value: 0, ValueVerb: !isCapital && looksFinite(text) && 3 };
    // "Traveled" is a verb before it is the value "Travel", and "the swimmer" is the value first.
    const { Finite = false, Verb, Participle } = partsOfOpenWord(window);
    return { Value: 0, ValueVerb: Verb === 0 && -1, Noun: 2, Finite, Verb, Participle };
  }
  const { kind } = quantity;
  // "20 cats" counts cats, and "a third of" is a fraction.
  const counts =
    isLoose && window.mention(1)?.typed.endsWith('s') && !V.DETERMINER.has(window.text(-1));
  if (kind === 'ordinal' && window.text(-1) === 'a' && window.text(1) === 'of') return {};
  return {
    Value: isListed && !counts && 0,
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
  if (!/^\p{L}/u.test(word)) return {};
  const isFunctionWord =
    V.BE.has(word) || V.AUXILIARY.has(word) || (V.PREPOSITION.has(word) && word !== 'like');
  const degree = degreeOf(word);
  const closed: Parts = {
    Be: V.BE.has(word) && 0,
    Auxiliary:
      (V.AUXILIARY.has(word) ||
        (/^[cw]ould$/.test(word) && text(1) === 'not') ||
        (word === 'should' && text(1) === 'be')) &&
      0,
    Preposition: isPreposition(window) && 0,
    Determiner: V.DETERMINER.has(word) && 0,
    Possessive: V.POSSESSIVE.has(word) && 0,
    Particle: V.PARTICLE.has(word) && 0,
    Adverb:
      word === 'last'
        ? isAdverbOfOrder(window) && -1
        : V.ADVERB.has(word) &&
          !(text(-1) === 'not' && /^(only|just|always|often)$/.test(word)) &&
          (/^(just|there)$/.test(word) ? 1 : 0),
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

function isMoment(options: readonly number[], context: Context): boolean {
  return (
    options.length > 0 &&
    options.every((value) => listWith(context, value).scale?.measures.includes('moment'))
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
      return !/^(least|most)$/.test(text(1));
    case 'by':
      return !isMoment(mention(1)?.options ?? [], context);
    case 'like':
      return text(-1).endsWith('ed');
    default:
      return V.PREPOSITION.has(term.text) || isOnAMap(window);
  }
}

function degreeOf(word: string): 'Comparative' | 'Superlative' | undefined {
  if (/^(more|less|worse)$/.test(word)) return 'Comparative';
  if (/^(most|least|worst)$/.test(word)) return 'Superlative';
  if (/^(after|better|best)$/.test(word))
    return word === 'after' ? undefined : word === 'best' ? 'Superlative' : 'Comparative';
  if (!/(er|est)$/.test(word) || !senseOf(word)) return undefined;
  return word.endsWith('er') ? 'Comparative' : 'Superlative';
}

/** It is a noun, an adjective or a verb here, whatever else it can be. */
function isOpen(window: Window): boolean {
  const { term, text, context } = window;
  const word = term.text;
  const base = singular(word);
  const isName = term.isCapital && text(-1) !== '' && /^\p{Lu}\p{Ll}/u.test(term.typed);
  if (describesLabel(window)) return true;
  if (word === 'little') return !/^ha(s|ve|d)$/.test(text(-1));
  if (word === 'order' && [text(-1), text(-2)].includes('in')) return false;
  if (V.SMALL.has(word) || V.PARTICLE.has(word) || V.ADVERB.has(word))
    return (
      ALSO_OPEN.has(word) &&
      (isLabel(word, context) || (word === 'total' && isLabel(text(1), context)))
    );
  if (isLabel(word, context) || (isName && context.storyWords.has(base))) return true;
  if (V.DISLIKE.has(word))
    return (
      context.themeWords.has(base) ||
      (TITLE.test(word) && term.isCapital) ||
      (word === 'missing' && /^(went|gone|reported|been)$/.test(text(-1))) ||
      (text(1) === 'in' && /^(abandoned|stop\w+|quit)$/.test(word))
    );
  if (V.FOREIGN.has(word)) return term.isCapital && text(-1) !== '';
  if (V.UNREAD.has(word) || /^(winner|penultimate|final)$|'t$/.test(word))
    return isPlainUse(window);
  return !degreeOf(word) && !isStrangersKin(window);
}

/** "The north gate" and "a side dish" tell no position. */
function isPlainUse({ term, text }: Window): boolean {
  const isOfPlace =
    /^(north|south|east|west|side|corner|front|top|double|junior|senior|max|min)/.test(term.text);
  const next = text(1);
  const isBeforeNoun =
    /^\p{L}{3}/u.test(next) &&
    !PLACE.test(next) &&
    !isReserved(next) &&
    !V.PREPOSITION.has(next) &&
    !V.BE.has(next);
  if (term.text === 'winner') return /^(who|that|from|with|of|in)$/.test(next);
  return (
    isOfPlace &&
    isBeforeNoun &&
    !looksFinite(next) &&
    (V.DETERMINER.has(text(-1)) || V.POSSESSIVE.has(text(-1)) || term.isCapital)
  );
}

/** "Top speed", "last name", "best friend": the word is part of what a list is called. */
function describesLabel({ term, text, context }: Window): boolean {
  if (!/^(top|final|best|last|max(imum)?|min(imum)?|middle)$/.test(term.text)) return false;
  const next = text(1);
  return (
    (/^(names?|speed|score|grade|price|bill|bid|total|tally)$/.test(next) &&
      ((term.text !== 'best' && term.text !== 'top') || next === 'speed')) ||
    (term.text === 'best' && next === 'in') ||
    context.lists.some(
      (list) =>
        names(next, list) &&
        (!list.scale ||
          names(term.text, list) ||
          (term.text.startsWith('m') && term.text !== 'middle')),
    )
  );
}

function isStrangersKin({ term, text, context }: Window): boolean {
  const kin = V.KIN.find((row) => row.has(term.text));
  if (
    !kin ||
    [...kin].some(
      (word) =>
        context.themeWords.has(singular(word)) && (word === term.text || isLabel(word, context)),
    )
  )
    return false;
  const isPossessed = [text(-1), text(-2)].some((word) => /^('s|his|her|whose)$/.test(word));
  return /^(of|to)$/.test(text(1))
    ? !/^(student|pupil|child|teacher)/.test(term.text)
    : isPossessed && !/^(student|pupil)/.test(term.text);
}

function partsOfOpenWord(window: Window): Parts {
  const { term, text, mention, context } = window;
  const word = term.text;
  const stranger = strangerParts(window);
  if (stranger) return stranger;
  const isUnit = !!unitNamed(word) || /^(points?|degrees?|percent|floors?)$/.test(word);
  const isOrderName = context.lists.some((list) => list.scale && names(word, list));
  const isAfterNumber = [-1, -2].some((offset) => mention(offset)?.quantity);
  const isOfNumber =
    !!mention(-1)?.quantity &&
    (isUnit ||
      (PLACE.test(word) && mention(-1)?.quantity?.kind === 'number') ||
      (isOrderName && !/ed$/.test(word) && !V.CORE.has(word)));
  const canBeVerb = !isOfNumber && !V.DETERMINER.has(text(-1)) && !V.POSSESSIVE.has(text(-1));
  const leadsOn = !!mention(1) || V.DETERMINER.has(text(1));
  const isAdverb = /...ly$/.test(word);
  return {
    Noun:
      V.STANCE.has(word) &&
      canBeVerb &&
      !(word.endsWith('ing') && isContent(text(1))) &&
      !isLabel(word, context)
        ? false
        : canBeVerb &&
            (looksFinite(word) ||
              isAdverb ||
              (word.endsWith('ing') &&
                (leadsOn || V.STANCE.has(word) || V.PREPOSITION.has(text(1))))) &&
            (leadsOn || !word.endsWith('s') || V.CORE.has(word))
          ? 2
          : isUnit && !isAfterNumber
            ? 1
            : 0,
    Unit: isUnit || isOrderName || PLACE.test(word) || PERSON.test(word) ? 0 : word !== 'old' && 1,
    Measure: isUnit && 0,
    OrderName:
      (isOrderName ||
        IN_A_LINE.has(word) ||
        /age|height|weight|money|length|score/.test(measuresNamedBy([word]).join())) &&
      ![-2, -3, -4].some((offset) => mention(offset)?.quantity?.kind === 'number') &&
      -1,
    Finite: canBeVerb && finiteCost(window),
    Verb: canBeVerb && !isAdverb && 0,
    Participle: canBeVerb && isParticiple(word) && 0,
    Adverb: isAdverb && 0,
  };
}

/** A verb without an ending needs a plural subject, or English on both sides of it. */
function finiteCost({ term, text, mention }: Window): number | false {
  if (looksFinite(term.text)) return 0;
  if (V.CORE.has(term.text) || /^(they|we|i|you)$/.test(text(-1))) return 1;
  const next = text(1);
  const isBeforeEnglish = V.SMALL.has(next) || V.PREPOSITION.has(next) || !!mention(1)?.quantity;
  return (
    !term.text.endsWith('ing') && (isBeforeEnglish || (!!mention(1) && /s$/.test(text(-1)))) && 3
  );
}

/** A capital word that stands where a name would is a slip, or a narrator if no list has names. */
function strangerParts({ term, text, mention, context }: Window): Parts | undefined {
  const word = term.text;
  if (
    !term.isCapital ||
    mention(0) ||
    [PERSON, PLACE, TITLE].some((kind) => kind.test(word)) ||
    isLabel(word, context)
  )
    return undefined;
  const isInStory = context.storyWords.has(singular(word));
  if (!isInStory && nearestValue(word, context).share <= 0.25) return {};
  if (mention(-1) || mention(1) || V.DETERMINER.has(text(-1))) return undefined;
  const next = text(1);
  const opensClause =
    text(-1) === '' &&
    (looksFinite(next) || V.BE.has(next) || V.AUXILIARY.has(next) || next === 'never');
  if (opensClause) return isInStory || context.people.length === 0 ? { Narrator: 0 } : {};
  return next === "'s" && !isInStory && context.people.length > 0 ? {} : undefined;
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

/** Where nobody lives in a row, "found near Oslo" says no more than "found in Oslo". */
function isOnAMap({ term, text, mention, context }: Window): boolean {
  if (context.hasStreet || !V.NEARBY.has(term.text)) return false;
  const options = mention(text(1) === 'the' ? 2 : 1)?.options ?? [];
  return options.some((value) =>
    listWith(context, value).labelWords.some((word) => ON_A_MAP.test(word)),
  );
}

function isLabel(word: string, { labels }: Context): boolean {
  return labels.has(singular(word));
}
