import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { ArrowLeftRight } from 'lucide';
import { isInputError } from '../../../core/shared/input-error.js';
import { cellOf, valuesOf, type Cell } from '../../../core/zebra/cell.js';
import { button } from '../../shared/button.js';
import { Width } from '../../shared/width.js';
import type { Spotlight } from '../play/picture.js';
import type { Play } from '../play/play.js';
import type { Table } from '../zebra-context.js';
import { plainKey, ZebraPart } from '../zebra-part.js';
import { Brush } from './brush.js';
import { renderCells, renderTabs, spotOfTarget, type View } from './cells.js';
import { Figure, type Still } from './figure.js';
import { spotAfterKey } from './keys.js';
import { layoutFor, Staircase, windowAt, type Layout, type Spot } from './layout.js';
import { renderMap, renderSheet } from './sketch.js';
import { sketchStyles } from './sketch.styles.js';
import { gridStyles } from './zebra-grid.styles.js';

const ORIGIN: Spot = { row: 0, column: 0 };
/** A large puzzle replaces the last a few rows at a time. */
const CELLS_A_FRAME = 130;

/**
 * The staircase grid of a zebra puzzle. Where it does not fit, one block is enlarged, with a map of
 * the rest. With `start-at` or `marks` it is a still figure, and leaves the reader's game alone.
 *
 * @tag zebra-grid
 * @slot - Stands in the staircase's empty corner where there is room, and below it otherwise.
 * @slot controls - Stands right under the cells, above the map where there is one.
 * @fires {CustomEvent<PuzzleErrorDetail>} puzzle-error - `start-at` or `marks` cannot be used.
 * @csspart grid - The cells with their labels.
 * @csspart cell - Each cell.
 * @csspart map - The map of blocks.
 * @csspart caption - The sentence under a figure.
 */
export class ZebraGrid extends ZebraPart {
  static override styles: CSSResultGroup = [ZebraPart.styles, gridStyles, sketchStyles];

  /** Shows the grid after this many steps of the reasoning, or at its `end`. */
  @property({ attribute: 'start-at' }) startAt?: number | string;
  /** Shows the author's own marks: `Ada = fox; House 2 != cat`. */
  @property() marks?: string;

  @state() private cursor = ORIGIN;

  private readonly width = new Width(this);
  private readonly figure = new Figure(this);
  private readonly brush = new Brush(this, (spots) => this.view?.play.paint(this.blanksAt(spots)));
  private view?: View;
  private layout?: Layout;
  private still?: Still;
  private followed?: Spotlight['moves'];
  private wantsFocus = false;

  protected override renderTable({ play }: Table): unknown {
    try {
      this.still = this.figure.stillOf(play);
    } catch (error) {
      if (isInputError(error)) return this.renderError(error);
      throw error;
    }
    if (this.width.pixels === undefined) return nothing;
    const { view, layout } = this.look(play, this.width.pixels);
    const { still } = this;
    const { words } = play;
    const shape = classMap({
      block: !layout.isWhole,
      beside: layout.mapIsBeside,
      cornered: layout.corner !== undefined,
      level: layout.isLevel,
      tight: layout.isTight,
    });
    return html`<div class="frame ${shape}">
        <div class="stairs screen-only" part="grid">
          ${renderTabs(view)} ${this.renderPager(view, layout)}
          <div
            role="grid"
            aria-label=${words.grid}
            aria-describedby=${still ? nothing : 'keys'}
            aria-readonly=${still || play.isLocked ? 'true' : 'false'}
            @click=${this.onClick}
            @keydown=${this.onKey}
            @focusin=${this.onFocus}
            @pointerdown=${this.onPointer}
            @pointerover=${this.onPointer}
          >
            ${renderCells(view)}
          </div>
        </div>
        <slot name="controls"></slot>
        ${layout.isWhole ? nothing : renderMap(view, (block) => (this.cursor = block))}
        <div class="corner screen-only"><slot></slot></div>
      </div>
      <p id="keys" hidden>${words.gridKeys}</p>
      ${guard([play, still], () => renderSheet(view, still?.picture))}
      ${still?.caption ? html`<p class="caption" part="caption">${still.caption}</p>` : nothing}`;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const { view, layout } = this;
    const frame = this.renderRoot.querySelector<HTMLElement>('.frame');
    if (!view || !layout || !frame) return;
    const { size, span, longestWord: word } = view.stairs;
    const { cell, labels, corner } = layout;
    const sizes = {
      cell: `${cell}px`,
      labels: `${labels}px`,
      size,
      span,
      word,
      rows: view.rows.length,
      ...corner,
    };
    for (const [name, value] of Object.entries(sizes))
      frame.style.setProperty(`--${name}`, `${value}`);
    if (!this.still) view.play.entrances.grid = () => this.focusCursor();
    if (view.dueRows < view.rows.length) void view.play.turns.take(() => this.requestUpdate());
    if (this.wantsFocus) this.focusCursor();
    this.wantsFocus = false;
  }

  private look(play: Play, width: number): { view: View; layout: Layout } {
    const { view: last } = this;
    const stairs = last?.play === play ? last.stairs : new Staircase(play.cast);
    const layout = layoutFor(stairs, width);
    const { picture, spotlight = {} } = this.still ?? play;
    // The block in sight follows what a hint or Check points at.
    const pointed = spotlight.wrong ?? spotlight.moves;
    if (pointed && pointed !== this.followed) this.cursor = stairs.spotOf(valuesOf(pointed[0]));
    this.followed = pointed;
    if (!stairs.has(this.cursor)) this.cursor = ORIGIN;
    const { cursor } = this;
    const wet = new Set(this.blanksAt(this.brush.spots));
    const { rows, columns } = windowAt(stairs, layout, cursor);
    const drawnRows = last ? (last.play === play ? last.dueRows : 0) : Infinity;
    const dueRows = drawnRows + Math.ceil(CELLS_A_FRAME / columns.length);
    this.view = { play, stairs, picture, spotlight, cursor, wet, rows, columns, dueRows };
    this.layout = layout;
    return { view: this.view, layout };
  }

  private renderPager(
    { play, stairs, columns, cursor }: View,
    layout: Layout,
  ): TemplateResult | typeof nothing {
    if (layout.shownColumns === stairs.size) return nothing;
    const next = columns[columns.length - 1] + 1;
    const column = next % stairs.size === 0 ? next - stairs.size : next;
    const turn = (): unknown => (this.cursor = { ...cursor, column });
    return html`<div class="pager">
      ${button(play.words.moreColumns, turn, { icon: ArrowLeftRight, iconOnly: true })}
      <span aria-hidden="true"
        >${(columns[0] % stairs.size) + 1}–${((next - 1) % stairs.size) + 1} / ${stairs.size}</span
      >
    </div>`;
  }

  private cellAt({ stairs }: View, { row, column }: Spot): Cell {
    return cellOf(stairs.rows[row], stairs.columns[column]);
  }

  private blanksAt(spots: readonly Spot[]): Cell[] {
    const { view } = this;
    if (!view) return [];
    const cells = spots
      .filter((spot) => view.stairs.has(spot))
      .map((spot) => this.cellAt(view, spot));
    return [...new Set(cells)].filter((cell) => view.picture.lookOf(cell) === 'blank');
  }

  private focusCursor(): void {
    this.renderRoot.querySelector<HTMLElement>('.cell[tabindex="0"]')?.focus();
  }

  private onFocus(event: FocusEvent): void {
    this.cursor = spotOfTarget(event) ?? this.cursor;
  }

  private onClick(event: MouseEvent): void {
    const spot = spotOfTarget(event);
    if (!spot || !this.view || this.still || this.brush.swallowsClick) return;
    this.view.play.cycle(this.cellAt(this.view, spot));
  }

  private onPointer(event: PointerEvent): void {
    const spot = spotOfTarget(event);
    if (!spot || this.still || this.view?.play.isLocked) return;
    if (event.type === 'pointerdown') this.brush.press(event, spot);
    else this.brush.enter(event, spot);
  }

  private onKey(event: KeyboardEvent): void {
    const { view, cursor } = this;
    if (!view) return;
    const spot = spotAfterKey(view.stairs, cursor, event);
    const command = this.still
      ? undefined
      : commandFor(plainKey(event), view.play, this.cellAt(view, cursor));
    if (!spot && !command) return;
    event.preventDefault();
    command?.();
    if (!spot) return;
    this.cursor = { ...spot };
    this.wantsFocus = true;
  }
}

function commandFor(key: string | undefined, play: Play, cell: Cell): (() => void) | undefined {
  switch (key) {
    case ' ':
    case 'Enter':
      return () => play.cycle(cell);
    case 'x':
      return () => play.mark(cell, play.withTool('no'));
    case 'o':
      return () => play.mark(cell, play.withTool('yes'));
    case 'Delete':
    case 'Backspace':
      return () => play.mark(cell, 'blank');
    case 'c':
      return play.entrances.clues;
    case 's':
      return () => play.owner.say(play.speech.street(play.picture));
    default:
      return undefined;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'zebra-grid': ZebraGrid;
  }
}
