import { html, nothing } from 'lit';
import * as v from 'valibot';
import type { SavedRecord, SaveKey } from '../../play/shared/saved-record.js';
import { button } from '../shared/button.js';
import type { SaveController } from '../shared/save-controller.js';
import type { PanelHost } from './panel-host.js';

const DraftSchema = v.object({ version: v.literal(1), text: v.string() });

export type DraftRecord = SavedRecord<v.InferOutput<typeof DraftSchema>>;

/** Keeps an editor's text between visits. Editors with one key follow each other, in any tab. */
export class Draft {
  #record?: DraftRecord;
  /** What was last written in this editor. */
  #ownText?: string;
  /** A version that another took the place of, and that the author may want back. */
  #displaced?: { readonly text: string; readonly isOwn: boolean };

  constructor(
    private readonly host: PanelHost,
    private readonly saves: SaveController,
    private readonly onChangedElsewhere: (text: string) => void,
  ) {}

  async find(key: SaveKey): Promise<DraftRecord> {
    const record: DraftRecord = this.saves.record(key, {
      parse: (data) => (v.is(DraftSchema, data) ? data : undefined),
      // The text that is being typed stays in the box.
      merge: (mine, theirs) => {
        if (mine.text === theirs.text) return { kept: mine };
        this.#displaced = { text: theirs.text, isOwn: false };
        return { kept: mine, displaced: theirs };
      },
    });
    await record.read();
    return record;
  }

  follow(record: DraftRecord | undefined): void {
    if (this.#record) this.#record.onChange = undefined;
    this.#record = record;
    this.#ownText = this.#displaced = undefined;
    if (!record) return;
    record.onChange = () => {
      const { value } = record;
      this.host.element.requestUpdate();
      if (!value || value.text === this.host.text()) return;
      if (this.#ownText !== undefined) this.#displaced = { text: this.#ownText, isOwn: true };
      this.onChangedElsewhere(value.text);
    };
  }

  write(text: string): void {
    this.#ownText = text;
    if (this.#displaced?.text === text) this.#displaced = undefined;
    this.#record?.write({ version: 1, text });
  }

  render(): unknown {
    const { host } = this;
    const displaced = this.#displaced;
    if (!displaced) return nothing;
    const words = host.words();
    const dismiss = (): void => {
      this.#displaced = undefined;
      host.rewrite(host.text());
    };
    return html`<div class="heading warning screen-only">
      ${displaced.isOwn ? words.changedElsewhere : words.otherVersion}
      <div class="toolbar">
        ${button(displaced.isOwn ? words.bringBack : words.openOther, () => host.rewrite(displaced.text, 1))}
        ${button(words.close, dismiss)}
      </div>
    </div>`;
  }
}
