import { range } from '../../shared/range.js';
import type { Category, Fact, NumberedFact } from '../puzzle.js';
import { nameFact } from '../naming.js';
import { valueList, type ValueList } from './lists/value-lists.js';
import { either, ROW_PLACES } from './text/english.js';
import { wordsOf } from './text/tokens.js';
import { companyOf } from './values/company.js';
import type { Sentence, Setting, Shelf } from './values/sentence.js';
import { singular } from './values/word-forms.js';

const SIDES =
  /\b(left|right)( hand)? (of|end|side|most|neighbor)|(the|far|'s) (left|right)\b|(left|right)most/;
const ADDRESS = new RegExp(
  `\\b(middle|center|last|@\\d+) ${either(ROW_PLACES.replace(/(places|spots)\? /g, ''))}\\b|\\bhouse @`,
);
const NUMBERED_FLOOR = /(first|second|third|th|\d\w*)[ -]floor\b|\bfloor (\d|one|two|three|f)/i;
const NAMES_BY_A_VERB = /\bthe \w+ (?:who|that) (?:is |was )?(\w+)/;
const TELLS_THEME = /\b(each|every\w*|different|match|determine|which|who)\b/i;

export function withStreet(typed: readonly ValueList[], prose: string): Shelf {
  const listed = typed.map((list) => asCounted(list, prose));
  const size = listed[0].values.length;
  const rows = listed.filter(isRow);
  const row = rows.find(isHouses) ?? rows[0];
  if (row) {
    // Only one list can be the street. The others are plain numbers.
    const lists = listed.map((list): ValueList =>
      list.scale && list !== row && rows.includes(list)
        ? { ...list, scale: { ...list.scale, measures: ['count'] } }
        : list,
    );
    return { lists, size, street: listed.indexOf(row), isStreetListed: true };
  }
  const kind = unlistedRow(listed, prose.toLowerCase());
  const name =
    [kind, `${kind} number`].find(
      (each) => !listed.some((list) => list.name.toLowerCase() === each.toLowerCase()),
    ) ?? `${kind} in the row`;
  // Beside numbered floors, the ground floor is the first in one country and not in another.
  const lowest = kind === 'Floor' && !NUMBERED_FLOOR.test(prose) ? ['ground floor'] : [];
  const houses = {
    ...valueList(
      kind,
      range(size).map((index) => [String(index + 1), ...(index === 0 ? lowest : [])]),
    ),
    name,
  };
  return { lists: [...listed, houses], size, street: listed.length, isStreetListed: false };
}

/** "Seats" and "Orders" are amounts, and no row or ranking, where somebody has more of them. */
function asCounted(list: ValueList, prose: string): ValueList {
  const { scale, labelWords } = list;
  const amounts = scale?.quantities?.map(({ amount }) => amount);
  if (!scale || !amounts || !/street|rank/.test(scale.measures.join())) return list;
  const counted = [...prose.matchAll(/\b(?:more|fewer) (\w+) than/g)].map(([, noun]) => noun);
  const isCounted =
    labelWords.some((word) => counted.includes(word)) ||
    (/^(orders|seeds|rounds|seats)$/.test(labelWords.join()) &&
      scale.quantities?.[0].kind === 'number' &&
      Math.min(...amounts) > 8 &&
      Math.max(...amounts) - Math.min(...amounts) > 2 * amounts.length &&
      /\b(more|fewer|less|larger|smaller)\b/.test(prose));
  return isCounted ? { ...list, scale: { ...scale, amounts, measures: ['count'] } } : list;
}

/** Floors, and the places of a race or a queue, need no list, just as houses do not. */
function unlistedRow(listed: readonly ValueList[], prose: string): string {
  const has = (measures: RegExp): boolean =>
    listed.some(({ scale }) => measures.test(scale?.measures.join() ?? ''));
  if (SIDES.test(prose)) return 'House';
  if (/\bfloors?\b/.test(prose) && !has(/floor/)) return 'Floor';
  return /\b(finish(ed|es)|queue|in line|ranked)\b/.test(prose) &&
    !has(/rank|moment|duration|elapsed|score/)
    ? 'Place'
    : 'House';
}

export function settingOf(
  shelf: Shelf,
  labels: readonly string[],
  story: readonly string[],
  clues: readonly Sentence[],
): Setting {
  const wordsIn = (texts: readonly string[]): Set<string> =>
    new Set(texts.flatMap(wordsOf).map(singular));
  // Where clue after clue names somebody as "the one who fears…", fear is what the lists are of.
  const naming = clues.flatMap(({ text }) => NAMES_BY_A_VERB.exec(text)?.[1] ?? []);
  const habits = naming.filter((verb, at) => naming.indexOf(verb) < at);
  return {
    ...shelf,
    hasStreet:
      isRow(shelf.lists[shelf.street]) &&
      (shelf.isStreetListed || clues.some(({ text }) => SIDES.test(text) || ADDRESS.test(text))),
    storyWords: wordsIn([...labels, ...story]),
    themeWords: wordsIn([
      ...labels,
      ...habits,
      ...story.filter((sentence) => TELLS_THEME.test(sentence)),
    ]),
    company: companyOf(clues, shelf),
  };
}

/** The categories in their final order, and how to name facts by them. */
export interface Arrangement {
  readonly street: boolean;
  readonly categories: readonly Category[];
  readonly named: (fact: NumberedFact) => Fact;
}

/** The houses go first where the puzzle has them. Added houses that no clue needs are dropped. */
export function arranged(
  { lists, size, street, isStreetListed }: Shelf,
  isStreetUsed: boolean,
): Arrangement {
  const hasStreet = isStreetUsed || (isStreetListed && isHouses(lists[street]));
  const others = range(lists.length).filter(
    (list) => list !== street || (isStreetListed && !hasStreet),
  );
  const order = hasStreet ? [street, ...others] : others;
  const categories = order.map((list) => {
    const { name, values, scale } = lists[list];
    return { name, values, ...(scale && { amounts: scale.amounts }) };
  });
  const renumbered = (value: number): number =>
    order.indexOf(Math.floor(value / size)) * size + (value % size);
  return {
    street: hasStreet && isRow(lists[street]),
    categories,
    named: (fact) =>
      nameFact(categories, {
        ...fact,
        values: fact.values.map(renumbered),
        by: fact.by === undefined ? undefined : order.indexOf(fact.by),
      }),
  };
}

function isHouses({ labelWords }: ValueList): boolean {
  return labelWords.some((word) => /^(house|position)s?$/.test(word));
}

function isRow({ scale }: ValueList): boolean {
  return scale?.measures.includes('street') ?? false;
}
