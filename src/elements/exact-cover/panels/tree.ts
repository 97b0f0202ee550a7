import { html, nothing } from 'lit';
import { textWidth } from '../drawing/geometry.js';
import { treeBubbles, type Bubble } from '../drawing/tree-bubbles.js';
import type { ViewModel } from '../view-model.js';
import { arrowKeys } from './arrow-keys.js';
import { panelWords } from './wording.js';

/** The search tree. A press on a node goes to its step. */
export function tree(model: ViewModel): unknown {
  const { player, timeline, words, options } = model;
  const root = treeBubbles(timeline, words, panelWords(model));
  const draw = (bubble: Bubble): unknown => {
    const { step, name, note, spoken, place, outcome, isFolded, children } = bubble;
    const below = html`<ul>
      ${children.map(draw)}
    </ul>`;
    return html`<li class=${place === 'finished' ? '' : 'open'}>
      <button
        class="${outcome} ${isFolded ? 'folded' : ''}"
        title=${spoken}
        aria-label=${spoken}
        aria-current=${place === 'current' ? 'step' : nothing}
        tabindex=${bubble === root ? 0 : -1}
        data-note=${note}
        @click=${() => options.controls && player.seek(step)}
        .textContent=${name}
      ></button>
      ${children.length > 0 ? below : nothing}
    </li>`;
  };
  const { across, down } = emsOf(root);
  return html`<div class="tree-box">
    <ul class="tree scrolls" .style=${`--across:${across};--down:${down}`} @keydown=${arrowKeys}>
      ${draw(root)}
    </ul>
  </div>`;
}

/** About how much room a tree takes, by the lengths in tree.styles.ts. Its type is scaled to fit. */
function emsOf({ name, children }: Bubble): { across: number; down: number } {
  const below = children.map(emsOf);
  const own = Math.max(2.2, 1.1 * textWidth(name) + 1.2) + 0.6;
  return {
    across: Math.max(
      own,
      below.reduce((sum, { across }) => sum + across, 0),
    ),
    down: 3.1 + Math.max(0, ...below.map(({ down }) => down)),
  };
}
