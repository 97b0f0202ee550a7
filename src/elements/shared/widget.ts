import { html, LitElement } from 'lit';
import type { CSSResultGroup, ReactiveController, TemplateResult } from 'lit';
import { addWords, onWordsChange } from '../../language/registry.js';
import type { ElementWords } from '../../language/element-words.js';
import { baseStyles } from './base.styles.js';
import { keepUsedKey } from './keys.js';
import { loadLanguage, onAddOnsChange } from './add-ons.js';
import { PageSchemeController } from './page-scheme.js';
import { tokens } from './tokens.styles.js';

export interface WidgetController extends ReactiveController {
  /** Work that the element's `updateComplete` waits for, while there is some. */
  readonly pending?: Promise<unknown>;
}

/**
 * The base of every element: a wrapper that the page's styles do not reach, the page's language and
 * colour scheme, a live region, and keys that stay inside. Controllers do the rest.
 */
export abstract class Widget extends LitElement {
  static override styles: CSSResultGroup = [tokens, baseStyles];

  /** Not a field with a value: Lit's own constructor may add controllers before fields are set. */
  #controllers?: WidgetController[];
  readonly #pageScheme = new PageSchemeController(this);
  #stopWatching?: () => void;

  /** Adds a language or rewords one, for every element on the page. */
  static addLanguage(lang: string, { game, vitral, view, editor }: ElementWords): void {
    addWords(lang, { game, vitral, view, editor });
  }

  override addController(controller: WidgetController): void {
    super.addController(controller);
    (this.#controllers ??= []).push(controller);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const redraw = (): void => this.requestUpdate();
    const onLanguage = (): void => {
      // Without its words an element speaks English, and one that loads a source says so.
      loadLanguage(this.language).catch(() => undefined);
      redraw();
    };
    const observer = new MutationObserver(onLanguage);
    for (const root of new Set([document, this.getRootNode()])) {
      observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
    }
    const stopWords = onWordsChange(redraw);
    const stopAddOns = onAddOnsChange(redraw);
    this.#stopWatching = () => {
      observer.disconnect();
      stopWords();
      stopAddOns();
    };
    onLanguage();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopWatching?.();
  }

  protected get language(): string {
    return languageOf(this);
  }

  protected abstract renderInside(): unknown;

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    for (const type of ['keydown', 'keypress', 'keyup']) {
      root.addEventListener(type, keepUsedKey as EventListener);
    }
    return root;
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const isComplete = await super.getUpdateComplete();
    const pending = this.#controllers?.find((controller) => controller.pending)?.pending;
    return pending ? pending.then(() => this.getUpdateComplete()) : isComplete;
  }

  protected override render(): TemplateResult {
    return html`<div class="outer">
      <div class="page-text" @transitionend=${this.#pageScheme.match}></div>
      <div class="root">
        ${this.renderInside()}
        <div class="voice unseen" role="status"></div>
      </div>
    </div>`;
  }
}

/** The nearest `lang`, from this element outwards through any shadow roots. */
export function languageOf(element: Element): string {
  const marked = element.closest('[lang]');
  if (marked) return marked.getAttribute('lang') ?? 'en';
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? languageOf(root.host) : 'en';
}

/** Says something to a screen reader. A new text node is read out even if the words are the same. */
export function announce(widget: Widget, text: string): void {
  widget.renderRoot?.querySelector('.voice')?.replaceChildren(text);
}
