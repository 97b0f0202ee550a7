import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { focusOf, stretchOf, unfolded, type Excerpt } from './drawing/focus.js';
import {
  extentOf,
  geometryOf,
  scaled,
  scrollingGeometryOf,
  type MatrixExtent,
  type MatrixGeometry,
} from './drawing/geometry.js';
import { thumbnailOf } from './drawing/thumbnail.js';
import type { Step } from '../../core/exact-cover/step.js';
import { nextFrame } from '../shared/frames.js';
import { SizeController } from '../shared/size-controller.js';
import type { Widget } from '../shared/widget.js';
import { matrixGrid } from './matrix-grid.js';
import type { ViewModel } from './view-model.js';

/** The part of a sheet of paper that a matrix may take. */
const PAPER = { width: 680, height: 860 };
/** The size to draw for while the box is hidden, and cannot be measured. */
const UNMEASURED = { width: 600, height: 400 };

/** Draws the matrix to fit its box: whole if it can, else in focus, or open to be scrolled over. */
export class MatrixController implements ReactiveController {
  private readonly box: SizeController;
  /** The step that an open matrix was last scrolled to. */
  private followed?: { readonly step?: Step };

  constructor(
    private readonly host: Widget,
    private readonly model: () => ViewModel | undefined,
  ) {
    host.addController(this);
    // The layout around the box depends on the frame's size, so the box is measured after that.
    this.box = new SizeController(host, '.measured .matrix');
  }

  render(model: ViewModel): TemplateResult {
    const { timeline, words, state, setState } = model;
    const extent = extentOf(timeline.problem);
    const geometry = this.geometry(model);
    const { width, height } = this.box.size ?? UNMEASURED;
    const excerpt = excerptOf(model, geometry);
    const isScrolling = !!state.scroll && !geometry.fits;
    const across = (extent.columns - excerpt.columns.length) * geometry.cellWidth;
    const down = (extent.rows - excerpt.rows.length) * geometry.rowHeight;
    const onScroll = ({ currentTarget }: Event): void => {
      const { scrollTop, scrollLeft } = currentTarget as Element;
      const row = Math.round(scrollTop / geometry.rowHeight);
      const column = Math.round(scrollLeft / geometry.cellWidth);
      if (isScrolling) setState({ scroll: { row, column } });
    };
    const caption = words.shown(
      words.amount(excerpt.rows.length),
      words.amount(extent.rows, words.row),
      words.amount(excerpt.columns.length),
      words.amount(extent.columns, words.column),
    );
    return html`<div
      class="matrix ${geometry.fits ? 'whole' : isScrolling ? 'scrolling' : 'focus'}"
      part="matrix"
      role="region"
      tabindex="0"
      aria-label="${words.matrix}, ${extent.rows} × ${extent.columns}"
      .style=${`--width:${width}px;--height:${height}px;--across:${across}px;--down:${down}px;--thumbnail:${geometry.thumbnailWidth}px`}
      @scroll=${onScroll}
    >
      <div class="extent">
        <div class="window">
          ${matrixGrid(model, excerpt, geometry)}
          ${
            geometry.fits
              ? nothing
              : html`${thumbnail(model, excerpt)}
                  <p class="caption one-line" .textContent=${caption}></p>`
          }
        </div>
      </div>
    </div>`;
  }

  /** An open matrix scrolls to each new step, once, so that the reader can then look around. */
  hostUpdated(): void {
    const model = this.model();
    if (!model?.state.scroll) return void (this.followed = undefined);
    const { timeline, parts, player } = model;
    if (player.isRacing || (this.followed && this.followed.step === timeline.step)) return;
    this.followed = { step: timeline.step };
    const row = parts.row ?? parts.rows[0] ?? 0;
    const column = parts.column ?? timeline.problem.rows[row]?.columns[0] ?? 0;
    void nextFrame().then(() => {
      const { rows, columns, rowHeight, cellWidth } = this.geometry(model);
      const box = this.host.renderRoot.querySelector('.scrolling');
      box?.scrollTo((column - (columns >> 1)) * cellWidth, (row - (rows >> 1)) * rowHeight);
    });
  }

  private geometry(model: ViewModel): MatrixGeometry {
    const { state, scale } = model;
    const extent = drawnExtent(model);
    if (state.isPrinting) return geometryOf(extent, PAPER);
    const { width, height } = this.box.size ?? UNMEASURED;
    const box = { width: width / scale, height: height / scale };
    const geometry = geometryOf(extent, box);
    return scaled(
      state.scroll && !geometry.fits ? scrollingGeometryOf(extent, box) : geometry,
      scale,
    );
  }
}

/** The size to make room for. Under a still figure no control must stay put, so it shrinks as it folds. */
export function drawnExtent({ subject, timeline, parts, options }: ViewModel): MatrixExtent {
  const extent = extentOf(subject.problem);
  if (options.controls || options.covered === 'dim') return extent;
  const { rows, columns } = unfolded(timeline, parts);
  return { ...extent, rows: rows.length, columns: columns.length };
}

function excerptOf(
  { timeline, parts, options, state }: ViewModel,
  geometry: MatrixGeometry,
): Excerpt {
  const { scroll, pointed } = state;
  if (geometry.fits && options.covered === 'fold') return unfolded(timeline, parts);
  if (geometry.fits || scroll)
    return stretchOf(timeline.problem, scroll ?? { row: 0, column: 0 }, geometry);
  // What is pointed at in the matrix is in sight already, and must not move under the pointer.
  return focusOf(timeline, parts, geometry, pointed?.onBoard ? pointed : undefined);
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
