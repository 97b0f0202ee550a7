import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Files by their paths, which have forward slashes. */
export type Files<Content = string | Uint8Array> = ReadonlyMap<string, Content>;

export function readFiles(folder: string): Files<Buffer> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort();
  return new Map(
    paths.map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, path))]),
  );
}

export function writeFiles(folder: string, files: Files): void {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

export function under<Content>(folder: string, files: Files<Content>): Files<Content> {
  return new Map([...files].map(([path, content]) => [`${folder}/${path}`, content]));
}

export function only<Content>(pattern: RegExp, files: Files<Content>): Files<Content> {
  return new Map([...files].filter(([path]) => pattern.test(path)));
}
