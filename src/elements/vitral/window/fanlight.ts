import { html, svg, type TemplateResult } from 'lit';
import { range } from '../../../core/shared/range.js';

/** Half a rose window, from the rim inwards: each ring repeats one pane about the centre. */
const RINGS = [
  { count: 14, colors: ['blue', 'purple'], pane: 'M0 0-11.2-99.4h22.4z' },
  { count: 14, colors: ['green'], pane: 'M0-72q-9-12 0-23q9 11 0 23', between: true },
  { count: 7, colors: ['red', 'yellow'], pane: 'M0 0-12-53Q-17-73 0-86Q17-73 12-53z' },
  { count: 7, colors: ['yellow', 'red'], pane: 'M0-42q-8-11 0-24q8 13 0 24' },
  { count: 7, colors: ['purple', 'blue'], pane: 'M0 0-7-31Q0-43 7-31z' },
];

/** The arch over the window. Its glass lights up from left to right, by the `share` that is done. */
export function fanlight(share: number): TemplateResult {
  const panes = RINGS.flatMap(({ count, colors, pane, between }) =>
    range(between ? count + 1 : count).map((i) => {
      const along = (between ? i : i + 0.5) / count;
      return svg`<path
        class="${colors[i % colors.length]} ${share > 0 && along <= share ? 'alight' : ''}"
        transform="rotate(${180 * along - 90})"
        d=${pane}
      />`;
    }),
  );
  return html`<svg
    class="fanlight"
    viewBox="-100 -100 200 100"
    preserveAspectRatio="none"
    aria-hidden="true"
  >
    ${panes}
    <circle class="yellow alight" r="17" />
  </svg>`;
}
