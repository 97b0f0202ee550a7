import { html, type TemplateResult } from 'lit';
import type { Category } from '../../../core/zebra/puzzle.js';
import type { Reading } from '../../../authoring/reader/index.js';
import type { PanelHost } from '../panel-host.js';
import { readingRow } from './rows.js';

/** The lists and each clue, as the reader took them. */
export function renderUnderstanding(host: PanelHost, reading: Reading): TemplateResult {
  const rows = reading.clues.map((_, clue) => readingRow(host, reading, clue));
  return html`${renderLists(reading.categories)}
    <ul class="rows understood" translate="no">
      ${rows}
    </ul>`;
}

export function renderLists(categories: readonly Category[]): TemplateResult {
  const items = categories.map(({ name, values, amounts }) => {
    const amountOf = (value: string): number => amounts?.[values.indexOf(value)] ?? 0;
    const rising = [...values].sort((a, b) => amountOf(a) - amountOf(b));
    return html`<li><strong>${name}</strong> ${rising.join(amounts ? ' < ' : ', ')}</li>`;
  });
  return html`<ul class="lists" translate="no">
    ${items}
  </ul>`;
}
