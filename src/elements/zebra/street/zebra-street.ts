import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { Ban, Check, X } from 'lucide';
import { cellOf } from '../../../core/zebra/cell.js';
import { button } from '../../shared/button.js';
import { icon } from '../../shared/icon.js';
import { SizeController } from '../../shared/size-controller.js';
import { Widget } from '../../shared/widget.js';
import { isLocked, streetMarks, type ShownMarks } from '../../../core/zebra/store/selectors.js';
import { streetTitle, tally } from '../../../core/zebra/store/speech.js';
import type { ZebraStore } from '../../../core/zebra/store/state.js';
import { wordsFor } from '../../../core/zebra/store/words.js';
import { PartController } from '../part-controller.js';
import { partStyles } from '../part.styles.js';
import { housePaint, valuePictures } from '../value-pictures.js';
import { ROOF } from './roof.js';
import { streetStyles } from './zebra-street.styles.js';

/** The place of one category in one house. */
interface Room {
  readonly house: number;
  readonly category: number;
}

const LEAST_HOUSE_WIDTH = 44;

/**
 * The houses of a zebra puzzle, filling in as the player goes, or an answer table where the puzzle
 * has no houses. A tap on a room places or rules out a value there.
 *
 * @tag zebra-street
 * @csspart house - Each house, or each line of the answer table.
 * @csspart room - The place of one category in a house.
 */
export class ZebraStreet extends Widget {
  static override styles: CSSResultGroup = [Widget.styles, partStyles, streetStyles];

  /** The id of the `<zebra-puzzle>` to show, if this element is not inside it. */
  @property() for?: string;

  /** The rooms are one tab stop, and this is it. */
  @state() private cursor: Room = { house: 0, category: 1 };
  @state() private isChoosing = false;

  private readonly width = new SizeController(this, '.street');
  private readonly game = new PartController(this);
  private shown?: ZebraStore;

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { store } = this.game;
    const state = store?.getState();
    if (store !== this.shown) this.cursor = { house: 0, category: 1 };
    this.isChoosing &&=
      store === this.shown && !!state && !isLocked(state) && state.panel !== 'solver';
    this.shown = store;
  }

  protected override renderInside(): unknown {
    return this.game.render((store) => this.renderStreet(store));
  }

  private renderStreet(store: ZebraStore): TemplateResult {
    const state = store.getState();
    const { labels, puzzle } = state;
    const marks = streetMarks(state);
    return html`<div class="street ${puzzle.street ? 'houses' : 'answers'} screen-only">
      <p class="heading"><strong id="title">${streetTitle(state)}</strong>${tally(state, marks)}</p>
      <div class="lots" role="table" aria-labelledby="title" @keydown=${this.onKey}>
        ${labels.categories[0].map((house) => this.renderHouse(store, marks, house))}
      </div>
      ${this.isChoosing ? this.renderChooser(store, marks) : nothing}
    </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const street = this.renderRoot.querySelector<HTMLElement>('.street');
    if (!street || !this.shown) return;
    const { size } = this.shown.getState().labels;
    const rows = Math.ceil((size * LEAST_HOUSE_WIDTH) / (this.width.size?.width ?? Infinity)) || 1;
    street.style.setProperty('--across', `${Math.ceil(size / rows)}`);

    const chooser = street.querySelector<HTMLElement>('.chooser');
    if (!chooser || !changed.has('isChoosing')) return;
    const wanted = (this.roomButton()?.offsetTop ?? 0) - chooser.offsetHeight / 2;
    const top = Math.min(Math.max(0, wanted), street.offsetHeight - chooser.offsetHeight);
    chooser.style.top = `${top}px`;
    chooser.querySelector<HTMLElement>('.choice button')?.focus();
  }

  private renderHouse(store: ZebraStore, marks: ShownMarks, house: number): unknown {
    const { labels, puzzle } = store.getState();
    const lists = labels.categories.slice(1);
    const tenants = lists.map((values) => marks.tenantOf(house, values));
    const options = lists.map((values) =>
      values.filter((value) => !isRuledOut(marks, house, value)),
    );
    const stop = this.cursor.house === house ? this.cursor.category : 0;
    return guard([store, stop, String(tenants), options.join(';')], () => {
      const paint = housePaint(puzzle, house, tenants);
      return html`<div
        class="house ${paint ? 'painted' : ''}"
        part="house"
        role="row"
        .style=${paint ? `--paint: ${paint}` : ''}
      >
        <div class="top" role="rowheader" aria-label=${labels.name(house)}>
          ${puzzle.street ? ROOF : nothing}<b>${labels.label(house)}</b>
        </div>
        ${lists.map((_, i) => this.renderRoom(store, { house, category: i + 1 }, tenants[i], options[i]))}
      </div>`;
    });
  }

  private renderRoom(
    store: ZebraStore,
    room: Room,
    tenant: number | undefined,
    options: number[],
  ): TemplateResult {
    const { labels, puzzle, language } = store.getState();
    const words = wordsFor(language);
    const { house, category } = room;
    const isCursor = house === this.cursor.house && category === this.cursor.category;
    const title = labels.categoryName(category);
    const holds = tenant
      ? labels.label(tenant)
      : words.oneOf(options.map((value) => labels.label(value)));
    const open = (): void => {
      this.cursor = room;
      this.isChoosing = true;
    };
    return html`<div role="cell">
      <button
        type="button"
        part="room"
        class="room ${tenant ? 'taken' : ''}"
        tabindex=${isCursor ? 0 : -1}
        aria-haspopup="dialog"
        aria-label="${labels.name(house)}, ${title}: ${holds}"
        title=${tenant ? holds : nothing}
        @click=${open}
      >
        ${tenant ? valuePictures(puzzle).pictures[tenant] : nothing}<span
          >${tenant ? holds : title}</span
        >
      </button>
    </div>`;
  }

  private renderChooser(store: ZebraStore, marks: ShownMarks): TemplateResult {
    const { labels, puzzle, language } = store.getState();
    const words = wordsFor(language);
    const { house, category } = this.cursor;
    const choice = (value: number): TemplateResult => {
      const cell = cellOf(house, value);
      const look = marks.at(cell);
      const label = labels.label(value);
      const isOut = isRuledOut(marks, house, value);
      const place = (): void => {
        if (look === 'yes') return store.dispatch({ type: 'mark', cell, mark: 'blank' });
        store.dispatch({ type: 'place', cell });
        this.closeChooser();
      };
      const ruleOut = (): void =>
        store.dispatch({ type: 'mark', cell, mark: look === 'no' ? 'blank' : 'no' });
      return html`<div class="choice ${isOut ? 'out' : ''}">
        <button
          type="button"
          class="button"
          aria-label=${words.place(label)}
          aria-pressed=${look === 'yes'}
          @click=${place}
        >
          ${valuePictures(puzzle).pictures[value]}<span>${label}</span>${look === 'yes' ? icon(Check) : nothing}
        </button>
        ${button(words.ruleOut(label), ruleOut, { icon: Ban, iconOnly: true, pressed: isOut })}
      </div>`;
    };
    return html`<dialog open class="chooser" aria-labelledby="room" @keydown=${this.onChooserKey}>
      <header>
        <strong id="room">${labels.name(house)}, ${labels.categoryName(category)}</strong>
        ${button(words.close, () => this.closeChooser(), { icon: X, iconOnly: true })}
      </header>
      ${labels.categories[category].map(choice)}
    </dialog>`;
  }

  private roomButton(): HTMLElement | null {
    return this.renderRoot.querySelector('.room[tabindex="0"]');
  }

  private closeChooser(): void {
    this.roomButton()?.focus();
    this.isChoosing = false;
  }

  private onChooserKey(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    this.closeChooser();
  }

  private async onKey(event: KeyboardEvent): Promise<void> {
    const { size = 0, categories = [] } = this.shown?.getState().labels ?? {};
    const { house, category } = this.cursor;
    const moves: Partial<Record<string, Room>> = {
      ArrowLeft: { house: Math.max(0, house - 1), category },
      ArrowRight: { house: Math.min(size - 1, house + 1), category },
      ArrowUp: { house, category: Math.max(1, category - 1) },
      ArrowDown: { house, category: Math.min(categories.length - 1, category + 1) },
      Home: { house: 0, category },
      End: { house: size - 1, category },
    };
    const next = moves[event.key];
    if (!next || event.altKey) return;
    event.preventDefault();
    this.cursor = next;
    await this.updateComplete;
    this.roomButton()?.focus();
  }
}

function isRuledOut(marks: ShownMarks, house: number, value: number): boolean {
  return ['no', 'crossed'].includes(marks.at(cellOf(house, value)));
}

declare global {
  interface HTMLElementTagNameMap {
    'zebra-street': ZebraStreet;
  }
}
