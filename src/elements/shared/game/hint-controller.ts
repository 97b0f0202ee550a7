import type { ReactiveElement } from 'lit';
import { remark, type Advice } from '../../../play/shared/advice.js';
import { whileWaiting, type GameStore } from '../../../play/shared/state.js';
import { fire } from '../events.js';
import { isLoadFailure } from '../lazy.js';
import { languageOf, type WidgetController } from '../widget.js';
import { commonWords } from '../words.js';

/** Looks for a hint without blocking the page, and drops it if the board has changed meanwhile. */
export class HintController implements WidgetController {
  pending?: Promise<void>;

  #search?: AbortController;

  constructor(
    private readonly host: ReactiveElement,
    /** The lights of a remark that points at nothing. */
    private readonly noLights: unknown,
  ) {
    host.addController(this);
  }

  ask(store: GameStore, find: (signal: AbortSignal) => Promise<Advice<unknown, unknown>>): void {
    if (this.pending) return;
    const { signal } = (this.#search = new AbortController());
    const { board } = store.getState();
    const give = (advice: Advice<unknown, unknown>): void => {
      if (signal.aborted || store.getState().board !== board) return;
      store.dispatch({ type: 'advise', advice: advice as Advice<never, never>, isHint: true });
      fire(this.host, 'puzzle-hint', { hints: store.getState().hints });
    };
    this.pending = whileWaiting(store, 'hint', find(signal))
      .then(give, (error) => (signal.aborted ? undefined : this.fail(store, error)))
      .finally(() => (this.pending = undefined));
  }

  /** Tells the player that something did not load. Any other error is a fault of ours. */
  fail(store: GameStore, error: unknown): void {
    if (!isLoadFailure(error)) throw error;
    this.sayNotLoaded(store);
  }

  sayNotLoaded(store: GameStore): void {
    const { notLoaded } = commonWords(languageOf(this.host));
    store.dispatch({ type: 'advise', advice: remark('bad', notLoaded, this.noLights as never) });
  }

  cancel(): void {
    this.#search?.abort();
  }

  hostDisconnected(): void {
    this.cancel();
  }
}
