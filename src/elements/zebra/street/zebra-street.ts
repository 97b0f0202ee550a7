import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { RotateCw } from 'lucide';
import type { Lights } from '../../../language/zebra/hints/lights.js';
import { describeRoom, roomAfterKey, roomLights, roomState } from '../../../play/zebra/rooms.js';
import type { Room, RoomState } from '../../../play/zebra/rooms.js';
import { isLocked, lightsOf, streetMarks, type ShownMarks } from '../../../play/zebra/selectors.js';
import { streetTitle, tally } from '../../../play/zebra/speech.js';
import type { ZebraChange, ZebraState, ZebraStore } from '../../../play/zebra/state.js';
import { nextFrame } from '../../shared/frames.js';
import { icon } from '../../shared/icon.js';
import { plainKey } from '../../shared/keys.js';
import { Widget } from '../../shared/widget.js';
import { ownPicture } from '../own-picture.js';
import { PartController } from '../part-controller.js';
import { partStyles } from '../part.styles.js';
import { scrollWithin } from '../scroll-within.js';
import { housePaint, hueOf, paintOf } from '../value-pictures.js';
import { renderChooser } from './chooser.js';
import { chooserStyles } from './chooser.styles.js';
import { longestWord, renderContents } from './room.js';
import { streetStyles } from './zebra-street.styles.js';

/** Where the chooser opens: under its room or over it, and how far in, as shares of the street. */
interface ChooserPlace {
  readonly side: 'under' | 'over';
  readonly x: number;
  readonly y: number;
}

const FIRST_ROOM: Room = { house: 0, category: 1 };

/** A striped gable with a chimney. */
const ROOF = html`<svg viewBox="0 0 64 30" preserveAspectRatio="none" aria-hidden="true">
  <path class="tiles" d="M1 30 32 1l14 13.1V5h7v15.6L63 30z" />
  <path
    class="stripes"
    d="m9 30 27-25 4 3.5L17 30zm16 0 19-17.8 4 3.8-15 14zm16 0 11-10.3 4 3.8-7 6.5z"
  />
</svg>`;

/**
 * The houses of a zebra puzzle, or its round table, or an answer table where it has neither. Each
 * house shows its values, or those that are still possible. A tap places or rules out a
 * value. Hints and clues light it. It fills a height that the page gives it.
 *
 * @tag zebra-street
 * @csspart house - Each house or seat, or each line of the answer table.
 * @csspart room - The place of one category in a house.
 */
export class ZebraStreet extends Widget {
  static override styles: CSSResultGroup = [Widget.styles, partStyles, streetStyles, chooserStyles];

  /** The id of the `<zebra-puzzle>` to show, if this element is not inside it. */
  @property() for?: string;

  /** The rooms are one tab stop, and this is it. */
  @state() private cursor = FIRST_ROOM;
  @state() private chooser?: ChooserPlace;

  readonly #game = new PartController(this, (change) => this.#onChange(change));
  #shown?: ZebraStore;

  /** Not `willUpdate`, which comes before the controllers have followed a change of `for`. */
  protected override update(changed: PropertyValues): void {
    const { store } = this.#game;
    const state = store?.getState();
    if (store !== this.#shown) this.cursor = FIRST_ROOM;
    if (store !== this.#shown || !state || isLocked(state) || state.panel) this.chooser = undefined;
    this.#shown = store;
    super.update(changed);
  }

  protected override renderInside(): unknown {
    return this.#game.render((store) => this.#renderStreet(store));
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    if (!changed.has('chooser')) return;
    this.renderRoot.querySelector<HTMLElement>('.choice button')?.focus({ preventScroll: true });
  }

  #renderStreet(store: ZebraStore): TemplateResult {
    const state = store.getState();
    const { labels } = state;
    const [marks, lights] = [streetMarks(state), lightsOf(state)];
    const isSearching = state.panel === 'solver';
    const isTable = labels.isRing && !isSearching;
    const kind = isTable ? 'seats' : labels.isStreet ? 'houses' : 'answers';
    const phase = isSearching ? 'searching' : state.isWon ? 'won' : '';
    const { chooser } = this;
    return html`<div
      class="street ${kind} ${phase} screen-only"
      .style=${`--size:${labels.size};--span:${labels.categories.length - 1};--letters:${longestWord(labels, labels.categories.flat())}`}
    >
      <p class="heading">
        <strong id="title" .textContent=${streetTitle(state)}></strong>
        <span .textContent=${tally(state, marks)}></span>
      </p>
      <div class="scroller">
        <div class="lots" role="table" aria-labelledby="title" @keydown=${this.#onKey}>
          ${isTable ? html`<div class="table" .style=${`grid-column:1/span ${labels.size + (labels.size % 2)}`}>${icon(RotateCw)}</div>` : nothing}
          ${labels.categories[0].map((house) => this.#renderHouse(state, marks, lights, house))}
        </div>
      </div>
      <div class="over-rooms">
        ${
          chooser
            ? html`<div
                class="overlay ${chooser.side}"
                .style=${`--x:${chooser.x};--y:${chooser.y}`}
              >
                ${renderChooser(store, this.cursor, () => this.#closeChooser())}
              </div>`
            : nothing
        }
      </div>
    </div>`;
  }

  /** A house is drawn again only if something in it has changed. */
  #renderHouse(state: ZebraState, marks: ShownMarks, lit: Lights, house: number): unknown {
    const { labels, puzzle } = state;
    const rooms = labels.categories.slice(1).map((_, i) => ({ house, category: i + 1 }));
    const marked = rooms.map((room) => roomState(state, marks, room));
    const lights = rooms.map((room) => roomLights(labels, lit, room));
    const isNamed = lit.values?.includes(house);
    const stop = this.cursor.house === house && [this.cursor.category, !this.chooser];
    return guard([labels, JSON.stringify([marked, lights, isNamed, stop])], () => {
      const inked = marked.map(({ placed, kind }) => (kind === 'taken' ? placed : undefined));
      const paint = housePaint(puzzle, house, inked);
      const seat = labels.isRing ? seatOf(house, labels.size) : '';
      return html`<div
        class="house ${paint ? 'painted' : ''}"
        part="house"
        role="row"
        .style=${`--paint:${paint ?? 'initial'};--turn:${house};${seat}`}
      >
        <div class="top" role="rowheader" aria-label=${labels.name(house)}>
          ${labels.isStreet ? ROOF : nothing}
          ${labels.isStreet ? nothing : ownPicture(labels, house)}
          <b class=${isNamed ? 'named' : ''} .textContent=${labels.label(house)}></b>
        </div>
        ${rooms.map((room, i) => this.#renderRoom(state, room, marked[i], lights[i]))}
      </div>`;
    });
  }

  #renderRoom(
    state: ZebraState,
    room: Room,
    marked: RoomState,
    lights: readonly string[],
  ): TemplateResult {
    const { labels } = state;
    const { house, category } = room;
    const isCursor = house === this.cursor.house && category === this.cursor.category;
    const isOpen = isCursor && this.chooser !== undefined;
    const holds = `${labels.categoryName(category)}: ${describeRoom(state, marked)}`;
    const paint = marked.placed && paintOf(state.puzzle, marked.placed);
    const toggle = ({ currentTarget }: Event): void => {
      this.cursor = room;
      this.chooser = isOpen ? undefined : placeBeside(currentTarget as Element, this);
    };
    return html`<div role="cell">
      <button
        type="button"
        part="room"
        class="room ${hueOf(category)} ${marked.kind}"
        tabindex=${isCursor ? 0 : -1}
        aria-haspopup="dialog"
        aria-expanded=${isOpen}
        aria-label="${labels.name(house)}, ${holds}"
        title=${holds}
        .style=${`--letters:${longestWord(labels, labels.categories[category])};${paint ? `--hue:${paint}` : ''}`}
        @click=${toggle}
      >
        ${renderContents(state, category, marked, lights)}
      </button>
    </div>`;
  }

  async #onChange({ action, before, after }: ZebraChange): Promise<void> {
    const standsForGrid = this.classList.contains('board');
    if (action.type === 'ask-focus' && action.part === 'grid' && standsForGrid) {
      return this.#focusRoom();
    }
    if (!after.advice || after.advice === before.advice) return;
    this.chooser = undefined;
    await nextFrame();
    const lit = ['.wrong', '.move', '.because', '.lit', '.option.named']
      .map((light) => this.renderRoot.querySelector(`.room:has(${light})`))
      .find(Boolean);
    scrollWithin(this.renderRoot.querySelector('.scroller'), lit);
  }

  async #focusRoom(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('.room[tabindex="0"]')?.focus();
  }

  #closeChooser(): void {
    this.chooser = undefined;
    void this.#focusRoom();
  }

  #onKey(event: KeyboardEvent): void {
    const { store } = this.#game;
    const key = plainKey(event) ?? '';
    const next = store && roomAfterKey(store.getState().labels, this.cursor, key);
    if (next) {
      this.cursor = next;
      this.#closeChooser();
    } else if (key === 'c') store?.dispatch({ type: 'ask-focus', part: 'clues' });
    else if (key === 's') store?.dispatch({ type: 'ask-street' });
    else return;
    event.preventDefault();
  }
}

/** The chooser opens on whichever side of its room has more of the street. */
function placeBeside(room: Element, street: Element): ChooserPlace {
  const [inner, outer] = [room, street].map((element) => element.getBoundingClientRect());
  const x = (inner.left - outer.left) / Math.max(1, outer.width - inner.width);
  const [above, below] = [inner.top - outer.top, outer.bottom - inner.bottom];
  const y = 1 - Math.max(above, below) / outer.height;
  return { side: above > below ? 'over' : 'under', x, y };
}

/**
 * A seat's place at the table: clockwise from the middle of the far side, and back along the near
 * one. Each seat takes two columns, so that a side with one seat fewer is centred.
 */
function seatOf(seat: number, size: number): string {
  const far = Math.ceil(size / 2);
  const place = (seat + Math.floor((far - 1) / 2)) % size;
  const column = place < far ? 2 * place + 1 : 2 * (size - place) - 1 + (size % 2);
  return `--seat:${place < far ? 1 : 3}/${column}/auto/span 2`;
}
