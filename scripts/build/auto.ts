import { join, relative } from 'node:path';
import { buildSync } from 'esbuild';
import type { Rolldown } from 'vite';
import { BANNER, bundleOf, chunksOf, ROOT, type Bundle } from '../standalone.js';
import type { Files } from './files.js';

type Chunk = Rolldown.OutputChunk;

const ENTRY = 'src/define/auto.ts';

const OUTPUT = {
  format: 'cjs',
  dynamicImportInCjs: false,
  minifyInternalExports: true,
  entryFileNames: 'auto.js',
  chunkFileNames: '[name]-[hash:8].js',
} as const;

/** What a widget may load before it is ready. Some come only `after` another. */
const FIRST_LOADS: readonly { name: string; source: string; after?: string }[] = [
  { name: 'zebra', source: 'src/define/core-zebra.ts' },
  { name: 'vitral', source: 'src/elements/vitral/vitral-puzzle.ts' },
  { name: 'view', source: 'src/elements/exact-cover/exact-cover-view.ts' },
  { name: 'generator', source: 'src/core/zebra/store/generated.ts', after: 'zebra' },
  { name: 'formats', source: 'src/elements/exact-cover/formats.ts', after: 'view' },
  { name: 'panels', source: 'src/elements/exact-cover/panels/extension.ts', after: 'view' },
];

/** The module that defines each element as it appears, and the chunks that it fetches. */
export async function bundleAuto(): Promise<Files<Bundle>> {
  const names = chunkNames(await chunksOf(ENTRY, OUTPUT));
  const groups = [
    { name: (file: string) => names.get(file), includeDependenciesRecursively: false },
  ];
  const chunks = await chunksOf(ENTRY, { ...OUTPUT, codeSplitting: { groups } });
  const inEntry = entryChunks(chunks);
  const modules = Object.assign({}, ...inEntry.map((chunk) => chunk.modules));
  return new Map([
    ['auto.js', bundleOf({ modules }, entryCode(inEntry, chunks))],
    ...chunks
      .filter((chunk) => !inEntry.includes(chunk))
      .map(
        (chunk) =>
          [
            `chunks/${chunk.fileName}`,
            bundleOf(chunk, `export default${wrapped(chunk)}\n`),
          ] as const,
      ),
  ]);
}

function wrapped({ code }: Chunk): string {
  return `(exports,require)=>{${code.trim()}}`;
}

/**
 * Left alone, the bundler cuts a first load into dozens of chunks, by what the editor or the hints
 * share with it, and small files compress badly. This names a source file's chunk by the first
 * loads that need it, such as `zebra-vitral`.
 */
function chunkNames(chunks: readonly Chunk[]): Map<string, string> {
  const inEntry = entryChunks(chunks);
  const filesFor = (start: Chunk): string[] =>
    neededBy(start, chunks).flatMap((chunk) => (inEntry.includes(chunk) ? [] : chunk.moduleIds));
  const later = new Set(lazyChunks(chunks));
  const users = new Map<string, string[]>();
  for (const { name, source, after = name } of FIRST_LOADS) {
    const start = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(source)));
    if (!start) throw new Error(`auto.js no longer loads ${source}.`);
    later.delete(start);
    for (const file of filesFor(start)) {
      const known = users.get(file) ?? [];
      if (!known.includes(after)) users.set(file, [...known, name]);
    }
  }
  // What is loaded later must not bring another widget's whole chunk for the sake of one file.
  for (const start of later) {
    const games = gamesServedBy(start);
    for (const file of filesFor(start)) {
      if (!games.every((game) => users.get(file)?.includes(game))) users.delete(file);
    }
  }
  return new Map([...users].map(([file, names]) => [file, names.join('-')]));
}

/** The game that the path of the chunk's source names, or else both. */
function gamesServedBy({ facadeModuleId, moduleIds }: Chunk): string[] {
  const games = ['zebra', 'vitral'];
  const source = relative(ROOT, facadeModuleId ?? moduleIds.at(-1) ?? '');
  const named = games.filter((game) => source.includes(game));
  return named.length > 0 ? named : games;
}

function lazyChunks(chunks: readonly Chunk[]): Chunk[] {
  const lazy = new Set(chunks.flatMap(({ dynamicImports }) => dynamicImports));
  return chunks.filter(({ fileName }) => lazy.has(fileName));
}

function entryChunks(chunks: readonly Chunk[]): Chunk[] {
  return chunks.filter(({ isEntry }) => isEntry).flatMap((entry) => neededBy(entry, chunks));
}

/** A chunk, and all that it requires. */
function neededBy(chunk: Chunk, chunks: readonly Chunk[]): Chunk[] {
  const needed = new Set([chunk]);
  for (const { imports } of needed) {
    for (const other of chunks) if (imports.includes(other.fileName)) needed.add(other);
  }
  return [...needed];
}

/** The loader, with the chunks that it cannot do without. */
function entryCode(inEntry: readonly Chunk[], chunks: readonly Chunk[]): string {
  const pathOf = ({ fileName }: Chunk): string => `./${fileName}`;
  // With these lists, a chunk and all that it requires are fetched at once and not in turn.
  const needs = lazyChunks(chunks).map((chunk) => [
    pathOf(chunk),
    neededBy(chunk, chunks).slice(1).map(pathOf),
  ]);
  const given = inEntry.map((chunk) => `'${pathOf(chunk)}':${wrapped(chunk)}`);
  const contents = `import { runChunks } from './chunk-loader.ts';
    runChunks({${given}}, ${JSON.stringify(Object.fromEntries(needs))});`;
  const stdin = { contents, resolveDir: join(ROOT, 'scripts/build') };
  const options = { bundle: true, format: 'esm', minify: true, write: false } as const;
  return BANNER + buildSync({ stdin, ...options }).outputFiles[0].text;
}
