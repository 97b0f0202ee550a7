import { InputError } from '../shared/input-error.js';
import { readJson } from '../shared/json.js';
import { checkTextSize, plainSpacing } from '../shared/text.js';
import type { Example } from './boards/board.js';
import { polyomino } from './boards/polyomino.js';
import { sudoku } from './boards/sudoku.js';
import { checkProblem } from './check-problem.js';
import { readPastCounts } from './formats/counts-line.js';
import { detectFormat, SAYS_DLX } from './formats/detect-format.js';
import { inKnuthsForm } from './formats/dlx-dialects.js';
import { checkCount, MOST_BYTES } from './formats/limits.js';
import { linesOf } from './formats/lines.js';
import { readDlx } from './formats/read-dlx.js';
import { readMatrix } from './formats/read-matrix.js';
import { readPolyomino } from './formats/read-polyomino.js';
import { readSets } from './formats/read-sets.js';
import { readSudoku } from './formats/read-sudoku.js';
import { columnCount } from './names.js';
import { FORMATS, type Problem, type ProblemFormat } from './problem.js';

export interface ParseOptions {
  /** What the text is. Without it, DLX, a matrix, sets and JSON are told apart by their form. */
  readonly format?: ProblemFormat;
}

const JSON_START = /^\s*\{\s*(["“”„'}]|\w+\s*:|$)/;
const CODE_FENCE = /^[ \t]*```\w*[ \t]*$/gm;

/**
 * Reads an exact-cover problem from text.
 *
 * @throws InputError with the line and the cause of every fault.
 */
export function parseProblem(text: string, options: ParseOptions = {}): Problem {
  return parseExample(text, checkFormat(options)).problem;
}

/** As `parseProblem`, with the board that a sudoku or a set of polyominoes is drawn on. */
export function parseExample(text: string, format?: ProblemFormat): Example {
  checkTextSize(text, MOST_BYTES, 'An exact-cover problem');
  const spaced = withPlainSpacing(text);
  if (!format && JSON_START.test(spaced)) return { problem: problemFromJson(spaced) };
  const plain = spaced.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  return readPastCounts(plain, (text) => read(text, format));
}

/** Where the form of a text is in doubt, its likeliest format: for a reader who can choose another. */
export function likelyFormat(text: string): ProblemFormat | undefined {
  const spaced = withPlainSpacing(text);
  const guess = JSON_START.test(spaced) ? undefined : detectFormat(spaced);
  return guess?.doubt && guess.format;
}

function withPlainSpacing(text: string): string {
  return plainSpacing(text).replace(CODE_FENCE, '');
}

function read(plain: string, named?: ProblemFormat): Example {
  const { format, doubt } = named ? { format: named } : detectFormat(plain);
  if (doubt) throw new InputError(doubt);
  switch (format) {
    case 'dlx':
      return {
        problem: readDlx(SAYS_DLX.test(plain) ? linesOf(plain) : inKnuthsForm(linesOf(plain))),
      };
    case 'matrix':
      return { problem: readMatrix(linesOf(plain)) };
    case 'sets':
      return { problem: readSets(plain) };
    case 'sudoku':
      return sudoku(readSudoku(plain));
    case 'polyomino': {
      const { board, pieces } = readPolyomino(plain);
      return polyomino(board, pieces);
    }
  }
}

function checkFormat(options: ParseOptions): ProblemFormat | undefined {
  // `texts.map(parseProblem)` passes an index here, and has always worked.
  const format = typeof options === 'string' ? 'not in an object' : options?.format;
  const known = FORMATS.find((each) => each === format);
  if (known || format === undefined) return known;
  const cause = `Expected { format } to be one of ${FORMATS.join(', ')}; it is ${String(format)}.`;
  throw new InputError({ place: 'format', cause });
}

function problemFromJson(text: string): Problem {
  const problem = checkProblem(readJson(text));
  checkCount('columns', columnCount(problem));
  checkCount('rows', problem.rows.length);
  return problem;
}
