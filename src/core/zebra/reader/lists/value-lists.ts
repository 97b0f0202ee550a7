import { atLine } from '../../../shared/input-error.js';
import { LIMITS } from '../../puzzle.js';
import type { ReadingProblem } from '../reading.js';
import { isContent } from '../text/english.js';
import { wordsOf } from '../text/tokens.js';
import type { TypedList } from './list-lines.js';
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
}

const IN_ORDER = / ?\((in order|ordered|left to right)\)$/i;
const NAMES = /^((first|last|sur|real) ?)?(names?|persons?|people|who|friends?|suspects?)$/i;

/** Makes categories of the author's lists, and names every fault in them. */
export function readLists(typed: readonly TypedList[]): {
  lists: ValueList[];
  problems: ReadingProblem[];
} {
  const size = usualSize(typed);
  const problems: ReadingProblem[] = [];
  const names = new Set<string>();

  const lists = typed.slice(0, LIMITS.categories + 1).map(({ label, items, line }, index) => {
    const complain = (topic: 'list' | 'limit', cause: string): void => {
      problems.push({ ...atLine(line, cause), topic });
    };
    const name = nameIn(label.replace(IN_ORDER, ''));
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
    return valueList(name, kept, IN_ORDER.test(label));
  });
  return { lists, problems };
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
  return name.charAt(0).toUpperCase() + name.slice(1);
}
