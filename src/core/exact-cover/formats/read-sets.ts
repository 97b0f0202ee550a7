import { atLine, InputError, refuseIfAny, type InputProblem } from '../../shared/input-error.js';
import type { Problem } from '../problem.js';
import { checkCount } from './limits.js';
import { linesOf, quoted } from './lines.js';

interface WrittenSet {
  readonly line: number;
  readonly name?: string;
  readonly elements: readonly string[];
  /** It stands inside another pair of braces. */
  readonly isInner: boolean;
}

/** An innermost pair of braces, or ∅. */
const SET = /\{([^{}]*)\}|∅/g;
const NAME = /([^\s,;:={}]+(?: \d+)?)\s*(?::?=|:)\s*$/;
/** A tuple such as `(1, 2)` is one element. */
const ELEMENT = /(?:\([^()]*\)|[^,;()])+/g;
const NUMBER_RANGE = /\b(\d{1,9})[\s,]{0,9}(?:\.{2,3}|…)[\s,]{0,9}(\d+)/g;
/** A range while the elements are being parted: its ends, joined by a character that text has not. */
const JOINED_RANGE = /^(\d+)\uffff(\d+)$/;
/** The names that books give to the set of all elements. */
const UNIVERSE = /^([uxsω]|univers[eo])$/i;

/** Reads sets as textbooks write them. Each element is a column, and each set is a row. */
export function readSets(text: string): Problem {
  const { sets: written, strays } = scan(text);
  refuseIfAny(strays);
  const sets = withRangesSpelledOut(written);
  if (sets.length === 0)
    throw new InputError(atLine(1, 'There is no set here, such as A = {1, 4, 7}.'));
  const subsets = sets.filter((set) => !isListOfSets(set, sets));
  const universe = universeOf(subsets);
  const rows = subsets.filter((set) => set !== universe);
  const primary = [...new Set(universe?.elements ?? rows.flatMap(({ elements }) => elements))];
  // Numbers and letters have an order of their own. Words keep the order in which they come.
  if (!universe && primary.every((element) => /^\p{L}?\d*$/u.test(element))) {
    primary.sort(new Intl.Collator('en', { numeric: true }).compare);
  }
  checkCount('columns', primary.length);
  checkCount('rows', rows.length);

  const numbers = new Map(primary.map((element, column) => [element, column]));
  const faults: InputProblem[] = [];
  const read = rows.map(({ line, name, elements }) => {
    const columns = new Set<number>();
    for (const element of elements) {
      const column = numbers.get(element) ?? -1;
      if (column < 0) faults.push(atLine(line, `${quoted(element)} is not in ${universe?.name}.`));
      else if (columns.has(column))
        faults.push(atLine(line, `${quoted(element)} is repeated in this set.`));
      columns.add(column);
    }
    return { ...(name && { name }), columns: [...columns] };
  });
  refuseIfAny(faults);
  return { primary, secondary: [], rows: read };
}

/** Whether text is written as sets. Braces around nothing but 0s and 1s may be rows of a matrix. */
export function looksLikeSets(text: string): 'yes' | 'no' | 'maybe' {
  if (!text.includes('{') || !/[=:,]|^\s*\{[^{}]*\s|^\s*\{\s*\{/.test(text)) return 'no';
  // With cells after them, sets are the labels of a matrix.
  const hasCells = /\}"?([ \t,;|&]+[01x.]){2}|\t[01x]/i.test(text);
  const { sets } = scan(text);
  const lines = linesOf(text).filter(({ text }) => /[{}∅]/.test(text));
  if (hasCells && !lines.every(({ text }) => /[{}∅,.;$]\s*$/.test(text))) return 'no';
  if (sets.length === 0 || /\\begin/.test(text) || lines.length * 2 < linesOf(text).length)
    return 'no';
  if (sets.some(({ elements }) => elements.some((element) => !/^[01]([ .]+[01]?)*$/.test(element))))
    return 'yes';
  if (sets.some(({ elements }) => elements.join(' ').length > 3 || elements[0] === elements[1]))
    return 'no';
  return sets.every(({ elements }) => elements.length === sets[0].elements.length)
    ? 'maybe'
    : 'yes';
}

/** Finds the sets. Words between them are prose, but a brace or a number there is a slip. */
function scan(source: string): { sets: WrittenSet[]; strays: InputProblem[] } {
  const text = source
    .replace(/^\s*?(\/\/|[#%|] ).*/gm, '')
    .replace(/\\(?:emptyset|varnothing)/g, '∅')
    .replace(/\\[lc]?dots/g, '…')
    .replace(/_\{(\w+)\}/g, '$1')
    .replace(/\\(?=[{}])|\\\\|[$&]/g, '');
  const sets: WrittenSet[] = [];
  const strays: InputProblem[] = [];
  let [line, end, depth] = [1, 0, 0];
  const passOver = (between: string): void =>
    between.split('\n').forEach((part, index) => {
      if (index > 0) line++;
      depth += part.split('{').length - part.split('}').length;
      const isSlip =
        depth < 0 ||
        /[={]\s*[\p{L}\d]/u.test(part) ||
        (sets.length > 0 && /\d\s*,\s*\d/.test(part));
      if (isSlip)
        strays.push(atLine(line, `Expected a set in braces, found ${quoted(part.trim())}.`));
      if (isSlip) depth = 0;
    });
  for (const { 0: all, 1: inside = '', index } of text.matchAll(SET)) {
    const before = text.slice(end, index);
    const name = NAME.exec(before.slice(-80))?.[1];
    passOver(before);
    sets.push({ line, name, elements: elementsOf(inside, line), isInner: depth > 0 });
    line += all.split('\n').length - 1;
    end = index + all.length;
  }
  passOver(text.slice(end));
  if (depth > 0) strays.push(atLine(line, 'A brace is never closed.'));
  return { sets, strays };
}

function elementsOf(inside: string, line: number): string[] {
  const joined = inside.replace(NUMBER_RANGE, (all, first, last) =>
    +first < +last ? `${first}\uffff${last}` : all,
  );
  const parts = /[,;]/.test(joined) ? joined.match(ELEMENT) : joined.match(/\S+/g);
  const elements = (parts ?? []).map((part) => part.trim().replace(/^(["'])(.*)\1$/, '$2'));
  if (elements.some((element) => /\.\.|…|\uffff/.test(element.replace(JOINED_RANGE, '')))) {
    throw new InputError(
      atLine(line, 'Dots can only stand between two numbers. Write these elements out.'),
    );
  }
  return elements.filter(Boolean).map((element) => element.replace(/,\s+/g, ','));
}

/** All the ranges are counted before any is spelled out, so that too many are refused at once. */
function withRangesSpelledOut(sets: readonly WrittenSet[]): WrittenSet[] {
  const endsOf = (element: string): number[] =>
    JOINED_RANGE.exec(element)?.slice(1).map(Number) ?? [];
  let ones = 0;
  for (const { line, elements } of sets) {
    for (const [first, last] of elements.map(endsOf).filter((ends) => ends.length > 0)) {
      checkCount('columns', last - first, line);
      checkCount('1s from ranges or pieces', (ones += last - first + 1), line);
    }
  }
  const spelledOut = (element: string): string | string[] => {
    const [first, last] = endsOf(element);
    return last ? Array.from({ length: last - first + 1 }, (_, i) => `${first + i}`) : element;
  };
  return sets.map((set) => ({ ...set, elements: set.elements.flatMap(spelledOut) }));
}

/** `S = {A, B, C}` only lists the other sets. */
function isListOfSets(set: WrittenSet, sets: readonly WrittenSet[]): boolean {
  if (set.elements.length < Math.max(2, sets.length - 2)) return false;
  const others = sets.filter((other) => other !== set);
  const names = new Set(others.map(({ name }) => name));
  if (!set.elements.every((element) => names.has(element))) return false;
  const elements = new Set(others.flatMap((other) => other.elements));
  return !set.elements.some((element) => elements.has(element));
}

/**
 * The first or the last set, if it holds all the others and stands apart from them: by a name that
 * books give to the universe, by being outside their braces, or by a letter outside their series.
 *
 * @throws InputError where that set could as well be a row.
 */
function universeOf(sets: readonly WrittenSet[]): WrittenSet | undefined {
  if (sets.length < 2) return undefined;
  const [first, last] = [sets[0], sets[sets.length - 1]];
  const holdsAll = ({ elements }: WrittenSet): boolean => {
    const all = new Set(elements);
    return sets.every((set) => set.elements.every((element) => all.has(element)));
  };
  const ends = [
    ...(areInSeries(first, sets[1]) ? [] : [first]),
    ...(areInSeries(sets[sets.length - 2], last) ? [] : [last]),
  ];
  // U is the universe even if another set strays outside it, which is then reported.
  if (ends[0] === first && /^(u|univers[eo])$/i.test(first.name ?? '')) return first;
  const holders = ends.filter(holdsAll);
  const isOutside = (end: WrittenSet): boolean =>
    sets.every((set) => set.isInner !== (set === end));
  const named = holders.find((end) => UNIVERSE.test(end.name ?? '') || isOutside(end));
  const [holder] = holders;
  if (named || !holder || sets.length < 3) return named;

  const others = sets.filter((set) => set !== holder);
  const isSeries = others.slice(1).every((set, i) => areInSeries(others[i], set));
  if (holder === first && isSeries && holder.name?.length === 1) return holder;
  if (holder !== first && !isSeries) return undefined;
  const cause = `${holder.name ?? 'This set'} holds every element, so it may be the universe or a row. If it is the universe, call it U. If it is a row, write the universe U above it.`;
  throw new InputError(atLine(holder.line, cause));
}

/** Whether two sets are named alike: as A and B, as S1 and S2, or not at all. */
function areInSeries(one: WrittenSet, next: WrittenSet): boolean {
  const [a, b] = [one.name ?? '', next.name ?? ''];
  if (a !== b && a.length === 1 && b.length === 1) return b.charCodeAt(0) === a.charCodeAt(0) + 1;
  const stem = (name: string): string => name.replace(/[\d₀-₉]+$/, '#');
  return stem(a) === stem(b) && one.isInner === next.isInner;
}
