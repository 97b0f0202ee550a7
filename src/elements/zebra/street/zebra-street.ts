import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { RotateCw } from 'lucide';
import type { GridNeeds } from '../layout/grid-sizes.js';
import { fitLabel } from '../layout/room-fit.js';
import { naturalHeight, streetLayout, type StreetLayout } from '../layout/street-layout.js';
import { describeRoom, roomAfterKey, roomState } from '../../../play/zebra/rooms.js';
import type { Room, RoomState } from '../../../play/zebra/rooms.js';
import { isLocked, streetMarks, type ShownMarks } from '../../../play/zebra/selectors.js';
import { streetTitle, tally } from '../../../play/zebra/speech.js';
import type { ZebraState, ZebraStore } from '../../../play/zebra/state.js';
import { icon } from '../../shared/icon.js';
import { pixelProperties } from '../../shared/pixel-properties.js';
import { SizeController, type Size } from '../../shared/size-controller.js';
import { Widget } from '../../shared/widget.js';
import { gridNeeds, UNMEASURED } from '../grid/needs.js';
import { PartController } from '../part-controller.js';
import { partStyles } from '../part.styles.js';
import { housePaint, hueOf, valuePictures } from '../value-pictures.js';
import { renderChooser } from './chooser.js';
import { ROOF } from './roof.js';
import { renderContents } from './room.js';
import { streetStyles } from './zebra-street.styles.js';

/** A game's street in a box of one size. */
interface Fitted {
  readonly store: ZebraStore;
  readonly size: Size;
  readonly layout: StreetLayout;
  readonly needs: GridNeeds;
}

const FIRST_ROOM: Room = { house: 0, category: 1 };

/**
 * The houses of a zebra puzzle, or its round table, or an answer table where it has neither. Each
 * room shows its value, or those that are still possible. A tap on a room places or rules out a
 * value there, in ink or in pencil. It fills a height that the page gives it.
 *
 * @tag zebra-street
 * @csspart house - Each house or seat, or each line of the answer table.
 * @csspart room - The place of one category in a house.
 */
export class ZebraStreet extends Widget {
  static override styles: CSSResultGroup = [Widget.styles, partStyles, streetStyles];

  /** The id of the `<zebra-puzzle>` to show, if this element is not inside it. */
  @property() for?: string;

  /** The rooms are one tab stop, and this is it. */
  @state() private cursor = FIRST_ROOM;
  @state() private isChoosing = false;

  private readonly box = new SizeController(this, '.lots');
  private readonly game = new PartController(this);
  private fitted?: Fitted;

  protected override update(changed: PropertyValues): void {
    this.fit();
    super.update(changed);
  }

  private fit(): void {
    const { store } = this.game;
    const size = this.box.size ?? UNMEASURED;
    if (store !== this.fitted?.store) {
      this.cursor = FIRST_ROOM;
      this.isChoosing = false;
      this.fitted = undefined;
    }
    if (!store) return;
    const state = store.getState();
    if (isLocked(state) || state.panel === 'solver') this.isChoosing = false;
    if (size === this.fitted?.size) return;
    const needs = gridNeeds(state, size.fontFamily);
    this.fitted = { store, size, needs, layout: streetLayout(state.labels, size) };
  }

  protected override renderInside(): unknown {
    return this.game.render(() => this.fitted && this.renderStreet(this.fitted));
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    if (!changed.has('isChoosing')) return;
    this.renderRoot.querySelector<HTMLElement>('.choice button')?.focus({ preventScroll: true });
  }

  private renderStreet(fitted: Fitted): TemplateResult {
    const { store, size, layout } = fitted;
    const state = store.getState();
    const { labels } = state;
    const marks = streetMarks(state);
    const kind = labels.isRing ? 'seats' : labels.isStreet ? 'houses' : 'answers';
    const phase = state.panel === 'solver' ? 'searching' : state.isWon ? 'won' : '';
    const lengths = pixelProperties({
      ...layout.house,
      top: layout.top,
      natural: naturalHeight(labels, size.width),
    });
    return html`<div class="street ${kind} ${phase} screen-only">
      <p class="heading">
        <strong id="title" .textContent=${streetTitle(state)}></strong>
        <span .textContent=${tally(state, marks)}></span>
      </p>
      <div
        class="lots"
        .style=${`${lengths}; --across: ${layout.across}`}
        ?inert=${this.isChoosing}
      >
        ${layout.table ? html`<div class="table" .style=${pixelProperties({ ...layout.table })}>${icon(RotateCw)}</div>` : nothing}
        <div role="table" aria-labelledby="title" @keydown=${this.onKey}>
          ${labels.categories[0].map((house) => this.renderHouse(fitted, marks, house))}
        </div>
      </div>
      ${this.isChoosing ? renderChooser(store, this.cursor, () => this.closeChooser()) : nothing}
    </div>`;
  }

  private renderHouse(fitted: Fitted, marks: ShownMarks, house: number): unknown {
    const { store, layout, needs } = fitted;
    const state = store.getState();
    const { labels, puzzle } = state;
    const rooms = labels.categories
      .slice(1)
      .map((_, i) => roomState(state, marks, { house, category: i + 1 }));
    const stop = this.cursor.house === house ? this.cursor.category : 0;
    return guard([fitted, stop, JSON.stringify(rooms)], () => {
      const inked = rooms.map(({ placed, kind }) => (kind === 'taken' ? placed : undefined));
      const paint = housePaint(puzzle, house, inked);
      const label = { width: layout.house.width * 0.9, height: Math.min(layout.top, 20) };
      const { size, text } = fitLabel(puzzle.categories[0].values, house, label, needs.measure);
      return html`<div
        class="house ${paint ? 'painted' : ''}"
        part="house"
        role="row"
        .style=${`${pixelProperties(layout.corners[house])}; --paint: ${paint ?? 'initial'}; --turn: ${house}`}
      >
        <div class="top" role="rowheader" aria-label=${labels.name(house)}>
          ${labels.isStreet ? ROOF : nothing}
          <b .style=${`font-size: ${size}px`} .textContent=${text}></b>
        </div>
        ${rooms.map((room, i) => this.renderRoom(fitted, state, { house, category: i + 1 }, room))}
      </div>`;
    });
  }

  private renderRoom(
    { layout, needs }: Fitted,
    state: ZebraState,
    room: Room,
    marked: RoomState,
  ): TemplateResult {
    const { labels } = state;
    const { house, category } = room;
    const isCursor = house === this.cursor.house && category === this.cursor.category;
    const holds = `${labels.categoryName(category)}: ${describeRoom(state, marked)}`;
    const { placed, kind } = marked;
    const paint = placed && valuePictures(state.puzzle).paints[placed];
    const open = (): void => {
      this.cursor = room;
      this.isChoosing = true;
    };
    return html`<div role="cell">
      <button
        type="button"
        part="room"
        class="room ${hueOf(category)} ${kind}"
        tabindex=${isCursor ? 0 : -1}
        aria-haspopup="dialog"
        aria-label="${labels.name(house)}, ${holds}"
        title=${holds}
        .style=${paint ? `--hue: ${paint}` : ''}
        @click=${open}
      >
        ${renderContents(state, category, marked, layout.room, needs)}
      </button>
    </div>`;
  }

  private async focusRoom(): Promise<void> {
    await this.updateComplete;
    this.renderRoot
      .querySelector<HTMLElement>('.room[tabindex="0"]')
      ?.focus({ preventScroll: true });
  }

  private closeChooser(): void {
    this.isChoosing = false;
    void this.focusRoom();
  }

  private onKey(event: KeyboardEvent): void {
    const labels = this.fitted?.store.getState().labels;
    const next = labels && roomAfterKey(labels, this.cursor, event.key);
    if (!next || event.altKey) return;
    event.preventDefault();
    this.cursor = next;
    void this.focusRoom();
  }
}
