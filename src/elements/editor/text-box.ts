import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { plainSpacing } from '../../core/shared/text.js';
import { prefersStillness } from '../shared/presence.js';
import type { LineMark } from '../../authoring/editor/line-marks.js';
import { unpublishing } from '../../authoring/editor/pasted.js';
import type { Work } from '../../core/shared/work.js';
import { BLANK } from '../../authoring/editor/likely-lists.js';
import { commonEnds, lineAt, offsetIn, spanOfLine } from '../../authoring/editor/plain-text.js';
import type { Words } from '../../authoring/editor/words.js';

/** How the text last changed. */
export type Edit = 'typed' | 'inserted' | 'undone';

/** Past this, lines go without marks: no puzzle is so long, and drawing them would stall typing. */
const MOST_MARKED = 600;
const FLASH_MS = 1200;

/**
 * The text area. Under it lies an unseen copy of its lines, which wraps as it does, and so gives
 * it its height and the marks of its lines.
 */
export class TextBox {
  text = '';
  /** `undefined` while there is no undo history to lose. */
  private lastEdit?: Edit;
  /** Somebody is writing this text in another editor, and it is theirs to change. */
  private isFollowing = false;
  private isComposing = false;
  private isRewriting = false;
  private area?: HTMLTextAreaElement;

  constructor(
    private readonly onEdit: (edit: Edit) => void,
    private readonly onCaret: () => void,
    private readonly onPastedPuzzle: (work: Work<string>, replacesAll: boolean) => void,
  ) {}

  /** Shows a text that is not the writer's doing. The undo history ends here. */
  show(text: string, isFollowing = false): void {
    this.text = text.replace(/\r\n?/g, '\n');
    this.lastEdit = undefined;
    this.isFollowing = isFollowing;
    const { area } = this;
    if (!area || area.value === this.text) return;
    const { selectionStart, selectionEnd } = area;
    area.value = this.text;
    if (this.hasFocus) area.setSelectionRange(selectionStart, selectionEnd);
  }

  /** Changes the text as if it were typed, so that one Undo takes it back. This takes the focus. */
  rewrite(text: string): void {
    const { area } = this;
    if (!area || text === this.text) return;
    const [start, tail] = commonEnds(this.text, text);
    const added = text.slice(start, text.length - tail);
    area.focus({ preventScroll: true });
    area.setSelectionRange(start, this.text.length - tail);
    this.isRewriting = true;
    // Deprecated, and still the only way to change a text area that keeps its undo history.
    document.execCommand(added ? 'insertText' : 'delete', false, added);
    this.isRewriting = false;
    if (area.value !== text) area.value = text;
    this.edited('inserted');
  }

  /** Whether these lines can be changed unasked: not under the writer's hands, nor against an Undo. */
  isFreeAt(lines: readonly number[]): boolean {
    const { lastEdit, text } = this;
    if (lastEdit === undefined) return !this.isFollowing;
    if (lastEdit === 'undone' || this.isComposing || !this.hasFocus) return false;
    const line = lineAt(text, this.area?.selectionEnd ?? 0);
    const isFinished = /[.!?]\s*$/.test(text.slice(...spanOfLine(text, line)));
    return lastEdit === 'inserted' || isFinished || !lines.includes(line);
  }

  /** Takes the text with qualifiers added, and leaves the caret and the page where they are. */
  qualify(qualified: string): void {
    const { area } = this;
    if (!area || (this.lastEdit === undefined && !this.hasFocus)) {
      this.show(qualified);
      return this.onEdit('inserted');
    }
    const [start, end] = [area.selectionStart, area.selectionEnd].map((offset) =>
      offsetIn(qualified, plainSpacing(this.text), plainSpacing(this.text.slice(0, offset)).length),
    );
    const { selectionDirection } = area;
    const scrollers = [area.closest('.sheet'), document.scrollingElement];
    const tops = scrollers.map((scroller) => scroller?.scrollTop);
    this.rewrite(qualified);
    area.setSelectionRange(start, end, selectionDirection);
    scrollers.forEach((scroller, i) => scroller?.scrollTo({ top: tops[i], behavior: 'instant' }));
  }

  /** Puts the caret at the end of a line, or selects its first blank, and brings it into view. */
  goTo(line: number): void {
    const { area } = this;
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
          ${lines.map((line, index) => html`<div class="line ${marks.get(index + 1) ?? ''}" .textContent=${line}></div>`)}
          ${rest.length > 0 ? html`<div .textContent=${`${rest.join('\n')}\n`}></div>` : nothing}
        </div>
        <textarea
          aria-label=${words.text}
          placeholder=${words.placeholder}
          spellcheck="false"
          autocomplete="off"
          ${ref(this.adopt)}
          @input=${this.onInput}
          @paste=${this.onPaste}
          @keyup=${this.onCaret}
          @click=${this.onCaret}
          @compositionstart=${() => (this.isComposing = true)}
          @compositionend=${() => (this.isComposing = false)}
        ></textarea>
      </div>
    </div>`;
  }

  private get hasFocus(): boolean {
    const { area } = this;
    return !!area && (area.getRootNode() as ShadowRoot).activeElement === area;
  }

  /** The value is not bound in the template, since setting it again would end the undo history. */
  private readonly adopt = (element?: Element): void => {
    const area = element as HTMLTextAreaElement | undefined;
    this.area = area;
    if (area && area.value !== this.text) area.value = this.text;
  };

  private edited(edit: Edit): void {
    this.text = this.area?.value ?? '';
    this.lastEdit = edit;
    this.isFollowing = false;
    this.onEdit(edit);
  }

  private readonly onInput = ({ inputType = '', isTrusted }: InputEvent): void => {
    if (this.isRewriting) return;
    const isWhole = inputType.startsWith('insertFrom');
    this.edited(inputType.startsWith('history') ? 'undone' : isWhole ? 'inserted' : 'typed');
    // A script that sets the value has ended the undo history itself.
    if (!isTrusted) this.lastEdit = undefined;
  };

  private readonly onPaste = (event: ClipboardEvent): void => {
    const work = unpublishing(event.clipboardData?.getData('text/plain') ?? '');
    if (!work || !this.area) return;
    event.preventDefault();
    this.onPastedPuzzle(
      work,
      this.area.selectionEnd - this.area.selectionStart === this.text.length,
    );
  };
}
