import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { Check, CircleDashed, TriangleAlert, type IconNode } from 'lucide';
import { clueState, type ClueState } from '../../../core/zebra/clue-state.js';
import { icon } from '../../shared/icon.js';
import { beforePaint } from '../../shared/urgent.js';
import type { Play } from '../play/play.js';
import type { Table } from '../zebra-context.js';
import { plainKey, ZebraPart } from '../zebra-part.js';
import { cluesStyles } from './zebra-clues.styles.js';

const STATE_ICONS: Record<ClueState, IconNode> = {
  open: CircleDashed,
  satisfied: Check,
  broken: TriangleAlert,
};

/**
 * The clues of a zebra puzzle. A tap strikes one through, and pointing at one lights its lines.
 *
 * @tag zebra-clues
 * @csspart list - The list. Give it a `max-height` and it scrolls, following the lit clue.
 * @csspart clue - Each clue.
 */
export class ZebraClues extends ZebraPart {
  static override styles: CSSResultGroup = [ZebraPart.styles, cluesStyles];

  /** The list is one tab stop, and this is it. */
  @state() private cursor = 0;

  private followed?: number;
  private listed?: Play;

  protected override renderTable({ play }: Table): TemplateResult {
    const { puzzle, words, picture, spotlight, session, owner } = play;
    const isLive = owner.settings.isOn('live-clues', false);
    const cursor = Math.min(this.cursor, puzzle.clues.length - 1);
    const clues = puzzle.clues.map((_, clue) => {
      const look = [
        session.state.struck.has(clue),
        spotlight.clues?.includes(clue) ?? false,
        clue === cursor,
        isLive ? clueState(puzzle, picture.board.marks, clue) : undefined,
      ] as const;
      return guard([play, ...look], () => this.renderClue(play, clue, ...look));
    });
    return html`<p class="heading">
        <strong id="title">${words.clues}</strong>${words.clueCount(clues.length)}
      </p>
      <ol part="list" aria-labelledby="title" aria-describedby="keys">
        ${clues}
      </ol>
      <p id="keys" hidden>${words.clueKeys}</p>`;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const play = this.table?.play;
    if (!play) return;
    play.entrances.clues = () => this.clueButton(this.cursor)?.focus();
    if (this.listed && this.listed !== play) {
      beforePaint(() => this.renderRoot.querySelector('ol')?.scrollTo(0, 0));
    }
    this.listed = play;
    const lit = play.spotlight.clues?.[0];
    if (lit !== undefined && lit !== this.followed) beforePaint(() => this.bringIntoList(lit));
    this.followed = lit;
  }

  private renderClue(
    play: Play,
    clue: number,
    isStruck: boolean,
    isLit: boolean,
    isCursor: boolean,
    state: ClueState | undefined,
  ): TemplateResult {
    const point = (): void => play.pointAt(clue);
    const stopPointing = (): void => play.pointAt(undefined);
    return html`<li>
      <button
        type="button"
        part="clue"
        class="${isLit ? 'lit' : ''} ${state ?? ''}"
        aria-pressed=${isStruck}
        tabindex=${isCursor ? 0 : -1}
        @click=${() => play.strike(clue)}
        @keydown=${(event: KeyboardEvent) => this.onKey(event, play, clue)}
        @pointerenter=${point}
        @pointerleave=${stopPointing}
        @focus=${() => ((this.cursor = clue), point())}
        @blur=${stopPointing}
      >
        <span class="number">${clue + 1}</span>
        <span class="text">${play.puzzle.clues[clue].text}</span>
        ${state ? html`${icon(STATE_ICONS[state])}<span class="unseen">${play.words.clueStates[state]}</span>` : nothing}
      </button>
    </li>`;
  }

  private onKey(event: KeyboardEvent, play: Play, clue: number): void {
    const key = plainKey(event) ?? '';
    const last = play.puzzle.clues.length - 1;
    const moves: Partial<Record<string, number>> = {
      ArrowUp: clue - 1,
      ArrowDown: clue + 1,
      Home: 0,
      End: last,
    };
    const next = moves[key];
    if (next !== undefined) this.clueButton(next)?.focus();
    else if (key === 'c') play.entrances.grid?.();
    else return;
    event.preventDefault();
  }

  private clueButton(clue: number): HTMLElement | undefined {
    return this.renderRoot.querySelectorAll('button')[clue];
  }

  /** Scrolls the list alone: `scrollIntoView` would move the page too. */
  private bringIntoList(clue: number): void {
    const list = this.renderRoot.querySelector('ol');
    const item = this.clueButton(clue);
    if (list && item) list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'zebra-clues': ZebraClues;
  }
}
