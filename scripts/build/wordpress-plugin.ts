import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { PLACEHOLDER_STYLE, READABLE_STYLE } from '../../src/authoring/editor/placeholder.js';
import { bundleFile, ROOT } from '../standalone.js';
import { only, readFiles, under, type Files } from './files.js';

export const PLUGIN_ZIP = 'stripes-and-suspects.zip';

/** The WordPress plugin as a zip to upload, with its own copies of `auto.js` and the player. */
export async function pluginZip(standalone: Files): Promise<Uint8Array> {
  const read = (file: string): string => readFileSync(join(ROOT, file), 'utf8');
  const built = new Map([
    ...under('scripts', only(/^((auto|zebra-player|lang-..)\.js|chunks\/|NOTICES)/, standalone)),
    ['editor.js', (await bundleFile('integrations/wordpress/editor/blocks.ts')).code],
    ['LICENSE', read('LICENSE')],
  ]);
  const sources = readFiles(join(ROOT, 'integrations/wordpress/plugin'));
  const hash = createHash('sha256');
  for (const content of [...built.values(), ...sources.values()]) hash.update(content);
  const fields: Record<string, string> = {
    version: JSON.parse(read('package.json')).version,
    build: hash.digest('hex').slice(0, 8),
    placeholder: PLACEHOLDER_STYLE,
    readable: READABLE_STYLE,
  };
  const filled = [...sources].map(
    ([path, source]) =>
      [path, String(source).replace(/{{(\w+)}}/g, (_, key) => fields[key])] as const,
  );
  const files = under('stripes-and-suspects', new Map([...built, ...filled]));
  const entries = [...files].map(([path, content]) => [path, Buffer.from(content)]);
  // A fixed date makes the same source give the same zip, which a deploy then leaves alone.
  return zipSync(Object.fromEntries(entries), { level: 9, mtime: new Date(2025, 0, 1) });
}
