import { capitalised } from '../../../core/shared/text.js';
import { atLine } from '../../../core/shared/input-error.js';
import { LIMITS } from '../../../core/zebra/puzzle.js';
import type { ReadingProblem } from '../reading.js';
import { isContent } from '../text/english.js';
import { wordsOf } from '../text/tokens.js';
import { root } from '../values/word-forms.js';
import type { Measure } from './measures.js';
import { bareLabel, type TypedList } from './typed-list.js';
import { scaleOf, type Scale } from './scale.js';

/** A category, with all that helps to find its values in a sentence. */
export interface ValueList {
  readonly name: string;
  readonly values: readonly string[];
  /** For each value, the other names that the author gave it. */
  readonly aliases: readonly (readonly string[])[];
  /** The words of its name that tell it from other categories. */
  readonly labelWords: readonly string[];
  /** Its values are what the people of the puzzle are called. */
  readonly holdsNames: boolean;
  readonly scale?: Scale;
  /** Its order is a circle. */
  readonly isRing?: boolean;
  /** The words that the author gave for having one of its values: "Pet (walks)". */
  readonly verbs: readonly string[];
  /** The roots of all the words of its label and its verbs. */
  readonly declared: ReadonlySet<string>;
  /** Names for some of its values, which are given by their indices. */
  readonly groups: ReadonlyMap<string, readonly number[]>;
}

const IN_ORDER = /^(in order|ordered|left to right)$/i;
const IN_A_CIRCLE = /^(in a (circle|ring)|clockwise)$/i;
const MOST_LINES = 100;
const NAMES =
  /^((first|last|sur|real) ?)?(names?|persons?|people|who|friends?|suspects?)$|^(first|last)$/i;

/** Makes categories of the author's lists, and names every fault in them. */
export function readLists(
  all: readonly TypedList[],
  prose: string,
): {
  lists: ValueList[];
  problems: ReadingProblem[];
} {
  const isGroup = ({ label }: TypedList): boolean =>
    all.slice(0, MOST_LINES).some((other) => label.endsWith(`(${bareLabel(other.label)})`));
  const groupLines = all.slice(0, MOST_LINES).filter(isGroup);
  // A story may give the names again: "Friends: Ada, Ben, Cleo".
  const keyOf = ({ items }: TypedList): string =>
    withLastPairSplit(items)
      .map((...item) => entryOf(...item)[0])
      .join();
  const repeatsNames = (list: TypedList, index: number): boolean =>
    index < MOST_LINES &&
    all
      .slice(0, index)
      .some(
        (other) =>
          (/ are$/.test(list.label) || [list, other].every(({ label }) => NAMES.test(label))) &&
          keyOf(other) === keyOf(list),
      );
  const typed = all.filter(
    (list, index) => !groupLines.includes(list) && !repeatsNames(list, index),
  );
  const size = usualSize(
    typed.map((list) => ({ ...list, items: groupsIn(list.items)?.items ?? list.items })),
  );
  const problems: ReadingProblem[] = [];
  const names = new Set<string>();

  const lists = typed.slice(0, LIMITS.categories + 1).map((list, index) => {
    const { label, line } = list;
    const grouped = list.items.length === size ? undefined : groupsIn(list.items);
    const items = grouped?.items ?? list.items;
    const complain = (topic: 'list' | 'limit', cause: string): void => {
      problems.push({ ...atLine(line, cause), topic });
    };
    const notes = notesOn(label, prose);
    const name = nameIn(notes.length > 0 ? bareLabel(label) : label);
    const entries = (items.length === size ? items : withLastPairSplit(items)).map(entryOf);
    const count = `"${name}" has ${entries.length} ${entries.length === 1 ? 'value' : 'values'}`;
    if (index === LIMITS.categories) {
      complain(
        'limit',
        `A puzzle can have ${LIMITS.categories} lists at most, and this has ${typed.length}.`,
      );
    } else if (entries.length > LIMITS.values) {
      complain('limit', `${count}, and a list can have ${LIMITS.values} at most.`);
    } else if (entries.length < 2) {
      complain('list', `${count}, and a list needs at least 2, with commas between them.`);
    } else if (entries.length !== size && size <= LIMITS.values) {
      complain('list', `${count}, but other lists have ${size}. All lists must be of one length.`);
    }
    if (names.has(name.toLowerCase()))
      complain('list', `There is already a list called "${name}".`);
    names.add(name.toLowerCase());

    const kept = entries.slice(0, LIMITS.values);
    const seen = new Set<string>();
    for (const value of kept.flat()) {
      const key = wordsOf(value).join(' ');
      if (!key)
        complain(
          'list',
          `"${value}" cannot be a value of "${name}": it needs a letter or a digit.`,
        );
      else if (seen.has(key)) complain('list', `"${value}" is listed twice in "${name}".`);
      seen.add(key);
    }
    const isRing = notes.some((note) => IN_A_CIRCLE.test(note));
    const made = valueList(name, kept, isRing || notes.some((note) => IN_ORDER.test(note)));
    const groups = [
      ...(grouped?.groups ?? []),
      ...groupLines
        .filter((own) => own.label.endsWith(`(${bareLabel(label)})`))
        .map((own) => ({
          name: own.label.slice(0, -bareLabel(label).length - 2).trim(),
          members: withLastPairSplit(own.items).map((...item) => entryOf(...item)[0]),
        })),
    ];
    for (const member of groups.flatMap(({ members }) => members))
      if (!made.values.includes(member))
        complain('list', `A group has "${member}", which is not in "${name}".`);
    return {
      ...made,
      isRing,
      declared: new Set([label, ...(list.verbs ?? [])].flatMap(wordsOf).map(root)),
      verbs: [
        ...(list.verbs ?? []),
        ...notes.filter((note) => !IN_ORDER.test(note) && !IN_A_CIRCLE.test(note)),
      ],
      groups: new Map(
        groups.map((group) => [
          group.name,
          group.members.map((member) => made.values.indexOf(member)),
        ]),
      ),
    };
  });
  return { lists, problems };
}

export function hasMeasure(list: ValueList | undefined, measure: Measure): boolean {
  return list?.scale?.measures.includes(measure) ?? false;
}

/** Each entry is a value, followed by its other names. */
export function valueList(
  name: string,
  entries: readonly (readonly string[])[],
  isInOrder = false,
): ValueList {
  const words = wordsOf(name).filter(isContent);
  const telling = words.filter((word) => !/^(favorite|names?|types?|kinds?)$/.test(word));
  const scale = scaleOf(
    words,
    entries.map(([value]) => value),
    isInOrder,
  );
  const list = {
    name,
    values: entries.map(([value]) => value),
    aliases: entries.map((entry) => entry.slice(1)),
    labelWords: telling,
    holdsNames: NAMES.test(name),
    scale,
    verbs: [],
    declared: new Set<string>(),
    groups: new Map(),
  };
  if (!scale?.measures.includes('street') || isRising(scale.amounts)) return list;
  const order = entries
    .map((_, index) => index)
    .sort((a, b) => scale.amounts[a] - scale.amounts[b]);
  return valueList(
    name,
    order.map((index) => entries[index]),
    isInOrder,
  );
}

/** The "in order" and "walks" of "Pet (in order, walks)". Other brackets are part of the name. */
function notesOn(label: string, prose: string): string[] {
  const notes = /\(([^()]+)\)$/.exec(label)?.[1].split(/, ?/) ?? [];
  // A verb follows its subject in some clue, where a unit follows a number or an article.
  const isVerb = (note: string): boolean =>
    prose
      .split(new RegExp(` ${note.replace(/[^\p{L}\d ]/gu, '.')}(?!\\p{L})`, 'iu'))
      .slice(0, -1)
      .some((before) => !/(\d|\b(the|an?|of|in|more|fewer|less|most))$/i.test(before.slice(-8)));
  return notes.some((note) => IN_ORDER.test(note) || IN_A_CIRCLE.test(note) || isVerb(note))
    ? notes
    : [];
}

/** The values and groups of "Ada, Cleo (girls); Ben, Dev (boys)". */
function groupsIn(
  items: readonly string[],
): { items: string[]; groups: { name: string; members: string[] }[] } | undefined {
  const matches = items.map((item) => /^([^()]+) \(([\p{L} -]+)\)\.?$/u.exec(item));
  const groups = matches.flatMap((match) =>
    match
      ? {
          name: groupName(match[2]),
          members: match[1].split(/,? and |,/).map((member) => member.trim()),
        }
      : [],
  );
  const members = groups.flatMap((group) => group.members);
  return groups.length === items.length && members.length > items.length
    ? { items: members, groups }
    : undefined;
}

/** A group goes by the word for one of it: "girl". */
export function groupName(word: string): string {
  return word
    .replace(/men$/, 'man')
    .replace(/ies$/, 'y')
    .replace(/(?<!s|door|stair)s$/, '');
}

function isRising(amounts: readonly number[]): boolean {
  return amounts.every((amount, index) => index === 0 || amount > amounts[index - 1]);
}

/** The commonest length. "Fish and chips" at the end of a list may be one value or two. */
function usualSize(typed: readonly TypedList[]): number {
  const votes = new Map<number, number>();
  for (const { items } of typed) {
    for (const size of new Set([withLastPairSplit(items).length, items.length])) {
      if (size > 1) votes.set(size, (votes.get(size) ?? 0) + 1);
    }
  }
  return [...votes].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 2;
}

function withLastPairSplit(items: readonly string[]): readonly string[] {
  const pair = /^(?!and |or )(.+?) (?:and|or|&) (.+)$/.exec(items[items.length - 1]);
  return pair ? [...items.slice(0, -1), pair[1], pair[2]] : items;
}

/** "Swede (Swedish, Sven)" is a value with two other names. */
function entryOf(item: string, index: number, all: readonly string[]): string[] {
  const isLast = index === all.length - 1;
  const text = isLast
    ? item.replace(/^(and|or|&) /, '').replace(/(?<!\.\w|Inc|Jr)\.$|[;,]$/, '')
    : item;
  const [, value = text, others] = /^([^()]+) \((?:or |also |aka )?([^()]+)\)$/.exec(text) ?? [];
  return [value, ...(others?.split(/[,;/]| or /) ?? [])]
    .map((name) => name.trim().replace(/^["“'‘](.+)["”'’]$/, '$1'))
    .filter((name, at) => name || at === 0);
}

/** "Everyone has a different pet" names the category "Pet". */
function nameIn(label: string): string {
  if (
    !/^(each|every\w*|the|people|they|all|their|there|in each) .*\b(ha(s|ve)|is|are|unique|different|own)\b/i.test(
      label,
    )
  )
    return label;
  const name = label
    .replace(/ (in|of) (different|each|the) \w+(?= are)/i, '')
    .replace(/ (are|is)( all)?( unique| different)?$/i, '')
    .replace(/^.*\b(unique|different|their|own|has|have|are|is|the) ((an?|of|for) )?/i, '');
  return capitalised(name);
}
