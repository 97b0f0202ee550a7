import { html, nothing } from 'lit';
import { formatDlx } from '../../../core/exact-cover/format-dlx.js';
import type { Problem } from '../../../core/exact-cover/problem.js';
import { traceOf } from '../../../language/exact-cover/trace.js';
import { button } from '../../shared/button.js';
import { copyText } from '../../shared/clipboard.js';
import { inSlices } from '../../shared/slices.js';
import type { ViewModel } from '../view-model.js';
import { panelWords, wordingOf } from './wording.js';

const STEPS_COPIED = 20_000;

/** Every step as a numbered sentence: a model answer. */
export function trace(model: ViewModel, lines: readonly string[] = []): unknown {
  const { position } = model.timeline;
  return html`<div
    class="trace scrolls"
    role="group"
    tabindex="0"
    aria-label=${panelWords(model).titles.trace}
  >
    ${lines.map((line, i) => html`<p aria-current=${i + 1 === position ? 'step' : nothing} .textContent=${line}></p>`)}
  </div>`;
}

/** The buttons that take the matrix or the trace elsewhere. */
export function sharing(model: ViewModel): unknown {
  const { timeline, options } = model;
  const own = panelWords(model);
  const traceText = async (): Promise<string> =>
    (await inSlices(traceOf(timeline, wordingOf(model), STEPS_COPIED))).join('\n');
  const traceButtons = [
    button(own.copyTrace, async () => copy(model, await traceText())),
    button(own.printTrace, async () => print(await traceText())),
  ];
  const disabled = timeline.problem.primary.length === 0;
  return [
    button(own.copyDlx, async () => copy(model, formatDlx(await pureProblem(model))), { disabled }),
    options.mode === 'exercise' ? nothing : traceButtons,
  ];
}

export async function copy(model: ViewModel, text: string): Promise<void> {
  const own = panelWords(model);
  const isCopied = await copyText(text);
  model.setState({ copy: isCopied ? { message: own.copied } : { message: own.notCopied, text } });
}

/** How the last copy went, with its text where the clipboard would not take it. */
export function copyReport({ state }: ViewModel): unknown {
  const { message = '', text } = state.copy ?? {};
  return html`<p class="aside copied" role="status" .textContent=${message}></p>
    ${text ? html`<textarea readonly rows="4" aria-label=${message} .value=${text}></textarea>` : nothing}`;
}

/** The problem with no side conditions, as other solvers need it. */
async function pureProblem({ game, subject }: ViewModel): Promise<Problem> {
  const work = subject.conditions && game?.encodings?.pure?.();
  return work ? (await inSlices(work)).problem : (subject.pure ?? subject.problem);
}

/** Prints the text alone, from a frame, since the page around it is not ours to print. */
function print(text: string): void {
  const frame = document.body.appendChild(document.createElement('iframe'));
  frame.inert = true;
  frame.style.cssText = 'position:fixed;width:0;height:0;border:0';
  const { contentDocument, contentWindow } = frame;
  if (!contentDocument || !contentWindow) return frame.remove();
  contentDocument.body.style.cssText = 'font:11pt/1.6 sans-serif;white-space:pre-wrap';
  contentDocument.body.textContent = text;
  contentWindow.onafterprint = () => setTimeout(() => frame.remove());
  contentWindow.print();
}
