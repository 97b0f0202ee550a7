import { existsSync, readFileSync, writeFileSync } from 'node:fs';

/**
 * What a release made, from a fixture in tests/pinned. With PIN=1, an entry that is not there yet
 * is made and added. Nothing here changes an entry: that would be breaking a promise.
 */
export async function pinned<Value>(
  file: string,
  name: string,
  make: () => Value | Promise<Value>,
): Promise<Value> {
  const path = new URL(`../pinned/${file}.json`, import.meta.url);
  const entries = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
  if (name in entries) return entries[name];
  if (!process.env.PIN)
    throw new Error(`"${name}" is not pinned. Run this test with PIN=1 to add it.`);
  const text = JSON.stringify({ ...entries, [name]: await make() }, null, 2);
  writeFileSync(path, `${text}\n`);
  return JSON.parse(text)[name];
}
