import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';
import { minifyTemplates } from './minify-templates.js';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Each standalone script, with the most that it may weigh gzipped, in kB. */
export const SCRIPTS: Readonly<Record<string, number>> = {
  'zebra-puzzle': 70,
  'vitral-puzzle': 45,
  'exact-cover-view': 30,
  all: Infinity,
};

const BANNER =
  '/*! Stripes & Suspects, MIT. Bundles Lit (BSD-3-Clause) and others: see NOTICES.txt */\n';

/** One classic script, Lit included. */
export async function bundle(name: string): Promise<{ code: string; modules: string[] }> {
  const [{ output }] = (await build({
    root: ROOT,
    configFile: false,
    logLevel: 'warn',
    plugins: [minifyTemplates()],
    // The dev server runs with NODE_ENV=development, and should still serve what people will get.
    resolve: { conditions: ['browser', 'production'] },
    build: {
      write: false,
      target: 'es2022',
      lib: { entry: `src/define/${name}.ts`, formats: ['iife'], name: 'StripesAndSuspects' },
      rolldownOptions: { output: { extend: true, comments: false } },
    },
  })) as Rolldown.RolldownOutput[];
  return { code: BANNER + asciiOnly(output[0].code), modules: output[0].moduleIds };
}

/** A classic script is read in its page's encoding, which on an old blog is not UTF-8. */
function asciiOnly(code: string): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return code.replace(/[\u0080-\uffff]/g, escape);
}
