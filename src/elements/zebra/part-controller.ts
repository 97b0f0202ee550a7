import { html } from 'lit';
import type { ZebraChange, ZebraStore } from '../../play/zebra/state.js';
import { wordsFor } from '../../language/zebra/game-words.js';
import { GameLink } from '../shared/game-link.js';
import { onGameKey } from '../shared/game/buttons.js';
import { languageOf, type Widget } from '../shared/widget.js';
import { storeContext } from './zebra-context.js';

/** Gives a part of a zebra game its store, and the game's keys. */
export class PartController {
  readonly #link: GameLink<ZebraStore | undefined, ZebraChange>;

  constructor(
    private readonly host: Widget & { readonly for?: string },
    onChange?: (change: ZebraChange) => void,
  ) {
    this.#link = new GameLink(host, storeContext, onChange);
    host.addEventListener('keydown', (event) => onGameKey(event, this.store));
  }

  get store(): ZebraStore | undefined {
    return this.#link.game;
  }

  render(renderGame: (store: ZebraStore) => unknown): unknown {
    if (this.store) return renderGame(this.store);
    return this.#link.isLinked
      ? ''
      : html`<p class="heading">${wordsFor(languageOf(this.host)).noGame}</p>`;
  }
}
