import { ContextEvent, type Context } from '@lit/context';
import type { ReactiveController, ReactiveElement } from 'lit';

type Host = ReactiveElement & { readonly for?: string | null };

interface Subscribable<News> {
  subscribe(listener: (news: News) => void): () => void;
}

/**
 * Finds the game that an element belongs to: the one that its `for` names, else its ancestor.
 * The game may arrive or upgrade later, and the element may be moved from one game to another.
 */
export class GameLink<
  Game extends Subscribable<News> | undefined,
  News = void,
> implements ReactiveController {
  game?: Game;
  /** There is a game element, though it may have nothing to show yet. */
  isLinked = false;

  #linkedFor?: string | null;
  #leaveProvider?: () => void;
  #leaveGame?: () => void;

  constructor(
    private readonly host: Host,
    private readonly context: Context<unknown, Game>,
    private readonly onChange?: (news: News) => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    // Captured, because a provider inside another stops this event on its way up.
    document.addEventListener('context-provider', this.#request, true);
    this.#request();
  }

  hostUpdate(): void {
    if (this.host.for !== this.#linkedFor && this.host.isConnected) this.#request();
  }

  hostDisconnected(): void {
    document.removeEventListener('context-provider', this.#request, true);
    // A move connects again at once, and then the element should not see its game come and go.
    queueMicrotask(() => this.host.isConnected || this.#unlink());
  }

  readonly #request = (): void => {
    const { host } = this;
    this.#linkedFor = host.for;
    this.#leaveProvider?.();
    this.#leaveProvider = undefined;
    const root = host.getRootNode() as Document | ShadowRoot;
    const target = host.for ? root.getElementById(host.for) : host;
    target?.dispatchEvent(new ContextEvent(this.context, host, this.#link, true));
    if (!this.#leaveProvider) this.#unlink();
  };

  readonly #link = (game: Game | undefined, leaveProvider?: () => void): void => {
    const wasLinked = this.isLinked;
    this.#leaveProvider = leaveProvider;
    this.isLinked = leaveProvider !== undefined;
    if (game === this.game && wasLinked === this.isLinked) return;
    this.#leaveGame?.();
    this.game = game;
    this.#leaveGame = game?.subscribe((news) => {
      this.host.requestUpdate();
      this.onChange?.(news);
    });
    this.host.requestUpdate();
  };

  #unlink(): void {
    this.#leaveProvider?.();
    this.#link(undefined);
  }
}
