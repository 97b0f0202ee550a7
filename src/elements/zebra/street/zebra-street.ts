import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { Ban, Check, X } from 'lucide';
import { cellOf } from '../../../core/zebra/cell.js';
import { button } from '../../shared/button.js';
import { icon } from '../../shared/icon.js';
import { Width } from '../../shared/width.js';
import type { Play } from '../play/play.js';
import { tenantOf } from '../play/speech.js';
import type { Table } from '../zebra-context.js';
import { ZebraPart } from '../zebra-part.js';
import { ROOF } from './roof.js';
import { streetStyles } from './zebra-street.styles.js';

/** The place of one category in one house. */
interface Room {
  readonly house: number;
  readonly category: number;
}

const LEAST_HOUSE_WIDTH = 54;

/**
 * The houses of a zebra puzzle, filling in as the player goes, or an answer table where the puzzle
 * has no houses. A tap on a room places or rules out a value there.
 *
 * @tag zebra-street
 * @csspart house - Each house, or each line of the answer table.
 * @csspart room - The place of one category in a house.
 */
export class ZebraStreet extends ZebraPart {
  static override styles: CSSResultGroup = [ZebraPart.styles, streetStyles];

  /** The rooms are one tab stop, and this is it. */
  @state() private cursor: Room = { house: 0, category: 1 };
  @state() private isChoosing = false;

  private readonly width = new Width(this);
  private shown?: Play;

  protected override renderTable({ play }: Table): TemplateResult {
    const { cast, speech, picture, puzzle } = play;
    if (play !== this.shown) this.cursor = { house: 0, category: 1 };
    this.isChoosing &&= play === this.shown && !play.isLocked;
    this.shown = play;
    return html`<div class="street ${puzzle.street ? 'houses' : 'answers'} screen-only">
      <p class="heading">
        <strong id="title">${speech.streetTitle}</strong>${speech.tally(picture)}
      </p>
      <div class="lots" role="table" aria-labelledby="title" @keydown=${this.onKey}>
        ${cast.categories[0].map((house) => this.renderHouse(play, house))}
      </div>
      ${this.isChoosing ? this.renderChooser(play) : nothing}
    </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const street = this.renderRoot.querySelector<HTMLElement>('.street');
    if (!street || !this.shown) return;
    const { size } = this.shown.cast;
    const rows = Math.ceil((size * LEAST_HOUSE_WIDTH) / (this.width.pixels ?? Infinity)) || 1;
    street.style.setProperty('--across', `${Math.ceil(size / rows)}`);

    const chooser = street.querySelector<HTMLElement>('.chooser');
    if (!chooser || !changed.has('isChoosing')) return;
    const wanted = (this.roomButton()?.offsetTop ?? 0) - chooser.offsetHeight / 2;
    const top = Math.min(Math.max(0, wanted), street.offsetHeight - chooser.offsetHeight);
    chooser.style.top = `${top}px`;
    chooser.querySelector<HTMLElement>('.choice button')?.focus();
  }

  private renderHouse(play: Play, house: number): unknown {
    const { cast, picture, puzzle } = play;
    const lists = cast.categories.slice(1);
    const tenants = lists.map((values) => tenantOf(house, values, picture));
    const options = lists.map((values) =>
      values.filter((value) => !isRuledOut(play, house, value)),
    );
    const stop = this.cursor.house === house ? this.cursor.category : 0;
    return guard([play, stop, String(tenants), options.join(';')], () => {
      const paint = cast.housePaint(house, tenants);
      return html`<div
        class="house ${paint ? 'painted' : ''}"
        part="house"
        role="row"
        .style=${paint ? `--paint: ${paint}` : ''}
      >
        <div class="top" role="rowheader" aria-label=${cast.name(house)}>
          ${puzzle.street ? ROOF : nothing}<b>${cast.label(house)}</b>
        </div>
        ${lists.map((_, i) => this.renderRoom(play, { house, category: i + 1 }, tenants[i], options[i]))}
      </div>`;
    });
  }

  private renderRoom(
    play: Play,
    room: Room,
    tenant: number | undefined,
    options: number[],
  ): TemplateResult {
    const { cast, words } = play;
    const { house, category } = room;
    const isCursor = house === this.cursor.house && category === this.cursor.category;
    const title = cast.categoryName(category);
    const holds = tenant
      ? cast.label(tenant)
      : words.oneOf(options.map((value) => cast.label(value)));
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
        aria-label="${cast.name(house)}, ${title}: ${holds}"
        title=${tenant ? holds : nothing}
        @click=${open}
      >
        ${tenant ? cast.picture(tenant) : nothing}<span>${tenant ? holds : title}</span>
      </button>
    </div>`;
  }

  private renderChooser(play: Play): TemplateResult {
    const { cast, words, picture } = play;
    const { house, category } = this.cursor;
    const choice = (value: number): TemplateResult => {
      const cell = cellOf(house, value);
      const look = picture.lookOf(cell);
      const label = cast.label(value);
      const isOut = isRuledOut(play, house, value);
      const place = (): void => {
        if (look === 'yes') return play.mark(cell, 'blank');
        play.place(cell);
        this.closeChooser();
      };
      const ruleOut = (): void => play.mark(cell, look === 'no' ? 'blank' : 'no');
      return html`<div class="choice ${isOut ? 'out' : ''}">
        <button
          type="button"
          class="button"
          aria-label=${words.place(label)}
          aria-pressed=${look === 'yes'}
          @click=${place}
        >
          ${cast.picture(value)}<span>${label}</span>${look === 'yes' ? icon(Check) : nothing}
        </button>
        ${button(words.ruleOut(label), ruleOut, { icon: Ban, iconOnly: true, pressed: isOut })}
      </div>`;
    };
    return html`<dialog open class="chooser" aria-labelledby="room" @keydown=${this.onChooserKey}>
      <header>
        <strong id="room">${cast.name(house)}, ${cast.categoryName(category)}</strong>
        ${button(words.close, () => this.closeChooser(), { icon: X, iconOnly: true })}
      </header>
      ${cast.categories[category].map(choice)}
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
    if (event.key === 'Escape') this.closeChooser();
  }

  private async onKey(event: KeyboardEvent): Promise<void> {
    const { size = 0, categories = [] } = this.shown?.cast ?? {};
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

function isRuledOut({ picture }: Play, house: number, value: number): boolean {
  return ['no', 'crossed'].includes(picture.lookOf(cellOf(house, value)));
}

declare global {
  interface HTMLElementTagNameMap {
    'zebra-street': ZebraStreet;
  }
}
