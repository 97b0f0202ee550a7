import { html, LitElement, nothing } from 'lit';
import { InputError } from '../../core/shared/input-error.js';
import type { Work } from '../../core/shared/work.js';
import { readText, type AttributeValue } from '../../play/shared/attributes.js';
import { button } from './button.js';
import {
  hasLostItsLists,
  isStillParsing,
  mayBeUnclosed,
  readContent,
  type Content,
} from './content.js';
import { asInputError, ErrorController, NOT_LOADED } from './error-controller.js';
import { fire } from './events.js';
import { loadLanguage, onAddOnsChange } from './add-ons.js';
import { inSlices } from './slices.js';
import { languageOf, type Widget, type WidgetController } from './widget.js';
import { commonWords } from './words.js';

/** The first of these that the author gave. */
export type Source =
  | { readonly kind: 'data'; readonly data: unknown }
  /** From `src`, from the content, or a string in the property. */
  | TextSource
  /** A naming attribute, such as `seed`. */
  | { readonly kind: 'named' }
  | { readonly kind: 'default' };

export interface TextSource {
  readonly kind: 'text';
  readonly text: string;
  readonly markup?: string;
  /** It stands between the element's tags. */
  readonly isContent?: boolean;
}

export interface SourceInputs {
  /** The name of the property that takes data, and what it holds. */
  readonly property: readonly [name: string, value: unknown];
  readonly isNamed: boolean;
  /** Whatever else `load` reads. A change to any of it loads again. */
  readonly options: readonly unknown[];
}

export interface SourceOptions<Loaded> {
  /** The most that `src` may hold, in bytes. */
  readonly limit: number;
  /** Called before each render. It throws an `InputError` for any attribute that cannot be read. */
  inputs(): SourceInputs;
  /** Throws an `InputError` for bad input. Long work goes through `run`. */
  load(source: Source, signal: AbortSignal): Promise<Loaded> | Loaded;
  /** `loaded` has changed; it is `undefined` after a fault. */
  onLoad(loaded: Loaded | undefined): void;
  /** What a visitor may see of the author's text, under an error. By default, all of it. */
  shownOf?(text: string): string;
  /** What an error calls the thing that cannot be shown. By default, the tag. */
  readonly noun?: string;
  /** Whether to fire `puzzle-ready` for this. */
  isReady?(loaded: Loaded): boolean;
}

/** For the host's `shadowRootOptions`: its layout children are slotted, and its puzzle text is not. */
export const MANUAL_SLOTS: ShadowRootInit = {
  ...LitElement.shadowRootOptions,
  slotAssignment: 'manual',
};

const LOST_LISTS = new InputError({
  place: 'the content',
  cause: 'Markdown has left it outside the tag. Put a <div> around it, inside the tag.',
});

/** Finds what an element's author gave it, watches that, and loads it without blocking the page. */
export class SourceController<Loaded> implements WidgetController {
  loaded?: Loaded;
  content: Content = { layout: [], text: '' };

  /** How far the work under way has come: 0 to 1, or NaN if it cannot tell. */
  #share?: number;
  readonly #fault: ErrorController;
  #loadError?: InputError;
  #inputs?: readonly unknown[];
  #loading?: { readonly abort: AbortController; readonly done: Promise<void> };
  #contentWatch?: MutationObserver;
  #stopWatchingAddOns?: () => void;
  #isTranslated = false;
  /** The content is no source, and may be the rest of the post. */
  #showsContent = false;

  constructor(
    private readonly host: Widget & { readonly src?: AttributeValue },
    private readonly options: SourceOptions<Loaded>,
  ) {
    host.addController(this);
    this.#fault = new ErrorController(host);
  }

  get error(): InputError | undefined {
    return this.#fault.error;
  }

  get pending(): Promise<void> | undefined {
    return this.#loading?.done;
  }

  hostConnected(): void {
    this.#contentWatch = new MutationObserver((records) => {
      const added = records.flatMap(({ addedNodes }) => [...addedNodes]);
      this.#isTranslated ||= this.loaded !== undefined && added.some(isFont);
      this.#onContent();
    });
    this.#contentWatch.observe(this.host, { childList: true, characterData: true, subtree: true });
    document.addEventListener('readystatechange', this.#onContent);
    // A later script may bring what the first one lacked.
    this.#stopWatchingAddOns = onAddOnsChange(() => this.#loadError && this.reload());
    this.#onContent();
  }

  hostDisconnected(): void {
    this.#contentWatch?.disconnect();
    this.#stopWatchingAddOns?.();
    document.removeEventListener('readystatechange', this.#onContent);
    if (this.#loading) this.#inputs = undefined;
    this.#loading?.abort.abort();
  }

  hostUpdate(): void {
    if (!this.host.isConnected || isStillParsing(this.host)) return;
    this.#fault.attempt(() => {
      this.#loadIfChanged();
      if (this.#loadError) throw this.#loadError;
    });
  }

  hostUpdated(): void {
    const shown = this.#showsContent ? this.host.childNodes : this.content.layout;
    const nodes = [...shown].filter((node) => node instanceof Element || node instanceof Text);
    const slot = this.host.renderRoot.querySelector('slot');
    const before = slot?.assignedNodes() ?? [];
    // WebKit builds the whole element again at each `assign`, which makes the page jump.
    if (!isSameList(before, nodes)) slot?.assign(...nodes);
  }

  /** Runs long work in slices, with a progress bar. */
  async run<Result>(work: Work<Result>, signal: AbortSignal): Promise<Result> {
    const show = (share: number | undefined): void => {
      if (!Object.is(share, this.#share)) this.host.requestUpdate();
      this.#share = share;
    };
    return inSlices(work, signal, (share) => show(share ?? NaN)).finally(() => show(undefined));
  }

  /** Loads the same source again. */
  reload(): void {
    this.#inputs = undefined;
    this.host.requestUpdate();
  }

  /** Replaces what is shown, as a new source does, or the player who asks for a new puzzle. */
  replace(load: (signal: AbortSignal) => Promise<Loaded> | Loaded): Promise<void> {
    this.#loading?.abort.abort();
    const abort = new AbortController();
    const settle = (loaded?: Loaded, error?: InputError): void => {
      if (this.#loading?.abort === abort) this.#loading = undefined;
      if (abort.signal.aborted) return;
      this.loaded = loaded;
      this.#loadError = error;
      this.options.onLoad(loaded);
      this.host.requestUpdate();
      if (loaded !== undefined) void this.#reportReady(loaded);
    };
    const done = Promise.resolve(abort.signal)
      .then(load)
      .then(settle, (error) => settle(undefined, asInputError(error)));
    this.#loading = { abort, done };
    return done;
  }

  /** The fault, a card that holds the place, or what is loaded. `wayOn` is a button for a fault. */
  render(renderLoaded: (loaded: Loaded) => unknown, wayOn?: unknown): unknown {
    const { host, loaded, error } = this;
    const share = this.#share;
    const words = commonWords(languageOf(host));
    if (error) {
      // A browser remembers a failed import until the page is loaded again.
      const reload = error === NOT_LOADED && button(words.reload, () => location.reload());
      const { text } = this.content;
      return this.#fault.render(
        (this.options.shownOf?.(text) ?? text).trimEnd(),
        reload || wayOn,
        this.options.noun,
      );
    }
    const bar = html`<progress aria-label=${words.loading} value=${share || nothing}></progress>`;
    return html`${share === undefined ? nothing : bar}
    ${loaded === undefined ? html`<div class="card waiting"></div>` : renderLoaded(loaded)}`;
  }

  async #reportReady(loaded: Loaded): Promise<void> {
    await this.host.updateComplete;
    const isReady = this.options.isReady?.(loaded) ?? true;
    if (isReady && !this.error && this.loaded === loaded) fire(this.host, 'puzzle-ready', null);
  }

  /** A page translator wraps its words in `<font>`. They are not the author's, so are not read. */
  readonly #onContent = (): void => {
    this.#isTranslated &&= this.host.querySelector('font') !== null;
    if (!this.#isTranslated) this.content = readContent(this.host);
    this.host.requestUpdate();
  };

  #loadIfChanged(): void {
    const { host, content } = this;
    const { property, isNamed, options } = this.options.inputs();
    const given = property[1] ?? host.getAttribute(property[0]) ?? undefined;
    const src = readText(host.src);
    const isWritten = given === undefined && !src && !isNamed && content.text.trim() !== '';
    const { text, markup } = isWritten ? content : { text: '', markup: undefined };
    this.#showsContent = given === undefined && (isNamed || !!src) && mayBeUnclosed(host);
    const inputs = [given, src, isNamed, text, markup, ...options];
    if (isSameList(this.#inputs, inputs)) return;
    this.#inputs = inputs;

    const find = async (signal: AbortSignal): Promise<Source> => {
      if (given === '[object Object]') throw setTooEarly(property[0]);
      if (typeof given === 'string') return { kind: 'text', text: given };
      if (given !== undefined) return { kind: 'data', data: given };
      if (src) {
        const { fetchText } = await import('../../play/shared/fetch-text.js');
        return { kind: 'text', text: await fetchText(src, this.options.limit, signal) };
      }
      if (isWritten) return { kind: 'text', text, markup, isContent: true };
      if (!isNamed && hasLostItsLists(host)) throw LOST_LISTS;
      return { kind: isNamed ? 'named' : 'default' };
    };
    void this.replace(async (signal) => {
      const [source] = await Promise.all([find(signal), loadLanguage(languageOf(host))]);
      return this.options.load(source, signal);
    });
  }
}

function isSameList(one: readonly unknown[] | undefined, other: readonly unknown[]): boolean {
  return one?.length === other.length && other.every((item, at) => item === one[at]);
}

function isFont(node: Node): boolean {
  return node.nodeName === 'FONT';
}

function setTooEarly(name: string): InputError {
  return new InputError({
    place: `the ${name} attribute`,
    cause: 'An object was written here as text. Load the library before setting the property.',
  });
}
