import type { CSSResult, ReactiveElement } from 'lit';
import { Lazy } from '../shared/lazy.js';

/** A part of the game that the first screen does without. Its module brings its own `styles`. */
export class LazyPart<Module extends { readonly styles: CSSResult }> extends Lazy<Module> {
  #isAsked = false;

  constructor(
    private readonly host: ReactiveElement,
    fetch: () => Promise<Module>,
  ) {
    super(async () => {
      const module = await fetch();
      const { styleSheet } = module.styles;
      if (styleSheet) host.shadowRoot?.adoptedStyleSheets.push(styleSheet);
      return module;
    });
  }

  /** For a render: the module, or else nothing until it has come. The game plays on if it fails to. */
  get wanted(): Module | undefined {
    if (!this.#isAsked)
      this.load().then(
        () => this.host.requestUpdate(),
        () => undefined,
      );
    this.#isAsked = true;
    return this.module;
  }
}
