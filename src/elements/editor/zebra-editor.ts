import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Findings } from '../../authoring/editor/findings.js';
import { isJson } from '../../authoring/editor/plain-text.js';
import { headlineOf, marksOf } from '../../authoring/editor/verdict.js';
import { fingerprint } from '../../core/shared/hash.js';
import type { PuzzleStorage } from '../../play/shared/saved-record.js';
import type { Work } from '../../core/shared/work.js';
import type { Ask } from '../../authoring/formalize/formalize.js';
import { formatChecked } from '../../core/zebra/checked-puzzle.js';
import { LIMITS, type Puzzle } from '../../core/zebra/puzzle.js';
import type { Switch } from '../../play/shared/attributes.js';
import { fire } from '../shared/events.js';
import { fieldStyles } from '../shared/fields.styles.js';
import { SaveController, unsavedNotice } from '../shared/save-controller.js';
import { MANUAL_SLOTS, SourceController, type Source } from '../shared/source-controller.js';
import { tableStyles } from '../shared/table.js';
import { announce, Widget } from '../shared/widget.js';
import { Draft, type DraftRecord } from './draft.js';
import type { PanelHost } from './panel-host.js';
import { AnswerForm } from './panels/answer-form.js';
import { AssistantPanel } from './panels/assistant.js';
import { ClueWriter } from './panels/clue-writer.js';
import { formStyles } from './panels/form.styles.js';
import { MeaningForm } from './panels/meaning-form.js';
import { NewPuzzlePanel } from './panels/new-puzzle.js';
import { panelStyles } from './panels/panels.styles.js';
import { Publisher } from './panels/publisher.js';
import { renderUnderstanding } from './panels/understanding.js';
import { renderVerdict } from './panels/verdict.js';
import { ReviewController } from './review-controller.js';
import { addressOf, startingText } from './starting-text.js';
import { TextBox, type Edit } from './text-box.js';
import { editorWords } from '../../authoring/editor/words.js';
import { editorStyles } from './zebra-editor.styles.js';

interface Opened {
  readonly original: string;
  readonly draft: DraftRecord;
}

/** These come from the games inside the editor, and are no business of the page. */
const GAME_EVENTS = [
  'puzzle-ready',
  'puzzle-move',
  'puzzle-hint',
  'puzzle-check',
  'puzzle-solved',
  'puzzle-error',
  'cover-step',
  'cover-done',
];

/**
 * Write a zebra puzzle in your own words, or have its clues written for your lists. Check it, play it,
 * and copy it out. The text starts as the first of `.puzzle`, `src` and the content, or else as an example.
 *
 * @tag zebra-editor
 * @attr {string} lang - `en`, `pt-BR`, `es` or `de`, for the controls. The reader reads English, and a puzzle in any other language plays by its answer.
 * @slot - The puzzle to start from, in English or JSON.
 * @fires {CustomEvent<null>} puzzle-ready - The editor has opened, or `.current` is a new puzzle.
 * @fires {CustomEvent<PuzzleErrorDetail>} puzzle-error - A bad attribute, `src` or `.puzzle`. Faults in the text are shown, not fired.
 * @fires {CustomEvent<PuzzleSaveErrorDetail>} puzzle-save-error - The draft could not be stored.
 * @csspart card - The box around the editor.
 * @csspart sheet - The box that holds the text.
 * @csspart diagnosis - The box with the faults, or the number of solutions.
 * @csspart publish - The buttons that copy and save the puzzle.
 * @csspart output - The box that shows what was copied.
 * @csspart button - Each button.
 * @csspart error - The box that shows a fault of the page's.
 */
export class ZebraEditor extends Widget {
  static override styles: CSSResultGroup = [
    Widget.styles,
    fieldStyles,
    tableStyles,
    editorStyles,
    panelStyles,
    formStyles,
  ];
  static override shadowRootOptions = MANUAL_SLOTS;

  /** The address of a file with the puzzle to start from. */
  @property() src?: string;
  /** The puzzle to start from: as data, or as text in English or JSON. */
  @property({ attribute: false }) puzzle?: Puzzle | string;
  /** Where the embed code loads the script from. By default, `zebra-player.js` beside the page. */
  @property({ attribute: 'script-url' }) scriptUrl?: string;
  /** The game page that links and iframes open. By default, `game.html` beside the page. */
  @property({ attribute: 'game-url' }) gameUrl?: string;
  /** `off` keeps no draft between visits. */
  @property() save?: Switch;
  /** Names the draft, in place of its page and position. */
  @property({ attribute: 'save-key' }) saveKey?: string;
  /** Keeps the draft in place of `localStorage`. */
  @property({ attribute: false }) storage?: PuzzleStorage;
  /** Asks a language model, as for `formalize`. With it, the assistant's loop takes one press. */
  @property({ attribute: false }) ask?: Ask;

  /** The last puzzle that played, checked. It is kept through a typing mistake, and so are its marks. */
  @state() private game?: string;

  /** The text is no longer the one that the editor opened with. */
  #hasChanged = false;
  #spokenHeadline?: string;
  #work = new AbortController();

  readonly #textBox = new TextBox(
    (edit) => this.#onEdit(edit),
    (pasted, replacesAll) => this.#newPuzzle.takePasted(pasted, replacesAll),
  );
  readonly #review = new ReviewController(this, (findings) => this.#onFindings(findings));
  readonly #saves = new SaveController(this);
  readonly #source: SourceController<Opened> = new SourceController(this, {
    limit: LIMITS.bytes,
    inputs: () => ({
      property: ['puzzle', this.puzzle],
      isNamed: false,
      options: this.#saves.readAttributes(),
    }),
    load: (source, signal) => this.#load(source, signal),
    onLoad: (opened) => this.#onLoad(opened),
  });
  readonly #host: PanelHost = {
    element: this,
    language: () => this.language,
    words: () => editorWords(this.language),
    text: () => this.#textBox.text,
    findings: () => this.#review.findings,
    goTo: (line) => this.#textBox.goTo(line),
    rewrite: (text, line) => this.#rewrite(text, line),
    amend: (text, line) => {
      if (this.#review.findings?.text === this.#textBox.text) this.#rewrite(text, line);
    },
    explain: (clue) => this.#form.open(clue),
    enterAnswer: (options) => this.#answerForm.open(options),
    undo: () => {
      this.#textBox.undo();
      this.#focusResults();
    },
    run: (work) => this.#runAlone(work),
    say: (text) => announce(this, text),
    scriptUrl: () => addressOf(this.scriptUrl, 'zebra-player.js'),
    gameUrl: () => addressOf(this.gameUrl, 'game.html'),
    settled: () => this.#review.settled(),
  };
  readonly #draft = new Draft(this.#host, this.#saves, (text) => this.#show(text, true));
  readonly #answerForm = new AnswerForm(this.#host);
  readonly #writer = new ClueWriter(this.#host);
  readonly #form = new MeaningForm(this.#host);
  readonly #assistant = new AssistantPanel(this.#host);
  readonly #newPuzzle = new NewPuzzlePanel(
    this.#host,
    () => this.#source.loaded?.original ?? '',
    (options) => this.#publisher.setOptions(options),
  );
  readonly #publisher = new Publisher(this.#host);

  /** The puzzle that the text amounts to, while it is one that plays, if only as on paper. */
  get current(): Puzzle | undefined {
    const { checked, parsed } = this.#review.findings ?? {};
    return this.#source.loaded && checked ? parsed?.puzzle : undefined;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#work.abort();
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    for (const type of GAME_EVENTS) root.addEventListener(type, (event) => event.stopPropagation());
    return root;
  }

  protected override renderInside(): unknown {
    return this.#source.render(() => this.#renderEditor());
  }

  /** A draft belongs to the text that it grew from, so a new source is never hidden by an old draft. */
  async #load(source: Source, signal: AbortSignal): Promise<Opened> {
    const original = await this.#source.run(startingText(source), signal);
    const origin = source.kind === 'text' ? source.text.replace(/\s+/g, '') : source;
    const key = this.#saves.keyByPlace('editor', fingerprint(origin));
    return { original, draft: await this.#draft.find(key) };
  }

  #onLoad(opened: Opened | undefined): void {
    this.#draft.follow(opened?.draft);
    this.#spokenHeadline = undefined;
    if (opened) this.#show(opened.draft.value?.text ?? opened.original);
  }

  #renderEditor(): TemplateResult {
    const { language, current, game } = this;
    const host = this.#host;
    const newPuzzle = this.#newPuzzle;
    const [words, findings] = [host.words(), host.findings()];
    const { text } = this.#textBox;
    const reading = findings?.reading.categories.length ? findings.reading : undefined;
    return html`<div class="card stack editor" part="card">
      <div class="stack writing">
        <div class="heading"><strong>${words.text}</strong>${newPuzzle.renderButton()}</div>
        ${newPuzzle.render()} ${this.#draft.render()}
        ${unsavedNotice(this.#saves.hasFailed, language)}
        ${this.#textBox.render(words, marksOf(findings))}
        <p class="aside screen-only">${words.howToWrite}</p>
      </div>
      <div class="stack results" tabindex="-1" aria-busy=${this.#review.isBusy}>
        ${guard([findings, language], () => keyed(findings, renderVerdict(host)))}
        ${this.#writer.render()} ${this.#publisher.render()}
        <details class="section screen-only" ?hidden=${!text.trim() || isJson(text)}>
          <summary>${words.assistant}</summary>
          ${this.#assistant.render(this.ask)}
        </details>
        <details class="section" open ?hidden=${!reading}>
          <summary>${words.understanding}</summary>
          ${guard([reading, language], () => (reading ? renderUnderstanding(host, reading) : nothing))}
        </details>
        <details class="section" open>
          <summary>${words.game}</summary>
          ${current ? nothing : html`<p class="aside vacant">${words.noGame}</p>`}
          ${game ? html`<zebra-puzzle save="off" .puzzle=${game} ?hidden=${!current}></zebra-puzzle>` : nothing}
        </details>
      </div>
      ${this.#form.render()} ${this.#answerForm.render()}
    </div>`;
  }

  async #runAlone<Result>(work: Work<Result>): Promise<Result | undefined> {
    this.#work.abort();
    const { signal } = (this.#work = new AbortController());
    return this.#source
      .run(work, signal)
      .catch((error) => (signal.aborted ? undefined : Promise.reject(error)));
  }

  #show(text: string, isFollowing = false): void {
    this.#textBox.show(text);
    this.#hasChanged = isFollowing;
    this.#review.start(this.#textBox.text);
    this.requestUpdate();
  }

  #rewrite(text: string, line?: number): void {
    this.#textBox.rewrite(text);
    // The line to go to must be drawn first.
    this.requestUpdate();
    this.performUpdate();
    if (line) this.#textBox.goTo(line);
    else this.#focusResults();
  }

  #focusResults(): void {
    this.renderRoot.querySelector<HTMLElement>('.results')?.focus({ preventScroll: true });
  }

  #onEdit(edit: Edit): void {
    this.#hasChanged = true;
    this.#draft.write(this.#textBox.text);
    this.#review.start(this.#textBox.text, { afterPause: edit !== 'inserted' });
    this.requestUpdate();
  }

  #onFindings(findings: Findings): void {
    const game = findings.checked && formatChecked(findings.checked);
    if (game && game !== this.game) {
      this.game = game;
      if (this.#hasChanged) fire(this, 'puzzle-ready', null);
    }
    this.#writer.onFindings(findings);
    const [headline, tone] = headlineOf(findings, this.#host.words());
    if (this.#hasChanged && tone !== 'quiet' && headline !== this.#spokenHeadline) {
      announce(this, (this.#spokenHeadline = headline));
    }
  }
}
