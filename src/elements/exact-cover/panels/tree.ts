import { html, nothing } from 'lit';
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
  return html`<ul class="tree scrolls" @keydown=${arrowKeys}>
    ${draw(root)}
  </ul>`;
}
