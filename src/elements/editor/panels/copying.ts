import { html, type TemplateResult } from 'lit';
import { copyText } from '../../shared/clipboard.js';
import type { PanelHost } from '../panel-host.js';

export interface Copied {
  readonly text: string;
  readonly outcome: 'copied' | 'refused';
}

export async function copy(host: PanelHost, text: string): Promise<Copied> {
  const outcome = (await copyText(text)) ? 'copied' : 'refused';
  host.say(host.words().outcomes[outcome]);
  return { text, outcome };
}

/** The text that was copied, in a box from which it can be copied by hand. */
export function renderCopied(
  host: PanelHost,
  { text, outcome }: Copied,
  use: string,
): TemplateResult {
  const words = host.words();
  return html`<p class="aside"><strong>${words.outcomes[outcome]}</strong> ${use}</p>
    <textarea
      class="output box"
      part="output"
      readonly
      rows="5"
      aria-label=${words.output}
      .value=${text}
      @focus=${({ target }: { target: HTMLTextAreaElement }) => target.select()}
    ></textarea>`;
}
