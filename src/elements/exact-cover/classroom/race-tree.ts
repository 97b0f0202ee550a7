import type { Survey } from '../../../core/exact-cover/timeline/survey.js';

/** A search tree as SVG paths, in which a leaf is one unit wide and a level one unit high. */
export interface RaceTree {
  readonly leaves: number;
  /** For each try, in order: the line to it from its parent, and a dot for it. */
  readonly tries: readonly {
    readonly line: string;
    readonly dot: string;
    readonly isSolution: boolean;
  }[];
}

const trees = new WeakMap<Survey, RaceTree>();

export function raceTreeOf(survey: Survey): RaceTree {
  const tree = trees.get(survey) ?? laidOut(survey.tries);
  trees.set(survey, tree);
  return tree;
}

/** Each node stands over the middle of its leaves. The root is at the top edge. */
function laidOut(tries: Survey['tries']): RaceTree {
  const path = [{ first: 0, end: 0 }];
  let leaves = 0;
  const nodes = tries.map(({ level, isSolution }, i) => {
    const span = { first: leaves, end: leaves };
    path.splice(level + 1, Infinity, span);
    const isLeaf = (tries[i + 1]?.level ?? 0) <= level;
    if (isLeaf) leaves++;
    if (isLeaf) for (const above of path) above.end = leaves;
    return { level, isSolution, span, parent: path[level] };
  });
  const x = ({ first, end }: (typeof path)[number]): number => (first + end) / 2;
  return {
    leaves,
    tries: nodes.map(({ level, isSolution, span, parent }) => ({
      line: `M${x(parent)} ${Math.max(0, level - 0.5)}L${x(span)} ${level + 0.5}`,
      dot: `M${x(span)} ${level + 0.5}h0`,
      isSolution,
    })),
  };
}
