import { lastRemoved } from '../../core/exact-cover/timeline/clashes.js';
import type { Timeline } from '../../core/exact-cover/timeline/timeline.js';

/** The parts of the matrix that the last step is about. */
export interface Spotlight {
  readonly column?: number;
  /** The first of them is the one to keep in sight. */
  readonly rows: readonly number[];
}

export function spotlight({ problem, search, step, tree }: Timeline): Spotlight {
  if (!step) return { rows: [] };
  switch (step.type) {
    case 'try':
      return {
        column: tree.parent?.node.column,
        rows: [step.row, ...lastRemoved(problem, search.matrix)],
      };
    case 'backtrack':
      return { column: tree.node.column, rows: [step.row] };
    case 'dead-end':
      return { column: step.column, rows: [] };
    case 'broken':
      return { rows: search.matrix.chosen.slice(-1) };
    default:
      return step;
  }
}
