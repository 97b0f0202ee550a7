import { join } from 'node:path';
import { buildSync } from 'esbuild';
import type { Rolldown } from 'vite';
import { BANNER, bundleOf, chunksOf, ROOT, type Bundle } from '../standalone.js';
import type { Files } from './files.js';

/** The module that defines each element as it appears, and the chunks that it fetches. */
export async function bundleAuto(): Promise<Files<Bundle>> {
  const chunks = await chunksOf('src/define/auto.ts', {
    format: 'cjs',
    dynamicImportInCjs: false,
    minifyInternalExports: true,
    entryFileNames: 'auto.js',
    chunkFileNames: '[name]-[hash:6].js',
  });
  const pathOf = ({ isEntry, fileName }: Rolldown.OutputChunk): string =>
    isEntry ? fileName : `chunks/${fileName}`;
  const codeOf = (chunk: Rolldown.OutputChunk): string => {
    const wrapped = `(exports,require)=>{${chunk.code.trim()}}`;
    return chunk.isEntry ? entryCode(wrapped, chunks) : `export default${wrapped}\n`;
  };
  return new Map(chunks.map((chunk) => [pathOf(chunk), bundleOf(chunk, codeOf(chunk))]));
}

function entryCode(entry: string, chunks: readonly Rolldown.OutputChunk[]): string {
  const contents = `import { runChunks } from './chunk-loader.ts';
    runChunks(${entry}, ${JSON.stringify(needsOf(chunks))});`;
  const stdin = { contents, resolveDir: join(ROOT, 'scripts/build') };
  const options = { bundle: true, format: 'esm', minify: true, write: false } as const;
  return BANNER + buildSync({ stdin, ...options }).outputFiles[0].text;
}

/** With these lists, a chunk and all that it requires are fetched at once and not in turn. */
function needsOf(chunks: readonly Rolldown.OutputChunk[]): Record<string, string[]> {
  const importsOf = new Map(chunks.map(({ fileName, imports }) => [fileName, imports]));
  const lazy = new Set(chunks.flatMap(({ dynamicImports }) => dynamicImports));
  return Object.fromEntries(
    [...lazy].map((file) => {
      const needed = new Set(importsOf.get(file));
      for (const other of needed) importsOf.get(other)?.forEach((next) => needed.add(next));
      return [`./${file}`, [...needed].map((other) => `./${other}`)];
    }),
  );
}
