import { capitalised, plainSpacing } from '../../core/shared/text.js';
import { LIMITS } from '../../core/zebra/puzzle.js';
import { isContent, singular, withoutHtml } from '../reader/index.js';
import { ENGLISH_TOPICS } from '../../language/en/topics.js';
import { storyEnd, titleLength } from './story-end.js';

/** A guess at one of the lists that a text lacks. The author sees it before it is used. */
export interface LikelyList {
  readonly name: string;
  readonly values: readonly string[];
}

/** Stands where a value is still wanted. The reader refuses it, and names its line. */
export const BLANK = '…';

/** Values come up early in a puzzle, and a guess is not worth a long task. */
const MOST_CHARACTERS = 6000;

const WORD = String.raw`(?<!\p{L})\p{L}[\p{L}-]{0,30}`;
const PROPER = String.raw`(?!(?:\p{L}+day|On|In|At|If|But|And|Then|When)\b)\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?`;
const THING = `(?:(?:an?|the) )?(${PROPER}|${WORD}(?: ${WORD}(?=[.,;]| (?:is|\\p{Ll}+s) ))?)`;
const ITEM = String.raw`(?:(?:an?|the) )?(?:${PROPER}|${WORD}|[$£€]?\d+)`;

const PEOPLE =
  /^(name|person|people|friend|neighbou?r|child(ren)?|kid|boy|girl|m[ae]n|wom[ae]n|cousin|sister|brother|sibling|student|guest|colleague|suspect)s?$/;

/** Words that stand where a value might, and are none. */
const PUZZLE_TALK =
  /^(different|same|each|every\w*|nobody|never|what|whose|clues?|lives?|pets?|drinks?|owners?|houses?|row|left|right|middle|ends?|older|younger|oldest|youngest|if|two|three|four|five|six|seven|eight|nine|ten|first|second|third|fourth|fifth|sixth|last)$/;

/** The noun that introduces an enumeration: "their pets are", "three cousins,", "a different hat:". */
const INTRODUCTION =
  /(?:(\p{L}+s) (?:are|were)|(?<!\p{L})(\p{Ll}+) ?(?:[,:(–—]|named|called))(?:,? in (?:some|no particular) order,?)? ?$/u;

/** The words around a value often say what it is. The first pattern to take a value keeps it. */
const PHRASES: readonly (readonly [name: string, pattern: string])[] = [
  ['Age', String.raw`(\d{1,3})[ -]years?[ -]old`],
  ['Price', String.raw`([$£€]\d+(?:\.\d\d)?)`],
  ['Colour', `[Tt]he (${WORD}) house`],
  ['Drink', `(?:drinks?|drank) ${THING}`],
  ['Drink', `(${WORD}) (?:drinker|is drunk)`],
  ['Smoke', `smoke[sd]? ${THING}`],
  ['Smoke', `(${PROPER}|${WORD}) (?:smoker|(?:is|are) smoked)`],
  ['Food', `(?:eats?|ate) ${THING}`],
  ['Plays', `play(?:s|ed)? ${THING}`],
  ['Plays', `(${WORD}) player`],
  ['Car', `(?:drives?|drove) ${THING}`],
  ['Clothes', `(?:wears?|wore) ${THING}`],
  ['Plant', `(?:grows?|grew) ${THING}`],
  ['Subject', `(?:stud(?:y|ies)|teach(?:es)?) ${THING}`],
  ['Place', `(?:from|visit(?:s|ed)?|went to) (${PROPER})`],
  ['Pet', `(?:keeps?|owns?|rears?|breeds?) ${THING}`],
  ['Pet', `(${WORD})(?:['’]s)? (?:owner|keeper)`],
  ['Favourite', `(?:likes?|loves?|prefers?) ${THING}`],
  ['Place', `\\b(?:in|at) the (${WORD})(?=[.,;]| is | was )`],
  ['Thing', `\\b\\p{Ll}+(?:[^iu]s|ed) (?:an?|the) (${WORD})(?=[.,;]| or | and )`],
  ['Person', `\\b[Tt]he (${PROPER})`],
  [
    'Name',
    `(?<!\\p{L})(${PROPER})(?=['’]s| (?:is|was|and|or|nor|did|had|ate|drank|wore|drove|grew|sat|went|got|took|won|\\p{Ll}+(?:s|ed))\\b)`,
  ],
  ['Name', `(?<=\\p{Ll},? )(${PROPER})`],
];

/** The lists that a text seems to be about: by its enumerations, known words and turns of phrase. */
export function likelyLists(source: string): LikelyList[] {
  const start = plainSpacing(source.slice(0, MOST_CHARACTERS));
  const text = withoutHtml(start.slice(titleLength(start)));
  // The story names streets, days and onlookers too, so only its enumerations are trusted.
  const clues = withoutHtml(start.slice(storyEnd(start)));
  const known = knownValues();
  const lists = new Map<string, string[]>();
  const homes = new Map<string, string>();
  const offer = (name: string, value: string): void => {
    const keys = value.split(' ').map(keyOf);
    if (keys.some((key) => homes.has(key))) return;
    for (const key of keys) homes.set(key, name);
    lists.set(name, [...(lists.get(name) ?? []), value]);
  };

  const phrased = PHRASES.flatMap(([name, pattern]) =>
    [...clues.matchAll(new RegExp(pattern, 'gu'))]
      .flatMap(([, phrase]) => valueIn(phrase) ?? [])
      .map((value) => ({ name, value })),
  );
  const nameFor = (value: string): string | undefined =>
    phrased.find((each) => keyOf(each.value) === keyOf(value))?.name;

  const isSubject = (value: string): boolean =>
    /^\p{Lu}/u.test(value) &&
    phrased.some((each) => each.name === 'Name' && each.value === value) &&
    !/^(Place|Person|Drink|Smoke)$/.test(nameFor(value) ?? '');

  for (const { noun, isAges, values } of enumerationsIn(text)) {
    const names = [
      noun && (PEOPLE.test(noun) ? 'Name' : capitalised(singular(noun))),
      isAges ? 'Age' : undefined,
      values.some(isSubject) ? 'Name' : undefined,
      ...values.map((value) => known.get(keyOf(value))),
      ...values.map(nameFor),
    ];
    const name = names.find((each) => each && !lists.has(each));
    const label = name ?? `List ${String.fromCharCode(65 + lists.size)}`;
    for (const value of values) offer(label, value);
  }
  // What a vague phrase caught is better placed by what is known of the word itself.
  for (const { name, value } of phrased) {
    // "Ada likes Ben" does not make Ben a favourite.
    if (isSubject(value)) offer('Name', value);
    offer((/^(Thing|Place)$/.test(name) && known.get(keyOf(value))) || name, value);
  }
  for (const [word] of clues.matchAll(new RegExp(WORD, 'gu'))) {
    const name = known.get(keyOf(word));
    if (name && valueIn(word)) offer(name, word);
  }
  return [...lists]
    .filter(([, values]) => values.length > 1)
    .sort(([a], [b]) => Number(b === 'Name') - Number(a === 'Name'))
    .slice(0, LIMITS.categories - 1)
    .map(([name, values]) => ({ name, values: values.slice(0, LIMITS.values) }));
}

/** The lists as lines to type over: at least two, each filled up to the size that seems meant. */
export function linesToFill(lists: readonly LikelyList[]): string {
  const lengths = lists.map(({ values }) => values.length).sort((a, b) => b - a);
  // One list that is longer than all the rest has more likely caught a stray word.
  const size = Math.max(3, lengths[0] > lengths[1] + 1 ? lengths[1] : (lengths[0] ?? 0));
  const spare = ['Name', 'Pet'].filter((name) => !lists.some((list) => list.name === name));
  const blanks = spare
    .slice(0, Math.max(0, 2 - lists.length))
    .map((name) => ({ name, values: [] }));
  const lines = [...lists, ...blanks].map(({ name, values }) => {
    const wanted = Array<string>(Math.max(0, size - values.length)).fill(BLANK);
    return `${name}: ${[...values, ...wanted].join(', ')}`;
  });
  return lines.join('\n');
}

/** Puts the lists between the story and the clues: a sentence below them would be a clue. */
export function withLists(text: string, lines: string): string {
  const end = storyEnd(text);
  const story = text.slice(0, end).trimEnd();
  return `${story && `${story}\n\n`}${lines}\n\n${text.slice(end)}`;
}

function enumerationsIn(text: string): { noun?: string; isAges: boolean; values: string[] }[] {
  const pattern = new RegExp(
    `(?<![\\p{L}\\d])${ITEM}(?:, ${ITEM}){1,9}(?:,? (?:and|or) ${ITEM}|(?<=: [^:.]*), ${ITEM}(?=\\.))`,
    'gu',
  );
  return [...text.matchAll(pattern)]
    .map(({ 0: all, index }) => {
      const items = all.split(/,? (?:and|or) |, /).map((item) => item.replace(/^(an?|the) /, ''));
      // "Three friends, Ada, Ben and Cleo" starts with a word that is none of them.
      const isProper = items.slice(1).every((item) => /^\p{Lu}/u.test(item));
      const before = text.slice(Math.max(0, index - 60), index);
      const [, plural, single] = INTRODUCTION.exec(before) ?? [];
      const noun = isProper && /^\p{Ll}/u.test(items[0]) ? items.shift() : (plural ?? single);
      const isCounted = /\b(different|own|favou?rite) \p{L}+\P{L}*$/u.test(before);
      const isNoun = noun && (isCounted || PEOPLE.test(noun) || /[^su]s$/.test(noun));
      return {
        noun: isNoun ? noun.toLowerCase() : undefined,
        isAges: /\baged $/.test(before),
        values: items.flatMap((item) => valueIn(item) ?? []),
      };
    })
    .filter(({ values }) => values.length > 2);
}

/** The words of a phrase that could name a value, up to the first that could not. */
function valueIn(phrase: string): string | undefined {
  if (/\d/.test(phrase)) return phrase;
  const words = phrase.replace(/^(The|An?|Neither|Either) /, '').split(' ');
  const end = words
    .map((word) => word.toLowerCase())
    .findIndex((word) => PUZZLE_TALK.test(word) || PEOPLE.test(word) || !isContent(word));
  return words.slice(0, end < 0 ? undefined : end).join(' ') || undefined;
}

function keyOf(word: string): string {
  return singular(word.toLowerCase());
}

/** The values of the built-in topics, each with the name of the first category that has it. */
function knownValues(): Map<string, string> {
  const lists = Object.values(ENGLISH_TOPICS)
    .flatMap(({ categories }) => categories)
    .filter(({ amounts }) => !amounts)
    .reverse();
  return new Map(lists.flatMap(({ name, values }) => values.map((value) => [keyOf(value), name])));
}
