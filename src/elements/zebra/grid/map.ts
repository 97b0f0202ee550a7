import { html, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { range } from '../../../core/shared/range.js';
import { litCells } from '../../../language/zebra/hints/lights.js';
import type { GridPosition, Staircase } from '../layout/staircase.js';
import type { ShownMarks } from '../../../play/zebra/selectors.js';
import { categoryTab, type GridView } from './cells.js';

/** The staircase in small, with its marks and lit cells. Each block is a button that brings it into sight. */
export function renderMap(view: GridView, onPick: (block: GridPosition) => void): TemplateResult {
  const { state, words, stairs, marks, lights, cursor } = view;
  const { labels } = state;
  const { size } = stairs;
  const lit = litCells(lights).map((cell) => stairs.positionOf(cell));
  const current = stairs.blockIndexOf(cursor);
  const tile = (block: GridPosition, index: number): TemplateResult => {
    const [across, down] = [stairs.rows[block.row], stairs.columns[block.column]].map((value) =>
      labels.categoryOf(value),
    );
    const squares = lit
      .filter((at) => stairs.blockIndexOf(at) === index)
      .map(({ row, column }) => `M${column % size} ${row % size}h1v1h-1z`);
    return html`${block.column === 0 ? categoryTab(state, across, 'side') : ''}
      <button
        type="button"
        class=${squares.length > 0 ? 'noted' : ''}
        aria-label=${words.block(labels.categoryName(across), labels.categoryName(down))}
        aria-current=${index === current ? 'true' : 'false'}
        @click=${() => onPick(block)}
      >
        <svg viewBox="0 0 ${size} ${size}" preserveAspectRatio="none" aria-hidden="true">
          ${guard([marks, stairs], () => drawBlock(stairs, block, marks))}
          <path class="lit-cells" d=${squares.join('')} />
        </svg>
      </button>`;
  };
  return html`<div class="map screen-only" part="map" role="group" aria-label=${words.blocks}>
    <span></span>${range(stairs.span).map((i) => categoryTab(state, i + 1))}
    ${stairs.blocks.map(tile)}
  </div>`;
}

/** A block's lines and marks in a few paths, one unit to a cell. */
export function drawBlock(
  stairs: Staircase,
  block: GridPosition,
  marks?: ShownMarks,
): TemplateResult {
  const { size } = stairs;
  let [lines, crosses, ticks, ticked] = ['', '', '', ''];
  for (const y of range(size)) {
    if (y > 0) lines += `M0 ${y}h${size}M${y} 0v${size}`;
    for (const x of range(size)) {
      const mark = marks?.at(stairs.cellAt({ row: block.row + y, column: block.column + x }));
      if (mark === 'yes') ticks += `M${x}.2 ${y}.5l.22.25.4-.5`;
      if (mark === 'yes') ticked += `M${x} ${y}h1v1h-1z`;
      if (mark === 'no' || mark === 'crossed') crosses += `M${x}.32 ${y}.32l.36.36m0-.36-.36.36`;
    }
  }
  return svg`<g class="drawn-block">
    <path class="rules" d=${lines} /><path class="crosses" d=${crosses} />
    <path class="ticked" d=${ticked} /><path class="ticks" d=${ticks} />
  </g>`;
}
