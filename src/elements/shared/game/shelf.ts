/** Where progress and settings are kept. `localStorage` is one; either method may be asynchronous. */
export interface PuzzleStorage {
  getItem(key: string): string | null | undefined | PromiseLike<string | null | undefined>;
  setItem(key: string, value: string): unknown;
}

type Watcher = (data: unknown) => void;

const PREFIX = 'stripes-and-suspects:';
/** A storage that is slower than this does not hold up the game. Its answer is taken when it comes. */
const PATIENCE_MS = 2000;

/** The shelves of this page that are watching something, since a tab does not hear its own writes. */
const watching = new Set<Shelf>();

/** JSON data by key, in a storage that may be missing, full, slow or throwing. None of that shows. */
export class Shelf {
  private readonly watchers = new Map<string, Watcher>();
  private readonly unanswered = new Set<string>();
  /** What a slow storage holds, once it has said, so that nobody waits for it twice. */
  private readonly heard = new Map<string, { storage?: PuzzleStorage; data: unknown }>();
  private writes: Promise<unknown> = Promise.resolve();
  private waitingWrites = 0;

  /** `findStorage` is a function because even naming `localStorage` throws in a sandboxed frame. */
  constructor(private readonly findStorage: () => PuzzleStorage | undefined) {}

  /** `undefined` if nothing is there. Text that is not JSON comes back as it is. */
  read(key: string): Promise<unknown> {
    const { storage } = this;
    const heard = this.heard.get(key);
    if (heard && heard.storage === storage) return Promise.resolve(heard.data);
    this.unanswered.add(key);
    return new Promise((resolve) => {
      let deliver: Watcher = resolve;
      const timer = setTimeout(() => {
        resolve(undefined);
        deliver = (data) => {
          this.heard.set(key, { storage, data });
          this.watchers.get(key)?.(data);
        };
      }, PATIENCE_MS);
      void this.writes
        .then(() => storage?.getItem(PREFIX + key))
        .then(parse, () => undefined)
        .then((data) => {
          clearTimeout(timer);
          this.unanswered.delete(key);
          deliver(data);
        });
    });
  }

  write(key: string, data: unknown): void {
    // What is there has not been seen yet, and may be an hour's work.
    if (this.unanswered.has(key)) return;
    const { storage } = this;
    if (this.heard.has(key)) this.heard.set(key, { storage, data });
    const text = JSON.stringify(data);
    const put = async (): Promise<unknown> => storage?.setItem(PREFIX + key, text);
    // At once if possible, as the page may be closing; else in turn, so the last write wins.
    const written = this.waitingWrites++ === 0 ? put() : this.writes.then(put);
    this.writes = written.catch(() => undefined).then(() => this.waitingWrites--);
    for (const other of watching) {
      if (other !== this && storage && other.storage === storage) other.watchers.get(key)?.(data);
    }
  }

  /** Hears what other tabs and other elements write under `key`, while the shelf is `open`. */
  watch(key: string, watcher: Watcher | undefined): void {
    if (watcher) this.watchers.set(key, watcher);
    else this.watchers.delete(key);
  }

  open(): void {
    watching.add(this);
    addEventListener('storage', this.onStorage);
  }

  close(): void {
    watching.delete(this);
    removeEventListener('storage', this.onStorage);
  }

  private get storage(): PuzzleStorage | undefined {
    try {
      return this.findStorage();
    } catch {
      return undefined;
    }
  }

  private readonly onStorage = ({ key, newValue, storageArea }: StorageEvent): void => {
    if (storageArea !== this.storage || !key?.startsWith(PREFIX)) return;
    this.watchers.get(key.slice(PREFIX.length))?.(parse(newValue));
  };
}

function parse(text: string | null | undefined): unknown {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    return text;
  }
}
