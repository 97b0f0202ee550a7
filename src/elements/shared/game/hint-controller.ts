import type { ReactiveElement } from 'lit';
import type { Advice } from '../../../core/shared/game/advice.js';
import type { GameStore } from '../../../core/shared/game/state.js';
import { fire } from '../events.js';
import { LoadError } from '../loaders.js';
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
      store.dispatch({ type: 'advise', advice, isHint: true });
      fire(this.host, 'puzzle-hint', { hints: store.getState().hints });
    };
    const fail = (error: unknown): void => {
      if (error instanceof LoadError) store.dispatch({ type: 'advise', advice: this.notLoaded() });
      else if (!signal.aborted) throw error;
    };
    this.pending = find(signal)
      .then(give, fail)
      .finally(() => (this.pending = undefined));
  }

  cancel(): void {
    this.search?.abort();
  }

  hostDisconnected(): void {
    this.cancel();
  }
}
