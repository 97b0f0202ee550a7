import { ContextEvent, type Context } from '@lit/context';
import type { ReactiveController, ReactiveElement } from 'lit';
import type { Subscribable } from './store.js';

type Host = ReactiveElement & { readonly for?: string | null };

/**
 * Finds the game that an element belongs to: the one that its `for` names, else its ancestor.
 * The game may arrive or upgrade later, and the element may be moved from one game to another.
 */
export class GameLink<Game extends Subscribable> implements ReactiveController {
  game?: Game;

  private linkedFor?: string | null;
  private unsubscribe?: () => void;

  constructor(
    private readonly host: Host,
    private readonly context: Context<unknown, Game>,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    // Captured, because a provider inside another stops this event on its way up.
    document.addEventListener('context-provider', this.request, true);
    this.request();
  }

  hostUpdate(): void {
    if (this.host.for !== this.linkedFor && this.host.isConnected) this.request();
  }

  hostDisconnected(): void {
    document.removeEventListener('context-provider', this.request, true);
    this.unsubscribe?.();
    this.unsubscribe = undefined;
    // A move connects again at once, and then the element should not see its game come and go.
    queueMicrotask(() => this.host.isConnected || this.link(undefined));
  }

  private readonly request = (): void => {
    const { host } = this;
    this.linkedFor = host.for;
    const root = host.getRootNode() as Document | ShadowRoot;
    const target = host.for ? root.getElementById(host.for) : host;
    let found: Game | undefined;
    target?.dispatchEvent(new ContextEvent(this.context, host, (game) => (found = game)));
    this.link(found);
  };

  private link(game: Game | undefined): void {
    if (game === this.game && (this.unsubscribe || !game)) return;
    this.unsubscribe?.();
    this.game = game;
    this.unsubscribe = game?.subscribe(() => this.host.requestUpdate());
    this.host.requestUpdate();
  }
}
