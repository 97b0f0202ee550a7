import { execSync } from 'node:child_process';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../standalone.js';
import { writeStandalone } from './standalone-folder.js';

export const SITE = join(ROOT, 'site');

/** The demo, the scripts, the schemas and Storybook. Every link is relative, so any base path will do. */
export async function writeSite(folder: string): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  const isPlain = (file: string): boolean => !/\.ts$|[\\/]demo[\\/]node_modules$/.test(file);
  cpSync(join(ROOT, 'demo'), folder, { recursive: true, filter: isPlain });
  cpSync(join(ROOT, 'schemas'), join(folder, 'schemas'), { recursive: true });
  // The front page is index.html here, so the one-file game takes the place of its own source.
  await writeStandalone(folder, 'game.html');
  // Without this, GitHub Pages leaves out the files whose names begin with an underscore.
  writeFileSync(join(folder, '.nojekyll'), '');
  execSync(`npx storybook build --quiet --output-dir "${join(folder, 'storybook')}"`, {
    cwd: ROOT,
    stdio: 'inherit',
  });
}
