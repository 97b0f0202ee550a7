import { hintsAt, unitNamed } from '../lists/measures.js';
import type { ValueList } from '../lists/value-lists.js';
import { isDoubtful } from '../text/doubtful-words.js';
import {
  anyOf,
  ARTICLE,
  isContent,
  mayBeVerb,
  PERSON,
  PLACE,
  PREPOSITION,
} from '../text/english.js';
import {
  listOf,
  mentionAt,
  wordsIn,
  type Mention,
  type Sentence,
  type Setting,
  type Shelf,
} from './sentence.js';
import { root, singular } from './word-forms.js';

/** The words on either side of a mention that belong to it, the nearest first. */
interface Surroundings {
  readonly before: readonly string[];
  readonly after: readonly string[];
}

const BOUNDARY = anyOf(
  'who whose that which and or nor but than between next beside left right before after [,;.]',
);
const HAVING = anyOf('has have had owns? keeps? with are');
const AGENT = anyOf('lover fan enthusiast keeper');

/** The word is in the list's name, or stands beside its numbers. */
export function names(word: string, { labelWords, scale }: ValueList): boolean {
  return [...labelWords, ...(scale?.affixes ?? [])].some(
    (own) =>
      own === word ||
      (own[0] === word[0] && (singular(own) === singular(word) || root(own) === root(word))),
  );
}

/** The word names the list, or its unit, or goes with what it measures: "paid" for a price. */
export function pointsAt(word: string, list: ValueList): boolean {
  const { scale } = list;
  return (
    names(word, list) ||
    (!!scale?.unit && scale.unit.family === unitNamed(word)?.family) ||
    !!scale?.measures.some((measure) => hintsAt(word, measure))
  );
}

/** Narrows each mention to the categories that the words around it point at. */
export function withCuesRead(sentence: Sentence, setting: Shelf): Sentence {
  const words = wordsIn(sentence.text);
  const mentions = [...sentence.mentions];
  words.forEach((word, at) => {
    const mention = mentionAt(sentence, word);
    if (!mention || mention.phrase) return;
    const around = surroundings(words, at, sentence, setting);
    const possible = mention.options.filter((value) => canMean(mention, value, around, setting));
    const cued = possible.length > 1 ? bestCued(possible, around, setting) : possible;
    const options =
      cued.length > 1 ? (asBareName(cued, around, sentence, mention, setting) ?? cued) : cued;
    const isStray =
      mention.quantity?.kind === 'number' &&
      !options.some((value) => weight(around, setting.lists[listOf(setting, value)]) > 0);
    mentions[Number(word.slice(1))] = {
      ...mention,
      options,
      isLoose: mention.isLoose || isStray,
      phrase: phraseOf(mention, around),
    };
  });
  return { ...sentence, mentions };
}

/** For each list, the verbs and nouns that stand beside its values all over the puzzle. */
export function companyOf(sentences: readonly Sentence[], setting: Shelf): Set<string>[] {
  const company = setting.lists.map(() => new Set<string>());
  for (const sentence of sentences) {
    const words = wordsIn(sentence.text);
    words.forEach((word, at) => {
      const mention = mentionAt(sentence, word);
      if (!mention) return;
      const { before, after } = surroundings(words, at, sentence, setting);
      // A difference, as in "ran 5 miles more", is no value, but its unit shows its list.
      const lists =
        mention.options.length > 0 && !after.some(isDoubtful)
          ? mention.options.map((value) => listOf(setting, value))
          : setting.lists.flatMap((list, number) =>
              after[0] && list.scale && pointsAt(after[0], list) ? number : [],
            );
      if (lists.length !== 1) return;
      const near = mention.quantity
        ? [...before.filter(isContent).slice(0, 1), ...after]
        : after.slice(0, 1).filter(isTellingNoun);
      for (const each of near) if (!PERSON.test(each)) company[lists[0]].add(singular(each));
    });
  }
  return company;
}

/** Among categories that are still open, the one whose other values stand before the same noun. */
export function withCompanyRead(sentence: Sentence, setting: Setting): Sentence {
  const mentions = sentence.mentions.map((mention) => {
    const noun = mention.phrase?.split('|')[2];
    if (mention.options.length < 2 || !noun || !isTellingNoun(noun)) return mention;
    const seen = mention.options.filter((value) =>
      setting.company[listOf(setting, value)].has(singular(noun)),
    );
    return seen.length === 1 ? { ...mention, options: seen } : mention;
  });
  return { ...sentence, mentions };
}

function isTellingNoun(word: string): boolean {
  return !mayBeVerb(word) && !PERSON.test(word) && !AGENT.test(word);
}

function surroundings(
  words: readonly string[],
  at: number,
  sentence: Sentence,
  setting: Shelf,
): Surroundings {
  // In "house 1 or 3" and "5 or 6 years old", two numbers share their words.
  const sibling = (from: number, step: number): number => {
    const isPair =
      /^(n?or|and|,)$/.test(words[from + step]) &&
      [from, from + 2 * step].every((index) => mentionAt(sentence, words[index])?.quantity);
    return isPair ? sibling(from + 2 * step, step) : from;
  };

  const before: string[] = [];
  let index = sibling(at, -1) - 1;
  for (
    ;
    index >= 0 &&
    before.length < 6 &&
    !BOUNDARY.test(words[index]) &&
    !words[index].startsWith('@');
    index--
  ) {
    before.push(words[index]);
  }
  // The "hair" of "black hair likes red" is spoken for.
  const previous =
    mentionAt(sentence, words[index])?.options.map(
      (value) => setting.lists[listOf(setting, value)],
    ) ?? [];
  const isSpokenFor = (word: string): boolean =>
    previous.some((list) =>
      (list.scale && !mayBeVerb(word)) || unitNamed(word)
        ? pointsAt(word, list)
        : names(word, list),
    );
  while (before.length > 1 && isSpokenFor(before[before.length - 1])) before.pop();

  const after: string[] = [];
  for (index = sibling(at, 1) + 1; after.length < 2 && isContent(words[index]); index++) {
    const object = words[index + (ARTICLE.test(words[index + 1]) ? 2 : 1)];
    if (mayBeVerb(words[index]) && object?.startsWith('@')) break;
    after.push(words[index]);
  }
  return { before, after };
}

/** A number is only a value where nothing says that it counts something else. */
function canMean(
  { quantity }: Mention,
  value: number,
  { before, after }: Surroundings,
  setting: Shelf,
): boolean {
  const list = setting.lists[listOf(setting, value)];
  if (!list.scale || (quantity?.kind !== 'number' && quantity?.kind !== 'ordinal')) return true;
  const [last = '', next = ''] = [before[0], after[0]];
  const { measures } = list.scale;
  const isAddress = last === 'number' || PLACE.test(last) || names(last, list);
  const isAdded = listOf(setting, value) === setting.street && !setting.isStreetListed;
  if (isAdded || (measures.includes('street') && !measures.includes('rank'))) {
    if (quantity.kind === 'ordinal') return PLACE.test(next) || names(next, list);
    return isAddress || (/^(in|at)$/.test(last) && (!next || /^(lives|sits)$/.test(next)));
  }
  if (list.scale.quantities?.[0].kind === 'clock')
    return /^(at|before|after|than|the|is|was|)$/.test(last) && !unitNamed(next);
  if (!next || pointsAt(next, list) || names(last, list)) return true;
  const isForAnother =
    !mayBeVerb(next) || unitNamed(next)
      ? setting.lists.some(
          (other) =>
            other.scale && (names(next, other) || (unitNamed(next) && pointsAt(next, other))),
        )
      : false;
  const isCounting =
    quantity.kind === 'number' && (!last || HAVING.test(last)) && next.endsWith('s');
  return !isForAnother && (!isCounting || measures.includes('count'));
}

function weight({ before, after }: Surroundings, list: ValueList): number {
  const hits = (words: readonly string[]): number =>
    words.reduce(
      (sum, word, distance) =>
        sum + (names(word, list) ? 8 : pointsAt(word, list) ? 6 : 0) / (distance + 1),
      0,
    );
  const found =
    hits(before.filter(isContent)) +
    hits(after.filter((word, index) => index === 0 || !mayBeVerb(word) || names(word, list)));
  // "Colour" beats "Hair colour" where the clue only says "colour".
  return found && found + 1 / (10 + list.labelWords.length * (list.scale ? 0 : 1));
}

function bestCued(options: readonly number[], around: Surroundings, setting: Shelf): number[] {
  const weights = options.map((value) => weight(around, setting.lists[listOf(setting, value)]));
  return options.filter((_, index) => weights[index] === Math.max(...weights));
}

/** With no word to say otherwise, "Alice" is the person of that name, and "in May" is the month. */
function asBareName(
  options: readonly number[],
  { before }: Surroundings,
  sentence: Sentence,
  mention: Mention,
  setting: Shelf,
): number[] | undefined {
  const people = options.filter((value) => setting.lists[listOf(setting, value)].holdsNames);
  const rivals = options.filter((value) => !people.includes(value));
  if (people.length !== 1) return undefined;
  if (/^(in|on|the|an?)$/.test(before[0])) return rivals;
  const isRivalNamed = rivals.some((value) => {
    const list = listOf(setting, value);
    const isTaken = sentence.mentions.some(
      (other) => other !== mention && other.options.some((each) => listOf(setting, each) === list),
    );
    return !isTaken && wordsIn(sentence.text).some((word) => names(word, setting.lists[list]));
  });
  const isObject = isContent(before[0]) && !/^(named|called)$/.test(before[0]);
  return isRivalNamed ||
    isObject ||
    (PREPOSITION.test(before[0]) && !/^(of|to|by)$/.test(before[0]))
    ? undefined
    : people;
}

function phraseOf({ typed }: Mention, { before, after }: Surroundings): string {
  const noun = after[0] && !mayBeVerb(after[0]) ? after[0] : '';
  const lead =
    noun && before[0] === 'the'
      ? []
      : before.filter((word) => isContent(word) || /^ha[sd]$/.test(word));
  return [lead.join(' '), typed.toLowerCase(), noun].join('|');
}
