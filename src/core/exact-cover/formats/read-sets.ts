import { atLine, InputError, refuseIfAny, type InputProblem } from '../../shared/input-error.js';
import { range } from '../../shared/range.js';
import type { Problem } from '../problem.js';
import { checkCount } from './limits.js';
import { linesOf, quoted } from './lines.js';

interface WrittenSet {
  readonly line: number;
  readonly name?: string;
  readonly elements: readonly string[];
}

/** An innermost pair of braces, or ∅. */
const SET = /\{([^{}]*)\}|∅/g;
const NAME = /([^\s,;:={}]+(?: \d+)?)\s*(?::?=|:)\s*$/;
/** A tuple such as `(1, 2)` is one element. */
const ELEMENT = /(?:\([^()]*\)|[^,;()])+/g;
const NUMBER_RANGE = /\b(\d{1,9})[\s,]{0,9}(?:\.{2,3}|…)[\s,]{0,9}(\d+)/g;
/** The names that books give to the set of all elements. */
const UNIVERSE = /^([uxsω]|univers[eo])$/i;

/** Reads sets as textbooks write them. Each element is a column, and each set is a row. */
export function readSets(text: string): Problem {
  const { sets, strays } = scan(text);
  refuseIfAny(strays);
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
  if (!/[=:,]/.test(text) || !text.includes('{')) return 'no';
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
    sets.push({ line, name, elements: elementsOf(inside, line) });
    line += all.split('\n').length - 1;
    end = index + all.length;
  }
  passOver(text.slice(end));
  if (depth > 0) strays.push(atLine(line, 'A brace is never closed.'));
  return { sets, strays };
}

function elementsOf(inside: string, line: number): string[] {
  const spelledOut = inside.replace(NUMBER_RANGE, (all, first, last) => {
    checkCount('columns', last - first, line);
    return +first < +last
      ? range(last - first + 1)
          .map((i) => +first + i)
          .join()
      : all;
  });
  const parts = /[,;]/.test(spelledOut) ? spelledOut.match(ELEMENT) : spelledOut.match(/\S+/g);
  const elements = (parts ?? []).map((part) => part.trim().replace(/^(["'])(.*)\1$/, '$2'));
  if (elements.some((element) => /\.\.|…/.test(element))) {
    throw new InputError(
      atLine(line, 'Dots can only stand between two numbers. Write these elements out.'),
    );
  }
  return elements.filter(Boolean).map((element) => element.replace(/,\s+/g, ','));
}

/** `S = {A, B, C}` only lists the other sets. */
function isListOfSets(set: WrittenSet, sets: readonly WrittenSet[]): boolean {
  if (set.elements.length < Math.max(2, sets.length - 2)) return false;
  const others = sets.filter((other) => other !== set);
  const names = new Set(others.map(({ name }) => name));
  const elements = new Set(others.flatMap((other) => other.elements));
  return set.elements.every((element) => names.has(element) && !elements.has(element));
}

/** The first or the last set, if its name says that it is the universe and not one of a series. */
function universeOf(sets: readonly WrittenSet[]): WrittenSet | undefined {
  const inner = sets.length > 1 ? [sets[1], sets[sets.length - 2]] : [];
  return [sets[0], sets[sets.length - 1]].find(({ name = '', elements }, end) => {
    const neighbour = String.fromCharCode(name.charCodeAt(0) + (end === 0 ? 1 : -1));
    if (!inner[end] || !UNIVERSE.test(name) || inner[end].name === neighbour) return false;
    // U is the universe even if another set strays outside it, which is then reported.
    if (/^u/i.test(name) && end === 0) return true;
    const all = new Set(elements);
    return sets.every((set) => set.elements.every((element) => all.has(element)));
  });
}
