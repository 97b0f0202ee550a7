import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../shared/button.js';
import type { CoverStore } from '../shared/cover-context.js';
import { formatDuration } from '../shared/duration.js';
import { CHOICES } from './modes.js';
import type { Scene } from './scene.js';
import { spotlight } from './spotlight.js';

/** The switch between a game's encodings, and the solver's time beside the player's. */
export function gameBar(scene: Scene, game: CoverStore): TemplateResult {
  const { words, modes, player } = scene;
  const { forecast } = player;
  const more = forecast?.complete ? '' : '> ';
  const milliseconds = Math.max(0.1, Number(forecast?.milliseconds.toPrecision(2)));
  const result =
    forecast && modes.mode !== 'exercise'
      ? `${more}${words.amount(forecast.steps, words.step)} · ${more}${words.amount(milliseconds)} ms`
      : '…';
  return html`<div class="game-bar">
    <p>${words.solver} <strong>${result}</strong></p>
    <p>${words.you} <strong>${formatDuration(game.playerTime)}</strong></p>
    ${
      game.encodings?.pure && modes.controls
        ? html`<div class="toolbar" role="group" aria-label=${words.encoding}>
            ${CHOICES.encoding.map((name) =>
              button(words[name], () => scene.choose('encoding', name), {
                pressed: name === modes.encoding,
              }),
            )}
          </div>`
        : nothing
    }
  </div>`;
}

/** What the chosen rows say so far, in the game's own terms. */
export function answerTable({ subject, player, words }: Scene): unknown {
  const table = subject.answer?.(player.timeline.search.matrix.chosen);
  if (!table) return nothing;
  return html`<div
    class="answer"
    part="answer"
    role="region"
    tabindex="0"
    aria-label=${words.answer}
  >
    <table .style=${`min-width:${table.head.length * 4.4}em`}>
      <tr>
        ${table.head.map((text) => (text ? html`<th scope="col">${text}</th>` : html`<td></td>`))}
      </tr>
      ${table.rows.map(
        ([heading, ...cells]) =>
          html`<tr>
            <th scope="row">${heading}</th>
            ${cells.map((text) => html`<td class=${text ? 'known' : ''}>${text}</td>`)}
          </tr>`,
      )}
    </table>
  </div>`;
}

/** The clue or rule behind the last step, if there is one. */
export function conditionAtWork({ subject, player: { timeline } }: Scene): number | undefined {
  if (timeline.step && 'condition' in timeline.step) return timeline.step.condition;
  const { column } = spotlight(timeline);
  return column === undefined ? column : subject.conditionOfColumn?.(column);
}
