import { isMark, isMarks, isZero } from './marks.js';
import type { CellLine } from './cells.js';

export interface LabelledRow extends CellLine {
  readonly name: string;
}

/** Parts the line of column labels, if there is one, from the rows. A title above it is dropped. */
export function splitHead(table: readonly CellLine[]): [CellLine | undefined, CellLine[]] {
  const isHeadAt = (row: number): boolean =>
    row < table.length && isHead(table[row], table[row + 1]);
  let start = 0;
  while (isHeadAt(start + 1) && isTitle(table[start], table[start + 1], table[start + 2])) start++;
  if (isHeadAt(start)) start++;
  return [start > 0 ? table[start - 1] : undefined, table.slice(start)];
}

/** Parts each row's label from its cells. */
export function labelRows(body: readonly CellLine[], head?: CellLine): LabelledRow[] {
  const usualDepth = labelDepth(body, head);
  const width = body.reduce((most, { cells }) => Math.max(most, cells.filter(isMarks).length), 0);
  return body.map(({ line, cells }) => {
    let depth = usualDepth || (cells[0].endsWith(':') ? 1 : 0);
    // Further words belong to the label, unless they stand where other rows have cells.
    const goesOn = (cell = ''): boolean => isWord(cell) && /\p{L}/u.test(cell);
    while (depth > 0 && cells.length - depth > width && goesOn(cells[depth])) depth++;
    const name = cells.slice(0, depth).join(' ').replace(/:$/, '');
    if (depth > 0 && cells[depth] === '|') depth++;
    return { line, name, cells: cells.slice(depth) };
  });
}

/** How many cells at the start of every row are its label: none, one, or two as in "Row 1". */
function labelDepth(body: readonly CellLine[], head?: CellLine): number {
  if (body.every(({ cells }) => cells.length < 2)) return 0;
  const firsts = body.map(({ cells }) => cells[0]);
  const hasCorner = head && (!head.cells[0] || head.cells.length < body[0].cells.length);
  // Among cells of 0 and 1, an x beside a y is a label and not a mark.
  const isInDigits = body.every(({ cells }) => cells.slice(1).every((cell) => /^[01]$/.test(cell)));
  const undoubted = firsts.filter((cell) => !(isInDigits && /^x$/i.test(cell)));
  // Beside cells that stand apart, 101 is a label and not three cells that are run together.
  const areApart = body.every(({ cells }) => cells.slice(1).every((cell) => cell.length < 2));
  const isLabel = (cell: string): boolean =>
    areApart ? cell !== '' && !isMark(cell) : isWord(cell);
  const areWords =
    firsts.filter(isLabel).length * 2 > (head?.cells[0] === '' ? 0 : undoubted.length);
  const areNumbers = isNumbering(firsts) && body.length > (hasCorner ? 1 : 2);
  const areUnderCorner =
    head?.cells[0] === '' && firsts.every(Boolean) && new Set(firsts).size === firsts.length;
  // Where zeros are written out, a blank column is one of missing labels.
  const areMissing = !firsts.some(Boolean) && body[0].cells.some(isZero);
  if (!areWords && !areNumbers && !areUnderCorner && !areMissing) return 0;
  const isOneWord = areWords && body.length > 1 && firsts.every((cell) => cell === firsts[0]);
  return isOneWord && isNumbering(body.map(({ cells }) => cells[1])) ? 2 : 1;
}

/** Tells column labels from a row with a slip in it. The first cell may be a row's label. */
function isHead({ cells }: CellLine, next?: CellLine): boolean {
  const filled = cells.filter((cell) => cell && cell !== '|');
  // pandas numbers both sides from 0, so that its labels of two columns look like a row.
  const isIndexed =
    next?.cells[0] === '0' && next.cells.every(Boolean) && next.cells.length === filled.length + 1;
  if (isIndexed && filled[0] === '0' && isNumbering(filled) && cells.at(-1)) return true;
  const rest = filled.length > 1 ? filled.slice(1) : filled;
  // Over separate cells, `00 01 10` are labels and not cells that are run together.
  const isCell = (next?.cells.filter(isMark).length ?? 0) > 1 ? isMark : isMarks;
  const words = rest.filter((cell) => !isCell(cell)).length;
  const digits = rest.filter((cell) => isMark(cell) && !/x/i.test(cell)).length;
  return words > digits || (words > 0 && (isNumbering(filled) || isNumbering(rest)));
}

/** Words above the labels. If they are as many, they are the labels, and the next row is faulty. */
function isTitle({ cells }: CellLine, next: CellLine, third?: CellLine): boolean {
  const labels = next.cells.filter(Boolean);
  // These words fit the cells of `Ana 1 2`, so that is a row with a slip, and not numbered labels.
  const fitsCells =
    cells.filter(Boolean).length === labels.length - 1 && labels.length === third?.cells.length;
  if (fitsCells && labels.some(isMark)) return false;
  const isLabels = labels.length > 1 && (!labels.includes('0') || isNumbering(labels));
  return (
    isLabels && cells.filter(Boolean).length !== labels.length && /\p{L}{3}/u.test(cells.join(' '))
  );
}

function isWord(cell: string): boolean {
  return cell !== '' && !isMarks(cell);
}

/** 0, 1, 2, … or 1, 2, 3, …: labels, although they start like cells. */
function isNumbering(cells: readonly string[]): boolean {
  return cells.every((cell, index) => cell === String(index + (cells[0] === '0' ? 0 : 1)));
}
