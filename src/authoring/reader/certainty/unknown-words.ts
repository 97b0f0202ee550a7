// A sentence is certain only if each word is part of a value, of a list's name or declaration, or
// of the grammar, or is a harmless word in a place where it is harmless.
import type { DoubtKind } from '../causes/doubt-words.js';
import type { Word } from '../grammar/lexicon.js';
import { isParticiple } from '../grammar/open-words.js';
import { wordsIn, type Phrase } from '../grammar/parser.js';
import { BE, DETERMINER, POSSESSIVE, SMALL } from '../grammar/vocabulary.js';
import { unitNamed } from '../lists/measures.js';
import { hasMeasure, type ValueList } from '../lists/value-lists.js';
import type { Doubt } from '../meaning/ambiguity.js';
import { PERSON, PLACE } from '../text/english.js';
import { listWith, type Context, type Mention } from '../values/sentence.js';
import { names } from '../values/surroundings.js';
import { root } from '../values/word-forms.js';
import * as H from './harmless-words.js';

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
interface Position extends Parse {
  readonly word: Word;
  readonly at: number;
  /** The neighbour at an offset: empty beyond the sentence, and "@" for a value. */
  readonly text: (offset: number) => string;
}

const HOLDER = /^(owner|keeper|resident|occupant|inhabitant|tenant)s?$/;

export function doubtsOfWords(parse: Parse): Doubt[] {
  const { words } = parse;
  return wordsIn(parse.phrase).flatMap(({ symbol, meaning: word, start: at }) => {
    const text = (offset: number): string =>
      words[at + offset]?.list ? '@' : (words[at + offset]?.text ?? '');
    const position = { ...parse, word, at, text };
    const why = isAnotherOwner(position) ? 'other-owner' : doubtOf(symbol, position);
    return why ? { start: word.start, end: word.end, why } : [];
  });
}

/** Whether a list's label, as the author typed it, or its declared verbs have the word. */
export function declares(list: ValueList, word: string): boolean {
  return names(word, list) || list.declared.has(root(word));
}

/** The word is the list's own, or is harmless beside a list of its name. */
export function suits(list: ValueList, word: string): boolean {
  const isOfTopic = H.OF_TOPICS.some(([label, words]) => words.has(word) && label.test(list.name));
  return isOfTopic || declares(list, word);
}

/** It is a small word, a harmless one, or in the label of some list. */
export function isPlainWord(word: string, { lists }: Context): boolean {
  const kinds = [SMALL, BE, H.PREPOSITIONS, H.VERBS, H.PASSIVE, H.NOUNS, H.ADJECTIVES, H.ADVERBS];
  return (
    kinds.some((kind) => kind.has(word)) ||
    [PERSON, PLACE].some((kind) => kind.test(word)) ||
    lists.some((list) => suits(list, word))
  );
}

function doubtOf(symbol: string, position: Position): DoubtKind | false {
  const { word, text, context } = position;
  switch (symbol) {
    case 'Value':
    case 'Ordinal':
      return isStrayNumber(position) ? 'other-number' : isSaidOfPerson(position) && 'ambiguous';
    case 'ValueVerb':
      // "Ada paints" has a form of the value, where "Ada cats" has only its plural.
      return !position.mentions[word.mention ?? 0].isLoose && !word.isRole && 'unknown';
    case 'Finite':
    case 'Verb':
    case 'Participle':
      return !isKnownVerb(position, symbol === 'Participle') && 'unknown';
    case 'Noun':
    case 'Unit':
    case 'Measure':
    case 'OrderName':
      return !isKnownNoun(position, symbol) && 'unknown';
    case 'Adverb':
      return !H.ADVERBS.has(word.text) && 'unknown';
    case 'Auxiliary':
      return !statesAFact(position) && 'no-fact';
    case 'Preposition':
      return !isPlainLink(position) && 'no-link';
    case 'Anything':
      return (
        text(0) !== '@' &&
        /^\p{L}/u.test(word.text) &&
        !isPlainWord(word.text, context) &&
        'unknown'
      );
    case 'Idle':
      return 'idle';
    default:
      return false;
  }
}

/** A list's own verb holds for that list, so the value after the verb must be of it. */
function isKnownVerb(position: Position, isParticipleHere: boolean): boolean {
  const { word, words, at, text, used, mentions, context } = position;
  const verb = word.text;
  if (H.VERBS.has(verb) || H.FONDNESS.has(verb)) return true;
  if (H.PASSIVE.has(verb) && isParticipleHere && !/^ha(s|ve|d)$/.test(text(-1))) return true;
  const object = words
    .slice(at + 1)
    .find(({ list, text }) => !!list || BE.has(text) || /^(by|than|before|after)$/.test(text));
  const lists = mentions[object?.mention ?? -1]?.options.map((value) => listWith(context, value));
  return (lists ?? used).some((list) => suits(list, verb));
}

function isKnownNoun({ word, words, at, text, used, context }: Position, symbol: string): boolean {
  const noun = word.text;
  // Most puzzles have a list of names, which does not account for "a cat name" or "in name only".
  if (noun === 'name' && (text(-1) === '@' || text(1) === 'only')) return false;
  // Whoever "does not have a big dog" may have a small one.
  const isDenied = words.slice(0, at).some((each) => /^(no|not|never|neither)$/.test(each.text));
  const narrows = text(1) === '@' && !words[at + 1].list?.scale && text(-1) !== 'the';
  if (isDenied && narrows && !H.NOUNS.has(noun)) return used.some((list) => declares(list, noun));
  if (used.some((list) => suits(list, noun))) return true;
  const unit = unitNamed(noun);
  if (unit) {
    const isCounted = words.slice(Math.max(0, at - 2), at).some(({ amount }) => amount !== 0);
    const isOfList = used.some((list) =>
      list.scale?.unit ? list.scale.unit.family === unit.family : hasMeasure(list, unit.measure),
    );
    return isOfList && (isCounted || symbol !== 'Noun');
  }
  // "A guest in the red house" and "lunch in the red house" do not say who lives there.
  const leadsOn = H.PREPOSITIONS.has(text(1)) && text(1) !== 'of';
  if (leadsOn && (/^an?$/.test(text(-1)) ? !PLACE.test(noun) : H.VERBS.has(text(-1)))) return false;
  // "A dog house" and "dog food" are no dog.
  if ((PLACE.test(noun) || H.THINGS.has(noun)) && isThing(words[at - 1], H.LOOKS)) return false;
  if (PLACE.test(noun) || PERSON.test(noun) || H.AGENTS.has(noun)) return true;
  // In "red hair", where only a car can be red, the noun belongs to another list.
  if (context.lists.some((list) => declares(list, noun))) return text(-1) !== '@';
  if (/^points?$/.test(noun)) return used.some((list) => hasMeasure(list, 'score'));
  // In "nice to the dog" and "happy that the dog…", the adjective describes no value.
  const describes =
    H.ADJECTIVES.has(noun) && !H.PREPOSITIONS.has(text(1)) && !/^(that|the|an?)$/.test(text(1));
  return H.NOUNS.has(noun) || describes || H.FONDNESS.has(noun);
}

/** It is a value in small letters, with no order, and its list's name is none of `others`. */
function isThing(word: Word | undefined, others: RegExp): boolean {
  const list = word?.list;
  return (
    !!list &&
    !list.scale &&
    !word.isCapital &&
    !word.isPerson &&
    !word.isRole &&
    !others.test(list.name)
  );
}

/** "Ada is nuts" does not give her the nuts, as "Ada is tall" gives her height. */
function isSaidOfPerson({ word, words, at }: Position): boolean {
  if (!isThing(word, H.TRAITS) || word.text.endsWith('ing')) return false;
  if (words.at(at + 1)?.parts.get('Noun') === 0 || (word.list && declares(word.list, 'is')))
    return false;
  const [verb, subject] = words
    .slice(0, at)
    .filter(({ text }) => !H.ADVERBS.has(text) && !/^(not|never|n?either)$/.test(text))
    .reverse();
  const isPerson =
    subject && (subject.isPerson || subject.isRole || /^(who|s?he|and|but)$/.test(subject.text));
  return !!isPerson && BE.has(verb.text);
}

/** "Can have" leaves it open, and whoever "will be 30" is not. */
function statesAFact({ word, text, used }: Position): boolean {
  if (word.text === 'will') return !used.some((list) => hasMeasure(list, 'age'));
  if (word.text === 'should') return false;
  return !/^(can|[cw]ould)$/.test(word.text) || /^(not|never)$/.test(text(1));
}

/** "Ada's friend", "the vet of Ada" and "with a guest" are not the one whom the clue is about. */
function isAnotherOwner({ word, words, at, text, used, context }: Position): boolean {
  const noun = word.text;
  const lead = words
    .slice(0, at)
    .findLastIndex(
      (each) => !each.list && !H.ADJECTIVES.has(each.text) && each.text !== 'favorite',
    );
  const before = words[lead]?.text ?? '';
  const isPossessed = /^('s|whose)$/.test(before) || POSSESSIVE.has(before);
  const isOf = text(1) === 'of';
  const holder = isOf ? words.slice(at + 2, at + 4).find(({ list }) => list) : words[lead - 1];
  const label = word.list ? undefined : context.lists.find((list) => names(noun, list));

  // Ada's cat and Ada's house have ages of their own.
  const isOwned = !!word.list || PLACE.test(noun) || (!!label && !label.scale);
  const hasAge =
    BE.has(text(1)) &&
    words
      .slice(at + 2, at + 6)
      .some((next) => hasMeasure(next.list, 'age') || /^(old|young)/.test(next.text));
  if (isPossessed && isOwned && hasAge && used.some((list) => hasMeasure(list, 'age'))) return true;

  if (label && !label.scale && (isPossessed || isOf))
    return (holder?.list === label && holder.isPerson) || noun.startsWith('friend');
  const isRole = word.isRole && !word.list?.scale;
  const isOfPerson =
    isOf && !!holder && (holder.isPerson || (holder.isRole && !holder.list?.scale));
  if (isOfPerson && H.NOUNS.has(noun) && !label && !/^(age|name)$/.test(noun) && !PLACE.test(noun))
    return true;
  if (!word.isPerson && !isRole && !H.AGENTS.has(noun) && !PERSON.test(noun)) return false;
  if (isPossessed) return !HOLDER.test(noun);
  if (isOf) return noun !== 'person' && (!H.AGENTS.has(noun) || isOfPerson);
  const link = DETERMINER.has(before) ? words[lead - 1]?.text : before;
  return !word.list && !label && /^(with|for)$/.test(link) && !/^go/.test(words[lead - 2]?.text);
}

/** A number with no word of its list beside it is a value after "is" or "finished", and few others. */
function isStrayNumber({ word: { list, mention }, words, at, text, mentions }: Position): boolean {
  const { quantity, isLoose } = mentions[mention ?? -1] ?? {};
  const [last, next] = [text(-1), text(1)];
  if (!quantity) return false;
  if (hasMeasure(list, 'moment')) return last === 'for' && !H.PASSIVE.has(text(-2));
  if (
    [last, next].some(
      (noun) => PLACE.test(noun) || noun === 'number' || (list && names(noun, list)),
    )
  )
    return false;
  if (quantity.kind === 'ordinal') {
    if (next === '@' || POSSESSIVE.has(last)) return true;
    if (last === '@') return !(at === 1 && words[0].isPerson);
    return last === '' ? !BE.has(next) : /^(at|a)$/.test(last) && !PERSON.test(next);
  }
  if (last === 'at') return text(-2) === '@' ? !unitNamed(next) : !!isLoose;
  if (hasMeasure(list, 'age') && /^(for|in)$/.test(last)) return true;
  const isLinked = POSSESSIVE.has(last) || (H.PREPOSITIONS.has(last) && !/^(to|of)$/.test(last));
  return !!isLoose && isLinked && !unitNamed(next);
}

function isPlainLink({ word, words, at, text }: Position): boolean {
  const noun = words.slice(at + 1).find((next) => !next.list && next.text !== 'the');
  switch (word.text) {
    case 'by':
      return (
        isParticiple(text(-1)) ||
        H.MEASURING.has(text(-1)) ||
        /^(profession|name|nationality)$/.test(text(1))
      );
    case 'for': {
      // What is done for a thing does not give it, unless it is paying.
      const thing = words.slice(at + 1, at + 3).find(({ list }) => list)?.list;
      return (
        !thing ||
        !!thing.scale ||
        declares(thing, 'for') ||
        words.some(({ list }) => hasMeasure(list, 'money'))
      );
    }
    case 'to':
    case 'from':
      // Whoever goes to a house, or comes from it, need not live there.
      return (
        !PLACE.test(noun?.text ?? '') || text(-1).startsWith('belong') || PERSON.test(text(-1))
      );
    default:
      return H.PREPOSITIONS.has(word.text);
  }
}
