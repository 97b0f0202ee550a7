// Fails when a built script, or what auto.js fetches for a page, is over its ceiling.
// With --parts, it says where each script's bytes are.
import { join, relative } from 'node:path';
import { transformSync } from 'esbuild';
import { launch } from './browser.js';
import { readFiles } from './build/files.js';
import { firstLoad, serveGzipped, WIDGET_PAGES } from './first-load.js';
import { bundle, gzippedSize, ROOT, SCRIPTS, sizeLine, type Bundle } from './standalone.js';

function report(name: string, size: number, ceiling?: number): void {
  console.log(sizeLine(name, size, ceiling));
  if (size <= (ceiling ?? Infinity)) return;
  console.error(`${name} is over its ceiling.`);
  process.exitCode = 1;
}

/** Each package, and each folder of ours. They are compressed apart, so they add up to more than the whole. */
function printParts({ modules, codeOf }: Bundle): void {
  const parts = new Map<string, string>();
  for (const file of modules) {
    const path = relative(ROOT, file).replaceAll('\\', '/');
    const part =
      /node_modules\/(@?[^/]+)|^src((?:\/[^/]+){1,3})\//.exec(path)?.slice(1).join('') ?? 'other';
    parts.set(part, `${parts.get(part) ?? ''}\n${codeOf(file)}`);
  }
  // As a module, its names are shortened; it must then be told to keep what nothing uses.
  const options = {
    minify: true,
    format: 'esm',
    treeShaking: false,
    legalComments: 'none',
  } as const;
  const sizes = [...parts].map(
    ([part, code]) => [part, gzippedSize(transformSync(code, options).code)] as const,
  );
  for (const [part, size] of sizes.sort(([, a], [, b]) => b - a)) {
    console.log(`  ${part.padEnd(32)}${size.toFixed(1).padStart(6)}`);
  }
}

const built = readFiles(join(ROOT, 'dist/standalone'));
for (const [name, ceiling] of Object.entries(SCRIPTS)) {
  report(`${name}.js`, gzippedSize(String(built.get(`${name}.js`))), ceiling);
  if (process.argv.includes('--parts')) printParts(await bundle(name));
}

const site = await serveGzipped(built);
const browser = await launch('chrome');
try {
  for (const { name, markup, ceiling } of WIDGET_PAGES) {
    const { kB } = await firstLoad(browser, site, { script: 'auto.js', markup });
    report(`${name}, by auto.js`, kB, ceiling);
  }
} finally {
  await browser.close();
  site.close();
}
