import { html } from 'lit';
import { columnName, rowName } from '../../../core/exact-cover/names.js';
import {
  goOn,
  optionsOf,
  pick,
  pressOnBoard,
  type MatrixLine,
} from '../../../core/exact-cover/timeline/choosing.js';
import { refusalOf } from '../../../language/exact-cover/refusal.js';
import { isChoosing } from '../../../play/exact-cover/view-options.js';
import { lineAt } from '../matrix-grid.js';
import type { ViewModel } from '../view-model.js';
import { arrowKeys } from './arrow-keys.js';
import { boardOf, tileAt } from './board.js';
import { panelWords } from './wording.js';

/** Any beyond these can still be picked in the matrix. */
const MOST_BUTTONS = 400;

interface Offer {
  readonly name: string;
  readonly line?: MatrixLine;
  take(): void;
}

/** "You choose": a button for each column or row that the search could take next. */
export function choices(model: ViewModel): unknown {
  const { timeline, setState } = model;
  const own = panelWords(model);
  const offers = offersOf(model);
  const question = !offers[0]?.line
    ? ''
    : timeline.search.awaiting === 'row'
      ? own.askRow
      : own.askColumn;
  const draw = ({ name, line, take }: Offer, index: number): unknown => {
    const press = ({ currentTarget }: Event): void => {
      // The pressed button may be gone after this choice, and the first never is.
      const list = (currentTarget as Element).parentElement;
      list?.querySelector('button')?.focus({ preventScroll: true });
      take();
      list?.scrollTo(0, 0);
    };
    const show = (): void => setState({ pointed: line && { ...line, onBoard: true } });
    return html`<button
      type="button"
      class="button"
      tabindex=${index > 0 ? -1 : 0}
      @click=${press}
      @keyup=${(event: KeyboardEvent) => /^(Arrow|Home|End)/.test(event.key) && show()}
      @pointerenter=${show}
      @pointerleave=${() => setState({ pointed: undefined })}
    >
      <span .textContent=${name}></span>
    </button>`;
  };
  return html`<div class="choices screen-only">
    <strong .textContent=${question}></strong>
    <div
      class="toolbar"
      role="toolbar"
      aria-label=${question || own.values.choose}
      @keydown=${arrowKeys}
    >
      ${offers.map(draw)}
    </div>
  </div>`;
}

/** Takes the row or column that was pressed, in the matrix or on the board, or says why it cannot. */
export function onPress(model: ViewModel, event: Event): void {
  const { timeline, state, player, setState } = model;
  if (!isChoosing(model.options) || timeline.ended) return;
  const tile = tileAt(event);
  const pressed =
    tile === undefined
      ? lineAt(event)
      : pressOnBoard(timeline, boardOf(model), tile, state.pressedTiles ?? []);
  if (!pressed) return;
  if (pressed.kind === 'tiles')
    return setState({ pressedTiles: pressed.tiles, refusal: undefined });
  const refusal = refusalOf(timeline, pressed, panelWords(model).refusals);
  if (!refusal) return player.run(pick(timeline, pressed.index));
  setState({ refusal });
  model.announce(refusal);
}

function offersOf(model: ViewModel): Offer[] {
  const { timeline, player, words, state } = model;
  const { problem, search, step } = timeline;
  // Restart is not offered here, where the second click of a double one on the last row would land.
  if (timeline.ended) return [];
  const kind = search.awaiting ?? 'column';
  const { pressedTiles = [] } = state;
  const options = optionsOf(timeline)
    .filter((row) => pressedTiles.every((tile) => boardOf(model).tilesOfRow(row).includes(tile)))
    .slice(0, MOST_BUTTONS);
  if (options.length === 0) {
    const isStuck = step && step.type !== 'try' && step.type !== 'rule-out';
    return [
      {
        name: isStuck ? panelWords(model).takeBack : words.forward,
        take: () => player.run(goOn(timeline)),
      },
    ];
  }
  return options.map((index) => ({
    name: (kind === 'row' ? rowName : columnName)(problem, index),
    line: { kind, index },
    take: () => player.run(pick(timeline, index)),
  }));
}
