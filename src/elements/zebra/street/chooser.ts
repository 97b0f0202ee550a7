import { html, nothing, type TemplateResult } from 'lit';
import { Ban, Pencil } from 'lucide';
import { cellOf } from '../../../core/zebra/cell.js';
import type { Room } from '../../../play/zebra/rooms.js';
import { shownMarks, withTool } from '../../../play/zebra/selectors.js';
import type { ZebraStore } from '../../../play/zebra/state.js';
import { wordsFor } from '../../../language/zebra/game-words.js';
import { iconButton } from '../../shared/button.js';
import { closeButton } from '../../shared/game/buttons.js';
import { icon } from '../../shared/icon.js';
import { hueOf, valuePicture } from '../value-pictures.js';

/** The values of one room, each to be placed or ruled out with the tool in hand. */
export function renderChooser(
  store: ZebraStore,
  { house, category }: Room,
  close: () => void,
): TemplateResult {
  const state = store.getState();
  const { labels, language, usesPencil } = state;
  const words = wordsFor(language);

  const renderChoice = (value: number): TemplateResult => {
    const cell = cellOf(house, value);
    const mark = shownMarks(state).at(cell);
    const label = labels.label(value);
    const noted = label + labels.groupNote(value);
    const isIn = mark === 'yes' || mark === 'pencil-yes';
    const isOut = !isIn && mark !== 'blank';
    // A second press with the same tool takes the mark away.
    const clear = (): void => store.dispatch({ type: 'mark', cell, mark: 'blank' });
    const place = (): void => {
      if (mark === withTool(state, 'yes')) return clear();
      store.dispatch({ type: 'place', cell });
      close();
    };
    const ruleOut = (): void =>
      mark === withTool(state, 'no') ? clear() : store.dispatch({ type: 'mark', cell, mark: 'no' });
    return html`<div class="choice ${mark}">
      <button
        type="button"
        class="button"
        aria-label=${words.place(noted)}
        aria-pressed=${isIn}
        @click=${place}
      >
        ${valuePicture(state, value)}<span class="name" .textContent=${noted}></span>
      </button>
      ${iconButton(words.ruleOut(label), Ban, ruleOut, { pressed: isOut })}
    </div>`;
  };

  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    close();
  };
  return html`<dialog
    open
    class="chooser box ${hueOf(category)}"
    aria-labelledby="room"
    @keydown=${onKey}
  >
    <header>
      <strong
        id="room"
        class="one-line"
        .textContent=${`${labels.name(house)}, ${labels.categoryName(category)}`}
      ></strong>
      ${usesPencil ? icon(Pencil) : nothing} ${closeButton(words, close)}
    </header>
    <div class="choices">${labels.categories[category].map(renderChoice)}</div>
  </dialog>`;
}
