import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { CircleDot, Grid3x3, House, Table2 } from 'lucide';
import type { ZebraChange, ZebraStore } from '../../../play/zebra/state.js';
import { wordsFor } from '../../../language/zebra/game-words.js';
import { button } from '../../shared/button.js';
import { FocusController } from '../../shared/focus-controller.js';
import { onGameKey, showPanel, solverButton } from '../../shared/game/buttons.js';
import { ClockButton } from '../../shared/game/clock-button.js';
import { SizeController } from '../../shared/size-controller.js';
import type { Widget } from '../../shared/widget.js';
import { renderMessage, renderNotes } from '../controls/message.js';
import { renderMenuPanel, windowButton } from '../controls/panels.js';
import { frameMode } from '../layout/frame-mode.js';
import { staircaseProperties, UNMEASURED } from '../layout/grid-fit.js';
import { staircaseOf } from '../layout/staircase.js';
import { renderStory } from './page.js';

/** With this many houses a puzzle opens on its street, until the player has chosen. */
const MANY_HOUSES = 5;
/** A header that is lower than this, in pixels, is no place to scroll through a story. */
const LEAST_HEADER = 120;

/** Draws a whole game in a frame of one size, when the author gives no layout. */
export class FrameController implements ReactiveController {
  readonly #boxes: Record<'layout' | 'stage' | 'header' | 'headerText', SizeController>;
  readonly #clock: ClockButton;
  /** The game whose win has brought up its finished street. */
  #finished?: ZebraStore;
  #timed?: ZebraStore;

  constructor(
    private readonly host: Widget,
    private readonly getStore: () => ZebraStore | undefined,
  ) {
    this.#boxes = {
      layout: new SizeController(host, '.layout'),
      stage: new SizeController(host, '.stage'),
      header: new SizeController(host, '.framed > .header'),
      headerText: new SizeController(host, '.framed .header-text'),
    };
    this.#clock = new ClockButton(host, () =>
      getStore()?.getState().panel === 'menu' ? getStore() : undefined,
    );
    new FocusController(host, () => this.#refocus());
    host.addEventListener('keydown', this.#onKey);
    host.addEventListener('focusout', this.#onFocusOut);
    host.addController(this);
  }

  onChange(store: ZebraStore, { before, after }: ZebraChange): void {
    if (after.isWon !== before.isWon) this.#finished = after.isWon ? store : undefined;
  }

  hostUpdated(): void {
    this.#timeSolverAtWin();
    // The top layer is over everything, and outside any slide's transform.
    const layout = this.host.renderRoot.querySelector<HTMLElement>('.layout[popover]');
    if (layout?.isConnected) layout.togglePopover(true);
  }

  render(store: ZebraStore): TemplateResult {
    const state = store.getState();
    const { panel, fillsWindow, labels, settings, language } = state;
    const stairs = staircaseOf(labels);
    const stage = this.#boxes.stage.size ?? UNMEASURED;
    const isWide = stage.width < (this.#boxes.layout.size?.width ?? 0);
    const { grid, clues, corner } = frameMode(stairs, stage, isWide);
    const hasBoth = corner !== undefined && clues !== 'corner';
    const showsStreet =
      (this.#finished === store && !hasBoth) ||
      (settings.street ?? (labels.size >= MANY_HOUSES && !hasBoth));
    const board = panel === 'solver' ? 'solver' : showsStreet ? 'street' : 'grid';
    const hasCorner = board === 'grid' && (corner !== undefined || clues === 'beside');
    const hasMenu = panel === 'menu' || panel === 'new-puzzle' || panel === 'calendar';
    const isUnderMenu = hasMenu && !isWide;
    const story = this.#isHeaderCut ? renderStory(state) : undefined;
    return html`<div class="frame">
      <div
        class="layout shows-${board} ${hasCorner ? `has-corner clues-${clues}` : ''} ${story ? 'has-story' : ''}"
        .style=${staircaseProperties(stairs, grid, corner)}
        popover=${fillsWindow ? 'manual' : nothing}
      >
        <div class="stage"></div>
        <div class="side" ?inert=${hasMenu}>
          <zebra-clues
            class="inner ${isWide || hasCorner ? '' : 'under'}"
            exportparts="list, clue"
            .preface=${story}
          ></zebra-clues>
          <div class="messages screen-only">${renderNotes(store)} ${renderMessage(store)}</div>
        </div>
        <zebra-grid
          class="inner ${hasCorner ? 'has-corner' : ''}"
          exportparts="grid, cell, map, caption"
          .givenFit=${grid}
          ?inert=${board !== 'grid' || isUnderMenu}
        ></zebra-grid>
        ${board === 'solver' ? guard([store], renderSolver) : nothing}
        ${
          board !== 'grid' || hasBoth
            ? html`<zebra-street
                class="inner screen-only ${board === 'street' ? 'board' : 'corner'}"
                exportparts="house, room"
                ?inert=${isUnderMenu}
              ></zebra-street>`
            : nothing
        }
        <div class="foot screen-only">
          <div class="views">
            ${this.#renderSwitch(store, showsStreet)} ${solverButton(store, wordsFor(language))}
          </div>
          <zebra-controls class="inner" exportparts="button, clock"></zebra-controls>
        </div>
        ${hasMenu ? this.#renderMenu(store) : nothing}
      </div>
    </div>`;
  }

  /** The page has given the game a height that leaves its header too little. */
  get #isHeaderCut(): boolean {
    const [room, text] = [this.#boxes.header.size, this.#boxes.headerText.size];
    return Boolean(room && text && room.height < Math.min(text.height - 1, LEAST_HEADER));
  }

  /** The button that changes between the grid and the street. It is named for where it leads. */
  #renderSwitch(store: ZebraStore, showsStreet: boolean): TemplateResult {
    const { labels, panel, language } = store.getState();
    const street = labels.isRing ? 'table' : labels.isStreet ? 'street' : 'answers';
    const view = showsStreet ? 'grid' : street;
    const change = (): void => {
      this.#finished = undefined;
      if (panel) showPanel(store, undefined);
      store.dispatch({ type: 'set', setting: 'street', isOn: !showsStreet });
    };
    const icon = { grid: Grid3x3, street: House, table: CircleDot, answers: Table2 }[view];
    return button(wordsFor(language).views[view], change, { icon, kind: 'view-switch' });
  }

  #renderMenu(store: ZebraStore): TemplateResult {
    const more = [
      windowButton(store, false),
      this.#clock.render(wordsFor(store.getState().language)),
    ];
    const onClick = ({ target, currentTarget }: Event): unknown =>
      target === currentTarget && showPanel(store, undefined);
    return html`<div class="menu screen-only" role="presentation" @click=${onClick}>
      ${renderMenuPanel(store, more)}
    </div>`;
  }

  #timeSolverAtWin(): void {
    const store = this.getStore();
    const state = store?.getState();
    if (!store || store === this.#timed || !state?.isWon || !state.features.solver) return;
    this.#timed = store;
    // If the code does not arrive, the ending stands without the time.
    import('./solver-time.js').then(({ timeSolver }) => timeSolver(store)).catch(() => undefined);
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    onGameKey(event, this.getStore());
    if (event.key !== 'Escape' || event.defaultPrevented || !this.#leaveWindow()) return;
    event.preventDefault();
    event.stopPropagation();
  };

  /** The focus must not go on to a page that the game is covering. */
  readonly #onFocusOut = ({ relatedTarget }: FocusEvent): void => {
    if (relatedTarget) this.#leaveWindow();
  };

  #leaveWindow(): boolean {
    const fillsWindow = this.getStore()?.getState().fillsWindow ?? false;
    if (fillsWindow) this.getStore()?.dispatch({ type: 'update', with: { fillsWindow: false } });
    return fillsWindow;
  }

  #refocus(): void {
    const opened = this.host.renderRoot.querySelector<HTMLElement>('.game-panel button, .way-back');
    if (opened) opened.focus({ preventScroll: true });
    else this.getStore()?.dispatch({ type: 'ask-focus', part: 'controls' });
  }
}

export function renderSolver(): TemplateResult {
  return html`<exact-cover-view class="inner screen-only" autoplay="on"></exact-cover-view>`;
}
