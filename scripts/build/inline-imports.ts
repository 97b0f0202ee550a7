import type { Plugin } from 'vite';

/**
 * Turns each `import('./x.js')` of ours into a plain import. Left to itself, the bundler wraps every
 * module behind one in a function, which adds several kB to a single-file script.
 */
export function inlineImports(): Plugin {
  return {
    name: 'inline-imports',
    transform(code, id): string | undefined {
      if (id.includes('node_modules')) return undefined;
      const paths: string[] = [];
      const inlined = code.replace(
        /\bimport\((["']\.[^"']+["'])\)/g,
        (_, path) => `Promise.resolve(inlined${paths.push(path) - 1})`,
      );
      return inlined + paths.map((path, i) => `\nimport * as inlined${i} from ${path};`).join('');
    },
  };
}
