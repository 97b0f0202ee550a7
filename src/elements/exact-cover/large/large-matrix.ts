// A matrix that does not fit its box: in focus beside a thumbnail, or open to be scrolled over.
import { html } from 'lit';
import { stretchOf, type Excerpt } from '../drawing/excerpt.js';
import { extentOf, type Box, type MatrixExtent, type MatrixGeometry } from '../drawing/geometry.js';
import { nextFrame } from '../../shared/frames.js';
import { matrixGrid } from '../matrix-grid.js';
import type { ViewModel } from '../view-model.js';
import { focusOf } from './focus.js';
import { focusGeometryOf, scrollingGeometryOf } from './geometry.js';
import { thumbnailOf } from './thumbnail.js';

export { styles } from './large-matrix.styles.js';

export function geometryOf({ state }: ViewModel, extent: MatrixExtent, box: Box): MatrixGeometry {
  return (state.scroll && !state.isPrinting ? scrollingGeometryOf : focusGeometryOf)(extent, box);
}

/** What stands inside the matrix's box. */
export function render(model: ViewModel, geometry: MatrixGeometry, box: Box): unknown {
  const { timeline, parts, words, state } = model;
  const { scroll, pointed } = state;
  const extent = extentOf(timeline.problem);
  // What is pointed at in the matrix is in sight already, and must not move under the pointer.
  const excerpt = scroll
    ? stretchOf(timeline.problem, scroll, geometry)
    : focusOf(timeline, parts, geometry, pointed?.onBoard ? pointed : undefined);
  const across = (extent.columns - excerpt.columns.length) * geometry.cellWidth;
  const down = (extent.rows - excerpt.rows.length) * geometry.rowHeight;
  const caption = words.shown(
    words.amount(excerpt.rows.length),
    words.amount(extent.rows, words.row),
    words.amount(excerpt.columns.length),
    words.amount(extent.columns, words.column),
  );
  return html`<div
    class="extent"
    .style=${`--width:${box.width}px;--height:${box.height}px;--across:${across}px;--down:${down}px;--thumbnail:${geometry.thumbnailWidth}px`}
  >
    <div class="window">
      ${matrixGrid(model, excerpt, geometry)}${thumbnail(model, excerpt)}
      <p class="caption one-line" .textContent=${caption}></p>
    </div>
  </div>`;
}

export function onScroll(
  { state, setState }: ViewModel,
  geometry: MatrixGeometry,
  box: Element,
): void {
  const row = Math.round(box.scrollTop / geometry.rowHeight);
  const column = Math.round(box.scrollLeft / geometry.cellWidth);
  if (state.scroll) setState({ scroll: { row, column } });
}

/** Puts the row and the column of the last step in the middle of an open matrix. */
export async function scrollToStep(
  { timeline, parts }: ViewModel,
  geometry: MatrixGeometry,
  root: ParentNode,
): Promise<void> {
  const row = parts.row ?? parts.rows[0] ?? 0;
  const column = parts.column ?? timeline.problem.rows[row]?.columns[0] ?? 0;
  const { rows, columns, rowHeight, cellWidth } = geometry;
  await nextFrame();
  root
    .querySelector('.scrolling')
    ?.scrollTo((column - (columns >> 1)) * cellWidth, (row - (rows >> 1)) * rowHeight);
}

/** The whole matrix in small, with the part that is drawn beside it marked. It opens the whole. */
function thumbnail({ timeline, words, state, setState }: ViewModel, excerpt: Excerpt): unknown {
  const { viewBox, shown, gone, live } = thumbnailOf(timeline, excerpt);
  return html`<button
    type="button"
    class="thumbnail"
    aria-pressed=${!!state.scroll}
    @click=${() => setState({ scroll: state.scroll ? undefined : { row: 0, column: 0 } })}
  >
    <svg viewBox=${viewBox} preserveAspectRatio="none" aria-hidden="true">
      <path class="shown" d=${shown} />
      <path class="gone" d=${gone} />
      <path d=${live} />
    </svg>
    <span class="screen-only" .textContent=${words.whole}></span>
  </button>`;
}
