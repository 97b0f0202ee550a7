import { html, type TemplateResult } from 'lit';
import type { Placement } from '../../../core/zebra/cell.js';
import type { ValueLabels } from '../../../core/zebra/value-labels.js';
import { table } from '../../shared/table.js';
import { ownPicture } from '../own-picture.js';

export function renderAnswerTable(
  labels: ValueLabels,
  solution: Placement,
  caption: string,
): TemplateResult {
  const { categories } = labels;
  const names = categories.map((_, category) => labels.categoryName(category));
  const row = (house: number): unknown[] =>
    categories
      .flat()
      .filter((value) => solution[value] === house)
      .map((value) => [ownPicture(labels, value), labels.label(value)]);
  return html`<div class="answer">${table(names, categories[0].map(row), caption)}</div>`;
}
