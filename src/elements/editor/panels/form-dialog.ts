import { html, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import type { PanelHost } from '../panel-host.js';

/** A modal dialog whose fields end in one change to the text. */
export class FormDialog {
  private readonly dialog = createRef<HTMLDialogElement>();

  constructor(
    private readonly host: PanelHost,
    private readonly titleId: string,
  ) {}

  async open(): Promise<void> {
    this.host.element.requestUpdate();
    await this.host.element.updateComplete;
    this.dialog.value?.showModal();
  }

  close(): void {
    this.dialog.value?.close();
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

  render(fields: unknown): TemplateResult {
    return html`<dialog ${ref(this.dialog)} aria-labelledby=${this.titleId} @keydown=${keepEscape}>
      <div class="stack">${fields}</div>
    </dialog>`;
  }
}

/** Escape closes the dialog, and must not also close a menu or a slide of the page. */
function keepEscape(event: KeyboardEvent): void {
  if (event.key === 'Escape') event.stopPropagation();
}
