// Fails when a script, or what auto.js fetches for a page, is over its ceiling.
// With --parts, it says where the bytes are.
import { relative } from 'node:path';
import { transformSync } from 'esbuild';
import { launch } from './browser.js';
import { bundleAuto } from './build/auto.js';
import { firstLoad, serveGzipped, WIDGET_PAGES } from './first-load.js';
import {
  bundle,
  gzippedSize,
  ROOT,
  SCRIPTS,
  sizeLine,
  type Bundle,
  type SizeLimits,
} from './standalone.js';

function report(name: string, size: number, limits: SizeLimits, code: Bundle[]): void {
  console.log(sizeLine(name, size, limits));
  if (process.argv.includes('--parts')) printParts(code);
  if (size <= (limits.ceiling ?? Infinity)) return;
  console.error(`${name} is over its ceiling.`);
  process.exitCode = 1;
}

/** Each package, and each folder of ours. They are compressed apart, so they add up to more than the whole. */
function printParts(bundles: readonly Bundle[]): void {
  const parts = new Map<string, string>();
  for (const { modules, codeOf } of bundles) {
    for (const file of modules) {
      const path = relative(ROOT, file).replaceAll('\\', '/');
      const part =
        /node_modules\/(@?[^/]+)|^src((?:\/[^/]+){1,3})\//.exec(path)?.slice(1).join('') ?? 'other';
      parts.set(part, `${parts.get(part) ?? ''}\n${codeOf(file)}`);
    }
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

for (const [name, limits] of Object.entries(SCRIPTS)) {
  const script = await bundle(name);
  report(`${name}.js`, gzippedSize(script.code), limits, [script]);
}

const chunks = await bundleAuto();
const site = await serveGzipped(new Map([...chunks].map(([path, { code }]) => [path, code])));
const browser = await launch('chrome');
try {
  for (const { name, markup, limits } of WIDGET_PAGES) {
    const { kB, scripts } = await firstLoad(browser, site, { script: 'auto.js', markup });
    const fetched = [...scripts.keys()].flatMap((path) => chunks.get(path) ?? []);
    report(`${name}, by auto.js`, kB, limits, fetched);
  }
} finally {
  await browser.close();
  site.close();
}
