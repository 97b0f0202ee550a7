import { html, type PropertyValues } from 'lit';
import { KNUTH } from '../../core/exact-cover/boards/knuth.js';
import { MOST_BYTES } from '../../core/exact-cover/formats/limits.js';
import type { Problem, ProblemFormat } from '../../core/exact-cover/problem.js';
import { stepParts } from '../../core/exact-cover/timeline/step-parts.js';
import { wordsIn } from '../../language/registry.js';
import type { PuzzleStorage } from '../../play/shared/saved-record.js';
import { view as english } from '../../language/en/view.js';
import { readText, type Switch } from '../../play/shared/attributes.js';
import { coverContext, type CoverStore } from '../shared/cover-context.js';
import { FocusController } from '../shared/focus-controller.js';
import { GameLink } from '../shared/game-link.js';
import { SizeController } from '../shared/size-controller.js';
import {
  MANUAL_SLOTS,
  SourceController,
  type Source,
  type SourceInputs,
} from '../shared/source-controller.js';
import { announce, Widget } from '../shared/widget.js';
import { formats, panels } from './add-ons.js';
import type { GameReporter } from './game-report.js';
import { addStyles } from './add-styles.js';
import { card } from './card.js';
import { gameReport } from './game-add-on.js';
import { viewStyles } from './exact-cover-view.styles.js';
import { largeMatrix, MatrixController } from './matrix.js';
import { matrixStyles } from './matrix.styles.js';
import { Reporter } from './reporter.js';
import { SearchController } from './search-controller.js';
import { SentenceController } from './sentence.js';
import {
  WIDE,
  type Subject,
  type ViewExtension,
  type ViewModel,
  type ViewState,
} from './view-model.js';
import { readViewOptions, usesPanels, withoutPanels } from '../../play/exact-cover/view-options.js';

/** In a game the search starts by itself, so it leaves time to read each sentence. */
const GAME_SPEED = 0.5;
/** The width of `.ruler`, which is 10 em, at 16 px type. */
const RULER = 160;

/** The state that a step clears. */
const NEW_STEP: ViewState = {
  pointed: undefined,
  refusal: undefined,
  pressedTiles: undefined,
  pointerWrites: undefined,
  copy: undefined,
};

/**
 * Knuth's Algorithm X, step by step, on a problem of its own or on the puzzle of a game. The
 * content may be DLX text, a 0/1 matrix, sets, a sudoku, polyominoes or JSON, best inside a `<pre>`.
 * It fits one screen, or fills the height that the page gives it.
 *
 * @tag exact-cover-view
 *
 * @fires {CustomEvent<CoverStepDetail>} cover-step - The search has moved; at most once a frame, with the whole partial solution.
 * @fires {CustomEvent<CoverDoneDetail>} cover-done - The search has come to its end.
 * @fires {CustomEvent<null>} puzzle-ready - A problem is shown.
 * @fires {CustomEvent<PuzzleErrorDetail>} puzzle-error - The problem or an attribute cannot be used.
 * @fires {CustomEvent<PuzzleSaveErrorDetail>} puzzle-save-error - An exercise or an edit could not be saved.
 *
 * @csspart card - The frame around everything.
 * @csspart matrix - The matrix.
 * @csspart sentence - What the last step did.
 * @csspart controls - The row of buttons.
 * @csspart button - Each button.
 * @csspart picture - The board.
 * @csspart panel - Each of the other panels.
 * @csspart answer - Inside a game, the table of its answer.
 * @csspart error - The message that stands in for a view that cannot be shown.
 *
 * @cssproperty --cover-font-size - The size of the type, by which everything is scaled. By default it grows with the box.
 * @cssproperty --puzzle-surface - The background.
 * @cssproperty --puzzle-text - The text.
 * @cssproperty --puzzle-accent - The 1s of the matrix, and the column at work.
 * @cssproperty --puzzle-good - Chosen rows and solutions.
 * @cssproperty --puzzle-bad - Dead ends and backtracks.
 * @cssproperty --puzzle-notice - Rows that are removed or ruled out.
 * @cssproperty --puzzle-radius - The rounding of corners.
 * @cssproperty --puzzle-font - The font family.
 * @cssproperty --puzzle-color-scheme - `light` or `dark`, in place of the page's.
 */
export class ExactCoverView extends Widget {
  static override styles = [Widget.styles, viewStyles, matrixStyles];
  static override shadowRootOptions = MANUAL_SLOTS;
  /** Not by decorators, whose run-time code this element's script would have to carry. */
  static override properties = {
    problem: { attribute: false },
    src: {},
    format: {},
    example: {},
    for: {},
    panels: {},
    rule: {},
    solutions: {},
    covered: {},
    mode: {},
    encoding: {},
    startAt: { attribute: 'start-at' },
    speed: {},
    controls: {},
    editable: {},
    autoplay: {},
    save: {},
    saveKey: { attribute: 'save-key' },
    storage: { attribute: false },
    edited: { state: true },
    viewState: { state: true },
  };

  /** The problem to show, as data or as text. */
  problem?: Problem | string;
  /** The address of a file to show. */
  src?: string;
  /** What the text is: `dlx`, `matrix`, `sets`, `sudoku` or `polyomino`. The first three are recognised unasked. */
  format?: ProblemFormat;
  /** `knuth`, `colors`, `queens-N`, `langford-N`, `pentominoes-6x10`, `sudoku-4` or `sudoku-9`. */
  example?: string;
  /** The id of the game to show, when the view does not stand inside it. */
  for?: string;
  /** Any of `picture code solutions tree links trace settings`. An example, a sudoku and polyominoes have their picture by default. */
  panels?: string;
  /**
   * Which column to branch on: the one with the `fewest` rows, or the `leftmost`. `both` runs them side by side.
   * @default fewest
   */
  rule?: 'fewest' | 'leftmost' | 'both';
  /**
   * End at the `first` solution, or find `all`, as both rules side by side do by default.
   * @default first
   */
  solutions?: 'first' | 'all';
  /**
   * Whether covered columns and removed rows `dim`, or `fold` away.
   * @default dim
   */
  covered?: 'dim' | 'fold';
  /**
   * `choose` lets the reader pick each column and row; `exercise` also hides the answers. `build` writes the matrix down, row by row.
   * @default watch
   */
  mode?: 'watch' | 'choose' | 'exercise' | 'build';
  /**
   * Inside a game: its `compact` encoding, or its `pure` one.
   * @default compact
   */
  encoding?: 'compact' | 'pure';
  /**
   * The step to open at, or `end`.
   * @default 0
   */
  startAt?: number | string;
  /** Steps a second, or `full`. The default is 1, and 0.5 inside a game. */
  speed?: number | string;
  /**
   * `off` makes a still figure.
   * @default on
   */
  controls?: Switch;
  /**
   * `on` lets the reader change the matrix before the first step.
   * @default off
   */
  editable?: Switch;
  /**
   * `on` plays as soon as the view is in sight, unless the reader asks for reduced motion.
   * @default off
   */
  autoplay?: Switch;
  /**
   * `off` keeps an exercise and edits out of the browser's storage.
   * @default on
   */
  save?: Switch;
  /** A name for the save, in place of the page's address and the view's place on it. */
  saveKey?: string;
  /** Where an exercise and edits are saved, in place of `localStorage`. */
  storage?: PuzzleStorage;

  private edited?: Subject;
  private viewState: ViewState = {};
  #options = readViewOptions({});
  #model?: ViewModel;
  #extension?: ViewExtension;
  #gameReporter?: GameReporter;

  readonly #link = new GameLink(this, coverContext);
  readonly #source = new SourceController<{ readonly subject?: Subject }>(this, {
    limit: MOST_BYTES,
    noun: 'problem',
    inputs: () => this.#sourceInputs(),
    load: async (source, signal) => ({ subject: await this.#subjectOf(source, signal) }),
    onLoad: () => {
      this.edited = undefined;
      this.#search.startAfresh();
    },
    // A game says for itself that it is ready, and a view that still waits for a script is not.
    isReady: ({ subject }) => !!subject && !this.#awaitsGame,
  });
  readonly #search = new SearchController(this, () => !!this.#model);
  readonly #frame = new SizeController(this, '.frame');
  readonly #ruler = new SizeController(this, '.ruler');
  readonly #sentence = new SentenceController(this);
  readonly #matrix = new MatrixController(this, () => this.#model);
  readonly #reporter = new Reporter(this);

  constructor() {
    super();
    // A step may take away the control that has the focus. The next key would then turn the slide.
    new FocusController(this, () => this.focus());
  }

  /** The problem that is being shown. */
  get current(): Problem | undefined {
    return this.#subject?.problem;
  }

  /** Runs the search; from the start, if it has ended. */
  play(): void {
    this.#search.tell((player) => player.play());
  }

  /** Stops where it is. */
  pause(): void {
    this.#search.tell((player) => player.pause());
  }

  /** Takes one step. */
  step(): void {
    this.#search.tell((player) => player.step(1));
  }

  /** Goes back one step. */
  back(): void {
    this.#search.tell((player) => player.step(-1));
  }

  /** Goes back to before the first step. */
  restart(): void {
    this.#search.tell((player) => player.seek(0));
  }

  /** Takes the keyboard, so that the arrows and a clicker step. It does not scroll the page. */
  override focus(options?: FocusOptions): void {
    this.renderRoot
      ?.querySelector<HTMLElement>('.frame')
      ?.focus({ preventScroll: true, ...options });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    for (const type of ['beforeprint', 'afterprint']) addEventListener(type, this.#onPrint);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const type of ['beforeprint', 'afterprint']) removeEventListener(type, this.#onPrint);
    this.#gameReporter?.leave();
  }

  protected override willUpdate(): void {
    if (panels.module)
      this.#extension ??= new panels.module.PanelsController(this, () => this.#model);
  }

  /** This runs after the controllers have read the attributes and the source, and before `render`. */
  protected override update(changed: PropertyValues): void {
    const subject = this.#subject;
    const model = (this.#model =
      subject && !this.#source.error ? this.#modelOf(subject) : undefined);
    if (model) this.#sentence.write(model);
    super.update(changed);
  }

  protected renderInside(): unknown {
    return this.#source.render(() => {
      const model = this.#model;
      if (model)
        return html`${card(model, this.#matrix.render(model), !!this.#frame.size)}<slot></slot>`;
      const { needsScript } = wordsIn('view', english, this.language);
      const note = this.#awaitsGame ? '' : `${needsScript}\n${this.#source.content.text}`;
      return html`<p class="card waiting lines" .textContent=${note}></p>`;
    });
  }

  protected override updated(changed: PropertyValues): void {
    const asksAnew = ['panels', 'mode', 'rule', 'editable'].some((name) => changed.has(name));
    // Without its panels the view still runs.
    if (asksAnew && usesPanels(this.#options)) panels.load().catch(() => undefined);
    if (!this.#model || !this.isConnected) return this.#gameReporter?.leave();
    this.#gameReporter?.tell(this.#model);
    this.#reporter.report(this.#model, this.#sentence.text);
  }

  get #subject(): Subject | undefined {
    return this.edited ?? this.#source.loaded?.subject;
  }

  /** A view with no source of its own belongs to the game around it, or to the one that it names. */
  get #awaitsGame(): boolean {
    const own = [this.problem, this.getAttribute('problem'), this.src, this.example];
    return (
      !own.some(Boolean) && !this.#source.content.text.trim() && !!(this.for || this.#link.game)
    );
  }

  get #game(): CoverStore | undefined {
    return this.#awaitsGame ? this.#link.game : undefined;
  }

  #sourceInputs(): SourceInputs {
    const game = this.#game;
    const extension = this.#extension;
    const options = (this.#options = readViewOptions(this));
    extension?.readAttributes();
    const example = readText(this.example);
    return {
      property: ['problem', this.problem],
      isNamed: !!example,
      options: game
        ? [game.encodings, options.encoding]
        : [example, options.format, this.for, this.storage, this.saveKey, formats.isAvailable],
    };
  }

  /** Fetches the formats and the panels only if they are needed. Without formats there is no subject. */
  async #subjectOf(source: Source, signal: AbortSignal): Promise<Subject | undefined> {
    const { example } = this;
    const awaitsGame = this.#awaitsGame;
    const game = this.#game;
    const options = this.#options;
    const [reader, report] = await Promise.all([
      source.kind === 'default' ? undefined : formats.load(),
      awaitsGame && gameReport.load(),
      (usesPanels(options) || readText(example)) && panels.load(),
      (awaitsGame || source.kind !== 'default') && largeMatrix.load(),
    ]);
    if (report) {
      addStyles(this, report.styles);
      this.#gameReporter ??= new report.GameReporter();
    }
    if (awaitsGame) {
      const pure = options.encoding === 'pure' && game?.encodings?.pure;
      return pure ? this.#source.run(pure(), signal) : game?.encodings?.compact();
    }
    if (source.kind === 'default') return KNUTH;
    const subject = reader?.readExample(source, readText(example), options.format);
    if (subject?.board) await panels.load();
    return subject;
  }

  #modelOf(subject: Subject): ViewModel {
    const { language } = this;
    const game = this.#game;
    const extension = this.#extension;
    const before = this.#model;
    const options = extension?.optionsFor(subject, this.#options) ?? withoutPanels(this.#options);
    const player = this.#search.playerFor(subject, options, !!this.edited, extension);
    const timeline = player.track.shown;
    player.speed = options.speed ?? (game ? GAME_SPEED : 1);
    const scale = (this.#ruler.size?.width ?? RULER) / RULER;
    const { width = WIDE * scale, height = WIDE * scale } = this.#frame.size ?? {};
    const isNewStep = timeline !== before?.timeline || timeline.step !== before.step;
    if (isNewStep) this.viewState = { ...this.viewState, ...NEW_STEP };
    const hasPicture = !!subject.board || (!!readText(this.example) && !game);
    return {
      subject,
      game,
      player,
      timeline,
      step: timeline.step,
      parts: extension?.partsOf(player.track) ?? stepParts(timeline, options.mode !== 'exercise'),
      options,
      panels: extension ? (options.panels ?? (hasPicture ? ['picture'] : [])) : [],
      extension,
      state: this.viewState,
      scale,
      size: { width: width / scale, height: height / scale },
      language,
      words: wordsIn('view', english, language),
      setState: this.#setState,
      setOption: (name, value) => Object.assign(this, { [name]: value }),
      showEdited: (problem) => (this.edited = { problem }),
      announce: (text) => announce(this, text),
    };
  }

  readonly #setState = (changes: ViewState): void => {
    this.viewState = { ...this.viewState, ...changes };
  };

  readonly #onPrint = ({ type }: Event): void =>
    this.#setState({ isPrinting: type === 'beforeprint' });
}
