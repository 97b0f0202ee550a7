import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import {
  CircleCheck,
  Eraser,
  Grid3x3,
  Lightbulb,
  Pencil,
  SlidersHorizontal,
  Sparkles,
} from 'lucide';
import type { Order } from '../../../core/zebra/link.js';
import { button } from '../../shared/button.js';
import { ClockFace } from '../../shared/game/clock-face.js';
import {
  controlStyles,
  historyButtons,
  soundButtons,
  winBanner,
} from '../../shared/game/controls.js';
import { Presence } from '../../shared/presence.js';
import type { Advice } from '../play/coach.js';
import type { Dealer, Table } from '../zebra-context.js';
import { ZebraPart } from '../zebra-part.js';
import { renderAdvice } from './advice.js';
import { renderDeal, renderOptions } from './panels.js';
import { zebraControlsStyles } from './zebra-controls.styles.js';

/** The walk-through waits for a slow reader, or for a screen reader to finish. */
const READING_MS = { least: 1500, perLetter: 55 };

/**
 * The buttons, clock and messages of a zebra puzzle: Check, Hint, undo, the options and the win.
 *
 * @tag zebra-controls
 * @csspart button - Each button.
 * @csspart clock - The clock.
 * @csspart advice - The box for a hint, the walk-through, or what Check found.
 * @csspart banner - The win.
 */
export class ZebraControls extends ZebraPart {
  static override styles: CSSResultGroup = [ZebraPart.styles, controlStyles, zebraControlsStyles];

  @state() private panel?: 'options' | 'deal';
  @state() private wishes: Partial<Order> = {};
  @state() private shownLink?: string;

  private readonly clockFace = new ClockFace(this);
  private readonly presence = new Presence(this, () => this.pace());
  private paced?: { readonly advice: Advice; readonly timer: ReturnType<typeof setTimeout> };
  private hadFocus = false;

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.hadFocus = Boolean(this.shadowRoot?.activeElement);
  }

  protected override renderTable(table: Table): TemplateResult {
    const { play } = table;
    const { session, words, coach } = play;
    return html`<div class="stack screen-only">
      ${session.isWon ? winBanner(session, words) : nothing}
      <div class="toolbar play">${this.renderPlayButtons(table)}</div>
      ${coach.advice ? renderAdvice(play, coach.advice) : nothing}
      <div class="toolbar">${this.renderGameButtons(table)}</div>
      ${this.renderPanel(table)}
    </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    this.pace();
    // A button that closes its own panel would otherwise drop the keyboard at the top of the page.
    if (this.hadFocus && !this.shadowRoot?.activeElement) {
      this.renderRoot.querySelector('button')?.focus({ preventScroll: true });
    }
  }

  private renderPlayButtons({ play }: Table): unknown[] {
    const { session, words, coach, owner } = play;
    const { check, hints } = owner.features();
    const { cells, struck } = session.state;
    const disabled = session.isWon;
    const iconOnly = true;
    return [
      check
        ? button(
            words.check,
            this.atGrid(() => coach.check()),
            { icon: CircleCheck, primary: true, disabled },
          )
        : nothing,
      hints
        ? button(
            words.hint,
            this.atGrid(() => coach.hint()),
            { icon: Lightbulb, disabled },
          )
        : nothing,
      html`<span class="gap"></span>`,
      button(words.pencil, () => play.togglePencil(), {
        icon: Pencil,
        iconOnly,
        pressed: play.usesPencil,
      }),

      historyButtons(
        session,
        words,
        cells.size + struck.size > 0 ? () => play.restart() : undefined,
      ),
    ];
  }

  private renderGameButtons({ play, dealer, solver }: Table): unknown[] {
    const { session, words, owner, puzzle, cast } = play;
    const level = words.difficulties[puzzle.difficulty ?? 'medium'];
    const shape = `${cast.size}×${cast.categories.length - 1} · ${level}`;
    const opens = (panel: 'options' | 'deal') => () =>
      this.open(this.panel === panel ? undefined : panel);
    return [
      dealer
        ? button(words.newPuzzle, () => this.onNewPuzzle(dealer), { icon: Sparkles })
        : nothing,
      dealer ? button(shape, opens('deal'), { expanded: this.panel === 'deal' }) : nothing,
      solver
        ? button(solver.isOn ? words.hideSolver : words.showSolver, solver.toggle, {
            icon: Grid3x3,
          })
        : nothing,
      html`<span class="gap"></span>`,
      play.pencilled.length > 0 && !play.isLocked
        ? button(words.erasePencil, () => play.erasePencil(), { icon: Eraser, iconOnly: true })
        : nothing,
      this.clockFace.render(session.clock, owner.settings, words),
      owner.features().sound ? soundButtons(owner.settings, words) : nothing,
      button(words.options, opens('options'), {
        icon: SlidersHorizontal,
        iconOnly: true,
        expanded: this.panel === 'options',
      }),
    ];
  }

  private renderPanel(table: Table): unknown {
    const { play, dealer } = table;
    if (this.panel === 'options') {
      const walkThrough = this.atGrid(() => {
        this.open(undefined);
        return play.coach.walkThrough();
      });
      return renderOptions(table, { walkThrough, copyLink: this.copyLink, link: this.shownLink });
    }
    if (this.panel !== 'deal' || !dealer) return nothing;
    const order = { ...dealer.order, ...this.wishes };
    return renderDeal(play, dealer, order, {
      change: (wishes) => (this.wishes = { ...this.wishes, ...wishes }),
      start: () => (dealer.deal(order), this.open(undefined)),
      cancel: () => this.open(undefined),
    });
  }

  /** The solver stands in the grid's place, so whatever points at the grid closes it first. */
  private atGrid(action: () => unknown): () => void {
    return () => {
      const solver = this.table?.solver;
      if (solver?.isOn) solver.toggle();
      action();
    };
  }

  private open(panel: ZebraControls['panel']): void {
    this.panel = panel;
    this.wishes = {};
    this.shownLink = undefined;
  }

  private onNewPuzzle(dealer: Dealer): void {
    const play = this.table?.play;
    if (dealer.wouldLoseWork) {
      this.panel = 'deal';
      play?.owner.say(`${play.words.wouldLoseWork} ${play.words.start}?`);
    } else {
      dealer.deal({ ...dealer.order, ...this.wishes });
      this.open(undefined);
    }
  }

  private readonly copyLink = (dealer: Dealer): void => {
    const play = this.table?.play;
    this.shownLink = dealer.link();
    navigator.clipboard?.writeText(this.shownLink).then(
      () => play?.coach.advise({ tone: 'good', text: play.words.linkCopied }),
      () => this.renderRoot.querySelector<HTMLInputElement>('[readonly]')?.select(),
    );
  };

  /** Moves a playing walk-through on, while somebody can see it. */
  private pace(): void {
    const { walk, advice } = this.table?.play.coach ?? {};
    const isDue = walk?.isPlaying && this.presence.isSeen;
    if (isDue && this.paced?.advice === advice) return;
    clearTimeout(this.paced?.timer);
    this.paced = undefined;
    if (!isDue || !advice) return;
    const wait = READING_MS.least + READING_MS.perLetter * advice.text.length;
    this.paced = { advice, timer: setTimeout(() => walk.goTo(walk.count + 1), wait) };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'zebra-controls': ZebraControls;
  }
}
