import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { CircleCheck, Pencil } from 'lucide';
import type { ZebraStore } from '../../../play/zebra/state.js';
import { paperNotice } from '../../../play/zebra/speech.js';
import { wordsFor } from '../../../language/zebra/game-words.js';
import { button, iconButton } from '../../shared/button.js';
import { FocusController } from '../../shared/focus-controller.js';
import {
  hintButton,
  menuButton,
  redoButton,
  solverButton,
  undoButton,
} from '../../shared/game/buttons.js';
import { ClockButton } from '../../shared/game/clock-button.js';
import { gameStyles } from '../../shared/game/game.styles.js';
import { Widget } from '../../shared/widget.js';
import { PartController } from '../part-controller.js';
import { partStyles } from '../part.styles.js';
import { renderMenuPanel, windowButton } from './panels.js';
import { renderMessage, renderNotes, renderQuotes } from './message.js';
import { messageStyles } from './message.styles.js';
import { zebraControlsStyles } from './zebra-controls.styles.js';

/**
 * The row of controls of a zebra puzzle: undo, pencil, Hint, Check, and a menu for the rest. In a
 * layout of your own, hints, the win and the menu open under it.
 *
 * @tag zebra-controls
 * @csspart button - Each button.
 * @csspart clock - The clock.
 * @csspart advice - The box for a hint, the walk-through, or what Check found.
 * @csspart banner - The win.
 * @csspart panel - The menu, and the choices for a new puzzle.
 */
export class ZebraControls extends Widget {
  static override styles: CSSResultGroup = [
    Widget.styles,
    partStyles,
    gameStyles,
    messageStyles,
    zebraControlsStyles,
  ];

  /** The id of the `<zebra-puzzle>` to show, if this element is not inside it. */
  @property() for?: string;

  readonly #game = new PartController(this, ({ action }) => {
    if (action.type === 'ask-focus' && action.part === 'controls') this.#focusMenuButton();
  });
  readonly #clock = new ClockButton(this, () => this.#game.store);

  constructor() {
    super();
    new FocusController(this, () => this.#focusMenuButton());
  }

  protected override renderInside(): unknown {
    // A game's own frame has other places for all but the row.
    if (this.classList.contains('inner'))
      return this.#game.render((store) => this.#renderRow(store, true));
    return this.#game.render((store) => {
      const state = store.getState();
      const words = wordsFor(state.language);
      const notice = paperNotice(state);
      return html`<div class="stack screen-only">
        ${this.#renderRow(store, false)} ${renderMenuPanel(store, this.#clock.render(words))}
        ${renderMessage(store)} ${renderQuotes(state)}
        ${notice ? html`<p class="aside" .textContent=${notice}></p>` : nothing}
        ${renderNotes(store)}
      </div>`;
    });
  }

  #renderRow(store: ZebraStore, isInFrame: boolean): TemplateResult {
    const { usesPencil, isWon, features, page, language } = store.getState();
    const words = wordsFor(language);
    const togglePencil = (): void => store.dispatch({ type: 'toggle-pencil' });
    const check = button(words.check, () => store.dispatch({ type: 'check' }), {
      icon: CircleCheck,
      kind: 'check',
      disabled: isWon,
    });
    return html`<div class="controls screen-only">
      ${undoButton(store, words)} ${redoButton(store, words)}
      ${iconButton(words.pencil, Pencil, togglePencil, { kind: 'pencil', pressed: usesPencil })}
      ${features.hints ? hintButton(store, words) : nothing} ${page.check ? check : nothing}
      <span class="gap"></span>
      ${isInFrame || page.hasView ? nothing : solverButton(store, words)}
      ${this.#clock.render(words)} ${isInFrame ? windowButton(store, true) : nothing}
      ${menuButton(store, words)}
    </div>`;
  }

  #focusMenuButton(): void {
    this.renderRoot.querySelector<HTMLElement>('.menu-button')?.focus({ preventScroll: true });
  }
}
