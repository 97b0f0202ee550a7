import type { ReactiveController, ReactiveElement } from 'lit';
import { historyStep, type GameChange, type GameStore } from '../../../play/shared/state.js';

/** Runs a game's clock from the first move, or the first touch of a saved game, while it is shown. */
export class ClockController implements ReactiveController {
  private store?: GameStore;
  private hasBegun = false;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected(): void {
    for (const type of ['pointerdown', 'keydown'])
      this.host.addEventListener(type, this.onTouch, true);
    document.addEventListener('visibilitychange', this.update);
    this.update();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.update);
    this.update();
  }

  /** Stops the last game's clock. */
  follow(store: GameStore | undefined): void {
    this.hasBegun = false;
    this.update();
    this.store = store;
  }

  onChange(change: GameChange): void {
    // A game that goes on in another tab is timed there.
    if (change.action.type === 'restore') this.hasBegun = false;
    if (historyStep(change)) this.hasBegun = true;
    this.update();
  }

  private readonly onTouch = (): void => {
    this.hasBegun ||= Boolean(this.store?.getState().history.moves.length);
    this.update();
  };

  private readonly update = (): void => {
    if (!this.store) return;
    const { clock, isWon } = this.store.getState();
    const isRunning = this.hasBegun && !isWon && this.host.isConnected && !document.hidden;
    if (isRunning === (clock.since !== undefined)) return;
    this.store.dispatch({ type: 'run-clock', isRunning, now: performance.now() });
  };
}
