import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import type { PanelHost } from '../panel-host.js';

/** A modal dialog whose fields end in one change to the text. */
export class FormDialog {
  readonly #dialog = createRef<HTMLDialogElement>();
  #isOpen = false;

  constructor(
    private readonly host: PanelHost,
    private readonly titleId: string,
  ) {}

  async open(): Promise<void> {
    this.#isOpen = true;
    this.host.element.requestUpdate();
    await this.host.element.updateComplete;
    this.#dialog.value?.showModal();
  }

  close(): void {
    this.#isOpen = false;
    this.#dialog.value?.close();
    this.host.element.requestUpdate();
  }

  /** Closes, and writes `changed`. It declines if another tab has changed `original` meanwhile. */
  save(original: string, changed: string): boolean {
    const { host } = this;
    // The text box is inert until the dialog has closed.
    this.close();
    const isCurrent = original === host.text();
    if (isCurrent) host.rewrite(changed);
    else host.say(host.words().changedElsewhere);
    return isCurrent;
  }

  /** A closed dialog has no fields, or the page's Undo would step back through what was typed in them. */
  render(fields: unknown): TemplateResult {
    return html`<dialog
      ${ref(this.#dialog)}
      aria-labelledby=${this.titleId}
      @keydown=${keepEscape}
      @cancel=${() => this.close()}
    >
      <div class="stack">${this.#isOpen ? fields : nothing}</div>
    </dialog>`;
  }
}

/** A field for one sentence, in which Enter saves. */
export function sentenceField(
  label: string,
  value: string,
  onInput: (value: string) => void,
  save: () => void,
  lang?: string,
): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    // The focus moves, and the key would go on to the text or to a button.
    event.preventDefault();
    save();
  };
  return html`<label class="picker wide">
    ${label}
    <input
      class="box"
      lang=${lang ?? nothing}
      autocomplete="off"
      .value=${value}
      @input=${({ target }: { target: HTMLInputElement }) => onInput(target.value)}
      @keydown=${onKey}
    />
  </label>`;
}

/** Escape closes the dialog, and must not also close a menu or a slide of the page. */
function keepEscape(event: KeyboardEvent): void {
  if (event.key === 'Escape') event.stopPropagation();
}
