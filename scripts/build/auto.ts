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
  { name: 'generator', source: 'src/play/zebra/generated.ts', after: 'zebra' },
  { name: 'formats', source: 'src/elements/exact-cover/formats.ts', after: 'view' },
  { name: 'panels', source: 'src/elements/exact-cover/panels/extension.ts', after: 'view' },
];

/** In characters. A shared chunk shorter than this is not worth a request, and compresses badly. */
const SMALL = 9000;

/** The module that defines each element as it appears, and the chunks that it fetches. */
export async function bundleAuto(): Promise<Files<Bundle>> {
  const names = chunkNames(await chunksOf(ENTRY, OUTPUT));
  const groups = [
    { name: (file: string) => names.get(file), includeDependenciesRecursively: false },
  ];
  const chunks = await chunksOf(ENTRY, { ...OUTPUT, codeSplitting: { groups } });
  const inEntry = entryChunks(chunks);
  const lazy = lazyChunks(chunks);
  const withFile = chunks.filter(
    (chunk) => !inEntry.includes(chunk) && (lazy.includes(chunk) || chunk.code.length >= SMALL),
  );
  const filesNeededBy = (chunk: Chunk): Chunk[] =>
    neededBy(chunk, chunks).filter((other) => other !== chunk && withFile.includes(other));
  const files = withFile.map((chunk) => {
    // A file carries a copy of each small chunk that it needs, unless another that it needs does.
    const brought = [...inEntry, ...filesNeededBy(chunk).flatMap((file) => neededBy(file, chunks))];
    const held = neededBy(chunk, chunks).filter((other) => !brought.includes(other));
    if (!held.includes(chunk)) throw new Error(`${chunk.fileName} is in a circle of imports.`);
    return [
      `chunks/${chunk.fileName}`,
      bundleOfAll(held, `export default${tableOf(held)}\n`),
    ] as const;
  });
  // With these lists, a chunk and all that it requires are fetched at once and not in turn.
  const needs = lazy.map((chunk) => [pathOf(chunk), filesNeededBy(chunk).map(pathOf).sort()]);
  return new Map([
    ['auto.js', bundleOfAll(inEntry, entryCode(inEntry, Object.fromEntries(needs)))],
    ...files,
  ]);
}

function bundleOfAll(chunks: readonly Chunk[], code: string): Bundle {
  return bundleOf({ modules: Object.assign({}, ...chunks.map(({ modules }) => modules)) }, code);
}

function pathOf({ fileName }: Chunk): string {
  return `./${fileName}`;
}

/** The code of an object that has each chunk as a function, by its path. */
function tableOf(chunks: readonly Chunk[]): string {
  return `{${chunks.map((chunk) => `"${pathOf(chunk)}":(exports,require)=>{${chunk.code.trim()}}`)}}`;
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
function entryCode(inEntry: readonly Chunk[], needs: Record<string, string[]>): string {
  const contents = `import { runChunks } from './chunk-loader.ts';
    runChunks(${tableOf(inEntry)}, ${JSON.stringify(needs)});`;
  const stdin = { contents, resolveDir: join(ROOT, 'scripts/build') };
  const options = { bundle: true, format: 'esm', minify: true, write: false } as const;
  return BANNER + buildSync({ stdin, ...options }).outputFiles[0].text;
}
