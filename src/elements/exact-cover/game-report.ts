// What passes between a view and the game that it shows.
import { html, nothing } from 'lit';
import { formatDuration } from '../../language/duration.js';
import type { CoverStore } from '../shared/cover-context.js';
import type { ViewAction, ViewModel } from './view-model.js';

export { styles } from './game-report.styles.js';

/** At speed, the lit clue changes no more often than this, lest the list flash. */
const LIGHT_MS = 400;

/** Tells the game which clue is at work, and which rows are chosen. */
export class GameReporter {
  #litAt = 0;
  #told?: {
    readonly game: CoverStore;
    readonly condition?: number;
    readonly rows?: readonly number[];
  };

  /** Puts out the game's light, and empties what it showed of the search. */
  leave(): void {
    const told = this.#told;
    this.#told = undefined;
    if (told?.condition !== undefined) told.game.light(undefined);
    if (told?.rows) told.game.show?.(undefined);
  }

  /** The game draws this view again when it is told, so it is told of changes only. */
  tell(model: ViewModel): void {
    const now = performance.now();
    const { game, player, timeline, options } = model;
    if (game !== this.#told?.game) this.leave();
    if (!game) return;
    const before = this.#told;
    const isTooSoon = player.isRacing && now - this.#litAt < LIGHT_MS;
    const condition = isTooSoon ? before?.condition : conditionAtWork(model);
    const isCompact = options.encoding === 'compact' || !game.encodings?.pure;
    const { chosen } = timeline.search.matrix;
    const rows = isCompact ? [...chosen] : model.subject.compactRows?.(chosen);
    this.#told = { game, condition, rows };
    if (!isTooSoon) this.#litAt = now;
    if (condition !== before?.condition) game.light(condition);
    if (rows?.join() !== before?.rows?.join()) game.show?.(rows);
  }
}

/** The clue or rule behind the last step, if there is one. */
function conditionAtWork({
  subject,
  timeline: { step },
  parts: { column },
}: ViewModel): number | undefined {
  if (step && 'condition' in step) return step.condition;
  return column === undefined ? column : subject.conditionOfColumn?.(column);
}

/** Changes between the two encodings of a game that has both. */
export function encodingSwitch({
  game,
  words,
  options,
  setOption,
}: ViewModel): ViewAction | undefined {
  const pressed = options.encoding === 'pure';
  const run = (): void => setOption('encoding', pressed ? 'compact' : 'pure');
  return game?.encodings?.pure && { label: words.pure, pressed, run };
}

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
