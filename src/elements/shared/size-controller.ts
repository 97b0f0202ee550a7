import type { ReactiveElement } from 'lit';
import { nextFrame } from './frames.js';
import type { WidgetController } from './widget.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Narrower than this, an element is hidden or in passing, and keeps the layout that it had. */
const LEAST_WIDTH = 60;

/**
 * The size of a box inside an element, for layouts that a container query cannot decide. It is in
 * the element's own pixels, however a slide is scaled, and never forces the page's layout.
 */
export class SizeController implements WidgetController {
  /** `undefined` until the box has been measured, which is before it is first painted. */
  size?: Size;
  pending?: Promise<unknown>;

  #observer?: ResizeObserver;
  #box: Element | null = null;

  constructor(
    private readonly host: ReactiveElement,
    private readonly selector: string,
  ) {
    host.addController(this);
  }

  hostUpdated(): void {
    const box = this.host.isConnected ? this.host.renderRoot.querySelector(this.selector) : null;
    if (box === this.#box) return;
    this.hostDisconnected();
    this.#box = box;
    if (!box) return;
    (this.#observer ??= new ResizeObserver(this.#onResize)).observe(box);
    // A box is measured within a frame, unless it is hidden. A hidden page has no frames.
    if (this.size || document.hidden) return;
    this.pending = nextFrame()
      .then(nextFrame)
      .then(() => (this.pending = undefined));
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#box = null;
  }

  readonly #onResize = async ([entry]: ResizeObserverEntry[]): Promise<void> => {
    const [width, height] = [entry.contentRect.width, entry.contentRect.height].map(Math.floor);
    if (width < LEAST_WIDTH || (width === this.size?.width && height === this.size.height)) return;
    this.size = { width, height };
    this.host.requestUpdate();
    // The render may resize the box in this same frame, which a watching observer reports as an error.
    this.#observer?.disconnect();
    await nextFrame();
    if (this.#box) this.#observer?.observe(this.#box);
  };
}
