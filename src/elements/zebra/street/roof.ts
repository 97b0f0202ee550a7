import { html } from 'lit';

/** A striped gable with a chimney. */
export const ROOF = html`<svg viewBox="0 0 64 30" preserveAspectRatio="none" aria-hidden="true">
  <path class="tiles" d="M1 30 32 1l14 13.1V5h7v15.6L63 30z" />
  <path
    class="stripes"
    d="m9 30 27-25 4 3.5L17 30zm16 0 19-17.8 4 3.8-15 14zm16 0 11-10.3 4 3.8-7 6.5z"
  />
</svg>`;
