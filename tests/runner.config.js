import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromeLauncher } from '@web/test-runner-chrome';
import { build } from 'esbuild';
import { tsImport } from 'tsx/esm/api';

const { launchOptions } = await tsImport('../scripts/browser.ts', import.meta.url);
const root = fileURLToPath(new URL('..', import.meta.url));

/** Real touches, which the runner's own commands lack. */
const touchPlugin = {
  name: 'touch',
  async executeCommand({ command, payload, session }) {
    if (command !== 'touch') return undefined;
    const { touchscreen } = session.browser.getPage(session.id);
    const [first, ...rest] = payload;
    await touchscreen.touchStart(...first);
    for (const point of rest) await touchscreen.touchMove(...point);
    await touchscreen.touchEnd();
    return true;
  },
};

/** Serves a test file with all that it imports, which would otherwise be some 700 requests. */
const bundlePlugin = {
  name: 'bundle',
  async serve({ path }) {
    if (!path.endsWith('.test.ts')) return undefined;
    const { outputFiles } = await build({
      entryPoints: [root + path],
      outdir: dirname(root + path),
      tsconfig: `${root}tsconfig.json`,
      bundle: true,
      format: 'esm',
      conditions: ['production'],
      external: ['/__web-dev-server__*'],
      sourcemap: 'inline',
      sourcesContent: false,
      write: false,
    });
    return { body: outputFiles[0].text, type: 'js' };
  },
};

export default {
  rootDir: root,
  files: 'tests/elements/**/*.test.ts',
  // With several pages at once, axe and real input starve each other.
  concurrency: 1,
  browsers: [chromeLauncher({ launchOptions: launchOptions(), concurrency: 1 })],
  plugins: [bundlePlugin, touchPlugin],
  testFramework: { config: { timeout: 60_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
};
