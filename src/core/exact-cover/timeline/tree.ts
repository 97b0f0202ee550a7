import type { Step } from '../step.js';

/** A try, with what has come of it. The root stands for the start, and has no row. */
export interface TreeNode {
  /** The number of the step that made it. */
  readonly step: number;
  readonly row?: number;
  /** The column that the search branched on here, or found empty. */
  readonly column?: number;
  /** The tries under it that are finished. */
  readonly children: readonly TreeNode[];
  /** How many tries it stands for, itself included. Over 1 with no children, it is folded. */
  readonly tries: number;
  readonly solutions: number;
  /** How many leaves it has as it is drawn. */
  readonly width: number;
}

/**
 * The search tree, held by the node that the search is at. Nothing in it is ever changed, so to
 * remember a whole tree costs one pointer.
 */
export interface Tree {
  readonly node: TreeNode;
  readonly parent?: Tree;
}

/** The most leaves that stay under one node. With this, a tree's size depends on its depth alone. */
const WIDEST = 8;
/** A finished node with more tries than this under it is folded, however narrow it is. */
const LARGEST = 48;

export const EMPTY_TREE: Tree = { node: leaf(0) };

/** The tree after `step`, which is step number `position`. */
export function treeAfter(tree: Tree, step: Step, position: number): Tree {
  const { node, parent } = tree;
  switch (step.type) {
    case 'try':
      return { node: leaf(position, step.row), parent: tree };
    case 'choose':
    case 'dead-end':
      return { node: { ...node, column: step.column }, parent };
    case 'solution':
      return { node: { ...node, solutions: 1 }, parent };
    case 'backtrack':
      return parent ? { node: withChild(parent.node, node), parent: parent.parent } : tree;
    default:
      return tree;
  }
}

function leaf(step: number, row?: number, tries = 1, solutions = 0): TreeNode {
  return { step, row, column: undefined, children: [], tries, solutions, width: 1 };
}

function withChild(node: TreeNode, child: TreeNode): TreeNode {
  let children = [...node.children, child.tries > LARGEST ? folded(child) : child];
  let width = children.reduce((sum, each) => sum + each.width, 0);
  if (width > WIDEST) {
    children = children.map(folded);
    if (children.length > WIDEST) {
      const [a, b] = children;
      children.splice(0, 2, leaf(a.step, undefined, a.tries + b.tries, a.solutions + b.solutions));
    }
    width = children.length;
  }
  const tries = node.tries + child.tries;
  return { ...node, children, width, tries, solutions: node.solutions + child.solutions };
}

function folded(node: TreeNode): TreeNode {
  return node.children.length > 0 ? leaf(node.step, node.row, node.tries, node.solutions) : node;
}
