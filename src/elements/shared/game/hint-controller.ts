import type { ReactiveElement } from 'lit';
import type { Advice } from '../../../core/shared/game/advice.js';
import type { GameStore } from '../../../core/shared/game/state.js';
import { fire } from '../events.js';
import { LoadError } from '../../../core/shared/loaders.js';
import type { WidgetController } from '../widget.js';

/** Looks for a hint without blocking the page, and drops it if the board has changed meanwhile. */
export class HintController implements WidgetController {
  pending?: Promise<void>;

  private search?: AbortController;

  constructor(
    private readonly host: ReactiveElement,
    /** What to say when the code that finds hints does not load. */
    private readonly notLoaded: () => Advice<unknown, unknown>,
  ) {
    host.addController(this);
  }

  ask(store: GameStore, find: (signal: AbortSignal) => Promise<Advice<unknown, unknown>>): void {
    if (this.pending) return;
    const { signal } = (this.search = new AbortController());
    const { board } = store.getState();
    const give = (advice: Advice<unknown, unknown>): void => {
      if (signal.aborted || store.getState().board !== board) return;
      store.dispatch({ type: 'advise', advice: advice as Advice<never, never>, isHint: true });
      fire(this.host, 'puzzle-hint', { hints: store.getState().hints });
    };
    this.pending = find(signal)
      .then(give, (error) => (signal.aborted ? undefined : this.fail(store, error)))
      .finally(() => (this.pending = undefined));
  }

  /** Tells the player that something did not load. Any other error is a fault of ours. */
  fail(store: GameStore, error: unknown): void {
    if (!(error instanceof LoadError)) throw error;
    store.dispatch({ type: 'advise', advice: this.notLoaded() as Advice<never, never> });
  }

  cancel(): void {
    this.search?.abort();
  }

  hostDisconnected(): void {
    this.cancel();
  }
}
