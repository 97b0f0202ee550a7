import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { bundleFile, ROOT, SCRIPTS } from '../standalone.js';
import { only, readFiles, under, writeFiles, type Files } from './files.js';
import { manualFiles } from './manual.js';
import { standaloneFiles } from './standalone-folder.js';
import { PLUGIN_ZIP, pluginZip } from './wordpress-plugin.js';

export const SITE = join(ROOT, 'site');

/** The folder of the scripts. Posts point into it, so every later release has it too. */
const LASTING = 'v1';

/** Embed code and links that were copied before there was such a folder point at these. */
const ALSO_AT_THE_ROOT = new RegExp(
  `^((${Object.keys(SCRIPTS).join('|')})\\.js|game\\.html|NOTICES\\.txt)$`,
);

/** What the site has besides the demo's own pages and Storybook. */
export async function builtFiles(standalone: Files): Promise<Files> {
  return new Map([
    ...under(LASTING, standalone),
    ...only(ALSO_AT_THE_ROOT, standalone),
    ...under('manual', manualFiles()),
    ...under('schemas', readFiles(join(ROOT, 'schemas'))),
    ['site.js', (await bundleFile('scripts/build/site-script.ts')).code],
    [PLUGIN_ZIP, await pluginZip(standalone)],
    // Without this, GitHub Pages leaves out the files whose names begin with an underscore.
    ['.nojekyll', ''],
    // Another site's page needs this header to load auto.js. GitHub Pages sends it unasked.
    ['_headers', `/${LASTING}/*\n  Access-Control-Allow-Origin: *\n`],
  ]);
}

/** The site without Storybook. Every link is relative, so any base path will do, and so will a disk. */
export async function siteFiles(standalone: Files): Promise<Files> {
  const demo = only(/^[^/]+\.(html|css|js|svg)$/, readFiles(join(ROOT, 'demo')));
  return new Map([...demo, ...(await builtFiles(standalone))]);
}

export async function writeSite(folder: string, standalone?: Files): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  writeFiles(folder, await siteFiles(standalone ?? (await standaloneFiles())));
  execSync(`npx storybook build --quiet --output-dir "${join(folder, 'storybook')}"`, {
    cwd: ROOT,
    stdio: 'inherit',
  });
}
