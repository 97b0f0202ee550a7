import type { ReactiveController, ReactiveElement } from 'lit';

/** Narrower than this, an element is hidden or in passing, and keeps the layout that it had. */
const LEAST = 60;

/** The width of an element's wrapper, for layouts that a container query cannot decide. */
export class Width implements ReactiveController {
  /** `undefined` until it has been measured. */
  pixels?: number;

  private observer?: ResizeObserver;
  private frame = 0;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostUpdated(): void {
    const wrapper = this.host.renderRoot.querySelector('.root');
    if (this.observer || !wrapper || !this.host.isConnected) return;
    this.observer = new ResizeObserver(([{ contentRect }]) => {
      const pixels = Math.floor(contentRect.width);
      if (pixels < LEAST || pixels === this.pixels) return;
      this.pixels = pixels;
      // Drawing at once would change sizes inside the observer's own turn, which browsers report.
      this.frame = requestAnimationFrame(() => this.host.requestUpdate());
    });
    this.observer.observe(wrapper);
    const { paddingLeft } = getComputedStyle(wrapper);
    const pixels = wrapper.clientWidth - 2 * parseFloat(paddingLeft);
    if (pixels >= LEAST) this.pixels = pixels;
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    cancelAnimationFrame(this.frame);
    this.observer?.disconnect();
    this.observer = undefined;
  }
}
