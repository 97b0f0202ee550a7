import { atLine, type InputProblem } from '../../shared/input-error.js';
import type { ProblemFormat } from '../problem.js';
import { isBarTable } from './cells.js';
import { inKnuthsForm } from './dlx-dialects.js';
import { isComment, linesOf, wordsOf, type Line } from './lines.js';
import { answerPairIn, isMark, isMarks } from './marks.js';
import { splitName } from './read-dlx.js';
import { blocksOf } from './read-polyomino.js';
import { looksLikeSets } from './read-sets.js';

export const SAYS_DLX = /^\s*\| DLX\b/;
const LINES_THAT_VOTE = 100;

export interface FormatGuess {
  readonly format: ProblemFormat;
  /** Set where the text could as well be something else: it asks for the format. */
  readonly doubt?: InputProblem;
}

/** The likeliest format of text whose author named none. A sudoku and polyominoes are never certain. */
export function detectFormat(text: string): FormatGuess {
  if (SAYS_DLX.test(text)) return { format: 'dlx' };
  const lines = linesOf(text);
  const doubtful = (what: string, format: ProblemFormat, others: string): FormatGuess => ({
    format,
    doubt: atLine(lines[0].line, `This may be ${what}. Choose its format: "${format}"${others}.`),
  });
  const sets = looksLikeSets(text);
  if (sets === 'yes') return { format: 'sets' };
  if (sets === 'maybe') return doubtful('sets, or rows of 0s and 1s', 'sets', ' or "matrix"');
  if (looksLikeSudoku(lines)) return doubtful('a sudoku', 'sudoku', ', "matrix" or "dlx"');
  if (looksLikePolyominoes(text))
    return doubtful('a board and its pieces', 'polyomino', ', "matrix" or "dlx"');
  if (isMatrix(lines)) return { format: 'matrix' };
  if (lines.length === 1 && /^\S*[,;]\S*$|\S\t\S/.test(lines[0].text.trim().slice(0, 200)))
    return doubtful('the labels of a matrix that has no rows', 'matrix', ' or "dlx"');
  return { format: 'dlx' };
}

/** A square of digits and blanks, with more in it than 0s and 1s and their numbered labels. */
function looksLikeSudoku(lines: readonly Line[]): boolean {
  if (lines.length > 20) return false;
  // Among digits a dash is a blank, and elsewhere it draws a rule.
  const rows = lines
    .map(({ text }) => text.replaceAll('…', '...').replaceAll('-', /\d/.test(text) ? '.' : ''))
    .map((text) => text.replace(/[\s|+,;[\]]/g, ''))
    .filter(Boolean);
  const cells = rows.join('');
  const isSquare = rows.length === 1 || rows.every(({ length }) => length === rows.length);
  const isNumbering = (line: string): boolean => /^0?1234?$|^0?12345678/.test(line);
  const body = rows.length > 1 && isNumbering(rows[0]) ? rows.slice(1) : rows;
  const from = isNumbering(body.map((row) => row[0]).join('')) ? 1 : 0;
  const digits = body.map((row) => row.slice(from)).join('');
  // One larger digit among 0s and 1s is more likely a slip in a matrix.
  const hasDigits = /[2-9].*[2-9]/.test(digits) && /[.0_]/.test(cells);
  return /^([0-4._]{16}|[\d._]{81})$/.test(cells) && isSquare && hasDigits;
}

/** Several blocks of differing shapes, each drawn with one character. */
function looksLikePolyominoes(text: string): boolean {
  const blocks = blocksOf(text).map((block) => block.map(({ text }) => text.trim()));
  const isDrawn = (block: readonly string[]): boolean =>
    /^[. ]*([^\s.0])(\1|[. ])*$/u.test(block.slice(0, LINES_THAT_VOTE).join('').slice(0, 2000));
  return blocks.length > 1 && blocks[0].length > 1 && blocks.every(isDrawn);
}

/**
 * DLX columns may be called `0`, `01` or `x`, and either format may have slips in it, which are
 * to be explained in that format's terms. So each line counts for the format that it fits.
 */
function isMatrix(lines: readonly Line[]): boolean {
  if (isBarTable(lines)) return true;
  const first = lines.filter((line) => !isComment(line)).slice(0, LINES_THAT_VOTE);
  if (isRowOfMarks(wordsOf(first[0]?.text ?? ''))) return true;
  const asDlx = inKnuthsForm(first).map(({ text }) => text);
  const fitsDlx = dlxLineTest(asDlx[0]);
  if (asDlx.length > 1 && asDlx.every(fitsDlx)) return false;

  const texts = first.map(({ text }) => text).filter((text) => !/^\s*\/\//.test(text));
  if (answerPairIn(texts.slice(1).flatMap((text) => cellsOf(text).slice(-1)))) return true;
  const declared = new Set(wordsOf(texts[0] ?? ''));
  const fits = dlxLineTest(texts[0]);
  const votes = texts.map((text, index) => {
    if (fits(text)) return index > 0 ? -1 : 0;
    const cells = cellsOf(text.replace(/^[^:]*:\s/, '').replace(/:\S*/g, ''));
    const marks = cells.filter(isMark).length;
    if (index === 0) return Number(marks > 2 && cells.length > new Set(cells).size);
    return Number(marks > 1 || (cells.some(isMarks) && !declared.has(wordsOf(text)[0])));
  });
  return votes.reduce((sum, vote) => sum + vote, 0) > 0;
}

/** Tells whether a line names only columns of this first line, and each of them once. */
function dlxLineTest(head = ''): (text: string) => boolean {
  const declared = new Set(wordsOf(head).flatMap((word) => word.split('|')));
  return (text) => {
    const names = wordsOf(splitName(text, declared)[1].replace('|', ' ')).map(
      (word) => word.split(':')[0],
    );
    return names.every((name) => declared.has(name)) && new Set(names).size === names.length;
  };
}

/** `1 0 1`, `1,0,1` or `101`; but `00 01`, `0,0 0,1` and a lone `x` are names of columns. */
function isRowOfMarks(words: readonly string[]): boolean {
  const cells = cellsOf(words.join(' '));
  if (words.length === 1) return cells.every(isMarks) && !/^x$/i.test(words[0]);
  return cells.length > 0 && cells.length <= words.length && cells.every(isMark);
}

function cellsOf(text: string): string[] {
  return text.match(/[^\s,;|"[\](){}]+/g) ?? [];
}
