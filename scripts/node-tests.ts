// Runs tests in Node, a file on each core: tsx scripts/node-tests.ts FOLDER|FILE… [--NODE-OPTION…]
// Each file is bundled first. It then starts at once, and the engines run as fast as they do when
// built, which under tsx they do not.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';

function testsAt(path: string): string[] {
  if (statSync(path).isFile()) return [path];
  const files = readdirSync(path, { recursive: true, encoding: 'utf8' });
  return files.filter((file) => file.endsWith('.test.ts')).map((file) => join(path, file));
}

/** Tests and scripts find their files from where their source is, not from where the bundle is. */
const sourceUrls: Plugin = {
  name: 'source-urls',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      loader: 'ts',
      contents: readFileSync(path, 'utf8').replace(
        /import\.meta\.url(?=\)| ===)/g,
        JSON.stringify(pathToFileURL(path)),
      ),
    })),
};

const words = process.argv.slice(2);
const options = words.filter((word) => word.startsWith('--'));
const entryPoints = words.filter((word) => !word.startsWith('--')).flatMap(testsAt);
if (entryPoints.length === 0) throw new Error('Name a test file, or a folder that has some.');

const outdir = mkdtempSync(join(tmpdir(), 'stripes-'));
try {
  symlinkSync(resolve('node_modules'), join(outdir, 'node_modules'), 'junction');
  await build({
    entryPoints,
    outdir,
    outbase: '.',
    outExtension: { '.js': '.mjs' },
    tsconfig: 'tsconfig.json',
    bundle: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
    // package.json's `sideEffects` would drop a helper that only registers hooks.
    ignoreAnnotations: true,
    sourcemap: true,
    sourcesContent: false,
    plugins: [sourceUrls],
  });
  const bundles = entryPoints.map((file) => join(outdir, file.replace(/\.ts$/, '.mjs')));
  const cores = `--test-concurrency=${availableParallelism()}`;
  const command = ['--enable-source-maps', '--test', cores, ...options, ...bundles];
  process.exitCode = spawnSync(process.execPath, command, { stdio: 'inherit' }).status ?? 1;
} finally {
  rmSync(outdir, { recursive: true });
}
