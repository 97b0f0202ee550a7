import { atLine, InputError, refuseIfAny } from '../../shared/input-error.js';
import { linesOf, quoted, type Line } from './lines.js';

/** A line that is drawn between boxes, or a title. */
const NO_CELLS = /[-–—=─━═]{2}|^[\s+|–—-]*$|\p{L}{3}/u;
const DECORATION = /[\s|│┃║,;"'[\]]/g;
const BLANK = /[.0_·*]/;

/** Reads a 4×4 or 9×9 sudoku, on one line or as a grid, into its cells: a digit, or `.` for a blank. */
export function readSudoku(text: string): string {
  const lines = linesOf(text).filter(({ text }) => !NO_CELLS.test(text));
  const rows = lines.map((line) => cellsOf(line, lines.length));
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
  return rows
    .flat()
    .map((cell) => (BLANK.test(cell) ? '.' : cell))
    .join('');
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
