import { html, LitElement, nothing } from 'lit';
import type { CSSResultGroup, PropertyValues, TemplateResult } from 'lit';
import type { InputError } from '../../core/shared/input-error.js';
import './events.js';
import { baseStyles } from './base.styles.js';
import { tokens } from './tokens.styles.js';
import { layOutEarly } from './urgent.js';

export type Events = GlobalEventHandlersEventMap;
export type DetailOf<Name extends keyof Events> =
  Events[Name] extends CustomEvent<infer Detail> ? Detail : never;

/** What every element has: a wrapper that the page's styles do not reach, a language, a voice. */
export abstract class Widget extends LitElement {
  static override styles: CSSResultGroup = [tokens, baseStyles];

  private languageWatch?: MutationObserver;
  private shownError?: InputError;
  private reportedError?: string;

  /** The nearest `lang`, from this element outwards through any shadow roots. */
  protected get language(): string {
    return languageAt(this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.languageWatch = new MutationObserver(() => this.requestUpdate());
    for (const root of new Set([document, this.getRootNode()])) {
      this.languageWatch.observe(root, { subtree: true, attributeFilter: ['lang'] });
    }
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.languageWatch?.disconnect();
  }

  protected fire<Name extends keyof Events>(name: Name, detail: DetailOf<Name>): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  /** Says something to a screen reader. A new text node is read out even if the words are the same. */
  protected announce(text: string): void {
    this.renderRoot?.querySelector('.voice')?.replaceChildren(text);
  }

  protected abstract renderInside(): unknown;

  /** Shows a fault in the element's place, above the author's own text, and reports it once. */
  protected renderError(error: InputError, authored = ''): TemplateResult {
    this.shownError = error;
    return html`<div class="card error" part="error">
      <div role="alert" lang="en">
        <strong>This &lt;${this.localName}&gt; cannot be shown.</strong>
        <p class="lines" .textContent=${error.message}></p>
      </div>
      ${authored ? html`<p class="lines authored" .textContent=${authored}></p>` : nothing}
    </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    layOutEarly();
    const { shownError: error, reportedError } = this;
    this.reportedError = error?.message;
    if (error && error.message !== reportedError) {
      this.fire('puzzle-error', { message: error.message, problems: error.problems });
    }
  }

  protected override render(): TemplateResult {
    this.shownError = undefined;
    return html`<div class="root">
      ${this.renderInside()}
      <div class="voice unseen" role="status"></div>
    </div>`;
  }
}

function languageAt(element: Element): string {
  const marked = element.closest('[lang]');
  if (marked) return marked.getAttribute('lang') ?? 'en';
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? languageAt(root.host) : 'en';
}
