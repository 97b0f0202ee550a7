import { atLine, InputError, isInputError } from '../../shared/input-error.js';
import type { Example } from '../boards/board.js';
import { columnCount } from '../names.js';
import type { Problem } from '../problem.js';

/** Two or three numbers alone on the first line, which are not all 0 or 1. */
const COUNTS = /^(\s*)(?![01\s,]*\n)(\d+(?:[ \t,]+\d+){1,2})[ \t]*(?=\n\s*\S)/;

/**
 * Many solvers take a first line that counts the rows and columns. Such a line could also be the
 * names of columns, so it is passed over only where it fits what follows.
 */
export function readPastCounts(text: string, read: (text: string) => Example): Example {
  const [start, before, written] = COUNTS.exec(text) ?? [];
  if (!start) return read(text);
  const counts = written.split(/\D+/).map(Number);
  const [whole, rest] = [text, before + text.slice(start.length)].map((each) => {
    try {
      return read(each);
    } catch (error) {
      if (isInputError(error)) return error;
      throw error;
    }
  });
  const isRest = !isInputError(rest) && fits(counts, rest.problem);
  if (!isInputError(whole)) {
    // Read as names, the counts would take a column of the matrix for the labels of its rows.
    return isRest && columnCount(rest.problem) > columnCount(whole.problem) ? rest : whole;
  }
  if (isRest) return rest;
  if (isInputError(rest)) throw rest.problems.length < whole.problems.length ? rest : whole;
  const size = `${rest.problem.rows.length} × ${columnCount(rest.problem)}`;
  const cause = `If "${written}" counts the rows and columns, it is wrong: the matrix is ${size}.`;
  throw whole.problems.length > 1
    ? new InputError(atLine(before.split('\n').length, cause))
    : whole;
}

function fits(counts: readonly number[], problem: Problem): boolean {
  const { primary, secondary, rows } = problem;
  return [
    [rows.length, columnCount(problem)],
    [columnCount(problem), rows.length],
    [primary.length, secondary.length],
    [primary.length, secondary.length, rows.length],
  ].some((sizes) => sizes.join() === counts.join());
}
