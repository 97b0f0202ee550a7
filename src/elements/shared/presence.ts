import type { ReactiveController, ReactiveElement } from 'lit';

/** Knows whether anyone can see an element, so that it runs nothing while nobody can. */
export class Presence implements ReactiveController {
  #isOnScreen = false;
  #observer?: IntersectionObserver;

  constructor(
    private readonly host: ReactiveElement,
    private readonly onChange: () => void,
  ) {
    host.addController(this);
  }

  get isSeen(): boolean {
    return this.#isOnScreen && !document.hidden;
  }

  hostConnected(): void {
    this.#observer = new IntersectionObserver((entries) => {
      this.#isOnScreen = entries[entries.length - 1].isIntersecting;
      this.onChange();
    });
    this.#observer.observe(this.host);
    document.addEventListener('visibilitychange', this.onChange);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    document.removeEventListener('visibilitychange', this.onChange);
    this.#isOnScreen = false;
    this.onChange();
  }
}

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
