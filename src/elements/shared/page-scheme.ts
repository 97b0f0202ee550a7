import type { ReactiveController, ReactiveElement } from 'lit';

/** In OKLCH, from 0 to 1. Text that is lighter than this stands on a dark page. */
const LIGHT_TEXT = 0.64;

/**
 * Makes a widget as light or dark as its page. Many sites are dark by their colours alone, so it
 * goes by the text colour that it inherits. That colour has a transition, whose end reports a toggle.
 */
export class PageSchemeController implements ReactiveController {
  private isDue = true;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected(): void {
    this.isDue = true;
  }

  hostUpdated(): void {
    if (this.isDue) this.match();
  }

  readonly match = (): void => {
    const probe = this.host.renderRoot.querySelector<HTMLElement>('.page-text');
    if (!probe?.isConnected) return;
    this.isDue = false;
    // The browser turns any notation of a colour into a lightness for us.
    const style = getComputedStyle(probe);
    probe.style.outlineColor = `oklch(from ${style.color} l 0 0)`;
    const lightness = parseFloat(style.outlineColor.slice('oklch('.length));
    probe.parentElement?.classList.toggle('dark', lightness > LIGHT_TEXT);
  };
}
