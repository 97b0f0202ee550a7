// The part of auto.js that fetches its chunks. This file runs in the browser.
//
// Chunks that imported each other could not be retried: a browser may remember a failed import
// until the page is reloaded. So each chunk is a CommonJS module inside a function, with no import
// of its own, and is asked for again under a new address. A file holds the chunk that it is named
// after, and some small ones. Those may be in other files too, and still run only once.

type Exports = Record<string, unknown>;
type Chunk = (exports: Exports, require: (file: string) => unknown) => void;

/** `given` are inside auto.js. `needs` has, for each chunk loaded on demand, the files that it requires. */
export function runChunks(
  given: Readonly<Record<string, Chunk>>,
  needs: Readonly<Record<string, readonly string[]>>,
): void {
  const fetched = new Map(Object.entries(given));
  const evaluated = new Map<string, Exports>();
  const failures = new Map<string, number>();

  async function fetchChunk(file: string): Promise<void> {
    const failed = failures.get(file) ?? 0;
    const url = new URL(`chunks/${file}${failed ? `?retry=${failed}` : ''}`, import.meta.url);
    try {
      const held: Record<string, Chunk> = (await import(url.href)).default;
      for (const [name, chunk] of Object.entries(held)) fetched.set(name, chunk);
    } catch (error) {
      failures.set(file, failed + 1);
      throw error;
    }
  }

  /** Only a dynamic import can find something missing, and that takes a promise for an answer. */
  function require(file: string): Exports | Promise<Exports> {
    const missing = [file, ...(needs[file] ?? [])].filter((needed) => !fetched.has(needed));
    if (missing.length > 0) return Promise.all(missing.map(fetchChunk)).then(() => require(file));
    const known = evaluated.get(file);
    if (known) return known;
    const exports = {};
    evaluated.set(file, exports);
    fetched.get(file)?.(exports, require);
    return exports;
  }

  require('./auto.js');
}
