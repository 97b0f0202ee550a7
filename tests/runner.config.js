import { fileURLToPath } from 'node:url';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { buildSync } from 'esbuild';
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

/** The icon library's entry is some two thousand files, which every test page would fetch. */
const iconsPlugin = {
  name: 'icons-in-one-file',
  serve({ path }) {
    if (!/\/lucide\/dist\/esm\/lucide\.m?js$/.test(path)) return undefined;
    const options = {
      entryPoints: [root + path],
      bundle: true,
      format: 'esm',
      minify: true,
      write: false,
    };
    return (this.code ??= buildSync(options).outputFiles[0].text);
  },
};

export default {
  rootDir: root,
  files: 'tests/elements/**/*.test.ts',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // With several pages at once, axe and real input starve each other.
  concurrency: 1,
  browsers: [chromeLauncher({ launchOptions: launchOptions(), concurrency: 1 })],
  plugins: [
    esbuildPlugin({ ts: true, tsconfig: `${root}tsconfig.json` }),
    touchPlugin,
    iconsPlugin,
  ],
  testFramework: { config: { timeout: 60_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
};
