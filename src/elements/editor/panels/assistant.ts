import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { Check, Copy, Sparkles } from 'lucide';
import { writingInto } from '../../../authoring/editor/puzzle-to-text.js';
import { converse, type Ask } from '../../../authoring/formalize/formalize.js';
import { feedbackFor, promptFor } from '../../../authoring/formalize/prompt.js';
import { judgingReply, type Judgement } from '../../../authoring/formalize/reply.js';
import type { Puzzle } from '../../../core/zebra/puzzle.js';
import { button } from '../../shared/button.js';
import { inSlices } from '../../shared/slices.js';
import { table } from '../../shared/table.js';
import type { PanelHost } from '../panel-host.js';
import { copy, renderCopied, type Copied } from './copying.js';
import { restatement } from './rows.js';
import { renderLists } from './understanding.js';

/** Where the loop stands. It is about one text, and is not shown once that has changed. */
interface Exchange {
  readonly text: string;
  readonly isWaiting?: boolean;
  readonly copied?: Copied;
  readonly judgement?: Judgement;
  readonly failure?: string;
}

/** The loop of `formalize`: by hand with any chat assistant, or in one press with the page's `ask`. */
export class AssistantPanel implements ReactiveController {
  #exchange?: Exchange;
  #reply = '';
  /** Something has been copied for a chat, so a reply will be pasted. */
  #isByHand = false;
  #abort = new AbortController();

  constructor(private readonly host: PanelHost) {
    host.element.addController(this);
  }

  hostDisconnected(): void {
    if (this.#exchange?.isWaiting) this.#stop();
  }

  render(ask: Ask | undefined): TemplateResult {
    const { host } = this;
    const words = host.words();
    const { isWaiting, copied, judgement, failure } =
      this.#exchange?.text === host.text() ? this.#exchange : ({} as Partial<Exchange>);
    const copyPrompt = (): unknown =>
      this.#step(async (text) => ({ copied: await copy(host, promptFor(text)) }));
    const check = (): unknown =>
      this.#step(async (text, signal) => ({
        judgement: await inSlices(judgingReply(text, this.#reply), signal),
      }));
    const askAssistant = (ask: Ask): unknown =>
      this.#step(async (text, signal) => ({
        judgement: await converse(text, { ask }, (work) => inSlices(work, signal)),
      }));

    return html`<div class="stack">
      <p class="aside">${words.assistantNote}</p>
      <div class="toolbar">
        ${ask ? button(isWaiting ? words.stopAsking : words.ask, () => (isWaiting ? this.#stop() : askAssistant(ask)), { icon: Sparkles, primary: true }) : nothing}
        ${button(words.copyPrompt, copyPrompt, { icon: Copy, primary: !ask })}
        ${isWaiting ? html`<span class="aside">${words.waiting}</span>` : nothing}
      </div>
      ${copied && !judgement ? renderCopied(host, copied, words.pasteToAssistant) : nothing}
      <div class="stack" ?hidden=${!!ask && !this.#isByHand}>
        <label class="picker wide">
          ${words.replyLabel}
          <textarea
            class="output box"
            rows="3"
            spellcheck="false"
            @input=${({ target }: { target: HTMLTextAreaElement }) => (this.#reply = target.value)}
            @focus=${({ target }: { target: HTMLTextAreaElement }) => target.select()}
          ></textarea>
        </label>
        <div class="toolbar">${button(words.checkReply, check)}</div>
      </div>
      ${failure ? html`<p class="warning" .textContent=${`${words.assistantFailed} ${failure}`}></p>` : nothing}
      ${judgement?.problems.length ? this.#renderFaults(judgement, copied) : nothing}
      ${judgement?.puzzle ? this.#renderProposal(judgement.puzzle, judgement.problems.length === 0) : nothing}
    </div>`;
  }

  #renderFaults(judgement: Judgement, copied: Copied | undefined): TemplateResult {
    const { host } = this;
    const words = host.words();
    const faults = judgement.problems.map(({ place, cause }) => `${place}: ${cause}`);
    const copyFeedback = async (): Promise<void> => {
      const text = host.text();
      this.#show({ text, judgement, copied: await copy(host, feedbackFor(judgement.problems)) });
    };
    return html`<div class="box stack verdict doubt">
      <strong>${words.replyHasFaults}</strong>
      <p class="lines short" lang="en" tabindex="0" .textContent=${faults.join('\n')}></p>
      <div class="toolbar">
        ${button(words.copyFeedback, copyFeedback, { icon: Copy, primary: true })}
      </div>
      ${copied ? renderCopied(host, copied, words.pasteToAssistant) : nothing}
    </div>`;
  }

  /** The puzzle itself may lack one solution, so a reply with that fault can be taken too. */
  #renderProposal(puzzle: Puzzle, isSound: boolean): TemplateResult {
    const { host } = this;
    const words = host.words();
    const rows = puzzle.clues.map(({ text, facts }) => [text, restatement(host, puzzle, facts)]);
    return html`<div class="box stack verdict ${isSound ? 'good' : ''}">
      <strong>${words.confirmTitle}</strong> ${renderLists(puzzle.categories)}
      <div class="proposal" translate="no">${table([words.yourClue, words.readAs], rows)}</div>
      <p class="aside">${words.confirmNote}</p>
      <div class="toolbar">
        ${button(words.confirm, () => this.#confirm(puzzle), { icon: Check, primary: isSound })}
        ${button(words.discard, () => this.#stop())}
      </div>
    </div>`;
  }

  async #step(
    task: (text: string, signal: AbortSignal) => Promise<Partial<Exchange>>,
  ): Promise<void> {
    this.#abort.abort();
    const { signal } = (this.#abort = new AbortController());
    const [text, words] = [this.host.text(), this.host.words()];
    this.#show({ text, isWaiting: true });
    // The page's `ask` may reject with anything.
    const outcome: Partial<Exchange> = await task(text, signal).catch((error: unknown) => ({
      failure: error instanceof Error ? error.message : String(error),
    }));
    if (signal.aborted) return;
    this.#show({ text, ...outcome });
    const { judgement, failure } = outcome;
    if (failure) this.host.say(`${words.assistantFailed} ${failure}`);
    if (judgement)
      this.host.say(judgement.problems.length > 0 ? words.replyHasFaults : words.confirmTitle);
  }

  async #confirm(puzzle: Puzzle): Promise<void> {
    const source = this.host.text();
    const text = await this.host.run(writingInto(source, puzzle));
    if (text === undefined || source !== this.host.text()) return;
    this.#stop();
    this.host.rewrite(text, 1);
  }

  #stop(): void {
    this.#abort.abort();
    this.#show(undefined);
  }

  #show(exchange: Exchange | undefined): void {
    this.#exchange = exchange;
    this.#isByHand ||= exchange?.copied !== undefined;
    this.host.element.requestUpdate();
  }
}
