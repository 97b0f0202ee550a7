import { html, nothing } from 'lit';
import { rowName } from '../../../core/exact-cover/names.js';
import type { ViewModel } from '../view-model.js';
import { panelWords } from './wording.js';

const MOST_NAMES = 100;

/** The rows chosen so far, and the solutions found, each a way to its step. */
export function solutions(model: ViewModel): unknown {
  const { player, timeline, words, options } = model;
  const { problem, search, found, position } = timeline;
  const own = panelWords(model);
  const names = (rows: readonly number[]): string =>
    (rows.length > MOST_NAMES ? '… ' : '') +
    rows
      .slice(-MOST_NAMES)
      .map((row) => rowName(problem, row))
      .join(', ');
  const { chosen } = search.matrix;
  // A bare "2" would read as a count of rows, and not as the name of one.
  const soFar =
    chosen.length > 0 ? `${words.the.row[chosen.length > 1 ? 1 : 0]} ${names(chosen)}` : own.none;
  return html`<div
    class="found scrolls"
    tabindex="0"
    role="group"
    aria-label=${own.titles.solutions}
  >
    <p>${own.chosenSoFar}: <strong .textContent=${soFar}></strong></p>
    <p>
      ${own.titles.solutions}:
      <strong .textContent=${words.amount(found.at(-1)?.number ?? 0)}></strong>
    </p>
    ${found.map(
      ({ number, step, rows }) =>
        html`<button
          type="button"
          class="button"
          aria-current=${step === position ? 'step' : nothing}
          ?disabled=${!options.controls}
          @click=${() => player.seek(step)}
        >
          <strong .textContent=${`#${words.amount(number)}`}></strong
          ><span .textContent=${names(rows)}></span>
        </button>`,
    )}
  </div>`;
}
