import { html, LitElement, type CSSResultGroup, type TemplateResult } from 'lit';
import './events.js';
import { baseStyles } from './base.styles.js';
import { tokens } from './tokens.styles.js';

type Events = GlobalEventHandlersEventMap;
type DetailOf<Name extends keyof Events> =
  Events[Name] extends CustomEvent<infer Detail> ? Detail : never;

/** What every element has: a wrapper that the page's styles do not reach, a language, a voice. */
export abstract class Widget extends LitElement {
  static override styles: CSSResultGroup = [tokens, baseStyles];

  private languageWatch?: MutationObserver;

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

  protected override render(): TemplateResult {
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
