import type { ReactiveElement } from 'lit';
import type { GameChange, GameStore } from '../../../play/shared/state.js';
import { Presence } from '../presence.js';

/** The actions that can come about with nobody playing. */
const NOT_THE_PLAYERS = [
  'configure',
  'update',
  'update-daily',
  'run-clock',
  'advise',
  'follow-search',
  'point-at-clue',
  'ask-focus',
  'walk',
];

/** Runs a game's clock from the player's first act, except while the game is hidden or the solver is open. */
export class ClockController {
  readonly #presence: Presence;
  #store?: GameStore;
  #hasBegun = false;
  /** The game has gone out of sight, and the player has not used a part of it elsewhere since. */
  #isAway = false;

  constructor(host: ReactiveElement) {
    this.#presence = new Presence(host, () => {
      this.#isAway = !this.#presence.isSeen;
      this.#update();
    });
    host.addEventListener('click', this.#begin, true);
    host.addEventListener('keydown', ({ key }) => key === 'Tab' || this.#begin(), true);
  }

  /** Stops the last game's clock. */
  follow(store: GameStore | undefined): void {
    this.#hasBegun = false;
    this.#update();
    this.#store = store;
  }

  onChange({ action }: GameChange): void {
    // A game that goes on in another tab is timed there.
    if (action.type === 'restore') this.#hasBegun = false;
    else if (!NOT_THE_PLAYERS.includes(action.type)) return this.#begin();
    this.#update();
  }

  readonly #begin = (): void => {
    this.#hasBegun = true;
    this.#isAway = document.hidden;
    this.#update();
  };

  #update(): void {
    if (!this.#store) return;
    const { clock, isWon, panel } = this.#store.getState();
    const isRunning = this.#hasBegun && !this.#isAway && !isWon && panel !== 'solver';
    if (isRunning === (clock.since !== undefined)) return;
    this.#store.dispatch({ type: 'run-clock', isRunning, now: performance.now() });
  }
}
