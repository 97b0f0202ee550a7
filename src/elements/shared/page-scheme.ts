import type { ReactiveController, ReactiveElement } from 'lit';

/**
 * Makes a widget as light or dark as its page. Many sites are dark by their colours alone, so it goes
 * by those. The text colour that it inherits has a transition, whose end reports a toggle.
 */
export class PageSchemeController implements ReactiveController {
  #isDue = true;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#isDue = true;
    document.addEventListener('transitionend', this.#onPageTransition);
  }

  hostDisconnected(): void {
    document.removeEventListener('transitionend', this.#onPageTransition);
  }

  hostUpdated(): void {
    // Reading a style forces a layout. Just before the paint, one layout serves every element.
    if (this.#isDue) requestAnimationFrame(this.match);
    this.#isDue = false;
  }

  readonly match = (): void => {
    const probe = this.host.renderRoot.querySelector<HTMLElement>('.page-text');
    if (!probe?.isConnected) return;
    const style = getComputedStyle(probe);
    // The browser turns any notation of a colour into lightness, chroma and opacity for us.
    const measure = (color: string): number[] => {
      probe.style.outlineColor = `oklch(from ${color} l c 0 / alpha)`;
      const [lightness, chroma, , opacity = 1] = style.outlineColor.match(/[\d.][\d.e-]*/g) ?? [];
      return [lightness, chroma, opacity].map(Number);
    };
    const ground = groundsBehind(this.host)
      .map(measure)
      .find(([, , opacity]) => opacity > 0.5);
    // With no plain ground, as over a picture, pale text says that the page is dark.
    const [lightness, chroma] = measure(style.color);
    const isDark = ground ? ground[0] < 0.55 : lightness > 0.64 && chroma < 0.1;
    probe.parentElement?.classList.toggle('dark', isDark);
  };

  /** A page may still be fading its background when its text has changed. */
  readonly #onPageTransition = ({ propertyName, target }: TransitionEvent): void => {
    if (propertyName === 'background-color' && (target as Element).contains(this.host))
      this.match();
  };
}

/** The background colours from an element outwards, as far as the first picture. */
function groundsBehind(element: Element): string[] {
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  if (backgroundImage !== 'none') return [];
  const parent = element.parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host;
  return [backgroundColor, ...(parent ? groundsBehind(parent) : [])];
}
