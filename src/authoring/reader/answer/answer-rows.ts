// Reads the rows of an author's answer. It matches values and no grammar, so any language will do.
import { range } from '../../../core/shared/range.js';
import { without, type Span } from '../../../core/zebra/public-text.js';
import { joined, linesOf, sentencesOf, type Passage } from '../text/passages.js';
import { tokensOf, wordsOf } from '../text/tokens.js';
import { findValues } from '../values/find-values.js';
import { listOf, type PuzzleLists } from '../values/sentence.js';
import { ValueIndex } from '../values/value-index.js';
import { masked } from './answer-section.js';

export interface AnswerRows {
  /** The numbers of each owner's values. Absent where the lines are no whole answer. */
  readonly rows?: readonly (readonly number[])[];
  /** The lines that gave the rows, or that each look like one. All else is the author's notes. */
  readonly rowLines: readonly Line[];
  readonly lines: readonly Line[];
}

/** Some words of a line, and the values that they may name. */
interface Name extends Span {
  readonly options: readonly number[];
  readonly isExact: boolean;
}

export interface Line {
  readonly passage: Passage;
  readonly names: readonly Name[];
  /** The "2" of "2. Ada, cat", which may be a value or only count the lines. */
  readonly marker: readonly Name[];
}

const MOST_LINES = 200;
const MOST_CHARACTERS = 1000;

export function answerRowsIn(source: string, heading: Span, known: PuzzleLists): AnswerRows {
  const { size } = known;
  const namesIn = nameFinder(known);
  const lines = tableRows(linesOf(masked(source, [{ start: 0, end: heading.end }])))
    .slice(0, MOST_LINES)
    .filter(({ text }) => text.length < MOST_CHARACTERS && !/\b(not|never)\b|n['’]t\b/.test(text))
    .map((passage): Line => {
      const { offset } = passage.points[0];
      const lead = source.slice(Math.max(0, offset - 12), offset);
      const marker = passage.marker === 'number' && /\w+(?=[^\w\n]+$)/.exec(lead)?.[0];
      return { passage, names: namesIn(passage.text), marker: namesIn(marker || '') };
    });

  const head = lines.find((line) => isHead(line, known));
  const order = columnOrder(head, known);
  const rowIn = ({ names, marker }: Omit<Line, 'passage'>): number[] | undefined =>
    rowOf(names, order, known) ?? rowOf([...marker, ...names], order, known);
  const found = lines.flatMap((line) => {
    const whole = rowIn(line);
    const parts = sentencesOf(line.passage).flatMap(({ text }) => text.split(/;| \/ /));
    const rows = whole ? [whole] : parts.map((part) => rowIn({ names: namesIn(part), marker: [] }));
    return rows.flatMap((row) => (row ? { row, line } : []));
  });

  // A note may name a value of every list too, so the answer is the first run of rows that fit.
  for (let start = 0; start + size <= found.length; start++) {
    const run = found.slice(start, start + size);
    const rows = withHousesAgreed(
      run.map(({ row }) => row),
      known,
    );
    if (new Set(rows.flat()).size === rows.flat().length)
      return { rows, lines, rowLines: [...(head ? [head] : []), ...run.map(({ line }) => line)] };
  }
  return (
    rowsByColumns(lines, known) ??
    rowsByOrder(lines, known) ?? { lines, rowLines: found.map(({ line }) => line) }
  );
}

/** Such a line is a row, although it may lack some values. */
export function hasOnlyNames({ passage, names }: Line): boolean {
  return names.length > 0 && !/[\p{L}\d]/u.test(without(passage.text, names));
}

/** Each cell of an HTML table is a line of its own. */
function tableRows(lines: readonly Passage[]): Passage[] {
  const rows: Passage[][] = [];
  for (const line of lines) {
    if (line.cell === 'next' && rows.length > 0) rows[rows.length - 1].push(line);
    else rows.push([line]);
  }
  return rows.map(joined);
}

/** Finds values as they are listed, and in what is left, by the forms that a clue may use. */
function nameFinder({ lists, size }: PuzzleLists): (text: string) => Name[] {
  const index = new ValueIndex(lists);
  const keyOf = (words: readonly string[]): string => words.filter(isWord).join(' ');
  const spellings = new Map<string, number[]>();
  lists.forEach(({ name, values, aliases }, list) =>
    values.forEach((value, at) => {
      const labelled = [`${value} ${name}`, `${name} ${value}`];
      for (const key of new Set([value, ...aliases[at], ...labelled].map(wordsOf).map(keyOf)))
        spellings.set(key, [...(spellings.get(key) ?? []), list * size + at]);
    }),
  );
  const longest = Math.max(...[...spellings.keys()].map((key) => key.split(' ').length));

  const hasCommas = lists.some(({ values }) => values.some((value) => value.includes(',')));

  return (line) => {
    // In "Ada,$5,20", no comma is part of a number.
    const text = hasCommas || line.includes(', ') ? line : line.replaceAll(',', '|');
    const tokens = tokensOf(text).filter(({ word }) => isWord(word) || /^[,|;]$/.test(word));
    const names: Name[] = [];
    for (let at = 0; at < tokens.length;) {
      const optionsOf = (length: number): number[] | undefined =>
        spellings.get(keyOf(tokens.slice(at, at + length).map(({ word }) => word)));
      const fits = (length: number): boolean => {
        const own = tokens.slice(at, at + length);
        if (!isWord(own[0].word) || !isWord(own[own.length - 1].word)) return false;
        // A comma or a bar parts two values, unless the value is listed with one.
        const isCut = /,\s|[|;]/.test(text.slice(own[0].start, own[own.length - 1].end));
        return !!optionsOf(length)?.some(
          (value) => !isCut || /[,;]/.test(lists[Math.floor(value / size)].values[value % size]),
        );
      };
      const length = range(Math.min(longest + 2, tokens.length - at) + 1)
        .slice(1)
        .findLast(fits);
      if (length) {
        const [{ start }, { end }] = [tokens[at], tokens[at + length - 1]];
        names.push({ start, end, options: optionsOf(length) ?? [], isExact: true });
      }
      at += length ?? 1;
    }
    for (const { typed, end, options } of findValues(text, lists, index).mentions) {
      const start = end - typed.length;
      if (options.length > 0 && !names.some((name) => name.start < end && start < name.end))
        names.push({ start, end, options, isExact: false });
    }
    return names.sort((a, b) => a.start - b.start);
  };
}

function isWord(word: string): boolean {
  return !/^[,.;:|()]$/.test(word);
}

/** For each list, where a line has its name, or -1. */
function labelsIn({ passage }: Line, { lists }: PuzzleLists): number[] {
  const spaced = (text: string): string => ` ${wordsOf(text).join(' ')} `;
  return lists.map(({ name }) => spaced(passage.text).indexOf(spaced(name)));
}

function isHead(line: Line, known: PuzzleLists): boolean {
  const places = line.names.length === 0 ? labelsIn(line, known) : [];
  return requiredLists(known).every((list) => places[list] >= 0);
}

/** The lists, in the order of a table's head, or else as they were written, after added houses. */
function columnOrder(head: Line | undefined, known: PuzzleLists): number[] {
  const { lists, street, isStreetListed } = known;
  const places = head
    ? labelsIn(head, known)
    : lists.map((_, list) => (list === street && !isStreetListed ? -1 : list));
  return range(lists.length).sort((a, b) => places[a] - places[b]);
}

/** Houses that no list names may be left out, unless a row would then be a single value. */
function requiredLists({ lists, street, isStreetListed }: PuzzleLists): number[] {
  return range(lists.length).filter(
    (list) => list !== street || isStreetListed || lists.length === 2,
  );
}

/** One value of every list. A name that fits two lists takes the first that no other name needs. */
function rowOf(
  names: readonly Name[],
  order: readonly number[],
  known: PuzzleLists,
): number[] | undefined {
  const required = requiredLists(known);
  let open = order.filter((list) => required.includes(list) || names.length > required.length);
  const row: number[] = [];
  for (const isExact of [true, false]) {
    let rest = names.filter((name) => name.isExact === isExact);
    while (rest.length > 0) {
      const fitting = ({ options }: Name): number[] =>
        open.flatMap((list) => options.filter((value) => listOf(known, value) === list));
      const name = rest.find((each) => fitting(each).length < 2) ?? rest[0];
      const value = fitting(name).at(0);
      rest = rest.filter((other) => other !== name);
      if (value !== undefined) {
        row.push(value);
        open = open.filter((list) => list !== listOf(known, value));
      } else if (isExact && name.options.every((other) => isRival(other, row, known)))
        return undefined;
    }
  }
  return open.some((list) => required.includes(list)) ? undefined : row;
}

function isRival(value: number, row: readonly number[], known: PuzzleLists): boolean {
  return !row.includes(value) && requiredLists(known).includes(listOf(known, value));
}

/** Numbers are only taken for added houses if every row has one of its own. */
function withHousesAgreed(rows: readonly number[][], known: PuzzleLists): number[][] {
  const isHouse = (value: number): boolean => !requiredLists(known).includes(listOf(known, value));
  const hasHouses = new Set(rows.flat().filter(isHouse)).size === known.size;
  return rows.map((row) => row.filter((value) => hasHouses || !isHouse(value)));
}

/** A table with a line for each list, and a column for each owner. */
function rowsByColumns(lines: readonly Line[], known: PuzzleLists): AnswerRows | undefined {
  const found = new Map<number, { values: number[]; line: Line }>();
  for (const line of lines) {
    const valuesOf = (list: number): number[] =>
      line.names.flatMap(({ options }) => options.filter((value) => listOf(known, value) === list));
    const whole = range(known.lists.length).filter(
      (list) =>
        !found.has(list) &&
        line.names.length === known.size &&
        new Set(valuesOf(list)).size === known.size,
    );
    const labels = labelsIn(line, known);
    const list = whole.find((each) => labels[each] >= 0) ?? whole.at(0);
    if (list !== undefined) found.set(list, { values: valuesOf(list), line });
  }
  if (!requiredLists(known).every((list) => found.has(list))) return undefined;
  const columns = [...found.values()];
  return {
    rows: range(known.size).map((owner) => columns.map(({ values }) => values[owner])),
    rowLines: columns.map(({ line }) => line),
    lines,
  };
}

/** With one list and no listed houses, a name on each line gives the order of the row. */
function rowsByOrder(lines: readonly Line[], known: PuzzleLists): AnswerRows | undefined {
  const { lists, size, isStreetListed } = known;
  const rowLines = lines.filter((line) => line.names.length === 1 && hasOnlyNames(line));
  const values = rowLines.map(({ names }) => names[0].options[0]);
  const isWhole = [...values].sort((a, b) => a - b).join() === range(size).join();
  return isWhole && lists.length === 2 && !isStreetListed
    ? { rows: values.map((value, house) => [value, size + house]), rowLines, lines }
    : undefined;
}
