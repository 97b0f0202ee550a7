import { adoptStyles, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Problem } from '../../core/exact-cover/problem.js';
import { Timeline } from '../../core/exact-cover/timeline/timeline.js';
import { inLanguage } from '../../core/shared/language.js';
import { finish } from '../../core/shared/work.js';
import { readText, type Switch } from '../shared/attributes.js';
import { coverContext, type CoverStore } from '../shared/cover-context.js';
import { GameLink } from '../shared/game-link.js';
import { prefersStillness, Presence } from '../shared/presence.js';
import { nextTask } from '../shared/slices.js';
import { SourceElement, type Source, type SourceInputs } from '../shared/source-element.js';
import type { DetailOf, Events } from '../shared/events.js';
import { controls } from './controls.js';
import './events.js';
import { viewStyles } from './exact-cover-view.styles.js';
import { EXTRAS_ARRIVED, findExtras } from './extras.js';
import { answerTable, gameBar } from './game-report.js';
import { MatrixSheet } from './matrix-sheet.js';
import { matrixStyles } from './matrix-sheet.styles.js';
import { readModes, type Modes } from './modes.js';
import { narrate } from './narration.js';
import { CALM_SPEED, Pace } from './pace.js';
import { Player } from './player.js';
import { Reporter } from './reporter.js';
import type { Scene, Subject } from './scene.js';
import { WORDS } from './words.js';

/**
 * Knuth's Algorithm X, step by step, on a problem of its own or on the puzzle of a game. The
 * content may be DLX text, a 0/1 matrix or JSON, best inside a `<pre>`.
 *
 * @tag exact-cover-view
 *
 * @fires {CustomEvent<CoverStepDetail>} cover-step - The search has moved; at most once a frame, with the whole partial solution.
 * @fires {CustomEvent<CoverDoneDetail>} cover-done - The search has come to its end.
 * @fires {CustomEvent<null>} puzzle-ready - A problem is shown.
 * @fires {CustomEvent<PuzzleErrorDetail>} puzzle-error - The problem or an attribute cannot be used.
 *
 * @csspart card - The frame around everything.
 * @csspart matrix - The matrix, which scrolls.
 * @csspart sentence - What the last step did.
 * @csspart controls - The row of buttons.
 * @csspart button - Each button.
 * @csspart picture - The picture of the partial solution.
 * @csspart panel - Each of the other panels.
 * @csspart answer - Inside a game, the table of its answer.
 * @csspart error - The message that stands in for a view that cannot be shown.
 *
 * @cssproperty --puzzle-surface - The background.
 * @cssproperty --puzzle-text - The text.
 * @cssproperty --puzzle-accent - The 1s of the matrix, and the column at work.
 * @cssproperty --puzzle-good - Chosen rows and solutions.
 * @cssproperty --puzzle-bad - Dead ends and backtracks.
 * @cssproperty --puzzle-notice - Rows that a clue rules out.
 * @cssproperty --puzzle-radius - The rounding of corners.
 * @cssproperty --puzzle-font - The font family.
 * @cssproperty --puzzle-color-scheme - `light` or `dark`, in place of the reader's setting.
 */
export class ExactCoverView extends SourceElement<{ readonly subject?: Subject }> {
  static override styles = [SourceElement.styles, viewStyles, matrixStyles];

  /** The problem to show, as data or as text. */
  @property({ attribute: false }) problem?: Problem | string;
  /** `knuth`, `colors`, `queens-N`, `langford-N`, `pentominoes-6x10`, `sudoku-4` or `sudoku-9`. */
  @property() example?: string;
  /** The id of the game to show, when the view does not stand inside it. */
  @property() for?: string;
  /** Any of `picture code solutions tree links trace settings`. An example has its picture by default. */
  @property() panels?: string;
  /** Which column to branch on: the one with the `fewest` rows (the default), or the `leftmost`. */
  @property() rule?: 'fewest' | 'leftmost';
  /** End at the `first` solution (the default), or find `all`. */
  @property() solutions?: 'first' | 'all';
  /** Whether covered columns and removed rows `dim` (the default), or `fold` away. */
  @property() covered?: 'dim' | 'fold';
  /** `choose` lets the reader pick each column and row; `exercise` also hides the answers. */
  @property() mode?: 'watch' | 'choose' | 'exercise';
  /** Inside a game: its `compact` encoding (the default), or its `pure` one. */
  @property() encoding?: 'compact' | 'pure';
  /** The step to open at, or `end`. */
  @property({ attribute: 'start-at' }) startAt?: number | string;
  /** Steps a second, or `full`. The default is 1, and 3 inside a game. */
  @property() speed?: number | string;
  /** `off` makes a still figure. */
  @property() controls?: Switch;
  /** `on` lets the reader change the matrix before the first step. */
  @property() editable?: Switch;
  /** `on` plays as soon as the view is in sight, unless the reader asks for reduced motion. */
  @property() autoplay?: Switch;

  @state() private edited?: Subject;
  private modes: Modes = readModes({});
  private player?: Player;
  private playerKey?: string;
  private sheet?: MatrixSheet;
  private scene?: Scene;
  private hasExtraStyles = false;

  private readonly redraw = (): void => this.requestUpdate();
  private readonly pace = new Pace(this.redraw);
  private readonly link = new GameLink(this, coverContext);
  private readonly presence = new Presence(this, () => this.player?.wake());
  private readonly reporter = new Reporter({
    onStep: (detail) => this.fire('cover-step', detail),
    onDone: (detail) => this.fire('cover-done', detail),
    hasFocus: () => this.matches(':focus-within'),
  });

  /** The problem that is being shown. */
  get current(): Problem | undefined {
    return this.subject?.problem;
  }

  /** Runs the search; from the start, if it has ended. */
  play(): void {
    this.tell((player) => player.play());
  }

  /** Stops where it is. */
  pause(): void {
    this.tell((player) => player.pause());
  }

  /** Takes one step. */
  step(): void {
    this.tell((player) => player.move(1));
  }

  /** Goes back one step. */
  back(): void {
    this.tell((player) => player.move(-1));
  }

  /** Goes back to before the first step. */
  restart(): void {
    this.tell((player) => player.seek(0));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener(EXTRAS_ARRIVED, this.redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener(EXTRAS_ARRIVED, this.redraw);
    this.reporter.light();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    while (this.sheet?.isUnrolled === false) await this.sheet.unrolling;
    return super.getUpdateComplete();
  }

  protected readAttributes(): void {
    // An attribute that cannot be read leaves no scene, and so nothing that runs.
    this.scene = undefined;
    const modes = readModes(this);
    this.modes = findExtras() ? modes : { ...modes, mode: 'watch' };
  }

  protected sourceInputs(): SourceInputs {
    const example = readText(this.example);
    const { game } = this;
    const options = game
      ? [game.encodings, this.modes.encoding]
      : [example, this.for, findExtras()];
    return { property: ['problem', this.problem], isNamed: !!example, options };
  }

  protected async load(source: Source, signal: AbortSignal): Promise<{ subject?: Subject }> {
    const pure = this.modes.encoding === 'pure' && this.game?.encodings?.pure;
    if (pure) return { subject: await this.run(pure(), signal) };
    // Reading a problem and drawing it each get a task of their own.
    await nextTask();
    const subject = this.subjectOf(source);
    await nextTask();
    return { subject };
  }

  protected onLoad(): void {
    this.edited = this.player = undefined;
  }

  protected renderLoaded(): TemplateResult {
    const { subject, game } = this;
    const words = inLanguage(WORDS, this.language);
    if (!subject) {
      const note = this.awaitsGame ? '' : `${words.needsScript}\n${this.content.text}`;
      return html`<p class="card waiting lines" .textContent=${note}></p>`;
    }
    const scene = (this.scene = this.sceneOf(subject));
    const { timeline } = scene.player;
    const type = timeline.step?.type ?? 'start';
    const failing = ['dead-end', 'broken', 'backtrack'].includes(type);
    const extras = findExtras();
    const matrix = (): unknown => this.sheet?.render(scene);
    const legend = (['chosen', 'removed', 'ruled-out'] as const).map(
      (kind) => html`<i class=${kind}></i>${words.states[kind]}`,
    );
    return html`<div
      class="card view at-${type} ${failing ? 'failing' : ''} ${scene.hurried ? 'hurried' : ''}"
      part="card"
      lang=${words.lang}
    >
      ${game ? gameBar(scene, game) : nothing} ${extras?.stage(scene, matrix) ?? matrix()}
      ${subject.conditions ? html`<p class="legend" aria-hidden="true">${legend}</p>` : nothing}
      <p class="sentence" part="sentence">${narrate(timeline, scene)}</p>
      ${extras?.choices(scene)}
      ${this.modes.controls ? controls(scene, (speed) => (this.speed = speed < Infinity ? speed : 'full')) : nothing}
      ${answerTable(scene)} ${extras?.panels(scene)}
    </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const { scene, renderRoot } = this;
    const extras = findExtras();
    if (extras && !this.hasExtraStyles) {
      this.hasExtraStyles = true;
      adoptStyles(renderRoot as ShadowRoot, [...ExactCoverView.elementStyles, ...extras.styles]);
    }
    this.player?.wake();
    if (!scene || !this.isConnected) return this.reporter.light();
    this.sheet?.viewport.watch(renderRoot.querySelector('.matrix'));
    extras?.settle(renderRoot, scene);
    this.reporter.report(scene, this.game);
  }

  /** A game says for itself that it is ready, and a view that still waits for a script is not. */
  protected override fire<Name extends keyof Events>(name: Name, detail: DetailOf<Name>): void {
    if (name !== 'puzzle-ready' || (this.subject && !this.awaitsGame)) super.fire(name, detail);
  }

  private get isWatched(): boolean {
    return this.presence.isSeen && !!this.scene && !!this.sheet?.isUnrolled;
  }

  private get subject(): Subject | undefined {
    return this.edited ?? this.loaded?.subject;
  }

  /** A view with no source of its own belongs to the game around it, or to the one that it names. */
  private get awaitsGame(): boolean {
    const own = [this.problem, this.getAttribute('problem'), this.src, this.example];
    return !own.some(Boolean) && !this.content.text.trim() && !!(this.for || this.link.game);
  }

  private get game(): CoverStore | undefined {
    return this.awaitsGame ? this.link.game : undefined;
  }

  private subjectOf(source: Source): Subject | undefined {
    if (!this.awaitsGame) return findExtras()?.read(source, readText(this.example));
    return this.game?.encodings?.compact();
  }

  /** An order that comes before the problem has loaded is kept until it has. */
  private tell(order: (player: Player) => void): void {
    if (this.player) order(this.player);
    else void this.updateComplete.then(() => this.player && order(this.player));
  }

  private sceneOf(subject: Subject): Scene {
    const { modes, language } = this;
    const player = this.playerOf(subject);
    // A game's search is longer than a lesson's.
    player.speed = modes.speed ?? (this.game ? CALM_SPEED : 1);
    return {
      subject,
      player,
      modes,
      language,
      words: inLanguage(WORDS, language),
      hurried: this.pace.isHurried(player),
      pure: () => {
        const work = !this.edited && this.game?.encodings?.pure?.();
        return work ? finish(work).problem : (subject.pure ?? subject.problem);
      },
      choose: (name, value) => Object.assign(this, { [name]: value }),
      edit: (problem) => (this.edited = { problem }),
      announce: (text) => this.announce(text),
      redraw: this.redraw,
    };
  }

  /** A new problem, or a new way to search it, starts afresh. */
  private playerOf({ problem, conditions }: Subject): Player {
    const { rule, solutions, mode, startAt, autoplay } = this.modes;
    const key = [rule, solutions, mode, startAt, autoplay].join();
    if (this.player?.timeline.problem === problem && key === this.playerKey) return this.player;

    const timeline = new Timeline(problem, { conditions, rule, firstOnly: solutions === 'first' });
    const player = new Player(timeline, {
      isSeen: () => this.isWatched && timeline === this.player?.timeline,
      onChange: this.redraw,
    });
    if (this.sheet?.problem !== problem) {
      // A game's matrix comes at the press of a button, so it unrolls over a few frames.
      this.sheet = new MatrixSheet(problem, !!this.game, this.redraw);
    }
    if (!this.edited) {
      player.seek(startAt);
      if (autoplay && mode === 'watch' && !timeline.ended && !prefersStillness()) player.play();
    }
    this.playerKey = key;
    return (this.player = player);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'exact-cover-view': ExactCoverView;
  }
}
