import { range } from '../../core/shared/range.js';
import { speakerOf } from '../../core/zebra/facts.js';
import { nameFact } from '../../core/zebra/naming.js';
import { shortestName } from '../../core/zebra/value-names.js';
import {
  LIMITS,
  type Category,
  type Fact,
  type NumberedFact,
  type ValueName,
} from '../../core/zebra/puzzle.js';
import { hasMeasure, valueList, type ValueList } from './lists/value-lists.js';
import { groupWords, withStoryGroups } from './story/groups.js';
import { CIRCLE, compassOf, isCircle, SQUARE } from './story/shape.js';
import { anyOf, either, PERSON, ROW_PLACES } from './text/english.js';
import type { Passage } from './text/passages.js';
import { wordsOf } from './text/tokens.js';
import { collocationsOf } from './values/collocations.js';
import type { Context, PuzzleLists, Sentence } from './values/sentence.js';
import { singular } from './values/word-forms.js';

const SIDES =
  /\b(left|right)( hand)? (of|end|side|most|neighbor)|(the|far|'s) (left|right)\b|(left|right)most/;
const ADDRESS = new RegExp(
  `\\b(middle|center|last|@\\d+) ${either(ROW_PLACES.replace(/(places|spots)\? /g, ''))}\\b|\\bhouse @`,
);
const NUMBERED_FLOOR = /(first|second|third|th|\d\w*)[ -]floor\b|\bfloor (\d|one|two|three|f)/i;
/** A list with such a label holds names, too. */
const CHILDREN = anyOf('boys? girls? kids? child(?:ren)? pupils? siblings?');

export function withStreet(typed: readonly ValueList[], prose: string): PuzzleLists {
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
    amounts.some(
      (amount) =>
        amount > LIMITS.values &&
        new RegExp(`\\b(has|with) ${amount} ${labelWords[0]}`).test(prose),
    ) ||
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
  if (CIRCLE.test(prose) || SQUARE.test(prose)) return 'Seat';
  if (SIDES.test(prose)) return 'House';
  if (/\bfloors?\b/.test(prose) && !has(/floor/)) return 'Floor';
  return /\b(finish(ed|es)|queue|in line|ranked)\b/.test(prose) &&
    !has(/rank|moment|duration|elapsed|score/)
    ? 'Place'
    : 'House';
}

/** The lists as the story completes them: with its groups, and round if it seats everybody so. */
export function withStoryRead(
  known: PuzzleLists,
  story: readonly Passage[],
  told: readonly Sentence[],
): PuzzleLists {
  const lists = withStoryGroups(known, told);
  const isRing = isCircle(story, known.size) && isRow(lists[known.street]);
  return {
    ...known,
    lists: lists.map((list, at) => (isRing && at === known.street ? { ...list, isRing } : list)),
  };
}

export function contextOf(
  known: PuzzleLists,

  story: readonly Passage[],
  clues: readonly Sentence[],
): Context {
  const { lists, street } = known;

  // Beside a list of owners or customers, the names are those of their pets or their boats.
  const hasOwners = lists.some(
    ({ holdsNames, labelWords }) =>
      !holdsNames && PERSON.test(labelWords[0]) && !CHILDREN.test(labelWords[0]),
  );
  return {
    ...known,
    hasStreet:
      isRow(lists[street]) &&
      (known.isStreetListed ||
        !!lists[street].isRing ||
        clues.some(({ text }) => SIDES.test(text) || ADDRESS.test(text))),

    collocations: collocationsOf(clues, known),
    labels: new Set(
      lists
        .flatMap(({ labelWords, verbs, scale }) => [
          ...labelWords,
          ...verbs,
          ...(scale?.affixes ?? []),
        ])
        .flatMap(wordsOf)
        .map(singular),
    ),
    people: lists.filter(
      ({ holdsNames, labelWords, scale }) =>
        !scale && ((holdsNames && !hasOwners) || CHILDREN.test(labelWords.join())),
    ),
    groups: groupWords(known),
    compass: compassOf(story),
  };
}

/** The categories in their final order, and how to name facts by them. */
export interface Arrangement {
  readonly street: boolean;
  readonly categories: readonly Category[];
  readonly named: (fact: NumberedFact) => Fact;
  /** An owner's values, without a house that was dropped. */
  readonly rowNamed: (row: readonly number[]) => ValueName[];
}

/** The houses go first where the puzzle has them. Added houses that no clue needs are dropped. */
export function arranged(
  { lists, size, street, isStreetListed }: PuzzleLists,
  isStreetUsed: boolean,
): Arrangement {
  const hasStreet = isStreetUsed || (isStreetListed && isHouses(lists[street]));
  const others = range(lists.length).filter(
    (list) => list !== street || (isStreetListed && !hasStreet),
  );
  const order = hasStreet ? [street, ...others] : others;
  const categories = order.map((list) => {
    const { name, values, scale, isRing, groups } = lists[list];
    const members = [...groups].map(
      ([group, indices]) => [group, indices.map((index) => values[index])] as const,
    );
    return {
      name,
      values,
      ...(scale && { amounts: scale.amounts }),
      ...(isRing && { ring: true }),
      ...(members.length > 0 && { groups: Object.fromEntries(members) }),
    };
  });
  const moved = (value: number): number =>
    order.indexOf(Math.floor(value / size)) * size + (value % size);
  const renumbered = (fact: NumberedFact): NumberedFact => ({
    ...fact,
    ...speakerOf(fact, moved),
    values: fact.values.map(moved),
    of: fact.of?.map(renumbered),
    by: fact.by === undefined ? undefined : order.indexOf(fact.by),
  });
  return {
    street: hasStreet && isRow(lists[street]),
    categories,
    named: (fact) => nameFact(categories, renumbered(fact)),
    rowNamed: (row) =>
      row
        .map(moved)
        .filter((value) => value >= 0)
        .sort((a, b) => a - b)
        .map((value) => shortestName(categories, value)),
  };
}

function isHouses({ labelWords }: ValueList): boolean {
  return labelWords.some((word) => /^(house|position)s?$/.test(word));
}

function isRow(list: ValueList): boolean {
  return hasMeasure(list, 'street');
}
