import { html, svg, type TemplateResult } from 'lit';
import type { Staircase } from '../layout/staircase.js';
import type { ShownMarks } from '../../../play/zebra/selectors.js';
import type { ValueLabels } from '../../../core/zebra/value-labels.js';
import { ownPicture } from '../own-picture.js';
import { drawBlock } from './map.js';

/** The whole staircase with its labels as one drawing, which fits any sheet of paper. */
export function renderPaperGrid(
  labels: ValueLabels,
  stairs: Staircase,
  marks?: ShownMarks,
  cellMillimetres = 7.5,
): TemplateResult {
  const { size, span, rows, columns } = stairs;
  const textOf = (value: number): string => labels.label(value) + labels.groupNote(value);
  const longest = Math.max(...[...rows, ...columns].map((value) => textOf(value).length));
  const pictureRoom = [...rows, ...columns].some((value) => labels.picture(value)) ? 1 : 0;
  const margin = Math.min(longest, 24) * 0.3 + 1.5 + pictureRoom;
  const side = margin + size * span + 0.2;
  const heads = (values: readonly number[], turn: number): TemplateResult[] =>
    values.map((value, i) => {
      // Turned a quarter, the top edge is a right-hand edge, and its labels read upwards.
      const outwards = turn ? 1 : -1;
      const category = labels.categoryName(labels.categoryOf(value));
      const titleAt = `translate(${outwards * (margin - 0.5)} ${i + size / 2}) rotate(${90 * outwards})`;
      const picture = ownPicture(labels, value);
      const pictureAt = `translate(${turn ? `${i} -1` : `-1 ${i}`}) scale(${1 / 30})`;
      return svg`${picture && svg`<foreignObject x="3" y="3" width="24" height="24" transform=${pictureAt}>${picture}</foreignObject>`}
      <g transform="rotate(${turn})">
        <text x=${outwards * (picture ? 1.1 : 0.2)} y=${i + 0.68} text-anchor=${turn ? 'start' : 'end'}>${textOf(value)}</text>
        ${i % size === 0 ? svg`<text class="title" y=".2" transform=${titleAt}>${category}</text>` : ''}
      </g>`;
    });
  return html`<svg
    class="paper"
    viewBox="${-margin} ${-margin} ${side} ${side}"
    width="${Math.min(side * cellMillimetres, 165)}mm"
    aria-hidden="true"
  >
    ${heads(rows, 0)}${heads(columns, -90)}
    ${stairs.blocks.map(
      (block) => svg`<g transform="translate(${block.column} ${block.row})">
        ${drawBlock(stairs, block, marks)}<rect width=${size} height=${size} />
      </g>`,
    )}
  </svg>`;
}
