import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { Map as MapIcon } from 'lucide';
import type { Cell } from '../../../core/zebra/cell.js';
import { cornerOf, gridSizes, MAP, TAB, type GridSizes } from '../layout/grid-sizes.js';
import { inSight, sightAfter, sightOfFigure, type Sight } from '../layout/sight.js';
import { positionAfterKey } from '../layout/key-moves.js';
import { Staircase, type GridPosition } from '../layout/staircase.js';
import type { Figure } from '../../../play/zebra/reasoning.js';
import { isLocked, lightsOf, shownMarks } from '../../../play/zebra/selectors.js';
import type { ZebraChange, ZebraState } from '../../../play/zebra/state.js';
import { wordsFor } from '../../../language/zebra/game-words.js';
import { iconButton } from '../../shared/button.js';
import { pixelProperties } from '../../shared/pixel-properties.js';
import { SizeController, type Size } from '../../shared/size-controller.js';
import { Widget } from '../../shared/widget.js';
import { PartController } from '../part-controller.js';
import { partStyles } from '../part.styles.js';
import { positionOfTarget, renderCells, renderTabs, type GridView } from './cells.js';
import { DragController } from './drag-controller.js';
import { FigureController } from './figure-controller.js';
import { actionOfKey } from './keys.js';
import { renderMap } from './map.js';
import { mapStyles } from './map.styles.js';
import { gridNeeds, UNMEASURED } from './needs.js';
import { renderPaperGrid } from './paper.js';
import { gridStyles } from './zebra-grid.styles.js';

/**
 * The staircase grid of a zebra puzzle. Where it does not fit, one block is enlarged, with a map of
 * the rest. With `start-at` or `marks` it is a still figure, and leaves the reader's game alone.
 *
 * @tag zebra-grid
 * @slot - Stands in the staircase's empty corner where there is room, and below it otherwise.
 * @slot controls - Stands under the grid.
 * @fires {CustomEvent<PuzzleErrorDetail>} puzzle-error - `start-at` or `marks` cannot be used.
 * @csspart grid - The cells with their labels.
 * @csspart cell - Each cell.
 * @csspart map - The map of blocks.
 * @csspart caption - The sentence under a figure.
 */
export class ZebraGrid extends Widget {
  static override styles: CSSResultGroup = [Widget.styles, partStyles, gridStyles, mapStyles];

  /** The id of the `<zebra-puzzle>` to show, if this element is not inside it. */
  @property() for?: string;
  /** Shows the grid after this many steps of the reasoning, or at its `end`. */
  @property({ attribute: 'start-at' }) startAt?: number | string;
  /** Shows the author's own marks: `Ada = fox; House 2 != cat`. */
  @property() marks?: string;

  /** Set by a game that lays the grid out in its frame. Otherwise the grid goes by its own width. */
  @state() private givenSizes?: GridSizes;
  @state() private sight: Sight = {};

  private readonly game = new PartController(this, (change) => this.onChange(change));
  private readonly figures = new FigureController(this, () => this.game.store);
  private readonly box = new SizeController(this, ':host(:not(.inner)) .scroller');
  private readonly drag = new DragController(this, (positions) =>
    this.game.store?.dispatch({ type: 'rule-out', cells: this.blanksAt(positions) }),
  );
  private figureShown?: Figure;
  private fitted?: { readonly inputs: readonly unknown[]; stairs: Staircase; sizes: GridSizes };

  /** Not `willUpdate`, which comes before the controllers have followed a change of `for`. */
  protected override update(changed: PropertyValues): void {
    this.fit();
    super.update(changed);
  }

  private fit(): void {
    const state = this.game.store?.getState();
    const { figure } = this.figures;
    if (figure !== this.figureShown) this.sight = sightOfFigure(figure?.lights);
    this.figureShown = figure;
    const inputs = [state?.puzzle, this.givenSizes, this.box.size?.width];
    if (!state || this.fitted?.inputs.every((input, i) => input === inputs[i])) return;
    if (this.fitted && this.fitted.inputs[0] !== state.puzzle) this.sight = {};
    const sizes = this.givenSizes ?? ownSizes(state, this.box.size ?? UNMEASURED);
    this.fitted = { inputs, sizes, stairs: new Staircase(state.labels) };
  }

  protected override renderInside(): unknown {
    if (this.figures.fault.error) return this.figures.fault.render();
    const { view } = this;
    return this.game.render(() => view && this.renderGrid(view));
  }

  private get view(): GridView | undefined {
    const state = this.game.store?.getState();
    if (!state || !this.fitted) return undefined;
    const { stairs, sizes } = this.fitted;
    const { marks, lights } = this.figures.figure ?? {
      marks: shownMarks(state),
      lights: lightsOf(state),
    };
    const shown = inSight(stairs, sizes, this.sight, state.advice);
    const dragged = this.blanksAt(this.drag.positions);
    return { ...shown, state, words: wordsFor(state.language), stairs, marks, lights, dragged };
  }

  private renderGrid(view: GridView): TemplateResult {
    const { state, words, stairs, sizes, excerpt } = view;
    const { figure } = this.figures;
    const corner = cornerOf(stairs, sizes);
    const slot = html`<div class="screen-only ${corner ? 'corner' : ''}"><slot></slot></div>`;
    return html`<div class="scroller screen-only">
        <div
          class="grid ${excerpt ? 'excerpt' : ''} ${sizes.map?.isBeside ? 'beside' : ''} ${sizes.isLevel ? '' : 'turned'}"
          .style=${`--span:${stairs.span};--above:${view.above}px;${lengthsOf(sizes, corner)}`}
        >
          <div class="stairs" part="grid">
            ${excerpt ? iconButton(words.blocks, MapIcon, () => this.showMap(), { kind: 'to-map' }) : nothing}
            ${renderTabs(view)}
            <div
              role="grid"
              aria-label=${words.grid}
              aria-describedby=${figure ? nothing : 'keys'}
              aria-readonly=${figure || isLocked(state) ? 'true' : 'false'}
              aria-rowcount=${stairs.rows.length + 1}
              aria-colcount=${stairs.columns.length + 1}
              @click=${this.onClick}
              @keydown=${this.onKey}
              @focusin=${this.onFocus}
              @pointerdown=${this.onPointer}
              @pointerover=${this.onPointer}
              @mousedown=${(event: Event) => event.stopPropagation()}
            >
              ${renderCells(view)}
            </div>
          </div>
          ${sizes.map && !excerpt ? renderMap(view, (block) => (this.sight = { cursor: stairs.cellAt(block) })) : nothing}
          ${corner ? slot : nothing}
        </div>
      </div>
      <slot name="controls"></slot>
      ${corner ? nothing : slot}
      <p id="keys" hidden>${words.gridKeys}</p>
      ${guard([stairs, figure], () => renderPaperGrid(state.labels, stairs, figure?.marks))}
      ${figure?.caption ? html`<p class="caption" part="caption" .textContent=${figure.caption}></p>` : nothing}`;
  }

  private onChange(change: ZebraChange): void {
    if (this.figures.figure) return;
    const { action } = change;
    const sight = sightAfter(this.sight, change);
    // The cell that has the focus may be about to go.
    const keepsFocus = sight !== this.sight && this.renderRoot.querySelector('.cell:focus');
    if (keepsFocus || (action.type === 'ask-focus' && action.part === 'grid'))
      void this.focusCursor();
    this.sight = sight;
  }

  private moveCursor(position: GridPosition): void {
    this.sight = { ...this.sight, cursor: this.fitted?.stairs.cellAt(position) };
  }

  private showMap(): void {
    this.sight = { cursor: this.sight.cursor };
    void this.focusCursor();
  }

  private blanksAt(positions: readonly GridPosition[]): Cell[] {
    const [state, stairs] = [this.game.store?.getState(), this.fitted?.stairs];
    if (!state || !stairs) return [];
    const cells = positions.filter((at) => stairs.has(at)).map((at) => stairs.cellAt(at));
    return [...new Set(cells)].filter((cell) => shownMarks(state).at(cell) === 'blank');
  }

  private async focusCursor(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('.cell[tabindex="0"]')?.focus();
  }

  private onFocus(event: FocusEvent): void {
    const position = positionOfTarget(event);
    if (position) this.moveCursor(position);
  }

  private onClick(event: MouseEvent): void {
    const position = positionOfTarget(event);
    if (!position || !this.fitted || this.figures.figure || this.drag.swallows(event)) return;
    this.game.store?.dispatch({ type: 'cycle', cell: this.fitted.stairs.cellAt(position) });
  }

  private onPointer(event: PointerEvent): void {
    const [position, state] = [positionOfTarget(event), this.game.store?.getState()];
    if (!position || !state || this.figures.figure || isLocked(state)) return;
    if (event.type === 'pointerdown') this.drag.press(event, position);
    else this.drag.enter(event, position);
  }

  private onKey(event: KeyboardEvent): void {
    const { view } = this;
    if (!view) return;
    const position = positionAfterKey(view.stairs, view.cursor, event);
    const action = !this.figures.figure && actionOfKey(event, view.stairs.cellAt(view.cursor));
    if (position || action) event.preventDefault();
    if (action) this.game.store?.dispatch(action);
    if (!position) return;
    this.moveCursor(position);
    void this.focusCursor();
  }
}

function ownSizes(state: ZebraState, { width, fontFamily }: Size): GridSizes {
  return gridSizes(gridNeeds(state, fontFamily), { width, height: Infinity });
}

function lengthsOf(
  { cell, fontSize, side, top, width, height, map }: GridSizes,
  corner: number[] = [],
): string {
  return pixelProperties({
    cell,
    side,
    top,
    width,
    height,
    'font-size': fontSize,
    tab: TAB,
    gap: MAP.gap,
    'map-side': MAP.side,
    'map-top': MAP.top,
    'tile-width': map?.tile.width,
    'tile-height': map?.tile.height,
    'corner-width': corner[0],
    'corner-height': corner[1],
  });
}
