import { html, nothing, svg } from 'lit';
import { extentOf, textWidth } from '../../../core/exact-cover/drawing/geometry.js';
import {
  HEAD,
  linksAfter,
  type LinkNode,
  type Links,
} from '../../../core/exact-cover/drawing/links.js';
import { columnName, rowName } from '../../../core/exact-cover/names.js';
import { colorIn } from '../../../core/exact-cover/timeline/clashes.js';
import { button } from '../../shared/button.js';
import { paintOf } from '../colors.js';
import { ICONS } from '../controls.js';
import { classes } from '../matrix-grid.js';
import type { ViewModel } from '../view-model.js';
import { panelWords } from './wording.js';

const MOST_COLUMNS = 16;
const MOST_ROWS = 20;
/** In the drawing's own units: the distance between rows, a node's half height, the size of the type. */
const ROW = 48;
const NODE = 11;
const FONT = 17;

/** The nodes and their links, with the two lines of code that change them. */
export function links(model: ViewModel): unknown {
  const { timeline, state } = model;
  const { rows, columns } = extentOf(timeline.problem);
  if (columns > MOST_COLUMNS || rows > MOST_ROWS) return html`<p>${panelWords(model).tooLarge}</p>`;
  const shown = linksAfter(
    timeline.problem,
    timeline.search.matrix.chosen,
    timeline.step,
    state.pointerWrites,
  );
  return html`${drawing(model, shown)}${pointerCode(model, shown)}`;
}

/** A ring is drawn cut open, with its head at both ends. Down links run on the right, up links on the left. */
function drawing(model: ViewModel, { rings, writes }: Links): unknown {
  const { timeline, state } = model;
  const { problem } = timeline;
  const { matrix } = timeline.search;
  const extent = extentOf(problem);
  const pitch = Math.max(50, extent.columnName * FONT + 22, extent.colorName * FONT + 34);
  const left = extent.rowName * FONT + 14;
  const x = (column: number): number => left + (column + 0.5) * pitch;
  const y = (row: number): number => (row + 1.5) * ROW;
  const foot = extent.rows;
  const last = state.pointerWrites === undefined ? undefined : writes.at(-1);
  const touched = new Set(writes.map(({ row }) => row));

  const arrow = (column: number, node: LinkNode, pointer: 'up' | 'down'): unknown => {
    const sign = pointer === 'down' ? 1 : -1;
    const from = node.row === HEAD && sign < 0 ? foot : node.row;
    const to = node[pointer] === HEAD && sign > 0 ? foot : node[pointer];
    const passes = rings[column].some(({ row }) => row !== HEAD && (row - from) * (row - to) < 0);
    const side = x(column) + sign * (node.isLinked ? 6 : 2);
    const bow = side + sign * (passes && node.isLinked ? pitch * 0.45 : 0);
    const [start, end] = [y(from) + sign * NODE, y(to) - sign * (NODE + 2)];
    const isWritten =
      last?.column === column && last.owner === node.row && last.pointer === pointer;
    // The arrowhead follows the curve's last direction.
    const angle = (Math.atan2(bow - side, 14) * 180) / Math.PI;
    return svg`<g class="link ${classes({ kept: !node.isLinked, written: isWritten })}"><path d="M${side} ${start}C${bow} ${start + sign * 14} ${bow} ${end - sign * 14} ${side} ${end - sign * 3}" /><path class="tip" transform="translate(${side} ${end}) rotate(${sign * angle + (sign > 0 ? 0 : 180)})" d="M0 1l-4.5-8h9z" /></g>`;
  };
  const box = (
    column: number,
    row: number,
    text: string,
    looks: string,
    paint?: string,
  ): unknown => {
    const half = Math.max(NODE, (textWidth(text) * FONT) / 2 + 4);
    return svg`<g class=${looks} transform="translate(${x(column)} ${y(row)})" .style=${paint ? `--paint:${paintOf(paint)}` : ''}><rect x=${-half} y=${-NODE} width=${2 * half} height=${2 * NODE} rx=${looks.startsWith('node') ? NODE : 4} /><text .textContent=${text}></text></g>`;
  };
  const drawNode = (column: number, { row, isLinked }: LinkNode): unknown => {
    const name = columnName(problem, column);
    if (row === HEAD)
      return [HEAD, foot].map((end) =>
        box(column, end, name, `end ${matrix.coveredBy(column) >= 0 ? 'closed' : ''}`),
      );
    const color = colorIn(problem.rows[row], column);
    const looks = classes({
      node: true,
      unlinked: !isLinked,
      painted: !!color,
      written: last?.column === column && last.row === row,
    });
    return box(column, row, color ?? '1', looks, color);
  };
  const drawRow = (row: number): unknown =>
    svg`<g class="across ${matrix.rowState(row)}"><path d="M${left} ${y(row)}H${x(Math.max(-0.5, ...problem.rows[row].columns))}" /><text x=${left - 8} y=${y(row)} .textContent=${rowName(problem, row)}></text></g>`;

  const [width, height] = [x(rings.length - 0.5) + 4, y(foot + 0.5)];
  return html`<svg
    class="links"
    role="img"
    translate="no"
    aria-label=${panelWords(model).titles.links}
    viewBox="0 0 ${width} ${height}"
    .style=${`max-height:${height * 1.5}px`}
  >
    ${problem.rows.map((_, row) => drawRow(row))}
    ${rings.map((ring, column) => [
      ring.map((node) =>
        node.isLinked || touched.has(node.row)
          ? [arrow(column, node, 'down'), arrow(column, node, 'up')]
          : nothing,
      ),
      ring.map((node) => drawNode(column, node)),
    ])}
  </svg>`;
}

/** Steps through the assignments of one try or one backtrack. After the last comes the first again. */
function pointerCode(model: ViewModel, { writes, total }: Links): unknown {
  const { timeline, state, options, setState } = model;
  const own = panelWords(model);
  const at = state.pointerWrites;
  const last = at === undefined ? undefined : writes.at(-1);
  const values = timeline.step?.type === 'backtrack' ? ['node', 'node'] : ['node.down', 'node.up'];
  const note = last
    ? own.pointer(
        writes.length,
        total,
        rowName(timeline.problem, last.row),
        columnName(timeline.problem, last.column),
      )
    : total > 0
      ? own.pointers(total)
      : own.noPointers;
  const line = (pointer: string, text: string): unknown =>
    html`<li
      aria-current=${last?.pointer === pointer ? 'step' : nothing}
      .textContent=${text}
    ></li>`;
  const go = (to: number): void => setState({ pointerWrites: to });
  return html`<div class="pointers">
    <ol class="code" translate="no">
      ${line('down', `node.up.down = ${values[0]}`)}${line('up', `node.down.up = ${values[1]}`)}
    </ol>
    ${
      options.controls
        ? html`<div class="toolbar">
            ${button(own.lastPointer, () => go((at ?? total) - 1), { icon: ICONS.back, iconOnly: true, disabled: total === 0 || at === 0 })}
            ${button(own.nextPointer, () => go(((at ?? total) % total) + 1), { disabled: total === 0 })}
          </div>`
        : nothing
    }
    <p class="note" aria-live=${at === undefined ? 'off' : 'polite'} .textContent=${note}></p>
  </div>`;
}
