import { html, nothing, type TemplateResult } from 'lit';
import type { Choice } from '../../../authoring/reader/index.js';
import { button } from '../../shared/button.js';
import { lineRow } from './rows.js';
import type { TextBox } from '../text-box.js';
import type { PanelHost } from '../panel-host.js';

/** The categories that the reader chose for words of two lists: tells of them, and writes them in. */
export class Choices {
  private written: readonly Choice[] = [];

  constructor(
    private readonly host: PanelHost,
    private readonly textBox: TextBox,
  ) {}

  /** Unasked, it waits until the writer is not at work on those very lines. */
  write({ isAsked = false } = {}): void {
    const { host, textBox } = this;
    const { text, reading } = host.findings() ?? {};
    if (!reading?.qualifiedText || text !== textBox.text) return;
    if (!isAsked && !textBox.isFreeAt(reading.choices.map(({ line }) => line))) return;
    this.written = reading.choices;
    textBox.qualify(reading.qualifiedText);
    host.say(this.written.map((choice) => this.sentenceFor(choice, true)).join(' '));
  }

  render(): TemplateResult | typeof nothing {
    const { host } = this;
    const pending = host.findings()?.reading.choices ?? [];
    const lines = this.textBox.text.split('\n');
    const written = this.written.filter(({ line, category }) =>
      lines[line - 1]?.includes(`(${category})`),
    );
    const shown = pending.length > 0 ? pending : written;
    if (shown.length === 0) return nothing;
    const write = button(host.words().writeChoices, () => this.write({ isAsked: true }));
    return html`<div class="box stack verdict doubt">
      <ul class="rows short" translate="no">
        ${shown.map((choice) => lineRow(host, choice.line, this.sentenceFor(choice, shown === written)))}
      </ul>
      ${shown === pending ? html`<div class="toolbar">${write}</div>` : nothing}
    </div>`;
  }

  private sentenceFor({ word, qualified }: Choice, isWritten: boolean): string {
    const words = this.host.words();
    return words.chose(word, qualified) + (isWritten ? ` ${words.wrote}` : '');
  }
}
