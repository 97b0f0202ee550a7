/** Where progress and settings are kept. `localStorage` is one; either method may be asynchronous. */
export interface PuzzleStorage {
  getItem(key: string): string | null | undefined | PromiseLike<string | null | undefined>;
  setItem(key: string, value: string): unknown;
  /** Without it, an old save is emptied with `setItem`. */
  removeItem?(key: string): unknown;
}

export interface SaveKey {
  readonly key: string;
  /** Where the same thing may have been kept before. They are read while `key` is empty, never written. */
  readonly older?: readonly string[];
}

export interface RecordFormat<Value> {
  /** `undefined` for data that is damaged, or of a later version. */
  parse(data: unknown): Value | undefined;
  /** Both sides have changed since `base`. What cannot be joined is displaced, and kept as a copy. */
  merge(mine: Value, theirs: Value, base?: Value): { kept: Value; displaced?: Value };
}

export interface RecordHost {
  /** `undefined` while saving is off. It throws where the page may have no storage. */
  storage(): PuzzleStorage | undefined;
  onWritten(record: SavedRecord<unknown>): void;
  onFailed(record: SavedRecord<unknown>, error: unknown): void;
}

export const PREFIX = 'stripes-and-suspects:';
/** A storage that is slower than this does not hold up the game. Its answer is taken when it comes. */
const PATIENCE_MS = 2000;
const MOST_COPIES = 20;

/**
 * One JSON value, in memory and under one key of a storage that may be missing, full, slow or
 * shared. Every write begins with a read, so nothing is written over that has not been seen.
 */
export class SavedRecord<Value> {
  value?: Value;
  /** Called when `value` has changed because of what was in the storage. */
  onChange?: () => void;

  /** What is in the storage could not be read. It is copied before the next write. */
  get isUnreadable(): boolean {
    return this.#copies.some(([ending]) => ending === 'unreadable');
  }

  #isDirty = false;
  /** What `value` grew from. */
  #base?: Value;
  /** The text last read or written here. Any other comes from somewhere else. */
  #seen?: string;
  /** Copies to be made before the next write, by the ending of their keys. */
  #copies: [ending: string, text: string][] = [];
  #syncing: Promise<void> = Promise.resolve();
  #isSyncing = false;
  #isSyncDue = false;

  constructor(
    readonly name: SaveKey,
    private readonly format: RecordFormat<Value>,
    private readonly host: RecordHost,
  ) {}

  /** The value, after a look at the storage. It never fails. */
  async read(): Promise<Value | undefined> {
    // A record that somebody follows is kept up to date already.
    if (this.onChange) return this.value;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const patience = new Promise((resolve) => (timer = setTimeout(resolve, PATIENCE_MS)));
    await Promise.race([this.sync(), patience]);
    clearTimeout(timer);
    return this.value;
  }

  write(value: Value): void {
    this.value = value;
    this.#isDirty = true;
    void this.sync();
  }

  /** Frees the room that it takes in the storage. It never fails. */
  async erase(): Promise<void> {
    this.value = this.#base = this.#seen = undefined;
    const key = PREFIX + this.name.key;
    try {
      const storage = this.host.storage();
      await (storage?.removeItem ? storage.removeItem(key) : storage?.setItem(key, ''));
    } catch {
      // It only keeps its room.
    }
  }

  /** The value has the right format, but its reader cannot use it. */
  reject(): void {
    if (this.value === undefined) return;
    this.#copies.push(['unreadable', JSON.stringify(this.value)]);
    this.value = this.#base = undefined;
    this.#isDirty = false;
  }

  /** Takes in what is stored, and then stores what is new here. One runs at a time. */
  sync(): Promise<void> {
    this.#isSyncDue = true;
    if (!this.#isSyncing) this.#syncing = runSteps(this.#syncSteps());
    return this.#syncing;
  }

  *#syncSteps(): StorageSteps {
    this.#isSyncing = true;
    while (this.#isSyncDue) {
      this.#isSyncDue = false;
      try {
        const storage = this.host.storage();
        if (storage) yield* this.#pull(storage);
        if (storage && this.#isDirty) yield* this.#push(storage);
      } catch (error) {
        if (this.#isDirty) this.host.onFailed(this, error);
      }
    }
    this.#isSyncing = false;
  }

  *#pull(storage: PuzzleStorage): StorageSteps {
    const { key, older = [] } = this.name;
    const own = yield storage.getItem(PREFIX + key);
    let text = own;
    for (const other of older)
      if (!text && other !== key) text = yield storage.getItem(PREFIX + other);
    if (!text || text === this.#seen) return;
    this.#seen = text;
    const theirs = this.format.parse(parseJson(text));
    if (theirs === undefined) return void this.#copies.push(['unreadable', text]);

    const mine = this.#isDirty ? this.value : undefined;
    const { kept, displaced } =
      mine === undefined ? { kept: theirs } : this.format.merge(mine, theirs, this.#base);
    if (displaced !== undefined) this.#copies.push(['displaced', JSON.stringify(displaced)]);
    this.value = kept;
    this.#base = theirs;
    // An older key may soon stop matching, as when the author mends a clue.
    this.#isDirty ||= !own;
    this.onChange?.();
  }

  *#push(storage: PuzzleStorage): StorageSteps {
    for (; this.#copies.length > 0; this.#copies.shift())
      yield* this.#copy(storage, ...this.#copies[0]);
    const { value } = this;
    const text = JSON.stringify(value);
    yield storage.setItem(PREFIX + this.name.key, text);
    this.#seen = text;
    this.#base = value;
    this.#isDirty = this.value !== value;
    this.host.onWritten(this);
  }

  /** A copy does not replace an earlier one either. */
  *#copy(storage: PuzzleStorage, ending: string, text: string): StorageSteps {
    for (let count = 1; count <= MOST_COPIES; count++) {
      const key = `${PREFIX}${this.name.key}:${ending}${count > 1 ? `-${count}` : ''}`;
      const there = yield storage.getItem(key);
      if (!there || there === text) return void (yield storage.setItem(key, text));
    }
    throw new Error(`${MOST_COPIES} copies of this save are set aside already.`);
  }
}

/** It yields what a storage returns, and gets back the answer. */
type StorageSteps = Generator<unknown, void, string | null | undefined>;

/**
 * Waits only for a storage that is asynchronous. With `localStorage` the read and the write are then
 * done at once, before another script or a closing page can come between them.
 */
async function runSteps(steps: StorageSteps): Promise<void> {
  for (let step = steps.next(); !step.done;) {
    const answer = step.value as ReturnType<PuzzleStorage['getItem']>;
    step =
      typeof answer === 'object' && answer !== null
        ? await Promise.resolve(answer).then(
            (text) => steps.next(text),
            (error) => steps.throw(error),
          )
        : steps.next(answer);
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
