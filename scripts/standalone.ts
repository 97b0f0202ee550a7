import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build, type Plugin, type Rolldown } from 'vite';
import { singleFile } from './build/single-file.js';
import { minifyTemplates } from './minify-templates.js';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The single-file scripts, each with the most that it may weigh gzipped, in kB. */
export const SCRIPTS: Readonly<Record<string, number | undefined>> = {
  'zebra-player': 115,
  'zebra-puzzle': 197,
  'vitral-puzzle': 87,
  'exact-cover-view': 64,
  whodunnit: undefined,
  classroom: undefined,
  'lang-de': undefined,
  'lang-es': undefined,
  'lang-pt': undefined,
  all: undefined,
};

/** These fetch another script when they need it, so their entry point is not the package's. */
const WITH_SCRIPT_BESIDE = ['zebra-puzzle', 'exact-cover-view'];

export interface Bundle {
  readonly code: string;
  /** The files that some of the code comes from. */
  readonly modules: string[];
  /** What each of them gives to the script, before it is minified. */
  readonly codeOf: (file: string) => string;
}

export const BANNER =
  '/*! Stripes & Suspects, MIT. Bundles Lit (BSD-3-Clause) and others: see NOTICES.txt */\n';

/** Asks Chromium to compile the script while it downloads, and not as the game opens. */
const COMPILE_EARLY = '//# allFunctionsCalledOnLoad\n';

/** One classic script, Lit included. It registers its elements, and exports nothing to the page. */
export async function bundle(name: string): Promise<Bundle> {
  const entry = WITH_SCRIPT_BESIDE.includes(name) ? `${name}-script` : name;
  const script = await bundleFile(`src/define/${entry}.ts`);
  return { ...script, code: BANNER + (name === 'zebra-player' ? COMPILE_EARLY : '') + script.code };
}

/** A source file and all that it imports, as a classic script. */
export async function bundleFile(input: string): Promise<Bundle> {
  const [chunk] = await chunksOf(
    input,
    { format: 'iife', strict: true },
    singleFile(input, join(ROOT, 'src')),
  );
  return bundleOf(chunk, asciiOnly(chunk.code));
}

export function bundleOf({ modules }: Pick<Rolldown.OutputChunk, 'modules'>, code: string): Bundle {
  return {
    code,
    codeOf: (file) => modules[file].code ?? '',
    modules: Object.keys(modules).filter((file) => modules[file].renderedLength > 0),
  };
}

export async function chunksOf(
  input: string,
  options: Rolldown.OutputOptions & { format: 'iife' | 'es' },
  plugin: Plugin,
): Promise<Rolldown.OutputChunk[]> {
  const [{ output }] = (await build({
    root: ROOT,
    configFile: false,
    logLevel: 'warn',
    plugins: [minifyTemplates(), plugin],
    // The dev server runs with NODE_ENV=development, and should still serve what people will get.
    resolve: { conditions: ['browser', 'production'] },
    build: {
      write: false,
      target: 'es2022',
      // As an app, it would get Vite's own code for preloading.
      lib: { entry: input, name: 'unused', formats: [options.format] },
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: {
        preserveEntrySignatures: false,
        // Chunks compress better with each folder's files together.
        experimental: { chunkModulesOrder: options.format === 'es' ? 'module-id' : 'exec-order' },
        // Constants that stay `const` can be inlined by the minifier.
        output: { ...options, comments: false, topLevelVar: false },
        checks: { pluginTimings: false },
      },
    },
  })) as Rolldown.RolldownOutput[];
  return output.filter((file) => file.type === 'chunk');
}

/** In kB. */
export function gzippedSize(code: string): number {
  return gzipSync(code, { level: 9 }).length / 1000;
}

export function sizeLine(name: string, size: number, ceiling?: number): string {
  return `${name.padEnd(36)}${size.toFixed(1).padStart(6)} kB gzipped${ceiling ? ` (ceiling ${ceiling})` : ''}`;
}

/** A classic script is read in its page's encoding, which on an old blog is not UTF-8. In a page, it would lose a NUL. */
function asciiOnly(code: string): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return code.replace(/[^\t\n -~]/g, escape);
}
