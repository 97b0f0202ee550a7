import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { CircleHelp, LayoutGrid, Lightbulb } from 'lucide';
import { chapters } from '../../core/vitral/chapters/chapters.js';
import type { Level, RuleType } from '../../core/vitral/level.js';
import { RULE_TYPES } from '../../core/vitral/rules/kinds.js';
import { button } from '../shared/button.js';
import { ClockFace } from '../shared/game/clock-face.js';
import { controlStyles, historyButtons, soundButtons, winBanner } from '../shared/game/controls.js';
import type { Action } from '../shared/game/session.js';
import { inSlices } from '../shared/slices.js';
import { glassStyles } from './glass/glass.styles.js';
import { glyph } from './glass/glyph.js';
import { renderHelp, renderNewSymbols, sentences } from './panels/glossary.js';
import { renderChapters, renderEndless, titleOf, type Order } from './panels/menu.js';
import { renderReasons } from './panels/reasons.js';
import { Glide } from './play/glide.js';
import { Roving } from './play/keys.js';
import { Play } from './play/play.js';
import type { VitralSitting } from './play/sitting.js';
import { puzzleStyles } from './vitral-puzzle.styles.js';
import { VitralSource } from './vitral-source.js';
import type { Scene } from './window/scene.js';
import { measuresOf, renderTray, renderWindow } from './window/window.js';
import { windowStyles } from './window/window.styles.js';
import { wordsFor } from './words/words.js';

/**
 * Vitral, the stained-glass dice puzzle. The level comes from the first of `.puzzle`, `src`,
 * `chapter`, `seed` and the content. With none of them it is the campaign, or endless random
 * windows if `rows`, `cols` or `difficulty` is given.
 *
 * @tag vitral-puzzle
 * @attr {string} lang - `en` or `pt-BR`. Inherited from the page; changes the wording only.
 * @slot - A level in JSON, an `<exact-cover-view>` to show under the game, or both.
 * @fires {CustomEvent<null>} puzzle-ready - A level is shown, and `.current` has it.
 * @fires {CustomEvent<PuzzleMoveDetail>} puzzle-move - A move, an undo or a redo.
 * @fires {CustomEvent<PuzzleSolvedDetail>} puzzle-solved - The win, with `time` in ms, `moves` and `hints`.
 * @fires {CustomEvent<PuzzleErrorDetail>} puzzle-error - Bad input, with `message` and `problems`.
 * @csspart card - The box around the game.
 * @csspart title - The level's title.
 * @csspart window - The window, with its glyphs.
 * @csspart tray - The tray of dice.
 * @csspart panel - The help, the chapter picker, a new symbol's card and a hint's reasons.
 * @csspart button - Each button, other than the dice and glyphs.
 * @csspart clock - The clock.
 * @csspart banner - The news of a win.
 * @csspart error - The box that shows a fault.
 * @cssproperty --vitral-red - Red glass. The `--puzzle-*` properties of `<zebra-puzzle>` apply too.
 * @cssproperty --vitral-yellow - Yellow glass.
 * @cssproperty --vitral-green - Green glass.
 * @cssproperty --vitral-blue - Blue glass.
 * @cssproperty --vitral-purple - Purple glass.
 * @cssproperty --vitral-lead - The leading.
 */
export class VitralPuzzle extends VitralSource {
  static override styles: CSSResultGroup = [
    VitralSource.styles,
    controlStyles,
    glassStyles,
    windowStyles,
    puzzleStyles,
  ];

  @state() private panel?: 'menu' | 'help';
  @state() private order: Order = { rows: 3, cols: 4, difficulty: 'medium' };
  /** The endless window that a new one would replace, if there is work in it. */
  @state() private unfinished?: VitralSitting;

  private play?: Play;
  private thinking?: AbortController;
  private readonly clockFace = new ClockFace(this);
  private readonly roving = new Roving(this);
  private readonly glide = new Glide(this, () => this.play?.scene.position.places);

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.thinking?.abort();
  }

  protected override onLoad(sitting: VitralSitting | undefined): void {
    super.onLoad(sitting);
    this.thinking?.abort();
    this.play?.hand.hold();
    this.glide.forget();
    this.panel = undefined;
    // The first level is part of the page. Any later one is news.
    if (this.play && sitting) this.announce(this.headingOf(sitting.level).join(': '));
    this.play =
      sitting &&
      new Play(sitting, {
        words: () => wordsFor(this.language),
        litCondition: () => this.litCondition,
        say: (text) => this.announce(text),
        sound: (effect) => this.playSound(effect),
        think: (work) => inSlices(work, (this.thinking = new AbortController()).signal),
        onRelease: (die) => this.glide.remember(die),
        redraw: () => this.requestUpdate(),
      });
    if (!sitting?.savedPuzzle) return;
    const { rows, cols, difficulty = 'medium' } = sitting.level;
    this.order = { rows, cols, difficulty };
  }

  protected override readAttributes(): void {
    super.readAttributes();
    if (!this.features.solver && this.play?.solving) this.play.followSolver(undefined);
  }

  protected override onPlay(action?: Action): void {
    this.play?.onPlayed(action);
    const { level, session } = this.loaded ?? {};
    if (!level || !session?.isWon) return;
    this.journey.learn([
      ...this.newSymbols(level),
      ...(chapters.includes(level) ? [level.id] : []),
    ]);
  }

  protected override renderLoaded({ level, session }: VitralSitting): unknown {
    const { play } = this;
    if (!play) return nothing;
    const { scene, hand } = play;
    const { words } = scene;
    const phase = play.solving ? 'solving' : session.isWon ? 'won' : 'playing';
    const spoken = level.rules.filter((rule) => !('row' in rule));
    // The listeners serve the cells, dice and buttons inside, which have their own roles and keys.
    return html`<div class="card ${phase}" part="card">
      ${this.renderHeader(scene, play.sitting)} ${this.renderPanel(scene)}
      <div
        class="game"
        role="presentation"
        .style=${measuresOf(level)}
        @click=${play.onClick}
        @keydown=${this.onKey}
        @focusin=${this.roving.placeStops}
        @pointerdown=${hand.onPointerDown}
        @pointermove=${hand.onPointerMove}
        @pointerup=${hand.onPointerEnd}
        @pointercancel=${hand.onPointerEnd}
      >
        ${this.renderIntro(scene)}
        <div class="wall">${renderWindow(scene)}</div>
        <div class="bench">${this.renderBench(play, scene)}</div>
      </div>
      <div class="legend">${guard([level, words], () => sentences(spoken, level, words))}</div>
      <p id="keys" hidden>${words.keys}</p>
      <slot></slot>
    </div>`;
  }

  /** What stands under the window, or beside it. */
  private renderBench(play: Play, scene: Scene): TemplateResult {
    const { level, words } = scene;
    const { hint, solving, caption } = play;
    const { session } = play.sitting;
    const picture = caption.rule === undefined ? undefined : glyph(level.rules[caption.rule]);
    const isQuiet = session.isWon && !solving && !picture;
    const dice = session.isWon
      ? winBanner(session, words.game, this.renderOnward(scene))
      : renderTray(scene);
    const solver = html`<exact-cover-view
      class="screen-only"
      autoplay="on"
      speed="6"
      @cover-step=${this.onSolverStep}
    ></exact-cover-view>`;
    return html`<p class="caption screen-only" ?hidden=${isQuiet}>${picture}${caption.text}</p>
      ${solving ? nothing : dice} ${this.renderToolbar(play)} ${solving ? solver : nothing}
      ${hint?.type === 'forced' ? renderReasons(scene, hint) : nothing}`;
  }

  private renderHeader({ level, words }: Scene, { session }: VitralSitting): TemplateResult {
    const [eyebrow, title] = this.headingOf(level);
    const opener = (panel: 'menu' | 'help', label: string, icon: typeof LayoutGrid): unknown =>
      button(label, () => this.toggle(panel), {
        icon,
        iconOnly: true,
        expanded: this.panel === panel,
      });
    const menu = this.mode === 'campaign' ? words.chapters : words.game.newPuzzle;
    return html`<div class="header">
      <div>
        <p class="eyebrow">${eyebrow}</p>
        <p class="title" part="title">${title}</p>
        ${level.subtitle ? html`<p>${level.subtitle}</p>` : nothing}
      </div>
      <div class="toolbar">
        ${this.clockFace.render(session.clock, this.settings, words.game)}
        ${this.mode === 'single' ? nothing : opener('menu', menu, LayoutGrid)}
        ${opener('help', words.help, CircleHelp)}
      </div>
    </div>`;
  }

  private renderPanel({ level, words }: Scene): unknown {
    if (!this.panel) return nothing;
    if (this.panel === 'help') return renderHelp(words, () => (this.panel = undefined));
    const { order, unfinished } = this;
    const endless = {
      order,
      onOrder: (order: Order) => (this.order = order),
      onStart: () => this.goEndless(order),
      onResume: unfinished && (() => this.goEndless(unfinished)),
    };
    return html`<div class="panel" part="panel">
      ${
        this.mode === 'campaign'
          ? renderChapters(level, this.journey, words, (chapter) => this.goToChapter(chapter))
          : nothing
      }
      ${renderEndless(endless, words)}
    </div>`;
  }

  private renderIntro({ level, words }: Scene): unknown {
    const types = this.newSymbols(level);
    if (types.length === 0 || this.panel) return nothing;
    return renderNewSymbols(level, types, words, () => this.journey.learn(types));
  }

  private renderToolbar(play: Play): TemplateResult {
    const { session } = play.sitting;
    const { game, doIt } = play.scene.words;
    const { hints, solver, sound } = this.features;
    const hasDice = session.state.board.some((die) => die !== null);
    const restart = hasDice ? () => session.play('restart') : undefined;
    const hint = button(play.hintedMove ? doIt : game.hint, () => void play.pressHint(), {
      icon: Lightbulb,
      primary: Boolean(play.hintedMove),
      disabled: session.isWon,
    });
    const toggleSolver = (): void => play.followSolver(play.solving ? undefined : []);
    return html`<div class="toolbar">
      ${play.solving ? nothing : [historyButtons(session, game, restart), hints ? hint : nothing]}
      ${
        solver && (play.solving || !this.querySelector('exact-cover-view'))
          ? button(play.solving ? game.hideSolver : game.showSolver, toggleSolver)
          : nothing
      }
      ${sound ? html`<div class="toolbar">${soundButtons(this.settings, game)}</div>` : nothing}
    </div>`;
  }

  private renderOnward({ level, words }: Scene): unknown {
    if (this.mode === 'single') return nothing;
    const number = chapters.indexOf(level) + 1;
    const onward = (label: string, go: () => void): unknown => button(label, go, { primary: true });
    if (number === 0) return onward(words.game.newPuzzle, () => this.goEndless(this.order));
    if (number === chapters.length) return onward(words.endless, () => void this.toggle('menu'));
    return onward(words.nextChapter, () => this.goToChapter(number + 1));
  }

  private headingOf(level: Level): [eyebrow: string, title: string] {
    const words = wordsFor(this.language);
    const number = chapters.indexOf(level) + 1;
    const grade = level.difficulty ? ` · ${words.game.difficulties[level.difficulty]}` : '';
    const size = `${level.rows}×${level.cols}${grade}`;
    return [
      number ? words.chapterOf(number, chapters.length) : size,
      titleOf(level, words) || 'Vitral',
    ];
  }

  /** The campaign shows each symbol's card once. Any other level shows those in its `intro`. */
  private newSymbols(level: Level): RuleType[] {
    const isTaught = this.mode === 'campaign' && chapters.includes(level);
    return RULE_TYPES.filter(
      (type) =>
        (isTaught || level.intro?.includes(type)) &&
        level.rules.some((rule) => rule.type === type) &&
        !this.journey.knows(type),
    );
  }

  private async toggle(panel: 'menu' | 'help'): Promise<void> {
    const isOpening = this.panel !== panel;
    if (isOpening && panel === 'menu') {
      const last = this.loaded?.savedPuzzle ? this.loaded : await this.lastEndless();
      this.unfinished = last?.session.isUnderWay ? last : undefined;
    }
    this.panel = isOpening ? panel : undefined;
  }

  private onKey(event: KeyboardEvent): void {
    if (!event.altKey && (this.play?.onKey(event) || this.roving.move(event)))
      event.preventDefault();
  }

  private onSolverStep({ detail }: GlobalEventHandlersEventMap['cover-step']): void {
    if (this.play?.solving) this.play.followSolver(detail.rows);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'vitral-puzzle': VitralPuzzle;
  }
}
