import { html, type TemplateResult } from 'lit';
import type { Excerpt } from '../../core/exact-cover/drawing/focus.js';
import { columnCount } from '../../core/exact-cover/names.js';
import { range } from '../../core/shared/range.js';
import type { ViewModel } from './view-model.js';

/** A thumbnail has no more lines of pixels than this, so it draws a sample of the rows. */
const MOST_ROWS = 150;
const MOST_ONES = 30;

/** The whole matrix in small, with the part that is drawn beside it marked. It opens the whole. */
export function thumbnail(
  { timeline, words, state, setState }: ViewModel,
  excerpt: Excerpt,
): TemplateResult {
  const { problem, search } = timeline;
  const [width, height] = [columnCount(problem), problem.rows.length];
  const count = Math.min(MOST_ROWS, height);
  const sample = range(count).map((i) => Math.floor((i * height) / count));
  const dots = (rows: readonly number[]): string =>
    rows
      .flatMap((row) =>
        problem.rows[row].columns.slice(0, MOST_ONES).map((column) => `M${column} ${row}h.01`),
      )
      .join('');
  const isLive = (row: number): boolean => search.matrix.rowState(row) === 'live';
  const lines = [
    ...excerpt.rows.map((row) => `M-.5 ${row}h${width}`),
    ...excerpt.columns.map((column) => `M${column} -.5v${height}`),
  ];
  return html`<button
    type="button"
    class="thumbnail"
    title=${words.whole}
    aria-label=${words.whole}
    aria-pressed=${!!state.scroll}
    @click=${() => setState({ scroll: state.scroll ? undefined : { row: 0, column: 0 } })}
  >
    <svg viewBox="-.5 -.5 ${width} ${height}" preserveAspectRatio="none" aria-hidden="true">
      <path class="shown" d=${lines.join('')} />
      <path class="gone" d=${dots(sample.filter((row) => !isLive(row)))} />
      <path d=${dots(sample.filter(isLive))} />
    </svg>
    <span class="screen-only" .textContent=${words.whole}></span>
  </button>`;
}
