import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../standalone.js';

const RULE = '='.repeat(79);

/** Our own licence, and that of every package which one of these files belongs to. */
export function noticesFor(modules: readonly string[]): string {
  const folders = modules.flatMap(
    (file) => /^.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(file.replaceAll('\\', '/'))?.[0] ?? [],
  );
  return [ROOT, ...[...new Set(folders)].sort()].map(noticeOf).join('\n');
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
  const { name, version, license } = JSON.parse(read('package.json'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} is bundled, and has no licence file to pass on.`);
  const text = read(file).replaceAll('\r\n', '\n').trim();
  return `${RULE}\n${name} ${version} (${license})\n${RULE}\n\n${text}\n`;
}
