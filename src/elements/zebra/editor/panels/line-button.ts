import { html, type TemplateResult } from 'lit';
import { isJson } from '../text/plain-text.js';
import type { Workbench } from '../workbench.js';

/** An item of a list that leads to its line of the text. Clues that came as JSON have no line. */
export function lineButton(bench: Workbench, line: number, content: unknown): TemplateResult {
  const { words, findings } = bench;
  if (findings?.manuscript && isJson(findings.text))
    return html`<li class="row"><span>${content}</span></li>`;
  return html`<li>
    <button type="button" class="row" @click=${() => bench.goTo(line)}>
      <span class="number">${words.line} ${line}</span>
      <span>${content}</span>
    </button>
  </li>`;
}
