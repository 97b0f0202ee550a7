// Finds the phrases for an author's lists, from their names and declared verbs alone.
import type { NumberedFact, Phrases, Puzzle } from '../../core/zebra/puzzle.js';
import { lists as de } from '../de/lists.js';
import { lists as en } from '../en/lists.js';
import { lists as es } from '../es/lists.js';
import { lists as pt } from '../pt/lists.js';
import { tagsOf } from '../registry.js';
import { namedTopic } from '../topics/named-topic.js';
import type { Grammar } from '../zebra/language.js';
import { languageFor } from '../zebra/languages.js';
import { numeral } from '../zebra/row-clause.js';
import { fill, inSentence, withValue } from '../zebra/template.js';
import { clueText, speechText, type Cast } from './clue-text.js';
import { builtInLanguageOf, COMPOSED_WORDS } from './languages.js';
import { areColours, type ListWords } from './list-words.js';
import { hasHouses, namesPeople, type KnownList } from './subjects.js';
import type { ListPhrases, Unit } from './words.js';

const LIST_WORDS = { en, pt, es, de };
const CURRENCY = /^(dollar|euro|pound|cent)s?$/;
const BIRTHDAY = /birthday|aniversário|cumpleaños|geburtstag/i;

export interface AuthorsCast extends Cast {
  readonly listWords?: ListWords;
  /** What the owners are, where they may be no people: "ship". */
  readonly owners?: string;
}

/** A puzzle's own `phrases` for the language stand over those that are found. */
export function castOf(puzzle: Puzzle, lists: readonly KnownList[], lang: string): AuthorsCast {
  const language = languageFor(lang);
  const street = hasHouses(puzzle);
  const builtIn = builtInLanguageOf(lang);
  const listWords = builtIn && LIST_WORDS[builtIn];
  const [, given] =
    Object.entries(puzzle.phrases ?? {}).find(([tag]) => tagsOf(tag)[0] === tagsOf(lang)[0]) ?? [];
  const phrases = lists.map((list, at): ListPhrases => {
    const own = given && Object.hasOwn(given, list.name) ? given[list.name] : undefined;
    if (!listWords) return { ...own };
    const noun = inSentence(list.noun, language.grammar);
    const groups = Object.keys(list.groups ?? {}).map((group) => [
      group,
      listWords.group(list, noun, group),
    ]);
    const verb = verbOf(list, lang);
    const isPlaces = (list.ring || (street && at === 0)) && /^\d+$/.test(list.values.join(''));
    // The places of a first list have their phrases already.
    const seats = at === 0 ? {} : { does: fill(listWords.table.inPlace, { category: noun }) };
    const found = isPlaces
      ? seats
      : list.isOrder
        ? orderPhrases(list, noun, verb, listWords, language.grammar)
        : (street && !verb && housePhrases(list, lang)) || listWords.things(list, noun, verb);
    return {
      ...found,
      ...((own?.who ?? own?.does) && { who: undefined, does: undefined, forms: undefined, ...own }),
      groups: Object.fromEntries(groups),
    };
  });
  const owners = lists.find((list) => list.subject === 'name' && !namesPeople(list));
  const words = builtIn && COMPOSED_WORDS[builtIn];
  const hasOneRing = lists.filter(({ ring }) => ring).length === 1;
  const table = hasOneRing && listWords && { ...listWords.table, inRing: '{}' };
  return {
    setting: { categories: puzzle.categories, street },
    language,
    listWords,
    owners: owners && inSentence(owners.noun, language.grammar),
    words: words && { ...words, expressions: { ...words.expressions, ...table } },
    phrases,
  };
}

/** The text of any clue that the composer adds to an author's lists. */
export function composedClueText(cast: AuthorsCast, fact: NumberedFact, turn: number): string {
  const { listWords } = cast;
  const sentenceOf = (each: NumberedFact, at: number): string =>
    ofOwners(cast, clueText(cast, each, at));
  const speeches = (fact.of ?? []).flatMap((part, at) =>
    part.saidBy === undefined
      ? []
      : speechText(cast, part.saidBy, requoted(sentenceOf(part, 0)), at),
  );
  return speeches.length > 0 && listWords
    ? [listWords.oneLies, ...speeches].join(' ')
    : sentenceOf(fact, turn);
}

/** A sentence about people, as it is said of this puzzle's owners. */
export function ofOwners({ listWords, owners }: AuthorsCast, sentence: string): string {
  return (owners && listWords?.ofThings?.(sentence, owners)) || sentence;
}

/** What stands in a list's brackets, if it is a verb. Beside most numbers it is a unit: "Weight (pounds)". */
export function verbOf({ note, isOrder, subject }: KnownList, lang: string): string | undefined {
  const builtIn = builtInLanguageOf(lang);
  if (!note || !builtIn || !LIST_WORDS[builtIn].verb.test(note)) return undefined;
  const isUnit = isOrder && (!/^(time|day|month|year|price)$/.test(subject) || CURRENCY.test(note));
  return isUnit ? undefined : note;
}

/** Quotation marks inside a speech. */
function requoted(sentence: string): string {
  return sentence
    .replace(/„([^“]*)“/g, '‚$1‘')
    .replace(/“([^”]*)”/g, '‘$1’')
    .replace(/«([^»]*)»/g, '“$1”');
}

/** In a street, colours are those of the houses, as in the built-in one. */
function housePhrases({ noun, subject, values }: KnownList, lang: string): Phrases | undefined {
  const isOfHouses =
    subject === 'colour'
      ? !/ /.test(noun) || /house|casa/i.test(noun)
      : /^(house|casa|haus)/i.test(noun) && areColours(values);
  if (!isOfHouses) return undefined;
  const [{ who, does, house, forms = [], values: known }] = namedTopic('street', lang).topic
    .categories;
  const inflected = values.map((value) => forms[known.indexOf(value.toLowerCase())]);
  if (inflected.every(Boolean)) return { who, does, house, forms: inflected };
  return forms.join() === known.join() ? { who, does, house } : undefined;
}

function orderPhrases(
  list: Extract<KnownList, { isOrder: true }>,
  noun: string,
  declared: string | undefined,
  words: ListWords,
  grammar: Grammar,
): ListPhrases {
  const { does, who, unit, ...measure } = words.orders[list.subject];
  const verb = declared ?? (BIRTHDAY.test(noun) ? words.celebrates : undefined);
  const aNoun = words.indefinite?.(noun) ?? noun;
  const own = (template: string): string =>
    fill(verb ? template.replace(/^\S+/, () => verb) : template, { noun, aNoun });
  // Two comparisons share their first word, so a verb of several words is bound into one.
  const compared = (template: string): string =>
    verb ? own(template).replace(verb, () => verb.replaceAll(' ', '\u00a0')) : own(template);
  const isBare = list.values.every((value) => /^[\d.,]+$/.test(value));
  const noted =
    isBare && !verb && list.note ? `{} ${list.note.replace(/^(in|em|en) /, '')}` : undefined;
  const [bare, worded = bare] = [does].flat();
  const [one, other] = (noted ? [noted, noted] : (unit ?? ['{}', '{}'])).map((each) =>
    fill(each, { noun }),
  );
  return {
    does: own(isBare && !noted ? bare : worded),
    who: isBare && !noted ? who : undefined,
    forms: noted ? list.values.map((value) => withValue(noted, value)) : undefined,
    measure: {
      than: compared(measure.than),
      by: own(measure.by),
      ends: compared(measure.ends),
      twice: measure.twice && own(measure.twice),
      sum: measure.sum && fill(measure.sum, { noun }),
    },
    quantity: quantityOf(list, [one, other], words, grammar),
  };
}

function quantityOf(
  { step, subject }: Extract<KnownList, { isOrder: true }>,
  bareUnit: Unit,
  { units }: ListWords,
  { decimalMark }: Grammar,
): ListPhrases['quantity'] {
  if (!step) return undefined;
  const counted = (unit: Unit, count: number): string =>
    withValue(unit[count === 1 ? 0 : 1], numeral(count, decimalMark));
  if ('unit' in step) return (amount) => counted(units[step.unit], amount);
  if ('minutes' in step) {
    return (amount) => {
      const minutes = amount * step.minutes;
      return minutes % 60 ? counted(units.minute, minutes) : counted(units.hour, minutes / 60);
    };
  }
  const { before } = step;
  const after = step.after.replace(/ (old|alt|tall|high)$/, '');
  if (subject === 'floor' || subject === 'rank' || !(before + after))
    return (amount) => counted(bareUnit, amount);
  return (amount) => {
    const isCents = subject === 'price' && amount % 1 !== 0;
    const number = isCents
      ? amount.toFixed(2).replace('.', decimalMark)
      : numeral(amount, decimalMark);
    return before + number + (amount === 1 ? after.replace(/(?<=\p{L}{3})s$/u, '') : after);
  };
}
