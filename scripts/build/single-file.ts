import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

/** The order of the code after the styles and the words. Of those measured, it compresses best. */
const CODE_ORDER = [
  /^core/,
  /^language/,
  /^play/,
  /^elements\/zebra\/(?!puzzle)/,
  /^elements\/shared/,
  /^elements\/(?!editor)/,
];

/** Prepares the source for a script that is one file, whose entry point is `entry`. */
export function singleFile(entry: string, sourceFolder: string): Plugin {
  return {
    name: 'single-file',
    async transform(code, id): Promise<string | undefined> {
      if (id.includes('node_modules')) return undefined;
      // The small scripts would gain nothing for the time that it takes.
      const first =
        id.endsWith(entry) && !/lang-|frame/.test(entry) ? likeWithLike(sourceFolder) : [];
      const imports = first.map((file) => `import ${JSON.stringify(file)};`).join('');
      return imports + (await withPlainImports(this, code, id));
    },
  };
}

/**
 * Turns each `import('./x.js')` into a plain import, and an object of its exports. Left to itself,
 * the bundler wraps every module behind one in a function, which adds several kB.
 */
async function withPlainImports(
  bundler: Rolldown.PluginContext,
  code: string,
  importer: string,
): Promise<string> {
  for (const { 0: call, 1: path, index } of code.matchAll(/\bimport\(["'](\.[^"']+)["']\)/g)) {
    const file = await bundler.resolve(path, importer);
    if (!file) throw new Error(`${importer} imports ${path}, which is not there.`);
    const { exports } = await bundler.load(file);
    if (exports.includes('*')) throw new Error(`${file.id} must name what it exports.`);
    const module = `inlined${index}`;
    const fields = exports.map((name) => `${name}: ${module}.${name}`);
    code = code.replace(call, () => `Promise.resolve({ ${fields.join()} })`);
    code += `\nimport * as ${module} from "${path}";`;
  }
  return code;
}

/**
 * The modules that have no side effects, in the order in which the script should hold those that it
 * uses. Gzip looks back only 32 kB, so styles beside styles, and a table of words beside its
 * translations, make a script 3% smaller.
 */
function likeWithLike(folder: string): string[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .sort();
  const matching = (pattern: RegExp): string[] =>
    files.filter((file) => file.endsWith('.ts') && pattern.test(file));
  const words = matching(/^language\/\w\w\/(?!index|whole)/);
  return [
    ...matching(/\.styles\./),
    ...words.sort((a, b) => basename(a).localeCompare(basename(b), 'en')),
    ...CODE_ORDER.flatMap(matching),
  ].map((file) => join(folder, file));
}
