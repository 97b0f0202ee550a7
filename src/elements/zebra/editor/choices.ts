import { html, nothing, type TemplateResult } from 'lit';
import type { Choice } from '../../../core/zebra/reader/reading.js';
import { button } from '../../shared/button.js';
import { lineButton } from './panels/line-button.js';
import type { Sheet } from './sheet.js';
import type { Workbench } from './workbench.js';

/** The categories that the reader chose for words of two lists: tells of them, and writes them in. */
export class Choices {
  private written: readonly Choice[] = [];

  constructor(
    private readonly bench: Workbench,
    private readonly sheet: Sheet,
  ) {}

  /** Unasked, it waits until the writer is not at work on those very lines. */
  write({ isAsked = false } = {}): void {
    const { bench, sheet } = this;
    const { text, reading } = bench.findings ?? {};
    if (!reading?.qualifiedText || text !== sheet.text) return;
    if (!isAsked && !sheet.isFreeAt(reading.choices.map(({ line }) => line))) return;
    this.written = reading.choices;
    sheet.qualify(reading.qualifiedText);
    bench.say(this.written.map((choice) => this.sentenceFor(choice, true)).join(' '));
  }

  render(): TemplateResult | typeof nothing {
    const { bench } = this;
    const pending = bench.findings?.reading.choices ?? [];
    const lines = this.sheet.text.split('\n');
    const written = this.written.filter(({ line, category }) =>
      lines[line - 1]?.includes(`(${category})`),
    );
    const shown = pending.length > 0 ? pending : written;
    if (shown.length === 0) return nothing;
    const write = button(bench.words.writeChoices, () => this.write({ isAsked: true }));
    return html`<div class="verdict notice">
      <ul class="rows short">
        ${shown.map((choice) => lineButton(bench, choice.line, this.sentenceFor(choice, shown === written)))}
      </ul>
      ${shown === pending ? html`<div class="toolbar">${write}</div>` : nothing}
    </div>`;
  }

  private sentenceFor({ word, qualified }: Choice, isWritten: boolean): string {
    const { words } = this.bench;
    return words.chose(word, qualified) + (isWritten ? ` ${words.wrote}` : '');
  }
}
