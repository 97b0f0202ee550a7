import { atLine, InputError, refuseIfAny, type InputProblem } from '../../shared/input-error.js';
import { unitsOf } from '../boards/sudoku.js';
import { linesOf, quoted, type Line } from './lines.js';

const TITLE = /\p{L}{3}/u;
/** A line that is drawn between boxes. */
const RULE = /[-–—=─━═]{2}|^[\s+|–—-]*$/;
const DECORATION = /[\s|│┃║,;"'[\]]/g;
const BLANK = /[.0_·*?–—-]/;

/** Reads a 4×4 or 9×9 sudoku, on one line or as a grid, into its cells: a digit, or `.` for a blank. */
export function readSudoku(text: string): string {
  const lines = gridLinesOf(text);
  const rows = lines.map((line) => cellsOf(line, lines.length));
  refuseSeveral(lines, rows);
  const side = rows.length === 1 ? Math.sqrt(rows[0].length) : rows.length;
  if (side !== 4 && side !== 9) {
    const found = rows.length === 1 ? `${rows[0].length} cells` : `${rows.length} lines`;
    const cause = `A sudoku is 4 or 9 lines, or one line of 16 or 81 cells. This has ${found}.`;
    throw new InputError(atLine(lines[0]?.line ?? 1, cause));
  }
  const isCell = (cell: string): boolean => BLANK.test(cell) || (+cell >= 1 && +cell <= side);
  refuseIfAny(
    rows.flatMap((cells, i) => {
      const stray = cells.find((cell) => !isCell(cell));
      if (stray)
        return atLine(
          lines[i].line,
          `${quoted(stray)} is not a digit from 1 to ${side}, or . or 0 for a blank.`,
        );
      if (rows.length === 1 || cells.length === side) return [];
      return atLine(
        lines[i].line,
        `Each row of this sudoku has ${side} cells, and this has ${cells.length}.`,
      );
    }),
  );
  const cells = rows.flat().map((cell) => (BLANK.test(cell) ? '.' : cell));
  refuseIfAny(clashesIn(cells, (y) => lines[rows.length === 1 ? 0 : y].line));
  return cells.join('');
}

/** Leaves out titles and rules. Where dashes are the blanks, a line of them may be an empty row. */
function gridLinesOf(text: string): Line[] {
  const lines = linesOf(text).filter(({ text }) => !TITLE.test(text));
  const dashed = lines.find(({ text }) => /\d/.test(text) && /[–—-]/.test(text));
  const width = dashed && cellsOf(dashed, 0).length;
  const isEmptyRow = (line: Line): boolean =>
    /^[\s|–—-]*$/.test(line.text) && cellsOf(line, 0).length === width;
  return lines.filter((line) => /\d/.test(line.text) || !RULE.test(line.text) || isEmptyRow(line));
}

function refuseSeveral(lines: readonly Line[], rows: readonly string[][]): void {
  const width = rows[0]?.length;
  const linesEach = width === 16 || width === 81 ? 1 : width === 4 || width === 9 ? width : NaN;
  const count = rows.length / linesEach;
  if (count > 1 && Number.isInteger(count) && rows.every(({ length }) => length === width)) {
    const cause = `There are several sudokus here, ${count} in all. Give one at a time.`;
    throw new InputError(atLine(lines[linesEach].line, cause));
  }
}

/** Each given that an earlier one rules out. */
function clashesIn(cells: readonly string[], lineOf: (y: number) => number): InputProblem[] {
  const side = Math.sqrt(cells.length);
  const place = (cell: number): string =>
    `row ${Math.floor(cell / side) + 1}, column ${(cell % side) + 1}`;
  const sharedUnit = (one: number, other: number): string | undefined =>
    ['row', 'column', 'box'].find((_, i) => unitsOf(one, side)[i] === unitsOf(other, side)[i]);
  return cells.flatMap((digit, cell) => {
    const rival = cells
      .slice(0, cell)
      .findIndex((each, i) => each === digit && sharedUnit(i, cell));
    if (digit === '.' || rival < 0) return [];
    const cause = `The ${digit} in ${place(cell)} clashes with the ${digit} in ${place(rival)}: they are in the same ${sharedUnit(rival, cell)}.`;
    return atLine(lineOf(Math.floor(cell / side)), cause);
  });
}

function cellsOf({ text }: Line, side: number): string[] {
  // Blog engines turn three dots into one character.
  const cells = [...text.replaceAll('…', '...').replace(DECORATION, '')];
  // A spreadsheet leaves blank cells empty.
  const fields = text.split(/[,;]/.test(text) ? /[,;]/ : '\t');
  return cells.length < side && fields.length === side
    ? fields.map((cell) => cell.trim() || '.')
    : cells;
}
