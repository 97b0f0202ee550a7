import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';
import { minifyTemplates } from './minify-templates.js';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Each standalone script's size, gzipped, in kB. The `target` is what it should weigh. It does not
 * yet, so CI holds it under a `ceiling` just above its present size: see docs/performance.md.
 */
export const SCRIPTS: Readonly<Record<string, { target?: number; ceiling: number }>> = {
  'zebra-puzzle': { target: 70, ceiling: 132 },
  'vitral-puzzle': { target: 45, ceiling: 59 },
  'exact-cover-view': { target: 30, ceiling: 40 },
  all: { ceiling: 189 },
};

export interface Bundle {
  readonly code: string;
  /** The files that some of the code comes from. */
  readonly modules: string[];
  /** What each of them gives to the script, before it is minified. */
  readonly codeOf: (file: string) => string;
}

const BANNER =
  '/*! Stripes & Suspects, MIT. Bundles Lit (BSD-3-Clause) and others: see NOTICES.txt */\n';

/** One classic script, Lit included. It registers its elements, and exports nothing to the page. */
export async function bundle(name: string): Promise<Bundle> {
  const { output } = (await build({
    root: ROOT,
    configFile: false,
    logLevel: 'warn',
    plugins: [minifyTemplates()],
    // The dev server runs with NODE_ENV=development, and should still serve what people will get.
    resolve: { conditions: ['browser', 'production'] },
    build: {
      write: false,
      target: 'es2022',
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: {
        input: `src/define/${name}.ts`,
        output: { format: 'iife', strict: true, comments: false },
        checks: { pluginTimings: false },
      },
    },
  })) as Rolldown.RolldownOutput;
  const [{ code, modules }] = output;
  return {
    code: BANNER + asciiOnly(code),
    codeOf: (file) => modules[file].code ?? '',
    modules: Object.keys(modules).filter((file) => modules[file].renderedLength > 0),
  };
}

/** In kB. */
export function gzippedSize(code: string): number {
  return gzipSync(code, { level: 9 }).length / 1000;
}

export function sizeLine(name: string, code: string): string {
  const size = gzippedSize(code);
  const { target, ceiling } = SCRIPTS[name] ?? {};
  const limits = [target && `target ${target}`, ceiling && `ceiling ${ceiling}`].filter(Boolean);
  const verdict = limits.length > 0 ? ` (${limits.join(', ')})` : '';
  return `${`${name}.js`.padEnd(20)}${size.toFixed(1).padStart(6)} kB gzipped${verdict}`;
}

/** A classic script is read in its page's encoding, which on an old blog is not UTF-8. */
function asciiOnly(code: string): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return code.replace(/[\u0080-\uffff]/g, escape);
}
