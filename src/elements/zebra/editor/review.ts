import type { ReactiveController, ReactiveElement } from 'lit';
import type { Work } from '../../../core/shared/work.js';
import { diagnosing, type Diagnosis } from '../../../core/zebra/diagnosis/diagnose.js';
import { nameFact } from '../../../core/zebra/naming.js';
import { readingPuzzle, readPuzzle } from '../../../core/zebra/reader/read-puzzle.js';
import type { Reading } from '../../../core/zebra/reader/reading.js';
import { solving, type Solved } from '../../../core/zebra/solve.js';
import { inSlices } from '../../shared/slices.js';
import { composing } from './publish/content.js';
import { adding, makingDirect } from './text/amendments.js';
import type { Addition, Amendment, Manuscript } from './text/amendments.js';
import { frameOf, likelyLists } from './text/likely-lists.js';

/** What is known of a text. The later fields come in as the work goes on. */
export interface Findings {
  readonly text: string;
  readonly reading: Reading;
  /** For a text with no lists: the lines to offer, and whether they hold any values. */
  readonly frame?: { readonly lines: string; readonly hasValues: boolean };
  /** With the reader's choices written in. */
  readonly manuscript?: Manuscript;
  readonly solved?: Solved;
  readonly diagnosis?: Diagnosis;
  readonly addition?: Addition;
  /** One for each of the diagnosis's `directSides`. */
  readonly directs?: readonly (Amendment | undefined)[];
  /** The HTML of a puzzle that plays. */
  readonly content?: readonly string[];
}

export function isPlayable(findings: Partial<Findings> | undefined): boolean {
  const status = findings?.solved?.status;
  return status === 'unique' || status === 'undecided';
}

/** Reading waits for a pause in the typing. */
const PAUSE_MS = 250;
/** Work that ends sooner is shown all at once, so that nothing flickers. */
const PATIENCE_MS = 200;

/** Keeps the findings in step with the text, and never holds up a keystroke. */
export class Review implements ReactiveController {
  findings?: Findings;
  /** Present while there is work to do. */
  private job?: { readonly abort: AbortController; readonly done: Promise<void>; hurry(): void };
  private interrupted?: string;
  private text = '';

  constructor(
    private readonly host: ReactiveElement,
    private readonly onFindings: (findings: Findings) => void,
  ) {
    host.addController(this);
  }

  get isBusy(): boolean {
    return this.job !== undefined;
  }

  start(text: string, { afterPause = false } = {}): void {
    this.job?.abort.abort();
    this.job?.hurry();
    this.text = text;
    const abort = new AbortController();
    let hurry = (): void => undefined;
    const pause = new Promise<void>((resolve) => {
      hurry = resolve;
      setTimeout(resolve, afterPause ? PAUSE_MS : 0);
    });
    const done = pause
      .then(() => this.run(text, abort.signal))
      .catch((error) => {
        if (abort.signal.aborted) return;
        // The findings of an earlier text must not be published as those of this one.
        this.findings = undefined;
        reportError(error);
      })
      .then(() => {
        if (this.job?.abort === abort) this.job = undefined;
        this.host.requestUpdate();
      });
    this.job = { abort, done, hurry };
  }

  async settled(): Promise<Partial<Findings>> {
    while (this.job) {
      this.job.hurry();
      await this.job.done;
    }
    return this.findings ?? {};
  }

  hostConnected(): void {
    if (this.interrupted !== undefined) this.start(this.interrupted);
    this.interrupted = undefined;
  }

  hostDisconnected(): void {
    if (this.job) this.interrupted = this.text;
    this.job?.abort.abort();
  }

  private async run(text: string, signal: AbortSignal): Promise<void> {
    const started = performance.now();
    let latest: Findings | undefined;
    const show = (): void => {
      if (!latest || latest === this.findings) return;
      this.findings = latest;
      this.host.requestUpdate();
      this.onFindings(latest);
    };
    // A task of its own, since one slice may have spent all its time on reading.
    const showSoon = (): unknown => setTimeout(() => signal.aborted || show());
    const work = reviewing(text, (findings) => (latest = findings));
    await inSlices(work, signal, () => {
      if (latest !== this.findings && performance.now() - started > PATIENCE_MS) showSoon();
    });
    await new Promise((resolve) => setTimeout(resolve));
    if (!signal.aborted) show();
  }
}

function* reviewing(text: string, report: (findings: Findings) => void): Work<void> {
  const reading = yield* readingPuzzle(text, { feedback: true });
  let findings: Findings = { text, reading };
  const add = (more: Partial<Findings>): void => report((findings = { ...findings, ...more }));
  yield;
  if (reading.problems.some(({ topic }) => topic === 'no-lists')) {
    const lists = likelyLists(text);
    return add({ frame: { lines: frameOf(lists), hasValues: lists.length > 0 } });
  }
  const { qualifiedText } = reading;
  const { puzzle, clues } = qualifiedText ? readPuzzle(qualifiedText) : reading;
  if (!puzzle) return add({});
  const manuscript = { text: qualifiedText ?? text, puzzle, clues };
  add({ manuscript });
  yield;
  const solved = yield* solving(puzzle);
  add({ solved });
  const bareSides = clues.map((clue) => clue.bareSides);
  const diagnosis = yield* diagnosing(puzzle, solved, { bareSides });
  add({ diagnosis });
  if (isPlayable(findings)) add({ content: yield* composing(manuscript) });
  if (diagnosis.status !== 'many') return;

  const directs: (Amendment | undefined)[] = [];
  for (const chosen of diagnosis.directSides) directs.push(yield* makingDirect(manuscript, chosen));
  const facts = diagnosis.settlement.facts.map((fact) => nameFact(puzzle.categories, fact));
  add({ directs, addition: yield* adding(manuscript, facts) });
}
