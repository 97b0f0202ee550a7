import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ArrowLeft } from 'lucide';
import type { Difficulty } from '../../core/shared/difficulty.js';
import { historyStep } from '../../play/shared/state.js';
import { wordsIn } from '../../language/registry.js';
import type { PuzzleStorage } from '../../play/shared/saved-record.js';
import type { Position } from '../../core/vitral/game.js';
import type { LoadedLevel } from '../../play/vitral/level-opener.js';
import type { Level } from '../../core/vitral/level.js';
import { announcementOf, finaleOf, headingOf } from './speech.js';
import type { VitralChange, VitralStore } from '../../play/vitral/store.js';
import { measuresOf } from './window/window-layout.js';
import { viewOf } from './window/window-view.js';
import { vitralWords } from '../../language/vitral/wording.js';
import { game as english, type GameWords } from '../../language/en/game.js';
import type { Switch } from '../../play/shared/attributes.js';
import { button } from '../shared/button.js';
import { frameStyles } from '../shared/frame.styles.js';
import {
  hintButton,
  menuButton,
  onGameKey,
  redoButton,
  showPanel,
  solverButton,
  undoButton,
} from '../shared/game/buttons.js';
import { ClockButton } from '../shared/game/clock-button.js';
import type { GameProgress } from '../../play/shared/state.js';
import { GameController } from '../shared/game/game-controller.js';
import { gameStyles } from '../shared/game/game.styles.js';
import { dailyPart, winSentence } from '../shared/game/messages.js';
import type { Effect } from '../shared/game/sound.js';
import { unsavedNotice } from '../shared/save-controller.js';
import { inSlices } from '../shared/slices.js';
import { MANUAL_SLOTS } from '../shared/source-controller.js';
import { announce, Widget } from '../shared/widget.js';
import { DragController } from './drag-controller.js';
import { glassStyles } from './glass/glass.styles.js';
import { GlideController } from './glide-controller.js';
import { actionOfKey } from './keys.js';
import { LazyPart } from './lazy-part.js';
import { LevelController } from './level-controller.js';
import { renderLegend } from './panels/glossary.js';
import { renderMessage } from './panels/message.js';
import { PanelController } from './panels/panel-controller.js';
import { panelStyles } from './panels/panels.styles.js';
import { TabStopController } from './tab-stop-controller.js';
import { puzzleStyles } from './vitral-puzzle.styles.js';
import { renderTray, renderWindow } from './window/window.js';
import { trayStyles } from './window/tray.styles.js';
import { windowStyles } from './window/window.styles.js';

/**
 * Vitral, the stained-glass dice puzzle. The level comes from the first of `.puzzle`, `src`,
 * `chapter`, `seed` and the content. With none of them it is the campaign, or endless random
 * windows if `rows`, `cols` or `difficulty` is given.
 *
 * @tag vitral-puzzle
 * @attr {string} lang - `en`, `pt-BR`, `es` or `de`. Inherited from the page; changes the wording only.
 * @slot - A level in JSON, an `<exact-cover-view>` to show under the game, or both.
 * @fires {CustomEvent<null>} puzzle-ready - A level is shown, and `.current` has it.
 * @fires {CustomEvent<PuzzleMoveDetail>} puzzle-move - A move, an undo or a redo, with the `dice` that moved.
 * @fires {CustomEvent<PuzzleSolvedDetail>} puzzle-solved - The win, with `time` in ms, `moves` and `hints`.
 * @fires {CustomEvent<PuzzleHintDetail>} puzzle-hint - A hint begins, with the count of `hints`.
 * @fires {CustomEvent<PuzzleSaveErrorDetail>} puzzle-save-error - The storage has begun to refuse writes.
 * @fires {CustomEvent<PuzzleErrorDetail>} puzzle-error - Bad input, with `message` and `problems`.
 * @csspart card - The box around the game.
 * @csspart header - The title and what stands with it, above the game.
 * @csspart advice - A hint.
 * @csspart title - The level's title.
 * @csspart window - The window, with its symbols.
 * @csspart tray - The tray of dice.
 * @csspart panel - The menu, the help, the chapter picker and a new symbol's card.
 * @csspart button - Each button, other than the dice and symbols.
 * @csspart clock - The clock.
 * @csspart banner - The win.
 * @csspart error - The box that shows a fault.
 * @cssproperty --vitral-red - Red glass.
 * @cssproperty --vitral-yellow - Yellow glass.
 * @cssproperty --vitral-green - Green glass.
 * @cssproperty --vitral-blue - Blue glass.
 * @cssproperty --vitral-purple - Purple glass.
 * @cssproperty --vitral-lead - The lead between the panes.
 */
export class VitralPuzzle extends Widget {
  static override shadowRootOptions = MANUAL_SLOTS;
  /** Not by decorators, whose run-time code this element's script would have to carry. */
  static override properties = {
    puzzle: { attribute: false },
    src: {},
    chapter: {},
    seed: {},
    timezone: {},
    rows: {},
    cols: {},
    difficulty: {},
    sound: {},
    save: {},
    saveKey: { attribute: 'save-key' },
    solver: {},
    hints: {},
    storage: { attribute: false },
  };
  static override styles: CSSResultGroup = [
    Widget.styles,
    frameStyles,
    gameStyles,
    glassStyles,
    windowStyles,
    trayStyles,
    panelStyles,
    puzzleStyles,
  ];

  /** A level, as an object or as JSON text. */
  puzzle?: Level | string;
  /** The address of a level in JSON. */
  src?: string;
  /** One chapter alone, from 1 to 13. */
  chapter?: number | string;
  /** Any text names one generated level for good; `daily` gives a new one each day. */
  seed?: string | number;
  /** Where the day of a daily level begins: `local`, or a name such as `Europe/Lisbon`. UTC by default. */
  timezone?: string;
  /** The rows of a generated level, from 2 to 5. It needs six cells at least, so not 2×2. */
  rows?: number | string;
  /** The columns of a generated level, from 2 to 5. It needs six cells at least, so not 2×2. */
  cols?: number | string;
  /** The difficulty of a generated level; for a daily one also `weekly`. */
  difficulty?: Difficulty | 'weekly';
  /** `on` gives sound effects and a tune, each with its own mute. */
  sound?: Switch;
  /** `off` keeps nothing between visits. */
  save?: Switch;
  /** Names the save of a random puzzle, in place of its page and position. */
  saveKey?: string;
  /** `off` takes away "Show solver". */
  solver?: Switch;
  /** `off` takes away the hints. */
  hints?: Switch;
  /** Keeps progress and settings in place of `localStorage`. */
  storage?: PuzzleStorage;

  readonly #game: GameController<LoadedLevel> = new GameController<LoadedLevel>(this, {
    name: 'vitral',
    noLights: {},
    findHint: async ({ level, store, solution }, signal) => {
      const [{ adviceFor }] = await Promise.all([
        import('../../play/vitral/hint.js'),
        this.#hintMarks.load(),
      ]);
      return inSlices(adviceFor(level, store.getState().board, solution, this.language), signal);
    },
    moved: ({ level }, { before, after }) => {
      const [from, to] = [before, after].map(({ board }) => (board as Position).places);
      const dice = level.dice.map((die, piece) => ({ die, from: from[piece], to: to[piece] }));
      return { dice: dice.filter(({ from, to }) => from !== to) };
    },
    loadMenu: () => this.#panels.menu.load(),
    loadEncoder: async () => {
      const { encodingOf } = await import('../../language/vitral/encoding.js');
      return ({ level }, lang) => ({ compact: () => encodingOf(level, vitralWords(lang)) });
    },
    reload: () => this.#levels.source.reload(),
  });
  readonly #levels = new LevelController(this, this.#game, (loaded) => this.#onLoad(loaded));
  readonly #panels = new PanelController(this, this.#levels);
  readonly #hintMarks = new LazyPart(this, () => import('./window/hint-marks.js'));
  readonly #ending = new LazyPart(this, () => import('./panels/ending.js'));
  readonly #clock = new ClockButton(this, () => this.#store);
  readonly #tabStops = new TabStopController(this);
  readonly #glide = new GlideController(
    this,
    () => this.#store && viewOf(this.#store.getState(), this.language).position.places,
  );
  readonly #drag = new DragController(
    this,
    () => this.#store,
    (die) => this.#glide.remember(die),
  );
  #unsubscribe?: () => void;

  /** The level that is being shown. */
  get current(): Level | undefined {
    return this.#levels.source.loaded?.level;
  }

  /** How far the player has come: `solved`, `time` in ms, `moves` and `hints`. */
  get progress(): GameProgress {
    return this.#game.progress;
  }

  protected override renderInside(): unknown {
    return this.#levels.source.render(({ store }) => this.#renderGame(store));
  }

  get #store(): VitralStore | undefined {
    return this.#levels.source.loaded?.store;
  }

  get #gameWords(): GameWords {
    return wordsIn('game', english, this.language);
  }

  #renderGame(store: VitralStore): TemplateResult {
    const drag = this.#drag;
    const game = this.#gameWords;
    const state = store.getState();
    const view = { ...viewOf(state, this.language), hintMarks: this.#hintMarks.module };
    const { level, words } = view;
    const [eyebrow, title] = headingOf(level, words, game);
    const isSolving = state.panel === 'solver';
    const isCovered = state.panel !== undefined && !isSolving;
    const phase = isSolving ? 'solving' : state.isWon ? 'won' : 'playing';
    // The listeners serve the cells, dice and buttons inside, which have their own roles and keys.
    return html`<div class="card framed ${phase}" part="card">
        <div class="header" part="header">
          <p class="title" part="title" .textContent=${title}></p>

          <p class="eyebrow" .textContent=${eyebrow}></p>
          ${dailyPart('date', store, game)}
          ${level.subtitle ? html`<p class="subtitle" .textContent=${level.subtitle}></p>` : nothing}
        </div>
        <div class="frame">
          <div
            class="game"
            role="presentation"
            .style=${measuresOf(level)}
            @click=${drag.onClick}
            @keydown=${this.#onKey}
            @focusin=${this.#tabStops.placeStops}
            @pointerdown=${drag.onPointerDown}
            @pointermove=${drag.onPointerMove}
            @pointerup=${drag.onPointerEnd}
            @pointercancel=${drag.onPointerEnd}
          >
            <div class="message-area screen-only" ?inert=${isCovered}>
              ${renderMessage(store, view, game, this.#panels)}
              ${unsavedNotice(state.isUnsaved, this.language)}
            </div>
            <div class="window-area" ?inert=${isCovered}>${renderWindow(view)}</div>
            <div class="tray-area" ?inert=${isCovered}>
              ${isSolving ? html`<exact-cover-view class="inner screen-only" autoplay="on"></exact-cover-view>` : renderTray(view)}
              ${phase === 'won' ? this.#renderEnding(store) : nothing}
            </div>
            <div class="controls screen-only">${this.#renderControls(store)}</div>
            ${isCovered ? html`<div class="panel-area">${this.#panels.render(store, words, game)}</div>` : nothing}
          </div>
        </div>
        <div class="legend">${guard([level, words], () => renderLegend(level, words))}</div>
        <p id="keys" hidden .textContent=${words.keys}></p>
      </div>
      <slot></slot>`;
  }

  #renderControls(store: VitralStore): unknown {
    const game = this.#gameWords;
    const { panel, features } = store.getState();
    if (panel === 'solver') {
      const hide = (): void => showPanel(store, undefined);
      return button(game.hideSolver, hide, { icon: ArrowLeft, kind: 'way-back' });
    }
    return html`${undoButton(store, game)} ${redoButton(store, game)}
    ${features.hints ? hintButton(store, game) : nothing} ${this.#clock.render(game)}
    ${this.#renderSolverButton(store)} ${menuButton(store, game)}`;
  }

  /** A view that the author has put inside the element is there to be seen already. */
  #renderSolverButton(store: VitralStore): unknown {
    return this.querySelector('exact-cover-view') ? nothing : solverButton(store, this.#gameWords);
  }

  #renderEnding(store: VitralStore): unknown {
    return this.#ending.wanted?.renderEnding({
      state: store.getState(),
      known: this.#levels.campaign.known,
      words: vitralWords(this.language),
      locale: this.#gameWords.locale,
      solverButton: this.#renderSolverButton(store),
    });
  }

  #onLoad(loaded: LoadedLevel | undefined): void {
    // The first level is part of the page. Any later one is news.
    if (this.#unsubscribe && loaded)
      announce(
        this,
        headingOf(loaded.level, vitralWords(this.language), this.#gameWords).join(': '),
      );
    this.#unsubscribe?.();
    this.#game.open(loaded);
    this.#glide.forget();
    if (loaded) this.#panels.onLoad(loaded);
    this.#unsubscribe = loaded?.store.subscribe((change) => this.#onChange(change));
  }

  #onChange(change: VitralChange): void {
    const { action, before, after } = change;
    const hasMoved = historyStep(change) !== undefined;
    if (hasMoved && after.isWon) {
      const { campaign } = this.#levels;
      campaign.noteWin(after.level);
      const finale = finaleOf(after.level, campaign.known, vitralWords(this.language));
      return announce(this, `${winSentence(after, this.#gameWords)} ${finale}`.trim());
    }
    if (hasMoved) this.#game.sound.play(effectOf(before.board, after.board));
    else if (action.type === 'tap') this.#game.sound.play('tick');
    const text = announcementOf(change, viewOf(after, this.language), this.#gameWords);
    if (text) announce(this, text);
  }

  #onKey(event: KeyboardEvent): void {
    const store = this.#store;
    const action = store && actionOfKey(event, store.getState());
    if (action) store.dispatch(action);
    if (action || (!event.altKey && this.#tabStops.move(event))) event.preventDefault();
    onGameKey(event, store);
  }
}

function effectOf(before: Position, after: Position): Effect {
  const faults = ({ judgements }: Position): number =>
    judgements.flatMap((one) => one.cells).length;
  const gaps = ({ board }: Position): number => board.filter((die) => die === null).length;
  if (faults(after) > faults(before)) return 'wrong';
  return gaps(after) > gaps(before) ? 'lift' : 'place';
}
