import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { range } from '../../../core/shared/range.js';
import type { Cell } from '../../../core/zebra/cell.js';
import { litCells } from '../../../language/zebra/hints/lights.js';
import { fitGrid, freeCorner, holdsStreet, UNMEASURED, wholeSize } from '../layout/grid-fit.js';
import { staircaseProperties, type GridFit } from '../layout/grid-fit.js';
import { staircaseOf, type Staircase, type GridPosition } from '../layout/staircase.js';
import type { Figure } from '../../../play/zebra/reasoning.js';
import { isLocked, lightsOf, shownMarks } from '../../../play/zebra/selectors.js';
import type { ZebraChange } from '../../../play/zebra/state.js';
import { wordsFor } from '../../../language/zebra/game-words.js';
import { SizeController } from '../../shared/size-controller.js';
import { Widget } from '../../shared/widget.js';
import { PartController } from '../part-controller.js';
import { partStyles } from '../part.styles.js';
import { fitsLevel, positionOfTarget, renderCells, renderTabs, type GridView } from './cells.js';
import { cursorAfter } from './cursor.js';
import { DragController } from './drag-controller.js';
import { FigureController } from './figure-controller.js';
import { actionOfKey, positionAfterKey } from './keys.js';
import { renderMap } from './map.js';
import { mapStyles } from './map.styles.js';
import { renderPaperGrid } from './paper.js';
import { gridStyles } from './zebra-grid.styles.js';

/**
 * The grid of a zebra puzzle. Where it does not fit, one block is enlarged, with a map of
 * the rest. With `start-at` or `marks` it is a still figure, and leaves the reader's game alone.
 *
 * @tag zebra-grid
 * @slot - Stands in the grid's empty corner if it fits, and below it otherwise.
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
  @state() private givenFit?: GridFit;
  /** Absent until the player, or what is lit, has chosen a cell. */
  @state() private cursor?: Cell;

  readonly #game = new PartController(this, (change) => this.#onChange(change));
  readonly #figures = new FigureController(this, () => this.#game.store);
  readonly #box = new SizeController(this, ':host(:not(.inner)) .scroller');
  readonly #drag = new DragController(this, (positions) =>
    this.#game.store?.dispatch({ type: 'rule-out', cells: this.#blanksAt(positions) }),
  );
  #shown: { readonly stairs?: Staircase; readonly figure?: Figure } = {};

  /** Not `willUpdate`, which comes before the controllers have followed a change of `for`. */
  protected override update(changed: PropertyValues): void {
    const stairs = this.#stairs;
    const { figure } = this.#figures;
    if (stairs !== this.#shown.stairs || figure !== this.#shown.figure) {
      this.cursor = litCells(figure?.lights ?? {})[0];
    }
    this.#shown = { stairs, figure };
    super.update(changed);
  }

  protected override renderInside(): unknown {
    if (this.#figures.fault.error) return this.#figures.fault.render();
    const view = this.#view;
    return this.#game.render(() => view && this.#renderGrid(view));
  }

  get #stairs(): Staircase | undefined {
    return this.#game.store && staircaseOf(this.#game.store.getState().labels);
  }

  get #view(): GridView | undefined {
    const state = this.#game.store?.getState();
    if (!state) return undefined;
    const stairs = staircaseOf(state.labels);
    const { width } = this.#box.size ?? UNMEASURED;
    const { marks, lights } = this.#figures.figure ?? {
      marks: shownMarks(state),
      lights: lightsOf(state),
    };
    return {
      state,
      words: wordsFor(state.language),
      stairs,
      fit: this.givenFit ?? fitGrid(stairs, { width, height: Infinity }),
      cursor: this.cursor === undefined ? { row: 0, column: 0 } : stairs.positionOf(this.cursor),
      marks,
      lights,
      dragged: this.#blanksAt(this.#drag.positions),
    };
  }

  #renderGrid(view: GridView): TemplateResult {
    const { state, words, stairs, fit } = view;
    const { figure } = this.#figures;
    const { mode, cell } = fit;
    const count = mode === 'whole' ? stairs.columns.length : stairs.size;
    const corner = freeCorner(stairs, fit, wholeSize(stairs, fit), (box) =>
      holdsStreet(stairs, box),
    );
    const slot = html`<div class="screen-only ${corner ? 'corner' : ''}"><slot></slot></div>`;
    const isLow = mode !== 'whole' && fitsLevel(view, range(stairs.columns.length));
    const labels = `${isLow ? 'low' : ''} ${fitsLevel(view) ? '' : 'turned'} ${cell < 30 ? 'small' : ''}`;
    return html`<div class="scroller screen-only">
        <div
          class="grid ${mode} ${labels}"
          .style=${`--count:${count};${staircaseProperties(stairs, fit, corner)}`}
        >
          <div class="stairs" part="grid">
            ${renderTabs(view)}
            <div
              role="grid"
              aria-label=${words.grid}
              aria-describedby=${figure ? nothing : 'keys'}
              aria-readonly=${figure || isLocked(state) ? 'true' : 'false'}
              aria-rowcount=${stairs.rows.length + 1}
              aria-colcount=${stairs.columns.length + 1}
              @click=${this.#onClick}
              @keydown=${this.#onKey}
              @focusin=${this.#onFocus}
              @pointerdown=${this.#onPointer}
              @pointerover=${this.#onPointer}
              @mousedown=${(event: Event) => event.stopPropagation()}
            >
              ${renderCells(view)}
            </div>
          </div>
          ${mode === 'whole' ? nothing : renderMap(view, (block) => this.#moveCursor(block))}
          ${corner ? slot : nothing}
        </div>
      </div>
      <slot name="controls"></slot>
      ${corner ? nothing : slot}
      <p id="keys" hidden>${words.gridKeys}</p>
      ${guard([stairs, figure], () => renderPaperGrid(state.labels, stairs, figure?.marks))}
      ${figure?.caption ? html`<p class="caption" part="caption" .textContent=${figure.caption}></p>` : nothing}`;
  }

  #onChange(change: ZebraChange): void {
    if (this.#figures.figure) return;
    const { action } = change;
    const cursor = cursorAfter(change);
    // The cell that has the focus may be about to go.
    const keepsFocus = cursor !== undefined && this.renderRoot.querySelector('.cell:focus');
    if (keepsFocus || (action.type === 'ask-focus' && action.part === 'grid'))
      void this.#focusCursor();
    // Where every block is in sight, a player who strikes a clue comes back to the cell they left.
    if (action.type !== 'strike' || this.#view?.fit.mode !== 'whole')
      this.cursor = cursor ?? this.cursor;
  }

  #moveCursor(position: GridPosition): void {
    this.cursor = this.#stairs?.cellAt(position);
  }

  #blanksAt(positions: readonly GridPosition[]): Cell[] {
    const state = this.#game.store?.getState();
    const stairs = this.#stairs;
    if (!state || !stairs) return [];
    const cells = positions.filter((at) => stairs.has(at)).map((at) => stairs.cellAt(at));
    return [...new Set(cells)].filter((cell) => shownMarks(state).at(cell) === 'blank');
  }

  async #focusCursor(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('.cell[tabindex="0"]')?.focus();
  }

  #onFocus(event: FocusEvent): void {
    const position = positionOfTarget(event);
    if (position) this.#moveCursor(position);
  }

  #onClick(event: MouseEvent): void {
    const position = positionOfTarget(event);
    if (!position || !this.#stairs || this.#figures.figure || this.#drag.swallows(event)) return;
    this.#game.store?.dispatch({ type: 'cycle', cell: this.#stairs.cellAt(position) });
  }

  #onPointer(event: PointerEvent): void {
    const [position, state] = [positionOfTarget(event), this.#game.store?.getState()];
    if (!position || !state || this.#figures.figure || isLocked(state)) return;
    if (event.type === 'pointerdown') this.#drag.press(event, position);
    else this.#drag.enter(event, position);
  }

  #onKey(event: KeyboardEvent): void {
    const view = this.#view;
    if (!view) return;
    const position = positionAfterKey(view.stairs, view.cursor, event);
    const action = !this.#figures.figure && actionOfKey(event, view.stairs.cellAt(view.cursor));
    if (position || action) event.preventDefault();
    if (action) this.#game.store?.dispatch(action);
    if (!position) return;
    this.#moveCursor(position);
    void this.#focusCursor();
  }
}
