import { range } from '../../../core/shared/range.js';
import { columnCount } from '../../../core/exact-cover/names.js';
import type { Problem } from '../../../core/exact-cover/problem.js';
import type { Step } from '../../../core/exact-cover/step.js';
import { clashIn } from '../../../core/exact-cover/timeline/clashes.js';

/** The row number of a column's head. */
export const HEAD = -1;

/** A node of a column's ring, and the rows that it points to. */
export interface LinkNode {
  readonly row: number;
  up: number;
  down: number;
  isLinked: boolean;
}

/** One assignment: for the sake of the node in `row`, the `pointer` of `owner` is set to `target`. */
export interface PointerWrite {
  readonly column: number;
  readonly row: number;
  readonly owner: number;
  readonly pointer: 'up' | 'down';
  readonly target: number;
}

export interface Links {
  /** The nodes of each column, head first. */
  readonly rings: readonly (readonly Readonly<LinkNode>[])[];
  /** The assignments of the last step that have been made. */
  readonly writes: readonly PointerWrite[];
  /** How many it has in all. */
  readonly total: number;
}

/**
 * The links after `step`, which left these rows chosen, or after only `limit` of its assignments.
 * It plays every removal again, so it is for small matrices.
 */
export function linksAfter(
  problem: Problem,
  chosen: readonly number[],
  step?: Step,
  limit = Infinity,
): Links {
  const { rows } = problem;
  const rings = range(columnCount(problem)).map((column) => {
    const members = [
      HEAD,
      ...range(rows.length).filter((row) => rows[row].columns.includes(column)),
    ];
    return members.map((row, i): LinkNode => {
      const [up = HEAD, down = HEAD] = [members.at(i - 1), members[i + 1]];
      return { row, up, down, isLinked: true };
    });
  });
  const nodeAt = (column: number, row: number): LinkNode =>
    rings[column][rings[column].findIndex((node) => node.row === row)];

  /** Unlinks or relinks the nodes of these rows, with `most` assignments at most. */
  const relink = (order: readonly number[], isLinked: boolean, most = Infinity): PointerWrite[] => {
    const writes: PointerWrite[] = [];
    for (const row of order) {
      for (const column of rows[row].columns) {
        const node = nodeAt(column, row);
        for (const pointer of ['down', 'up'] as const) {
          if (writes.length >= most) return writes;
          const owner = pointer === 'down' ? node.up : node.down;
          const target = (nodeAt(column, owner)[pointer] = isLinked ? row : node[pointer]);
          writes.push({ column, row, owner, pointer, target });
        }
        node.isLinked = isLinked;
      }
    }
    return writes;
  };

  const removals = removalsOf(problem, step?.type === 'backtrack' ? [...chosen, step.row] : chosen);
  const last = step?.type === 'try' || step?.type === 'backtrack' ? (removals.pop() ?? []) : [];
  relink(removals.flat(), false);
  const total = 2 * last.reduce((sum, row) => sum + rows[row].columns.length, 0);
  if (step?.type !== 'backtrack') return { rings, total, writes: relink(last, false, limit) };
  relink(last, false);
  return { rings, total, writes: relink([...last].reverse(), true, limit) };
}

/** For each chosen row: itself and then the rows that it removes, in the order of their removal. */
function removalsOf({ rows }: Problem, chosen: readonly number[]): number[][] {
  const gone = new Set<number>();
  return chosen.map((row) => {
    const clashing = rows[row].columns.flatMap((column) =>
      range(rows.length).filter(
        (other) => rows[other].columns.includes(column) && clashIn(column, rows[row], rows[other]),
      ),
    );
    return [row, ...clashing].filter((each) => !gone.has(each) && gone.add(each));
  });
}
