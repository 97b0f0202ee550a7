import { html, nothing, type ReactiveController } from 'lit';
import { PREFIX, SavedRecord } from '../../play/shared/saved-record.js';
import type { PuzzleStorage, RecordFormat, SaveKey } from '../../play/shared/saved-record.js';
import { readSwitch, readText, type AttributeValue } from '../../play/shared/attributes.js';
import { fire } from './events.js';
import { announce, languageOf, type Widget } from './widget.js';
import { commonWords } from './words.js';

export type SaveHost = Widget & {
  readonly save?: AttributeValue;
  readonly saveKey?: AttributeValue;
  readonly storage?: PuzzleStorage;
};

/** What campaigns and newsletters add to an address. It does not make another page. */
const TRACKING =
  /^((utm|mc|ml|mtm|pk|hsa|vero|oly|gad|ref|ck|sc|at)_.*|_.*|.*clid|ref|mkt_tok|[gw]braid|igsh(id)?|si|s_cid|srsltid|cmpid|ncid|source)$/i;
const FIRST_RELEASE_TRACKING = /^(utm_.*|.*clid|ref)$/;

/** The connected controllers of this page, since a tab does not hear its own writes. */
const connected = new Set<SaveController>();

/** Keeps an element's records in step with its storage, and says so when a write fails. */
export class SaveController implements ReactiveController {
  readonly #records = new Map<string, SavedRecord<unknown>>();
  readonly #failed = new Set<SavedRecord<unknown>>();
  #storage?: PuzzleStorage;
  #isOn = false;

  constructor(private readonly host: SaveHost) {
    host.addController(this);
  }

  get hasFailed(): boolean {
    return this.#isOn && this.#failed.size > 0;
  }

  /** Call this in the source's `inputs`, and put the result among its options. It may throw. */
  readAttributes(): unknown[] {
    const { save, storage, saveKey } = this.host;
    const wasOn = this.#isOn;
    this.#isOn = readSwitch('save', save, true);
    if (storage !== this.#storage) {
      // Another storage has other saves. What is on its way to the old one still goes there.
      this.#records.clear();
      this.#failed.clear();
      this.#storage = storage;
    }
    if (this.#isOn && !wasOn) this.#syncAll();
    return [storage, saveKey];
  }

  /** The same record each time. With no storage it still holds its value while the element lives. */
  record<Value>(name: SaveKey, format: RecordFormat<Value>): SavedRecord<Value> {
    const storage = this.#storage;
    const record =
      (this.#records.get(name.key) as SavedRecord<Value> | undefined) ??
      new SavedRecord(name, format, {
        storage: () => (this.#isOn ? (storage ?? localStorage) : undefined),
        onWritten: this.#onWritten,
        onFailed: this.#onFailed,
      });
    this.#records.set(name.key, record);
    return record;
  }

  /** A key for what has no name of its own: by `save-key`, or by the page and the place on it. */
  keyByPlace(kind: string, detail: string): SaveKey {
    const keyWithout = (tracking: RegExp): string => {
      const query = [...new URLSearchParams(location.search)];
      const page = new URLSearchParams(query.filter(([name]) => !tracking.test(name)));
      const place = `${location.pathname}?${page}#${positionOf(this.host)}`;
      return `${kind}:${readText(this.host.saveKey) ?? place}:${detail}`;
    };
    return { key: keyWithout(TRACKING), older: [keyWithout(FIRST_RELEASE_TRACKING)] };
  }

  hostConnected(): void {
    connected.add(this);
    addEventListener('storage', this.#onStorage);
    document.addEventListener('visibilitychange', this.#syncAll);
    this.#syncAll();
  }

  hostDisconnected(): void {
    connected.delete(this);
    removeEventListener('storage', this.#onStorage);
    document.removeEventListener('visibilitychange', this.#syncAll);
  }

  readonly #syncAll = (): void => {
    for (const record of this.#records.values()) void record.sync();
  };

  readonly #onStorage = ({ key }: StorageEvent): void => {
    if (key?.startsWith(PREFIX)) void this.#records.get(key.slice(PREFIX.length))?.sync();
  };

  readonly #onWritten = (record: SavedRecord<unknown>): void => {
    if (this.#failed.delete(record)) this.host.requestUpdate();
    for (const other of connected)
      if (other !== this) void other.#records.get(record.name.key)?.sync();
    for (const waiting of this.#failed) void waiting.sync();
  };

  readonly #onFailed = (record: SavedRecord<unknown>, error: unknown): void => {
    const isNews = this.#failed.size === 0;
    this.#failed.add(record);
    if (!isNews) return;
    this.host.requestUpdate();
    announce(this.host, commonWords(languageOf(this.host)).notSaved);
    fire(this.host, 'puzzle-save-error', { message: String(error) });
  };
}

export function unsavedNotice(isUnsaved: boolean, lang: string): unknown {
  if (!isUnsaved) return nothing;
  return html`<p class="notice screen-only">${commonWords(lang).notSaved}</p>`;
}

/** An element's place among its kind on the page. */
export function positionOf(element: Element): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  const index = [...root.querySelectorAll(element.localName)].indexOf(element);
  return root instanceof ShadowRoot ? `${positionOf(root.host)}.${index}` : String(index);
}
