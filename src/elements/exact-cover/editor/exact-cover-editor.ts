import { ContextProvider } from '@lit/context';
import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { MOST_BYTES } from '../../../core/exact-cover/formats/limits.js';
import { FORMATS, type ProblemFormat } from '../../../core/exact-cover/problem.js';
import { tallySolutions, type SolutionTally } from '../../../core/exact-cover/timeline/tally.js';
import { fingerprint } from '../../../core/shared/hash.js';
import {
  draftFormat,
  isExercise,
  MODES,
  type EditorMode,
  type ProblemDraft,
} from '../../../play/exact-cover/draft.js';
import {
  formatCoverLink,
  isCoverLink,
  readCoverLink,
  type CoverLink,
} from '../../../play/exact-cover/link.js';
import { readChoice, readWhole, type Switch } from '../../../play/shared/attributes.js';
import type { PuzzleStorage, SavedRecord } from '../../../play/shared/saved-record.js';
import { button } from '../../shared/button.js';
import { copyText } from '../../shared/clipboard.js';
import { asInputError } from '../../shared/error-controller.js';
import { fieldStyles } from '../../shared/fields.styles.js';
import { pageAddress } from '../../shared/page-address.js';
import { positionOf, SaveController, unsavedNotice } from '../../shared/save-controller.js';
import {
  SourceController,
  type Source,
  type SourceInputs,
} from '../../shared/source-controller.js';
import { Widget } from '../../shared/widget.js';
import { draftContext } from '../classroom/draft-context.js';
import { classroomWords } from '../classroom/words.js';
import { Computed } from '../panels/computed.js';
import { editorStyles } from './exact-cover-editor.styles.js';
import { readingOf, type Reading } from './reading.js';
import { report } from './report.js';
import { settings } from './settings.js';
import { retype, selectLine, sheet } from './sheet.js';

const EXAMPLE = `     Mon Tue Wed Thu
Ana   1   1   0   0
Bo    1   0   1   0
Cleo  0   1   0   1
Dev   0   1   1   1`;
/** The text is read once typing has paused for this long. */
const PAUSE_MS = 300;

interface Opened {
  /** The page's text, or the link's. */
  readonly start: ProblemDraft;
  /** None while a student's exercise is replayed, which is not to be edited. */
  readonly record?: SavedRecord<ProblemDraft>;
  /** What a link to an exercise has set, which the student cannot change. */
  readonly task?: Partial<ProblemDraft>;
  readonly isLinked: boolean;
  readonly linkFault?: string;
}

/**
 * A box for an exact-cover problem in any format, beside its view. Faults are marked at their lines,
 * the draft is kept, and a link carries it. The content, best inside a `<pre>`, is the text to start from.
 *
 * @tag exact-cover-editor
 *
 * @fires {CustomEvent<CoverStepDetail>} cover-step - The view's search has moved.
 * @fires {CustomEvent<CoverDoneDetail>} cover-done - The view's search has come to its end.
 * @fires {CustomEvent<null>} puzzle-ready - The editor is shown.
 * @fires {CustomEvent<PuzzleErrorDetail>} puzzle-error - An attribute or `src` cannot be used. A fault in the draft is no error.
 * @fires {CustomEvent<PuzzleSaveErrorDetail>} puzzle-save-error - The draft or an exercise could not be saved.
 *
 * @csspart card - The frame around everything.
 * @csspart sheet - The box for the text.
 * @csspart report - The faults, or the number of solutions.
 * @csspart view - The view.
 * @csspart button - Each button beside the text.
 * @csspart error - The message that stands in for an editor that cannot be shown.
 *
 * @cssproperty --cover-font-size - The size of the view's type.
 */
export class ExactCoverEditor extends Widget {
  static override styles = [Widget.styles, fieldStyles, editorStyles];

  /** The text to start from. */
  @property({ attribute: false }) problem?: string;
  /** The address of a file to start from. */
  @property() src?: string;
  /** `dlx`, `matrix`, `sets`, `sudoku` or `polyomino`. Without it, the reader can choose. */
  @property() format?: ProblemFormat;
  /** What the view does: `watch`, `compare` the two rules, `build` the matrix, or set an `exercise` to the first solution or an `exercise-all` to the end of the search. Without it, the reader can choose. */
  @property() mode?: EditorMode;
  /** How many solutions the problem should have. Without it, the reader can say. */
  @property({ attribute: 'expected-solutions' }) expectedSolutions?: number | string;
  /** The view's panels. */
  @property() panels?: string;
  /**
   * `off` keeps the draft and exercises out of the browser's storage.
   * @default on
   */
  @property() save?: Switch;
  /** A name for the draft, in place of the page's address and the editor's place on it. */
  @property({ attribute: 'save-key' }) saveKey?: string;
  /** Where the draft is saved, in place of `localStorage`. */
  @property({ attribute: false }) storage?: PuzzleStorage;

  @state() private typed: ProblemDraft = { version: 1, text: '' };
  @state() private reading: Reading = { text: '', faults: [] };
  /** The step of a solution too many, once the reader has asked to see it. */
  @state() private extraStep?: number;
  /** How the copying of the link went, with the link if the clipboard would not take it. */
  @state() private copied?: { readonly refused?: string };
  /** What the attributes fix. */
  #fixed: Partial<ProblemDraft> = {};
  /** The view keeps the last text that had no fault. */
  #lastSound?: Reading;
  #record?: SavedRecord<ProblemDraft>;
  #pause?: ReturnType<typeof setTimeout>;

  readonly #saves = new SaveController(this);
  readonly #tally = new Computed<SolutionTally>(this, false);
  readonly #source = new SourceController<Opened>(this, {
    limit: MOST_BYTES,
    inputs: () => this.#sourceInputs(),
    load: (source) => this.#open(source),
    onLoad: (opened) => this.#begin(opened),
  });

  constructor() {
    super();
    new ContextProvider(this, {
      context: draftContext,
      initialValue: () => ({ draft: this.#draft, position: positionOf(this) }),
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('hashchange', this.#onHashChange);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('hashchange', this.#onHashChange);
  }

  protected override updated(): void {
    const problem = this.reading.example?.problem;
    const { expected } = this.#draft;
    if (problem && this.isConnected)
      this.#tally.keep([problem, expected], () => tallySolutions(problem, expected));
  }

  protected renderInside(): unknown {
    return this.#source.render(({ start, record, task, linkFault }) => {
      const { reading, language, copied } = this;
      const draft = this.#draft;
      const own = classroomWords(language);
      const isWatching = (draft.mode ?? 'watch') === 'watch';
      return html`<div class="card editor" part="card">
        <div class="sides">
          <div class="writing">
            ${linkFault ? html`<p class="notice" role="alert" lang="en" .textContent=${linkFault}></p>` : nothing}
            ${sheet({ text: draft.text, label: own.yourProblem, faults: reading.faults, isReadOnly: !record, onInput: (text) => this.#change({ text }) })}
            ${report({
              language,
              reading,
              expected: draft.expected,
              tally: this.#tally.valueFor([reading.example?.problem, draft.expected]),
              hidesCount: isExercise(draft.mode),
              goToLine: (line) => selectLine(this.#area, line),
              showStep: isWatching ? (step) => this.#showExtra(step) : undefined,
            })}
            ${record ? settings(draft, { ...task, ...this.#fixed }, own, (changes) => this.#change(changes)) : nothing}
            <div class="toolbar">
              ${button(own.copyDraftLink, () => void this.#copyLink())}
              ${record ? button(own.startOver, () => retype(this.#area, start.text), { disabled: draft.text === start.text }) : nothing}
              <span
                class="aside"
                role="status"
                .textContent=${copied ? (copied.refused ? own.notCopied : own.linkCopied) : ''}
              ></span>
              ${copied?.refused ? html`<input readonly aria-label=${own.notCopied} .value=${copied.refused} />` : nothing}
            </div>
            ${unsavedNotice(this.#saves.hasFailed, language)}
          </div>
          ${this.#renderView()}
        </div>
      </div>`;
    });
  }

  get #draft(): ProblemDraft {
    const { loaded } = this.#source;
    const draft = { ...this.typed, ...loaded?.task, ...this.#fixed };
    // A replay has the mode in which the exercise was done, whatever the page sets today.
    return loaded && !this.#record ? { ...draft, mode: loaded.task?.mode ?? 'exercise' } : draft;
  }

  get #area(): HTMLTextAreaElement {
    return this.renderRoot.querySelector('textarea') as HTMLTextAreaElement;
  }

  #renderView(): unknown {
    const { extraStep } = this;
    const lastSound = this.#lastSound;
    if (!lastSound?.example) return nothing;
    const { mode = 'watch' } = this.#draft;
    const { board, problem } = lastSound.example;
    // The view draws a board only from text, and other problems need not be read twice.
    return html`<exact-cover-view
      class="inner"
      part="view"
      ?inert=${lastSound !== this.reading}
      .problem=${board ? lastSound.text : problem}
      .format=${lastSound.format}
      .mode=${mode === 'compare' ? 'watch' : isExercise(mode) ? 'exercise' : mode}
      .rule=${mode === 'compare' ? 'both' : 'fewest'}
      .solutions=${mode === 'exercise' ? 'first' : 'all'}
      .panels=${extraStep ? `${board ? 'picture ' : ''}solutions` : this.panels}
      .startAt=${extraStep}
      .save=${this.save}
      .saveKey=${this.saveKey}
      .storage=${this.storage}
      @puzzle-ready=${(event: Event) => event.stopPropagation()}
    ></exact-cover-view>`;
  }

  #sourceInputs(): SourceInputs {
    const fixed = {
      format: readChoice('format', this.format, FORMATS),
      mode: readChoice('mode', this.mode, MODES),
      expected: readWhole('expected-solutions', this.expectedSolutions, 0),
    };
    this.#fixed = Object.fromEntries(
      Object.entries(fixed).filter(([, value]) => value !== undefined),
    );
    return {
      property: ['problem', this.problem],
      isNamed: false,
      options: [
        fixed.format,
        isCoverLink(location.hash) && location.hash,
        ...this.#saves.readAttributes(),
      ],
    };
  }

  /** A link's text has a draft of its own, so that opening it never replaces the reader's. */
  async #open(source: Source): Promise<Opened> {
    let link: CoverLink | undefined;
    let linkFault: string | undefined;
    try {
      link = readCoverLink(location.hash, 'editor', positionOf(this));
    } catch (error) {
      linkFault = asInputError(error).message;
    }
    const given =
      source.kind === 'data'
        ? JSON.stringify(source.data, null, 1)
        : source.kind === 'text'
          ? source.text
          : EXAMPLE;
    const start = link?.draft ?? {
      version: 1,
      text: given
        .replace(/\r\n?/g, '\n')
        .replace(/^\s*\n/, '')
        .trimEnd(),
    };
    const { mode, expected } = start;
    const task = isExercise(mode)
      ? { mode, ...(expected !== undefined && { expected }) }
      : undefined;
    if (link?.exercise) return { start, task, isLinked: true };
    const record = this.#saves.record(
      this.#saves.keyByPlace('problem', link ? fingerprint(start) : ''),
      draftFormat,
    );
    await record.read();
    return { start, record, task, isLinked: !!(link ?? linkFault), linkFault };
  }

  #begin(opened?: Opened): void {
    if (this.#record) this.#record.onChange = undefined;
    this.#record = opened?.record;
    if (!opened) return;
    const follow = (): void => {
      this.typed = opened.record?.value ?? opened.start;
      this.#read();
    };
    if (this.#record) this.#record.onChange = follow;
    this.#lastSound = undefined;
    follow();
    if (opened.isLinked)
      void this.updateComplete.then(() => this.scrollIntoView({ block: 'nearest' }));
  }

  #change(changes: Partial<ProblemDraft>): void {
    this.typed = { ...this.typed, ...changes };
    this.copied = this.extraStep = undefined;
    this.#record?.write(this.typed);
    if ('format' in changes) this.#read();
    if (!('text' in changes)) return;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#read(), PAUSE_MS);
  }

  #read(): void {
    this.reading = readingOf(this.#draft.text, this.#draft.format);
    this.extraStep = undefined;
    if (this.reading.example) this.#lastSound = this.reading;
  }

  #showExtra(step: number): void {
    this.extraStep = step;
    this.renderRoot.querySelector('exact-cover-view')?.focus({ preventScroll: false });
  }

  async #copyLink(): Promise<void> {
    const link = pageAddress() + formatCoverLink({ draft: this.#draft }, positionOf(this));
    this.copied = (await copyText(link)) ? {} : { refused: link };
  }

  readonly #onHashChange = (): void => this.requestUpdate();
}
