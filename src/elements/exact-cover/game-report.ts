import { html, nothing } from 'lit';
import { formatDuration } from '../../language/duration.js';
import type { ViewModel } from './view-model.js';

/** The solver's steps and time, beside the player's time. */
export function gameTimes({ game, words, options, player: { measured } }: ViewModel): unknown {
  if (!game) return nothing;
  const more = measured?.complete ? '' : '> ';
  const milliseconds = Math.max(0.1, Number(measured?.milliseconds.toPrecision(2)));
  const result =
    measured && options.mode !== 'exercise'
      ? `${more}${words.amount(measured.steps, words.step)} · ${more}${words.amount(milliseconds)} ms`
      : '…';
  return html`<div class="times">
    <p>${words.solver} <strong .textContent=${result}></strong></p>
    <p>${words.you} <strong .textContent=${formatDuration(game.playerTime)}></strong></p>
  </div>`;
}

/** What the chosen rows say so far, in the game's own terms. */
export function answerTable({ subject, timeline, words }: ViewModel): unknown {
  const table = subject.answer?.(timeline.search.matrix.chosen);
  if (!table) return nothing;
  return html`<div
    class="answer"
    part="answer"
    role="region"
    tabindex="0"
    aria-label=${words.answer}
  >
    <table>
      <tr>
        ${table.head.map((text) => (text ? html`<th scope="col" .textContent=${text}></th>` : html`<td></td>`))}
      </tr>
      ${table.rows.map(
        ([heading, ...cells]) =>
          html`<tr>
            <th scope="row" .textContent=${heading}></th>
            ${cells.map((text) => html`<td class=${text ? 'known' : ''} .textContent=${text}></td>`)}
          </tr>`,
      )}
    </table>
  </div>`;
}
