import type { ReactiveElement } from 'lit';
import { reviewing, type Findings } from '../../authoring/editor/findings.js';
import { builtInLanguageOf } from '../../language/composed/languages.js';
import { inSlices } from '../shared/slices.js';
import { languageOf, type WidgetController } from '../shared/widget.js';

/** Reading waits for a pause in the typing. */
const PAUSE_MS = 250;
/** Work that ends sooner is shown all at once, so that nothing flickers. */
const PATIENCE_MS = 200;

/** Keeps the findings in step with the text, and never holds up a keystroke. */
export class ReviewController implements WidgetController {
  findings?: Findings;
  /** Present while there is work to do. */
  #job?: { readonly abort: AbortController; readonly done: Promise<void>; hurry(): void };
  #interrupted?: string;
  #text = '';
  /** The language of the phrases in the findings. */
  #lang?: string;

  constructor(
    private readonly host: ReactiveElement,
    private readonly onFindings: (findings: Findings) => void,
  ) {
    host.addController(this);
  }

  get isBusy(): boolean {
    return this.#job !== undefined;
  }

  get pending(): Promise<unknown> | undefined {
    return this.#job && this.settled();
  }

  start(text: string, { afterPause = false } = {}): void {
    this.#job?.abort.abort();
    this.#job?.hurry();
    this.#text = text;
    this.#lang = builtInLanguageOf(languageOf(this.host));
    const abort = new AbortController();
    let hurry = (): void => undefined;
    const pause = new Promise<void>((resolve) => {
      hurry = resolve;
      setTimeout(resolve, afterPause ? PAUSE_MS : 0);
    });
    const done = pause
      .then(() => this.#run(text, abort.signal))
      .catch((error) => {
        if (abort.signal.aborted) return;
        // The findings of an earlier text must not be published as those of this one.
        this.findings = undefined;
        reportError(error);
      })
      .then(() => {
        if (this.#job?.abort === abort) this.#job = undefined;
        this.host.requestUpdate();
      });
    this.#job = { abort, done, hurry };
  }

  async settled(): Promise<Findings | undefined> {
    while (this.#job) {
      this.#job.hurry();
      await this.#job.done;
    }
    return this.findings;
  }

  hostUpdate(): void {
    const isStale = this.#lang !== builtInLanguageOf(languageOf(this.host));
    if (isStale && this.#text && this.host.isConnected) this.start(this.#text);
  }

  hostConnected(): void {
    if (this.#interrupted !== undefined) this.start(this.#interrupted);
    this.#interrupted = undefined;
  }

  hostDisconnected(): void {
    if (this.#job) this.#interrupted = this.#text;
    this.#job?.abort.abort();
  }

  async #run(text: string, signal: AbortSignal): Promise<void> {
    const started = performance.now();
    let latest: Findings | undefined;
    const show = (): void => {
      if (!latest || latest === this.findings) return;
      this.findings = latest;
      this.host.requestUpdate();
      this.onFindings(latest);
    };
    const work = reviewing(text, (findings) => (latest = findings), languageOf(this.host));
    await inSlices(work, signal, () => performance.now() - started > PATIENCE_MS && show());
    show();
  }
}
