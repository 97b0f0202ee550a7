import { html, type TemplateResult } from 'lit';
import { isImage } from '../../core/zebra/pictures.js';
import type { ValueLabels } from '../../core/zebra/value-labels.js';

/** The author's emoji or image of a value. An image that fails is hidden, which leaves the name. */
export function ownPicture(labels: ValueLabels, value: number): TemplateResult | undefined {
  const picture = labels.picture(value);
  if (!picture) return undefined;
  if (!isImage(picture)) {
    // As a drawing, an emoji takes the size of its box.
    return html`<svg class="icon" viewBox="0 0 24 24" role="img" aria-label=${labels.label(value)}>
      <text
        x="12"
        y="19"
        font-size="19"
        text-anchor="middle"
        fill="currentColor"
        stroke="none"
        .textContent=${picture}
      ></text>
    </svg>`;
  }
  return html`<img
    class="icon"
    referrerpolicy="no-referrer"
    src=${picture}
    alt=${labels.label(value)}
    @load=${showIfLoaded}
    @error=${showIfLoaded}
  />`;
}

/** The same element may be given another value's image later. */
function showIfLoaded({ type, target }: Event): void {
  (target as HTMLElement).hidden = type === 'error';
}
