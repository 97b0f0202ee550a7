import { html, svg } from 'lit';
import { columnName, rowName } from '../../../core/exact-cover/names.js';
import type { Problem } from '../../../core/exact-cover/problem.js';
import type { MatrixState } from '../../../core/exact-cover/step.js';
import { colorIn } from '../../../core/exact-cover/timeline/clashes.js';
import { classes } from '../matrix-grid.js';
import { paintOf } from './colors.js';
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

/**
 * Each ring is drawn cut open, with its head at both ends. Down pointers run on the right, and up
 * pointers on the left. `last` is the assignment to single out, and `aspect` the box's width over its height.
 */
export function drawLinks(
  problem: Problem,
  { rings, writes }: Links,
  matrix: MatrixState,
  label: string,
  last?: PointerWrite,
  aspect = 0,
): unknown {
  const extent = extentOf(problem);
  const left = extent.rowName * FONT + 14;
  const filling = (aspect * (extent.rows + 2) * ROW - left - 4) / extent.columns;
  const needed = Math.max(50, extent.columnName * FONT + 22, extent.colorName * FONT + 34);
  const pitch = Math.max(needed, Math.min(WIDEST_PITCH, filling));
  const x = (column: number): number => left + (column + 0.5) * pitch;
  const y = (row: number): number => (row + 1.5) * ROW;
  const foot = extent.rows;
  const touched = new Set(writes.map(({ row }) => row));

  const arrow = (column: number, node: LinkNode, pointer: 'up' | 'down'): unknown => {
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
    return svg`<g class="link ${isWritten ? 'written' : node.isLinked ? 'live' : 'kept'}">
      <path d=${`M${side} ${start}C${bow} ${start + sign * BEND} ${bow} ${end - sign * BEND} ${side} ${end - sign * 3}`} />
      <path class="tip" transform="translate(${side} ${end}) rotate(${angle})" d="M0 1l-4.5-8h9z" />
    </g>`;
  };

  /** A node, or one end of a column's head. */
  const box = (column: number, row: number, isLinked = true): unknown => {
    const end = row === HEAD || row === foot;
    const color = end ? undefined : colorIn(problem.rows[row], column);
    const text = end ? columnName(problem, column) : (color ?? '1');
    const width = Math.max(2 * NODE, textWidth(text) * FONT + 8);
    const looks = classes({
      end,
      node: !end,
      closed: matrix.coveredBy(column) >= 0,
      unlinked: !isLinked,
      painted: !!color,
      written: last?.column === column && last.row === row,
    });
    return svg`<g
      class=${looks}
      transform="translate(${x(column)} ${y(row)})"
      .style=${color ? `--paint:${paintOf(color)}` : ''}
    >
      <rect x=${-width / 2} y=${-NODE} width=${width} height=${2 * NODE} rx=${end ? 4 : NODE} />
      <text .textContent=${text}></text>
    </g>`;
  };

  // The ring of open primary columns leaves at the right and comes in at the left.
  const open = [...problem.primary.keys()].filter((column) => matrix.coveredBy(column) < 0);
  const stops = [-0.75, ...open, problem.primary.length - 0.5];
  const hops = stops.slice(1).map((column, i) => {
    const lift = column - stops[i] > 1 ? y(HEAD) - 2.8 * NODE : y(HEAD);
    return `C${x(stops[i])} ${lift} ${x(column)} ${lift} ${x(column)} ${y(HEAD)}`;
  });

  const rows = problem.rows.map(
    ({ columns }, row) => svg`<g class="across ${matrix.rowState(row)}">
      <path d="M${left} ${y(row)}H${x(Math.max(-0.5, ...columns))}" />
      <text x=${left - 8} y=${y(row)} .textContent=${rowName(problem, row)}></text>
    </g>`,
  );
  // The pointers of nodes that left at earlier steps would only crowd the picture.
  const arrows = rings.flatMap((ring, column) =>
    ring
      .filter(({ isLinked, row }) => isLinked || touched.has(row))
      .flatMap((node) => [arrow(column, node, 'down'), arrow(column, node, 'up')]),
  );
  const boxes = rings.flatMap((ring, column) => [
    ...ring.map(({ row, isLinked }) => box(column, row, isLinked)),
    box(column, foot),
  ]);

  return html`<svg
    class="links"
    role="img"
    translate="no"
    aria-label=${label}
    viewBox="0 0 ${x(rings.length - 0.5) + 4} ${y(foot + 0.5)}"
  >
    ${rows}
    <g class="link"><path d="M${x(stops[0])} ${y(HEAD)}${hops.join('')}" /></g>
    ${arrows}${boxes}
  </svg>`;
}
