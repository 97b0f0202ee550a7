import { html, nothing, type TemplateResult } from 'lit';
import { PencilLine, RefreshCw, Sparkles, Undo2 } from 'lucide';
import type { ClueKind, ComposeOptions } from '../../../authoring/compose/index.js';
import type * as ClueWriting from '../../../authoring/editor/clue-writing.js';
import { doubtfulClues } from '../../../authoring/editor/doubts.js';
import { clueNumber, lacksOnlyClues, type Findings } from '../../../authoring/editor/findings.js';
import { isJson } from '../../../authoring/editor/plain-text.js';
import { DIFFICULTIES, type Difficulty } from '../../../core/shared/difficulty.js';
import type { Work } from '../../../core/shared/work.js';
import { button, iconButton } from '../../shared/button.js';
import { asInputError } from '../../shared/error-controller.js';
import { checkbox, picker } from '../../shared/fields.js';
import type { PanelHost } from '../panel-host.js';
import { RewordForm } from './reword-form.js';

type Step = (
  writing: typeof ClueWriting,
  text: string,
  options: ComposeOptions,
) => Work<ClueWriting.Written>;

/** What came of the last step. It is about one text, and is not shown once that has changed. */
interface Note {
  readonly text: string;
  readonly says: string;
  readonly isFault?: boolean;
}

const loadWriting = (): Promise<typeof ClueWriting> =>
  import('../../../authoring/editor/clue-writing.js');

/** Has the clues written for the author's lists, and lets them keep, swap or reword each one. */
export class ClueWriter {
  #isOpen = false;
  #difficulty: Difficulty = 'medium';
  /** The kinds of clue that some lists allow. */
  #kinds: { readonly lists?: string; readonly allowed: readonly ClueKind[] } = {
    allowed: [],
  };
  readonly #unwanted = new Set<ClueKind>();
  /** The sentences that the next press may replace: those written here, until the author keeps them. */
  readonly #replaceable = new Set<string>();
  /** Each press of Keep, with the text at the time. It changes no text, so the browser cannot undo it. */
  readonly #keeps: { readonly sentence: string; readonly text: string }[] = [];
  #running?: Step;
  #note?: Note;
  readonly #reword: RewordForm;

  constructor(private readonly host: PanelHost) {
    this.#reword = new RewordForm(host);
  }

  /** Lists alone open the panel. */
  onFindings(findings: Findings): void {
    this.#isOpen ||= lacksOnlyClues(findings);
    void this.#findKinds();
  }

  render(): TemplateResult {
    const [words, findings] = [this.host.words(), this.host.findings()];
    const isUsable =
      findings && !isJson(findings.text) && (findings.parsed || lacksOnlyClues(findings));
    const onToggle = ({ target }: { target: HTMLDetailsElement }): void => {
      this.#isOpen = target.open;
      void this.#findKinds();
      this.host.element.requestUpdate();
    };
    return html`<details
        class="section screen-only"
        ?hidden=${!isUsable}
        .open=${this.#isOpen}
        @toggle=${onToggle}
      >
        <summary>${words.writer}</summary>
        ${isUsable && this.#isOpen ? this.#renderPanel(findings) : nothing}
      </details>
      ${this.#reword.render()}`;
  }

  #renderPanel(findings: Findings): TemplateResult {
    const { host } = this;
    const unwanted = this.#unwanted;
    const running = this.#running;
    const words = host.words();
    const note = this.#note?.text === host.text() ? this.#note : undefined;
    const levels = DIFFICULTIES.map((level) => [level, words.difficulties[level]] as const);
    const kinds = this.#kinds.allowed.map((kind) =>
      checkbox(words.clueKinds[kind], !unwanted.has(kind), () => this.#toggle(unwanted, kind)),
    );
    return html`<div class="stack writer">
      <div class="toolbar">
        ${picker(words.level, levels, this.#difficulty, (level) => (this.#difficulty = level))}
        ${button(words.setAnswer, () => host.enterAnswer({ mayBePartial: true }), { disabled: findings.reading.categories.length < 2 })}
        ${iconButton(words.undo, Undo2, () => this.#undo())}
      </div>
      <div class="toolbar kinds" role="group" aria-label=${words.clueKindsLabel}>${kinds}</div>
      <div class="toolbar">
        ${button(words.writeClues, () => this.#take(this.#write), { icon: Sparkles, primary: true, busy: running === this.#write })}
        ${findings.parsed ? button(words.nextPuzzle, () => this.#take(this.#writeNext), { busy: running === this.#writeNext }) : nothing}
      </div>
      ${note ? html`<p class=${note.isFault ? 'warning lines' : 'aside'} lang=${note.isFault ? 'en' : nothing} .textContent=${note.says}></p>` : nothing}
      ${this.#renderClues(findings)}
    </div>`;
  }

  #renderClues(findings: Findings): unknown {
    const { parsed, reading, diagnosis } = findings;
    if (!parsed) return nothing;
    const words = this.host.words();
    const doubtful = doubtfulClues(reading);
    const difficulty = diagnosis?.status === 'unique' ? diagnosis.difficulty : undefined;
    const rows = parsed.clues.map(({ text, fromStory }, clue) => {
      if (fromStory) return nothing;
      const number = clueNumber(findings, clue);
      const swap: Step = ({ swappingClue }, source, options) =>
        swappingClue(source, clue, { ...options, difficulty });
      const disabled = doubtful.includes(clue) || findings.text !== this.host.text();
      return html`<div role="group" aria-label=${words.clueLabel(number)}>
        <span class="sentence" translate="no">${number}. ${text}</span>
        <div class="toolbar">
          ${checkbox(words.keepClue, !this.#replaceable.has(text), () => this.#keep(text))}
          ${iconButton(words.swapClue(number), RefreshCw, () => this.#take(swap), { disabled })}
          ${iconButton(words.rewordClue(number), PencilLine, () => this.#reword.open(parsed, clue), { disabled })}
        </div>
      </div>`;
    });
    return html`<div class="written">${rows}</div>
      <p class="aside">${words.keepNote}</p>`;
  }

  readonly #write: Step = ({ writingClues }, text, options) =>
    writingClues(text, this.#replaceable, options);
  readonly #writeNext: Step = ({ writingNext }, text, options) => writingNext(text, options);

  /** The text changes only if the step succeeds, and only if the author has not typed meanwhile. */
  async #take(step: Step): Promise<void> {
    const { host } = this;
    const difficulty = this.#difficulty;
    const unwanted = this.#unwanted;
    const [text, words] = [host.text(), host.words()];
    const wanted = this.#kinds.allowed.filter((kind) => !unwanted.has(kind));
    const kinds = wanted.length < this.#kinds.allowed.length ? wanted : undefined;
    this.#running = step;
    host.element.requestUpdate();
    try {
      const written = await host.run(
        step(await loadWriting(), text, { difficulty, kinds, lang: host.language() }),
      );
      if (!written || text !== host.text()) return;
      for (const sentence of written.sentences) this.#replaceable.add(sentence);
      host.rewrite(written.text);
      const { sentences, difficulty: given = difficulty } = written;
      const level = given === difficulty ? '' : ` ${words.otherLevel(words.difficulties[given])}`;
      this.#tell(words.wroteClues(sentences.length) + level);
    } catch (error) {
      this.#tell(asInputError(error).message, true);
    } finally {
      if (this.#running === step) this.#running = undefined;
      host.element.requestUpdate();
    }
  }

  #keep(sentence: string): void {
    this.#keeps.push({ sentence, text: this.host.text() });
    this.#toggle(this.#replaceable, sentence);
  }

  #undo(): void {
    const last = this.#keeps.at(-1);
    if (last?.text !== this.host.text()) return this.host.undo();
    this.#keeps.pop();
    this.#toggle(this.#replaceable, last.sentence);
  }

  #tell(says: string, isFault = false): void {
    this.#note = { text: this.host.text(), says, isFault };
    this.host.say(says);
  }

  #toggle<Item>(set: Set<Item>, item: Item): void {
    if (!set.delete(item)) set.add(item);
    this.host.element.requestUpdate();
  }

  /** A fault here is told when the author asks for clues. */
  async #findKinds(): Promise<void> {
    const findings = this.host.findings();
    const lists = JSON.stringify(findings?.reading.categories);
    if (!this.#isOpen || !findings || lists === this.#kinds.lists) return;
    this.#kinds = { ...this.#kinds, lists };
    const allowed = await loadWriting()
      .then(({ kindsFor }) => kindsFor(findings.text))
      .catch(() => undefined);
    if (this.#kinds.lists === lists) this.#kinds = allowed ? { lists, allowed } : { allowed: [] };
    this.host.element.requestUpdate();
  }
}
