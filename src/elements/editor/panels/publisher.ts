import { html, nothing, type TemplateResult } from 'lit';
import { Code } from 'lucide';
import { formatDlx } from '../../../core/exact-cover/format-dlx.js';
import { isInputError } from '../../../core/shared/input-error.js';
import { toExactCover } from '../../../core/zebra/encodings/pure.js';
import { button } from '../../shared/button.js';
import { isPlayable, type Findings } from '../../../core/editor/findings.js';
import type { PuzzleText } from '../../../core/editor/amendments.js';
import type { PanelHost } from '../panel-host.js';
import { measureGame } from './measure.js';
import {
  embedCode,
  frameCode,
  isLocal,
  shareLink,
  type Heights,
} from '../../../core/editor/snippets.js';

const FORMATS = ['embed', 'link', 'iframe', 'json', 'dlx'] as const;

export type Format = (typeof FORMATS)[number];

export interface Addresses {
  readonly script: string;
  readonly game: string;
}

interface Copy {
  readonly format: Format;
  readonly parsed: PuzzleText;
  readonly text: string;
  readonly outcome: 'working' | 'copied' | 'refused' | 'failed';
}

/** The buttons that take a puzzle elsewhere, and the box that shows what they copied. */
export class Publisher {
  private copy?: Copy;
  private readonly heights = new WeakMap<PuzzleText, Heights>();

  constructor(private readonly host: PanelHost) {}

  render(): TemplateResult {
    const { words, findings } = this.host;
    const buttons = FORMATS.map((format) =>
      button(words.copy[format], () => this.publish(format), {
        ...(format === 'embed' && { icon: Code, primary: true }),
        disabled: !canPublish(format, findings),
      }),
    );
    const copy = this.copy?.parsed === findings?.parsed ? this.copy : undefined;
    return html`<div class="toolbar">${buttons}</div>
      ${copy ? this.renderCopy(copy) : nothing}
      <div class="probe" inert></div>`;
  }

  private renderCopy({ format, text, outcome }: Copy): TemplateResult {
    const { words, addresses } = this.host;
    if (outcome === 'working') return html`<p class="aside">${words.outcomes.working}</p>`;
    if (outcome === 'failed') return html`<p class="warning" lang="en">${text}</p>`;
    const address = { embed: addresses.script, link: addresses.game, iframe: addresses.game }[
      format as string
    ];
    return html`<p class="aside">
        <strong>${words.outcomes[outcome]}</strong> ${words.uses[format]}
      </p>
      <textarea
        class="output"
        part="output"
        readonly
        rows="7"
        aria-label=${words.output}
        .value=${text}
        @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}
      ></textarea>
      ${address && isLocal(address) ? html`<p class="warning">${words.localAddress(address)}</p>` : nothing}`;
  }

  private async publish(format: Format): Promise<void> {
    const { host } = this;
    const { parsed, content = [] } = await host.settled();
    if (!parsed || !canPublish(format, host.findings)) return;
    const show = (outcome: Copy['outcome'], text = ''): Copy => {
      host.redraw();
      host.say(outcome === 'failed' ? text : host.words.outcomes[outcome]);
      return (this.copy = { format, parsed, text, outcome });
    };
    const started = show('working');
    try {
      const text = await this.textOf(format, parsed, content);
      if (this.copy === started) show((await toClipboard(text)) ? 'copied' : 'refused', text);
    } catch (error) {
      if (!isInputError(error)) throw error;
      show('failed', error.message);
    }
  }

  private async textOf(
    format: Format,
    parsed: PuzzleText,
    content: readonly string[],
  ): Promise<string> {
    const { puzzle, text } = parsed;
    const { addresses, words } = this.host;
    switch (format) {
      case 'embed':
        return embedCode(content, addresses.script);
      case 'link':
        return shareLink(text, addresses.game);
      case 'iframe': {
        // Remembered, as a browser that found the first press too slow to copy allows the second.
        const heights =
          this.heights.get(parsed) ?? (await measureGame(puzzle, this.host.find('.probe')));
        this.heights.set(parsed, heights);
        return frameCode(
          shareLink(text, addresses.game),
          puzzle.title ?? words.frameTitle,
          heights,
        );
      }
      case 'json':
        return JSON.stringify(puzzle, null, 2);
      case 'dlx':
        return formatDlx(toExactCover(puzzle));
    }
  }
}

/** A puzzle that does not play is still data, and still a matrix. */
function canPublish(format: Format, findings: Findings | undefined): boolean {
  return format === 'json' || format === 'dlx' ? !!findings?.parsed : isPlayable(findings);
}

/** A sandboxed frame, or a page without HTTPS, has no clipboard. */
async function toClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
