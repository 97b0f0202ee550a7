import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Code, Download, Printer } from 'lucide';
import { beside, isLocal, languageScripts } from '../../../authoring/editor/addresses.js';
import type { PuzzleText } from '../../../authoring/editor/amendments.js';
import { trustOf, type Findings } from '../../../authoring/editor/findings.js';
import { embedCode, frameCode, LANGUAGES, shareLink } from '../../../authoring/editor/snippets.js';
import type { GameOptions, Publication } from '../../../authoring/editor/snippets.js';
import { formatDlx } from '../../../core/exact-cover/format-dlx.js';
import { judgedBy } from '../../../core/zebra/checked-puzzle.js';
import { isImage } from '../../../core/zebra/pictures.js';
import { toExactCover } from '../../../language/zebra/encodings.js';
import { button } from '../../shared/button.js';
import { asInputError } from '../../shared/error-controller.js';
import { checkbox, picker } from '../../shared/fields.js';
import type { PanelHost } from '../panel-host.js';
import { loadMarkup, saveGamePage } from '../save-file.js';
import { copy, renderCopied, type Copied } from './copying.js';

type Format = 'embed' | 'link' | 'iframe' | 'file' | 'print' | 'solution' | 'json' | 'dlx';

type Outcome = Copied | { readonly outcome: 'saved' | 'failed'; readonly text: string };

/** The buttons that take a puzzle elsewhere, and the box that shows what they copied. */
export class Publisher {
  #last?: Outcome & { readonly format: Format; readonly parsed: PuzzleText };
  #options: GameOptions = {};

  constructor(private readonly host: PanelHost) {}

  setOptions(options: GameOptions): void {
    this.#options = options;
    this.#last = undefined;
    this.host.element.requestUpdate();
  }

  render(): TemplateResult {
    const [words, findings] = [this.host.words(), this.host.findings()];
    const isOnPaper = findings?.checked && judgedBy(findings.checked) === 'nothing';
    const buttons = (...formats: Format[]): TemplateResult[] =>
      formats.map((format) =>
        button(words.formats[format], () => this.#publish(format), {
          ...(format === 'embed' && { icon: Code, primary: true }),
          ...(format === 'file' && { icon: Download }),
          ...(format === 'print' && { icon: Printer }),
          disabled: !canPublish(format, findings),
        }),
      );
    return html`<div
      class="stack screen-only"
      part="publish"
      role="group"
      aria-label=${words.publish}
    >
      ${isOnPaper ? html`<p class="warning">${words.onPaper}</p>` : nothing}
      <div class="toolbar">${buttons('embed', 'link', 'iframe', 'file', 'print', 'solution')}</div>
      <details>
        <summary>${words.moreWays}</summary>
        <div class="stack">
          ${this.#renderOptions()}
          <div class="toolbar">${buttons('json', 'dlx')}</div>
        </div>
      </details>
      ${keyed(this.#last, this.#renderOutcome())}
    </div>`;
  }

  #renderOptions(): TemplateResult {
    const words = this.host.words();
    const options = this.#options;
    const set = (change: GameOptions): void => this.setOptions({ ...options, ...change });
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

  #renderOutcome(): unknown {
    const { host } = this;
    const last = this.#last;
    const words = host.words();
    if (!last || last.parsed !== host.findings()?.parsed) return nothing;
    if (last.outcome !== 'copied' && last.outcome !== 'refused') {
      return html`<p class=${last.outcome === 'saved' ? 'aside' : 'warning'}>${last.text}</p>`;
    }
    const address = ['embed', 'solution'].includes(last.format) ? host.scriptUrl() : host.gameUrl();
    const isData = last.format === 'json' || last.format === 'dlx';
    const losesImages =
      ['link', 'iframe'].includes(last.format) &&
      last.parsed.puzzle.categories.some(({ pictures }) => pictures?.some(isImage));
    return html`${losesImages ? html`<p class="warning">${words.noImagesInLink}</p>` : nothing}
    ${!isData && isLocal(address) ? html`<p class="warning">${words.localAddress(address)}</p>` : nothing}
    ${renderCopied(host, last, words.uses[last.format])}`;
  }

  async #publish(format: Format): Promise<void> {
    const findings = await this.host.settled();
    if (!findings?.parsed || !canPublish(format, findings)) return;
    const { parsed, checked = { puzzle: parsed.puzzle } } = findings;
    const publication = { text: parsed.text, checked, options: this.#options };
    const outcome = await this.#outcomeOf(format, parsed, publication).catch((error): Outcome => ({
      outcome: 'failed',
      text: asInputError(error).message,
    }));
    if (!outcome) return;
    if (outcome.outcome === 'saved' || outcome.outcome === 'failed') this.host.say(outcome.text);
    this.#last = { ...outcome, format, parsed };
    this.host.element.requestUpdate();
  }

  async #outcomeOf(
    format: Format,
    { puzzle }: PuzzleText,
    publication: Publication,
  ): Promise<Outcome | undefined> {
    const { host } = this;
    const title = puzzle.title ?? host.words().untitled;
    switch (format) {
      case 'embed':
        return copy(host, embedCode(publication, host.scriptUrl(), host.language()));
      case 'link':
        return copy(host, shareLink(publication, host.gameUrl()));
      case 'iframe':
        return copy(host, frameCode(shareLink(publication, host.gameUrl()), title));
      case 'json':
        return copy(host, JSON.stringify(puzzle, null, 2));
      case 'dlx':
        return copy(host, formatDlx(toExactCover(publication.checked.puzzle)));
      case 'solution': {
        const { writingSolution } = await import('../../../authoring/editor/solution-post.js');
        const post = await host.run(
          writingSolution(puzzle, publication, host.scriptUrl(), host.language()),
        );
        return post === undefined ? undefined : copy(host, post);
      }
      case 'print': {
        const { printWorksheet } = await import('../print-worksheet.js');
        await printWorksheet(puzzle, publication.options.lang || host.language());
        return { outcome: 'saved', text: host.words().uses.print };
      }
      case 'file':
        return this.#saveFile(title, publication);
    }
  }

  async #saveFile(title: string, publication: Publication): Promise<Outcome> {
    const words = this.host.words();
    const names = ['game', ...languageScripts(publication.options.lang)];
    const addresses = names.map((name) => beside(this.host.scriptUrl(), `${name}-markup.js`));
    const parts = await Promise.all(addresses.map(loadMarkup));
    const missing = addresses[parts.indexOf(undefined)];
    if (missing) return { outcome: 'failed', text: words.noGamePage(missing) };
    saveGamePage(parts.join(''), title, publication);
    return { outcome: 'saved', text: words.uses.file };
  }
}

/** A puzzle that does not play is still data, and still a matrix if no clue of it is in doubt. */
function canPublish(format: Format, findings: Findings | undefined): boolean {
  if (!findings?.parsed) return false;
  if (format === 'dlx') return ['certain', 'confirmed'].includes(trustOf(findings));
  if (format === 'solution') return findings.checked?.solution !== undefined;
  return format === 'json' || findings.checked !== undefined;
}
