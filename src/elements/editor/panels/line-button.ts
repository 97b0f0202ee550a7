import { html, type TemplateResult } from 'lit';
import { isJson } from '../../../core/editor/plain-text.js';
import type { PanelHost } from '../panel-host.js';

/** An item of a list that leads to its line of the text. Clues that came as JSON have no line. */
export function lineButton(host: PanelHost, line: number, content: unknown): TemplateResult {
  const { words, findings } = host;
  if (findings?.parsed && isJson(findings.text))
    return html`<li class="row"><span>${content}</span></li>`;
  return html`<li>
    <button type="button" class="row" @click=${() => host.goTo(line)}>
      <span class="number">${words.line} ${line}</span>
      <span>${content}</span>
    </button>
  </li>`;
}
