import { isMark, isMarks, isZero } from './marks.js';
import type { TableRow } from './table.js';

export interface LabelledRow extends TableRow {
  readonly name: string;
}

/** Parts the line of column labels, if there is one, from the rows. A title above it is dropped. */
export function splitHead(table: readonly TableRow[]): [TableRow | undefined, TableRow[]] {
  const isHeadAt = (row: number): boolean =>
    row < table.length && isHead(table[row], table[row + 1]);
  let start = 0;
  while (isHeadAt(start + 1) && isTitle(table[start], table[start + 1])) start++;
  if (isHeadAt(start)) start++;
  return [start > 0 ? table[start - 1] : undefined, table.slice(start)];
}

/** Parts each row's label from its cells. */
export function labelRows(body: readonly TableRow[], head?: TableRow): LabelledRow[] {
  const firsts = body.map(({ cells }) => cells[0]);
  const hasCorner = head && (!head.cells[0] || head.cells.length < body[0]?.cells.length);
  const isLabelled =
    body.some(({ cells }) => cells.length > 1) &&
    (firsts.filter(isWord).length * 2 > body.length ||
      (isNumbering(firsts) && body.length > (hasCorner ? 1 : 2)) ||
      (head?.cells[0] === '' && firsts.some(isWord)) ||
      // Where zeros are written out, a blank column is one of missing labels.
      (!firsts.some(Boolean) && body[0].cells.some(isZero)));
  // In "Row 1", "Row 2", … the number belongs to the label.
  const isNumbered =
    isLabelled &&
    body.length > 1 &&
    firsts.every((cell) => cell === firsts[0]) &&
    isNumbering(body.map(({ cells }) => cells[1]));

  const width = !isLabelled
    ? 0
    : body.reduce((most, { cells }) => Math.max(most, cells.filter(isMarks).length), 0);

  return body.map(({ line, cells }) => {
    let depth = isNumbered ? 2 : isLabelled || cells[0].endsWith(':') ? 1 : 0;
    // Further words belong to the label, unless they stand where other rows have cells.
    while (
      depth > 0 &&
      cells.length - depth > width &&
      /\p{L}/u.test(cells[depth]) &&
      isWord(cells[depth])
    )
      depth++;
    const name = cells.slice(0, depth).join(' ').replace(/:$/, '');
    return {
      line,
      name,
      cells: cells.slice(depth > 0 && cells[depth] === '|' ? depth + 1 : depth),
    };
  });
}

/** Tells column labels from a row with a slip in it. The first cell may be a row's label. */
function isHead({ cells }: TableRow, next?: TableRow): boolean {
  const filled = cells.filter((cell) => cell && cell !== '|');
  const rest = filled.length > 1 ? filled.slice(1) : filled;
  // Over separate cells, `00 01 10` are labels and not cells that are run together.
  const isCell = (next?.cells.filter(isMark).length ?? 0) > 1 ? isMark : isMarks;
  const words = rest.filter((cell) => !isCell(cell)).length;
  const digits = rest.filter((cell) => isMark(cell) && !/x/i.test(cell)).length;
  return words > digits || (words > 0 && (isNumbering(filled) || isNumbering(rest)));
}

/** Words above the labels. A row that has only its label, or has marks in it, is not labels. */
function isTitle({ cells }: TableRow, next: TableRow): boolean {
  const labels = next.cells.filter(Boolean);
  const isLabels = labels.length > 1 && (!labels.includes('0') || isNumbering(labels));
  return isLabels && /\p{L}{3}/u.test(cells.join(' '));
}

function isWord(cell: string): boolean {
  return cell !== '' && !isMarks(cell);
}

/** 0, 1, 2, … or 1, 2, 3, …: labels, although they start like cells. */
function isNumbering(cells: readonly string[]): boolean {
  return cells.every((cell, index) => cell === String(index + (cells[0] === '0' ? 0 : 1)));
}
