import { columnName, rowName } from '../../../core/exact-cover/names.js';
import type { Problem } from '../../../core/exact-cover/problem.js';
import type { MatrixState } from '../../../core/exact-cover/step.js';
import { colorIn } from '../../../core/exact-cover/timeline/clashes.js';
import { extentOf, textWidth } from './geometry.js';
import { HEAD, type LinkNode, type Links, type PointerWrite } from './links.js';

/** In the drawing's own units: the distance between rows, a node's half height, the size of the type. */
const ROW = 44;
const NODE = 11;
const FONT = 18;
/** The columns spread out to fill a wide box, up to this far apart. */
const WIDEST_PITCH = 110;
/** How far from each end an arrow that curves round other nodes has its control point. */
const BEND = 14;

/** A node, or one end of a column's head. */
export interface LinkBox {
  readonly kind: 'head' | 'node' | 'unlinked';
  readonly column: number;
  readonly text: string;
  readonly color?: string;
  readonly isAtWork: boolean;
  /** Its centre. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface LinkArrow {
  /** `kept` is a pointer of an unlinked node, and `written` the one that was just assigned. */
  readonly kind: 'live' | 'kept' | 'written';
  readonly path: string;
  /** The transform that places an arrowhead which points down. */
  readonly tip: string;
}

export interface LinkShapes {
  readonly width: number;
  readonly height: number;
  /** Each row's name, and the line from it to its last node. */
  readonly rows: readonly { name: string; y: number; left: number; right: number }[];
  /** The path of the ring of open primary columns. It leaves at the right and comes in at the left. */
  readonly headRing: string;
  readonly arrows: readonly LinkArrow[];
  readonly boxes: readonly LinkBox[];
}

/**
 * Each ring is drawn cut open, with its head at both ends. Down pointers run on the right, and up
 * pointers on the left. `last` is the assignment to single out, and `aspect` the box's width over its height.
 */
export function linkShapes(
  problem: Problem,
  { rings, writes }: Links,
  matrix: MatrixState,
  last?: PointerWrite,
  aspect = 0,
): LinkShapes {
  const extent = extentOf(problem);
  const left = extent.rowName * FONT + 14;
  const filling = (aspect * (extent.rows + 2) * ROW - left - 4) / extent.columns;
  const needed = Math.max(50, extent.columnName * FONT + 22, extent.colorName * FONT + 34);
  const pitch = Math.max(needed, Math.min(WIDEST_PITCH, filling));
  const x = (column: number): number => left + (column + 0.5) * pitch;
  const y = (row: number): number => (row + 1.5) * ROW;
  const foot = extent.rows;
  const touched = new Set(writes.map(({ row }) => row));

  const arrow = (column: number, node: LinkNode, pointer: 'up' | 'down'): LinkArrow => {
    const sign = pointer === 'down' ? 1 : -1;
    const from = node.row === HEAD && sign < 0 ? foot : node.row;
    const to = node[pointer] === HEAD && sign > 0 ? foot : node[pointer];
    const passes = rings[column].some(({ row }) => row !== HEAD && (row - from) * (row - to) < 0);
    const side = x(column) + sign * (node.isLinked ? 6 : 2);
    const bow = side + sign * (passes && node.isLinked ? needed * 0.46 : 0);
    const [start, end] = [y(from) + sign * NODE, y(to) - sign * (NODE + 2)];
    const isWritten =
      last?.column === column && last.owner === node.row && last.pointer === pointer;
    const angle = (Math.atan2(bow - side, sign * BEND) * 180) / Math.PI;
    return {
      kind: isWritten ? 'written' : node.isLinked ? 'live' : 'kept',
      path: `M${side} ${start}C${bow} ${start + sign * BEND} ${bow} ${end - sign * BEND} ${side} ${end - sign * 3}`,
      tip: `translate(${side} ${end}) rotate(${angle})`,
    };
  };

  const box = (column: number, row: number, kind: LinkBox['kind']): LinkBox => {
    const color = kind === 'head' ? undefined : colorIn(problem.rows[row], column);
    const text = kind === 'head' ? columnName(problem, column) : (color ?? '1');
    const width = Math.max(2 * NODE, textWidth(text) * FONT + 8);
    const isAtWork = last?.column === column && last.row === row;
    return {
      kind,
      column,
      text,
      color,
      isAtWork,
      x: x(column),
      y: y(row),
      width,
      height: 2 * NODE,
    };
  };

  const open = [...problem.primary.keys()].filter((column) => matrix.coveredBy(column) < 0);
  const stops = [-0.75, ...open, problem.primary.length - 0.5];
  const hops = stops.slice(1).map((column, i) => {
    const lift = column - stops[i] > 1 ? y(HEAD) - 2.8 * NODE : y(HEAD);
    return `C${x(stops[i])} ${lift} ${x(column)} ${lift} ${x(column)} ${y(HEAD)}`;
  });

  return {
    headRing: `M${x(stops[0])} ${y(HEAD)}${hops.join('')}`,
    width: x(rings.length - 0.5) + 4,
    height: y(foot + 0.5),
    rows: problem.rows.map(({ columns }, row) => ({
      name: rowName(problem, row),
      y: y(row),
      left,
      right: x(Math.max(-0.5, ...columns)),
    })),
    // The pointers of nodes that left at earlier steps would only crowd the picture.
    arrows: rings.flatMap((ring, column) =>
      ring
        .filter(({ isLinked, row }) => isLinked || touched.has(row))
        .flatMap((node) => [arrow(column, node, 'down'), arrow(column, node, 'up')]),
    ),
    boxes: rings.flatMap(([, ...nodes], column) => [
      box(column, HEAD, 'head'),
      ...nodes.map(({ row, isLinked }) => box(column, row, isLinked ? 'node' : 'unlinked')),
      box(column, foot, 'head'),
    ]),
  };
}
