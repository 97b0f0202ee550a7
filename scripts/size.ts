// Fails when a standalone script is over its ceiling. With --parts, it says where the bytes are.
import { transformSync } from 'esbuild';
import { bundle, gzippedSize, SCRIPTS, sizeLine, type Bundle } from './standalone.js';

/** A file belongs to the first part that it matches. */
const PARTS: Readonly<Record<string, RegExp>> = {
  'English reader': /\/reader\/|stemmer|levenshtein/,
  'Topics and wording': /core\/\w+\/(topics|wording)\/|\/words[/.]/,
  Icons: /lucide|drawings/,
  'Lit and other libraries': /node_modules/,
  'Game engine': /core\/(zebra|vitral)\//,
  'Game elements': /elements\/(zebra|vitral)\//,
  'Exact cover and its view': /exact-cover\//,
  'Shared code': /./,
};

function weigh(code: string): number {
  // As a module, its names are shortened; it must then be told to keep what nothing uses.
  const options = {
    minify: true,
    format: 'esm',
    treeShaking: false,
    legalComments: 'none',
  } as const;
  return gzippedSize(transformSync(code, options).code);
}

function printParts({ modules, codeOf }: Bundle): void {
  const partOf = (file: string): string | undefined =>
    Object.keys(PARTS).find((part) => PARTS[part].test(file));
  for (const part of Object.keys(PARTS)) {
    const files = modules.filter((file) => partOf(file) === part);
    if (files.length === 0) continue;
    console.log(
      `  ${part.padEnd(26)}${weigh(files.map(codeOf).join('\n')).toFixed(1).padStart(6)}`,
    );
  }
  const own = modules.filter((file) => !file.includes('node_modules')).map(codeOf);
  console.log(
    `  The largest of our ${own.length} files: ${Math.max(...own.map(weigh)).toFixed(1)}`,
  );
}

for (const [name, { ceiling = Infinity }] of Object.entries(SCRIPTS)) {
  const script = await bundle(name);
  console.log(sizeLine(name, script.code));
  if (process.argv.includes('--parts')) printParts(script);
  if (gzippedSize(script.code) <= ceiling) continue;
  console.error(`${name}.js is over its ceiling.`);
  process.exitCode = 1;
}
