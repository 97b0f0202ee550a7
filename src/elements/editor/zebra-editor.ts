import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { fingerprint } from '../../core/shared/hash.js';
import type { Puzzle } from '../../core/zebra/puzzle.js';
import { readSwitch, readText, type Switch } from '../shared/attributes.js';
import { button } from '../shared/button.js';
import { controlStyles } from '../shared/game/controls.js';
import { placeOf } from '../shared/game/save.js';
import type { PuzzleStorage } from '../shared/game/shelf.js';
import { SourceElement, type Source, type SourceInputs } from '../shared/source-element.js';
import { Choices } from './panels/choices.js';
import { DraftController } from './draft-controller.js';
import { addressOf, startingText } from './starting-text.js';
import { NewPuzzlePanel } from './panels/new-puzzle.js';
import { renderUnderstanding } from './panels/understanding.js';
import { headlineOf, renderVerdict } from './panels/verdict.js';
import { panelStyles } from './panels/panels.styles.js';
import { Publisher } from './panels/publisher.js';
import { isPlayable, type Findings } from '../../core/editor/findings.js';
import { ReviewController } from './review-controller.js';
import { TextBox, type Edit, type LineMark } from './text-box.js';
import { editorWordsFor } from './words/words.js';
import type { PanelHost } from './panel-host.js';
import { editorStyles } from './zebra-editor.styles.js';

interface Opened {
  readonly original: string;
  readonly key: string;
  readonly draft?: string;
}

/** These come from the games inside the editor, and are no business of the page. */
const GAME_EVENTS = [
  'puzzle-ready',
  'puzzle-move',
  'puzzle-solved',
  'puzzle-error',
  'cover-step',
  'cover-done',
];

/**
 * Write a zebra puzzle in plain English, see how it was read and what it lacks, play it, and copy
 * it out. The text starts as the first of `.puzzle`, `src` and the content, or else as an example.
 *
 * @tag zebra-editor
 * @attr {string} lang - `en` or `pt-BR`, for the controls. Puzzles are written in English.
 * @slot - The puzzle to start from, in English or JSON.
 * @fires {CustomEvent<null>} puzzle-ready - The editor has opened, or `.current` is a new puzzle.
 * @fires {CustomEvent<PuzzleErrorDetail>} puzzle-error - A bad attribute, `src` or `.puzzle`. Faults in the text are shown, not fired.
 * @csspart card - The box around the editor.
 * @csspart sheet - The text with its line numbers.
 * @csspart diagnosis - The box with the faults, or the number of solutions.
 * @csspart output - The box that shows what was copied.
 * @csspart button - Each button.
 * @csspart error - The box that shows a fault of the page's.
 */
export class ZebraEditor extends SourceElement<Opened> {
  static override styles: CSSResultGroup = [
    SourceElement.styles,
    controlStyles,
    editorStyles,
    panelStyles,
  ];

  /** The puzzle to start from: as data, or as text in English or JSON. */
  @property({ attribute: false }) puzzle?: Puzzle | string;
  /** Where the embed code loads the script from. By default, `zebra-puzzle.js` beside the page. */
  @property({ attribute: 'script-url' }) scriptUrl?: string;
  /** The game page that links and iframes open. By default, `game.html` beside the page. */
  @property({ attribute: 'game-url' }) gameUrl?: string;
  /** `off` keeps no draft between visits. */
  @property() save?: Switch;
  /** Names the draft, in place of its page and position. */
  @property({ attribute: 'save-key' }) saveKey?: string;
  /** Keeps the draft in place of `localStorage`. */
  @property({ attribute: false }) storage?: PuzzleStorage;

  /** The last puzzle that played. It outlasts a slip of the pen, and so does the game at it. */
  @state() private game?: Puzzle;
  /** What was written here before a draft from elsewhere took its place. */
  @state() private displaced?: string;

  /** The text is no longer the one that the editor opened with. */
  private hasChanged = false;
  private ownText?: string;
  private spokenHeadline?: string;
  private work = new AbortController();

  private readonly textBox = new TextBox(
    (edit) => this.onEdit(edit),
    () => this.choices.write(),
  );
  private readonly review = new ReviewController(this, (findings) => this.onFindings(findings));
  private readonly draft = new DraftController(
    this,
    () => (readSwitch('save', this.save, true) ? (this.storage ?? localStorage) : undefined),
    (text) => this.onDraftElsewhere(text),
  );
  private readonly host = this.makePanelHost();
  private readonly choices: Choices = new Choices(this.host, this.textBox);
  private readonly publisher = new Publisher(this.host);
  private readonly starter = new NewPuzzlePanel(this.host, {
    text: () => this.textBox.text,
    original: () => this.loaded?.original,
    replace: (text) => this.rewrite(text, 1),
    run: async (work) => {
      this.work.abort();
      const { signal } = (this.work = new AbortController());
      const text = await this.run(work, signal).catch((error) =>
        signal.aborted ? undefined : Promise.reject(error),
      );
      this.progress = undefined;
      return text;
    },
  });

  /** The puzzle that the text amounts to, while it is one that plays. */
  get current(): Puzzle | undefined {
    return this.loaded && isPlayable(this.review.findings) ? this.game : undefined;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.work.abort();
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    for (const type of GAME_EVENTS) root.addEventListener(type, (event) => event.stopPropagation());
    return root;
  }

  protected override readAttributes(): void {
    readSwitch('save', this.save, true);
  }

  protected override sourceInputs(): SourceInputs {
    return {
      property: ['puzzle', this.puzzle],
      isNamed: false,
      options: [this.storage, this.saveKey],
    };
  }

  /** A draft belongs to the text that it grew from, so a new source is never hidden by an old draft. */
  protected override async load(source: Source, signal: AbortSignal): Promise<Opened> {
    const original = await this.run(startingText(source), signal);
    const origin = source.kind === 'text' ? source.text.replace(/\s+/g, '') : source;
    const key = `editor:${readText(this.saveKey) ?? placeOf(this)}:${fingerprint(origin)}`;
    return { original, key, draft: await this.draft.read(key) };
  }

  protected override onLoad(opened: Opened | undefined): void {
    this.draft.keepUnder(opened?.key);
    this.ownText = this.displaced = this.spokenHeadline = undefined;
    if (opened) this.show(opened.draft ?? opened.original);
  }

  /** `updateComplete` also waits for the diagnosis. */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.review.settled();
    return super.getUpdateComplete();
  }

  protected override renderLoaded(): TemplateResult {
    const { host, starter, displaced, language, current, game } = this;
    const { words, findings } = host;
    const reading = findings?.reading.categories.length ? findings.reading : undefined;
    return html`<div class="card editor" part="card">
      <div class="writing">
        <div class="heading"><strong>${words.text}</strong>${starter.renderButton()}</div>
        ${starter.render()}
        ${
          displaced === undefined
            ? nothing
            : html`<div class="heading warning">
                ${words.changedElsewhere}
                ${button(words.bringBack, () => this.rewrite(displaced, 1))}
              </div>`
        }
        ${this.textBox.render(words, marksOf(findings))}
        <p class="aside screen-only">${words.howToWrite}</p>
      </div>
      <div class="results" aria-busy=${this.review.isBusy}>
        ${guard([findings, language], () => renderVerdict(host))} ${this.choices.render()}
        <div class="publish screen-only" role="group" aria-label=${words.publish}>
          ${this.publisher.render()}
        </div>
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
    </div>`;
  }

  private makePanelHost(): PanelHost {
    const now = {
      language: () => this.language,
      findings: () => this.review.findings,
      addresses: () => ({
        script: addressOf(this.scriptUrl, 'zebra-puzzle.js'),
        game: addressOf(this.gameUrl, 'game.html'),
      }),
    };
    return {
      get language() {
        return now.language();
      },
      get words() {
        return editorWordsFor(now.language());
      },
      get findings() {
        return now.findings();
      },
      get addresses() {
        return now.addresses();
      },
      settled: () => this.review.settled(),
      goTo: (line) => this.textBox.goTo(line),
      amend: (text, line) => {
        if (this.review.findings?.text === this.textBox.text) this.rewrite(text, line);
      },
      find: (selector) => this.renderRoot.querySelector(selector) ?? this,
      say: (text) => this.announce(text),
      redraw: () => this.requestUpdate(),
    };
  }

  private show(text: string, isFollowing = false): void {
    this.textBox.show(text, isFollowing);
    this.hasChanged = isFollowing;
    this.review.start(this.textBox.text);
    this.requestUpdate();
  }

  private rewrite(text: string, line: number): void {
    this.textBox.rewrite(text);
    // The line to go to must be drawn first.
    this.performUpdate();
    this.textBox.goTo(line);
  }

  private onEdit(edit: Edit): void {
    this.ownText = this.textBox.text;
    this.displaced = undefined;
    this.hasChanged = true;
    this.draft.write(this.textBox.text);
    this.review.start(this.textBox.text, { afterPause: edit !== 'inserted' });
    this.requestUpdate();
  }

  private onDraftElsewhere(text: string): void {
    if (text === this.textBox.text) return;
    this.displaced = this.ownText;
    this.show(text, true);
  }

  private onFindings(findings: Findings): void {
    const puzzle = isPlayable(findings) ? findings.parsed?.puzzle : undefined;
    if (puzzle && JSON.stringify(puzzle) !== JSON.stringify(this.game)) {
      this.game = puzzle;
      if (this.hasChanged) this.fire('puzzle-ready', null);
    }
    const [headline, tone] = headlineOf(findings, this.host.words);
    if (this.hasChanged && tone !== 'quiet' && headline !== this.spokenHeadline) {
      this.announce((this.spokenHeadline = headline));
    }
    this.choices.write();
  }
}

function marksOf(findings: Findings | undefined): Map<number, LineMark> {
  const { reading, diagnosis, frame } = findings ?? {};
  if (!reading || frame) return new Map();
  const clash = diagnosis?.status === 'none' ? diagnosis.clash.clues : [];
  const faulty = [...reading.problems, ...clash.map((clue) => reading.clues[clue])];
  return new Map([
    ...reading.choices.map(({ line }) => [line, 'notice'] as const),
    ...faulty.map(({ line = 0 }) => [line, 'fault'] as const),
  ]);
}

declare global {
  interface HTMLElementTagNameMap {
    'zebra-editor': ZebraEditor;
  }
}
