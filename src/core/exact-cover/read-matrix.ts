import { atLine, InputError, refuseIfAny, type InputProblem } from '../shared/input-error.js';
import { checkCount } from './limits.js';
import { quoted, type Line } from './lines.js';
import type { Problem, Row } from './problem.js';
import { tableOf, type TableRow } from './table.js';

const ONE = /^([1x×✓✔●•*]|1[.,]0*|true)$/i;
const ZERO = /^([0.·_–-]|0[.,]0*|false)$/i;
const RUN = /^[01x.·_-]+$/i;

/** One cell of a matrix. */
export function isMark(cell: string): boolean {
  return ONE.test(cell) || ZERO.test(cell);
}

/** One cell, or several that are run together: `0110`. */
export function isMarks(cell: string): boolean {
  return isMark(cell) || RUN.test(cell);
}

/** A, B, … Z, AA, AB, …, as a spreadsheet names its columns. */
export function columnLetters(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : columnLetters(Math.floor(column / 26) - 1) + last;
}

/** Reads a matrix of 0s and 1s. Its columns and its rows may have labels. */
export function readMatrix(lines: readonly Line[]): Problem {
  const body = tableOf(lines);
  const head = hasHead(body) ? body.shift() : undefined;
  const top = head ?? body.at(0);
  if (!top) throw new InputError(atLine(1, 'This matrix has no cells.'));
  checkCount('rows', body.length, body.at(-1)?.line);

  const depth = labelDepth(body, head);
  const marks = body.map(({ cells }) => spread(cells.slice(depth).filter(isNoBar)));
  const labels = head && labelsOf(head.cells, depth, marks);
  const names = labels?.filter(isNoBar) ?? Array<string>(usualWidth(marks)).fill('');
  checkCount('columns', names.length, top.line);

  const faults: InputProblem[] = [];
  const seen = new Set<string>();
  for (const name of names) {
    if (name && seen.has(name))
      faults.push(atLine(top.line, `Column ${quoted(name)} is repeated.`));
    seen.add(name);
  }
  // Where a blank stands for 0, editors trim the end of a row, and it is not ragged for that.
  const mayBeShort =
    [top, ...body].some(({ cells }) => cells.includes('')) &&
    !marks.some((cells) => cells.some((cell) => ZERO.test(cell)));
  const rows = body.map(({ line, cells }, row): Row => {
    const columns: number[] = [];
    marks[row].forEach((cell, column) => {
      if (ONE.test(cell)) columns.push(column);
      else if (cell && !ZERO.test(cell))
        faults.push(atLine(line, `${quoted(cell)} is not 0 or 1.`));
    });
    const [length, width] = [marks[row].length, names.length];
    if (filledLength(marks[row]) > width || (length < width && !mayBeShort)) {
      const cause = `The matrix is ragged: it is ${width} wide, and this row is ${length} wide.`;
      faults.push(atLine(line, cause));
    }
    const name = cells.slice(0, depth).join(' ').trim().replace(/:$/, '');
    return name ? { name, columns } : { columns };
  });
  refuseIfAny(faults);

  const primary = names.map((name, column) => name || columnLetters(column));
  const bar = (labels ?? top.cells.slice(depth)).indexOf('|', 1);
  const primaries = (labels ?? top.cells.slice(depth)).slice(0, bar).filter(isNoBar);
  const secondary = bar < 0 ? [] : primary.splice((labels ? primaries : spread(primaries)).length);
  return { primary, secondary, rows };
}

function isNoBar(cell: string): boolean {
  return cell !== '|';
}

function spread(cells: string[]): string[] {
  return cells.length === 1 && RUN.test(cells[0]) ? [...cells[0]] : cells;
}

function filledLength(cells: readonly string[]): number {
  return cells.findLastIndex(Boolean) + 1;
}

/** 0, 1, 2, … or 1, 2, 3, …: labels, although they start like cells. */
function isNumbering(cells: readonly string[]): boolean {
  return cells.every((cell, index) => cell === String(index + (cells[0] === '0' ? 0 : 1)));
}

/** Tells column labels from a first row with a slip in it. The first cell may be a row's label. */
function hasHead([first, second]: readonly (TableRow | undefined)[]): boolean {
  const all = first?.cells.filter((cell) => cell && isNoBar(cell)) ?? [];
  const cells = all.length > 1 ? all.slice(1) : all;
  const isSpaced = (second?.cells.filter(isMark).length ?? 0) > 1;
  const words = cells.filter((cell) => !(isSpaced ? isMark(cell) : isMarks(cell))).length;
  const digits = cells.filter((cell) => isMark(cell) && !/x/i.test(cell)).length;
  return words > digits || (words > 0 && (isNumbering(all) || isNumbering(cells)));
}

/** How many cells at the start of each row make up its label. */
function labelDepth(body: readonly TableRow[], head?: TableRow): number {
  for (let depth = 0; ; depth++) {
    const cells = body.map(({ cells }) => cells[depth] ?? '');
    const words = cells.filter((cell) => cell && isNoBar(cell) && !isMarks(cell));
    const isLast = body.every(({ cells }) => cells.length <= depth + 1);
    const isCorner =
      head && (!head.cells[depth] || head.cells.length + depth < body[0]?.cells.length);
    const isNumbered = isNumbering(cells) && (body.length > 2 || (isCorner && body.length > 1));
    const isNamed =
      words.length * 2 > body.length ||
      (depth === 0 &&
        words.some((word) => /\p{L}/u.test(word)) &&
        words.length * 2 >= cells.filter(Boolean).length);
    if (isLast || depth > 1 || !(isNumbered || isNamed || (depth === 0 && head?.cells[0] === '')))
      return depth;
  }
}

/** The labels of the columns, without the corner that may stand above those of the rows. */
function labelsOf(cells: string[], depth: number, marks: readonly string[][]): string[] {
  const labels = cells.slice(0, filledLength(cells));
  const width = usualWidth(marks);
  if (labels.length === 1 && labels[0].length === width) return [...labels[0]];
  const hasCorner = cells.filter(isNoBar).length > width || !cells[0];
  return hasCorner ? labels.slice(Math.min(depth, Math.max(1, cells.length - width))) : labels;
}

/** The width of most rows, so that the odd one out gets the blame. */
function usualWidth(marks: readonly string[][]): number {
  const hasZeros = marks.some((cells) => cells.some((cell) => ZERO.test(cell)));
  const longest = marks.reduce((most, cells) => Math.max(most, filledLength(cells)), 0);
  if (!hasZeros && marks.some((cells) => cells.includes(''))) {
    return marks.reduce((most, cells) => Math.max(most, cells.length), 0);
  }
  const votes = new Map<number, number>();
  let usual = 0;
  for (const cells of marks) {
    const width = Math.min(cells.length, longest);
    votes.set(width, (votes.get(width) ?? 0) + 1);
    if ((votes.get(width) ?? 0) > (votes.get(usual) ?? 0)) usual = width;
  }
  return usual;
}
