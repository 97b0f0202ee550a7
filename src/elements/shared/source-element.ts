import { html, LitElement, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { InputError, isInputError } from '../../core/shared/input-error.js';
import type { Work } from '../../core/shared/work.js';
import { readText } from './attributes.js';
import { isStillParsing, readContent, type Content } from './content.js';
import { fetchText } from './fetch-text.js';
import { inSlices } from './slices.js';
import { OldWidget as Widget } from './old-widget.js';

/** The first of these that the author gave. */
export type Source =
  | { readonly kind: 'data'; readonly data: unknown }
  /** From `src`, from the content, or a string in the property. */
  | { readonly kind: 'text'; readonly text: string; readonly markup?: string }
  /** A naming attribute, such as `seed`. */
  | { readonly kind: 'named' }
  | { readonly kind: 'default' };

export interface SourceInputs {
  /** The name of the property that takes data, and what it holds. */
  readonly property: readonly [name: string, value: unknown];
  readonly isNamed: boolean;
  /** Whatever else `load` reads. A change to any of it loads again. */
  readonly options: readonly unknown[];
}

/**
 * An element that shows something its author gave it. It finds the source, watches it, loads it
 * without blocking, and puts any fault in its own place in the page, never in the page's way.
 */
export abstract class SourceElement<Loaded> extends Widget {
  /** Children are slotted by hand, so that layout shows and puzzle text does not. */
  static override shadowRootOptions: ShadowRootInit = {
    ...LitElement.shadowRootOptions,
    slotAssignment: 'manual',
  };

  /** The address of a file to show. */
  @property() src?: string;

  /** How far the work under way has come: 0 to 1, or NaN if it cannot tell. */
  @state() protected progress?: number;
  protected content: Content = { layout: [], text: '' };
  protected loaded?: Loaded;

  @state() private loadError?: InputError;
  private error?: InputError;
  private inputs?: readonly unknown[];
  private loading?: { readonly abort: AbortController; readonly done: Promise<void> };
  private contentWatch?: MutationObserver;

  protected abstract sourceInputs(): SourceInputs;
  /** Throws an `InputError` for bad input. Long work goes through `run`. */
  protected abstract load(source: Source, signal: AbortSignal): Promise<Loaded> | Loaded;
  /** `loaded` has changed; it is `undefined` after a fault. */
  protected abstract onLoad(loaded: Loaded | undefined): void;
  /** Reads the attributes that need no new load, before each render. Throws an `InputError`. */
  protected abstract readAttributes(): void;
  protected abstract renderLoaded(loaded: Loaded): unknown;

  override connectedCallback(): void {
    super.connectedCallback();
    this.contentWatch = new MutationObserver(this.onContent);
    this.contentWatch.observe(this, { childList: true, characterData: true, subtree: true });
    document.addEventListener('readystatechange', this.onContent);
    this.onContent();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.contentWatch?.disconnect();
    document.removeEventListener('readystatechange', this.onContent);
    if (this.loading) this.inputs = undefined;
    this.loading?.abort.abort();
  }

  /** Runs long work in slices, with a progress bar. */
  protected run<Result>(work: Work<Result>, signal: AbortSignal): Promise<Result> {
    return inSlices(work, signal, (share) => (this.progress = share ?? NaN));
  }

  /** Loads the same source again. */
  protected reload(): void {
    this.inputs = undefined;
    this.requestUpdate();
  }

  /** Replaces what is shown, as a new source does, or the player who asks for a new puzzle. */
  protected replace(load: (signal: AbortSignal) => Promise<Loaded> | Loaded): Promise<void> {
    this.loading?.abort.abort();
    const abort = new AbortController();
    const settle = (loaded?: Loaded, error?: InputError): void => {
      if (this.loading?.abort === abort) this.loading = this.progress = undefined;
      if (abort.signal.aborted) return;
      this.loaded = loaded;
      this.loadError = error;
      this.onLoad(loaded);
      this.requestUpdate();
      if (!error)
        void this.updateComplete.then(() => this.error || this.fire('puzzle-ready', null));
    };
    const done = Promise.resolve(abort.signal)
      .then(load)
      .then(settle, (error) => settle(undefined, asInputError(error)));
    this.loading = { abort, done };
    return done;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (!this.isConnected || isStillParsing(this)) return;
    try {
      this.readAttributes();
      this.loadIfChanged();
      this.error = this.loadError;
    } catch (error) {
      this.error = asInputError(error);
    }
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    this.renderRoot.querySelector('slot')?.assign(...this.content.layout);
  }

  /** `updateComplete` also waits for the source. */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    while (this.loading) await this.loading.done;
    return super.getUpdateComplete();
  }

  protected override renderInside(): unknown {
    if (this.error) return this.renderError(this.error, this.content.text.trimEnd());
    const { loaded, progress } = this;
    const bar = html`<progress
      aria-label=${this.localName}
      value=${progress || nothing}
    ></progress>`;
    return html`${progress === undefined ? nothing : bar}
    ${loaded === undefined ? html`<div class="card waiting"></div>` : this.renderLoaded(loaded)}`;
  }

  private readonly onContent = (): void => {
    this.content = readContent(this);
    this.requestUpdate();
  };

  private loadIfChanged(): void {
    const { property, isNamed, options } = this.sourceInputs();
    const given = property[1] ?? this.getAttribute(property[0]) ?? undefined;
    const src = readText(this.src);
    const isWritten = given === undefined && !src && !isNamed && this.content.text.trim() !== '';
    const { text, markup } = isWritten ? this.content : { text: '', markup: undefined };
    const inputs = [given, src, isNamed, text, markup, ...options];
    const { inputs: before } = this;
    if (before?.length === inputs.length && inputs.every((input, i) => input === before[i])) return;
    this.inputs = inputs;

    const find = async (signal: AbortSignal): Promise<Source> => {
      if (given === '[object Object]') throw setTooEarly(property[0]);
      if (typeof given === 'string') return { kind: 'text', text: given };
      if (given !== undefined) return { kind: 'data', data: given };
      if (src) return { kind: 'text', text: await fetchText(src, 10_000_000, signal) };
      return isWritten ? { kind: 'text', text, markup } : { kind: isNamed ? 'named' : 'default' };
    };
    void this.replace(async (signal) => this.load(await find(signal), signal));
  }
}

function setTooEarly(name: string): InputError {
  return new InputError({
    place: `the ${name} attribute`,
    cause: 'An object was written here as text. Load the library before setting the property.',
  });
}

function asInputError(error: unknown): InputError {
  return isInputError(error) ? error : new InputError({ place: 'the input', cause: String(error) });
}
