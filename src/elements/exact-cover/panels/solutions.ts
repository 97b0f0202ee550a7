import { html } from 'lit';
import { rowName, type Scene } from '../scene.js';
import { panelWords } from './words.js';

const MOST_NAMES = 100;

/** The rows chosen so far, and the latest solutions, each a way back to its step. */
export function solutions(scene: Scene): unknown {
  const { player, words } = scene;
  const { problem, search, found } = player.timeline;
  const own = panelWords(scene);
  const names = (rows: readonly number[]): string =>
    (rows.length > MOST_NAMES ? '… ' : '') +
    rows
      .slice(-MOST_NAMES)
      .map((row) => rowName(problem, row))
      .join(', ');
  const { chosen } = search.matrix;
  // A bare "2" would read as a count of rows, and not as the name of one.
  const soFar = `${words.the.row[chosen.length > 1 ? 1 : 0]} ${names(chosen)}`;
  return html`<p>${own.chosen}: <strong>${chosen.length > 0 ? soFar : own.none}</strong></p>
    <p>${own.solutions}: <strong>${words.amount(search.solutions)}</strong></p>
    <div class="found scrolls">
      ${found
        .map(
          ({ step, rows }, i) =>
            html`<button
              class="button"
              ?disabled=${!scene.modes.controls}
              @click=${() => player.seek(step)}
            >
              <strong>#${words.amount(search.solutions - found.length + i + 1)}</strong
              ><span>${names(rows)}</span>
            </button>`,
        )
        .reverse()}
    </div>`;
}
