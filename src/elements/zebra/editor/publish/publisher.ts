import { html, nothing, type TemplateResult } from 'lit';
import { Code } from 'lucide';
import { formatDlx } from '../../../../core/exact-cover/format-dlx.js';
import { isInputError } from '../../../../core/shared/input-error.js';
import { toExactCover } from '../../../../core/zebra/encodings/pure.js';
import { button } from '../../../shared/button.js';
import { isPlayable, type Findings } from '../review.js';
import type { Manuscript } from '../text/amendments.js';
import type { Workbench } from '../workbench.js';
import { measureGame } from './measure.js';
import { embedCode, frameCode, isLocal, shareLink, type Heights } from './snippets.js';

const FORMATS = ['embed', 'link', 'iframe', 'json', 'dlx'] as const;

export type Format = (typeof FORMATS)[number];

export interface Addresses {
  readonly script: string;
  readonly game: string;
}

interface Copy {
  readonly format: Format;
  readonly manuscript: Manuscript;
  readonly text: string;
  readonly outcome: 'working' | 'copied' | 'refused' | 'failed';
}

/** The buttons that take a puzzle elsewhere, and the box that shows what they copied. */
export class Publisher {
  private copy?: Copy;
  private readonly heights = new WeakMap<Manuscript, Heights>();

  constructor(private readonly bench: Workbench) {}

  render(): TemplateResult {
    const { words, findings } = this.bench;
    const buttons = FORMATS.map((format) =>
      button(words.copy[format], () => this.publish(format), {
        ...(format === 'embed' && { icon: Code, primary: true }),
        disabled: !canPublish(format, findings),
      }),
    );
    const copy = this.copy?.manuscript === findings?.manuscript ? this.copy : undefined;
    return html`<div class="toolbar">${buttons}</div>
      ${copy ? this.renderCopy(copy) : nothing}
      <div class="probe" inert></div>`;
  }

  private renderCopy({ format, text, outcome }: Copy): TemplateResult {
    const { words, addresses } = this.bench;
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
    const { bench } = this;
    const { manuscript, content = [] } = await bench.settled();
    if (!manuscript || !canPublish(format, bench.findings)) return;
    const show = (outcome: Copy['outcome'], text = ''): Copy => {
      bench.redraw();
      bench.say(outcome === 'failed' ? text : bench.words.outcomes[outcome]);
      return (this.copy = { format, manuscript, text, outcome });
    };
    const started = show('working');
    try {
      const text = await this.textOf(format, manuscript, content);
      if (this.copy === started) show((await toClipboard(text)) ? 'copied' : 'refused', text);
    } catch (error) {
      if (!isInputError(error)) throw error;
      show('failed', error.message);
    }
  }

  private async textOf(
    format: Format,
    manuscript: Manuscript,
    content: readonly string[],
  ): Promise<string> {
    const { puzzle, text } = manuscript;
    const { addresses, words } = this.bench;
    switch (format) {
      case 'embed':
        return embedCode(content, addresses.script);
      case 'link':
        return shareLink(text, addresses.game);
      case 'iframe': {
        // Remembered, as a browser that found the first press too slow to copy allows the second.
        const heights =
          this.heights.get(manuscript) ?? (await measureGame(puzzle, this.bench.find('.probe')));
        this.heights.set(manuscript, heights);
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
  return format === 'json' || format === 'dlx' ? !!findings?.manuscript : isPlayable(findings);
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
