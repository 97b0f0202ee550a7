import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Code, Download } from 'lucide';
import type { PuzzleText } from '../../../authoring/editor/amendments.js';
import { canPublish, textToCopy, type Format } from '../../../authoring/editor/publishing.js';
import {
  beside,
  isLocal,
  LANGUAGES,
  languageScripts,
  type GameOptions,
} from '../../../authoring/editor/snippets.js';
import { isInputError } from '../../../core/shared/input-error.js';
import { button } from '../../shared/button.js';
import { checkbox, picker } from '../../shared/fields.js';
import type { PanelHost } from '../panel-host.js';
import { loadMarkup, saveGamePage } from '../save-file.js';
import { copy, renderCopied, type Copied } from './copying.js';

type Outcome = Copied | { readonly outcome: 'saved' | 'failed'; readonly text: string };

/** The buttons that take a puzzle elsewhere, and the box that shows what they copied. */
export class Publisher {
  private last?: Outcome & { readonly format: Format; readonly parsed: PuzzleText };
  private options: GameOptions = {};

  constructor(private readonly host: PanelHost) {}

  render(): TemplateResult {
    const [words, findings] = [this.host.words(), this.host.findings()];
    const buttons = (...formats: Format[]): TemplateResult[] =>
      formats.map((format) =>
        button(words.formats[format], () => this.publish(format), {
          ...(format === 'embed' && { icon: Code, primary: true }),
          ...(format === 'file' && { icon: Download }),
          disabled: !canPublish(format, findings),
        }),
      );
    return html`<div
      class="stack screen-only"
      part="publish"
      role="group"
      aria-label=${words.publish}
    >
      <div class="toolbar">${buttons('embed', 'link', 'iframe', 'file')}</div>
      <details>
        <summary>${words.moreWays}</summary>
        <div class="stack">
          ${this.renderOptions()}
          <div class="toolbar">${buttons('json', 'dlx')}</div>
        </div>
      </details>
      ${keyed(this.last, this.renderOutcome())}
    </div>`;
  }

  private renderOptions(): TemplateResult {
    const words = this.host.words();
    const { options } = this;
    const set = (change: GameOptions): void => {
      this.options = { ...options, ...change };
      this.last = undefined;
      this.host.element.requestUpdate();
    };
    const switches = (['hints', 'check', 'solver'] as const).map((name) =>
      checkbox(words.options[name], !options[name], () =>
        set({ [name]: options[name] ? undefined : 'off' }),
      ),
    );
    const asPage = ['', words.options.asPage] as const;
    const schemes = (['light', 'dark'] as const).map(
      (name) => [name, words.options[name]] as const,
    );
    return html`<div class="toolbar" role="group" aria-label=${words.options.title}>
      ${picker(words.options.lang, [asPage, ...LANGUAGES], options.lang ?? '', (lang) => set({ lang }))}
      ${picker(words.options.scheme, [asPage, ...schemes], options.scheme ?? '', (scheme) => set({ scheme: scheme || undefined }))}
      ${switches}
    </div>`;
  }

  private renderOutcome(): unknown {
    const { host, last } = this;
    const words = host.words();
    if (!last || last.parsed !== host.findings()?.parsed) return nothing;
    if (last.outcome !== 'copied' && last.outcome !== 'refused') {
      return html`<p class=${last.outcome === 'saved' ? 'aside' : 'warning'}>${last.text}</p>`;
    }
    const address = last.format === 'embed' ? host.scriptUrl() : host.gameUrl();
    const isData = last.format === 'json' || last.format === 'dlx';
    return html`${!isData && isLocal(address) ? html`<p class="warning">${words.localAddress(address)}</p>` : nothing}
    ${renderCopied(host, last, words.uses[last.format])}`;
  }

  private async publish(format: Format): Promise<void> {
    const findings = await this.host.settled();
    const { parsed, content = [] } = findings;
    if (!parsed || !canPublish(format, findings)) return;
    const outcome = await this.outcomeOf(format, parsed, content).catch((error): Outcome => {
      if (!isInputError(error)) throw error;
      return { outcome: 'failed', text: error.message };
    });
    if (outcome.outcome === 'saved' || outcome.outcome === 'failed') this.host.say(outcome.text);
    this.last = { ...outcome, format, parsed };
    this.host.element.requestUpdate();
  }

  private async outcomeOf(
    format: Format,
    parsed: PuzzleText,
    content: readonly string[],
  ): Promise<Outcome> {
    const { host, options } = this;
    const [words, scriptUrl, gameUrl] = [host.words(), host.scriptUrl(), host.gameUrl()];
    const title = parsed.puzzle.title ?? words.untitled;
    if (format !== 'file') {
      const publication = { ...parsed, title, content, options, scriptUrl, gameUrl };
      return copy(host, textToCopy(format, publication));
    }
    const names = ['game', ...languageScripts(options.lang)];
    const addresses = names.map((name) => beside(scriptUrl, `${name}-markup.js`));
    const parts = await Promise.all(addresses.map(loadMarkup));
    const missing = addresses[parts.indexOf(undefined)];
    if (missing) return { outcome: 'failed', text: words.noGamePage(missing) };
    saveGamePage(parts.join(''), title, content, options);
    return { outcome: 'saved', text: words.uses.file };
  }
}
