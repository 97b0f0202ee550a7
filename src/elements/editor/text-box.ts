import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { prefersStillness } from '../shared/presence.js';
import type { LineMark } from '../../authoring/editor/verdict.js';
import { unpublish, type Pasted } from '../../authoring/editor/pasted.js';
import { BLANK } from '../../authoring/editor/likely-lists.js';
import { commonEnds, spanOfLine } from '../../authoring/editor/plain-text.js';
import { withMarks } from './panels/rows.js';
import type { Words } from '../../authoring/editor/words.js';

/** How the text changed: key by key, or all at once. */
export type Edit = 'typed' | 'inserted';

/** Past this, lines go without marks: no puzzle is so long, and drawing them would stall typing. */
const MOST_MARKED = 600;
const FLASH_MS = 1200;

/**
 * The text area. Under it lies an unseen copy of its lines, which wraps as it does, and so gives
 * it its height and the marks of its lines.
 */
export class TextBox {
  text = '';
  #isRewriting = false;
  #area?: HTMLTextAreaElement;

  constructor(
    private readonly onEdit: (edit: Edit) => void,
    private readonly onPastedPuzzle: (pasted: Pasted, replacesAll: boolean) => void,
  ) {}

  /** Shows a text that is not the writer's doing. The undo history ends here. */
  show(text: string): void {
    this.text = text.replace(/\r\n?/g, '\n');
    const area = this.#area;
    if (!area || area.value === this.text) return;
    const { selectionStart, selectionEnd } = area;
    area.value = this.text;
    if (this.#hasFocus) area.setSelectionRange(selectionStart, selectionEnd);
  }

  /** Changes the text as if it were typed, so that one Undo takes it back. This takes the focus. */
  rewrite(text: string): void {
    const area = this.#area;
    if (!area || text === this.text) return;
    const [start, tail] = commonEnds(this.text, text);
    const added = text.slice(start, text.length - tail);
    area.focus({ preventScroll: true });
    area.setSelectionRange(start, this.text.length - tail);
    this.#isRewriting = true;
    // Deprecated, and still the only way to change a text area that keeps its undo history.
    document.execCommand(added ? 'insertText' : 'delete', false, added);
    this.#isRewriting = false;
    if (area.value !== text) area.value = text;
    this.#edited('inserted');
  }

  /** For a screen with no keys. It takes the focus, since the browser undoes only there. */
  undo(): void {
    this.#area?.focus({ preventScroll: true });
    document.execCommand('undo');
  }

  /** Puts the caret at the end of a line, or selects its first blank, and brings it into view. */
  goTo(line: number): void {
    const area = this.#area;
    if (!area) return;
    const [start, end] = spanOfLine(this.text, line);
    const blank = this.text.slice(start, end).search(`(?<=[:,] )${BLANK}`);
    area.focus({ preventScroll: true });
    if (blank < 0) area.setSelectionRange(end, end);
    else area.setSelectionRange(start + blank, start + blank + BLANK.length);
    const row = area.previousElementSibling?.children[line - 1];
    if (!row) return;
    // The middle of the window is clear of a page's sticky header, as its edge is not.
    const { left, top, bottom } = row.getBoundingClientRect();
    const isSeen = (y: number): boolean =>
      (area.getRootNode() as ShadowRoot).elementFromPoint(left + 12, y) === area;
    if (!isSeen(top + 2) || !isSeen(bottom - 2)) row.scrollIntoView({ block: 'center' });
    if (!prefersStillness())
      row.animate(
        { background: ['var(--accent-soft)', 'var(--accent-soft)', 'transparent'] },
        FLASH_MS,
      );
  }

  render(words: Words, marks: ReadonlyMap<number, LineMark>): TemplateResult {
    const lines = this.text.split('\n');
    const rest = lines.splice(MOST_MARKED);
    return html`<div class="sheet box" part="sheet">
      <div class="layers">
        <div class="mirror" translate="no" aria-hidden="true">
          ${lines.map((line, index) => renderLine(line, marks.get(index + 1)))}
          ${rest.length > 0 ? html`<div .textContent=${`${rest.join('\n')}\n`}></div>` : nothing}
        </div>
        <textarea
          aria-label=${words.text}
          placeholder=${words.placeholder}
          spellcheck="false"
          autocomplete="off"
          ${ref(this.#adopt)}
          @input=${this.#onInput}
          @paste=${this.#onPaste}
        ></textarea>
      </div>
    </div>`;
  }

  get #hasFocus(): boolean {
    const area = this.#area;
    return !!area && (area.getRootNode() as ShadowRoot).activeElement === area;
  }

  /** The value is not bound in the template, since setting it again would end the undo history. */
  readonly #adopt = (element?: Element): void => {
    const area = element as HTMLTextAreaElement | undefined;
    this.#area = area;
    if (area && area.value !== this.text) area.value = this.text;
  };

  #edited(edit: Edit): void {
    this.text = this.#area?.value ?? '';
    this.onEdit(edit);
  }

  readonly #onInput = ({ inputType = '' }: InputEvent): void => {
    if (!this.#isRewriting) this.#edited(inputType.startsWith('insertFrom') ? 'inserted' : 'typed');
  };

  readonly #onPaste = (event: ClipboardEvent): void => {
    const pasted = unpublish(event.clipboardData?.getData('text/plain') ?? '');
    if (!pasted || !this.#area) return;
    event.preventDefault();
    this.onPastedPuzzle(
      pasted,
      this.#area.selectionEnd - this.#area.selectionStart === this.text.length,
    );
  };
}

function renderLine(line: string, mark: LineMark | undefined): TemplateResult {
  return html`<div class="line ${mark?.kind ?? ''}">${withMarks(line, mark?.guesses ?? [])}</div>`;
}
