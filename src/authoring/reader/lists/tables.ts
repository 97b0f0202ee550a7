import { lineOf, type Passage } from '../text/passages.js';
import type { TypedList } from './typed-list.js';

const MOST_ROWS = 14;

/** Lists, and how many lines they take. */
export interface ListBlock {
  readonly lists: readonly TypedList[];
  readonly length: number;
}

/** The lists of a table that starts at a line: one in each column, or one in each row. */
export function tableAt(lines: readonly Passage[], start: number): ListBlock | undefined {
  const rows: string[][] = [];
  let end = start;
  while (rows.length < MOST_ROWS && end < lines.length) {
    let next = end + 1;
    while (lines[next]?.cell === 'next' && next < end + MOST_ROWS) next++;
    const cells = lines[end].cell
      ? lines.slice(end, next).map(({ text }) => text)
      : cellsOf(lines[end]);
    if (cells.length < 2 || (rows.length > 0 && cells.length !== rows[0].length)) break;
    rows.push(cells);
    end = lines[end].cell ? next : end + 1;
  }
  const isPlain = (cell: string): boolean => cell.split(' ').length <= 4 && !/, |: /.test(cell);
  if (rows.length < 2 || rows.length + rows[0].length < 5 || !rows.flat().every(isPlain))
    return undefined;
  const columns = rows[0].map((_, column) => rows.map((row) => row[column]));
  const isByRows =
    rows.length < 3 ||
    rows[0][0].endsWith(':') ||
    (columns.length > 2 && likeness(rows) > likeness(columns));
  const lists = (isByRows ? rows : columns).map(([label, ...items]) => ({
    label: label.replace(/:$/, ''),
    items,
    line: lineOf(lines[start]),
  }));
  return { lists, length: end - start };
}

/** A line of labels over a line of values for each: "names, pets", "Ines, Karl", "goat, newt". */
export function linesUnderLabelsAt(
  lines: readonly Passage[],
  start: number,
): ListBlock | undefined {
  const itemsOf = (line?: Passage): string[] => {
    const items = line?.text.split(/, ?/) ?? [];
    return items.every((item) => item.split(' ').length <= 3 && !/[:.?!]$|: /.test(item))
      ? items
      : [];
  };
  const labels = itemsOf(lines[start]);
  const below = lines.slice(start + 1, start + 1 + Math.min(labels.length, MOST_ROWS));
  const rows = below.map(itemsOf);
  if (labels.length < 2 || rows.length < labels.length) return undefined;
  if (
    rows.some(({ length }) => length < 2 || length !== rows[0].length) ||
    itemsOf(lines[start + 1 + rows.length]).length > 1
  )
    return undefined;
  return {
    lists: rows.map((items, at) => ({ label: labels[at], items, line: lineOf(below[at]) })),
    length: rows.length + 1,
  };
}

/** Cells stand between bars, or between the tabs that a spreadsheet gives. */
function cellsOf({ text, points }: Passage): string[] {
  if (!text.includes('|') && !points.some(({ isAfterTab }) => isAfterTab)) return [];
  const barred = text.replace(/ /g, (space, at: number) => (points[at].isAfterTab ? '|' : space));
  return barred
    .split('|')
    .map((cell) => cell.trim())
    .filter(Boolean);
}

/** How many of the lists have values that are all written alike: numbers, names or plain words. */
function likeness(lists: readonly (readonly string[])[]): number {
  const lookOf = (value: string): string =>
    /\d/.test(value) ? '1' : /^\p{Lu}/u.test(value) ? 'A' : 'a';
  return (
    lists.filter(([, ...values]) => new Set(values.map(lookOf)).size === 1).length / lists.length
  );
}
