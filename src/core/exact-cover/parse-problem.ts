import { readJson } from '../shared/json.js';
import { checkTextSize, plainSpacing } from '../shared/text.js';
import { checkProblem } from './check-problem.js';
import { checkCount, MOST_BYTES } from './limits.js';
import { isComment, linesOf, wordsOf, type Line } from './lines.js';
import { isMark, isMarks } from './marks.js';
import type { Problem } from './problem.js';
import { readDlx, splitName } from './read-dlx.js';
import { readMatrix } from './read-matrix.js';
import { isBarTable } from './table.js';

const JSON_START = /^\s*\{\s*(["“”„'}]|\w+\s*:|$)/;
const CODE_FENCE = /^[ \t]*```\w*[ \t]*$/gm;
const SAYS_DLX = /^\s*\| DLX\b/;
const LINES_THAT_VOTE = 100;

/**
 * Reads an exact-cover problem from Knuth's DLX text, from a matrix of 0s and 1s, or from JSON.
 *
 * @throws InputError with the line and the cause of every fault.
 */
export function parseProblem(text: string): Problem {
  checkTextSize(text, MOST_BYTES, 'An exact-cover problem');
  const plain = plainSpacing(text).replace(CODE_FENCE, '');
  if (JSON_START.test(plain)) {
    const problem = checkProblem(readJson(plain));
    checkCount('columns', problem.primary.length + problem.secondary.length);
    checkCount('rows', problem.rows.length);
    return problem;
  }
  const lines = linesOf(plain.replace(/[‘’]/g, "'").replace(/[“”]/g, '"'));
  return !SAYS_DLX.test(plain) && isMatrix(lines) ? readMatrix(lines) : readDlx(lines);
}

/**
 * DLX columns may be called `0`, `01` or `x`, and either format may have slips in it, which are
 * to be explained in that format's terms. So the lines vote.
 */
function isMatrix(lines: readonly Line[]): boolean {
  if (isBarTable(lines)) return true;
  const texts = lines.filter((line) => !isComment(line)).map(({ text }) => text);
  const head = wordsOf(texts[0] ?? '');
  if (isRowOfMarks(head)) return true;

  const declared = new Set(head.flatMap((word) => word.split('|')));
  let lead = 0;
  texts.slice(0, LINES_THAT_VOTE).forEach((text, index) => {
    const names = wordsOf(splitName(text, declared)[1]).map((word) => word.split(':')[0]);
    const cells = cellsOf(names);
    if (names.every((name) => declared.has(name)) && new Set(names).size === names.length) {
      if (index > 0) lead--;
    } else if (index === 0) {
      if (cells.filter(isMark).length > 2 && cells.length > new Set(cells).size) lead++;
    } else if (
      cells.filter(isMark).length > 1 ||
      (cells.some(isMarks) && !declared.has(names[0]))
    ) {
      lead++;
    }
  });
  return lead > 0;
}

/** `1 0 1`, `1,0,1` or `101`; but `00 01`, `0,0 0,1` and a lone `x` are names of columns. */
function isRowOfMarks(words: readonly string[]): boolean {
  const cells = cellsOf(words);
  if (words.length === 1) return cells.every(isMarks) && !/^x$/i.test(words[0]);
  return cells.length > 0 && cells.length <= words.length && cells.every(isMark);
}

function cellsOf(words: readonly string[]): string[] {
  return words.join(' ').match(/[^\s,;|"[\](){}]+/g) ?? [];
}
