import { html, type TemplateResult } from 'lit';
import type { Placement } from '../../../core/zebra/cell.js';
import type { ValueLabels } from '../../../core/zebra/store/value-labels.js';

export function renderAnswerTable(
  labels: ValueLabels,
  solution: Placement,
  caption: string,
): TemplateResult {
  const { categories } = labels;
  const row = (house: number): TemplateResult[] =>
    categories.map((values) => {
      const [value] = values.filter((candidate) => solution[candidate] === house);
      return html`<td>${labels.label(value)}</td>`;
    });
  return html`<table class="answer">
    <caption class="title" .textContent=${caption}></caption>
    <tr>
      ${categories.map((_, category) => html`<th>${labels.categoryName(category)}</th>`)}
    </tr>
    ${categories[0].map(
      (house) =>
        html`<tr>
          ${row(house)}
        </tr>`,
    )}
  </table>`;
}
