import type { PanelWords } from '../../../language/en/view-panels.js';
import type { ViewWords } from '../../../language/en/view.js';
import { columnName, rowName } from '../../../core/exact-cover/names.js';
import type { Timeline } from '../../../core/exact-cover/timeline/timeline.js';
import type { TreeNode } from '../../../core/exact-cover/timeline/tree.js';

/** Of a deeper path, only the lower end is drawn. */
const MOST_LEVELS = 90;

/** A node of the search tree as it is drawn: a row that was tried, and under it the column chosen next. */
export interface Bubble {
  readonly step: number;
  readonly name: string;
  readonly note: string;
  readonly spoken: string;
  /** `open` is on the path from the root to the node that the search is at, which is `current`. */
  readonly place: 'open' | 'current' | 'finished';
  readonly outcome?: 'solved' | 'failed';
  readonly isFolded: boolean;
  readonly children: readonly Bubble[];
}

export function treeBubbles(
  { problem, tree, step: lastStep }: Timeline,
  words: ViewWords,
  own: PanelWords,
): Bubble {
  const path = [tree.node];
  for (let at = tree.parent; at && path.length < MOST_LEVELS; at = at.parent) path.unshift(at.node);

  /** `level` is the node's place on the path; a finished node has none. */
  const bubble = (node: TreeNode, level = -1): Bubble => {
    const { row, column, tries, solutions, step } = node;
    const next = level < 0 ? undefined : path[level + 1];
    const place = level < 0 ? 'finished' : next ? 'open' : 'current';
    const children = [
      ...node.children.map((child) => bubble(child)),
      ...(next ? [bubble(next, level + 1)] : []),
    ];
    const isLeaf = children.length === 0;
    const hasFailed =
      place === 'finished' || lastStep?.type === 'dead-end' || lastStep?.type === 'broken';
    const outcome = isLeaf && solutions > 0 ? 'solved' : isLeaf && hasFailed ? 'failed' : undefined;
    const name = row === undefined ? (step > 0 ? '…' : own.root) : rowName(problem, row);
    const branch = column === undefined ? '' : columnName(problem, column);
    const isFolded = isLeaf && tries > 1;
    const mark = outcome ? { solved: '✓', failed: '✗' }[outcome] : '';
    const spoken = [
      name,
      `${words.step} ${words.amount(step)}`,
      branch && `${words.column} ${branch}`,
      isFolded && `${words.amount(tries)} ${own.tries}`,
      outcome && own.leaves[outcome],
    ];
    // Before a column's name, ✗ would read as "times".
    const note = isFolded
      ? `${mark} +${words.amount(tries - 1)}`
      : [branch, mark].filter(Boolean).join(': ');
    return {
      step,
      name,
      note,
      spoken: spoken.filter(Boolean).join(', '),
      place,
      outcome,
      isFolded,
      children,
    };
  };
  return bubble(path[0], 0);
}
