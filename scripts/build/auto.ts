// Bundles auto.js and its chunks, as native modules.
import { posix, relative } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { BANNER, bundleOf, chunksOf, ROOT, type Bundle } from '../standalone.js';
import type { Files } from './files.js';

type Chunk = Rolldown.OutputChunk;

const ENTRY = 'src/define/auto.ts';

const OUTPUT = {
  format: 'es',
  minify: true,
  minifyInternalExports: true,
  generatedCode: { symbols: false },
  entryFileNames: 'auto.js',
  chunkFileNames: 'chunks/[name]-[hash:8].js',
  hashCharacters: 'hex',
} as const;

/** What a widget may load before it is ready. Some come only `after` another. */
const FIRST_LOADS: readonly { name: string; source: string; after?: string }[] = [
  { name: 'zebra', source: 'src/define/zebra-game.ts' },
  { name: 'vitral', source: 'src/elements/vitral/vitral-puzzle.ts' },
  { name: 'view', source: 'src/elements/exact-cover/exact-cover-view.ts' },
  { name: 'generator', source: 'src/play/zebra/generated.ts', after: 'zebra' },
  { name: 'unchecked', source: 'src/play/zebra/unchecked.ts', after: 'zebra' },
  { name: 'formats', source: 'src/elements/exact-cover/formats.ts', after: 'view' },
  { name: 'panels', source: 'src/elements/exact-cover/panels/extension.ts', after: 'view' },
];

/** The chunk that every widget loads. */
const COMMON = 'zebra-vitral-view';
/** The rest of the zebra game would be chunks of a file or two, so it goes in the common one. */
const ZEBRA_CHUNKS = ['zebra', 'zebra-vitral', 'zebra-vitral-panels'];

export async function bundleAuto(): Promise<Files<Bundle>> {
  const names = chunkNames(await chunksOf(ENTRY, OUTPUT, unsharedEntry()));
  const groups = [
    { name: (file: string) => names.get(file), includeDependenciesRecursively: false },
  ];
  const chunks = await chunksOf(ENTRY, { ...OUTPUT, codeSplitting: { groups } }, unsharedEntry());
  return new Map(
    chunks.map((chunk) => [
      chunk.fileName,
      bundleOf(chunk, (chunk.isEntry ? BANNER : '') + withoutWaterfalls(chunk, chunks)),
    ]),
  );
}

/**
 * A browser learns what a chunk imports only once the chunk has come, which costs a round trip for
 * each level. So the `import()` of a first load also asks for all that it will import.
 */
function withoutWaterfalls(importer: Chunk, chunks: readonly Chunk[]): string {
  return FIRST_LOADS.reduce((code, { source, after }) => {
    const start = chunkWith(source, chunks);
    const earlier = FIRST_LOADS.find(({ name }) => name === after)?.source;
    const there = earlier ? neededBy(chunkWith(earlier, chunks), chunks) : [];
    const calls = neededBy(start, chunks)
      .filter((chunk) => chunk === start || !there.includes(chunk))
      .map(
        ({ fileName }) =>
          `import(\`./${posix.relative(posix.dirname(importer.fileName), fileName)}\`)`,
      );
    return code.replaceAll(calls[0], `Promise.all([${calls.join()}]).then(([e])=>e)`);
  }, importer.code);
}

function chunkWith(source: string, chunks: readonly Chunk[]): Chunk {
  const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(source)));
  if (!chunk) throw new Error(`auto.js no longer loads ${source}.`);
  return chunk;
}

/**
 * Gives auto.js its own copy of the little that it imports. Chunks would otherwise import auto.js,
 * which has no hash in its name, and could get a cached one of another version.
 */
function unsharedEntry(): Plugin {
  const COPY = '?copy';
  return {
    name: 'unshared-entry',
    enforce: 'pre',
    async resolveId(source, importer = '', { kind }): Promise<string | undefined> {
      const isInEntry = importer.endsWith(ENTRY) || importer.endsWith(COPY);
      if (!isInEntry || kind === 'dynamic-import') return undefined;
      return (await this.resolve(source, importer))?.id + COPY;
    },
  };
}

/**
 * Left alone, the bundler cuts a first load into dozens of chunks, by what the editor or the hints
 * share with it, and small files compress badly. This names a source file's chunk by the first
 * loads that need it, such as `zebra-vitral`.
 */
function chunkNames(chunks: readonly Chunk[]): Map<string, string> {
  const filesFor = (start: Chunk): string[] =>
    neededBy(start, chunks).flatMap(({ moduleIds }) => moduleIds);
  const lazy = new Set(chunks.flatMap(({ dynamicImports }) => dynamicImports));
  const later = new Set(chunks.filter(({ fileName }) => lazy.has(fileName)));
  const users = new Map<string, string[]>();
  for (const { name, source, after = name } of FIRST_LOADS) {
    const start = chunkWith(source, chunks);
    later.delete(start);
    for (const file of filesFor(start)) {
      const known = users.get(file) ?? [];
      if (!known.includes(after)) users.set(file, [...known, name]);
    }
  }
  const names = new Map([...users].map(([file, firstLoads]) => [file, firstLoads.join('-')]));
  // What is loaded later must not bring another widget's whole chunk for the sake of one file.
  for (const start of later) {
    const widgets = widgetsServedBy(start);
    for (const file of filesFor(start)) {
      if (!widgets.every((widget) => users.get(file)?.some((name) => widgetOf(name) === widget)))
        names.delete(file);
    }
  }
  for (const [file, [first]] of users) {
    if (first === 'zebra' && !ZEBRA_CHUNKS.includes(names.get(file) ?? '')) names.set(file, COMMON);
  }
  return names;
}

function widgetOf(firstLoad: string): string {
  return FIRST_LOADS.find(({ name }) => name === firstLoad)?.after ?? firstLoad;
}

/** The widget that the path of the chunk's source names, or else both games. */
function widgetsServedBy({ facadeModuleId, moduleIds }: Chunk): string[] {
  const source = relative(ROOT, facadeModuleId ?? moduleIds.at(-1) ?? '');
  // The editor may load what it likes, and a game's report finds both the game and the view there.
  if (/exact-cover-editor|game-report/.test(source)) return [];
  if (source.includes('exact-cover')) return ['view'];
  if (/zebra|topics|authoring|editor/.test(source)) return ['zebra'];
  return source.includes('vitral') ? ['vitral'] : ['zebra', 'vitral'];
}

/** A chunk, and all that it imports. */
function neededBy(chunk: Chunk, chunks: readonly Chunk[]): Chunk[] {
  const needed = new Set([chunk]);
  for (const { imports } of needed) {
    for (const other of chunks) if (imports.includes(other.fileName)) needed.add(other);
  }
  return [...needed];
}
