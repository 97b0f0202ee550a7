import { html, type ReactiveController, type TemplateResult } from 'lit';
import type { Step } from '../../core/exact-cover/step.js';
import { Lazy } from '../shared/lazy.js';
import { SizeController } from '../shared/size-controller.js';
import type { Widget } from '../shared/widget.js';
import { addStyles } from './add-styles.js';
import { stretchOf, unfolded } from './drawing/excerpt.js';
import {
  extentOf,
  geometryOf,
  scaled,
  type MatrixExtent,
  type MatrixGeometry,
} from './drawing/geometry.js';
import { matrixGrid } from './matrix-grid.js';
import type { ViewModel } from './view-model.js';

/** The view loads this with any problem but Knuth's, which fits all but the smallest box. */
export const largeMatrix = new Lazy(() => import('./large/large-matrix.js'));

/** The part of a sheet of paper that a matrix may take. */
const PAPER = { width: 680, height: 860 };
/** The size to draw for while the box is hidden, and cannot be measured. */
const UNMEASURED = { width: 600, height: 400 };

/** Draws the matrix to fit its box: whole if it can, else in focus, or open to be scrolled over. */
export class MatrixController implements ReactiveController {
  readonly #box: SizeController;
  /** The step that an open matrix was last scrolled to. */
  #followed?: { readonly step?: Step };

  constructor(
    private readonly host: Widget,
    private readonly model: () => ViewModel | undefined,
  ) {
    host.addController(this);
    // The layout around the box depends on the frame's size, so the box is measured after that.
    this.#box = new SizeController(host, '.measured .matrix');
  }

  render(model: ViewModel): TemplateResult {
    const { timeline, parts, options, words, state } = model;
    const { rows, columns } = extentOf(timeline.problem);
    const geometry = this.#geometry(model);
    const large = geometry.fits ? undefined : largeMatrix.module;
    const whole = (): unknown =>
      matrixGrid(
        model,
        options.covered === 'fold'
          ? unfolded(timeline, parts)
          : stretchOf(timeline.problem, { row: 0, column: 0 }, geometry),
        geometry,
      );
    return html`<div
      class="matrix ${large ? (state.scroll ? 'scrolling' : 'focus') : 'whole'}"
      part="matrix"
      role="region"
      tabindex="0"
      aria-label="${words.matrix}, ${rows} × ${columns}"
      @scroll=${({ target }: Event) => large?.onScroll(model, geometry, target as Element)}
    >
      ${large?.render(model, geometry, this.#box.size ?? UNMEASURED) ?? whole()}
    </div>`;
  }

  hostUpdate(): void {
    if (largeMatrix.module) addStyles(this.host, largeMatrix.module.styles);
  }

  hostUpdated(): void {
    const model = this.model();
    const { module } = largeMatrix;
    const redraw = (): void => this.host.requestUpdate();
    if (model && !module && !this.#geometry(model).fits)
      largeMatrix.load().then(redraw, () => undefined);
    if (!model?.state.scroll) return void (this.#followed = undefined);
    // An open matrix scrolls to each new step once, so that the reader can then look around.
    const { timeline, player } = model;
    if (player.isRacing || (this.#followed && this.#followed.step === timeline.step)) return;
    this.#followed = { step: timeline.step };
    void module?.scrollToStep(model, this.#geometry(model), this.host.renderRoot);
  }

  #geometry(model: ViewModel): MatrixGeometry {
    const { isPrinting } = model.state;
    const scale = isPrinting ? 1 : model.scale;
    const { width, height } = isPrinting ? PAPER : (this.#box.size ?? UNMEASURED);
    const [extent, box] = [drawnExtent(model), { width: width / scale, height: height / scale }];
    const whole = geometryOf(extent, box);
    return scaled(
      (!whole.fits && largeMatrix.module?.geometryOf(model, extent, box)) || whole,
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
