// A sentence is certain only if each word is part of a value, of a list's name or declaration, or
// of the grammar, or is a harmless word in a place where it is harmless.
import type { Word } from '../grammar/lexicon.js';
import { isParticiple } from '../grammar/open-words.js';
import { wordsIn, type Phrase } from '../grammar/parser.js';
import { BE, DETERMINER, POSSESSIVE, SMALL } from '../grammar/vocabulary.js';
import { unitNamed } from '../lists/measures.js';
import type { ValueList } from '../lists/value-lists.js';
import type { Doubt } from '../meaning/ambiguity.js';
import { PERSON, PLACE } from '../text/english.js';
import type { Context, Mention } from '../values/sentence.js';
import { names } from '../values/surroundings.js';
import { root } from '../values/word-forms.js';
import {
  ADJECTIVES,
  ADVERBS,
  AGENTS,
  KINDS,
  NOUNS,
  PREPOSITIONS,
  VERBS,
} from './harmless-words.js';

/** One sentence of a clue, as it was read. */
export interface Parse {
  readonly phrase: Phrase;
  readonly words: readonly Word[];
  readonly mentions: readonly Mention[];
  /** The lists that its facts are about. */
  readonly used: readonly ValueList[];
  readonly context: Context;
}

/** A word in its sentence. */
interface Place extends Parse {
  readonly word: Word;
  readonly at: number;
  /** The neighbour at an offset: empty beyond the sentence, and "@" for a value. */
  readonly text: (offset: number) => string;
}

const UNKNOWN = 'could change what the clue means';

export function doubtsOfWords(parse: Parse): Doubt[] {
  const { words } = parse;
  return wordsIn(parse.phrase).flatMap(({ symbol, meaning: word, end }) => {
    const at = end - 1;
    const text = (offset: number): string =>
      words[at + offset]?.list ? '@' : (words[at + offset]?.text ?? '');
    const place = { ...parse, word, at, text };
    const why = isSomebodyElse(place) ? 'may be somebody else' : doubtOf(symbol, place);
    return why ? { start: word.start, end: word.end, why } : [];
  });
}

/** Whether a list's label, as the author typed it, or its declared verbs have the word. */
export function declares(list: ValueList, word: string): boolean {
  return names(word, list) || list.declared.has(root(word));
}

function doubtOf(symbol: string, place: Place): string | false {
  const { word, text } = place;
  switch (symbol) {
    case 'Value':
    case 'Ordinal':
      return isStrayNumber(place) && 'may be a number of something else';
    case 'Finite':
    case 'Verb':
    case 'Participle':
      return !isKnownVerb(place) && UNKNOWN;
    case 'Noun':
    case 'Unit':
    case 'Measure':
    case 'OrderName':
      return !isKnownNoun(place) && UNKNOWN;
    case 'Adverb':
      return !ADVERBS.has(word.text) && UNKNOWN;
    case 'Auxiliary':
      return (
        /^(can|[cw]ould|should)$/.test(word.text) &&
        !/^(not|never)$/.test(text(1)) &&
        'does not say that it is so'
      );
    case 'Preposition':
      return !isPlainLink(place) && 'may not join the values';
    case 'Anything':
      return (
        /^\p{L}/u.test(word.text) && !word.list && !isPlainWord(word.text, place.context) && UNKNOWN
      );
    case 'Idle':
    case 'Narrator':
      return 'was passed over';
    default:
      return false;
  }
}

/** It is a small word, a harmless one, or in the label of some list. */
export function isPlainWord(word: string, { lists }: Pick<Context, 'lists'>): boolean {
  return (
    [SMALL, BE, PREPOSITIONS, VERBS, NOUNS, ADJECTIVES, ADVERBS].some((kind) => kind.has(word)) ||
    lists.some((list) => declares(list, word))
  );
}

/** A declared verb holds for its own list: that of the value after it, or else of any in the clue. */
function isKnownVerb({ word: { text: verb }, words, at, used }: Place): boolean {
  if (VERBS.has(verb) || ADJECTIVES.has(verb) || verb === 'having') return true;
  const object = words.slice(at + 1).find(({ list }) => list);
  const isOwn = (list: ValueList): boolean =>
    !!list.scale ||
    !object ||
    list.values.some((value) => object.list?.values.includes(value)) ||
    words
      .slice(at + 1, words.indexOf(object))
      .some(({ text }) => /^(is|was|are|were|by)$/.test(text));
  return used.some((list) => declares(list, verb) && isOwn(list));
}

function isKnownNoun({ word, words, at, text, used, context }: Place): boolean {
  const noun = word.text;
  if (used.some((list) => declares(list, noun))) return true;
  const unit = unitNamed(noun);
  if (unit)
    return (
      used.some(({ scale }) => scale?.unit?.family === unit.family) &&
      (words.slice(Math.max(0, at - 2), at).some(({ amount }) => amount !== 0) ||
        words
          .slice(at + 1, at + 3)
          .some((next) => /^(before|after|apart|\w+er|more|less)$/.test(next.text)))
    );
  if (PLACE.test(noun) || PERSON.test(noun)) return true;
  // In "red hair", where only a car can be red, the noun belongs to another list.
  if (context.lists.some((list) => declares(list, noun)))
    return text(-1) !== '@' || AGENTS.has(noun);
  if (/^points?$/.test(noun)) return used.some(({ scale }) => scale?.measures.includes('score'));
  const followsValue =
    text(-1) === '@' ||
    (text(-2) === '@' && /^('s|style)$/.test(text(-1)) && !words[at - 2].isPerson);
  if (KINDS.has(noun)) return followsValue && !words[at - 1].list?.scale;
  return NOUNS.has(noun) || ADJECTIVES.has(noun);
}

/** "Ada's friend", "the vet of Ada" and "with a guest" are not the one whom the clue is about. */
function isSomebodyElse({ word, words, at, text, context }: Place): boolean {
  const isAge = !!word.list?.scale;
  const isPerson =
    word.isPerson || (word.isRole && !isAge) || AGENTS.has(word.text) || PERSON.test(word.text);
  const lead = words
    .slice(0, at)
    .findLastIndex((each) => !ADJECTIVES.has(each.text) && !each.list && each.text !== 'favorite');
  const before = words[lead]?.text ?? '';
  const isPossessed = /^('s|whose)$/.test(before) || POSSESSIVE.has(before);
  const isOf = text(1) === 'of';
  const holder = isOf ? words.slice(at + 2, at + 4).find(({ list }) => list) : words[lead - 1];
  const label = word.list ? undefined : context.lists.find((list) => names(word.text, list));
  if (label && !label.scale && (isPossessed || isOf))
    return (holder?.list === label && !!holder.isPerson) || /^friend/.test(word.text);
  if (!isPerson) return false;
  if (isPossessed) return !/^(owner|keeper|resident|occupant|inhabitant|tenant)s?$/.test(word.text);
  if (isOf) return word.text !== 'person' && (!AGENTS.has(word.text) || !!holder?.isPerson);
  const link = DETERMINER.has(before) ? words[lead - 1]?.text : before;
  return (
    !word.list && !label && /^(with|for)$/.test(link) && !/^go|^went/.test(words[lead - 2]?.text)
  );
}

/** A bare number or "first" is a value after "is" or "finished", and may be anything elsewhere. */
function isStrayNumber({ word, words, at, text, mentions, context }: Place): boolean {
  const { quantity, isLoose } = mentions[word.mention ?? -1] ?? {};
  if (quantity?.kind !== 'number' && quantity?.kind !== 'ordinal') return false;
  const isNamed = [-1, 1].some(
    (offset) => PLACE.test(text(offset)) || (word.list && names(text(offset), word.list)),
  );
  if (isNamed) return false;
  if (quantity.kind === 'ordinal')
    return (
      (/^(@|at|a)$/.test(text(-1)) &&
        !(words[at - 1].isPerson && at === 1) &&
        !PERSON.test(text(1)) &&
        !word.list?.scale?.measures.includes('moment')) ||
      (text(-1) === '' && !BE.has(text(1))) ||
      text(1) === '@' ||
      POSSESSIVE.has(text(-1))
    );
  // In "a 5 year old cat", the age need not be the owner's.
  const thing = words[at + (text(2) === 'old' ? 3 : 0)];
  if (
    thing !== word &&
    thing?.list &&
    !thing.isRole &&
    !thing.isPerson &&
    context.people.length > 0
  )
    return true;
  if (text(-1) === 'at' && !word.list?.scale?.measures.includes('moment') && !unitNamed(text(1)))
    return text(-2) === '@' || !!isLoose;
  return (
    !!isLoose &&
    (PREPOSITIONS.has(text(-1)) || POSSESSIVE.has(text(-1))) &&
    !/^(to|of)$/.test(text(-1)) &&
    !unitNamed(text(1))
  );
}

function isPlainLink({ word, words, at, text }: Place): boolean {
  const leadsToPlace = words
    .slice(at + 1, at + 4)
    .some(
      (next, index, all) =>
        PLACE.test(next.text) &&
        all.slice(0, index).every((each) => each.list ?? each.text === 'the'),
    );
  switch (word.text) {
    case 'by':
      return (
        isParticiple(text(-1)) || /^(c[ao]mes?|go(es)?|went|travels?|arrives?)$/.test(text(-1))
      );
    case 'to':
    case 'from':
      return !leadsToPlace || /^belong/.test(text(-1)) || PERSON.test(text(-1));
    case 'with':
      return !/^pa(id|ys?)$/.test(text(-1));
    default:
      return PREPOSITIONS.has(word.text);
  }
}
