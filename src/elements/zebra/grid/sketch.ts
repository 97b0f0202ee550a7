import { html, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { range } from '../../../core/shared/range.js';
import { cellOf, valuesOf } from '../../../core/zebra/cell.js';
import type { Picture } from '../play/picture.js';
import type { View } from './cells.js';
import type { Spot, Staircase } from './layout.js';

/** A block's lines and marks in a few paths, one unit to a cell. */
function sketchBlock(stairs: Staircase, block: Spot, picture?: Picture): TemplateResult {
  const { size } = stairs;
  let [lines, crosses, ticks] = ['', '', ''];
  for (const y of range(size)) {
    if (y > 0) lines += `M0 ${y}h${size}M${y} 0v${size}`;
    for (const x of range(size)) {
      const look = picture?.lookOf(
        cellOf(stairs.rows[block.row + y], stairs.columns[block.column + x]),
      );
      if (look === 'yes') ticks += `M${x}.2 ${y}.5l.22.25.4-.5`;
      if (look === 'no' || look === 'crossed') crosses += `M${x}.32 ${y}.32l.36.36m0-.36-.36.36`;
    }
  }
  return svg`<path class="rules" d=${lines} /><path class="crosses" d=${crosses} /><path class="ticks" d=${ticks} />`;
}

/** The staircase in small, each block a button that brings it into sight. */
export function renderMap(view: View, onPick: (block: Spot) => void): TemplateResult {
  const { play, stairs, picture, spotlight, cursor } = view;
  const { cast, words } = play;
  const { size } = stairs;
  const keyOf = (spot: Spot): string => Object.values(stairs.blockOf(spot)).join();
  const { wrong = [], moves = [], because = [] } = spotlight;
  const noted = [...wrong, ...moves, ...because].map((cell) =>
    keyOf(stairs.spotOf(valuesOf(cell))),
  );
  const tab = (value: number, side: string): TemplateResult => {
    const category = cast.categoryOf(value);
    return html`<span class="${side} ${cast.hue(category)}" aria-hidden="true"
      >${cast.categoryName(category)}</span
    >`;
  };
  const tile = (block: Spot): TemplateResult => {
    const [rows, columns] = [stairs.rows[block.row], stairs.columns[block.column]];
    const name = (value: number): string => cast.categoryName(cast.categoryOf(value));
    return html`${block.column === 0 ? tab(rows, 'side') : ''}
      <button
        type="button"
        class=${noted.includes(keyOf(block)) ? 'noted' : ''}
        aria-label=${words.block(name(rows), name(columns))}
        aria-current=${keyOf(block) === keyOf(cursor) ? 'true' : 'false'}
        @click=${() => onPick(block)}
      >
        <svg class="sketch" viewBox="0 0 ${size} ${size}" aria-hidden="true">
          ${guard([picture, stairs], () => sketchBlock(stairs, block, picture))}
        </svg>
      </button>`;
  };
  return html`<div class="map screen-only" part="map" role="group" aria-label=${words.blocks}>
    <span></span>${range(stairs.span).map((i) => tab(stairs.columns[i * size], 'top'))}
    ${stairs.blocks.map(tile)}
  </div>`;
}

/** The whole staircase with its labels as one drawing, which fits any sheet of paper. */
export function renderSheet({ play: { cast }, stairs }: View, picture?: Picture): TemplateResult {
  const { size, span, rows, columns } = stairs;
  const longest = Math.max(...[...rows, ...columns].map((value) => cast.label(value).length));
  const margin = Math.min(longest, 24) * 0.3 + 1.5;
  const side = margin + size * span + 0.2;
  const heads = (values: readonly number[], turn: number): TemplateResult[] =>
    values.map((value, i) => {
      // Turned a quarter, the top edge is a right-hand edge, and its labels read upwards.
      const outwards = turn ? 1 : -1;
      const category = cast.categoryName(cast.categoryOf(value));
      const titleAt = `translate(${outwards * (margin - 0.5)} ${i + size / 2}) rotate(${90 * outwards})`;
      return svg`<g transform="rotate(${turn})">
        <text x=${outwards * 0.2} y=${i + 0.68} text-anchor=${turn ? 'start' : 'end'}>${cast.label(value)}</text>
        ${i % size === 0 ? svg`<text class="title" y=".2" transform=${titleAt}>${category}</text>` : ''}
      </g>`;
    });
  return html`<svg
    class="sheet sketch"
    viewBox="${-margin} ${-margin} ${side} ${side}"
    width="${Math.min(side * 7.5, 165)}mm"
    aria-hidden="true"
  >
    ${heads(rows, 0)}${heads(columns, -90)}
    ${stairs.blocks.map(
      (block) => svg`<g transform="translate(${block.column} ${block.row})">
        ${sketchBlock(stairs, block, picture)}<rect width=${size} height=${size} />
      </g>`,
    )}
  </svg>`;
}
