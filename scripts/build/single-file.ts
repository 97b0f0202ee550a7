import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Plugin } from 'vite';

/** Prepares the source for a script that is one file, whose entry point is `entry`. */
export function singleFile(entry: string, sourceFolder: string): Plugin {
  return {
    name: 'single-file',
    transform(code, id): string | undefined {
      if (id.includes('node_modules')) return undefined;
      // The small scripts would gain nothing for the time that it takes.
      const first =
        id.endsWith(entry) && !/lang-|frame/.test(entry) ? likeWithLike(sourceFolder) : [];
      return (
        first.map((file) => `import ${JSON.stringify(file)};`).join('') + withPlainImports(code)
      );
    },
  };
}

/**
 * Turns each `import('./x.js')` into a plain import. Left to itself, the bundler wraps every module
 * behind one in a function, which adds several kB.
 */
function withPlainImports(code: string): string {
  const paths: string[] = [];
  const inlined = code.replace(
    /\bimport\((["']\.[^"']+["'])\)/g,
    (_, path) => `Promise.resolve(inlined${paths.push(path) - 1})`,
  );
  return inlined + paths.map((path, i) => `\nimport * as inlined${i} from ${path};`).join('');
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
    ...matching(/^core/),
    ...words.sort((a, b) => basename(a).localeCompare(basename(b), 'en')),
    ...[/^language/, /^play/, /^authoring/, /\.styles\./, /^elements/].flatMap(matching),
  ].map((file) => join(folder, file));
}
