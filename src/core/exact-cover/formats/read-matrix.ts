import { atLine, InputError, refuseIfAny, type InputProblem } from '../../shared/input-error.js';
import { checkCount } from './limits.js';
import { quoted, type Line } from './lines.js';
import { answerPairIn, isCross, isMarks, isOne, isTick, isZero } from './marks.js';
import { columnLetters } from '../names.js';
import type { Problem, Row } from '../problem.js';
import { labelRows, splitHead } from './labels.js';
import { cellLinesOf, type CellLine } from './cells.js';

type Cells = readonly string[];

const LINES_SAMPLED = 100;

/** Reads a matrix of 0s and 1s. Its columns and its rows may have labels. */
export function readMatrix(lines: readonly Line[]): Problem {
  const [head, body] = splitHead(withAnswersAsDigits(cellLinesOf(lines)));
  if (body.length === 0) throw new InputError(atLine(head?.line ?? 1, 'This matrix has no rows.'));
  checkCount('rows', body.length, body[body.length - 1].line);

  const labelled = labelRows(body, head);
  const grid = labelled.map(({ cells }) => spread(cells).filter(isNoBar));
  const crossIsZero = grid.some((cells) => cells.some(isTick));
  const standsForZero = (cell: string): boolean => isZero(cell) || (crossIsZero && isCross(cell));
  // Where a blank stands for 0, editors trim the end of a row, and it is not ragged for that.
  const blankIsZero =
    body.some(({ cells }) => cells.includes('')) &&
    !grid.some((cells) => cells.some(standsForZero));
  // Separators after the last label end every line, and make no columns.
  const trailing = head ? head.cells.length - trimmed(head.cells).length : 0;
  const width = blankIsZero
    ? Math.max(longest(grid) - trailing, longest(grid.map(trimmed)))
    : usualLength(grid.map(trimmed));
  const hasRowLabels = labelled[0].cells.length < body[0].cells.length;
  const labels = head
    ? columnLabels(trimmed(head.cells), width, hasRowLabels)
    : blankLabels(width, spread(labelled[0].cells).indexOf('|'));
  const names = labels.filter(isNoBar);
  const top = (head ?? body[0]).line;
  checkCount('columns', names.length, top);

  const faults: InputProblem[] = [];
  const seen = new Set<string>();
  for (const name of names) {
    if (name && seen.has(name)) faults.push(atLine(top, `Column ${quoted(name)} is repeated.`));
    seen.add(name);
  }
  if (!crossIsZero && !blankIsZero) refuseTwoMarksForOne(grid, body[0].line);
  const rows = labelled.map(({ line, name }, row): Row => {
    const cells = grid[row];
    const columns: number[] = [];
    cells.forEach((cell, column) => {
      if (!cell || standsForZero(cell)) return;
      if (isOne(cell)) columns.push(column);
      else faults.push(atLine(line, `${quoted(cell)} is not 0 or 1.`));
    });
    if (trimmed(cells).length > names.length || (cells.length < names.length && !blankIsZero)) {
      const widths = `it is ${names.length} wide, and this row is ${cells.length} wide`;
      faults.push(atLine(line, `The matrix is ragged: ${widths}.`));
    }
    return name ? { name, columns } : { columns };
  });
  refuseIfAny(faults);

  const primary = names.map((name, column) => name || columnLetters(column));
  const secondary = labels.includes('|') ? primary.splice(labels.indexOf('|')) : [];
  return { primary, secondary, rows };
}

/** Where every cell is a 1, in two different marks, one of the marks is likely meant for 0. */
function refuseTwoMarksForOne(grid: readonly Cells[], line: number): void {
  if (!grid.every((cells) => cells.every(isOne))) return;
  const [one, other] = new Set(grid.flat().map((cell) => cell[0].toLowerCase()));
  if (!other) return;
  const cause = `Both ${quoted(one)} and ${quoted(other)} stand for 1, and nothing stands for 0. Write 0 or . for a 0.`;
  throw new InputError(atLine(line, cause));
}

/** Turns yes and no into 1 and 0. The first line and the first cells stay if they are labels. */
function withAnswersAsDigits(table: readonly CellLine[]): readonly CellLine[] {
  const lasts = table
    .slice(1, LINES_SAMPLED)
    .flatMap(({ cells }) => trimmed(cells).slice(1).slice(-2));
  const pair = answerPairIn(lasts.filter(Boolean));
  if (!pair) return table;
  const digit = (cell: string): string => ['1', '0'][pair.indexOf(cell.toLowerCase())] ?? cell;
  const areAnswers = (cells: Cells): boolean =>
    cells.filter((cell) => digit(cell) !== cell).length * 2 > cells.filter(Boolean).length;
  const from = areAnswers(table.slice(1).map(({ cells }) => cells[0])) ? 0 : 1;
  return table.map(({ line, cells }, row) => ({
    line,
    cells:
      row > 0 || areAnswers(cells.slice(from))
        ? cells.map((cell, i) => (i < from ? cell : digit(cell)))
        : cells,
  }));
}

/** Leaves out the corner above the labels of the rows, and spreads `ABC` over three columns. */
function columnLabels(cells: Cells, width: number, hasRowLabels: boolean): Cells {
  if (cells.length === 1 && cells[0].length === width) return [...cells[0]];
  const hasCorner = hasRowLabels && (!cells[0] || cells.filter(isNoBar).length > width);
  const labels = cells.slice(hasCorner ? 1 : 0);
  return labels.slice(labels[0] === '|' ? 1 : 0);
}

function blankLabels(width: number, bar: number): Cells {
  const labels = Array<string>(width).fill('');
  if (bar > 0) labels.splice(bar, 0, '|');
  return labels;
}

/** A bar stands before the secondary columns, as it does in DLX. */
function isNoBar(cell: string): boolean {
  return cell !== '|';
}

/** Takes apart a row whose cells are run together. */
function spread(cells: Cells): Cells {
  const isRun = cells.length === 1 && !/^(true|false)$/i.test(cells[0]);
  return isRun && (isMarks(cells[0]) || /^\d+$/.test(cells[0])) ? [...cells[0]] : cells;
}

function trimmed(cells: Cells): Cells {
  return cells.slice(0, cells.findLastIndex(Boolean) + 1);
}

function longest(grid: readonly Cells[]): number {
  return grid.reduce((most, { length }) => Math.max(most, length), 0);
}

/** The length of most rows, so that the odd one out gets the blame. */
function usualLength(grid: readonly Cells[]): number {
  const votes: number[] = [];
  let usual = grid[0].length;
  for (const { length } of grid) {
    votes[length] = (votes[length] ?? 0) + 1;
    if (votes[length] > votes[usual]) usual = length;
  }
  return usual;
}
