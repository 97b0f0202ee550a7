import { unitNamed } from '../lists/measures.js';
import type { ValueList } from '../lists/value-lists.js';
import { anyOf, isContent, mayBeVerb, PLACE, PREPOSITION } from '../text/english.js';
import {
  listOf,
  listWith,
  wordsIn,
  type Mention,
  type PuzzleLists,
  type Sentence,
} from './sentence.js';
import { names, pointsAt, surroundingsIn, type Surroundings } from './surroundings.js';

const HAVING = anyOf('has have had owns? keeps? with are');
const BEFORE_AN_HOUR = anyOf('at before after than the is was');

/** Narrows each mention to the categories that the words around it point at. */
export function withCuesRead(sentence: Sentence, known: PuzzleLists): Sentence {
  const mentions = surroundingsIn(sentence, known).map((around): Mention => {
    const { mention } = around;
    if (mention.phrase) return mention;
    const possible = mention.options.filter((value) => canMean(value, around, known));
    const isNumber = mention.quantity?.kind === 'number';
    const weights = possible.map((value) =>
      isNumber || possible.length > 1 ? weight(around, listWith(known, value)) : 0,
    );
    const top = Math.max(0, ...weights);
    const cued = possible.filter((_, index) => weights[index] === top);
    const options = cued.length > 1 ? asBareName(cued, around, sentence, known) : cued;
    return {
      ...mention,
      options,
      isLoose: mention.isLoose || (isNumber && top === 0),
      phrase: phraseOf(around),
    };
  });
  return { ...sentence, mentions };
}

/** The noun after a mention: the "hair" of "red hair". */
export function nounOf({ after: [word] }: Surroundings): string | undefined {
  return word && !mayBeVerb(word) ? word : undefined;
}

/** A number is only a value where nothing says that it counts something else. */
function canMean(
  value: number,
  { mention, before: [last = ''], after: [next = ''] }: Surroundings,
  known: PuzzleLists,
): boolean {
  const list = listWith(known, value);
  const kind = mention.quantity?.kind;
  if (!list.scale || (kind !== 'number' && kind !== 'ordinal')) return true;
  const { measures, quantities } = list.scale;

  const isAdded = listOf(known, value) === known.street && !known.isStreetListed;
  if (isAdded || (measures.includes('street') && !measures.includes('rank'))) {
    const isPlace = (word: string): boolean => PLACE.test(word) || names(word, list);
    const isTaken = isAdded && mention.options.length > 1 && /^(place|position|spot)$/.test(next);
    if (kind === 'ordinal') return isPlace(next) && !isTaken;
    return (
      last === 'number' || isPlace(last) || (/^(in|at)$/.test(last) && /^(lives|sits|)$/.test(next))
    );
  }
  if (quantities?.[0].kind === 'clock')
    return (!last || BEFORE_AN_HOUR.test(last)) && !unitNamed(next);
  if (!next || pointsAt(next, list) || names(last, list)) return true;

  const claims = (other: ValueList): boolean =>
    unitNamed(next) ? pointsAt(next, other) : !mayBeVerb(next) && names(next, other);
  const countsThings = kind === 'number' && (!last || HAVING.test(last)) && next.endsWith('s');
  return (
    !known.lists.some((other) => other.scale && claims(other)) &&
    (!countsThings || measures.includes('count'))
  );
}

/** How strongly the words point at a list. Nearer words and outright names count for more. */
function weight({ before, after }: Surroundings, list: ValueList): number {
  const worth = (word: string): number => (names(word, list) ? 8 : pointsAt(word, list) ? 6 : 0);
  const sum = (words: readonly string[]): number =>
    words.reduce((total, word, distance) => total + worth(word) / (distance + 1), 0);
  const nouns = after.filter((word, index) => index === 0 || !mayBeVerb(word) || names(word, list));
  const found = sum(before.filter(isContent)) + sum(nouns);
  // "Colour" beats "Hair colour" where the clue only says "colour".
  return found > 0 && !list.scale ? found - list.labelWords.length / 100 : found;
}

/** With no word to say otherwise, "May" is the person of that name, and "in May" is the month. */
function asBareName(
  options: number[],
  { mention, before: [last = ''] }: Surroundings,
  sentence: Sentence,
  known: PuzzleLists,
): number[] {
  const people = options.filter((value) => listWith(known, value).holdsNames);
  const rivals = options.filter((value) => !people.includes(value));
  if (people.length !== 1) return options;
  if (/^(in|on|the|an?)$/.test(last)) return rivals;

  const otherValues = sentence.mentions.flatMap((other) =>
    other === mention ? [] : other.options,
  );
  const isRivalNamed = rivals
    .map((value) => listWith(known, value))
    .filter((list) => !otherValues.some((value) => listWith(known, value) === list))
    .some((list) => wordsIn(sentence.text).some((word) => names(word, list)));
  const isObject =
    (isContent(last) || PREPOSITION.test(last)) && !/^(named|called|of|to|by)$/.test(last);
  return isRivalNamed || isObject ? options : people;
}

function phraseOf(around: Surroundings): string {
  const noun = nounOf(around);
  const lead =
    noun && around.before[0] === 'the'
      ? []
      : around.before.filter((word) => isContent(word) || /^ha[sd]$/.test(word));
  return [...lead, around.mention.typed.toLowerCase(), noun].join('|');
}
