import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { CircleDot, Grid3x3, House, Table2 } from 'lucide';
import { frameLayout, type FrameLayout, type Rect } from '../layout/frame-layout.js';
import { placesOf } from '../layout/panel-places.js';
import { quotesClue } from '../layout/sight.js';
import { streetTitle, tally } from '../../../play/zebra/speech.js';
import type { ZebraChange, ZebraStore } from '../../../play/zebra/state.js';
import { wordsFor } from '../../../language/zebra/game-words.js';
import { button } from '../../shared/button.js';
import { FocusController } from '../../shared/focus-controller.js';
import { onGameKey, showPanel } from '../../shared/game/buttons.js';
import { ClockButton } from '../../shared/game/clock-button.js';
import { dailyPart } from '../../shared/game/messages.js';
import { icon } from '../../shared/icon.js';
import { pixelProperties } from '../../shared/pixel-properties.js';
import { unsavedNotice } from '../../shared/save-controller.js';
import { SizeController } from '../../shared/size-controller.js';
import type { Widget } from '../../shared/widget.js';
import { renderClueBar } from '../clues/clue-bar.js';
import { renderMenuPanel, windowButton } from '../controls/panels.js';
import { renderMessage, renderQuotes } from '../controls/message.js';
import { gridNeeds, UNMEASURED } from '../grid/needs.js';

/** Draws a whole game in a frame of one size, when the author gives no layout. */
export class FrameController implements ReactiveController {
  private readonly box: SizeController;
  private readonly clock: ClockButton;
  private fitted?: { readonly inputs: readonly unknown[]; readonly layout: FrameLayout };

  constructor(
    private readonly host: Widget,
    private readonly getStore: () => ZebraStore | undefined,
  ) {
    this.box = new SizeController(host, '.layout');
    this.clock = new ClockButton(host, () =>
      getStore()?.getState().panel === 'menu' ? getStore() : undefined,
    );
    new FocusController(host, () => this.refocus());
    host.addEventListener('keydown', this.onKey);
    host.addEventListener('focusout', this.onFocusOut);
    host.addController(this);
  }

  /** The list opens for a player who asks for it, and closes when they have chosen or left it. */
  onChange(store: ZebraStore, { action, before, after }: ZebraChange): void {
    // The win brings up the finished street, if that is out of sight, and Undo the grid again.
    if (this.fitted && !this.fitted.layout.street && after.isWon !== before.isWon) {
      showPanel(store, after.isWon ? 'street' : undefined);
    }
    if (!this.fitted || this.fitted.layout.clues) return;
    const part = action.type === 'ask-focus' ? action.part : undefined;
    if (part === 'clues') showPanel(store, 'clues');
    const hasChosen = action.type === 'choose-clue' && !this.fitted.layout.street;
    if (after.panel === 'clues' && (part === 'grid' || hasChosen)) showPanel(store, undefined);
  }

  hostUpdated(): void {
    // The top layer is over everything, and outside any slide's transform.
    const layout = this.host.renderRoot.querySelector<HTMLElement>('.layout[popover]');
    if (layout?.isConnected) layout.togglePopover(true);
  }

  render(store: ZebraStore): TemplateResult {
    const state = store.getState();
    const { panel, fillsWindow, language } = state;
    const words = wordsFor(language);
    const layout = this.layoutOf(store);
    const places = placesOf(layout, panel, state.labels.categories.length - 1);
    const hasMenu = panel === 'menu' || panel === 'new-puzzle' || panel === 'calendar';
    const isUnderMenu = (rect?: Rect): boolean =>
      hasMenu && (rect === places.menu || places.menu === layout.board);
    const show = (rect?: Rect): string => pixelProperties({ ...rect });
    const placed = (rect?: Rect): string => (rect ? 'placed' : 'unplaced');
    const street = html`<zebra-street class="inner" exportparts="house, room"></zebra-street>`;
    const isQuoting = !layout.clues && quotesClue(state.advice);
    const { quote } = layout.sizes;
    const isStreetPanel = panel === 'street' && !layout.street;
    return html`<div class="frame">
      <div class="layout" popover=${fillsWindow ? 'manual' : nothing}>
        <div class="placed bar screen-only" .style=${show(layout.bar)}>
          ${renderMessage(store) ?? renderClueBar(store, !layout.clues)}
        </div>
        <zebra-clues
          class="inner ${placed(places.clues)} ${layout.isCompact ? 'compact' : ''} ${panel === 'clues' ? 'opened' : ''}"
          exportparts="list, clue"
          .style=${show(places.clues)}
          ?inert=${!places.clues || isUnderMenu(places.clues)}
        ></zebra-clues>
        <zebra-grid
          class="inner ${placed(places.grid)}"
          exportparts="grid, cell, map, caption"
          .style=${show(places.grid)}
          .givenSizes=${layout.sizes}
          ?inert=${!places.grid || isUnderMenu()}
        ></zebra-grid>
        ${places.solver ? html`<div class="placed screen-only" .style=${show(places.solver)}>${guard([store], renderSolver)}</div>` : nothing}
        <div
          class="street screen-only ${placed(places.street)}"
          .style=${show(places.street)}
          ?inert=${isUnderMenu()}
        >
          ${places.street && street}
          ${isStreetPanel ? button(words.backToGrid, () => showPanel(store, undefined), { icon: Grid3x3, kind: 'way-back' }) : nothing}
        </div>
        ${places.streetButton && !isQuoting ? this.renderStreetButton(store, show(places.streetButton), hasMenu) : nothing}
        <div
          class="placed notes screen-only ${quote ? 'over-grid' : ''}"
          .style=${pixelProperties({ ...places.notes, quote })}
        >
          ${layout.clues ? nothing : renderQuotes(state)}
          ${state.isWon ? nothing : dailyPart('offer', store, words)}
          ${unsavedNotice(state.isUnsaved && state.history.moves.length > 0, language)}
        </div>
        <zebra-controls
          class="placed inner screen-only"
          exportparts="button, clock"
          .style=${show(layout.controls)}
        ></zebra-controls>
        ${hasMenu ? this.renderMenu(store, show(places.menu)) : nothing}
      </div>
    </div>`;
  }

  private renderMenu(store: ZebraStore, place: string): TemplateResult {
    const more = [
      windowButton(store, false),
      this.clock.render(wordsFor(store.getState().language)),
    ];
    const onClick = ({ target, currentTarget }: Event): unknown =>
      target === currentTarget && showPanel(store, undefined);
    return html`<div
      class="placed menu screen-only"
      role="presentation"
      .style=${place}
      @click=${onClick}
    >
      ${renderMenuPanel(store, more)}
    </div>`;
  }

  private renderStreetButton(store: ZebraStore, place: string, isInert: boolean): TemplateResult {
    const state = store.getState();
    return html`<button
      type="button"
      part="button"
      class="placed button street-button screen-only"
      .style=${place}
      ?inert=${isInert}
      @click=${() => showPanel(store, 'street')}
    >
      <span
        >${icon(state.labels.isRing ? CircleDot : state.labels.isStreet ? House : Table2)}<span
          .textContent=${streetTitle(state)}
        ></span
      ></span>
      <small .textContent=${tally(state)}></small>
    </button>`;
  }

  private layoutOf(store: ZebraStore): FrameLayout {
    const state = store.getState();
    const size = this.box.size ?? UNMEASURED;
    const inputs = [store, size];
    if (this.fitted?.inputs.every((input, i) => input === inputs[i])) return this.fitted.layout;
    const clues = state.puzzle.clues.map(({ text }) => text);
    this.fitted = { inputs, layout: frameLayout(gridNeeds(state, size.fontFamily), clues, size) };
    return this.fitted.layout;
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    onGameKey(event, this.getStore());
    if (event.key !== 'Escape' || event.defaultPrevented || !this.leaveWindow()) return;
    event.preventDefault();
    event.stopPropagation();
  };

  /** The focus must not go on to a page that the game is covering. */
  private readonly onFocusOut = ({ relatedTarget }: FocusEvent): void => {
    if (relatedTarget) this.leaveWindow();
  };

  private leaveWindow(): boolean {
    const fillsWindow = this.getStore()?.getState().fillsWindow ?? false;
    if (fillsWindow) this.getStore()?.dispatch({ type: 'update', with: { fillsWindow: false } });
    return fillsWindow;
  }

  private refocus(): void {
    const opened = this.host.renderRoot.querySelector<HTMLElement>('.game-panel button, .way-back');
    if (opened) opened.focus({ preventScroll: true });
    else this.getStore()?.dispatch({ type: 'ask-focus', part: 'controls' });
  }
}

export function renderSolver(): TemplateResult {
  return html`<exact-cover-view class="inner screen-only" autoplay="on"></exact-cover-view>`;
}
