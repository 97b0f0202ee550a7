import type { PuzzleStorage } from '../../src/define/index.js';

/** A storage that lasts as long as its story. With `save`, it has that for whatever game asks. */
export function memoryStorage(save?: object): PuzzleStorage {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? (key.endsWith(':settings') ? null : JSON.stringify(save)),
    setItem: (key, value) => items.set(key, value),
  };
}
