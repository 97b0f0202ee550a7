import { clashIn } from './clashes.js';
import type { Timeline } from './timeline.js';

/** A sentence names this many rows or columns in a list, and counts a longer one. */
export const MOST_NAMED = { rows: 4, columns: 6 };

/** The parts of the matrix that the last step is about. */
export interface StepParts {
  /** The column that the search branches on, or has found empty. */
  readonly column?: number;
  /** The row that was tried or taken back. */
  readonly row?: number;
  /** The rows that the step offered, removed, ruled out or put back, or that make its solution. */
  readonly rows: readonly number[];
  /** All the rows that `column` had when the search branched on it. */
  readonly branch: readonly number[];
  /** Those of them that are yet to be tried. */
  readonly untried: readonly number[];
  /** A column with fewer rows than the one that a student chose. */
  readonly better?: number;
}

/** `withTip` also finds the column that a student would have done better to choose. */
export function stepParts(
  { problem, search, step, tree, picks, position }: Timeline,
  withTip = false,
): StepParts {
  const { matrix, branches } = search;
  const none = { rows: [], branch: [], untried: [] };
  const last = branches.at(-1);
  const onLast = last && { column: last.column, branch: last.rows, untried: last.untried };
  switch (step?.type) {
    case undefined:
      return none;
    case 'choose': {
      const best = withTip && picks.has(position - 1) ? matrix.smallestColumn() : undefined;
      const isBetter = best !== undefined && matrix.size(best) < step.rows.length;
      return { ...none, ...onLast, rows: step.rows, better: isBetter ? best : undefined };
    }
    case 'try':
      return { ...none, ...onLast, row: step.row, rows: matrix.lastRemoved() };
    case 'backtrack': {
      const { row } = step;
      const rivalsIn = (column: number): number[] =>
        matrix
          .liveRows(column)
          .filter(
            (other) => other !== row && clashIn(column, problem.rows[row], problem.rows[other]),
          );
      const rows = [...new Set(problem.rows[row].columns.flatMap(rivalsIn))].sort((a, b) => a - b);
      if (branches.length > matrix.chosen.length) return { ...none, ...onLast, row, rows };
      // That was the column's last row, so its branch has left the stack.
      const { column = 0 } = tree.node;
      return { ...none, column, row, rows, branch: matrix.liveRows(column) };
    }
    case 'dead-end':
      return { ...none, column: step.column };
    case 'broken':
      return { ...none, row: matrix.chosen.at(-1) };
    case 'solution':
    case 'rule-out':
      return { ...none, rows: step.rows };
  }
}

/** The rows of the column at work that were tried and taken back. */
export function triedRows({ search }: Timeline, { branch, untried }: StepParts): number[] {
  const waiting = new Set(untried);
  return branch.filter((row) => !waiting.has(row) && search.matrix.rowState(row) !== 'chosen');
}
