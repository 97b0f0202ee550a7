import { html, nothing, type TemplateResult } from 'lit';
import type { ValueLabels } from '../../../core/zebra/value-labels.js';
import type { RoomState } from '../../../play/zebra/rooms.js';
import type { ZebraState } from '../../../play/zebra/state.js';
import { valuePicture } from '../value-pictures.js';

const STRONG_LIGHTS = ['wrong', 'move', 'because'];

/**
 * The values that a room can still have, and over them the one that is placed. A value that is
 * ruled out keeps its place unseen, so nothing moves, and a hint can show it again.
 */
export function renderContents(
  state: ZebraState,
  category: number,
  { placed, options, doubted }: RoomState,
  lights: readonly string[],
): TemplateResult {
  const { labels } = state;
  const option = (value: number, i: number): TemplateResult => {
    const kind = doubted.includes(value) ? 'doubted' : options.includes(value) ? '' : 'out';
    return html`<span class="option ${kind} ${lights[i]}"
      >${valuePicture(state, value)}<span class="name" data-sign=${labels.label(value)}></span
    ></span>`;
  };
  // A placed value covers the others, so it also shows the lights that must be seen.
  const lightOver = (value: number): string =>
    STRONG_LIGHTS.find((light) => lights.includes(light)) ?? lights[value % labels.size];
  const tenant = (value: number): TemplateResult =>
    html`<span class="value ${lightOver(value)}"
      >${valuePicture(state, value)}<span class="name" .textContent=${labels.label(value)}></span
    ></span>`;
  return html`<span class="options">${labels.categories[category].map(option)}</span>
    ${placed === undefined ? nothing : tenant(placed)}`;
}

/** In letters, up to as many as a room must keep on one line. A longer word is broken. */
export function longestWord(labels: ValueLabels, values: readonly number[]): number {
  const words = values.flatMap((value) => labels.label(value).split(/[\s-]/));
  return Math.min(Math.max(...words.map(({ length }) => length)), 12);
}
